//! The lowest layer: strings, groups, and which strings can be captured.

use std::cell::{OnceCell, RefCell};

use rustc_hash::FxHashMap;
use tewari_board::{Board, Color, Point};
use tewari_tactics::{Budget, Groups, MoveWeights, Question, Setting, Thoroughness, solver};

use super::unit::Unit;

/// Enough for a ladder across the board.
const CAPTURE_NODES: u64 = 150;
/// A string with more is not read.
const MOST_LIBERTIES: usize = 3;

pub(crate) struct Stones {
    pub board: Board,
    groups: OnceCell<Groups>,
    /// Whether a string is captured, by its head and the player who moves first.
    captures: RefCell<FxHashMap<(Point, Color), bool>>,
}

impl Stones {
    pub fn new(board: Board) -> Stones {
        Stones { board, groups: OnceCell::new(), captures: RefCell::default() }
    }

    pub fn all(&self) -> impl Iterator<Item = Point> {
        self.board.topology().points().filter(|&point| !self.board.is_empty(point))
    }

    pub fn groups(&self) -> &Groups {
        self.groups.get_or_init(|| Groups::new(&self.board))
    }

    pub fn string_at(&self, stone: Point) -> Unit {
        Unit::String(self.board.head(stone))
    }

    pub fn group_at(&self, stone: Point) -> Unit {
        Unit::Group(self.groups().of(stone).stones[0])
    }

    /// Whether a string can be captured if the opponent moves first.
    pub fn is_capturable(&self, stone: Point) -> bool {
        let Some(owner) = self.board.stone(stone) else { return false };
        self.board.liberties(stone) <= MOST_LIBERTIES && self.is_captured(stone, owner, owner.opponent())
    }

    /// Whether it can be even if its owner moves first.
    pub fn is_doomed(&self, stone: Point) -> bool {
        let Some(owner) = self.board.stone(stone) else { return false };
        self.is_capturable(stone) && self.is_captured(stone, owner, owner)
    }

    fn is_captured(&self, stone: Point, owner: Color, mover: Color) -> bool {
        let read = || self.winner(Question::Capture(vec![stone]), mover, CAPTURE_NODES) == Some(owner.opponent());
        *self.captures.borrow_mut().entry((self.board.head(stone), mover)).or_insert_with(read)
    }

    /// Who wins a fight, if so few nodes show it. This is a quick look for the planner: no claim rests on it.
    pub fn winner(&self, question: Question, mover: Color, nodes: u64) -> Option<Color> {
        let contest = question.contests(&self.board, Setting::Game).into_iter().next()?;
        let mut solver = solver(&self.board, &contest, MoveWeights::learned(), Thoroughness::Skim)?;
        let claim = solver.solve(&self.board, mover, 0, &mut Budget::nodes(nodes))?;
        Some(solver.claim(claim).winner)
    }
}
