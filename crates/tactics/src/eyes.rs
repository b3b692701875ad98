//! Eyes and eye spaces at a glance. Whether a group lives is for reading to say.

use tewari_board::{Board, Color, Point};

use crate::points::{Points, border, flood};

/// An empty point with one player's stones on all sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Eye {
    /// The stones around it are one chain, or the opponent cannot come between them.
    Real,
    /// Whoever plays next on a diagonal decides.
    Half,
    /// The stones around it are cut, so it will have to be filled.
    False,
}

/// What kind of eye a point is, and whose. Its diagonals are the points that join two of its neighbours.
pub fn eye(board: &Board, point: Point) -> Option<(Color, Eye)> {
    let sides = board.neighbours(point);
    let color = board.stone(*sides.first()?).filter(|_| board.is_empty(point))?;
    if sides.iter().any(|&side| board.stone(side) != Some(color)) {
        return None;
    }
    let is_diagonal =
        |next: Point| next != point && board.neighbours(next).iter().filter(|p| sides.contains(p)).count() >= 2;
    let is_whole = |lost: Option<Point>, counts: &dyn Fn(Point) -> bool| {
        let joins =
            |next: Point| board.stone(next) == Some(color) || Some(next) != lost && is_diagonal(next) && counts(next);
        let reached = flood(board.topology(), [sides[0]], joins);
        sides.iter().all(|side| reached.contains(side))
    };
    let is_open = |next: Point| board.is_empty(next);
    let cuts = border(board.topology(), sides).into_iter().filter(|&next| is_diagonal(next) && is_open(next));
    let kind = match is_whole(None, &is_open) {
        false => Eye::False,
        true if cuts
            .filter(|&cut| !board.is_suicide(color.opponent(), cut))
            .all(|cut| is_whole(Some(cut), &is_open)) =>
        {
            Eye::Real
        }
        true => Eye::Half,
    };
    Some((color, kind))
}

/// What an empty space is worth inside a wall without weaknesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EyeSpace {
    /// One eye, whoever plays first.
    Dead,
    /// Two eyes for its owner, or one if the opponent takes this point first.
    Vital(Point),
    /// Two eyes.
    Alive,
}

/// Judges a connected space by its shape: it is one eye if the opponent can nearly fill it around a single point.
pub fn eye_space(board: &Board, space: &[Point]) -> EyeSpace {
    let within = |point: &Point| {
        board.neighbours(*point).iter().filter(|next| space.contains(next)).copied().collect::<Points>()
    };
    // A point that it does not touch must close a square with it.
    let commands = |vital: &&Point| {
        let (beside, mut far) =
            (within(vital), space.iter().filter(|point| point != vital && !within(vital).contains(point)));
        far.next().is_none_or(|point| within(point).intersection(&beside).count() >= 2 && far.next().is_none())
    };
    match space.iter().filter(commands).collect::<Vec<_>>()[..] {
        [] => EyeSpace::Alive,
        [&vital] if space.len() >= 3 => EyeSpace::Vital(vital),
        _ => EyeSpace::Dead,
    }
}
