//! From a network's last layers to probabilities and points.

use tewari_board::{Ko, Rules};

use crate::description::Header;

/// What the last layers give, for the player to move.
#[derive(Clone, Debug, PartialEq)]
pub struct Logits {
    /// For each point.
    pub moves: Vec<f32>,
    /// On the same scale as `moves`.
    pub pass: f32,
    /// Win, loss and no result.
    pub outcome: [f32; 3],
    /// See [`ValueHead::score`](crate::description::ValueHead::score). Version 8 has only the first four.
    pub score: [f32; 6],
    /// For each point.
    pub ownership: Vec<f32>,
}

impl Logits {
    pub(crate) fn new(points: usize) -> Logits {
        Logits { moves: vec![0.0; points], pass: 0.0, outcome: [0.0; 3], score: [0.0; 6], ownership: vec![0.0; points] }
    }
}

/// A network's opinion, for the player to move.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Output {
    /// The chance of winning.
    pub win: f32,
    /// The chance of losing.
    pub loss: f32,
    /// The chance of a game without a result.
    pub no_result: f32,
    /// How many more points of komi the mover could give for an even game.
    pub lead: f32,
    /// The mean final margin in the network's own games.
    pub score_mean: f32,
    /// The mean of that margin's square.
    pub score_square: f32,
    /// From version 9: how long the winner will stay unclear, and the errors expected in the outcome and the score.
    pub uncertainty: Option<[f32; 3]>,
    /// The probability of each point as the next move, or `None` where it is illegal.
    pub policy: Vec<Option<f32>>,
    /// The probability of a pass.
    pub pass: f32,
    /// For each point, from 1 if the mover will own it to -1 if the opponent will.
    pub ownership: Vec<f32>,
}

fn softplus(x: f32) -> f32 {
    x.max(0.0) + (-x.abs()).exp().ln_1p()
}

impl Output {
    /// Replaces this opinion with the one in `logits`, in the memory that it already has.
    pub fn decode(&mut self, logits: &Logits, header: &Header, rules: Rules, legal: &[bool]) {
        let allowed = || logits.moves.iter().zip(legal).map(|(&logit, &legal)| legal.then_some(logit));
        let top = allowed().flatten().fold(logits.pass, f32::max);
        self.policy.clear();
        self.policy.extend(allowed().map(|logit| logit.map(|logit| (logit - top).exp())));
        let total = (logits.pass - top).exp() + self.policy.iter().flatten().sum::<f32>();
        self.policy.iter_mut().flatten().for_each(|share| *share /= total);
        self.pass = (logits.pass - top).exp() / total;

        self.ownership.clear();
        self.ownership.extend(logits.ownership.iter().map(|logit| 1.0 - 2.0 / ((2.0 * logit).exp() + 1.0)));

        let mut outcome = logits.outcome;
        if matches!(rules.ko, Ko::Positional | Ko::Situational) && rules.counts_stones() {
            outcome[2] = f32::NEG_INFINITY;
        }
        let top = outcome.into_iter().fold(f32::MIN, f32::max);
        let weights = outcome.map(|logit| (logit - top).exp());
        [self.win, self.loss, self.no_result] = weights.map(|weight| weight / weights.iter().sum::<f32>());

        let (score, units, decided) = (logits.score, header.score_units, 1.0 - self.no_result);
        let (mean, deviation) = (score[0] * units[0], softplus(score[1]) * units[1]);
        self.score_mean = mean * decided;
        self.score_square = (mean * mean + deviation * deviation) * decided;
        self.lead = score[2] * units[2] * decided;
        let error = |index: usize, unit_in_version_9: f32| match header.version {
            14.. => softplus(score[index] / 2.0) * units[index].sqrt(),
            10.. => (softplus(score[index]) * units[index]).sqrt(),
            _ => softplus(score[index]) * unit_in_version_9,
        };
        self.uncertainty =
            (header.version >= 9).then(|| [softplus(score[3]) * units[3], error(4, 1.0), error(5, 10.0)]);
        self.scale_to_board();
    }
}
