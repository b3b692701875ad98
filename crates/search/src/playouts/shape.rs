//! Local shapes, defined on the graph: a *corner* is two neighbours of a point and the point diagonally between them.

use tewari_board::{Board, Color, Point, Topology};

/// What a move does to the stones around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    /// Three stones in a corner whose fourth point is empty.
    EmptyTriangle,
    Plain,
    /// Reaches around a stone in contact, or extends ahead of it.
    Hane,
    /// Turns at the head of stones that run side by side.
    Bend,
    /// Pushes through a one-point gap, or closes it.
    Wedge,
    /// Cuts a diagonal, or connects it.
    Cut,
}

/// The surroundings of every point of a topology.
pub(super) struct Shapes {
    /// Neighbour, diagonal, neighbour.
    corners: Vec<Vec<[Point; 3]>>,
    /// Neighbours and diagonals.
    around: Vec<Vec<Point>>,
    /// Steps from the points that have fewer neighbours than most, counted from 1; 4 on a board without edges.
    lines: Vec<usize>,
}

impl Shapes {
    pub fn new(topology: &Topology) -> Shapes {
        let corners_of = |point: Point| {
            let (sides, mut corners) = (topology.neighbours(point), Vec::new());
            for (index, &a) in sides.iter().enumerate() {
                for &b in &sides[..index] {
                    let shared = topology.neighbours(a).iter().filter(|far| topology.neighbours(b).contains(far));
                    corners
                        .extend(shared.filter(|&&far| far != point && !sides.contains(&far)).map(|&far| [a, far, b]));
                }
            }
            corners
        };
        let corners: Vec<Vec<[Point; 3]>> = topology.points().map(corners_of).collect();
        let around_of = |point: Point| {
            let diagonals = corners[point.index()].iter().map(|corner| corner[1]);
            topology.neighbours(point).iter().copied().chain(diagonals).collect()
        };
        let mut degrees: Vec<usize> = topology.points().map(|point| topology.neighbours(point).len()).collect();
        degrees.sort();
        let usual = degrees.get(degrees.len() * 2 / 3).copied().unwrap_or(0);
        let from_edge = topology.distances(topology.points().filter(|&point| topology.neighbours(point).len() < usual));
        let lines = from_edge.into_iter().map(|steps| steps.checked_add(1).unwrap_or(4)).collect();
        Shapes { around: topology.points().map(around_of).collect(), corners, lines }
    }

    pub fn around(&self, point: Point) -> &[Point] {
        &self.around[point.index()]
    }

    pub fn line(&self, point: Point) -> usize {
        self.lines[point.index()]
    }

    /// The most urgent shape that a move makes. A point that is urgent for one player is mostly so for the other.
    pub fn at(&self, board: &Board, color: Color, point: Point) -> Shape {
        let mut counts = [0, 0];
        board
            .neighbours(point)
            .iter()
            .filter_map(|&next| board.stone(next))
            .for_each(|stone| counts[stone as usize] += 1);
        let (touching, on_edge) = (counts[0] + counts[1], self.line(point) == 1);
        if touching == 0 {
            return Shape::Plain;
        }
        let (mut best, mut triangle, mut corner_pair) = (Shape::Plain, false, false);
        for &[a, diagonal, b] in &self.corners[point.index()] {
            let shape = match (board.stone(a), board.stone(diagonal), board.stone(b)) {
                (Some(side), far, Some(other)) if side == other => {
                    corner_pair = true;
                    triangle |= side == color && far.is_none();
                    let in_mouth = counts[side as usize] >= 3 && counts[side.opponent() as usize] == 0;
                    let parted = far == Some(side.opponent()) && board.head(a) != board.head(b);
                    if parted && !in_mouth { Shape::Cut } else { Shape::Plain }
                }
                (Some(_), Some(_), Some(_)) if touching == 2 => Shape::Bend,
                (Some(side), Some(far), None) | (None, Some(far), Some(side)) => {
                    triangle |= side == color && far == color;
                    if side != far && (touching == 1 || on_edge) { Shape::Hane } else { Shape::Plain }
                }
                _ => Shape::Plain,
            };
            best = best.max(shape);
        }
        if !corner_pair && counts[0].min(counts[1]) >= 1 && (touching == 3 || on_edge) {
            best = best.max(Shape::Wedge);
        }
        if triangle && best <= Shape::Hane { Shape::EmptyTriangle } else { best }
    }
}
