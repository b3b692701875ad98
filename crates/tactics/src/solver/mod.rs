//! The proof search. It works on sets of bits, and is compiled for a few sizes of them.

mod bits;
mod features;
mod instinct;
mod judge;
mod node;
mod position;
mod script;
mod search;
mod table;
mod window;
mod zone;

use tewari_board::{Board, Color};

use crate::walls::Walls;
use crate::{Arena, Budget, ClaimId, Contest, Proofs};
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

/// One player's search for proofs on the whole board. Its claims that the other player wins only mean that it has failed.
pub(crate) trait Prover: Solver {
    /// As [`Solver::solve`] does, following a claim that the player wins within bounds.
    fn prove(
        &mut self,
        board: &Board,
        mover: Color,
        threats: i8,
        script: (&dyn Proofs, ClaimId),
        budget: &mut Budget,
    ) -> Option<ClaimId>;
}

/// A prover for the winner of a contest; `None` on a board of more than 2,752 points.
pub(crate) fn prover(board: &Board, bounded: &Contest, walls: &Walls, winner: Color) -> Option<Box<dyn Prover>> {
    fn sized<const N: usize>(search: Search<N>, bounded: &Contest, walls: &Walls, winner: Color) -> Box<dyn Prover> {
        Box::new(search.proving(bounded, winner, walls))
    }
    let everywhere = Arena { points: board.topology().points().collect(), anchors: walls.anchors(winner) };
    let whole = &Contest { arena: Some(everywhere), ..bounded.clone() };
    let numbering = Numbering::new(board, whole);
    let instinct = Instinct::learned();
    Some(match numbering.len.div_ceil(64) {
        ..=2 => sized::<2>(Search::new(board, whole, numbering, instinct, Care::Prove), bounded, walls, winner),
        3..=6 => sized::<6>(Search::new(board, whole, numbering, instinct, Care::Prove), bounded, walls, winner),
        7..=43 => sized::<43>(Search::new(board, whole, numbering, instinct, Care::Prove), bounded, walls, winner),
        _ => return None,
    })
}
