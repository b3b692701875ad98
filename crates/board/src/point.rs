//! Points and moves.

use serde::{Deserialize, Serialize};

/// A place for a stone. A topology numbers its points from 0; a grid does so by rows from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Point(u16);

impl Point {
    /// The point with this number.
    #[inline]
    pub fn new(index: usize) -> Point {
        debug_assert!(index <= usize::from(u16::MAX));
        Point(index as u16)
    }

    /// The point's place in any table with one entry for each point.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// What a player does with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Move {
    /// Puts a stone on a point.
    Play(Point),
    /// Leaves the board as it is.
    Pass,
}

impl Move {
    /// Where the stone goes, unless this is a pass.
    #[inline]
    pub fn point(self) -> Option<Point> {
        match self {
            Move::Play(point) => Some(point),
            Move::Pass => None,
        }
    }
}
