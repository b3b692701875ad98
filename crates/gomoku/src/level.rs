//! How each level plays.

use tewari_board::Level;

/// How a level chooses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Manner {
    /// By how moves look, with a temperature. It sees fives and fours, but may overlook a three.
    Eye(f32),
    /// By a search of so many visits, which misjudges positions by up to so much.
    Search(u64, i32),
}

const LEVELS: [Manner; Level::COUNT] = [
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

impl Manner {
    pub fn of(level: Level) -> Manner {
        LEVELS[level.number() - 1]
    }
}
