//! Brown's planner. A rule's unmet conditions become goals before its action does, and only the goal that comes first
//! in time is expanded.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;
use tewari_board::{Color, Point};

use crate::graph::{Graph, Unit};
use crate::knowledge::{Act, Rule, Step};
use crate::language::{Fuel, Side};
use crate::sequence::Sequence;
use crate::{Goal, Knowledge, Level, Plan};

const MOST_LEVELS: usize = 3;

type Subjects = SmallVec<[Unit; 2]>;

pub(crate) struct Planner<'a> {
    knowledge: &'a Knowledge,
    graph: &'a Graph,
    us: Color,
    expanded: FxHashMap<(usize, Subjects, usize), Rc<[Plan]>>,
}

impl Knowledge {
    /// A player's plans for the goals that suggest themselves, and for all goals about the fate of the stones `at_stake`.
    pub fn plans(&self, graph: &Graph, us: Color, at_stake: &[Point]) -> Vec<Plan> {
        let (mut planner, mut plans) = (Planner::new(self, graph, us), Vec::new());
        for package in 0..self.packages.len() {
            let is_posed = |unit: Unit| {
                !self.packages[package].kind.is_spatial()
                    && graph.stone(unit).is_some()
                    && graph.points(unit).iter().any(|p| at_stake.contains(p))
            };
            for subjects in planner.roots(package, is_posed) {
                plans.extend_from_slice(&planner.expand(package, subjects, MOST_LEVELS));
            }
        }
        plans
    }
}

impl<'a> Planner<'a> {
    pub fn new(knowledge: &'a Knowledge, graph: &'a Graph, us: Color) -> Planner<'a> {
        Planner { knowledge, graph, us, expanded: FxHashMap::default() }
    }

    /// The moves that one rule leads to, for any subjects.
    pub fn moves_by(&mut self, package: usize, rule: &Rule) -> Vec<Point> {
        let roots = self.roots(package, |_| true).into_iter();
        let mut moves: Vec<Point> = roots
            .flat_map(|subjects| self.apply(package, rule, &subjects, MOST_LEVELS))
            .map(|plan| plan.first)
            .collect();
        moves.sort_unstable();
        moves.dedup();
        moves
    }

    fn roots(&self, package: usize, is_posed: impl Fn(Unit) -> bool) -> Vec<Subjects> {
        let (package, mut roots) = (&self.knowledge.packages[package], Vec::new());
        let side = Side { graph: self.graph, us: self.us, fuel: &Fuel::full() };
        side.each(&package.scope, &mut vec![Unit::Gone; package.slots], |values| {
            let subjects = Subjects::from(&values[..package.subjects]);
            let mut is_triggered = || Side { fuel: &Fuel::full(), ..side }.holds(&package.trigger, values);
            if !roots.contains(&subjects) && (subjects.first().is_some_and(|&unit| is_posed(unit)) || is_triggered()) {
                roots.push(subjects);
            }
        });
        roots
    }

    /// Of the plans that come to the same move by the same last rule, the first stands for all.
    fn expand(&mut self, package: usize, subjects: Subjects, levels: usize) -> Rc<[Plan]> {
        let key = (package, subjects, levels);
        if let Some(plans) = self.expanded.get(&key) {
            return plans.clone();
        }
        let (rules, mut seen) = (&self.knowledge.packages[package].rules, FxHashSet::default());
        let plans = rules.iter().flat_map(|rule| self.apply(package, rule, &key.1, levels));
        let plans: Rc<[Plan]> = plans.filter(|plan| seen.insert((plan.first, plan.leaf().rule.clone()))).collect();
        self.expanded.insert(key, plans.clone());
        plans
    }

    fn apply(&mut self, package: usize, rule: &Rule, subjects: &[Unit], levels: usize) -> Vec<Plan> {
        let side = Side { graph: self.graph, us: self.us, fuel: &Fuel::full() };
        let (mut values, mut plans, mut done) = (subjects.to_vec(), Vec::new(), Vec::new());
        values.resize(rule.slots, Unit::Gone);
        side.each(&rule.condition, &mut values, |values| {
            let unmet = rule.needs.iter().filter(|(clauses, _)| !side.holds(clauses, values)).map(|(_, step)| step);
            let agenda: Vec<&Step> = unmet.chain(&rule.steps).collect();
            let later = |step: &&Step| match step.act {
                Act::Pursue(package) => Some(self.goal(package, &arguments(side, step, values).into_iter().next()?)),
                _ => None,
            };
            let later: Vec<Goal> = agenda[1..].iter().filter_map(later).collect();
            for terms in arguments(side, agenda[0], values) {
                if done.contains(&(agenda.len(), terms.clone())) {
                    continue;
                }
                done.push((agenda.len(), terms.clone()));
                for mut plan in self.take(side, agenda[0].act, terms, levels) {
                    let (mut goal, cue) = (self.goal(package, subjects), rule.cue.clone());
                    // A goal that is about no points is about its move.
                    goal.subjects.retain(|points| !points.is_empty());
                    if goal.subjects.is_empty() {
                        goal.subjects.push(vec![plan.first]);
                    }
                    let (id, later) = (rule.id.clone(), later.clone());
                    plan.levels.insert(0, Level { goal, rule: id, cue, is_vague: rule.is_vague, later });
                    plans.push(plan);
                }
            }
        });
        plans
    }

    /// The plans below a step.
    fn take(&mut self, side: Side, act: Act, terms: Subjects, levels: usize) -> Vec<Plan> {
        let leaf = |sequence: Option<&Sequence>, lines: Vec<Vec<Point>>| Plan {
            mover: side.us,
            first: lines[0][0],
            levels: Vec::new(),
            tactic: sequence.map(|sequence| sequence.id.clone()),
            is_futile: sequence.is_some_and(|sequence| sequence.fails),
            lines,
        };
        match (act, &terms[..]) {
            (Act::Play, &[Unit::Point(point)]) if self.graph.board.check(self.us, point).is_ok() => {
                vec![leaf(None, vec![vec![point]])]
            }
            (Act::Fit(index), _) => {
                let sequence = &self.knowledge.sequences[index];
                sequence.fit(side, &terms).into_iter().map(|lines| leaf(Some(sequence), lines)).collect()
            }
            (Act::Pursue(package), _) if levels > 1 => self.expand(package, terms, levels - 1).to_vec(),
            _ => Vec::new(),
        }
    }

    fn goal(&self, package: usize, subjects: &[Unit]) -> Goal {
        let package = &self.knowledge.packages[package];
        let subjects = subjects.iter().map(|&unit| self.graph.points(unit).to_vec()).collect();
        Goal { id: package.id.clone(), kind: package.kind, subjects }
    }
}

/// Each way to give a step its terms.
fn arguments(side: Side, step: &Step, values: &mut [Unit]) -> Vec<Subjects> {
    let mut all = Vec::new();
    side.each(&step.clauses, values, |values| all.push(step.terms.iter().map(|term| term.of(values)).collect()));
    all
}
