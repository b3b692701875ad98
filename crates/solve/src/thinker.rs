//! Shares the time and the threads between reading and a network's search.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tewari_board::{Board, Color};
use tewari_search::{Cancel, Evaluator, Limits};
use tewari_tactics::Budget;

use crate::advisor::{Advisor, Estimate};

/// With a limit in visits, the reader gets this many nodes for each.
const NODES_PER_VISIT: u64 = 300;
/// An estimate gains little beyond this, and its tree stays small beside the reader's table.
const MOST_VISITS: u32 = 5_000;

/// What thinks, and for how long.
#[derive(Clone)]
pub struct Thinker {
    /// For hints and estimates.
    pub evaluator: Arc<dyn Evaluator>,
    /// The reader takes one, and the search the others.
    pub threads: usize,
    /// For one problem or question. There must be one at least.
    pub limits: Limits,
    /// Ends the thinking early.
    pub cancel: Cancel,
}

impl Thinker {
    /// The reader's budget, from now.
    pub(crate) fn budget(&self) -> Budget<'_> {
        let nodes = self.limits.visits.map_or(u64::MAX, |visits| u64::from(visits) * NODES_PER_VISIT);
        Budget {
            nodes,
            deadline: self.limits.time.map(|time| Instant::now() + time),
            stop: Some(self.cancel.flag()),
            hints: None,
        }
    }

    /// The limits for a short search.
    pub(crate) fn part(&self, visits: u32, time: Option<Duration>) -> Limits {
        Limits { visits: Some(self.limits.visits.unwrap_or(visits).min(visits)), time }
    }

    /// Reads while the other threads search. The search stops early if what was read `suffices`.
    pub(crate) fn read_and_search<T>(
        &self,
        (advisor, board, mover): (Option<&Advisor>, &Board, Color),
        budget: &mut Budget,
        read: impl FnOnce(&mut Budget) -> T,
        suffices: impl Fn(&T) -> bool,
    ) -> (T, Option<Estimate>) {
        let suffices = |result: &T| self.cancel.is_cancelled() || suffices(result);
        let (whole, cancel) = (*budget, Cancel::default());
        let search = |threads: usize, cancel: &Cancel| {
            let limits = Limits { time: whole.time_left(), visits: self.limits.visits.or(Some(MOST_VISITS)) };
            advisor.map(|advisor| advisor.estimate(board, mover, limits, threads, cancel))
        };
        // Without a clock the search waits its turn, on one thread, so that the answer repeats.
        if self.threads == 1 || whole.deadline.is_none() {
            let result = budget.share(if whole.deadline.is_some() { 0.6 } else { 1.0 }, read);
            let estimate = if suffices(&result) { None } else { search(1, &self.cancel) };
            return (result, estimate);
        }
        std::thread::scope(|scope| {
            let searching = scope.spawn(|| search(self.threads - 1, &cancel));
            let result = read(budget);
            let is_enough = suffices(&result);
            while !is_enough && !self.cancel.is_cancelled() && !searching.is_finished() {
                std::thread::sleep(Duration::from_millis(5));
            }
            if is_enough || self.cancel.is_cancelled() {
                cancel.cancel();
            }
            let estimate = searching.join().expect("a search does not panic");
            (result, estimate.filter(|_| !cancel.is_cancelled()))
        })
    }
}
