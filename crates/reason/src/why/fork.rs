//! Two moves from one position.

use tewari_board::{Board, Color, Game, Move, Point};

use super::About;
use crate::graph::apart;
use crate::{Branch, View};

/// A move, and the better one that it is compared with.
#[derive(Clone, Copy)]
pub struct Fork<'a> {
    /// The position before either.
    pub game: &'a Game,
    /// The engine's opinion of it, if it has been searched.
    pub before: Option<&'a View>,
    /// The move.
    pub played: &'a Branch,
    /// The better one.
    pub better: &'a Branch,
    /// The points between them.
    pub loss: f32,
}

impl<'a> Fork<'a> {
    pub(super) fn board(&self) -> &'a Board {
        self.game.board()
    }

    pub(super) fn mover(&self) -> Color {
        self.game.to_move
    }

    pub(super) fn branch(&self, about: About) -> &'a Branch {
        if about == About::Played { self.played } else { self.better }
    }

    /// The move after which a player's stones are worse off.
    pub(super) fn hard_on(&self, owner: Color) -> About {
        if owner == self.mover() { About::Played } else { About::Better }
    }

    /// The fewest steps from a move to some points. A pass is far from everything.
    pub(super) fn steps(&self, mv: Move, points: &[Point]) -> usize {
        apart(self.game.topology(), mv.point().as_slice(), points)
    }
}
