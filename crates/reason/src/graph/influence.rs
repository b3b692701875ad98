//! The points that each player holds, by Bouzy's dilation and erosion.

use tewari_board::{Board, Color, Point};

use super::stones::Stones;

/// Bouzy's parameters: a stone's influence at the start, and how often influence spreads.
const STONE: i32 = 64;
const DILATIONS: usize = 5;
/// What outlasts the first erosions is a framework, and what outlasts the further ones too is territory.
const FRAMEWORK_EROSIONS: usize = 8;
const FURTHER_EROSIONS: usize = 13;
/// Fewer points are not worth a plan.
const SMALLEST_FRAMEWORK: usize = 4;
/// A string with more still counts as a wall, even if it can be captured.
const MOST_DEAD_LIBERTIES: usize = 2;

/// Connected points that one player holds.
pub(crate) struct Region {
    pub owner: Color,
    pub points: Vec<Point>,
}

pub(super) struct Regions {
    pub eyes: Vec<Region>,
    pub frameworks: Vec<Region>,
}

impl Regions {
    pub fn of(stones: &Stones) -> Regions {
        let mut influence = Influence::new(stones);
        influence.repeat(DILATIONS, dilate);
        influence.repeat(FRAMEWORK_EROSIONS, erode);
        let mut frameworks = influence.regions();
        frameworks.retain(|region| region.points.len() >= SMALLEST_FRAMEWORK);
        influence.repeat(FURTHER_EROSIONS, erode);
        Regions { eyes: influence.regions(), frameworks }
    }
}

/// Each point's influence, which is positive for Black.
struct Influence<'a> {
    board: &'a Board,
    /// Whether each point can be territory: it is empty, or its stone is as good as captured.
    is_open: Vec<bool>,
    values: Vec<i32>,
}

/// How many neighbours a point has, and how many of them each player influences.
struct Neighbours {
    all: i32,
    black: i32,
    white: i32,
}

impl<'a> Influence<'a> {
    fn new(stones: &'a Stones) -> Influence<'a> {
        let board = &stones.board;
        let is_dead = |stone: Point| board.liberties(stone) <= MOST_DEAD_LIBERTIES && stones.is_doomed(stone);
        let is_open: Vec<bool> =
            board.topology().points().map(|point| board.is_empty(point) || is_dead(point)).collect();
        let start = |point: Point| match board.stone(point) {
            Some(color) if !is_open[point.index()] => STONE * color.sign() as i32,
            _ => 0,
        };
        let values = board.topology().points().map(start).collect();
        Influence { board, is_open, values }
    }

    fn repeat(&mut self, times: usize, step: impl Fn(i32, Neighbours) -> i32) {
        for _ in 0..times {
            let points = self.board.topology().points();
            self.values = points.map(|point| step(self.values[point.index()], self.neighbours(point))).collect();
        }
    }

    fn neighbours(&self, point: Point) -> Neighbours {
        let around = self.board.neighbours(point);
        let count = |sign: i32| around.iter().filter(|next| self.values[next.index()].signum() == sign).count() as i32;
        Neighbours { all: around.len() as i32, black: count(1), white: count(-1) }
    }

    fn regions(&self) -> Vec<Region> {
        let mut regions = Vec::new();
        for owner in Color::BOTH {
            let is_held = |point: Point| {
                self.is_open[point.index()] && self.values[point.index()].signum() == owner.sign() as i32
            };
            regions.extend(self.board.topology().regions(is_held).into_iter().map(|points| Region { owner, points }));
        }
        regions
    }
}

/// Influence grows where the opponent has none nearby.
fn dilate(own: i32, Neighbours { black, white, .. }: Neighbours) -> i32 {
    match (black, white) {
        (_, 0) if own >= 0 => own + black,
        (0, _) if own <= 0 => own - white,
        _ => own,
    }
}

/// Influence shrinks by one for each neighbour that does not share it.
fn erode(own: i32, Neighbours { all, black, white }: Neighbours) -> i32 {
    if own > 0 { (own - (all - black)).max(0) } else { (own + (all - white)).min(0) }
}
