//! Levels and ranks, passing, resigning, the final count, and matches. An internal part of Tewari, with no stable API.

mod counter;
mod elo;
pub mod first_capture;
mod handicap;
mod imitation;
mod player;
mod referee;
mod resign;
mod start;
mod strength;

pub use counter::{Counter, verdict};
pub use elo::Tally;
pub use player::Player;
pub use referee::{Contestant, Fault, Outcome, Referee};
pub use resign::should_resign;
pub use start::{StartError, start};
pub use strength::{RankError, Strength};
