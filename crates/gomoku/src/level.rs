//! The ten levels of strength.

use std::fmt;
use std::str::FromStr;

/// How a level chooses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Manner {
    /// By how moves look, with a temperature. It sees fives and fours, but may overlook a three.
    Eye(f32),
    /// By a search of so many visits, which misjudges positions by up to so much.
    Search(u64, i32),
}

const LEVELS: [Manner; 10] = [
    Manner::Eye(1.6),
    Manner::Eye(1.1),
    Manner::Eye(0.7),
    Manner::Eye(0.25),
    Manner::Search(280, 240),
    Manner::Search(600, 150),
    Manner::Search(3_000, 80),
    Manner::Search(20_000, 40),
    Manner::Search(200_000, 20),
    Manner::Search(3_000_000, 10),
];

/// From 1, a beginner's first opponent, to 10. A level is the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(usize);

impl Level {
    pub(crate) fn manner(self) -> Manner {
        LEVELS[self.0 - 1]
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
