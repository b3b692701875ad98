//! A review in sentences.

use tewari_board::{Color, Move};
use tewari_draw::Scene;

use crate::sentences::{Argument, Sentences, player};
use crate::{Drift, Lesson, Phase, Review};

/// Puts one review into words.
pub struct Words<'a> {
    review: &'a Review<'a>,
    sentences: Sentences,
}

fn points(points: f32) -> Argument<'static> {
    ("points", points.abs().round().into())
}

impl<'a> Words<'a> {
    /// English words for a review.
    pub fn new(review: &'a Review<'a>) -> Words<'a> {
        Words { review, sentences: Sentences::new() }
    }

    fn say<const N: usize>(&self, id: &str, arguments: [Argument; N]) -> String {
        self.sentences.say(id, arguments)
    }

    fn vertex(&self, key: &'static str, mv: Move) -> Argument<'static> {
        (key, self.review.name(mv).into())
    }

    fn lead(&self, key: &'static str, lead: f32) -> Argument<'static> {
        let leader = Color::BOTH.into_iter().find(|color| color.sign() * lead >= 0.5).map_or("none", Color::letter);
        (key, self.say("lead", [("leader", leader.into()), ("margin", lead.abs().round().into())]).into())
    }

    /// Who won the game and from when, and whether the review stopped early.
    pub fn story(&self) -> String {
        let Review { moves, record, .. } = self.review;
        let course = match (moves.last(), self.review.last_lead()) {
            (None, _) => self.say("no-moves", []),
            (_, None) => self.say("ends-even", []),
            (Some(last), Some((color, 1))) => self.say("leads-throughout", [player(color), points(last.lead)]),
            (Some(last), Some((color, number))) => {
                self.say("leads-from", [player(color), points(last.lead), ("number", number.into())])
            }
        };
        let Some(fault) = &record.fault else { return course };
        let (count, total) = (("count", moves.len().into()), ("total", record.moves().len().into()));
        format!("{} {course}", self.say("stopped", [count, total, ("fault", fault.to_string().into())]))
    }

    /// Each player's mean loss in each phase, as a table.
    pub fn phase_table(&self) -> String {
        let phases = &self.review.phases;
        let row = |title: String, cells: [String; 3]| {
            cells.iter().fold(format!("{title:<20}"), |row, c| row + &format!("{c:>13}"))
        };
        let mut rows =
            vec![row(self.say("mean-loss", []), ["opening", "middle", "endgame"].map(|id| self.say(id, [])))];
        for color in Color::BOTH.into_iter().filter(|&color| phases.iter().any(|entry| entry.color == color)) {
            let entry = |phase: Phase| phases.iter().find(|entry| (entry.color, entry.phase) == (color, phase));
            let cells = Phase::ALL.map(|phase| entry(phase).map_or("-".to_owned(), |e| format!("{:.1}", e.mean_loss)));
            rows.push(row(self.say("player", [player(color)]), cells));
        }
        rows.join("\n")
    }

    /// A drift.
    pub fn drift(&self, &Drift { color, from, to, loss }: &Drift) -> String {
        self.say("drift", [player(color), ("from", from.into()), ("to", to.into()), points(loss)])
    }

    /// What stands in place of the lessons when there are none.
    pub fn no_lessons(&self) -> String {
        self.say("no-lessons", [])
    }

    pub(crate) fn headline(&self, lesson: &Lesson) -> String {
        let judged = self.review.judged(lesson.number);
        let played = self.vertex("move", judged.played);
        self.say("mistake", [("number", judged.number.into()), player(judged.color), played, points(judged.loss)])
    }

    /// A whole lesson.
    pub fn lesson(&self, lesson: &Lesson) -> String {
        let judged = self.review.judged(lesson.number);
        let better = [
            self.vertex("best", judged.best),
            self.lead("lead-with-best", judged.lead_with_best()),
            self.lead("lead-with-played", judged.lead),
        ];
        let also = lesson.also.last().map(|&last| {
            let numbers = lesson.also.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
            self.say("also", [("count", lesson.also.len().into()), ("numbers", numbers.into()), ("last", last.into())])
        });
        let sentences = [Some(self.headline(lesson)), Some(self.say("better", better)), also, self.sequel(lesson)];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// What became of the better point in the game.
    pub fn sequel(&self, lesson: &Lesson) -> Option<String> {
        let best = self.vertex("best", Move::Play(self.review.judged(lesson.number).best.point()?));
        Some(match lesson.taken_at {
            Some(number) => {
                self.say("taken", [best, player(self.review.judged(number).color), ("number", number.into())])
            }
            None => self.say("never-taken", [best]),
        })
    }

    /// The position before a lesson's move, with that move circled and the better line numbered, and a key.
    pub fn diagram(&self, lesson: &Lesson) -> Option<(Scene, String)> {
        let judged = self.review.judged(lesson.number);
        let mut scene = Scene::new(self.review.record.after(lesson.number - 1).board())?;
        let mut line = Vec::new();
        for (label, &mv) in ('1'..='9').zip(&judged.line) {
            // A move under captured stones stays in the key alone.
            if let Move::Play(point) = mv {
                scene.label(point, label);
            }
            line.push(format!("{label} {}", self.review.name(mv)));
        }
        let mut key = self.say("line-key", [player(judged.color), ("line", line.join(", ").into())]);
        if let Some(point) = judged.played.point() {
            scene.label(point, '?');
            scene.circle(point);
            key = format!("{key}\n{}", self.say("played-key", []));
        }
        Some((scene, key))
    }

    pub(crate) fn summary_note(&self) -> String {
        self.say("summary-note", [])
    }

    pub(crate) fn same_note(&self, lesson: &Lesson, number: usize) -> String {
        let judged = self.review.judged(number);
        let (played, best) = (self.vertex("move", judged.played), self.vertex("best", judged.best));
        self.say(
            "same-note",
            [player(judged.color), played, best, points(judged.loss), ("number", lesson.number.into())],
        )
    }

    pub(crate) fn variation_note(&self, lesson: &Lesson) -> String {
        self.say("variation-note", [self.lead("lead", self.review.judged(lesson.number).lead_with_best())])
    }
}
