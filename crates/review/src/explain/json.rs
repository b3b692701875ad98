//! An explanation as JSON. The field names are a public interface; `docs/explain.md` lists them.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use tewari_board::{Color, Move};
use tewari_reason::{Goal, Intent, Judgment, Level, Outcome, Plan, Threat};

use super::Explanation;
use super::report::verdict;
use crate::Line;
use crate::json::{ReasonJson, rounded};
use crate::words::Teller;

impl Teller<'_> {
    fn goal_json(&self, goal: &Goal, plan: &Plan) -> StepJson {
        let stones = self.names(goal.subjects.first().map_or(&[], Vec::as_slice));
        StepJson {
            goal: goal.id.to_string(),
            stones,
            text: self.goal(goal, plan.first),
            rule: None,
            lines: Vec::new(),
            steps: Vec::new(),
        }
    }

    fn step_json(&self, plan: &Plan, level: usize) -> StepJson {
        let (Level { goal, rule, later, .. }, is_leaf) = (&plan.levels[level], level + 1 == plan.levels.len());
        let next = (!is_leaf).then(|| self.step_json(plan, level + 1));
        let lines = plan
            .lines
            .iter()
            .filter(|_| is_leaf)
            .map(|line| self.named_line(&Vec::from_iter(line.iter().map(|&p| Move::Play(p)))));
        let steps = next.into_iter().chain(later.iter().map(|goal| self.goal_json(goal, plan))).collect();
        StepJson { rule: Some(rule.to_string()), lines: lines.collect(), steps, ..self.goal_json(goal, plan) }
    }
}

#[derive(Serialize)]
struct ExplanationJson {
    color: &'static str,
    #[serde(rename = "move")]
    played: String,
    name: Option<String>,
    best: String,
    loss: f32,
    reasons: Vec<ReasonJson>,
    plan: Option<PlanJson>,
    judgments: Vec<JudgmentJson>,
    ko: Option<KoJson>,
    text: String,
}

#[derive(Serialize)]
struct PlanJson {
    outline: String,
    outcome: &'static str,
    #[serde(flatten)]
    root: StepJson,
}

#[derive(Serialize)]
struct StepJson {
    goal: String,
    stones: Vec<String>,
    text: String,
    rule: Option<String>,
    lines: Vec<Line>,
    steps: Vec<StepJson>,
}

#[derive(Serialize)]
struct JudgmentJson {
    name: &'static str,
    value: f32,
    holds: bool,
    other: Option<String>,
}

#[derive(Serialize)]
struct KoJson {
    holder: &'static str,
    point: String,
    stake: f32,
    swing: f32,
    threats: BTreeMap<&'static str, Vec<ThreatJson>>,
    facing: Option<ThreatJson>,
    verdict: &'static str,
}

#[derive(Serialize)]
struct ThreatJson {
    #[serde(rename = "move")]
    point: String,
    size: f32,
}

impl Serialize for Explanation<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let name = |mv: Move| self.game.topology().move_name(mv).to_owned();
        let threat = |threat: &Threat| ThreatJson { point: name(Move::Play(threat.point)), size: rounded(threat.size) };
        let json = self.tell(|teller| ExplanationJson {
            color: teller.mover.letter(),
            played: name(self.mv),
            name: self.name.as_deref().map(str::to_owned),
            best: name(self.best),
            loss: rounded(self.loss),
            reasons: self.reasons().into_iter().map(|reason| teller.reason_json(reason)).collect(),
            plan: self.intent.as_ref().map(|Intent { plan, outcome, .. }| PlanJson {
                outline: teller.outline(plan),
                outcome: match outcome {
                    Outcome::Works => "works",
                    Outcome::Forcing(_) => "forcing",
                    Outcome::Fails => "fails",
                    Outcome::Unknown => "unknown",
                },
                root: teller.step_json(plan, 0),
            }),
            judgments: Vec::from_iter(self.judgments.iter().map(|&Judgment { quality, value, holds, other }| {
                JudgmentJson {
                    name: quality.id(),
                    value: rounded(value),
                    holds,
                    other: other.map(Move::Play).map(name),
                }
            })),
            ko: self.ko.as_ref().map(|ko| KoJson {
                holder: ko.holder.letter(),
                point: name(Move::Play(ko.point)),
                stake: ko.stake,
                swing: ko.swing,
                threats: Color::BOTH
                    .map(|color| (color.letter(), ko.threats[color].iter().map(threat).collect()))
                    .into(),
                facing: ko.facing.as_ref().map(threat),
                verdict: verdict(ko),
            }),
            text: self.paragraphs().join("\n\n"),
        });
        json.serialize(serializer)
    }
}
