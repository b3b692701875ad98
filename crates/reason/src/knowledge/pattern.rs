//! The names and traits of moves.

use tewari_board::{Color, Point};

use super::Example;
use crate::graph::{Unit, apart};
use crate::language::{Clause, Fuel, Matcher};
use crate::{BoardGraph, Id};

/// A condition on a move, which is its first variable. A second stands for the stones that the move bears on.
pub(crate) struct Pattern {
    pub id: Id,
    pub has_subject: bool,
    pub slots: usize,
    pub condition: Vec<Clause>,
    pub examples: Vec<Example>,
}

impl Pattern {
    pub fn fits(&self, graph: &BoardGraph, us: Color, point: Point) -> bool {
        Matcher { graph, us, fuel: &Fuel::full() }.holds(&self.condition, &mut vec![Unit::Point(point); self.slots])
    }

    /// Of the stones that a move which fits bears on, the nearest.
    pub fn subject(&self, graph: &BoardGraph, us: Color, point: Point) -> Option<Point> {
        let mut stones = Vec::new();
        let mut values = vec![Unit::Point(point); self.slots];
        Matcher { graph, us, fuel: &Fuel::full() }.each(&self.condition, &mut values, |values| {
            if self.has_subject {
                stones.extend(graph.points(values[1]));
            }
        });
        stones.retain(|&stone| !graph.board().is_empty(stone));
        stones.into_iter().min_by_key(|&stone| (apart(graph.topology(), &[point], &[stone]), stone))
    }
}
