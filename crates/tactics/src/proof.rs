//! Proofs, as the solver shows them to the checker and to those who want lines of play.

use tewari_board::{Color, Move, Point};

/// A claim's number.
pub type ClaimId = u32;

/// A lead in ko threats so low that any will do.
pub const ANY_THREATS: i8 = i8::MIN;

/// "This player wins every position that looks like this within the zone."
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    /// Whose turn it is.
    pub mover: Color,
    /// Who wins.
    pub winner: Color,
    /// The relevance zone, and what is on each of its points. The rest of the board may hold anything.
    pub zone: Vec<(Point, Option<Color>)>,
    /// Where the mover may not retake a ko without a threat.
    pub ko: Option<Point>,
    /// How many more ko threats than the loser the winner needs; [`ANY_THREATS`] if no ko matters.
    pub threats: i8,
    /// Whether some line ends with neither player able to go on, as in a seki.
    pub stalls: bool,
    /// Whether some line ends with the defender's stones on an anchor.
    pub gets_out: bool,
    /// Where the goal is reached: pairs of empty points, of which the winner gets one each by answering at once.
    pub pairs: Vec<[Point; 2]>,
    /// The winner's move, or the loser's tries from the most stubborn down; none if the goal is reached. For the
    /// loser, a pass stands for every move outside the zone of its claim.
    pub moves: Vec<(Move, ClaimId)>,
}

/// A store of claims, each of which rests only on claims with lower numbers.
pub trait Proofs {
    /// The claim with this number.
    fn claim(&self, id: ClaimId) -> Claim;

    /// Only its moves.
    fn moves(&self, id: ClaimId) -> Vec<(Move, ClaimId)> {
        self.claim(id).moves
    }
}
