//! Where on the board two opinions differ.

use tewari_board::{Color, Point};

use super::Fork;
use crate::{Depth, Oracle, View};

/// A search's ownership also holds whatever else came up in it, and a glance misses what takes reading. So they are
/// mixed, with this share for the glance.
const GLANCE_SHARE: f32 = 0.4;

/// For each point, how much more of it a player gets in one view than in another: from -2 to 2.
pub(crate) struct Gain {
    points: Vec<f32>,
    /// The same for the lead. Between two moves, it is the engine's first opinion.
    pub lead: f32,
}

impl Gain {
    pub fn new(color: Color, with: &View, without: &View) -> Gain {
        let points = with.ownership.iter().zip(&without.ownership).map(|(a, b)| color.sign() * (a - b)).collect();
        Gain { points, lead: color.sign() * (with.lead - without.lead) }
    }

    /// What the better move of a fork gains over the other.
    pub(super) fn of(fork: Fork, oracle: &dyn Oracle) -> Option<Gain> {
        let played = oracle.view(&fork.played.game, Depth::Glance)?;
        let better = oracle.view(&fork.better.game, Depth::Glance)?;
        let mut glanced = Gain::new(fork.mover(), &better, &played);
        let mut searched = Gain::new(fork.mover(), &fork.better.view, &fork.played.view);
        // The position before stands for its best move, and is a second opinion on that.
        if let Some(before) = fork.before.filter(|before| before.best() == fork.better.mv) {
            let at_sight = oracle.view(fork.game, Depth::Glance)?;
            glanced = glanced.mixed(&Gain::new(fork.mover(), &at_sight, &played), 0.5);
            searched = searched.mixed(&Gain::new(fork.mover(), before, &fork.played.view), 0.5);
        }
        Some(Gain { lead: glanced.lead, ..searched.mixed(&glanced, GLANCE_SHARE) })
    }

    fn mixed(&self, other: &Gain, share: f32) -> Gain {
        let mix = |own: f32, other: f32| own + share * (other - own);
        let points = self.points.iter().zip(&other.points).map(|(&own, &other)| mix(own, other)).collect();
        Gain { points, lead: mix(self.lead, other.lead) }
    }

    pub fn at(&self, point: Point) -> f32 {
        self.points[point.index()]
    }

    pub fn sum(&self, points: &[Point]) -> f32 {
        points.iter().map(|&point| self.at(point)).sum()
    }

    pub fn mean(&self, points: &[Point]) -> f32 {
        self.sum(points) / points.len().max(1) as f32
    }
}
