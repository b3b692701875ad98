//! The other side of a problem, for a person who plays it out.

use tewari_board::{Board, Color, Move};
use tewari_tactics::{Answer, Budget, Grade, Question, Reading};

use crate::local_search::LocalSearch;
use crate::problem::Problem;
use crate::problem_solver::ProblemSolver;
use crate::status::Status;
use crate::task::stake;
use crate::tries::{after_move, merit};

/// Of the limits, this share may go on reading the problem again, and these nodes on proving how a line ends.
const READING_SHARE: f32 = 0.6;
const PROOF_NODES: u64 = 30_000;
/// A person waits for a guess, so its search is short: these visits, and the time divided by this.
const GUESS_VISITS: u32 = 400;
const GUESS_TIME_DIVISOR: u32 = 5;

/// How a person's moves stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum SolvingState {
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
    /// How it ends.
    pub status: Status,
    /// Who needs the first threat, if it is a ko.
    pub needs_threat: Color,
    /// Whether it may be told as a fact.
    pub is_proved: bool,
}

impl Fate {
    /// At the end of an answer's line.
    pub fn of(answer: &Answer) -> Fate {
        let needs_threat = if answer.grade == Grade::WorseKo { answer.mover } else { answer.mover.opponent() };
        Fate { status: Status::of(answer), needs_threat, is_proved: answer.evidence.is_proof() }
    }
}

/// The answer to a person's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply {
    /// How it stands.
    pub standing: SolvingState,
    /// A pass if there is nothing to play.
    pub mv: Move,
    /// How it ends, as far as it is read.
    pub fate: Fate,
}

/// Stones that are sure to be captured may still be on the board, where a learner sees them.
fn capture_so_far(question: &Question, start: &Board, now: &Board) -> Status {
    let stones = question.stones();
    match stones.iter().filter(|&&stone| now.stone(stone) != start.stone(stone)).count() {
        0 => Status::Trapped,
        taken if taken < stones.len() && matches!(question, Question::Capture(_)) => Status::PartlyCaptured,
        _ => Status::Captured,
    }
}

impl ProblemSolver {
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
        let opponent = mover.opponent();
        let keeps_result = |answer: &Answer| merit(answer, *mover) >= merit(&proved, *mover);
        let answer = reading.read_position(now, opponent, &mut budget)?;
        let legal_start = |line: &Vec<Move>| {
            let point = line.first()?.point()?;
            now.check(opponent, point).is_ok().then_some(Move::Play(point))
        };
        let needs_answer = |&reply: &Move| {
            let ignored = after_move(&after_move(now, opponent, reply), *mover, Move::Pass);
            reading.read_position(&ignored, opponent, &mut budget).is_none_or(|answer| !keeps_result(&answer))
        };
        let mut replies = [&answer.line].into_iter().chain(&answer.branches).filter_map(legal_start);
        let (standing, mv) = if !keeps_result(&answer) {
            (SolvingState::Failed, legal_start(&answer.line).unwrap_or(Move::Pass))
        } else if let Some(reply) = replies.find(needs_answer) {
            (SolvingState::Open, reply)
        } else {
            (SolvingState::Solved, Move::Pass)
        };

        let mut fate = Fate::of(if standing == SolvingState::Solved { &proved } else { &answer });
        if standing != SolvingState::Open {
            fate.is_proved =
                budget.at_most(PROOF_NODES, |budget| reading.prove_position(now, opponent, budget)).is_proof();
        }
        if fate.status == Status::Captured {
            fate.status = capture_so_far(question, board, &after_move(now, opponent, mv));
        }
        Some(Reply { standing, mv, fate })
    }

    /// The mover's way to go on from `now`, if the reader finds one.
    pub fn hint(&self, problem: &Problem, question: &Question, now: &Board) -> Option<Move> {
        let mut budget = self.budget();
        let mut reading = self.reread(problem, question, &mut budget);
        let answer = reading.read_position(now, problem.mover, &mut budget)?;
        (answer.grade != Grade::Loses).then(|| answer.key())
    }

    /// What a search of the fight would play; a pass if it would go elsewhere.
    pub fn guess(&self, problem: &Problem) -> Move {
        let stake = stake(problem, &[]);
        if stake.is_empty() {
            return Move::Pass;
        }
        let limits = self.short_limits(GUESS_VISITS, self.limits.time.map(|time| time / GUESS_TIME_DIVISOR));
        let search = LocalSearch::new(&self.evaluator, &problem.board, &stake);
        search.estimate(&problem.board, problem.mover, limits, self.threads, &self.cancel).best()
    }
}
