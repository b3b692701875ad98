//! What a network thinks of a local fight: hints for the reader, and estimates where reading fails.

use std::ops::ControlFlow;
use std::sync::Arc;

use tewari_board::{Board, Color, Game, Move, Point, Rules};
use tewari_search::{Aim, Cancel, Detail, Evaluator, Limits, Search};
use tewari_tactics::Hints;

use crate::focus::Focus;
use crate::frame::Frame;

/// About what the reader does on one core.
const NODES_PER_SECOND: f64 = 300_000.0;
/// Networks know no larger komi.
const MOST_KOMI: f32 = 100.0;

/// A search's opinion, in the points of the real board.
#[derive(Clone, Debug, Default)]
pub struct Estimate {
    /// Best first.
    pub moves: Vec<Guess>,
    pub visits: u32,
}

#[derive(Clone, Debug)]
pub struct Guess {
    pub mv: Move,
    /// The mean ownership of the stake that it leads to, for the mover.
    pub worth: f32,
    pub line: Vec<Move>,
    pub visits: u32,
}

impl Estimate {
    pub fn best(&self) -> Move {
        self.moves.first().map_or(Move::Pass, |best| best.mv)
    }

    pub fn worth(&self, mv: Move) -> Option<f32> {
        self.moves.iter().find(|guess| guess.mv == mv).map(|guess| guess.worth)
    }
}

pub struct Advisor {
    focus: Arc<Focus>,
    frame: Option<Frame>,
    cost: u64,
}

impl Advisor {
    /// An advisor on the fate of some points.
    pub fn new(evaluator: &Arc<dyn Evaluator>, board: &Board, stake: &[Point]) -> Advisor {
        let mut frame = Frame::new(board).filter(|frame| frame.game(board, Color::Black).is_some());
        if let Some(frame) = &mut frame {
            // A network reads carelessly in a game that is decided.
            for _ in 0..2 {
                let leads = Color::BOTH.into_iter().filter_map(|color| frame.game(board, color));
                let lead = leads.map(|game| evaluator.evaluate(&game).value.lead).sum::<f32>() / 2.0;
                frame.komi = (frame.komi + lead).floor().clamp(-MOST_KOMI, MOST_KOMI) + 0.5;
            }
        }
        let topology = frame.as_ref().map_or(board.topology(), Frame::topology);
        let real = |point: Point| frame.as_ref().map_or(Some(point), |frame| frame.real(point));
        let stake = topology.points().filter(|&point| real(point).is_some_and(|real| stake.contains(&real))).collect();
        let cost = (NODES_PER_SECOND / evaluator.nominal_speed(topology)) as u64;
        Advisor { focus: Arc::new(Focus::new(evaluator.clone(), topology, stake)), frame, cost }
    }

    fn game(&self, board: &Board, mover: Color) -> Option<Game> {
        let whole = || Some(Game::from_position(board.clone(), mover, Rules::CHINESE, 7.5));
        self.frame.as_ref().map_or_else(whole, |frame| frame.game(board, mover))
    }

    /// A move elsewhere becomes a pass.
    fn real_move(&self, mv: Move) -> Move {
        let local = Some(mv).filter(|&mv| self.focus.is_local(mv)).unwrap_or(Move::Pass);
        self.frame.as_ref().map_or(local, |frame| frame.real_move(local))
    }

    /// The network's first opinion of who owns each point of the real board.
    pub fn ownership(&self, board: &Board, mover: Color) -> Vec<f32> {
        let mut owners = vec![0.0; board.topology().area()];
        if let Some(game) = self.game(board, mover) {
            for (point, owner) in game.topology().points().zip(self.focus.evaluate(&game).ownership()) {
                let real = self.frame.as_ref().map_or(Some(point), |frame| frame.real(point));
                real.into_iter().for_each(|real| owners[real.index()] = owner);
            }
        }
        owners
    }

    pub fn estimate(&self, board: &Board, mover: Color, limits: Limits, threads: usize, cancel: &Cancel) -> Estimate {
        let Some(game) = self.game(board, mover) else { return Estimate::default() };
        let mut watch =
            |_: &dyn Fn() -> _| if cancel.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        let detail = Detail { least_candidates: 8, ..Detail::default() };
        let analysis =
            Search::new(self.focus.clone(), Aim::Points, threads).run(&game, limits, &[], detail, &mut watch);
        let moves = analysis.candidates.iter().map(|candidate| {
            let line = candidate.line.iter().map(|&(mv, _)| self.real_move(mv)).collect();
            Guess {
                mv: self.real_move(candidate.mv),
                visits: candidate.visits,
                worth: 2.0 * candidate.value.win_rate_for(mover) - 1.0,
                line,
            }
        });
        // The network was not told of a ko.
        let is_legal = |guess: &Guess| guess.mv.point().is_none_or(|point| board.check(mover, point).is_ok());
        let visits = analysis.candidates.iter().map(|candidate| candidate.visits).sum();
        Estimate { moves: moves.filter(is_legal).collect(), visits }
    }
}

impl Hints for Advisor {
    fn priors(&self, board: &Board, mover: Color) -> Vec<f32> {
        let mut priors = vec![0.0; board.topology().area()];
        if let Some(game) = self.game(board, mover) {
            for &(mv, prior) in self.focus.evaluate(&game).moves() {
                self.real_move(mv).point().into_iter().for_each(|point| priors[point.index()] = prior);
            }
        }
        priors
    }

    fn cost(&self) -> u64 {
        self.cost
    }
}
