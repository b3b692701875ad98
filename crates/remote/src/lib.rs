//! All that is outside: other engines, OGS, and networks to download. An internal part of Tewari, with no stable API.

mod analyst;
mod catalogue;
mod download;
mod gomocup;
mod gtp;
mod ogs;
mod process;
mod queries;
mod shelf;

pub use analyst::OutsideAnalyst;
pub use catalogue::{CATALOGUE, Published};
pub use download::DownloadError;
pub use gomocup::GomocupEngine;
pub use gtp::GtpEngine;
pub use ogs::{Ogs, OgsError};
pub use process::{CommandLine, EngineError};
pub use shelf::{Shelf, ShelfError};

const USER_AGENT: &str = concat!("tewari/", env!("CARGO_PKG_VERSION"));
