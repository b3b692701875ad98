//! Which moves to try first: a softmax over features, which goes on learning from each position that is solved.

use std::fmt;
use std::sync::LazyLock;

use super::features::{ALL_WEIGHTS, Features, GENERAL, GENERAL_WEIGHTS};
use super::window::Side;
use crate::{Contest, Goal};

/// A weight is stored as a whole number of these.
const UNIT: f32 = 1.0 / 32.0;

/// How fast a fight changes the weights. Those that name a point are its own, and play the part of killer moves.
const GENERAL_RATE: f32 = 0.01;
const PARTICULAR_RATE: f32 = 0.12;

/// Weights for each kind of goal and each side, as `examples/learn.rs` writes them.
#[derive(Clone)]
pub struct Instinct(Vec<Vec<f32>>);

static LEARNED: LazyLock<Instinct> = LazyLock::new(|| {
    let row = |line: &str| line.split(' ').map(|word| word.parse::<f32>().expect("a number") * UNIT).collect();
    Instinct(include_str!("instinct.txt").lines().map(row).collect())
});

impl Instinct {
    /// The built-in weights.
    pub fn learned() -> &'static Instinct {
        &LEARNED
    }

    fn first_row(contest: &Contest) -> usize {
        match contest.goal {
            Goal::Capture { escape: usize::MAX, .. } => 6,
            Goal::Capture { .. } | Goal::Enclose { .. } => 0,
            Goal::Kill { .. } => 2,
            Goal::Connect { .. } => 4,
        }
    }

    pub(super) fn for_fight(&self, contest: &Contest) -> Order {
        Order([0, 1].map(|side| {
            let mut weights = self.0[Instinct::first_row(contest) + side].clone();
            weights.resize(ALL_WEIGHTS, 0.0);
            weights
        }))
    }

    /// Moves a share of the way to what one fight has learned.
    pub(super) fn absorb(&mut self, contest: &Contest, order: &Order, share: f32) {
        for (row, learned) in self.0[Instinct::first_row(contest)..].iter_mut().zip(&order.0) {
            row.iter_mut().zip(learned).for_each(|(weight, learned)| *weight += share * (learned - *weight));
        }
    }
}

impl fmt::Display for Instinct {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = |row: &Vec<f32>| row.iter().map(|w| ((w / UNIT).round() as i32).to_string()).collect::<Vec<_>>();
        self.0.iter().try_for_each(|row| writeln!(f, "{}", words(row).join(" ")))
    }
}

/// One fight's weights, for each side.
pub struct Order([Vec<f32>; 2]);

impl Order {
    #[inline]
    pub fn score(&self, side: Side, features: &Features) -> f32 {
        let weights = &self.0[side as usize][..ALL_WEIGHTS];
        features.iter().map(|&feature| weights[usize::from(feature) % ALL_WEIGHTS]).sum()
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(|weights| size_of_val(&weights[..])).sum()
    }

    /// `error` is how much likelier the move should have been.
    pub fn correct(&mut self, side: Side, features: &Features, error: f32) {
        let weights = &mut self.0[side as usize];
        for (index, &feature) in features.iter().enumerate() {
            // The last general weight is padding.
            if usize::from(feature) != GENERAL_WEIGHTS - 1 {
                weights[usize::from(feature)] += error * if index < GENERAL { GENERAL_RATE } else { PARTICULAR_RATE };
            }
        }
    }
}
