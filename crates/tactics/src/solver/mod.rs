//! The proof search. It works on sets of bits, and is compiled for a few sizes of them.

mod bits;
mod features;
mod instinct;
mod judge;
mod node;

mod position;
mod search;
mod table;
mod window;
mod zone;

use tewari_board::{Board, Color};

use crate::{Budget, ClaimId, Contest, Proofs};
pub use instinct::Instinct;
use search::Search;
pub use table::TABLE_BYTES;
use window::Numbering;

/// How thorough a search is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Care {
    /// It answers every move of the loser's.
    Prove,
    /// It answers only the loser's few likeliest moves, so its claims are estimates.
    Skim,
}

/// One contest's search, which keeps what it has solved.
pub trait Solver: Proofs + Send {
    /// Finds out who wins a position of the contest, in which the mover has `threats` more ko threats than the
    /// opponent. `None` if the budget or the table runs out first.
    fn solve(&mut self, board: &Board, mover: Color, threats: i8, budget: &mut Budget) -> Option<ClaimId>;

    /// The memory that it takes.
    fn bytes(&self) -> usize;

    /// Passes on a share of what it has learned about the order of moves.
    fn teach(&self, instinct: &mut Instinct, contest: &Contest, share: f32);
}

/// A solver for a contest on this board; `None` if more than 2,752 points are in play.
pub fn solver(board: &Board, contest: &Contest, instinct: &Instinct, care: Care) -> Option<Box<dyn Solver>> {
    let numbering = Numbering::new(board, contest);
    Some(match numbering.len.div_ceil(64) {
        ..=2 => Box::new(Search::<2>::new(board, contest, numbering, instinct, care)),
        3..=6 => Box::new(Search::<6>::new(board, contest, numbering, instinct, care)),
        7..=43 => Box::new(Search::<43>::new(board, contest, numbering, instinct, care)),
        _ => return None,
    })
}
