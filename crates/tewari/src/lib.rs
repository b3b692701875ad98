//! A Go (weiqi, baduk) engine and teacher. It reviews games, says why a move was a mistake, and solves problems.
//!
//! ```
//! use tewari::{Engine, Record};
//!
//! let records = Record::read("(;SZ[7]KM[7.5];B[dd];W[aa];B[ee];W[cc])")?;
//! let review = Engine::new().with_visits(50).review(&records[0])?;
//! for lesson in &review.lessons {
//!     println!("{}", lesson.text);
//! }
//! assert_eq!(review.moves[1].played, "A7");
//! assert!(review.lessons.iter().any(|lesson| lesson.number == 2));
//! # Ok::<(), tewari::Error>(())
//! ```
//!
//! Points go by their names in GTP, such as `Q16` or `pass`, and moves count from 1. This crate's API keeps working in
//! later releases, though its numbers and sentences improve. The `tewari-…` crates are its internal parts.

mod engine;
mod error;
mod record;
mod review;
mod solution;

pub use engine::Engine;
pub use error::Error;
pub use record::{Color, Record};
pub use review::{Lesson, Review, ReviewedMove};
pub use solution::Solution;
