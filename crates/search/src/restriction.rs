//! Keeping a search to some moves.

use tewari_board::{Color, Move};

/// Moves that one player may not make near the root.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Restriction {
    /// Whose moves.
    pub color: Color,
    /// Which moves.
    pub moves: Vec<Move>,
    /// Whether `moves` are the only ones allowed, rather than the ones to avoid.
    pub only: bool,
    /// For how many moves from the root it holds, counting both players'.
    pub depth: usize,
}

impl Restriction {
    /// Allows a player only these moves at the root.
    pub fn first_moves(color: Color, moves: &[Move]) -> Restriction {
        Restriction { color, moves: moves.to_vec(), only: true, depth: 1 }
    }

    /// Whether a move may be made this many moves from the root.
    pub fn allows(&self, depth: usize, color: Color, mv: Move) -> bool {
        depth >= self.depth || color != self.color || self.moves.contains(&mv) == self.only
    }
}
