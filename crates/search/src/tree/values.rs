//! A node's value, from its own evaluation and its children's values.

use std::f32::consts::PI;

use super::{NodeId, Tree};
use crate::stats::{Stats, Utility};

/// How fast an error gains weight with the search that shows it.
const ERROR_WEIGHT_EXPONENT: f32 = 0.85;
/// A move that is so much worse than the likelier ones loses most of the weight that its prior does not warrant.
const NOISE_GAP: f32 = 0.15;

/// By how much searches have differed from first opinions, as a weighted sum.
#[derive(Clone, Copy, Default)]
pub(super) struct Errors {
    sum: f64,
    weight: f64,
}

/// The chance that a move is really above the mean, by Student's distribution with three degrees of freedom.
fn chance_above(gap: f32, weight: f32) -> f32 {
    let t = gap * (0.5 * weight.sqrt()).sqrt();
    0.5 + (t.atan() + t / (1.0 + t * t)) / PI + 1e-4
}

impl Tree {
    pub(super) fn revalue(&mut self, id: NodeId, utility: Utility) {
        let (below, node) = (self.below(id, utility), &self.nodes[id]);
        let is_corrected = self.tuning.bias_correction > 0.0 && !node.evaluation.moves().is_empty();
        if is_corrected && below.weight > 0.0 {
            let error = utility.of(&below) - utility.of(&Stats::of(&node.evaluation, 0.0, 1.0, 1));
            let weight = f64::from(below.weight.powf(ERROR_WEIGHT_EXPONENT));
            self.note_error(id, Errors { sum: f64::from(error) * weight, weight });
        }
        let node = &mut self.nodes[id];
        let errors = node.keys.shape.filter(|_| is_corrected).and_then(|shape| self.errors.get(&shape));
        let bias = errors.map_or(0.0, |errors| self.tuning.bias_correction * (errors.sum / errors.weight) as f32);
        let weight = if self.tuning.weighs_doubt { utility.weight(&node.evaluation) } else { 1.0 };
        node.stats = Stats::of(&node.evaluation, bias, weight, node.own_visits);
        if below.weight > 0.0 {
            node.stats.add(&below, below.weight);
        }
    }

    /// Replaces a node's part in the errors of its shape.
    pub(super) fn note_error(&mut self, id: NodeId, new: Errors) {
        let node = &mut self.nodes[id];
        if let Some(shape) = node.keys.shape.filter(|_| new.weight > 0.0) {
            let (old, all) = (std::mem::replace(&mut node.error, new), self.errors.entry(shape).or_default());
            *all = Errors { sum: all.sum + new.sum - old.sum, weight: all.weight + new.weight - old.weight };
        }
    }

    /// A node's children, each with its worth to the mover and the weight that it deserves.
    fn weighed(&self, id: NodeId, utility: Utility) -> impl Iterator<Item = (&Stats, f32, f32)> {
        let (node, mut likelier) = (&self.nodes[id], [0.0; 3]);
        self.children(id).map(move |(edge, child)| {
            let (child, prior, [weights, worths, priors]) = (&self.nodes[child], node.choice(edge).1, likelier);
            let (worth, mut weight) = (node.mover.sign() * utility.of(&child.stats), child.weight_by(edge));
            if self.tuning.prunes_noise && priors > 0.0 && worth < worths / weights {
                let excess = (weight - 2.0 * weights * prior / priors).max(0.0);
                weight -= excess * (1.0 - ((worth - worths / weights) / NOISE_GAP).exp()).min(0.9999);
            }
            likelier = [weights + weight, worths + weight * worth, priors + prior];
            (&child.stats, worth, weight)
        })
    }

    /// The mean of a node's children.
    fn below(&self, id: NodeId, utility: Utility) -> Stats {
        let (mut mean, exponent) = (Stats::default(), self.tuning.value_exponent);
        if exponent == 0.0 || self.children(id).nth(1).is_none() {
            self.weighed(id, utility).for_each(|(stats, _, weight)| mean.add(stats, weight));
            return mean;
        }
        let sum =
            |[total, sum]: [f32; 2], (_, worth, weight): (&Stats, f32, f32)| [total + weight, sum + weight * worth];
        let [total, worths] = self.weighed(id, utility).fold([0.0; 2], sum);
        for (stats, worth, weight) in self.weighed(id, utility) {
            mean.add(stats, weight * chance_above(worth - worths / total, weight).powf(exponent));
        }
        mean.weighing(total)
    }
}
