//! A review in sentences.

mod figure;
mod sentences;
mod teller;

use tewari_board::{Color, Move};
use tewari_draw::{Chart, Scene};
use tewari_reason::{About, Class, Feature, Kind, Knowledge, Reason};

use crate::{Drift, Habit, Judged, Lesson, Phase, Praise, Review};
pub use sentences::check_phrases;
pub(crate) use sentences::{Argument, Sentences, player, points};
pub use teller::plan_in_words;
pub(crate) use teller::{Teller, Told};

/// Terms of the sentences themselves.
const TERMS: [&str; 3] = ["ko", "seki", "sente"];
/// A move leaves the one before it unpunished if that lost at least this share of what it does.
const UNPUNISHED_SHARE: f32 = 0.6;

/// After more moves than this, a move on the same point is a different move.
const SOON: usize = 30;

/// Puts one review into words.
pub struct Words<'a> {
    review: &'a Review<'a>,
    pub(crate) sentences: Sentences,
}

impl Sentences {
    /// The Go terms of a text that are not in an earlier one, each with its gloss.
    pub(crate) fn glossary(&self, knowledge: &Knowledge, text: &str, earlier: &str) -> Vec<String> {
        let names = knowledge.ids(Feature::Name).into_iter().map(|id| (format!("name-{id}"), None));
        let rules =
            knowledge.ids(Feature::Rule).into_iter().map(|id| (format!("rule-{id}"), Some(id.replace('-', " "))));
        let entry = |(id, title): (String, Option<String>)| {
            let term = self.find(&id, title.is_some().then_some("title"), []).or(title)?;
            let is_in = |text: &str| {
                let is_apart = |c: Option<char>| !c.is_some_and(char::is_alphabetic);
                text.match_indices(&term).any(|(at, _)| {
                    is_apart(text[..at].chars().last()) && is_apart(text[at + term.len()..].chars().next())
                })
            };
            let gloss = self.find(&id, Some("gloss"), []).filter(|_| is_in(text) && !is_in(earlier))?;
            Some(self.say("gloss", [("term", term.into()), ("gloss", gloss.into())]))
        };
        names.chain(rules).chain(TERMS.map(|term| (format!("term-{term}"), None))).filter_map(entry).collect()
    }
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
        let Some(fault) = &record.fault else { return course };
        let (count, total) = (("count", moves.len().into()), ("total", record.moves().len().into()));
        format!("{} {course}", self.say("stopped", [count, total, ("fault", fault.to_string().into())]))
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
        let row = |(title, cells): (String, [String; 3])| {
            format!("{title:<20}{}", cells.map(|cell| format!("{cell:>13}")).concat())
        };
        self.phase_rows().into_iter().map(row).collect::<Vec<_>>().join("\n")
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

    pub(crate) fn reason(&self, judged: &Judged, reason: &Reason) -> Told {
        self.at(judged, |teller| teller.reason(reason))
    }

    pub(crate) fn intent(&self, judged: &Judged) -> Option<String> {
        let intent = judged.diagnosis.intent.as_ref()?;
        Some(self.at(judged, |teller| teller.intent(judged.name.as_deref(), intent)))
    }

    pub(crate) fn cue(&self, judged: &Judged) -> Option<String> {
        self.sentences.next_time(judged.diagnosis.class?, judged.diagnosis.cue().as_ref())
    }

    /// A lesson between its headline and its cue.
    pub(crate) fn body(&self, lesson: &Lesson) -> String {
        let judged @ &Judged { number, played, best, .. } = self.review.judged(lesson.number);
        let mut said = Vec::new();
        if self.review.options.knowledge.is_some() {
            let previous = number.checked_sub(2).map(|index| &self.review.moves[index]);
            let gift = previous
                .filter(|previous| previous.color != judged.color && previous.loss >= UNPUNISHED_SHARE * judged.loss);
            let gift = gift.filter(|_| judged.diagnosis.class == Some(Class::MissedChance));
            said.extend(
                gift.map(|gift| self.say("unpunished", [player(gift.color), self.vertex("move", gift.played)])),
            );
            said.splice(
                ..0,
                self.at(judged, |teller| teller.diagnosis(&judged.diagnosis, judged.name.as_deref(), [played, best])),
            );
        }
        if judged.diagnosis.reasons.is_empty() {
            let [with_best, with_played] =
                [judged.lead_with_best(), judged.lead].map(|lead| self.sentences.lead(lead).into());
            said.push(self.say(
                "better",
                [self.vertex("best", best), ("lead-with-best", with_best), ("lead-with-played", with_played)],
            ));
        }
        said.extend(lesson.also.last().map(|&last| {
            let numbers = lesson.also.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
            self.say("also", [("count", lesson.also.len().into()), ("numbers", numbers.into()), ("last", last.into())])
        }));
        said.extend(self.sequel(lesson));
        said.join(" ")
    }

    /// A whole lesson.
    pub fn lesson(&self, lesson: &Lesson) -> String {
        let parts =
            [self.headline(lesson), self.body(lesson)].into_iter().chain(self.cue(self.review.judged(lesson.number)));
        parts.collect::<Vec<_>>().join(" ")
    }

    /// The terms that a lesson is the first to use, for a player who may not know them.
    pub fn glossary(&self, lesson: &Lesson) -> Vec<String> {
        let Review { record, options, lessons, .. } = self.review;
        let needs = |lesson: &&Lesson| options.syllabus(record, self.review.judged(lesson.number).color).glosses;
        let Some(knowledge) = options.knowledge.filter(|_| needs(&lesson)) else { return Vec::new() };
        let earlier = lessons.iter().filter(needs).take_while(|other| other.number < lesson.number);
        self.sentences.glossary(
            knowledge,
            &self.lesson(lesson),
            &earlier.map(|other| self.lesson(other)).collect::<String>(),
        )
    }

    /// What became of the point, and of the stones, in the game.
    pub fn sequel(&self, lesson: &Lesson) -> Option<String> {
        let (judged, later) = (self.review.judged(lesson.number), &self.review.moves[lesson.number..]);
        let reason = judged.diagnosis.missed();
        let by = |id: &str, mv: Move, later: &Judged| {
            self.say(id, [self.vertex("best", mv), self.who(later.color), ("number", later.number.into())])
        };
        let reply = reason.filter(|reason| reason.about == About::Played).map(|reason| Move::Play(reason.plan.first));
        let is_soon = |later: &Judged| later.number - judged.number <= SOON;
        let found = later.iter().take(SOON).find(|later| Some(later.played) == reply && later.color != judged.color);
        let point = match (found, lesson.taken_at.map(|number| self.review.judged(number))) {
            (Some(found), taken) if taken.is_none_or(|taken| taken.number >= found.number) => {
                by("found", found.played, found)
            }
            (_, Some(taken)) => by(if is_soon(taken) { "taken" } else { "taken-late" }, judged.best, taken),
            _ => self.say("never-taken", [self.vertex("best", Move::Play(judged.best.point()?))]),
        };
        let is_mortal =
            |reason: &&Reason| matches!(reason.kind, Kind::Captures | Kind::Saves | Kind::Kills | Kind::Lives);
        let fate = reason.filter(is_mortal).and_then(|reason| {
            let taken =
                later.iter().find(|later| self.review.record.after(later.number).board().is_empty(reason.stones[0]))?;
            Some(self.say("came-off", [("count", reason.stones.len().into()), ("number", taken.number.into())]))
        });
        Some([point].into_iter().chain(fate).collect::<Vec<_>>().join(" "))
    }

    /// The position before a lesson's move, with the line that shows the mistake, and a key.
    pub fn diagram(&self, lesson: &Lesson) -> Option<(Scene, String)> {
        let judged = self.review.judged(lesson.number);
        let reason = judged.diagnosis.missed().or(judged.diagnosis.wasted());
        let is_shown =
            |reason: &&Reason| reason.kind != Kind::Wasted && (reason.is_read() || reason.about == About::Played);
        let line = reason.filter(is_shown).map_or(&judged.line, |reason| &reason.line);
        let longest = self.review.options.syllabus(self.review.record, judged.color).longest_line;
        self.at(judged, |teller| teller.figure(line, reason, [judged.played, judged.best], longest))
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
        [habit].into_iter().chain(self.sentences.next_time(*class, cue.as_ref())).collect::<Vec<_>>().join(" ")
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
        self.say(
            "variation-note",
            [("lead", self.sentences.lead(self.review.judged(lesson.number).lead_with_best()).into())],
        )
    }
}
