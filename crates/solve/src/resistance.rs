//! The other side of a problem, for a person who plays it out.

use tewari_board::{Board, Color, Move};
use tewari_tactics::{Answer, Budget, Grade, Question, Reading};

use crate::advisor::Advisor;
use crate::tries::merit;
use crate::{Problem, Thinker, stake, status};

/// Of the limits, this share may go on reading the problem again, and these nodes on proving how a line ends.
const READING_SHARE: f32 = 0.6;
const PROOF_NODES: u64 = 30_000;
const GUESS_VISITS: u32 = 400;

/// How a person's moves stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    /// They have to play on.
    Open,
    /// No resistance needs an answer any more.
    Solved,
    /// They have let the best result go.
    Failed,
}

/// What becomes of some stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fate {
    /// As JSON has it; or `trapped` or `partly-captured`, while stones that are lost are on the board.
    pub status: &'static str,
    /// Who needs the first threat, if it is a ko.
    pub needs_threat: Color,
    /// Whether it may be told as a fact.
    pub is_proved: bool,
}

impl Fate {
    /// At the end of an answer's line.
    pub fn of(answer: &Answer) -> Fate {
        let needs_threat = if answer.grade == Grade::WorseKo { answer.mover } else { answer.mover.opponent() };
        Fate { status: status(answer), needs_threat, is_proved: answer.evidence.is_proof() }
    }
}

/// The answer to a person's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply {
    /// How it stands.
    pub standing: Standing,
    /// A pass if there is nothing to play.
    pub mv: Move,
    /// How it ends, as far as it is read.
    pub fate: Fate,
}

fn with(board: &Board, color: Color, mv: Move) -> Board {
    let mut board = board.clone();
    board.play(color, mv);
    board
}

/// Stones that are sure to be captured may still be on the board, where a learner sees them.
fn capture_so_far(question: &Question, start: &Board, now: &Board) -> &'static str {
    let stones = question.stones();
    match stones.iter().filter(|&&stone| now.stone(stone) != start.stone(stone)).count() {
        0 => "trapped",
        taken if taken < stones.len() && matches!(question, Question::Capture(_)) => "partly-captured",
        _ => "captured",
    }
}

impl Thinker {
    /// Reads a problem again, for a question that its mover is known to win.
    fn reread(&self, problem: &Problem, question: &Question, budget: &mut Budget) -> Reading {
        let mut reading = Reading::in_setting(&problem.board, problem.mover, question, problem.setting);
        if question.owner(&problem.board) == problem.mover && matches!(question, Question::Kill(_)) {
            reading = reading.shut_in();
        }
        budget.share(READING_SHARE, |budget| reading.settle(budget));
        reading
    }

    /// Answers by reading, where the problem's mover has brought about `now`; `None` if nothing was read in time.
    pub fn resist(&self, problem: &Problem, question: &Question, now: &Board) -> Option<Reply> {
        let Problem { board, mover, .. } = problem;
        let mut budget = self.budget();
        let mut reading = self.reread(problem, question, &mut budget);
        let proved = reading.answer().filter(|answer| answer.grade != Grade::Loses)?.clone();
        let (other, holds) = (mover.opponent(), |answer: &Answer| merit(answer, *mover) >= merit(&proved, *mover));
        let answer = reading.also(now, other, &mut budget)?;
        let legal = |line: &Vec<Move>| line.first()?.point().filter(|&point| now.check(other, point).is_ok());
        let mut replies = [&answer.line].into_iter().chain(&answer.branches).filter_map(legal).map(Move::Play);
        let mut needs_answer = |&reply: &Move| {
            let ignored = with(&with(now, other, reply), *mover, Move::Pass);
            reading.also(&ignored, other, &mut budget).is_none_or(|answer| !holds(&answer))
        };
        let (standing, reply) = match holds(&answer) {
            false => (Standing::Failed, legal(&answer.line).map(Move::Play)),
            true => {
                replies.find(&mut needs_answer).map_or((Standing::Solved, None), |reply| (Standing::Open, Some(reply)))
            }
        };
        let mv = reply.unwrap_or(Move::Pass);
        let mut fate = Fate::of(if standing == Standing::Solved { &proved } else { &answer });
        if standing != Standing::Open {
            fate.is_proved = budget.at_most(PROOF_NODES, |budget| reading.prove_also(now, other, budget)).is_proof();
        }
        if fate.status == "captured" {
            fate.status = capture_so_far(question, board, &with(now, other, mv));
        }
        Some(Reply { standing, mv, fate })
    }

    /// The mover's way to go on from `now`, if the reader finds one.
    pub fn hint(&self, problem: &Problem, question: &Question, now: &Board) -> Option<Move> {
        let mut budget = self.budget();
        let mut reading = self.reread(problem, question, &mut budget);
        reading
            .also(now, problem.mover, &mut budget)
            .filter(|answer| answer.grade != Grade::Loses)
            .map(|answer| answer.key())
    }

    /// What a search of the fight would play; a pass if it would go elsewhere.
    pub fn guess(&self, problem: &Problem) -> Move {
        let (stake, limits) = (stake(problem, &[]), self.part(GUESS_VISITS, self.limits.time.map(|time| time / 5)));
        if stake.is_empty() {
            return Move::Pass;
        }
        let advisor = Advisor::new(&self.evaluator, &problem.board, &stake);
        advisor.estimate(&problem.board, problem.mover, limits, self.threads, &self.cancel).best()
    }
}
