//! How each level plays.

use tewari_board::Level;

use crate::oversight::Oversight;

/// A weak level's search only tells it what is settled, and when to pass.
const GLANCE: u32 = 16;
/// Threads make a short search weaker, so each needs this many visits.
const VISITS_PER_THREAD: u32 = 500;

/// Each level's visits and, for those that choose by eye, how much they overlook.
const LEVELS: [(u32, Option<Oversight>); Level::COUNT] = [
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

/// What a level spends on a move.
pub fn visits_at(level: Level) -> u32 {
    LEVELS[level.number() - 1].0
}

pub(crate) fn oversight_at(level: Level) -> Option<Oversight> {
    LEVELS[level.number() - 1].1
}

/// How many of the threads a level can use without playing differently.
pub(crate) fn threads_at(level: Level, available: usize) -> usize {
    available.min((visits_at(level) / VISITS_PER_THREAD).max(1) as usize)
}
