//! What each refinement does, with evaluations that are made up for it.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use tewari_board::{Color, Game, Move, Point, Rules, Topology};
use tewari_search::*;

/// Offers the first few empty points, and notes what it is asked.
struct ScriptedEvaluator {
    /// How many moves it offers.
    width: usize,
    win_rate: fn(&Game) -> f32,
    errors: fn(&Game) -> Option<[f32; 2]>,
    /// The hash of each position that it was asked about, and the options.
    asked: Mutex<Vec<(u64, InputOptions)>>,
}

impl Evaluator for ScriptedEvaluator {
    fn evaluate(&self, game: &Game) -> Arc<Evaluation> {
        self.evaluate_with(game, InputOptions::default())
    }

    fn evaluate_with(&self, game: &Game, options: InputOptions) -> Arc<Evaluation> {
        self.asked.lock().unwrap().push((game.board().hash(), options));
        // They are far enough apart for nothing to be captured.
        let points = game.legal_points().filter(|point| point.index() % 2 == 0).take(self.width);
        let moves = points.map(|point| (Move::Play(point), 1.0)).collect();
        let win_rate = (self.win_rate)(game);
        let mut evaluation = Evaluation::new(Value { win_rate, ..Value::default() }, moves, [0.0; 81].into_iter());
        evaluation.forecast.errors = (self.errors)(game);
        Arc::new(evaluation)
    }

    fn nominal_speed(&self, _: &Topology) -> f64 {
        1.0
    }
}

fn script(width: usize, win_rate: fn(&Game) -> f32) -> ScriptedEvaluator {
    ScriptedEvaluator { width, win_rate, errors: |_| None, asked: Mutex::default() }
}

fn empty() -> Game {
    Game::new(Topology::rectangle(9, 9).unwrap(), Rules::CHINESE, 7.5)
}

fn visits(visits: u32) -> Limits {
    Limits { visits: Some(visits), time: None }
}

fn plain() -> Tuning {
    Tuning { win_weight: 1.0, ..Aim::Points.into() }
}

/// Searches the empty board with one thread.
fn analyse(evaluator: Arc<ScriptedEvaluator>, tuning: Tuning, count: u32) -> Analysis {
    Search::new(evaluator, tuning, 1).analyse(&empty(), visits(count), &[])
}

fn black_has_first_point(game: &Game) -> bool {
    game.board().stone(Point::new(0)) == Some(Color::Black)
}

#[test]
fn with_transpositions_no_position_is_evaluated_twice() {
    let repeats = |transposes| {
        let script = Arc::new(script(3, |_| 0.5));
        let analysis = analyse(script.clone(), Tuning { transposes, ..plain() }, 500);
        assert_eq!(analysis.candidates.iter().map(|candidate| candidate.visits).sum::<u32>(), 499);
        let asked = script.asked.lock().unwrap();
        let different: HashSet<u64> = asked.iter().map(|&(hash, _)| hash).collect();
        asked.len() - different.len()
    };
    assert!(repeats(true) == 0 && repeats(false) > 100);
}

#[test]
fn a_graph_is_kept_from_move_to_move_by_several_threads() {
    let mut game = empty();
    let script = Arc::new(script(3, |game| (game.board().hash() % 100) as f32 / 100.0));
    let mut search = Search::new(script, Aim::Win, 3);
    for _ in 0..8 {
        let analysis = search.analyse(&game, visits(2000), &[]);
        assert!(analysis.visits == 2000 && (0.0..=1.0).contains(&analysis.value.win_rate));
        assert!((analysis.statistics.utility - (2.0 * analysis.value.win_rate - 1.0)).abs() < 0.5);
        let best = &analysis.candidates[0];
        game.force(game.to_move, best.mv);
        assert_eq!(search.analyse(&game, visits(1), &[]).visits, best.statistics.position_visits[0]);
    }
}

#[test]
fn a_sure_evaluation_outweighs_a_doubtful_one() {
    let win_rate = |weighs_by_uncertainty| {
        let errors = |game: &Game| Some([if game.turns().is_empty() { 0.3 } else { 0.01 }, 0.0]);
        let script = ScriptedEvaluator { errors, ..script(1, |game| if game.turns().is_empty() { 0.9 } else { 0.1 }) };
        analyse(Arc::new(script), Tuning { weighs_by_uncertainty, ..plain() }, 2).value.win_rate
    };
    assert!((win_rate(false) - 0.5).abs() < 1e-6 && win_rate(true) < 0.2);
}

#[test]
fn bad_moves_that_were_only_tried_count_for_less() {
    let win_rate = |tuning| {
        let script = script(6, |game| if game.turns().is_empty() || black_has_first_point(game) { 0.7 } else { 0.4 });
        analyse(Arc::new(script), tuning, 60).value.win_rate
    };
    assert!(win_rate(plain()) + 0.005 < win_rate(Tuning { value_exponent: 0.25, ..plain() }));
}

#[test]
fn a_shape_that_is_always_overrated_is_corrected() {
    let utility = |bias_correction| {
        let script = script(1, |game| if game.turns().len() == 1 { 0.9 } else { 0.5 });
        let analysis = analyse(Arc::new(script), Tuning { bias_correction, ..plain() }, 3);
        analysis.candidates[0].statistics.utility
    };
    // The first of its two evaluations has a utility of 0.8, all of it in error.
    assert!((utility(0.0) - 0.4).abs() < 1e-6 && (utility(0.5) - 0.2).abs() < 1e-6);
}

#[test]
fn the_evaluator_is_told_the_advantage_and_what_to_forget() {
    let mut game = empty();
    let script = Arc::new(script(2, |_| 0.5));
    game.force(Color::Black, Move::Pass);
    let tuning = Tuning { advantage: -1.5, forgets_history: true, ..plain() };
    Search::new(script.clone(), tuning, 1).analyse(&game, visits(9), &[]);
    let told = Vec::from_iter(script.asked.lock().unwrap().iter().map(|&(_, options)| options));
    assert_eq!(told, [InputOptions { advantage: -1.5, hidden_moves: 1, ..InputOptions::default() }; 9]);
}
