//! What each refinement does, with evaluations that are made up for it.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use tewari_board::{Color, Game, Move, Point, Rules, Topology};
use tewari_search::*;

/// Offers the first few empty points, and notes what it is asked.
struct Script {
    width: usize,
    win_rate: fn(&Game) -> f32,
    errors: fn(&Game) -> Option<[f32; 2]>,
    asked: Mutex<Vec<(u64, Outlook)>>,
}

impl Evaluator for Script {
    fn evaluate(&self, game: &Game) -> Arc<Evaluation> {
        self.evaluate_with(game, Outlook::default())
    }

    fn evaluate_with(&self, game: &Game, outlook: Outlook) -> Arc<Evaluation> {
        self.asked.lock().unwrap().push((game.board().hash(), outlook));
        // They are far enough apart for nothing to be captured.
        let points = game.legal_points().filter(|point| point.index() % 2 == 0).take(self.width);
        let (moves, win_rate) = (points.map(|point| (Move::Play(point), 1.0)).collect(), (self.win_rate)(game));
        let mut evaluation = Evaluation::new(Value { win_rate, ..Value::default() }, moves, [0.0; 81].into_iter());
        evaluation.forecast.errors = (self.errors)(game);
        Arc::new(evaluation)
    }

    fn nominal_speed(&self, _: &Topology) -> f64 {
        1.0
    }
}

fn script(width: usize, win_rate: fn(&Game) -> f32) -> Script {
    Script { width, win_rate, errors: |_| None, asked: Mutex::default() }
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

fn first_is_black(game: &Game) -> bool {
    game.board().stone(Point::new(0)) == Some(Color::Black)
}

#[test]
fn with_transpositions_no_position_is_evaluated_twice() {
    let repeats = |transposes| {
        let script = Arc::new(script(3, |_| 0.5));
        let analysis =
            Search::new(script.clone(), Tuning { transposes, ..plain() }, 1).analyse(&empty(), visits(500), &[]);
        assert_eq!(analysis.candidates.iter().map(|candidate| candidate.visits).sum::<u32>(), 499);
        let asked = script.asked.lock().unwrap();
        asked.len() - HashSet::<u64>::from_iter(asked.iter().map(|&(hash, _)| hash)).len()
    };
    assert!(repeats(true) == 0 && repeats(false) > 100);
}

#[test]
fn a_graph_is_kept_from_move_to_move_by_several_threads() {
    let (mut game, script) = (empty(), Arc::new(script(3, |game| (game.board().hash() % 100) as f32 / 100.0)));
    let mut search = Search::new(script, Aim::Win, 3);
    for _ in 0..8 {
        let analysis = search.analyse(&game, visits(2000), &[]);
        assert!(analysis.visits == 2000 && (0.0..=1.0).contains(&analysis.value.win_rate));
        assert!((analysis.particulars.utility - (2.0 * analysis.value.win_rate - 1.0)).abs() < 0.5);
        let best = &analysis.candidates[0];
        game.force(game.to_move, best.mv);
        assert_eq!(search.analyse(&game, visits(1), &[]).visits, best.particulars.position_visits[0]);
    }
}

#[test]
fn a_sure_evaluation_outweighs_a_doubtful_one() {
    let win_rate = |weighs_doubt| {
        let errors = |game: &Game| Some([if game.turns().is_empty() { 0.3 } else { 0.01 }, 0.0]);
        let script = Script { errors, ..script(1, |game| if game.turns().is_empty() { 0.9 } else { 0.1 }) };
        Search::new(Arc::new(script), Tuning { weighs_doubt, ..plain() }, 1)
            .analyse(&empty(), visits(2), &[])
            .value
            .win_rate
    };
    assert!((win_rate(false) - 0.5).abs() < 1e-6 && win_rate(true) < 0.2);
}

#[test]
fn bad_moves_that_were_only_tried_count_for_less() {
    let win_rate = |tuning| {
        let script = script(6, |game| if game.turns().is_empty() || first_is_black(game) { 0.7 } else { 0.4 });
        Search::new(Arc::new(script), tuning, 1).analyse(&empty(), visits(60), &[]).value.win_rate
    };
    assert!(win_rate(plain()) + 0.005 < win_rate(Tuning { value_exponent: 0.25, ..plain() }));
}

#[test]
fn a_shape_that_is_always_overrated_is_corrected() {
    let utility = |bias_correction| {
        let script = script(1, |game| if game.turns().len() == 1 { 0.9 } else { 0.5 });
        let analysis =
            Search::new(Arc::new(script), Tuning { bias_correction, ..plain() }, 1).analyse(&empty(), visits(3), &[]);
        analysis.candidates[0].particulars.utility
    };
    // The first of its two evaluations has a utility of 0.8, all of it in error.
    assert!((utility(0.0) - 0.4).abs() < 1e-6 && (utility(0.5) - 0.2).abs() < 1e-6);
}

#[test]
fn the_evaluator_is_told_the_advantage_and_what_to_forget() {
    let (mut game, script) = (empty(), Arc::new(script(2, |_| 0.5)));
    game.force(Color::Black, Move::Pass);
    let tuning = Tuning { advantage: -1.5, forgets_history: true, ..plain() };
    Search::new(script.clone(), tuning, 1).analyse(&game, visits(9), &[]);
    let outlooks = Vec::from_iter(script.asked.lock().unwrap().iter().map(|&(_, outlook)| outlook));
    assert_eq!(outlooks, [Outlook { advantage: -1.5, forgotten: 1, rank: None }; 9]);
}
