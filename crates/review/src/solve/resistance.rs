//! The other side of a problem, for a person who plays it out.

use tewari_board::{Board, Color, Move};
use tewari_tactics::{Answer, Grade, Question, Reading};

use super::advisor::Advisor;
use super::report::fate;
use super::tries::merit;
use super::{Problem, Thinker, stake};
use crate::words::Sentences;

/// The share of the limits that may go on proving the problem again.
const PROOF_SHARE: f32 = 0.6;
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

/// The answer to a person's move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Resistance {
    /// How it stands.
    pub standing: Standing,
    /// A pass if there is nothing to play.
    pub reply: Move,
    /// The result in words, unless it is open.
    pub text: String,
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
    /// Answers by reading, where the problem's mover has brought about `now`; `None` if no proof came in time.
    pub fn resist(
        &self,
        Problem { board, mover, .. }: &Problem,
        question: &Question,
        now: &Board,
    ) -> Option<Resistance> {
        let (mut budget, mut reading) = (self.budget(), Reading::new(board, *mover, question));
        budget.share(PROOF_SHARE, |budget| reading.advance(budget));
        let proved = reading.answer().filter(|answer| answer.grade != Grade::Loses)?.clone();
        let (other, holds) = (mover.opponent(), |answer: &Answer| merit(answer, *mover) >= merit(&proved, *mover));
        let answer = reading.also(now, other, &mut budget)?;
        let legal = |line: &Vec<Move>| line.first()?.point().filter(|&point| now.check(other, point).is_ok());
        let mut replies = [&answer.line].into_iter().chain(&answer.branches).filter_map(legal).map(Move::Play);
        let mut needs_answer = |&reply: &Move| {
            let ignored = with(&with(now, other, reply), *mover, Move::Pass);
            reading.also(&ignored, other, &mut budget).is_none_or(|answer| !holds(&answer))
        };
        let (standing, id, reply) = match holds(&answer) {
            false => (Standing::Failed, "resistance-failed", legal(&answer.line).map(Move::Play)),
            true => match replies.find(&mut needs_answer) {
                Some(reply) => return Some(Resistance { standing: Standing::Open, reply, text: String::new() }),
                None => (Standing::Solved, "resistance-solved", None),
            },
        };
        let (reply, shown) =
            (reply.unwrap_or(Move::Pass), if standing == Standing::Solved { &proved } else { &answer });
        let name = ("move", board.topology().move_name(reply).into());
        let [mut status, player] = fate(shown);
        if status.1 == "captured".into() {
            status.1 = capture_so_far(question, board, &with(now, other, reply)).into();
        }
        Some(Resistance { standing, reply, text: Sentences::new(&[]).say(id, [status, player, name]) })
    }

    /// The mover's way to go on from `now`, if the reader finds one.
    pub fn hint(&self, Problem { board, mover, .. }: &Problem, question: &Question, now: &Board) -> Option<Move> {
        let mut budget = self.budget();
        let mut reading = Reading::new(board, *mover, question);
        budget.share(PROOF_SHARE, |budget| reading.advance(budget));
        reading.also(now, *mover, &mut budget).filter(|answer| answer.grade != Grade::Loses).map(|answer| answer.key())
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
