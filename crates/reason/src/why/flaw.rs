//! The fifth stage, for the move itself: what it does, and whether that was worth a move. It is tried against a pass.

use serde::{Deserialize, Serialize};
use tewari_board::{Color, Move, Point};
use tewari_tactics::{Grade, Groups, Question, threat};

use super::hypotheses::{NEARBY, question_of};
use super::scrutiny::Effort;
use super::{Basis, Facts, Fork, Hypotheses, KoMove, Party, Scrutiny};
use crate::{Branch, Depth, Kind, View};

/// A wasted move gains less over a pass than these points, and than this share of what the better move does.
const WASTED_POINTS: f32 = 2.5;
const WASTED_SHARE: f32 = 0.28;
/// Stones with this ownership even after a pass need no move.
const BEYOND_DOUBT: f32 = 0.75;
/// A point with this ownership after a pass was inside its player's ground.
const INSIDE: f32 = 0.5;
/// A dead chain with more liberties is read as a group.
const FEW_LIBERTIES: usize = 3;
/// A chase of fewer moves is no ladder to a player.
const SHORTEST_LADDER: usize = 7;

/// What there is to say of the move itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Flaw {
    /// It leaves its own stones in atari.
    SelfAtari(Party),
    /// It runs with stones that are caught all the same.
    VainRescue(Party),
    /// It is spent on stones whose fate was settled.
    Wasted {
        /// The stones.
        party: Party,
        /// Whether they were dead, rather than alive.
        are_dead: bool,
        /// What that rests on.
        basis: Basis,
    },
    /// It starts a ladder that runs into a stone.
    BrokenLadder(Party, Point),
    /// It threatens to capture stones, which the reply saves.
    Parried(Party, Move),
    /// Its own stone is captured, or dies.
    Doomed,
    /// It takes or fills a ko.
    Ko(KoMove),
    /// It takes stones off the board.
    Captures(Party),
    /// It gets stones out of atari.
    Rescues(Party),
    /// It gains about so many points over a pass.
    Worth(f32),
}

impl Flaw {
    /// The outer `None` is the oracle's.
    pub(super) fn find(
        scrutiny: &mut Scrutiny,
        fork: Fork,
        facts: &Facts,
        hypotheses: &Hypotheses,
    ) -> Option<Option<Flaw>> {
        let Move::Play(point) = fork.played.mv else { return Some(None) };
        let oracle = scrutiny.reasoner.oracle;
        let pass = Branch::new(fork.game, Move::Pass, oracle, Depth::Look)?;
        let gain = |played: &View, pass: &View| fork.mover().sign() * (played.lead - pass.lead);
        let glances = [oracle.view(&fork.played.game, Depth::Glance)?, oracle.view(&pass.game, Depth::Glance)?];
        let worths = [gain(&fork.played.view, &pass.view), gain(&glances[0], &glances[1])];
        let worth = (worths[0] + worths[1]) / 2.0;
        let is_idle = worth < WASTED_POINTS.min(WASTED_SHARE * (fork.loss + worth.max(0.0)));

        let played = &facts.played;
        let flaw = backfire(scrutiny, fork, facts)
            .or_else(|| played.ko.map(Flaw::Ko))
            .or_else(|| (is_idle && !played.is_double_atari()).then(|| wasted(scrutiny, fork, &pass.view, point))?)
            .or_else(|| played.captured.clone().map(Flaw::Captures))
            .or_else(|| played.rescued.clone().map(Flaw::Rescues))
            .or_else(|| failed_chase(scrutiny, fork, facts, hypotheses))
            .or_else(|| is_doomed(fork, point).then_some(Flaw::Doomed));
        Some(flaw.or(Some(Flaw::Worth(worth))))
    }

    /// The stones that it speaks of.
    pub fn party(&self) -> Option<&Party> {
        match self {
            Flaw::SelfAtari(party)
            | Flaw::VainRescue(party)
            | Flaw::Wasted { party, .. }
            | Flaw::BrokenLadder(party, _)
            | Flaw::Parried(party, _)
            | Flaw::Captures(party)
            | Flaw::Rescues(party) => Some(party),
            Flaw::Doomed | Flaw::Ko(_) | Flaw::Worth(_) => None,
        }
    }
}

/// A move that only adds to what the opponent captures.
fn backfire(scrutiny: &Scrutiny, fork: Fork, facts: &Facts) -> Option<Flaw> {
    let (board, point) = (fork.played.game.board(), fork.played.mv.point()?);
    let is_lost = fork.played.view.hold(fork.mover(), point) < -INSIDE;
    let is_in_atari =
        |&next: &Point| fork.board().stone(next) == Some(fork.mover()) && fork.board().liberties(next) == 1;
    if let Some(&runner) = board.neighbours(point).iter().find(|next| is_in_atari(next)) {
        let is_caught = is_lost && scrutiny.seems_caught(board, fork.mover().opponent(), point);
        return is_caught.then(|| Flaw::VainRescue(Party::chain(fork.board(), runner)));
    }
    // One stone in atari may be a throw-in.
    facts.played.exposed.clone().filter(|party| is_lost && party.stones.len() > 1).map(Flaw::SelfAtari)
}

fn is_doomed(fork: Fork, point: Point) -> bool {
    let board = fork.played.game.board();
    let is_alone = !board.is_empty(point) && board.chain_size(point) == 1;
    is_alone && fork.played.view.hold(fork.mover(), point) < -BEYOND_DOUBT
}

/// The stones next to a move whose fate a pass would leave as it is.
fn wasted(scrutiny: &mut Scrutiny, fork: Fork, pass: &View, point: Point) -> Option<Flaw> {
    let (board, mover) = (fork.board(), fork.mover());
    let was_inside = pass.hold(mover, point) > INSIDE;
    let is_lost = fork.played.view.hold(mover, point) < -INSIDE;
    let is_dead = |stone: Point, owner: Color| pass.hold(owner, stone) < 0.0;
    let is_settled = |&(stone, owner): &(Point, Color)| {
        let holds = [pass, &fork.played.view].map(|view| view.hold(owner, stone));
        let is_sure = holds.iter().all(|hold| hold.abs() >= BEYOND_DOUBT) && holds[0] * holds[1] > 0.0;
        // A move that takes a point from the opponent is small, not wasted.
        is_sure && if is_dead(stone, owner) == (owner == mover) { is_lost } else { was_inside }
    };
    let steps = |stone: Point| fork.steps(fork.played.mv, &[stone]);
    let near = board.topology().points().filter(|&stone| steps(stone) <= NEARBY);
    let settled = near.filter_map(|stone| Some((stone, board.stone(stone)?))).filter(is_settled);
    // Dead stones next to a move say more about it than living ones.
    let (stone, owner) = settled.min_by_key(|&(stone, owner)| (steps(stone), !is_dead(stone, owner)))?;

    let are_dead = is_dead(stone, owner);
    let mut group = Groups::new(board).of(stone).stones.clone();
    group.retain(|&other| is_dead(other, owner) == are_dead);
    group.sort_by_key(|&other| (other != stone, steps(other)));
    // The side that would lose the fight moves first.
    let first = if are_dead { owner } else { owner.opponent() };
    let is_short = are_dead && board.liberties(stone) <= FEW_LIBERTIES;
    let mut proof = |question: Question| {
        let answer = scrutiny.read(board, first, &question, Effort::Proof)?;
        (answer.grade == Grade::Loses && !answer.gets_out).then_some(Basis::Read(answer.evidence))
    };
    if let Some(basis) = is_short.then(|| proof(Question::Capture(vec![stone]))).flatten() {
        return Some(Flaw::Wasted { party: Party::chain(board, stone), are_dead, basis });
    }
    let basis = proof(Question::Kill(vec![stone])).unwrap_or(Basis::Estimate);
    Some(Flaw::Wasted {
        party: Party::named(board, owner, group).at_its_first_stone(board.topology()),
        are_dead,
        basis,
    })
}

/// A move that goes after stones, which get away with the reply.
fn failed_chase(scrutiny: &mut Scrutiny, fork: Fork, facts: &Facts, hypotheses: &Hypotheses) -> Option<Flaw> {
    let (board, mover) = (fork.board(), fork.mover());
    let reply = fork.played.view.best();
    let answered = super::lines::after(board, mover, &[fork.played.mv, reply]);
    let gets_away = |scrutiny: &Scrutiny, stone: Point| {
        fork.played.view.hold(mover, stone) < 0.0 && !scrutiny.seems_caught(&answered, mover, stone)
    };
    if let Some(party) = facts.played.ataris.first() {
        let stone = party.stones[0];
        if !gets_away(scrutiny, stone) {
            return None;
        }
        let ladder = hypotheses.intents.iter().find(|plan| plan.is_futile && plan.root().touches(&[stone]));
        let is_breaker = |next: &&Point| board.stone(**next) == Some(party.owner) && !party.stones.contains(next);
        let end = ladder.filter(|plan| plan.lines[0].len() >= SHORTEST_LADDER).and_then(|plan| plan.lines[0].last());
        return Some(match end.and_then(|&end| board.neighbours(end).iter().find(is_breaker)) {
            Some(&breaker) => Flaw::BrokenLadder(party.clone(), breaker),
            None => Flaw::Parried(party.clone(), reply),
        });
    }
    let chases = hypotheses.intents.iter().filter(|plan| plan.root().kind == Kind::Captures);
    let mut questions = chases.filter_map(|plan| question_of(board, plan.root()));
    let question =
        questions.find(|it| fork.steps(reply, it.stones()) <= NEARBY && gets_away(scrutiny, it.stones()[0]))?;
    scrutiny.spend(Effort::Brief, |budget| threat(board, mover, fork.played.mv, &question, budget))?;
    Some(Flaw::Parried(Party::chain(board, question.stones()[0]), reply))
}
