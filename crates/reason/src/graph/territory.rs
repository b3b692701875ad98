//! The layer above the stones: eyes, frameworks, and which groups live.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;
use tewari_board::{Board, Point};
use tewari_tactics::{Eye, EyeSpace, Group, Question, eye, eye_space};

use super::influence::{Region, Regions};
use super::stones::Stones;

/// What a group needs to live, in half eyes.
pub(super) const TWO_EYES: usize = 4;
/// A space this large is taken to live whatever its shape.
const AMPLE_SPACE: usize = 9;
/// Enough to read a small eye space.
const LIFE_NODES: u64 = 400;

pub(crate) struct Territory {
    stones: Rc<Stones>,
    regions: OnceCell<Regions>,
    /// Whether a group is alive, by its first stone.
    lives: RefCell<FxHashMap<Point, bool>>,
}

impl Territory {
    pub fn new(stones: Rc<Stones>) -> Territory {
        Territory { stones, regions: OnceCell::new(), lives: RefCell::default() }
    }

    fn regions(&self) -> &Regions {
        self.regions.get_or_init(|| Regions::of(&self.stones))
    }

    pub fn eyes(&self) -> &[Region] {
        &self.regions().eyes
    }

    pub fn frameworks(&self) -> &[Region] {
        &self.regions().frameworks
    }

    /// The indices of the eyes of a stone's group.
    pub fn eyes_of(&self, stone: Point) -> impl Iterator<Item = usize> {
        self.bounded_by(self.stones.groups().of(stone), self.eyes())
    }

    /// The indices of the frameworks that a group bounds.
    pub fn frameworks_of(&self, group: &Group) -> impl Iterator<Item = usize> {
        self.bounded_by(group, self.frameworks())
    }

    fn bounded_by(&self, group: &Group, regions: &[Region]) -> impl Iterator<Item = usize> {
        let board = &self.stones.board;
        let is_of_group = move |next: &Point| board.stone(*next) == Some(group.color) && group.stones.contains(next);
        (0..regions.len()).filter(move |&index| {
            let Region { owner, points } = &regions[index];
            *owner == group.color && points.iter().flat_map(|&point| board.neighbours(point)).any(is_of_group)
        })
    }

    /// What a group's eyes are worth: [`TWO_EYES`] if it should live, and more if it has space to spare.
    pub fn half_eyes(&self, stone: Point) -> usize {
        self.eyes_of(stone).map(|index| half_eyes_in(&self.stones.board, &self.eyes()[index].points)).sum()
    }

    /// The point that makes two eyes of the eye with this index, or one.
    pub fn vital_point(&self, index: usize) -> Option<Point> {
        let space = &self.eyes()[index].points;
        if space.len() >= AMPLE_SPACE {
            return None;
        }
        match eye_space(&self.stones.board, space) {
            EyeSpace::Vital(point) => Some(point),
            _ => None,
        }
    }

    /// Whether a stone's group cannot be killed.
    pub fn is_alive(&self, stone: Point) -> bool {
        let group = self.stones.groups().of(stone);
        let read = || {
            self.half_eyes(stone) > TWO_EYES
                || self.stones.winner(Question::Kill(vec![stone]), group.color.opponent(), LIFE_NODES)
                    == Some(group.color)
        };
        *self.lives.borrow_mut().entry(group.stones[0]).or_insert_with(read)
    }
}

fn half_eyes_in(board: &Board, space: &[Point]) -> usize {
    match *space {
        [point] => match eye(board, point) {
            Some((_, Eye::Real)) => 2,
            Some((_, Eye::False)) => 0,
            _ => 1,
        },
        _ if space.len() >= AMPLE_SPACE => TWO_EYES + 1,
        _ => match eye_space(board, space) {
            EyeSpace::Dead => 2,
            EyeSpace::Vital(_) => 3,
            EyeSpace::Alive => TWO_EYES,
        },
    }
}
