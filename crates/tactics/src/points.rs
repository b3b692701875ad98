//! Sets of points.

use rustc_hash::FxHashSet;
use tewari_board::{Point, Topology};

pub type Points = FxHashSet<Point>;

pub fn border(topology: &Topology, points: &[Point]) -> Points {
    let mut border: Points = points.iter().flat_map(|&point| topology.neighbours(point)).copied().collect();
    points.iter().for_each(|point| _ = border.remove(point));
    border
}

/// The points of `through` that are joined to a seed in it.
pub fn flood(topology: &Topology, seeds: impl IntoIterator<Item = Point>, through: impl Fn(Point) -> bool) -> Points {
    let (mut reached, mut next) = (Points::default(), Vec::from_iter(seeds));
    while let Some(point) = next.pop() {
        if through(point) && reached.insert(point) {
            next.extend(topology.neighbours(point));
        }
    }
    reached
}
