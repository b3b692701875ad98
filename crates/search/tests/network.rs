//! The network as an evaluator.

#[path = "../../net/tests/support/random_file.rs"]
mod random_file;

use std::sync::Arc;

use tewari_board::{Color, Game, Move, Point, Rules, Setup, Symmetry, Topology};
use tewari_net::{Description, Isa, Network};
use tewari_search::{Analyst, AnalystError, Cancel, Evaluator, Limits, NetworkEvaluator, Query, SearchAnalyst};

fn evaluator() -> NetworkEvaluator {
    let description = Description::read(random_file::RandomFile::of_version(9).bytes().as_slice()).unwrap();
    NetworkEvaluator::new(Network::new(description, Isa::available()[0]), 0)
}

fn position(diagram: &str, to_move: Color, komi: f32) -> Game {
    Game::from_position(Setup::from_diagram(diagram).unwrap().into_board().unwrap(), to_move, Rules::AGA, komi)
}

#[test]
fn the_cache_answers_only_the_same_question_and_changes_no_answer() {
    let (evaluator, game) = (evaluator(), position("... / ...", Color::Black, 0.0));
    let first = evaluator.evaluate(&game);
    assert!(Arc::ptr_eq(&first, &evaluator.evaluate(&game)));
    for (diagram, to_move, komi) in
        [("... / ...", Color::White, 0.0), ("... / ...", Color::Black, 1.0), (".. / .. / ..", Color::Black, 0.0)]
    {
        assert!(evaluator.evaluate(&position(diagram, to_move, komi)) != first, "{diagram} {to_move} {komi}");
    }
    evaluator.clear_cache();
    let again = evaluator.evaluate(&game);
    assert!(!Arc::ptr_eq(&first, &again) && first == again);
}

#[test]
fn an_evaluation_is_blacks_and_has_the_legal_moves() {
    let (evaluator, game) = (evaluator(), position(".X. / X.O", Color::White, 3.0));
    let evaluation = evaluator.evaluate(&game);
    let raw = (0..Symmetry::COUNT).map(|symmetry| evaluator.raw(&game, Symmetry::new(symmetry)));
    let raw = raw.into_iter().find(|raw| raw.lead == -evaluation.value.lead).unwrap();
    assert!((evaluation.value.win_rate - raw.loss).abs() < 1e-6);
    assert!(evaluation.ownership().zip(&raw.ownership).all(|(blacks, whites)| (blacks + whites).abs() < 0.01));

    let mut moves: Vec<&str> = evaluation.moves().iter().map(|&(mv, _)| game.topology().move_name(mv)).collect();
    moves.sort();
    assert_eq!(moves, ["B1", "C2", "pass"]);
}

#[test]
fn a_board_without_a_grid_is_refused() {
    let pair = Topology::graph(vec!["a".into(), "b".into()], &[(Point::new(0), Point::new(1))]).unwrap();
    let game = Game::new(pair, Rules::AGA, 0.0);
    let query = Query { game: &game, limits: Limits::default(), allowed: Some(&[Move::Pass]), priority: 0 };
    let answer = SearchAnalyst::new(Arc::new(evaluator()), 1).analyse(query, &Cancel::default(), &mut drop);
    assert_eq!(answer, Err(AnalystError::UnfitBoard));
}
