//! What reading may cost, and who helps it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use tewari_board::{Board, Color};

/// Advice on which moves to try first. No proof rests on it.
pub trait Hints: Sync {
    /// How promising each point is for the mover, from 0 to 1.
    fn priors(&self, board: &Board, mover: Color) -> Vec<f32>;

    /// How many nodes could be read in the time of one call.
    fn cost(&self) -> u64;
}

/// A limit on reading. Without a deadline, the same question gets the same answer on any machine.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    /// The nodes that are left.
    pub nodes: u64,
    /// When to stop at the latest.
    pub deadline: Option<Instant>,
    /// Ends the reading when it is set.
    pub stop: Option<&'a AtomicBool>,
    /// Asked about positions that turn out to be hard.
    pub hints: Option<&'a dyn Hints>,
}

impl<'a> Budget<'a> {
    /// This many nodes, however long they take.
    pub fn nodes(nodes: u64) -> Budget<'a> {
        Budget { nodes, deadline: None, stop: None, hints: None }
    }

    /// Whether nothing is left.
    pub fn is_spent(&self) -> bool {
        self.nodes == 0
            || self.stop.is_some_and(|stop| stop.load(Ordering::Relaxed))
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// The time until the deadline, if there is one.
    pub fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|end| end.saturating_duration_since(Instant::now()))
    }

    /// Runs a task on a share of what is left, and keeps what it does not use.
    pub fn share<T>(&mut self, share: f32, task: impl FnOnce(&mut Budget<'a>) -> T) -> T {
        let deadline = self.time_left().map(|time| Instant::now() + time.mul_f32(share));
        self.lend(Budget { nodes: (self.nodes as f64 * f64::from(share)) as u64, deadline, ..*self }, task)
    }

    /// Runs a task on at most this many of the nodes.
    pub fn at_most<T>(&mut self, nodes: u64, task: impl FnOnce(&mut Budget<'a>) -> T) -> T {
        self.lend(Budget { nodes, ..*self }, task)
    }

    fn lend<T>(&mut self, mut part: Budget<'a>, task: impl FnOnce(&mut Budget<'a>) -> T) -> T {
        part.nodes = part.nodes.min(self.nodes);
        self.nodes -= part.nodes;
        let result = task(&mut part);
        self.nodes += part.nodes;
        result
    }
}
