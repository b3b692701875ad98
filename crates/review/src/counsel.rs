//! An analyst as the reasoner's oracle, and `solve` as its reader.

use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, PoisonError};

use tewari_board::{Game, Move};
use tewari_reason::{Branch, Depth, Inquiry, Knowledge, Oracle, Reader, Reasoner, Variation, View, with_move};
use tewari_search::{Analysis, Analyst, AnalystError, Cancel, Limits, Query};
use tewari_tactics::{Answer, Budget};

use crate::rank::Syllabus;

/// The visits behind each move of a line but the first.
const LINE_VISITS: u32 = 4;

/// What the reasoner may spend on one move.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    pub look: Limits,
    pub nodes: u64,
}

pub(crate) struct Counsel<'a> {
    pub analyst: &'a dyn Analyst,
    pub cancel: &'a Cancel,
    effort: Effort,
    /// The most moves in a diagram.
    longest_line: usize,
    failure: Mutex<Option<AnalystError>>,
}

/// The best move's value alone flatters the mover, since luck helped to make it the best. Weighing moves by the square
/// of their visits lies between that and the mean.
pub(crate) fn view_of(Analysis { value, candidates, ownership, .. }: &Analysis) -> View {
    let total = |power: i32| candidates.iter().map(|candidate| (candidate.visits as f32).powi(power)).sum::<f32>();
    let weighted: f32 =
        candidates.iter().map(|candidate| (candidate.visits as f32).powi(2) * candidate.value.lead).sum();
    let variations = candidates.iter().map(|candidate| {
        let searched = candidate.line.iter().skip(1).take_while(|&&(_, visits)| visits >= LINE_VISITS);
        let moves = std::iter::once(candidate.mv).chain(searched.map(|&(mv, _)| mv)).collect();
        Variation { moves, lead: candidate.value.lead, share: candidate.visits as f32 / total(1).max(1.0) }
    });
    let lead = if total(2) > 0.0 { weighted / total(2) } else { value.lead };
    View { lead, ownership: ownership.clone(), variations: variations.collect() }
}

impl<'a> Counsel<'a> {
    pub fn new(analyst: &'a dyn Analyst, cancel: &'a Cancel, effort: Effort) -> Counsel<'a> {
        let longest_line = Syllabus::of(None).longest_line;
        Counsel { analyst, cancel, effort, longest_line, failure: Mutex::default() }
    }

    /// The same analyst with another effort, for a player of some rank.
    pub fn with(&self, effort: Effort, syllabus: Syllabus) -> Counsel<'a> {
        Counsel { longest_line: syllabus.longest_line, ..Counsel::new(self.analyst, self.cancel, effort) }
    }

    pub fn analyse(&self, game: &Game, limits: Limits) -> Result<Analysis, AnalystError> {
        self.analyst.analyse(Query { game, limits, allowed: None, priority: 0 }, self.cancel, &mut drop)
    }

    /// Searches the position after a move.
    pub fn branch(&self, game: &Game, mv: Move, limits: Limits) -> Result<Branch, AnalystError> {
        let game = with_move(game, game.to_move, mv);
        Ok(Branch { mv, view: view_of(&self.analyse(&game, limits)?), game })
    }

    /// Puts a task to the reasoner, and gives the analyst's error if that is why there is no answer.
    pub fn ask<T>(&self, knowledge: &Knowledge, task: impl FnOnce(Reasoner) -> Option<T>) -> Result<T, AnalystError> {
        let (nodes, longest_line) = (self.effort.nodes, self.longest_line);
        let answer = task(Reasoner { knowledge, oracle: self, reader: self, nodes, longest_line });
        // A reading that was cut short has left the answer without its reasons.
        self.cancel.check()?;
        let failure = self.failure.lock().unwrap_or_else(PoisonError::into_inner).clone();
        failure.map_or_else(|| answer.ok_or(AnalystError::Failed("the reasoner has no answer".to_owned())), Err)
    }

    fn opinion(&self, query: Query) -> Option<View> {
        let keep = |error| *self.failure.lock().unwrap_or_else(PoisonError::into_inner) = Some(error);
        self.analyst.analyse(query, self.cancel, &mut drop).map_err(keep).ok().as_ref().map(view_of)
    }
}

impl Oracle for Counsel<'_> {
    fn view(&self, game: &Game, depth: Depth) -> Option<View> {
        let limits = if depth == Depth::Look { self.effort.look } else { Limits { visits: Some(1), time: None } };
        self.opinion(Query { game, limits, allowed: None, priority: 0 })
    }

    fn view_within(&self, game: &Game, moves: &[Move]) -> Option<View> {
        self.opinion(Query { game, limits: self.effort.look, allowed: Some(moves), priority: 0 })
    }

    fn stop(&self) -> Option<&AtomicBool> {
        Some(self.cancel.flag())
    }
}

impl Reader for Counsel<'_> {
    fn read(&self, inquiry: Inquiry, budget: &mut Budget) -> Option<Answer> {
        let Inquiry { board, mover, question, setting, wants_proof } = inquiry;
        let read = if wants_proof { tewari_solve::prove } else { tewari_solve::examine };
        read(board, mover, question, setting, budget)
    }
}
