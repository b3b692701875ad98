//! Go-Moku and Renju: rules, proofs, an engine, records and reviews. An internal part of Tewari, with no stable API.
//!
//! ```
//! use tewari_board::Move;
//! use tewari_gomoku::{Game, Limits, Rule, Size, Verdict, solve};
//!
//! let size = Size::usual(Rule::Renju);
//! let mut game = Game::new(size, Rule::Renju);
//! for name in ["H8", "A1", "I8", "A2", "J8", "O1"] {
//!     game.play(Move::Play(size.point(name).unwrap()))?;
//! }
//! let Verdict::Win(win) = solve(game.board(), game.to_move, &Limits::visits(1000)) else { panic!() };
//! assert_eq!(win.line.len(), 3);
//! # Ok::<(), tewari_gomoku::Illegal>(())
//! ```

mod board;
mod budget;
mod defence;
mod engine;
mod foul;
mod fours;
mod game;
mod hint;
mod level;
mod points;
mod record;
mod review;
mod rule;
mod search;
mod shape;
mod size;
mod solve;
mod swap2;
mod threat;
mod threats;
mod weights;
mod words;

pub use board::{Board, Chances, MAX_SIDE, MIN_SIDE};
pub use budget::Limits;
pub use defence::{Aim, Defence, Footing, refutation};
pub use engine::Engine;
pub use foul::{Forbidden, Foul};
pub use game::{Ending, Game, Illegal, Turn};
pub use hint::Hint;

pub use points::Points;
pub use record::{Annotated, Record, RecordError, Records, Terms, is_move_list, read_openings};
pub use review::{Mistake, Review, Slip};
pub use rule::{Rule, UnknownRule};
pub use search::Advice;
pub use shape::{Cross, Shape};
pub use size::{Size, SizeError};
pub use solve::{Step, Verdict, Win, solve};
pub use swap2::Swap2;
pub use threat::Threat;
pub use weights::{PAIRS, Parameters, Side, UNIT, Weights};
pub use words::Words;
