//! The answer to a problem.

use tewari_board::{Move, Point};
use tewari_tactics::{Answer, ProofError, Tactic};

use crate::status::Status;
use crate::task::Task;
use crate::tries::Try;

/// What was found.
#[derive(Clone, Debug)]
pub struct Solution {
    /// What the problem was taken to be about.
    pub task: Option<Task>,
    /// What was read, which may be a proof; `None` if the line is only the search's.
    pub answer: Option<Answer>,
    /// The best line, with the mover first.
    pub line: Vec<Move>,
    /// The tactics in it, the main one first.
    pub tactics: Vec<Tactic>,
    /// Tempting first moves.
    pub tries: Vec<Try>,
    /// The size of the proof, if it was asked to be checked.
    pub checked: Option<Result<usize, ProofError>>,
}

impl Solution {
    /// A line that no reading vouches for.
    pub(crate) fn estimate(task: Option<Task>, line: Vec<Move>) -> Solution {
        Solution { task, answer: None, line, tactics: Vec::new(), tries: Vec::new(), checked: None }
    }

    /// The stones that it is about.
    pub fn stones(&self) -> &[Point] {
        self.task.as_ref().map_or(&[], |task| &task.stones)
    }

    /// What becomes of them.
    pub fn status(&self) -> Status {
        self.answer.as_ref().map_or(Status::Unknown, Status::if_proved)
    }

    /// The answer, if it may be told as a fact.
    pub fn proof(&self) -> Option<&Answer> {
        self.answer.as_ref().filter(|answer| answer.evidence.is_proof())
    }

    /// Whether no move changes anything: none is needed, or none helps.
    pub fn is_settled(&self) -> bool {
        self.answer.as_ref().is_some_and(Answer::is_settled)
    }

    /// The move to play; a pass if it is settled.
    pub fn key(&self) -> Move {
        if self.is_settled() { Move::Pass } else { self.line.first().copied().unwrap_or(Move::Pass) }
    }
}
