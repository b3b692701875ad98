//! The ten levels of strength.

use std::fmt;
use std::str::FromStr;

use crate::oversight::Oversight;

/// A weak level's search only tells it what is settled, and when to pass.
const GLANCE: u32 = 16;
/// Threads make a short search weaker, so each needs this many visits.
const VISITS_PER_THREAD: u32 = 500;

/// Each level's visits and, for those that choose by eye, how much they overlook.
const LEVELS: [(u32, Option<Oversight>); 10] = [
    (GLANCE, Some(Oversight { share: 0.88, temperature: 1.3 })),
    (GLANCE, Some(Oversight { share: 0.72, temperature: 1.1 })),
    (GLANCE, Some(Oversight { share: 0.5, temperature: 0.9 })),
    (GLANCE, Some(Oversight { share: 0.25, temperature: 0.7 })),
    (GLANCE, Some(Oversight { share: 0.06, temperature: 0.5 })),
    (4, None),
    (24, None),
    (100, None),
    (450, None),
    (3000, None),
];

/// From 1, a beginner's first opponent, to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(usize);

impl Level {
    /// What it spends on a move.
    pub fn visits(self) -> u32 {
        LEVELS[self.0 - 1].0
    }

    pub(crate) fn number(self) -> usize {
        self.0
    }

    pub(crate) fn oversight(self) -> Option<Oversight> {
        LEVELS[self.0 - 1].1
    }

    /// How many of the threads it can use without playing differently.
    pub(crate) fn threads(self, available: usize) -> usize {
        available.min((self.visits() / VISITS_PER_THREAD).max(1) as usize)
    }
}

impl FromStr for Level {
    type Err = String;

    fn from_str(text: &str) -> Result<Level, String> {
        let number = text.parse().ok().filter(|number| (1..=LEVELS.len()).contains(number));
        number.map(Level).ok_or(format!("expected a level from 1 to {}", LEVELS.len()))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
