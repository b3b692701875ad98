//! The board as a graph.

use std::collections::VecDeque;
use std::ops::Deref;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::{Grid, Move, Point, SizeError};

/// The most neighbours that a point may have.
pub const MAX_NEIGHBOURS: usize = 8;

/// A set of up to [`MAX_NEIGHBOURS`] points, kept on the stack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Nearby {
    points: [Point; MAX_NEIGHBOURS],
    len: u8,
}

impl Nearby {
    /// Adds a point unless it is there already.
    ///
    /// # Panics
    /// If the set is full.
    #[inline]
    pub fn insert(&mut self, point: Point) {
        if self.iter().all(|&other| other != point) {
            self.points[usize::from(self.len)] = point;
            self.len += 1;
        }
    }
}

impl Deref for Nearby {
    type Target = [Point];

    #[inline]
    fn deref(&self) -> &[Point] {
        &self.points[..usize::from(self.len).min(MAX_NEIGHBOURS)]
    }
}

/// A name that is no point of this board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a point on this board")]
pub struct UnknownPoint(String);

/// A link that would make a graph unfit to play on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("link {0}-{1} must join two of the board's points, and leave each at most {MAX_NEIGHBOURS} neighbours")]
pub struct LinkError(usize, usize);

/// Which points there are, what they are called, and which are next to each other.
#[derive(Debug, PartialEq, Eq)]
pub struct Topology {
    neighbours: Vec<Nearby>,
    names: Vec<String>,
    by_name: FxHashMap<String, Point>,
    grid: Option<Grid>,
}

impl Topology {
    /// An ordinary board.
    pub fn rectangle(width: usize, height: usize) -> Result<Arc<Topology>, SizeError> {
        let grid = Grid::new(width, height)?;
        let around = |point: Point| {
            let mut around = Nearby::default();
            let steps = [(0, -1), (-1, 0), (1, 0), (0, 1)];
            steps.iter().filter_map(|&(dx, dy)| grid.offset(point, dx, dy)).for_each(|next| around.insert(next));
            around
        };
        let names = grid.points().map(|point| grid.name(point)).collect();
        Ok(Topology::assemble(grid.points().map(around).collect(), names, Some(grid)))
    }

    /// A board with no grid: named points, and the pairs of them that are neighbours.
    pub fn graph(names: Vec<String>, links: &[(Point, Point)]) -> Result<Arc<Topology>, LinkError> {
        let mut neighbours = vec![Nearby::default(); names.len()];
        for &(a, b) in links {
            for (from, to) in [(a, b), (b, a)] {
                let has_room = |around: &&mut Nearby| around.len() < MAX_NEIGHBOURS && from != to;
                neighbours.get_mut(from.index()).filter(has_room).ok_or(LinkError(a.index(), b.index()))?.insert(to);
            }
        }
        Ok(Topology::assemble(neighbours, names, None))
    }

    fn assemble(neighbours: Vec<Nearby>, names: Vec<String>, grid: Option<Grid>) -> Arc<Topology> {
        let by_name = names.iter().enumerate().map(|(index, name)| (name.to_uppercase(), Point::new(index))).collect();
        Arc::new(Topology { neighbours, names, by_name, grid })
    }

    /// The number of points.
    #[inline]
    pub fn area(&self) -> usize {
        self.neighbours.len()
    }

    /// Every point, in order.
    #[inline]
    pub fn points(&self) -> impl Iterator<Item = Point> + Clone + use<> {
        (0..self.area()).map(Point::new)
    }

    /// The points next to this one.
    #[inline]
    pub fn neighbours(&self, point: Point) -> &[Point] {
        &self.neighbours[point.index()]
    }

    /// The board's coordinates, if it has any.
    pub fn grid(&self) -> Option<Grid> {
        self.grid
    }

    /// The steps along lines to each point from the nearest of `sources`; `usize::MAX` where there is no way.
    pub fn distances(&self, sources: impl IntoIterator<Item = Point>) -> Vec<usize> {
        self.steps(sources, |_| true)
    }

    /// The same, going only through points that are `passable`.
    pub fn steps(&self, sources: impl IntoIterator<Item = Point>, passable: impl Fn(Point) -> bool) -> Vec<usize> {
        let mut distances = vec![usize::MAX; self.area()];
        let mut queue: VecDeque<Point> = sources.into_iter().collect();
        queue.iter().for_each(|source| distances[source.index()] = 0);
        while let Some(point) = queue.pop_front() {
            for &next in self.neighbours(point) {
                if distances[next.index()] == usize::MAX && passable(next) {
                    distances[next.index()] = distances[point.index()] + 1;
                    queue.push_back(next);
                }
            }
        }
        distances
    }

    /// Splits the points that are `inside` into connected regions.
    pub fn regions(&self, inside: impl Fn(Point) -> bool) -> Vec<Vec<Point>> {
        let mut seen = vec![false; self.area()];
        let mut claim = |point: Point| inside(point) && !std::mem::replace(&mut seen[point.index()], true);
        let mut regions = Vec::new();
        for start in self.points() {
            if claim(start) {
                let mut region = vec![start];
                let mut done = 0;
                while let Some(&point) = region.get(done) {
                    region.extend(self.neighbours(point).iter().filter(|&&next| claim(next)));
                    done += 1;
                }
                regions.push(region);
            }
        }
        regions
    }

    /// What the point is called.
    pub fn name(&self, point: Point) -> &str {
        &self.names[point.index()]
    }

    /// The point's name, or `pass`.
    pub fn move_name(&self, mv: Move) -> &str {
        mv.point().map_or("pass", |point| self.name(point))
    }

    /// The point with this name, in any case.
    pub fn parse_point(&self, name: &str) -> Result<Point, UnknownPoint> {
        self.by_name.get(&name.to_uppercase()).copied().ok_or_else(|| UnknownPoint(name.to_owned()))
    }

    /// Reads a point's name or `pass`, in any case.
    pub fn parse_move(&self, name: &str) -> Result<Move, UnknownPoint> {
        if name.eq_ignore_ascii_case("pass") { Ok(Move::Pass) } else { self.parse_point(name).map(Move::Play) }
    }
}
