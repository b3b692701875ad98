//! The highest layer: the relations of each family, and those that a unit has a part in.

use std::cell::OnceCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::families::{self, Relation};
use super::shapes::Shape;
use super::stones::Stones;
use super::territory::Territory;
use super::unit::{Family, Unit};

type Indices = SmallVec<[usize; 8]>;

pub(crate) struct Relations {
    stones: Rc<Stones>,
    territory: Rc<Territory>,
    by_family: [OnceCell<Vec<Relation>>; Family::ALL.len()],
    /// For each family, the indices of the relations that a unit is or has a part in.
    by_part: [OnceCell<FxHashMap<Unit, Indices>>; Family::ALL.len()],
}

impl Relations {
    pub fn new(stones: Rc<Stones>, territory: Rc<Territory>) -> Relations {
        Relations { stones, territory, by_family: Default::default(), by_part: Default::default() }
    }

    pub fn of(&self, family: Family) -> &[Relation] {
        self.by_family[family as usize].get_or_init(|| self.find(family))
    }

    fn find(&self, family: Family) -> Vec<Relation> {
        let Relations { stones, territory, .. } = self;
        let board = &stones.board;
        match family {
            Family::Solid => families::solids(stones),
            Family::Linkage => families::linkages(stones),
            Family::Cut => families::cuts(stones, self.of(Family::Linkage)),
            Family::Support => families::supports(stones, self.of(Family::Linkage)),
            Family::Pincer => stones.all().filter_map(|stone| families::pincer(stones, stone)).collect(),
            Family::Influence => families::influences(stones.groups().all.iter(), territory),
            Family::Thickness => {
                let thick = stones.groups().all.iter().filter(|group| families::is_thick(board, group));
                families::influences(thick, territory)
            }
            Family::Race => families::races(stones, territory),
            Family::Ko => board.heads().filter_map(|head| families::ko(board, head)).collect(),
        }
    }

    /// The indices of a family's relations that a unit is, or is a part of; with no unit, of all.
    pub fn indices(&self, family: Family, unit: Option<Unit>) -> Indices {
        let Some(unit) = unit else { return (0..self.of(family).len()).collect() };
        let by_part = self.by_part[family as usize].get_or_init(|| self.index_by_part(family));
        by_part.get(&unit).cloned().unwrap_or_default()
    }

    fn index_by_part(&self, family: Family) -> FxHashMap<Unit, Indices> {
        let mut by_part = FxHashMap::<Unit, Indices>::default();
        for (index, relation) in self.of(family).iter().enumerate() {
            for unit in relation.parts.iter().copied().chain([Unit::Relation(family, index)]) {
                by_part.entry(unit).or_default().push(index);
            }
        }
        by_part
    }

    /// The other strings that a string reaches by diagonals and bamboo joints that have not been cut.
    pub fn linked(&self, string: Unit) -> Vec<Unit> {
        let is_tight = |linkage: &&Relation| {
            matches!(linkage.shape, Some(Shape::Diagonal | Shape::Bamboo))
                && linkage.points.iter().any(|&point| self.stones.board.is_empty(point))
        };
        let mut reached = vec![string];
        let mut done = 0;
        while let Some(&from) = reached.get(done) {
            for linkage in self.of(Family::Linkage).iter().filter(is_tight) {
                if linkage.parts.contains(&from) {
                    reached.extend(linkage.parts.iter().copied().find(|part| !reached.contains(part)));
                }
            }
            done += 1;
        }
        reached.split_off(1)
    }
}
