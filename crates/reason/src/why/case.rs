//! One comparison of two moves, from its stakes to its reasons.

use tewari_board::{Board, Color, Game, Move, Point};

use super::reader::Reader;
use super::stakes::{Gain, STRING_GAIN, Seen, Stake};
use super::{About, Basis, Class, Diagnosis, Intent, Outcome, Reason, Reasoner};
use crate::graph::Graph;
use crate::{Branch, Depth, Goal, Kind, Plan, View};

pub(super) const MOST_REASONS: usize = 2;
const MOST_STAKES: usize = 3;
/// A smaller share of the loss is beside the point.
const TO_THE_POINT: f32 = 0.15;
/// The better move gives stones up if their ownership falls by this much.
const GIVEN_UP: f32 = 0.8;
/// Stones within this many steps of a move are what it might be about.
pub(super) const NEARBY: usize = 2;

pub(super) struct Case<'a> {
    pub reasoner: Reasoner<'a>,
    pub reader: &'a Reader<'a>,
    pub game: &'a Game,
    pub mover: Color,
    pub graph: Graph,
    pub worse: &'a Branch,
    pub better: &'a Branch,
    pub loss: f32,
    /// Of the better move over the worse.
    pub gain: Gain,
    /// The same by the searches alone.
    pub searched: Gain,
    /// The engine's first opinions of the worse move and the better.
    pub glances: [View; 2],
    pub stakes: Vec<Stake>,
    /// The plans that begin with the worse move, with the better, and the opponent's after the worse.
    pub intents: Vec<Plan>,
    pub remedies: Vec<Plan>,
    pub replies: Vec<Plan>,
}

impl<'a> Case<'a> {
    pub fn new(
        reasoner: Reasoner<'a>,
        reader: &'a Reader<'a>,
        game: &'a Game,
        worse: &'a Branch,
        better: &'a Branch,
        loss: f32,
    ) -> Option<Case<'a>> {
        let (mover, graph, knowledge) = (game.to_move, Graph::of(game), reasoner.knowledge);
        let glance = |branch: &Branch| reasoner.oracle.view(&branch.game, Depth::Glance);
        let glances = [glance(worse)?, glance(better)?];
        let (glanced, searched) =
            (Gain::new(mover, &glances[1], &glances[0]), Gain::new(mover, &better.view, &worse.view));
        let gain = glanced.confirmed_by(&searched);
        let mut stakes = Vec::<Stake>::new();
        for (gain, seen) in [(&gain, Seen::Twice), (&searched, Seen::InSearch), (&glanced, Seen::AtAGlance)] {
            let is_new = |stake: &Stake| {
                stake.stones.iter().any(|stone| stakes.iter().all(|known| !known.stones.contains(stone)))
            };
            let new = gain
                .stakes(game.board())
                .into_iter()
                .filter(|stake| stake.points >= TO_THE_POINT * loss && is_new(stake));
            stakes.extend(Vec::from_iter(new.take(MOST_STAKES).map(|stake| Stake { seen, ..stake })));
        }
        let steps = game.topology().distances([worse.mv, better.mv].into_iter().filter_map(Move::point));
        let mut posed: Vec<Point> = stakes.iter().flat_map(|stake| &stake.stones).copied().collect();
        let replies = match worse.mv {
            Move::Pass => Vec::new(),
            _ => knowledge.plans(&Graph::of(&worse.game), mover.opponent(), &posed),
        };
        posed.extend(game.topology().points().filter(|point| steps[point.index()] <= NEARBY));
        let plans = knowledge.plans(&graph, mover, &posed);
        let starting =
            |branch: &Branch| plans.iter().filter(|plan| Move::Play(plan.first) == branch.mv).cloned().collect();
        let (intents, remedies) = (starting(worse), starting(better));
        Some(Case {
            reasoner,
            game,
            mover,
            graph,
            worse,
            better,
            loss,
            gain,
            searched,
            glances,
            stakes,
            intents,
            remedies,
            replies,
            reader,
        })
    }

    pub fn board(&self) -> &Board {
        self.game.board()
    }

    /// The branch in which a player's stones are worse off, and the other.
    pub fn attacked_and_spared(&self, owner: Color) -> (&'a Branch, &'a Branch) {
        if owner == self.mover { (self.worse, self.better) } else { (self.better, self.worse) }
    }

    /// The opponent's plans for the replies that the engine expects to the worse move.
    pub fn likely_replies(&self) -> impl Iterator<Item = &Plan> {
        self.replies.iter().filter(|plan| self.worse.view.likely().any(|v| v.moves[0] == Move::Play(plan.first)))
    }

    pub fn diagnose(&self) -> Option<Diagnosis> {
        let (mut reasons, is_refuted) = self.missed(self.repair()?.as_ref());
        let pass = Branch::new(self.game, Move::Pass, self.reasoner.oracle, Depth::Glance)?;
        let effect = Gain::new(self.mover, &self.glances[0], &pass.view);
        let intent = self.intent(&self.intents, self.worse, &effect);
        if let Some(wasted) = self.wasted(&pass) {
            reasons.truncate(MOST_REASONS - 1);
            reasons.push(wasted);
            reasons.sort_by(|a, b| b.points.total_cmp(&a.points));
        }
        let own = reasons.iter().find(|reason| reason.about == About::Better).map(|reason| reason.plan.clone());
        let remedy = own.or_else(|| self.likeliest(&self.remedies, &self.gain).cloned());
        let is_given_up = |goal: &Goal| goal.kind == Kind::Saves && self.gain.mean(&goal.subjects[0]) < -GIVEN_UP;
        let gives_up = !reasons.is_empty() && intent.as_ref().is_some_and(|intent| is_given_up(intent.plan.root()));
        let diagnosis = Diagnosis { reasons, intent, remedy, class: None, gives_up, is_refuted };
        Some(Diagnosis { class: self.class(&diagnosis), ..diagnosis })
    }

    /// With a pass for the worse move. The move's own goals are read even where the engine sees nothing at stake.
    pub fn merits(&self) -> (Vec<Reason>, Option<Intent>) {
        let mut plans: Vec<&Plan> = self.remedies.iter().filter(|plan| !plan.is_futile).collect();
        plans.sort_by(|a, b| self.reasoner.knowledge.merit(b).total_cmp(&self.reasoner.knowledge.merit(a)));
        plans.sort_by_key(|plan| (std::cmp::Reverse(plan.lines[0].len()), plan.root().kind != Kind::Saves));
        let mut reasons = Vec::from_iter(self.own_claim(&plans));
        for reason in self.missed(None).0 {
            let is_new = reasons.iter().all(|known| !known.overlaps(&reason));
            reasons.extend(is_new.then_some(reason));
        }
        reasons.truncate(MOST_REASONS);
        let own = reasons.first().filter(|reason| reason.is_read());
        let own = own.map(|reason| Intent {
            plan: reason.plan.clone(),
            outcome: Outcome::Works,
            is_proved: reason.is_proved(),
            breaker: None,
        });
        let intent = own.or_else(|| self.intent(&self.remedies, self.better, &self.gain));
        reasons.sort_by(|a, b| b.points.total_cmp(&a.points));
        if let (true, Some(Intent { plan, .. })) = (reasons.is_empty(), &intent) {
            let stones = plan.root().subjects[0].clone();
            let reason = self.reason(About::Better, Kind::Shape, plan.clone(), stones, 0.0);
            reasons.extend(self.board().stone(reason.stones[0]).map(|_| Reason { basis: Basis::Pattern, ..reason }));
        }
        (reasons, intent)
    }

    fn class(&self, diagnosis: &Diagnosis) -> Option<Class> {
        if let Some(wasted) = diagnosis.wasted() {
            return Some(match (wasted.owner == self.mover, !wasted.is_about_dead_stones) {
                (true, false) => Class::AddsToDeadStones,
                (false, true) => Class::FailedAttack,
                _ => Class::NeedlessDefence,
            });
        }
        let missed = diagnosis.missed()?;
        let tried = diagnosis.intent.as_ref().map(|intent| (intent.plan.root(), intent.outcome, intent.plan.is_futile));
        Some(match tried {
            Some((.., true)) => Class::FailedAttack,
            _ if diagnosis.gives_up => Class::SavesTheWrongStones,
            Some((goal, Outcome::Fails, _)) if goal.kind.is_hostile() && !goal.touches(&missed.stones) => {
                Class::FailedAttack
            }
            _ if missed.stones == Vec::from_iter(self.worse.mv.point()) && missed.is_read() => Class::FailedAttack,
            _ if missed.stones.is_empty() => Class::TooSmall,
            _ if missed.owner == self.mover => Class::MissedThreat,
            _ => Class::MissedChance,
        })
    }

    /// An estimate about stones, with the engine's line.
    pub fn reason(&self, about: About, kind: Kind, plan: Plan, stones: Vec<Point>, points: f32) -> Reason {
        let branch = if about == About::Played { self.worse } else { self.better };
        let is_its = |moves: &&Vec<Move>| plan.mover == self.mover || moves[0] == Move::Play(plan.first);
        let sequel = branch.view.variations.iter().map(|variation| &variation.moves).find(is_its);
        Reason {
            about,
            kind,
            is_evident: self.gain.mean(&stones) > STRING_GAIN,
            owner: stones.first().and_then(|&stone| self.board().stone(stone)).unwrap_or(self.mover),
            stones,
            area: Vec::new(),
            cut_off: Vec::new(),
            is_about_dead_stones: false,
            points,
            tactic: plan.tactic.clone(),
            basis: Basis::Estimate,
            line: std::iter::once(branch.mv).chain(sequel.into_iter().flatten().copied()).collect(),
            plan,
        }
    }
}
