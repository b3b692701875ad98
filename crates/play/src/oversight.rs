//! How a weak level goes wrong: it fails to notice moves, and plays a natural one among the rest.

use fastrand::Rng;
use tewari_board::{Game, Move, Point};
use tewari_search::{Analysis, Candidate};

/// Only the evaluator's likeliest moves are considered, so that none is absurd.
pub(crate) const CONSIDERED: usize = 16;
/// Nor are those so unlikely.
const LEAST_PRIOR: f32 = 0.0003;
/// A move in settled territory or into atari must be this likely to be meant.
const PURPOSEFUL_PRIOR: f32 = 0.15;
const SETTLED: f32 = 0.8;
/// Beginners look where the last stone fell: moves within this many steps are noticed as if looked for twice.
const NEAR: usize = 3;

#[derive(Clone, Copy)]
pub(crate) struct Oversight {
    /// The chance of overlooking any one move.
    pub share: f32,
    /// How far it strays from the likeliest of the moves that it notices.
    pub temperature: f32,
}

impl Oversight {
    /// `None` if it notices nothing sensible.
    pub fn choose(self, game: &Game, analysis: &Analysis, rng: &mut Rng) -> Option<Move> {
        let last = game.turns().last().and_then(|turn| turn.mv.point());
        let distances = last.map(|point| game.topology().distances([point]));
        let is_near = |point: Point| distances.as_ref().is_some_and(|steps| steps[point.index()] <= NEAR);
        let sensible: Vec<(Point, f32)> = (analysis.candidates.iter())
            .filter_map(|candidate| Some((sensible_point(game, analysis, candidate)?, candidate.prior)))
            .collect();
        let notices = |&&(point, _): &&(Point, f32)| rng.f32() >= self.share.powi(1 + i32::from(is_near(point)));
        let noticed: Vec<(Point, f32)> = sensible.iter().filter(notices).copied().collect();
        draw(if noticed.is_empty() { sensible } else { noticed }, self.temperature, rng).map(Move::Play)
    }
}

/// One of the items, each as likely as its weight to the power of 1 / `temperature`.
pub(crate) fn draw<T>(items: impl IntoIterator<Item = (T, f32)>, temperature: f32, rng: &mut Rng) -> Option<T> {
    let with_gumbel_noise = |(item, weight): (T, f32)| (item, weight.ln() / temperature - (-rng.f32().ln()).ln());
    items.into_iter().map(with_gumbel_noise).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(item, _)| item)
}

fn sensible_point(game: &Game, analysis: &Analysis, candidate: &Candidate) -> Option<Point> {
    let (point, board, color) = (candidate.mv.point()?, game.board(), game.to_move);
    let around = board.neighbours(point);
    let is_eye = around.iter().all(|&next| board.stone(next) == Some(color) && board.liberties(next) > 1);
    let is_settled = analysis.ownership[point.index()].abs() > SETTLED;
    let is_self_atari = board.liberties_after(color, point, 2) < 2;
    let least = if is_settled || is_self_atari { PURPOSEFUL_PRIOR } else { LEAST_PRIOR };
    (candidate.prior >= least && !is_eye).then_some(point)
}
