//! The largest capture, and the most prisoners in a game. An internal part of Tewari, with no stable API.
//!
//! `docs/capture.md` has the proofs.
//!
//! ```
//! use tewari_capture::{Process, Tally};
//!
//! let process = Process::new(3, 3)?;
//! assert_eq!(process.reckon().captures, [4, 2, 1, 8]);
//! assert_eq!(Tally::of(&process.play()?), process.reckon());
//! # Ok::<(), tewari_capture::Refusal>(())
//! ```

mod cover;
mod play;
mod prisoners;
mod process;
mod tally;
mod tiny;
mod walk;

pub use prisoners::{Most, most_prisoners};
pub use process::Process;
pub use tally::{Tally, repeated_positions, staircase};

/// The longest side for which the figures are reckoned.
pub const MAX_SIDE: usize = 1000;
/// The longest game that is played out. It is enough for the process on every board up to 25x25.
pub const MAX_MOVES: usize = 200_000;

/// Why a board will not do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// There is no game, or too long a list of captures.
    #[error("the board needs two points or more, and sides of at most {MAX_SIDE}")]
    Size,
    /// The board is larger than any that stones are put on.
    #[error("a game cannot be played out: {0}")]
    Board(#[from] tewari_board::SizeError),
    /// The game has so many moves.
    #[error("the game has {0} moves, and at most {MAX_MOVES} are played out")]
    Length(u64),
    /// The players meet at one point only.
    #[error("the process repeats positions here, and a board of one line leaves no room to avoid that")]
    Line,
}
