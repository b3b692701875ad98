//! Reading: captures, connections, races, and life and death. An internal part of Tewari, with no stable API.
//!
//! [`read`] puts a [`Question`] to a [`Solver`] as [`Contest`]s with ever wider bounds. The answer's [`Evidence`] says
//! whether it is a proof. [`Reading::prove`] tries to make it one, on the whole board, and [`check`] replays the
//! [`Claim`]s of a proof. [`glimpse`] is a far quicker guess at a capture.
//!
//! ```
//! use tewari_board::{Color, Setup};
//! use tewari_tactics::{Budget, Grade, Question, read};
//!
//! let board = Setup::from_diagram("..... / .XX.. / XO... / .X... / .....")?.into_board()?;
//! let question = Question::Capture(vec![board.topology().parse_point("B3")?]);
//! let answer = read(&board, Color::Black, &question, &mut Budget::nodes(10_000)).expect("it is easy");
//! assert_eq!((answer.grade, board.topology().move_name(answer.key())), (Grade::Wins, "C3"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod arena;
mod benson;
mod budget;
mod certify;
mod check;
mod corridor;
mod eyes;
mod goal;
mod groups;
mod lines;
mod names;
mod points;
mod proof;
mod question;
mod quick;
mod race;
mod reading;
mod solver;
mod threats;
mod walls;

pub use answer::{Answer, Grade};
pub use arena::family;
pub use benson::{Unconditional, unconditional};
pub use budget::{Budget, Hints};
pub use certify::Evidence;
pub use check::{Flaw, Statement, check};
pub use corridor::gap;
pub use eyes::{Eye, EyeSpace, eye, eye_space};
use goal::MOST_CAPTURES;
pub use goal::{Arena, Contest, Goal};
pub use groups::{Group, Groups, liberties_of};
pub use names::{Tactic, tactics, tactics_shown};
pub use proof::{ANY_THREATS, Claim, ClaimId, Proofs};
pub use question::Question;
pub use quick::{Glimpse, glimpse};
pub use race::{Finish, Liberties, count_race};
pub use reading::{Reading, read};
pub use solver::{Care, Instinct, Solver, TABLE_BYTES, solver};
use solver::{Prover, prover};
pub use threats::{either, threat};
pub use walls::Setting;
