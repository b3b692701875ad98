//! Brown's planner. A rule's unmet conditions become goals before its action does, and only the goal that comes first
//! in time is expanded.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;
use tewari_board::{Color, Point};

use crate::graph::Unit;
use crate::knowledge::{Action, Rule, Step};
use crate::language::{Fuel, Matcher};
use crate::sequence::Sequence;
use crate::{BoardGraph, Goal, Knowledge, Plan, PlanLevel};

/// How deep goals may nest. Each further level multiplies the plans, and makes one harder to tell.
const MOST_LEVELS: usize = 3;

type Subjects = SmallVec<[Unit; 2]>;

pub(crate) struct Planner<'a> {
    knowledge: &'a Knowledge,
    graph: &'a BoardGraph,
    us: Color,
    /// The plans for each package, its subjects, and the number of levels that are left.
    expanded: FxHashMap<(usize, Subjects, usize), Rc<[Plan]>>,
}

impl Knowledge {
    /// A player's plans for the goals that suggest themselves, and for all about the fate of the stones `at_stake`.
    pub fn plans(&self, graph: &BoardGraph, us: Color, at_stake: &[Point]) -> Vec<Plan> {
        let mut planner = Planner::new(self, graph, us);
        let mut plans = Vec::new();
        for package in 0..self.packages.len() {
            let is_spatial = self.packages[package].kind.is_spatial();
            let is_at_stake = |unit: Unit| {
                !is_spatial
                    && graph.stone(unit).is_some()
                    && graph.points(unit).iter().any(|point| at_stake.contains(point))
            };
            for subjects in planner.roots(package, is_at_stake) {
                plans.extend_from_slice(&planner.expand(package, subjects, MOST_LEVELS));
            }
        }
        plans
    }
}

impl<'a> Planner<'a> {
    pub fn new(knowledge: &'a Knowledge, graph: &'a BoardGraph, us: Color) -> Planner<'a> {
        Planner { knowledge, graph, us, expanded: FxHashMap::default() }
    }

    /// The moves that one rule leads to, for any subjects.
    pub fn moves_by(&mut self, package: usize, rule: &Rule) -> Vec<Point> {
        let mut moves = Vec::new();
        for subjects in self.roots(package, |_| true) {
            moves.extend(self.apply(package, rule, &subjects, MOST_LEVELS).iter().map(|plan| plan.first));
        }
        moves.sort_unstable();
        moves.dedup();
        moves
    }

    /// The subjects of each goal of a package that is asked for, or whose trigger holds.
    fn roots(&self, package: usize, is_asked_for: impl Fn(Unit) -> bool) -> Vec<Subjects> {
        let package = &self.knowledge.packages[package];
        let mut roots = Vec::new();
        let matcher = Matcher { graph: self.graph, us: self.us, fuel: &Fuel::full() };
        matcher.each(&package.scope, &mut vec![Unit::Gone; package.slots], |values| {
            let subjects = Subjects::from(&values[..package.subjects]);
            let mut is_triggered = || Matcher { fuel: &Fuel::full(), ..matcher }.holds(&package.trigger, values);
            let is_wanted = |&unit: &Unit| is_asked_for(unit);
            if !roots.contains(&subjects) && (subjects.first().is_some_and(is_wanted) || is_triggered()) {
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
        let rules = &self.knowledge.packages[package].rules;
        let mut seen = FxHashSet::default();
        let plans = rules.iter().flat_map(|rule| self.apply(package, rule, &key.1, levels));
        let plans: Rc<[Plan]> = plans.filter(|plan| seen.insert((plan.first, plan.leaf().rule.clone()))).collect();
        self.expanded.insert(key, plans.clone());
        plans
    }

    /// The plans by which one rule pursues a goal.
    fn apply(&mut self, package: usize, rule: &Rule, subjects: &[Unit], levels: usize) -> Vec<Plan> {
        let matcher = Matcher { graph: self.graph, us: self.us, fuel: &Fuel::full() };
        let mut values = subjects.to_vec();
        values.resize(rule.slots, Unit::Gone);
        let mut plans = Vec::new();
        let mut tried = Vec::new();
        matcher.each(&rule.condition, &mut values, |values| {
            let unmet = rule.needs.iter().filter(|need| !matcher.holds(&need.condition, values));
            let agenda: Vec<&Step> = unmet.map(|need| &need.step).chain(&rule.steps).collect();
            let later: Vec<Goal> =
                agenda[1..].iter().filter_map(|step| self.later_goal(matcher, step, values)).collect();
            for terms in arguments(matcher, agenda[0], values) {
                let attempt = (agenda.len(), terms.clone());
                if tried.contains(&attempt) {
                    continue;
                }
                tried.push(attempt);
                for mut plan in self.plans_below(matcher, agenda[0].action, terms, levels) {
                    let level = PlanLevel {
                        goal: self.goal_of_move(package, subjects, plan.first),
                        rule: rule.id.clone(),
                        cue: rule.cue.clone(),
                        is_vague: rule.is_vague,
                        later: later.clone(),
                    };
                    plan.levels.insert(0, level);
                    plans.push(plan);
                }
            }
        });
        plans
    }

    /// The goal of a step that is not expanded, if it pursues one.
    fn later_goal(&self, matcher: Matcher, step: &Step, values: &mut [Unit]) -> Option<Goal> {
        let Action::Pursue(package) = step.action else { return None };
        Some(self.goal(package, arguments(matcher, step, values).first()?))
    }

    /// A goal that is about no points is about its move.
    fn goal_of_move(&self, package: usize, subjects: &[Unit], point: Point) -> Goal {
        let mut goal = self.goal(package, subjects);
        goal.subjects.retain(|points| !points.is_empty());
        if goal.subjects.is_empty() {
            goal.subjects.push(vec![point]);
        }
        goal
    }

    /// The plans below a step.
    fn plans_below(&mut self, matcher: Matcher, action: Action, terms: Subjects, levels: usize) -> Vec<Plan> {
        let leaf = |sequence: Option<&Sequence>, lines: Vec<Vec<Point>>| Plan {
            mover: matcher.us,
            first: lines[0][0],
            levels: Vec::new(),
            tactic: sequence.map(|sequence| sequence.id.clone()),
            is_futile: sequence.is_some_and(|sequence| sequence.fails),
            lines,
        };
        match (action, &terms[..]) {
            (Action::Play, &[Unit::Point(point)]) if self.graph.board().check(self.us, point).is_ok() => {
                vec![leaf(None, vec![vec![point]])]
            }
            (Action::Fit(index), _) => {
                let sequence = &self.knowledge.sequences[index];
                sequence.fit(matcher, &terms).into_iter().map(|lines| leaf(Some(sequence), lines)).collect()
            }
            (Action::Pursue(package), _) if levels > 1 => self.expand(package, terms, levels - 1).to_vec(),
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
fn arguments(matcher: Matcher, step: &Step, values: &mut [Unit]) -> Vec<Subjects> {
    let mut all = Vec::new();
    matcher.each(&step.clauses, values, |values| all.push(step.terms.iter().map(|term| term.of(values)).collect()));
    all
}
