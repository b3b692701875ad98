//! Rules, komi and numbers in the many ways that people and programs write them. Records, flags and protocols all read
//! them here.

mod komi;
mod number;
mod rank;
mod rules;

pub use komi::parse_komi;
pub use number::{plain_text, take_number};
pub use rank::{Rank, says_no_rank};
pub use rules::WrittenRules;
