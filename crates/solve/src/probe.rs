//! One question that must get an answer: a proof if one comes in time, and otherwise an estimate.

use tewari_board::{Board, Color, Move, Point};
use tewari_tactics::{Answer, Budget, Grade, Groups, Hints, Question, Reading, gap, glimpse};

use crate::Thinker;
use crate::advisor::Advisor;
use crate::tries::{TRIES_SHARE, first_right};

/// Most questions are settled in this many nodes, before the network is set up.
const QUICK_NODES: u64 = 3_000;
/// What the quick reader gets for a capture, and the skim that has to agree with it.
const GLIMPSE_NODES: u64 = 3_000;
const SKIM_NODES: u64 = 4_000;

/// The share of the time in which a tactical question may be proved. The rest is for skimming it.
const PROOF_SHARE: f32 = 0.3;
/// A search is sure of stones that it owns by this much.
const SURE: f32 = 0.4;
/// An estimate succeeds from here up. A search is slow to see that stones change hands.
const ENOUGH: f32 = -0.3;

/// How a fight goes for the player to move, and how they begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Probed {
    /// The result.
    pub grade: Grade,
    /// A pass if no move is needed, or none helps.
    pub key: Move,
}

impl From<&Answer> for Probed {
    fn from(answer: &Answer) -> Probed {
        Probed { grade: answer.grade, key: answer.key() }
    }
}

/// What two quick readers agree on, about capturing one chain.
fn agreed(board: &Board, mover: Color, question: &Question, budget: &mut Budget) -> Option<Probed> {
    let Question::Capture(stones) = question else { return None };
    let glimpse = budget.at_most(GLIMPSE_NODES, |budget| glimpse(board, mover, stones[0], budget))?;
    let mut skim = Reading::skimming(board, mover, question);
    budget.at_most(SKIM_NODES, |budget| skim.advance(budget));
    let skimmed = Probed::from(skim.answer()?);
    let has_same_move = glimpse.grade == Grade::Loses || glimpse.key == skimmed.key;
    (glimpse.grade == skimmed.grade && has_same_move).then_some(skimmed)
}

/// Answers a question for the player to move.
pub fn probe(thinker: &Thinker, board: &Board, mover: Color, question: &Question) -> Probed {
    if let Some(probed) = agreed(board, mover, question, &mut thinker.budget()) {
        return probed;
    }
    let (mut budget, mut reading) = (thinker.budget(), Reading::new(board, mover, question));
    let (is_life, owner) = (matches!(question, Question::Kill(_)), question.owner(board));
    // An arena may shut in stones that could run, or let out some that would not get far.
    let is_firm = |answer: &Answer| !is_life || answer.grade_for(owner) == Grade::Wins && !answer.gets_out;
    let is_settled = |reading: &Reading| reading.is_finished() && reading.answer().is_some_and(is_firm);
    budget.at_most(QUICK_NODES, |budget| reading.advance(budget));
    let has_no_move = |answer: &&Answer| answer.grade == Grade::Loses || answer.key() == Move::Pass;
    if let Some(answer) = reading.answer().filter(has_no_move).filter(|_| is_settled(&reading)) {
        return answer.into();
    }
    let stake: Vec<Point> = match question {
        Question::Kill(stones) => Groups::new(board).stones_with(stones),
        _ => question.stones().iter().flat_map(|&stone| board.chain(stone)).collect(),
    };
    let advisor = Advisor::new(&thinker.evaluator, board, &stake);
    budget.hints = Some(&advisor as &dyn Hints);
    let position = (Some(&advisor).filter(|_| !is_settled(&reading)), board, mover);
    let read = |budget: &mut Budget| {
        let skims = matches!(question, Question::Capture(_) | Question::Connect(_));
        budget.share(if skims { PROOF_SHARE } else { 1.0 }, |budget| reading.advance(budget));
        if skims && !reading.is_finished() {
            let mut skim = Reading::skimming(board, mover, question);
            skim.advance(budget);
            if skim.answer().is_some() {
                reading = skim;
            }
        }
        is_settled(&reading)
    };
    let think = |budget: &mut Budget| thinker.read_and_search(position, budget, read, |&is_settled| is_settled);
    let (_, estimate) = budget.share(1.0 - TRIES_SHARE, think);
    let mut moves: Vec<Point> =
        estimate.iter().flat_map(|estimate| &estimate.moves).filter_map(|guess| guess.mv.point()).collect();
    let worth = estimate.as_ref().and_then(|estimate| estimate.worth(estimate.best()));
    if moves.is_empty() {
        let priors = advisor.priors(board, mover);
        moves.extend(board.topology().points().filter(|&point| board.check(mover, point).is_ok()));
        moves.sort_by(|a, b| priors[b.index()].total_cmp(&priors[a.index()]));
    }
    let is_doubted = |answer: &Answer| {
        let is_opposed =
            worth.is_some_and(|worth| worth.abs() > SURE && (worth > 0.0) == (answer.grade == Grade::Loses));
        is_opposed && !is_firm(answer) && !answer.grade.is_ko()
    };
    if let Some(probed) = reading.answer().filter(|answer| !is_doubted(answer)).map(Probed::from) {
        return first_right(&mut reading, board, moves.into_iter(), &mut budget)
            .map_or(probed, |answer| Probed::from(&answer));
    }
    let succeeds = match *question {
        Question::Connect(ends) => gap(board, ends, 0).is_some_and(|gap| gap <= 3) == (mover == owner),
        _ => worth.map_or(mover == owner, |worth| worth > ENOUGH),
    };
    Probed {
        grade: if succeeds { Grade::Wins } else { Grade::Loses },
        key: moves.first().map_or(Move::Pass, |&point| Move::Play(point)),
    }
}
