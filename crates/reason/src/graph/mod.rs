//! The board graph: a position as a player sees it. Each layer is built when it is first asked for.
//!
//! A layer asks only those below it: [`Stones`], then [`Territory`], then [`Relations`]. [`BoardGraph`] has them all, and
//! answers for a [`Unit`] of any.

mod dot;
mod families;
mod influence;
mod relations;
mod shapes;
mod stones;
mod territory;
mod unit;

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::smallvec;
use tewari_board::{Board, Color, Game, Move, Point, Topology};
use tewari_tactics::Group;

use relations::Relations;
pub(crate) use shapes::{Shape, across, apart};
use stones::Stones;
use territory::Territory;
pub(crate) use unit::{Family, Points, Unit, distinct};

/// The points, strings, groups, eyes and frameworks of a position, and the relations between them.
pub struct BoardGraph {
    pub(crate) stones: Rc<Stones>,
    pub(crate) territory: Rc<Territory>,
    pub(crate) relations: Relations,
    pub(crate) last_move: Option<Point>,
    /// The graphs one move later.
    children: RefCell<FxHashMap<(Color, Point), Rc<BoardGraph>>>,
}

impl BoardGraph {
    /// The graph of a position.
    pub fn new(board: Board, last_move: Option<Point>) -> BoardGraph {
        let stones = Rc::new(Stones::new(board));
        let territory = Rc::new(Territory::new(stones.clone()));
        let relations = Relations::new(stones.clone(), territory.clone());
        BoardGraph { stones, territory, relations, last_move, children: RefCell::default() }
    }

    /// The graph of a game's last position.
    pub fn of(game: &Game) -> BoardGraph {
        BoardGraph::new(game.board().clone(), game.turns().last().and_then(|turn| turn.mv.point()))
    }

    pub(crate) fn board(&self) -> &Board {
        &self.stones.board
    }

    pub(crate) fn topology(&self) -> &Topology {
        self.board().topology()
    }

    /// The graph after a move, if that is legal.
    pub(crate) fn after(&self, color: Color, point: Point) -> Option<Rc<BoardGraph>> {
        self.board().check(color, point).ok()?;
        let play = || {
            let mut board = self.board().clone();
            board.play(color, Move::Play(point));
            Rc::new(BoardGraph::new(board, Some(point)))
        };
        Some(self.children.borrow_mut().entry((color, point)).or_insert_with(play).clone())
    }

    /// What a unit of the position one move earlier has become.
    pub(crate) fn carry(&self, unit: Unit) -> Unit {
        match unit {
            Unit::Point(_) | Unit::Number(_) => unit,
            Unit::String(stone) if !self.board().is_empty(stone) => self.stones.string_at(stone),
            Unit::Group(stone) if !self.board().is_empty(stone) => self.stones.group_at(stone),
            _ => Unit::Gone,
        }
    }

    /// A unit's stones, its empty points, or for a relation the points where it is decided.
    pub(crate) fn points(&self, unit: Unit) -> Points {
        match unit {
            Unit::Point(point) => smallvec![point],
            Unit::String(head) => self.board().chain(head).collect(),
            Unit::Group(stone) => self.stones.groups().of(stone).stones[..].into(),
            Unit::Eye(index) => self.territory.eyes()[index].points[..].into(),
            Unit::Framework(index) => self.territory.frameworks()[index].points[..].into(),
            Unit::Relation(family, index) => self.relations.of(family)[index].points.clone(),
            Unit::Number(_) | Unit::Gone => Points::new(),
        }
    }

    /// A stone of a unit that is made of stones.
    pub(crate) fn stone(&self, unit: Unit) -> Option<Point> {
        match unit {
            Unit::Point(point) | Unit::String(point) | Unit::Group(point) if !self.board().is_empty(point) => {
                Some(point)
            }
            _ => None,
        }
    }

    pub(crate) fn group(&self, unit: Unit) -> Option<&Group> {
        self.stone(unit).map(|stone| self.stones.groups().of(stone))
    }

    pub(crate) fn owner(&self, unit: Unit) -> Option<Color> {
        match unit {
            Unit::Eye(index) => Some(self.territory.eyes()[index].owner),
            Unit::Framework(index) => Some(self.territory.frameworks()[index].owner),
            _ => self.board().stone(self.stone(unit)?),
        }
    }

    /// The points next to a unit and not in it.
    pub(crate) fn border(&self, unit: Unit) -> Points {
        let own = self.points(unit);
        let around = own.iter().flat_map(|&point| self.board().neighbours(point));
        distinct(around.copied().filter(|next| !own.contains(next)).collect())
    }
}
