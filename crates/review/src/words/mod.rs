//! A review in sentences.

mod diagnosis;
mod figure;
mod glossary;
mod lesson;
mod plans;
mod reasons;
mod sentences;
mod teller;

use tewari_board::{Color, Move};
use tewari_draw::Chart;
use tewari_reason::Knowledge;

use crate::{Drift, Habit, Judged, Lesson, Phase, Praise, Review};
pub use plans::plan_in_words;
pub(crate) use reasons::Told;
pub use sentences::check_phrases;
pub(crate) use sentences::{Argument, Sentences, basis, player, points};
pub(crate) use teller::Teller;

pub(crate) fn phase_table(rows: &[(String, [String; 3])]) -> String {
    let row = |(title, cells): &(String, [String; 3])| {
        format!("{title:<20}{}", cells.each_ref().map(|cell| format!("{cell:>13}")).concat())
    };
    rows.iter().map(row).collect::<Vec<_>>().join("\n")
}

/// A kind of mistake, given its name in JSON.
pub fn class_in_words(class: &str) -> String {
    Sentences::new(&[]).say(&format!("class-{class}"), [])
}

/// Puts one review into words.
pub struct Words<'a> {
    review: &'a Review<'a>,
    pub(crate) sentences: Sentences,
}

impl<'a> Words<'a> {
    /// English words for a review.
    pub fn new(review: &'a Review<'a>) -> Words<'a> {
        Words { review, sentences: Sentences::new(review.options.knowledge.map_or(&[], Knowledge::phrases)) }
    }

    fn say<const N: usize>(&self, id: &str, arguments: [Argument; N]) -> String {
        self.sentences.say(id, arguments)
    }

    /// Says something about the position before a move.
    pub(crate) fn at<T>(&self, judged: &Judged, tell: impl FnOnce(&Teller) -> T) -> T {
        let game = self.review.record.after(judged.number - 1);
        tell(&Teller {
            sentences: &self.sentences,
            board: game.board(),
            mover: judged.color,
            you: self.review.options.player,
        })
    }

    fn vertex(&self, key: &'static str, mv: Move) -> Argument<'static> {
        (key, self.review.name(mv).into())
    }

    fn who(&self, color: Color) -> Argument<'static> {
        ("who", if self.review.options.player == Some(color) { "you" } else { color.letter() }.into())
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
        let fault = self.review.failure.clone().or(record.fault.as_ref().map(ToString::to_string));
        let Some(fault) = fault else { return course };
        let (count, total) = (("count", moves.len().into()), ("total", record.moves().len().into()));
        format!("{} {course}", self.say("stopped", [count, total, ("fault", fault.into())]))
    }

    /// The lead through the game, with a letter for each lesson.
    pub fn chart(&self) -> Chart {
        let marks = self.review.lessons.iter().map(|lesson| lesson.number).zip('a'..).collect();
        Chart { leads: self.review.moves.iter().map(|judged| judged.lead).collect(), marks }
    }

    /// Each player's mean loss in each phase, under a row of titles.
    pub(crate) fn phase_rows(&self) -> Vec<(String, [String; 3])> {
        let phases = &self.review.phases;
        let mut rows = vec![(self.say("mean-loss", []), ["opening", "middle", "endgame"].map(|id| self.say(id, [])))];
        for color in Color::BOTH.into_iter().filter(|&color| phases.iter().any(|entry| entry.color == color)) {
            let entry = |phase: Phase| phases.iter().find(|entry| (entry.color, entry.phase) == (color, phase));
            let cells = Phase::ALL.map(|phase| entry(phase).map_or("-".to_owned(), |e| format!("{:.1}", e.mean_loss)));
            rows.push((self.say("player", [player(color)]), cells));
        }
        rows
    }

    /// The same as a table.
    pub fn phase_table(&self) -> String {
        phase_table(&self.phase_rows())
    }

    /// A drift.
    pub fn drift(&self, &Drift { color, from, to, loss }: &Drift) -> String {
        self.say("drift", [player(color), ("from", from.into()), ("to", to.into()), points(loss)])
    }

    /// A good move.
    pub fn praise(&self, Praise { number, reason }: &Praise) -> String {
        let judged = self.review.judged(*number);
        let (claim, played) = (self.at(judged, |teller| teller.claim(reason)), self.vertex("move", judged.played));
        self.say(
            "praise",
            [
                ("number", (*number).into()),
                player(judged.color),
                played,
                ("claim", claim.into()),
                points(judged.insight),
            ],
        )
    }

    /// A player's costliest habit.
    pub fn habit(&self, Habit { color, class, numbers, loss, cue }: &Habit) -> String {
        let id = format!("class-{}", class.id());
        let numbers = numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
        let habit = self.say(
            "habit",
            [self.who(*color), ("habit", self.say(&id, []).into()), ("numbers", numbers.into()), points(*loss)],
        );
        [habit]
            .into_iter()
            .chain(self.sentences.cue(*class, cue.as_ref()).map(|cue| self.say("next-time", [("cue", cue.into())])))
            .collect::<Vec<_>>()
            .join(" ")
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
        self.say(
            "variation-note",
            [("lead", self.sentences.lead(self.review.judged(lesson.number).lead_with_best()).into())],
        )
    }
}
