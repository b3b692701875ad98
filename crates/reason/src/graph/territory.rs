//! Eyes and frameworks, by Bouzy's dilation and erosion.

use tewari_board::{Color, Point};
use tewari_tactics::{Eye, EyeSpace, eye, eye_space};

use super::{Fact, Graph};

const STONE: i32 = 64;
const DILATIONS: usize = 5;
/// What outlasts the first number of erosions is a framework, and what outlasts both is territory.
const EROSIONS: [usize; 2] = [8, 13];
const SMALLEST_FRAMEWORK: usize = 4;
/// A space this large is taken to live whatever its shape.
const AMPLE_SPACE: usize = 9;

/// Connected points that one player holds.
pub(crate) struct Region {
    pub owner: Color,
    pub points: Vec<Point>,
}

pub(crate) struct Territory {
    pub eyes: Vec<Region>,
    pub frameworks: Vec<Region>,
}

impl Territory {
    pub fn new(graph: &Graph) -> Territory {
        let (board, topology) = (&graph.board, graph.board.topology());
        // Stones that are as good as captured are part of their captor's space.
        let is_open =
            |point: Point| board.is_empty(point) || board.liberties(point) <= 2 && graph.holds(Fact::Doomed, point);
        let open: Vec<bool> = topology.points().map(is_open).collect();
        let seed = |point: Point| board.stone(point).filter(|_| !open[point.index()]).map_or(0, |c| c.sign() as i32);
        let mut sway: Vec<i32> = topology.points().map(|point| STONE * seed(point)).collect();
        let repeat = |sway: &mut Vec<i32>, times: usize, step: fn(i32, i32, i32, i32) -> i32| {
            for _ in 0..times {
                let next = |point: Point| {
                    let around = board.neighbours(point);
                    let count =
                        |sign: i32| around.iter().filter(|next| sway[next.index()].signum() == sign).count() as i32;
                    step(sway[point.index()], count(1), count(-1), around.len() as i32)
                };
                *sway = topology.points().map(next).collect();
            }
        };
        repeat(&mut sway, DILATIONS, |own, black, white, _| match (black, white) {
            (_, 0) if own >= 0 => own + black,
            (0, _) if own <= 0 => own - white,
            _ => own,
        });
        let [mut frameworks, eyes] =
            EROSIONS.map(|times| {
                repeat(&mut sway, times, |own, black, white, all| {
                    if own > 0 { (own - (all - black)).max(0) } else { (own + (all - white)).min(0) }
                });
                let regions = |owner: Color| {
                    let is_held =
                        |point: Point| open[point.index()] && sway[point.index()].signum() == owner.sign() as i32;
                    topology.regions(is_held).into_iter().map(move |points| Region { owner, points })
                };
                Color::BOTH.into_iter().flat_map(regions).collect::<Vec<_>>()
            });
        frameworks.retain(|region| region.points.len() >= SMALLEST_FRAMEWORK);
        Territory { eyes, frameworks }
    }

    /// The indices of the eyes of a stone's group.
    pub fn eyes_of(&self, graph: &Graph, stone: Point) -> impl Iterator<Item = usize> {
        let group = graph.groups().of(stone);
        (0..self.eyes.len()).filter(move |&index| self.eyes[index].belongs_to(graph, group.color, &group.stones))
    }

    /// What a group's eyes are worth: 4 if it should live, and more if it has space to spare.
    pub fn half_eyes(&self, graph: &Graph, stone: Point) -> usize {
        self.eyes_of(graph, stone).map(|index| self.eyes[index].half_eyes(graph)).sum()
    }
}

impl Region {
    pub fn belongs_to(&self, graph: &Graph, color: Color, stones: &[Point]) -> bool {
        let mut around = self.points.iter().flat_map(|&point| graph.board.neighbours(point));
        self.owner == color && around.any(|&next| graph.board.stone(next) == Some(color) && stones.contains(&next))
    }

    /// The point that makes two eyes of it, or one.
    pub fn vital_point(&self, graph: &Graph) -> Option<Point> {
        match (self.points.len() < AMPLE_SPACE).then(|| eye_space(&graph.board, &self.points))? {
            EyeSpace::Vital(point) => Some(point),
            _ => None,
        }
    }

    fn half_eyes(&self, graph: &Graph) -> usize {
        match self.points[..] {
            [point] => match eye(&graph.board, point) {
                Some((_, Eye::Real)) => 2,
                Some((_, Eye::False)) => 0,
                _ => 1,
            },
            ref points if points.len() >= AMPLE_SPACE => 5,
            ref points => match eye_space(&graph.board, points) {
                EyeSpace::Dead => 2,
                EyeSpace::Vital(_) => 3,
                EyeSpace::Alive => 4,
            },
        }
    }
}
