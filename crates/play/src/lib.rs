//! Choosing a move, passing, resigning and the final count. An internal part of Tewari, with no stable API.

mod player;
mod resign;
mod verdict;

pub use player::Player;
pub use resign::should_resign;
pub use verdict::{Status, Verdict};
