//! An explanation in words and as JSON. The field names are a public interface; `docs/explain.md` lists them.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use tewari_board::{Color, Move};
use tewari_draw::Scene;
use tewari_reason::{Basis, Goal, Intent, Judgment, Ko, Level, Outcome, Plan, Reason, Threat};

use super::Explanation;
use crate::json::{LineJson, ReasonJson, rounded};
use crate::words::{Sentences, Teller, player, points};

const LONGEST_LINE: usize = 9;

impl Explanation<'_> {
    fn tell<T>(&self, tell: impl FnOnce(&Teller) -> T) -> T {
        let sentences = &Sentences::new(self.knowledge.phrases());
        tell(&Teller { sentences, board: self.game.board(), mover: self.game.to_move, you: None })
    }

    /// Paragraphs: the verdict, what the move does, its plan, what is wrong with it, the judgments, the ko and terms.
    pub fn paragraphs(&self) -> Vec<String> {
        self.tell(|teller| {
            let verdict = if self.mv == self.best {
                "best"
            } else if self.diagnosis.is_none() {
                "fine"
            } else {
                "worse"
            };
            let name = self.name.as_ref().map_or("none".to_owned(), |name| teller.title("name", name));
            let (played, best) = (teller.vertex("move", self.mv), teller.vertex("best", self.best));
            let arguments = [
                player(teller.mover),
                played,
                ("name", name.into()),
                ("verdict", verdict.into()),
                best,
                points(self.loss),
            ];
            let mut does = vec![teller.sentences.say("explained", arguments)];
            let is_doubted = |intent: &&Intent| {
                !matches!(intent.outcome, Outcome::Works | Outcome::Unknown) || intent.breaker.is_some()
            };
            let doubted = self.intent.as_ref().filter(is_doubted);
            does.extend(doubted.map(|intent| teller.intent(self.name.as_deref(), intent)));
            let merits = self.merits.iter().filter(|reason| doubted.is_none() || reason.basis != Basis::Pattern);
            does.extend(merits.map(|reason| teller.reason(reason).text));

            let plan = self
                .intent
                .as_ref()
                .map(|intent| teller.sentences.say("plan", [("outline", teller.outline(&intent.plan).into())]));
            let fault = self.diagnosis.as_ref().map(|diagnosis| {
                let diagnosis = tewari_reason::Diagnosis { intent: None, ..diagnosis.clone() };
                teller.diagnosis(&diagnosis, None, [self.mv, self.best]).join(" ")
            });
            let judgments =
                self.judgments.iter().filter(|judgment| judgment.holds).map(|judgment| teller.judgment(judgment));
            let mut paragraphs = Vec::from_iter([does.join(" ")].into_iter().chain(plan).chain(fault));
            paragraphs.extend(
                [judgments.collect::<Vec<_>>().join("\n")].into_iter().chain(self.ko.as_ref().map(|ko| teller.ko(ko))),
            );
            paragraphs.push(teller.sentences.glossary(self.knowledge, &paragraphs.join(" "), "").join("\n"));
            paragraphs.retain(|paragraph| !paragraph.is_empty());
            paragraphs
        })
    }

    fn reasons(&self) -> Vec<&Reason> {
        let mut reasons =
            Vec::from_iter(self.merits.iter().chain(self.diagnosis.iter().flat_map(|diagnosis| &diagnosis.reasons)));
        reasons.sort_by(|a, b| b.points.total_cmp(&a.points));
        reasons
    }

    /// The position with the line of its most telling reason, and a key.
    pub fn diagram(&self) -> Option<(Scene, String)> {
        let reason = self.reasons().into_iter().min_by_key(|reason| !reason.is_read());
        let line = reason.map_or(std::slice::from_ref(&self.mv), |reason| &reason.line);
        self.tell(|teller| teller.figure(line, reason, [self.mv, self.best], LONGEST_LINE))
    }
}

impl Teller<'_> {
    fn judgment(&self, &Judgment { quality, value, other, .. }: &Judgment) -> String {
        let other = self.vertex("other", other.map_or(Move::Pass, Move::Play));
        self.sentences.say(&format!("judgment-{}", quality.id()), [points(value.max(0.0)), other])
    }

    fn ko(&self, ko: &Ko) -> String {
        let stake = [self.vertex("point", Move::Play(ko.point)), points(ko.stake), ("swing", ko.swing.round().into())];
        let threats = Color::BOTH.map(|color| {
            let threat = |threat: &Threat| format!("{} ({:.0})", self.board.topology().name(threat.point), threat.size);
            let list = ko.threats[color].iter().map(threat).collect::<Vec<_>>().join(", ");
            self.sentences.say(
                if list.is_empty() { "ko-no-threats" } else { "ko-threats" },
                [player(color), ("list", list.into())],
            )
        });
        let threat =
            ko.facing.map_or(("threat", "none".into()), |threat| self.vertex("threat", Move::Play(threat.point)));
        let facing = [
            player(ko.holder),
            threat,
            points(ko.facing.map_or(0.0, |t| t.size.max(0.0))),
            ("verdict", verdict(ko).into()),
        ];
        format!(
            "{} {} {}",
            self.sentences.say("ko-stake", stake),
            threats.join(" "),
            self.sentences.say("ko-verdict", facing)
        )
    }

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
            .map(|line| self.line_json(&Vec::from_iter(line.iter().map(|&p| Move::Play(p)))));
        let steps = next.into_iter().chain(later.iter().map(|goal| self.goal_json(goal, plan))).collect();
        StepJson { rule: Some(rule.to_string()), lines: lines.collect(), steps, ..self.goal_json(goal, plan) }
    }
}

fn verdict(ko: &Ko) -> &'static str {
    if ko.should_fill() { "fill" } else { "answer" }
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
    lines: Vec<LineJson>,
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
