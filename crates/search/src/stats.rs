//! The running totals of a node, and what they are worth to the search.

use std::f32::consts::FRAC_2_PI;

use crate::Value;

/// What the search plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Winning first, and points among moves that win equally often.
    Win,
    /// Points first, so that moves can be compared after the game is decided.
    Points,
}

/// Turns a value into one number, for Black.
#[derive(Clone, Copy)]
pub(crate) struct Utility {
    win_weight: f32,
    lead_weight: f32,
    /// Points count most around the lead that is expected now.
    centre: f32,
    scale: f32,
}

impl Utility {
    pub fn new(aim: Aim, area: usize, expected_lead: f32) -> Utility {
        let (win_weight, lead_weight) = match aim {
            Aim::Win => (1.0, 0.4),
            Aim::Points => (0.3, 1.5),
        };
        Utility { win_weight, lead_weight, centre: expected_lead, scale: 0.75 * (area as f32).sqrt() }
    }

    pub fn of(self, stats: &Stats) -> f32 {
        let points = ((stats.lead() - self.centre) / self.scale).atan() * FRAC_2_PI;
        self.win_weight * (2.0 * stats.win_rate() - 1.0) + self.lead_weight * points
    }

    /// The standard error of [`Utility::of`], as far as it comes from the win rate.
    pub fn error(self, stats: &Stats) -> f32 {
        2.0 * self.win_weight * stats.win_rate_error()
    }
}

/// Sums over the visits to a node.
#[derive(Clone, Copy, Default)]
pub(crate) struct Stats {
    pub visits: u32,
    wins: f64,
    wins_squared: f64,
    leads: f64,
    margins_squared: f64,
}

impl Stats {
    pub fn add(&mut self, value: Value) {
        self.visits += 1;
        self.wins += f64::from(value.win_rate);
        self.wins_squared += f64::from(value.win_rate).powi(2);
        self.leads += f64::from(value.lead);
        self.margins_squared += f64::from(value.lead.powi(2) + value.spread.powi(2));
    }

    fn mean(&self, sum: f64) -> f32 {
        (sum / f64::from(self.visits.max(1))) as f32
    }

    pub fn win_rate(&self) -> f32 {
        self.mean(self.wins)
    }

    pub fn lead(&self) -> f32 {
        self.mean(self.leads)
    }

    pub fn value(&self) -> Value {
        let spread = (self.mean(self.margins_squared) - self.lead().powi(2)).max(0.0).sqrt();
        Value { win_rate: self.win_rate(), lead: self.lead(), spread }
    }

    pub fn win_rate_error(&self) -> f32 {
        // A few visits that happen to agree prove little, so some variance is assumed until there are many.
        let variance = (self.mean(self.wins_squared) - self.win_rate().powi(2)).max(0.0) + self.mean(0.05);
        self.mean(f64::from(variance)).sqrt()
    }
}
