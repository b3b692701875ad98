//! Names, ranks and results in the many ways that people write them. What is not certain is not read.

mod name;
mod rank;
mod result;

pub use name::{is_called, name_key, players_in, printable};
pub use rank::Rank;
pub(crate) use rank::says_no_rank;
pub(crate) use result::standard_result;
