//! What the players have ruled on dead stones, which a node keeps for its position.

use tewari_board::{Move, Point, Topology};

use crate::{Node, value};

const DEAD: &str = "XDEAD";
const ALIVE: &str = "XALIVE";

impl Node {
    /// The points of a property, in any rectangles too.
    pub fn points(&self, topology: &Topology, name: &str) -> Vec<Point> {
        self.values(name).filter_map(|text| value::read_points(topology, text)).flatten().collect()
    }

    /// Replaces them.
    pub fn set_points(&mut self, topology: &Topology, name: &str, points: impl IntoIterator<Item = Point>) {
        self.set(name, points.into_iter().map(|point| value::write_move(topology, Move::Play(point))));
    }

    /// The stones that are ruled dead, and those that are ruled alive.
    pub fn ruled(&self, topology: &Topology) -> [Vec<Point>; 2] {
        [DEAD, ALIVE].map(|name| self.points(topology, name))
    }

    /// Replaces both.
    pub fn set_ruled(&mut self, topology: &Topology, dead: &[Point], alive: &[Point]) {
        self.set_points(topology, DEAD, dead.iter().copied());
        self.set_points(topology, ALIVE, alive.iter().copied());
    }
}
