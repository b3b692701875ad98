//! What an eye is worth in a race, found by playing it out on its own.

use rustc_hash::FxHashMap;
use tewari_board::{Board, Color, Point};

/// A larger space counts as two eyes.
pub const LARGEST: usize = 10;
/// The worth of an eye that can never be filled.
const ENDLESS: i8 = 100;

/// A set of the eye's points.
type Mask = u16;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Filling {
    own: Mask,
    theirs: Mask,
    is_owners_turn: bool,
}

/// A space inside a wall that has no weaknesses and no other liberties.
pub struct BigEye {
    points: Vec<Point>,
    around: Vec<Mask>,
    /// The points that touch the wall.
    rim: Mask,
    known: FxHashMap<Filling, i8>,
}

impl BigEye {
    pub fn new(board: &Board, points: &[Point]) -> BigEye {
        let around = points.iter().map(|&point| mask(points, |other| board.neighbours(point).contains(&other)));
        let rim = mask(points, |point| board.neighbours(point).iter().any(|next| !points.contains(next)));
        BigEye { points: points.to_vec(), around: around.collect(), rim, known: FxHashMap::default() }
    }

    /// The moves that it takes to fill it, less the replies that they force; `None` if it cannot be done.
    pub fn liberties(&mut self, board: &Board, owner: Color, mover: Color) -> Option<usize> {
        let [own, theirs] =
            [owner, owner.opponent()].map(|color| mask(&self.points, |p| board.stone(p) == Some(color)));
        let worth = self.worth(Filling { own, theirs, is_owners_turn: mover == owner });
        (worth < ENDLESS).then_some(worth.max(0) as usize)
    }

    fn grow(&self, set: Mask) -> Mask {
        bits(set).fold(set, |grown, bit| grown | self.around[bit.trailing_zeros() as usize])
    }

    fn flood(&self, seeds: Mask, through: Mask) -> Mask {
        let reached = self.grow(seeds & through) & through;
        if reached == seeds { reached } else { self.flood(reached, through) }
    }

    fn empty(&self, filling: Filling) -> Mask {
        ((1 << self.points.len()) - 1) & !filling.own & !filling.theirs
    }

    /// The stones of each side that have a liberty, and whether the wall has.
    fn breathing(&self, filling: Filling) -> (Filling, bool) {
        let (air, wall) = (self.grow(self.empty(filling)), self.flood(self.rim, filling.own));
        let has_air = (self.rim | self.grow(wall)) & self.empty(filling) != 0;
        let own = self.flood(air, filling.own) | if has_air { wall } else { 0 };
        (Filling { own, theirs: self.flood(air, filling.theirs), ..filling }, has_air)
    }

    fn worth(&mut self, filling: Filling) -> i8 {
        if let Some(&worth) = self.known.get(&filling) {
            return worth;
        }
        // A position that comes back gains the attacker nothing.
        self.known.insert(filling, ENDLESS);
        let turned = Filling { is_owners_turn: !filling.is_owners_turn, ..filling };
        let mut best = if filling.is_owners_turn { self.worth(turned) } else { ENDLESS };
        for bit in bits(self.empty(filling)) {
            if filling.is_owners_turn && best < ENDLESS {
                let placed = Filling { own: filling.own | bit, ..turned };
                let next = Filling { theirs: self.breathing(placed).0.theirs, ..placed };
                if self.breathing(next) == (next, true) {
                    best = best.max(step(self.worth(next), -1));
                }
            } else if !filling.is_owners_turn {
                let placed = Filling { theirs: filling.theirs | bit, ..turned };
                let (Filling { own, .. }, has_air) = self.breathing(placed);
                let next = Filling { own, ..placed };
                if !has_air {
                    best = 1;
                } else if self.breathing(next).0 == next {
                    best = best.min(step(self.worth(next), 1));
                }
            }
        }
        self.known.insert(filling, best);
        best
    }
}

fn step(worth: i8, by: i8) -> i8 {
    if worth == ENDLESS { worth } else { worth + by }
}

fn mask(points: &[Point], holds: impl Fn(Point) -> bool) -> Mask {
    points.iter().enumerate().map(|(index, &point)| Mask::from(holds(point)) << index).sum()
}

fn bits(set: Mask) -> impl Iterator<Item = Mask> {
    let rests = std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest & rest.wrapping_neg())
}
