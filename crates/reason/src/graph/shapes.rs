//! How two points stand to each other, in any orientation.

use std::cmp::Ordering;

use tewari_board::{MAX_SIDE, Point, Surface, Topology};

use super::unit::Points;

/// The way from one stone to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Diagonal,
    /// Two jumps side by side.
    Bamboo,
    Jump,
    Knight,
    LongJump,
    LargeKnight,
}

impl Shape {
    /// Those that two stones can make, the tightest first.
    pub const LEAPS: [Shape; 5] = [Shape::Diagonal, Shape::Jump, Shape::Knight, Shape::LongJump, Shape::LargeKnight];

    pub fn id(self) -> &'static str {
        match self {
            Shape::Diagonal => "diagonal",
            Shape::Bamboo => "bamboo",
            Shape::Jump => "jump",
            Shape::Knight => "knight",
            Shape::LongJump => "long-jump",
            Shape::LargeKnight => "large-knight",
        }
    }

    fn offsets(self) -> &'static [(isize, isize)] {
        match self {
            Shape::Diagonal => &[(1, 1), (1, -1), (-1, 1), (-1, -1)],
            Shape::Bamboo | Shape::Jump => &[(2, 0), (-2, 0), (0, 2), (0, -2)],
            Shape::Knight => &[(2, 1), (2, -1), (-2, 1), (-2, -1), (1, 2), (1, -2), (-1, 2), (-1, -2)],
            Shape::LongJump => &[(3, 0), (-3, 0), (0, 3), (0, -3)],
            Shape::LargeKnight => &[(3, 1), (3, -1), (-3, 1), (-3, -1), (1, 3), (1, -3), (-1, 3), (-1, -3)],
        }
    }

    /// The points that make this shape with one. No shape leaps over a deleted point, or halfway round the board.
    pub fn from(self, topology: &Topology, point: Point) -> impl Iterator<Item = Point> {
        self.offsets().iter().filter_map(move |&(dx, dy)| {
            let is_whole = |&other: &Point| {
                topology.offset_between(point, other) == Some((dx, dy))
                    && topology.offset_between(other, point) == Some((-dx, -dy))
                    && inside(dx, dy).all(|(x, y)| topology.offset(point, x, y).is_some())
            };
            topology.offset(point, dx, dy).filter(|other| topology.grid().is_some() || is_whole(other))
        })
    }

    /// The points through which two points would be cut apart.
    pub fn gap(topology: &Topology, a: Point, b: Point) -> Points {
        let offsets = topology.offset_between(a, b).into_iter().flat_map(|(dx, dy)| inside(dx, dy));
        offsets.filter_map(|(x, y)| topology.offset(a, x, y)).collect()
    }
}

/// The offsets in the gap between a point and the one at an offset from it.
fn inside(dx: isize, dy: isize) -> impl Iterator<Item = (isize, isize)> {
    let rectangle = (dy.min(0)..=dy.max(0)).flat_map(move |y| (dx.min(0)..=dx.max(0)).map(move |x| (x, y)));
    rectangle.filter(move |&(x, y)| match dx.abs().cmp(&dy.abs()) {
        Ordering::Greater => x != 0 && x != dx,
        Ordering::Less => y != 0 && y != dy,
        Ordering::Equal => (x, y) != (0, 0) && (x, y) != (dx, dy),
    })
}

/// The columns and the rows between two points, added up.
pub(super) fn spread(topology: &Topology, a: Point, b: Point) -> Option<usize> {
    topology.offset_between(a, b).map(|(dx, dy)| dx.unsigned_abs() + dy.unsigned_abs())
}

/// The fewest steps along lines between two sets of points.
pub(crate) fn apart(topology: &Topology, some: &[Point], others: &[Point]) -> usize {
    let fewest = if topology.surface() == Surface::Map {
        let steps = topology.distances(some.iter().copied());
        others.iter().map(|other| steps[other.index()].min(topology.area())).min()
    } else {
        some.iter().flat_map(|&a| others.iter().filter_map(move |&b| spread(topology, a, b))).min()
    };
    fewest.unwrap_or(topology.area())
}

/// A point's line from the further of its two nearest edges: 4 for the 3-4 point. A cylinder is all side.
pub(crate) fn across(topology: &Topology, point: Point) -> Option<usize> {
    let [from_side, from_end] = topology.lines(point);
    Some(from_end?.max(from_side.unwrap_or(MAX_SIDE)))
}
