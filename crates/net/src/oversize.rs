//! Boards that are larger than any that networks learn on.
//!
//! A network's pooling layers multiply by the board's side and its square, which gives nonsense far beyond the sizes
//! of its training. So it is told that such a board has the usual size, and what that leaves out is added afterwards.

use crate::Output;

/// Where training ends.
const LARGEST_AREA: usize = 25 * 25;
/// What networks know best.
const USUAL_AREA: usize = 19 * 19;
/// Fainter ownership is discounted: over thousands of open points, its slight bias would add up to many points.
const CLEAR_OWNERSHIP: f32 = 0.5;
/// A sum of so much ownership is never surer than this many points.
const LEAST_DEVIATION: f32 = 2.0;
/// Makes the logistic curve nearly the normal distribution's.
const LOGISTIC_SCALE: f32 = 1.7;

/// The area that a network is told of.
pub(crate) fn apparent_area(points: usize) -> usize {
    if points > LARGEST_AREA { USUAL_AREA } else { points }
}

impl Output {
    /// The network has averaged the board and scaled that to its apparent area, so its lead has only that share of the
    /// stones and territory. This adds the rest from its ownership, and reckons the chances anew.
    pub(crate) fn scale_to_board(&mut self) {
        let points = self.ownership.len();
        if apparent_area(points) == points {
            return;
        }
        let share = apparent_area(points) as f32 / points as f32;
        let discounted = |&owner: &f32| owner * (owner / CLEAR_OWNERSHIP).powi(2).min(1.0);
        let left_out = (1.0 - share) * self.ownership.iter().map(discounted).sum::<f32>();
        let variance = ((self.score_square - self.score_mean.powi(2)) / share).max(LEAST_DEVIATION.powi(2));

        self.lead += left_out;
        self.score_mean += left_out;
        self.score_square = self.score_mean.powi(2) + variance;
        let decided = 1.0 - self.no_result;
        self.win = decided / (1.0 + (-LOGISTIC_SCALE * self.lead / variance.sqrt()).exp());
        self.loss = decided - self.win;
    }
}
