//! Names and results in the many ways that people write them. What is not certain is not read.

mod name;
mod result;

pub use name::{is_called, name_key, players_in, printable};
pub(crate) use result::standard_result;
