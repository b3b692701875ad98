//! The weighted means of a node's evaluations, and what they are worth to the search.

use std::f32::consts::FRAC_2_PI;

use crate::{Evaluation, Ranking, Tuning, Value};

/// An evaluation whose utility is expected to be off by so much has a weight of about 1.
const USUAL_DOUBT: f32 = 0.25;
const MAX_WEIGHT: f32 = 8.0;

/// Turns a value into one number, for Black.
#[derive(Clone, Copy)]
pub(crate) struct Utility {
    win_weight: f32,
    ranking: Ranking,
    /// For points counted from the expected lead, and from an even game: the weight, the centre and the scale.
    leads: [[f32; 3]; 2],
}

impl Utility {
    pub fn new(tuning: &Tuning, area: usize, expected_lead: f32) -> Utility {
        let side = (area as f32).sqrt();
        let leads = [[tuning.lead_weight, expected_lead, 0.75 * side], [tuning.static_lead_weight, 0.0, 2.0 * side]];
        Utility { win_weight: tuning.win_weight, ranking: tuning.ranking, leads }
    }

    pub fn of(self, stats: &Stats) -> f32 {
        let points = |[weight, centre, scale]: [f32; 3]| weight * ((stats.lead() - centre) / scale).atan() * FRAC_2_PI;
        self.win_weight * (2.0 * stats.win_rate() - 1.0) + self.leads.map(points).iter().sum::<f32>() + stats.bias()
    }

    /// How far the utility moves near a lead, if the win rate and the lead move by so much.
    fn change(self, lead: f32, [win_rate, points]: [f32; 2]) -> f32 {
        let slope = |[weight, centre, scale]: [f32; 3]| weight * scale / (scale * scale + (lead - centre).powi(2));
        2.0 * self.win_weight * win_rate + points * FRAC_2_PI * self.leads.map(slope).iter().sum::<f32>()
    }

    /// The standard deviation of the evaluations' utilities.
    pub fn deviation(self, stats: &Stats) -> f32 {
        let variances = [stats.variance(WINS, WINS_SQUARED), stats.variance(LEADS, LEADS_SQUARED)];
        self.change(stats.lead(), variances.map(f32::sqrt))
    }

    /// How far below the utility and the win rate their lower confidence bounds are.
    pub fn doubts(self, stats: &Stats) -> [f32; 2] {
        // A few visits that happen to agree prove little, so some variance is assumed until there are many.
        let (samples, win_rates) = (stats.weight.powi(2) / stats.weights_squared, stats.variance(WINS, WINS_SQUARED));
        if self.ranking == Ranking::WinRateBound {
            let doubt = 3.0 * ((win_rates + 0.05 / samples) / samples).sqrt();
            return [2.0 * self.win_weight * doubt, doubt];
        }
        let doubt =
            |variance: f32, range: f32| 5.0 * ((variance + range * range / (1.0 + samples.powi(3))) / samples).sqrt();
        [
            doubt(self.deviation(stats).powi(2), self.win_weight + self.leads[0][0] + self.leads[1][0]),
            doubt(win_rates, 0.5),
        ]
    }

    /// How much an evaluation counts, by the errors that the network expects in it.
    pub fn weight(self, evaluation: &Evaluation) -> f32 {
        let doubt = evaluation.forecast.errors.map(|errors| self.change(evaluation.value.lead, errors));
        doubt.map_or(1.0, |doubt| USUAL_DOUBT / (doubt + USUAL_DOUBT / MAX_WEIGHT))
    }
}

const WINS: usize = 0;
const WINS_SQUARED: usize = 1;
const LEADS: usize = 2;
const LEADS_SQUARED: usize = 3;
const SPREADS_SQUARED: usize = 4;
const MARGINS: usize = 5;
const NO_RESULTS: usize = 6;
const BIASES: usize = 7;

/// Means over the evaluations from a node on.
#[derive(Clone, Copy, Default)]
pub(crate) struct Stats {
    pub weight: f32,
    weights_squared: f32,
    means: [f32; 8],
}

impl Stats {
    /// One evaluation, with a correction to its utility, made so many times.
    pub fn of(evaluation: &Evaluation, bias: f32, weight: f32, times: u32) -> Stats {
        let (Value { win_rate, lead, spread }, forecast) = (evaluation.value, evaluation.forecast);
        let means =
            [win_rate, win_rate.powi(2), lead, lead.powi(2), spread.powi(2), forecast.margin, forecast.no_result, bias];
        Stats { weight: weight * times as f32, weights_squared: weight * weight * times as f32, means }
    }

    /// Takes in other evaluations, as if they had this weight in all.
    pub fn add(&mut self, other: &Stats, weight: f32) {
        self.weight += weight;
        self.weights_squared += other.weights_squared * (weight / other.weight).powi(2);
        let share = weight / self.weight;
        self.means.iter_mut().zip(other.means).for_each(|(mean, other)| *mean += share * (other - *mean));
    }

    /// The same means, with another weight.
    pub fn weighing(self, weight: f32) -> Stats {
        Stats { weight, weights_squared: self.weights_squared * (weight / self.weight).powi(2), ..self }
    }

    pub fn win_rate(&self) -> f32 {
        self.means[WINS]
    }

    pub fn lead(&self) -> f32 {
        self.means[LEADS]
    }

    pub fn margin(&self) -> f32 {
        self.means[MARGINS]
    }

    pub fn no_result(&self) -> f32 {
        self.means[NO_RESULTS]
    }

    pub fn bias(&self) -> f32 {
        self.means[BIASES]
    }

    fn variance(&self, mean: usize, square: usize) -> f32 {
        (self.means[square] - self.means[mean].powi(2)).max(0.0)
    }

    pub fn value(&self) -> Value {
        let spread = (self.variance(LEADS, LEADS_SQUARED) + self.means[SPREADS_SQUARED]).sqrt();
        Value { win_rate: self.win_rate(), lead: self.lead(), spread }
    }
}
