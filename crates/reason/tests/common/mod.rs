//! Positions from lists of stones, and an oracle that says what it is told to.
#![allow(dead_code)]

use tewari_board::{Color, Game, Move, Point, Rules, Setup, Symmetry, Topology};
use tewari_reason::{Branch, Depth, Knowledge, Oracle, Reasoner, Variation, View};

pub fn point(name: &str) -> Point {
    Topology::rectangle(19, 19).unwrap().parse_point(name).unwrap()
}

pub fn points(names: &str) -> Vec<Point> {
    names.split_whitespace().map(point).collect()
}

pub fn play(name: &str) -> Move {
    Topology::rectangle(19, 19).unwrap().parse_move(name).unwrap()
}

/// Black to play.
pub fn game(black: &str, white: &str) -> Game {
    turned(black, white, Symmetry::new(0), Color::Black)
}

pub fn turned(ours: &str, theirs: &str, symmetry: Symmetry, us: Color) -> Game {
    let topology = Topology::rectangle(19, 19).unwrap();
    let (grid, mut setup) = (topology.grid().unwrap(), Setup::new(topology));
    for (stones, color) in [(ours, us), (theirs, us.opponent())] {
        points(stones).into_iter().for_each(|stone| setup.set(grid.transform(stone, symmetry), Some(color)));
    }
    Game::from_position(setup.into_board().unwrap(), us, Rules::JAPANESE, 0.0)
}

/// A lead, the ownership of some points, and the moves that are expected, in equal shares.
pub fn view(lead: f32, owned: &[(&str, f32)], moves: &str) -> View {
    let (mut ownership, count) = (vec![0.0; 361], moves.split_whitespace().count() as f32);
    owned.iter().for_each(|&(names, hold)| points(names).iter().for_each(|point| ownership[point.index()] = hold));
    let variations =
        moves.split_whitespace().map(|name| Variation { moves: vec![play(name)], lead, share: 1.0 / count });
    View { lead, ownership, variations: variations.collect() }
}

pub struct Script<F>(pub F);

impl<F: Fn(&Game) -> View> Oracle for Script<F> {
    fn view(&self, game: &Game, _: Depth) -> Option<View> {
        Some(self.0(game))
    }
}

pub fn has(game: &Game, name: &str) -> bool {
    !game.board().is_empty(point(name))
}

pub fn reasoner<'a>(knowledge: &'a Knowledge, oracle: &'a dyn Oracle) -> Reasoner<'a> {
    Reasoner { knowledge, oracle, nodes: 600_000 }
}

pub fn branch(game: &Game, name: &str, oracle: &dyn Oracle) -> Branch {
    Branch::new(game, play(name), oracle, Depth::Look).unwrap()
}
