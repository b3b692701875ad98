//! The semantic network: a position as a player sees it. Each layer is built when it is first asked for.

mod dot;
mod reads;
mod relations;
mod shapes;
mod territory;

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};
use tewari_board::{Board, Color, Game, Move, Point, Topology};
use tewari_tactics::{Group, Groups};

pub(crate) use reads::Fact;
pub(crate) use relations::{Family, Relation};
pub(crate) use shapes::{Shape, across, apart, spread};
use territory::Territory;

pub(crate) type Points = SmallVec<[Point; 16]>;
type Indices = SmallVec<[usize; 8]>;

/// A node of the network, or a number that a rule has measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Unit {
    Point(Point),
    /// By its head.
    String(Point),
    /// By its first stone.
    Group(Point),
    Eye(usize),
    Framework(usize),
    Relation(Family, usize),
    Number(i32),
    /// What a unit becomes in a position that no longer has it.
    Gone,
}

/// The points, strings, groups, eyes and frameworks of a position, and the relations between them.
pub struct Graph {
    pub(crate) board: Board,
    pub(crate) last_move: Option<Point>,
    groups: OnceCell<Groups>,
    territory: OnceCell<Territory>,
    relations: [OnceCell<Vec<Relation>>; Family::ALL.len()],
    by_part: [OnceCell<FxHashMap<Unit, Indices>>; Family::ALL.len()],
    facts: RefCell<FxHashMap<(Fact, Point), bool>>,
    children: RefCell<FxHashMap<(Color, Point), Rc<Graph>>>,
}

impl Graph {
    /// The network of a position.
    pub fn new(board: Board, last_move: Option<Point>) -> Graph {
        let (groups, territory, relations, by_part, facts, children) = Default::default();
        Graph { board, last_move, groups, territory, relations, by_part, facts, children }
    }

    /// The network of a game's last position.
    pub fn of(game: &Game) -> Graph {
        Graph::new(game.board().clone(), game.turns().last().and_then(|turn| turn.mv.point()))
    }

    pub(crate) fn topology(&self) -> &Topology {
        self.board.topology()
    }

    /// The network after a move, if that is legal.
    pub(crate) fn after(&self, color: Color, point: Point) -> Option<Rc<Graph>> {
        self.board.check(color, point).ok()?;
        let play = || {
            let mut board = self.board.clone();
            board.play(color, Move::Play(point));
            Rc::new(Graph::new(board, Some(point)))
        };
        Some(self.children.borrow_mut().entry((color, point)).or_insert_with(play).clone())
    }

    /// What a unit of the position one move earlier has become.
    pub(crate) fn carry(&self, unit: Unit) -> Unit {
        match unit {
            Unit::Point(_) | Unit::Number(_) => unit,
            Unit::String(stone) if !self.board.is_empty(stone) => self.string_at(stone),
            Unit::Group(stone) if !self.board.is_empty(stone) => self.group_at(stone),
            _ => Unit::Gone,
        }
    }

    pub(crate) fn groups(&self) -> &Groups {
        self.groups.get_or_init(|| Groups::new(&self.board))
    }

    pub(crate) fn territory(&self) -> &Territory {
        self.territory.get_or_init(|| Territory::new(self))
    }

    pub(crate) fn relations(&self, family: Family) -> &[Relation] {
        self.relations[family as usize].get_or_init(|| family.find(self))
    }

    /// The indices of a family's relations that a unit is, or is a part of; with no unit, of all.
    pub(crate) fn relations_of(&self, family: Family, unit: Option<Unit>) -> Indices {
        let index = || {
            let mut index = FxHashMap::<Unit, Indices>::default();
            for (number, relation) in self.relations(family).iter().enumerate() {
                let units = relation.parts.iter().copied().chain([Unit::Relation(family, number)]);
                units.for_each(|unit| index.entry(unit).or_default().push(number));
            }
            index
        };
        match unit {
            Some(unit) => self.by_part[family as usize].get_or_init(index).get(&unit).cloned().unwrap_or_default(),
            None => (0..self.relations(family).len()).collect(),
        }
    }

    pub(crate) fn string_at(&self, stone: Point) -> Unit {
        Unit::String(self.board.head(stone))
    }

    pub(crate) fn group_at(&self, stone: Point) -> Unit {
        Unit::Group(self.groups().of(stone).stones[0])
    }

    /// A unit's stones, its empty points, or for a relation the points where it is decided.
    pub(crate) fn points(&self, unit: Unit) -> Points {
        match unit {
            Unit::Point(point) => smallvec![point],
            Unit::String(head) => self.board.chain(head).collect(),
            Unit::Group(stone) => self.groups().of(stone).stones[..].into(),
            Unit::Eye(index) => self.territory().eyes[index].points[..].into(),
            Unit::Framework(index) => self.territory().frameworks[index].points[..].into(),
            Unit::Relation(family, index) => self.relations(family)[index].points.clone(),
            Unit::Number(_) | Unit::Gone => Points::new(),
        }
    }

    /// A stone of a unit that is made of stones.
    pub(crate) fn stone(&self, unit: Unit) -> Option<Point> {
        match unit {
            Unit::Point(point) | Unit::String(point) | Unit::Group(point) if !self.board.is_empty(point) => Some(point),
            _ => None,
        }
    }

    pub(crate) fn group(&self, unit: Unit) -> Option<&Group> {
        self.stone(unit).map(|stone| self.groups().of(stone))
    }

    pub(crate) fn owner(&self, unit: Unit) -> Option<Color> {
        match unit {
            Unit::Eye(index) => Some(self.territory().eyes[index].owner),
            Unit::Framework(index) => Some(self.territory().frameworks[index].owner),
            _ => self.board.stone(self.stone(unit)?),
        }
    }

    /// The points next to a unit and not in it.
    pub(crate) fn border(&self, unit: Unit) -> Points {
        let own = self.points(unit);
        let around = own.iter().flat_map(|&point| self.board.neighbours(point));
        distinct(around.copied().filter(|next| !own.contains(next)).collect())
    }
}

pub(crate) fn distinct<A: smallvec::Array<Item: Ord>>(mut items: SmallVec<A>) -> SmallVec<A> {
    items.sort_unstable();
    items.dedup();
    items
}
