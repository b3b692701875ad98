//! Where to look next: PUCT.

use tewari_board::scramble;

use super::{NodeId, ROOT, Tree};
use crate::stats::{Stats, Utility};
use crate::{Evaluation, Tuning};

/// The weight at which exploration begins to grow.
const EXPLORATION_BASE: f32 = 500.0;
/// How much worse a visit still under way is taken to be, which sends other threads elsewhere.
const VIRTUAL_LOSS: f32 = 0.5;
/// The deviation of utilities that exploration is tuned for, and how many evaluations it takes to outweigh that guess.
const USUAL_DEVIATION: f32 = 0.4;
const GUESS_WEIGHT: f32 = 2.0;

pub(super) enum Step {
    /// An edge's place, and where it leads.
    Child(usize, NodeId),
    /// A move's place.
    Untried(usize),
    End,
    Busy,
}

pub(super) fn root_priors(root: &Evaluation, tuning: &Tuning) -> Vec<f32> {
    let top = root.moves().first().map_or(1.0, |&(_, prior)| prior);
    let tempered = root.moves().iter().map(|&(_, prior)| (prior / top).powf(tuning.root_temperature.recip()));
    let total: f32 = tempered.clone().sum();
    tempered.map(|prior| prior / total).collect()
}

impl Tree {
    pub(super) fn choose(&self, id: NodeId, depth: usize, utility: Utility) -> Step {
        let (node, tuning, sign) = (&self.nodes[id], &self.tuning, self.nodes[id].mover.sign());
        let moves = node.evaluation.moves();
        let raw_prior = |index: usize| if id == ROOT { self.root_priors[index] } else { moves[index].1 };
        let allowed_prior = if self.restrictions.iter().any(|rule| depth < rule.depth) {
            let allowed = (0..moves.len()).filter(|&index| self.allows(id, depth, moves[index].0));
            allowed.map(raw_prior).sum::<f32>().max(1e-20)
        } else {
            1.0
        };
        let weight = node.stats.weight + node.edges.iter().map(|edge| edge.under_way).sum::<u32>() as f32;
        let variance = GUESS_WEIGHT * USUAL_DEVIATION.powi(2) + weight * utility.deviation(&node.stats).powi(2);
        let unrest = (variance / (GUESS_WEIGHT + weight - 1.0)).sqrt() / USUAL_DEVIATION - 1.0;
        let urge = (tuning.exploration + tuning.exploration_growth * (weight / EXPLORATION_BASE).ln_1p())
            * (1.0 + tuning.exploration_by_variance * unrest)
            * weight.sqrt();

        let (mut best, mut tried_prior, noise) =
            (None::<(f32, Step)>, 0.0, if id == ROOT { tuning.root_noise } else { 0.0 });
        let mut offer = |index: usize, mut worth: f32, begun: f32, step: Step| {
            let mut prior = raw_prior(index) / allowed_prior;
            if noise > 0.0 {
                let draw =
                    scramble(u64::from(self.visits_begun()) << 16 | index as u64) as u32 as f32 / u32::MAX as f32;
                worth -= noise * (2.0 * draw).clamp(1e-3, 1.0).ln();
                prior = prior.powf(1.0 / (4.0 * noise + 1.0));
            }
            let merit = worth + urge * prior / (1.0 + begun);
            if best.as_ref().is_none_or(|&(top, _)| merit > top) {
                best = Some((merit, step));
            }
        };
        for (place, edge) in node.edges.iter().enumerate() {
            tried_prior += raw_prior(edge.index as usize) / allowed_prior;
            if let Some(child_id) = edge.child.map(|child| child as usize) {
                let (child, under_way) = (&self.nodes[child_id], edge.under_way as f32);
                let begun = child.weight_by(edge) + under_way;
                let worth = sign * utility.of(&child.stats) - VIRTUAL_LOSS * under_way / begun;
                offer(edge.index as usize, worth, begun, Step::Child(place, child_id));
            }
        }
        if let Some((index, _)) = self.untried(id, depth).next() {
            let penalty = if id == ROOT { tuning.root_untried_penalty } else { tuning.untried_penalty };
            let trust = if tuning.untried_by_opinion { tried_prior.powi(2).min(1.0) } else { 1.0 };
            let opinion = utility.of(&Stats::of(&node.evaluation, 0.0, 1.0, 1));
            let parent = trust * utility.of(&node.stats) + (1.0 - trust) * opinion;
            offer(index, sign * parent - penalty * tried_prior.sqrt(), 0.0, Step::Untried(index));
        }
        match best {
            Some((_, step)) => step,
            None if node.edges.is_empty() => Step::End,
            None => Step::Busy,
        }
    }
}
