//! An analyst as the reasoner's oracle.

use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, PoisonError};

use tewari_board::{Game, Move};
use tewari_reason::{Branch, Depth, Knowledge, Oracle, Reasoner, Variation, View, with_move};
use tewari_search::{Analysis, Analyst, AnalystError, Cancel, Limits, Query};

/// The visits behind each move of a line but the first.
const LINE_VISITS: u32 = 3;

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
        Counsel { analyst, cancel, effort, failure: Mutex::default() }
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
        let answer = task(Reasoner { knowledge, oracle: self, nodes: self.effort.nodes });
        // A reading that was cut short has left the answer without its reasons.
        self.cancel.check()?;
        let failure = self.failure.lock().unwrap_or_else(PoisonError::into_inner).clone();
        failure.map_or_else(|| answer.ok_or(AnalystError::Failed("the reasoner has no answer".to_owned())), Err)
    }
}

impl Oracle for Counsel<'_> {
    fn view(&self, game: &Game, depth: Depth) -> Option<View> {
        let limits = if depth == Depth::Look { self.effort.look } else { Limits { visits: Some(1), time: None } };
        let keep = |error| *self.failure.lock().unwrap_or_else(PoisonError::into_inner) = Some(error);
        self.analyse(game, limits).map_err(keep).ok().as_ref().map(view_of)
    }

    fn stop(&self) -> Option<&AtomicBool> {
        Some(self.cancel.flag())
    }
}
