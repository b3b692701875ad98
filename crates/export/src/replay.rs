//! A game's positions as the changes from each to the next, so that a page needs no rules to step through them.

use std::sync::Arc;

use tewari_board::{Move, PlayerColor, Point, Topology};
use tewari_draw::Scene;
use tewari_record::{Record, Tree};

/// The main line of a game.
pub struct Replay {
    pub(crate) topology: Arc<Topology>,
    /// Whether stones without liberties leave the board.
    pub(crate) has_captures: bool,
    /// Who made each move, and the move if it is on the board.
    pub(crate) moves: Vec<(PlayerColor, Option<Move>)>,
    /// For the start and for each move, the points that it changes.
    pub(crate) changes: Vec<Vec<(Point, Option<PlayerColor>)>>,
    /// The latest position that was noted.
    stones: Vec<Option<PlayerColor>>,
}

impl Replay {
    /// With no positions yet, and with no captures, as in Go-Moku.
    pub fn new(topology: &Arc<Topology>, moves: Vec<(PlayerColor, Option<Move>)>) -> Replay {
        let stones = vec![None; topology.area()];
        Replay { topology: topology.clone(), has_captures: false, moves, changes: Vec::new(), stones }
    }

    /// The same, where stones without liberties leave the board.
    pub fn with_captures(self) -> Replay {
        Replay { has_captures: true, ..self }
    }

    /// That of a game of Go, with the tree that its record was made from.
    pub fn of_record(record: &Record, tree: &Tree) -> Replay {
        let moves = record.moves().iter().map(|played| (played.color.into(), played.mv)).collect();
        let mut replay = Replay::new(record.topology(), moves).with_captures();
        record.walk(tree, |count, game| replay.note(count, |point| game.board().stone(point).map(PlayerColor::from)));
        replay
    }

    /// Takes in the position after so many moves. They come in order, and the last for a count stands.
    pub fn note(&mut self, count: usize, stone: impl Fn(Point) -> Option<PlayerColor>) {
        self.changes.resize(count + 1, Vec::new());
        for point in self.topology.points() {
            let stone = stone(point);
            if std::mem::replace(&mut self.stones[point.index()], stone) != stone {
                self.changes[count].push((point, stone));
            }
        }
    }

    /// The position before the move with this number, if the game has that move.
    pub(crate) fn before(&self, number: usize) -> Option<Scene> {
        let mut stones = vec![None; self.topology.area()];
        if number == 0 {
            return None;
        }
        for &(point, stone) in self.changes.get(..number)?.iter().flatten() {
            stones[point.index()] = stone;
        }
        Some(Scene::of_stones(&self.topology, |point| stones[point.index()]))
    }
}
