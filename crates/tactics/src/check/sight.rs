//! A position of which only some points are known, and what is certain after a move in it.

use tewari_board::{ByColor, Color, Point, Topology};

use super::Statement;
use crate::Claim;
use crate::points::{Points, flood};
use crate::walls::Walls;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Unknown,
    Known(Option<Color>),
}

pub const EMPTY: Cell = Cell::Known(None);

/// The whole board, with what may be assumed of it.
pub struct Field<'a> {
    pub topology: &'a Topology,
    /// Where a player's stone is part of a wall.
    pub anchors: ByColor<Points>,
    pub open: ByColor<Points>,
}

impl<'a> Field<'a> {
    pub fn new(&Statement { start, setting, goal, .. }: &Statement<'a>, winner: Color) -> Field<'a> {
        let walls = Walls::new(start, setting, goal.stones());
        let sets = |points: &ByColor<Vec<Point>>| ByColor::from_fn(|color| points[color].iter().copied().collect());
        Field { topology: start.topology(), anchors: sets(&walls.anchors(winner)), open: sets(&walls.open) }
    }
}

#[derive(Clone)]
pub struct Sight<'a> {
    pub field: &'a Field<'a>,
    cells: Vec<Cell>,
}

/// What is certain after a move.
pub struct Played<'a> {
    pub sight: Sight<'a>,
    pub ko: Option<Point>,
    /// `None` if that depends on unknown points.
    pub is_legal: Option<bool>,
}

impl<'a> Sight<'a> {
    pub fn of(field: &'a Field<'a>, claim: &Claim) -> Sight<'a> {
        let mut cells = vec![Cell::Unknown; field.topology.area()];
        claim.zone.iter().for_each(|&(point, stone)| cells[point.index()] = Cell::Known(stone));
        Sight { field, cells }
    }

    pub fn at(&self, point: Point) -> Cell {
        self.cells[point.index()]
    }

    pub fn has(&self, point: Point, color: Color) -> bool {
        self.at(point) == Cell::Known(Some(color))
    }

    pub fn around(&self, point: Point) -> &'a [Point] {
        self.field.topology.neighbours(point)
    }

    /// The known part of a chain.
    pub fn chain(&self, stone: Point) -> Points {
        flood(self.field.topology, [stone], |point| self.at(point) == self.at(stone))
    }

    pub fn chains(&self, color: Color) -> Vec<Points> {
        self.field.topology.regions(|point| self.has(point, color)).into_iter().map(Points::from_iter).collect()
    }

    pub fn beside(&self, chain: &Points, cell: Cell) -> Points {
        chain.iter().flat_map(|&stone| self.around(stone)).copied().filter(|&next| self.at(next) == cell).collect()
    }

    pub fn is_anchored(&self, chain: &Points, color: Color) -> bool {
        !chain.is_disjoint(&self.field.anchors[color])
    }

    fn breathes(&self, chain: &Points, color: Color) -> bool {
        self.is_anchored(chain, color) || !self.beside(chain, EMPTY).is_empty()
    }

    /// Whether no move on an unknown point can capture a known stone of this colour.
    pub fn is_closed(&self, color: Color) -> bool {
        self.chains(color).iter().all(|chain| self.breathes(chain, color))
    }

    pub fn implies(&self, claim: &Claim) -> bool {
        claim.zone.iter().all(|&(point, stone)| self.at(point) == Cell::Known(stone))
    }

    /// Plays on an empty point. Stones that may or may not be captured become unknown. `None` if it is not certain
    /// whether a capture makes a ko.
    pub fn play(&self, color: Color, point: Point) -> Option<Played<'a>> {
        let (mut sight, mut taken) = (self.clone(), Vec::new());
        sight.cells[point.index()] = Cell::Known(Some(color));
        for chain in sight.chains(color.opponent()) {
            if !sight.breathes(&chain, color.opponent()) {
                let is_taken = self.beside(&chain, Cell::Unknown).is_empty();
                chain
                    .iter()
                    .for_each(|stone| sight.cells[stone.index()] = if is_taken { EMPTY } else { Cell::Unknown });
                taken.extend(chain.into_iter().filter(|_| is_taken));
            }
        }
        let own = sight.chain(point);
        let (breathes, is_seen) = (sight.breathes(&own, color), sight.beside(&own, Cell::Unknown).is_empty());
        let is_alone = own.len() == 1 && sight.beside(&own, EMPTY).len() == 1 && !sight.is_anchored(&own, color);
        let ko = taken.first().copied().filter(|_| is_alone && taken.len() == 1);
        let is_legal = (breathes || is_seen).then_some(breathes);
        (ko.is_none() || is_seen).then_some(Played { sight, ko, is_legal })
    }
}
