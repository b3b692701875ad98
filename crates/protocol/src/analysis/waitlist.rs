//! The jobs that wait for a core. Finding some of them takes no longer for there being many others.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Instant;

use super::job::Job;

/// The priority, and the order of arrival.
pub(super) type Rank = (i64, Reverse<u64>);

const LOWEST: Rank = (i64::MIN, Reverse(u64::MAX));
const HIGHEST: Rank = (i64::MAX, Reverse(0));

/// Which jobs a client means. What it leaves out can be anything.
#[derive(Default)]
pub(super) struct Selection {
    pub id: Option<Arc<str>>,
    pub turns: Option<BTreeSet<usize>>,
}

impl Selection {
    pub fn has(&self, id: &str, turn: usize) -> bool {
        self.id.as_deref().is_none_or(|own| own == id) && self.turns.as_ref().is_none_or(|own| own.contains(&turn))
    }
}

struct Waiting {
    job: Job,
    rests_until: Instant,
}

#[derive(Default)]
pub(super) struct Waitlist {
    jobs: BTreeMap<Rank, Waiting>,
    /// Each job is here twice: under its query's id, and under none.
    index: BTreeSet<(Option<Arc<str>>, usize, Rank)>,
}

impl Waitlist {
    pub fn len(&self) -> usize {
        self.jobs.len()
    }

    pub fn is_empty(&self) -> bool {
        self.jobs.is_empty()
    }

    pub fn insert(&mut self, rank: Rank, job: Job, rests_until: Instant) {
        self.index.insert((Some(job.query.id.clone()), job.turn, rank));
        self.index.insert((None, job.turn, rank));
        self.jobs.insert(rank, Waiting { job, rests_until });
    }

    pub fn remove(&mut self, rank: Rank) -> Option<Job> {
        let job = self.jobs.remove(&rank)?.job;
        self.index.remove(&(Some(job.query.id.clone()), job.turn, rank));
        self.index.remove(&(None, job.turn, rank));
        Some(job)
    }

    pub fn first(&self) -> Option<Rank> {
        self.jobs.keys().next_back().copied()
    }

    /// The first that is not resting.
    pub fn eager(&self) -> Option<Rank> {
        let now = Instant::now();
        self.jobs.iter().rev().find(|(_, waiting)| waiting.rests_until <= now).map(|(&rank, _)| rank)
    }

    /// Takes some jobs out, in the order in which they would have run.
    pub fn remove_all(&mut self, Selection { id, turns }: &Selection) -> Vec<Job> {
        let between = |first_turn: usize, last_turn: usize| {
            let entries = self.index.range((id.clone(), first_turn, LOWEST)..=(id.clone(), last_turn, HIGHEST));
            entries.map(|&(_, _, rank)| rank)
        };
        let ranks: BTreeSet<Rank> = match turns {
            Some(turns) => turns.iter().flat_map(|&turn| between(turn, turn)).collect(),
            None => between(0, usize::MAX).collect(),
        };
        ranks.into_iter().rev().filter_map(|rank| self.remove(rank)).collect()
    }
}
