//! When a fight is over, and on which points that depends.

mod capture;
mod connection;
mod death;
mod life;

use tewari_board::Board;

use super::bits::{Bits, Spot};
use super::position::Position;
use super::window::{Side, Window};
use crate::{Contest, Goal};

pub use death::eye_space;

/// The winner, and a zone that may not be closed yet.
pub type Verdict<const N: usize> = Option<(Side, Bits<N>)>;

#[derive(Clone, Copy)]
pub enum Kind<const N: usize> {
    Capture { escape: usize },
    Kill,
    Connect { corridor: Bits<N>, escape: usize },
}

/// A [`Goal`] in a window.
pub struct Judge<const N: usize> {
    pub kind: Kind<N>,
    pub targets: Bits<N>,
    pub holder: Side,
    /// The stones that were there from the start.
    given: Bits<N>,
}

impl<const N: usize> Judge<N> {
    pub fn new(window: &Window<N>, board: &Board, contest: &Contest) -> Self {
        let kind = match &contest.goal {
            &Goal::Capture { escape, .. } => Kind::Capture { escape },
            Goal::Kill { .. } => Kind::Kill,
            Goal::Connect { corridor, escape, .. } => Kind::Connect { corridor: window.set(corridor), escape: *escape },
        };
        let given = window.all.spots().filter(|&spot| !board.is_empty(window.points[usize::from(spot)])).collect();
        Judge { kind, targets: window.set(contest.stones()), holder: window.side(contest.holder()), given }
    }

    pub fn verdict(&self, window: &Window<N>, position: &Position<N>) -> Verdict<N> {
        let targets = self.targets;
        match self.kind {
            Kind::Capture { escape } => capture::verdict(window, position, targets, escape),
            Kind::Kill => (life::two_eyes(window, position, targets, self.given).map(|zone| (Side::Defender, zone)))
                .or_else(|| death::no_room(window, position, targets, self.given).map(|zone| (Side::Attacker, zone))),
            Kind::Connect { corridor, escape } => connection::verdict(window, position, targets, corridor, escape),
        }
    }

    /// The points that show that the holder has not lost yet.
    pub fn stake(&self, window: &Window<N>, position: &Position<N>) -> Bits<N> {
        match (self.kind, self.holder) {
            (_, Side::Defender) => self.targets,
            (Kind::Connect { .. }, _) => window.grow(window.flood(self.targets, position.of(Side::Defender))),
            _ => window.all,
        }
    }

    /// The moves that are worth trying before a zone says which ones matter.
    pub fn likely_moves(&self, window: &Window<N>, position: &Position<N>, last: Spot) -> Bits<N> {
        match self.kind {
            Kind::Capture { .. } => capture::likely_moves(window, position, self.targets),

            Kind::Kill => life::likely_moves(window, position, self.targets, last),
            Kind::Connect { corridor, escape } => {
                connection::likely_moves(window, position, self.targets, corridor, escape)
            }
        }
    }
}

/// The liberties of those chains that hold a seed and have at most so many.
fn short_liberties<const N: usize>(
    window: &Window<N>,
    position: &Position<N>,
    side: Side,
    seeds: Bits<N>,
    most: usize,
) -> Bits<N> {
    let empty = position.empty(window);
    let chains = window.parts(seeds, position.of(side)).filter(|chain| !chain.meets(window.anchors[side as usize]));
    let liberties = chains.map(|chain| window.grow(chain) & empty);
    liberties.filter(|liberties| liberties.count() <= most).fold(Bits::NONE, |all, liberties| all | liberties)
}
