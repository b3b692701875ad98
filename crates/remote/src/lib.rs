//! All that is outside: other engines, and networks to download. An internal part of Tewari, with no stable API.

mod catalogue;
mod download;
mod engine;
mod shelf;

pub use catalogue::{CATALOGUE, Published};
pub use download::DownloadError;
pub use engine::{CommandLine, EngineError, GtpEngine};
pub use shelf::{Shelf, ShelfError};
