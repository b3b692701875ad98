//! Positions from lists of stones, and an oracle that says what it is told to.
#![allow(dead_code)]

use tewari_board::{Color, Game, Move, Point, Rules, Setup, Symmetry, Topology};
use tewari_reason::{Branch, Depth, Diagnosis, Fork, Inquiry, Knowledge, Oracle, Reader, Reasoner, Variation, View};
use tewari_tactics::{Answer, Budget, Reading};

/// Lasker's ladder: N13 catches L13 L14 M13.
pub const LADDER: [&str; 2] = ["K13 K14 L12 L15 M14", "L13 L14 M13"];
/// A wall, and a corner that lives or dies at B1.
pub const THREE_IN_A_ROW: [&str; 2] = ["A3 B3 C3 D3 E3 E2 E1 B4 D4 F2 F3", "A2 B2 C2 D2 D1"];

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

    fn view_within(&self, game: &Game, moves: &[Move]) -> Option<View> {
        let mut view = self.0(game);
        view.variations.retain(|variation| moves.contains(&variation.moves[0]));
        Some(view)
    }
}

struct PlainReader;

impl Reader for PlainReader {
    fn read(&self, inquiry: Inquiry, budget: &mut Budget) -> Option<Answer> {
        let mut reading = Reading::in_setting(inquiry.board, inquiry.mover, inquiry.question, inquiry.setting);
        if inquiry.wants_proof {
            reading.settle(budget)
        } else {
            reading.advance(budget)
        }
        reading.answer().cloned()
    }
}

pub fn has(game: &Game, name: &str) -> bool {
    !game.board().is_empty(point(name))
}

pub fn reasoner<'a>(knowledge: &'a Knowledge, oracle: &'a dyn Oracle) -> Reasoner<'a> {
    Reasoner { knowledge, oracle, reader: &PlainReader, nodes: 600_000, longest_line: 7 }
}

pub fn branch(game: &Game, name: &str, oracle: &dyn Oracle) -> Branch {
    Branch::new(game, play(name), oracle, Depth::Look).unwrap()
}

pub fn diagnose_with(
    knowledge: &Knowledge,
    game: &Game,
    moves: [&str; 2],
    opinion: impl Fn(&Game) -> View,
) -> Diagnosis {
    let oracle = Script(opinion);
    let [played, better] = &moves.map(|name| branch(game, name, &oracle));
    let fork = Fork { game, before: None, played, better, loss: better.view.lead - played.view.lead };
    reasoner(knowledge, &oracle).diagnose(fork).unwrap()
}

pub fn diagnose(game: &Game, moves: [&str; 2], opinion: impl Fn(&Game) -> View) -> Diagnosis {
    diagnose_with(&Knowledge::built_in(), game, moves, opinion)
}

/// Black gains 8 points and some stones with one move, and 5 with any other.
pub fn decided_by<'a>(key: &'a str, stones: &'a str) -> impl Fn(&Game) -> View + 'a {
    move |game| match (has(game, key), game.turns().iter().any(|turn| turn.mv != Move::Pass)) {
        (true, _) => view(8.0, &[(stones, 0.9)], ""),
        (false, moved) => view(if moved { 0.0 } else { -5.0 }, &[(stones, -0.9)], key),
    }
}

/// Black has taken the ko with K10, and White has made a threat at C4.
pub fn ko_with_a_threat() -> Game {
    let mut game = game("L11 M10 L9 D3 D4", "K11 J10 K9 L10 E3 E4 D5");
    game.force(Color::Black, play("K10"));
    game.force(Color::White, play("C4"));
    game
}
