//! The planner's choice of moves, ranked by the weights of what proposes them. No network is asked.

use std::collections::BTreeMap;

use tewari_board::{Game, Move, Point};

use crate::{Feature, Graph, Id, Knowledge, Plan};

/// The most moves that the planner puts forward.
pub const MOST_CANDIDATES: usize = 30;

/// A move that the planner proposes.
#[derive(Clone, Debug)]
pub struct Candidate {
    /// Where.
    pub point: Point,
    /// Why: the most telling plan first.
    pub plans: Vec<Plan>,
    /// What speaks for or against it.
    pub features: Vec<(Feature, Id)>,
    /// The sum of their weights.
    pub score: f32,
}

impl Knowledge {
    /// All legal moves that some plan proposes, the most promising first.
    pub fn proposals(&self, game: &Game) -> Vec<Candidate> {
        let (graph, us) = (Graph::of(game), game.to_move);
        let mut by_point = BTreeMap::<Point, Vec<Plan>>::new();
        self.plans(&graph, us, &[]).into_iter().for_each(|plan| by_point.entry(plan.first).or_default().push(plan));
        by_point.retain(|&point, _| game.check(us, Move::Play(point)).is_ok());
        let candidate = |(point, mut plans): (Point, Vec<Plan>)| {
            let goals = plans.iter().map(|plan| (Feature::Goal, plan.root().id.clone()));
            let rules = plans.iter().flat_map(|plan| &plan.levels).map(|level| (Feature::Rule, level.rule.clone()));
            let traits = self.traits.iter().filter(|pattern| pattern.fits(&graph, us, point));
            let traits = traits.map(|pattern| (Feature::Trait, pattern.id.clone()));
            let name = self.name(&graph, us, point).map(|name| (Feature::Name, name));
            let mut features: Vec<(Feature, Id)> = goals.chain(rules).chain(traits).chain(name).collect();
            features.sort_unstable();
            features.dedup();
            plans.sort_by(|a, b| a.is_futile.cmp(&b.is_futile).then(self.merit(b).total_cmp(&self.merit(a))));
            Candidate {
                point,
                plans,
                score: features.iter().map(|(feature, id)| self.weight(*feature, id)).sum(),
                features,
            }
        };
        let mut candidates: Vec<Candidate> = by_point.into_iter().map(candidate).collect();
        candidates.sort_by(|a, b| b.score.total_cmp(&a.score));
        candidates
    }

    /// The best [`MOST_CANDIDATES`] of the proposals.
    pub fn candidates(&self, game: &Game) -> Vec<Candidate> {
        self.proposals(game).into_iter().take(MOST_CANDIDATES).collect()
    }

    /// How well a plan accounts for its move: by how often strong players follow its rules, and by how much was fitted.
    pub(crate) fn merit(&self, plan: &Plan) -> f32 {
        const FOR_A_FITTED_MOVE: f32 = 0.15;
        let fitted = (plan.lines[0].len() - 1).min(8) as f32 * FOR_A_FITTED_MOVE;
        self.weight(Feature::Goal, &plan.root().id) + self.weight(Feature::Rule, &plan.leaf().rule) + fitted
    }
}
