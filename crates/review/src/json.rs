//! A review as JSON. The field names are a public interface; `docs/review.md` lists them.

use serde::{Serialize, Serializer};

use tewari_reason::{About, Basis, Class, Ending, Reason};

use crate::words::{Teller, Told};
use crate::{Judged, Lesson, Line, Phase, Review, Words};

#[derive(Serialize)]
struct ReviewJson {
    moves: Vec<MoveJson>,
    lessons: Vec<LessonJson>,
    praise: Vec<PraiseJson>,
    habits: Vec<HabitJson>,
    drifts: Vec<DriftJson>,
    phases: Vec<PhaseJson>,
}

#[derive(Serialize)]
struct MoveJson {
    number: usize,
    color: &'static str,
    #[serde(rename = "move")]
    played: String,
    lead: f32,
    loss: f32,
    best: String,
    name: Option<String>,
    reasons: Vec<ReasonJson>,
}

#[derive(Serialize)]
pub(crate) struct ReasonJson {
    about: &'static str,
    kind: &'static str,
    owner: &'static str,
    stones: Vec<String>,
    area: Vec<String>,
    tactic: Option<String>,
    points: f32,
    goal: String,
    rule: String,
    basis: &'static str,
    result: Option<&'static str>,
    bounds: Option<String>,
    line: Line,
    text: String,
    parts: Vec<PartJson>,
}

#[derive(Serialize)]
struct PartJson {
    text: String,
    points: Vec<String>,
}

#[derive(Serialize)]
struct PraiseJson {
    number: usize,
    text: String,
}

#[derive(Serialize)]
struct HabitJson {
    color: &'static str,
    class: &'static str,
    numbers: Vec<usize>,
    loss: f32,
    text: String,
}

impl Teller<'_> {
    pub fn reason_json(&self, reason: &Reason) -> ReasonJson {
        let (basis, proof) = match &reason.basis {
            Basis::Read(read) if reason.is_proved() => ("read", Some(read)),
            Basis::Read(_) | Basis::Estimate => ("estimate", None),
            Basis::Pattern => ("pattern", None),
        };
        let result = |ending: Ending| match ending {
            Ending::Unconditional => "unconditional",
            Ending::Ko => "ko",
            Ending::Seki => "seki",
        };
        let Told { text, parts } = self.reason(reason);
        ReasonJson {
            about: if reason.about == About::Played { "played" } else { "better" },
            kind: reason.kind.id(),
            owner: reason.owner.letter(),
            stones: self.names(&reason.stones),
            area: self.names(&reason.area),
            tactic: reason.tactic.as_deref().map(str::to_owned),
            points: rounded(reason.points),
            goal: reason.node().goal.id.to_string(),
            rule: reason.node().rule.to_string(),
            basis,
            result: proof.map(|proof| result(proof.ending)),
            bounds: proof.and_then(|proof| self.sentences.bounds(self.board, &proof.answer)),
            line: self.named_line(&reason.line),
            text,
            parts: parts.into_iter().map(|(text, points)| PartJson { text, points: self.names(&points) }).collect(),
        }
    }
}

#[derive(Serialize)]
struct LessonJson {
    number: usize,
    also: Vec<usize>,
    line: Line,
    sequel: Option<String>,
    text: String,
    class: Option<&'static str>,
    intent: Option<String>,
    cue: Option<String>,
    glossary: Vec<String>,
}

#[derive(Serialize)]
struct DriftJson {
    color: &'static str,
    from: usize,
    to: usize,
    loss: f32,
    text: String,
}

#[derive(Serialize)]
struct PhaseJson {
    color: &'static str,
    phase: Phase,
    mean_loss: f32,
}

/// To a hundredth, and never a negative zero.
pub fn rounded(points: f32) -> f32 {
    (points * 100.0).round() / 100.0 + 0.0
}

impl Serialize for Review<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let words = Words::new(self);
        let judged = |judged: &Judged| MoveJson {
            number: judged.number,
            color: judged.color.letter(),
            played: self.name(judged.played),
            lead: rounded(judged.lead),
            loss: rounded(judged.loss),
            best: self.name(judged.best),
            name: judged.name.as_deref().map(str::to_owned),
            reasons: judged
                .diagnosis
                .reasons
                .iter()
                .map(|reason| words.at(judged, |teller| teller.reason_json(reason)))
                .collect(),
        };
        let lesson = |lesson: &Lesson| {
            let judged = self.judged(lesson.number);
            LessonJson {
                number: lesson.number,
                also: lesson.also.clone(),
                line: words.at(judged, |teller| teller.named_line(&judged.line)),
                sequel: words.sequel(lesson),
                text: words.lesson(lesson),
                class: judged.diagnosis.class.map(Class::id),
                intent: words.intent(judged),
                cue: words.cue(judged),
                glossary: words.glossary(lesson),
            }
        };
        let praise =
            self.praise.iter().map(|praise| PraiseJson { number: praise.number, text: words.praise(praise) }).collect();
        let habits = self.habits.iter().map(|habit| HabitJson {
            color: habit.color.letter(),
            class: habit.class.id(),
            numbers: habit.numbers.clone(),
            loss: rounded(habit.loss),
            text: words.habit(habit),
        });
        let drifts = self.drifts.iter().map(|drift| DriftJson {
            color: drift.color.letter(),
            from: drift.from,
            to: drift.to,
            loss: rounded(drift.loss),
            text: words.drift(drift),
        });
        let phases = self.phases.iter().map(|entry| PhaseJson {
            color: entry.color.letter(),
            phase: entry.phase,
            mean_loss: rounded(entry.mean_loss),
        });
        let (moves, lessons) = (self.moves.iter().map(judged).collect(), self.lessons.iter().map(lesson).collect());
        ReviewJson {
            moves,
            lessons,
            praise,
            habits: habits.collect(),
            drifts: drifts.collect(),
            phases: phases.collect(),
        }
        .serialize(serializer)
    }
}
