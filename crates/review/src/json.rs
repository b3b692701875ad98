//! A review as JSON. The field names are a public interface; `docs/review.md` lists them.

use serde::{Serialize, Serializer};

use crate::{Judged, Lesson, Phase, Review, Words};

#[derive(Serialize)]
struct ReviewJson {
    moves: Vec<MoveJson>,
    lessons: Vec<LessonJson>,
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
    /// These two need a reasoner. They are given, empty, so that their shape need not change.
    name: Option<String>,
    reasons: [(); 0],
}

#[derive(Serialize)]
struct LessonJson {
    number: usize,
    also: Vec<usize>,
    line: Vec<(&'static str, String)>,
    sequel: Option<String>,
    text: String,
    /// So do these three.
    class: Option<String>,
    intent: Option<String>,
    cue: Option<String>,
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
fn rounded(points: f32) -> f32 {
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
            name: None,
            reasons: [],
        };
        let lesson = |lesson: &Lesson| LessonJson {
            number: lesson.number,
            also: lesson.also.clone(),
            line: self.judged(lesson.number).turns().map(|(color, mv)| (color.letter(), self.name(mv))).collect(),
            sequel: words.sequel(lesson),
            text: words.lesson(lesson),
            class: None,
            intent: None,
            cue: None,
        };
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
        ReviewJson { moves, lessons, drifts: drifts.collect(), phases: phases.collect() }.serialize(serializer)
    }
}
