//! A lesson in sentences.

use tewari_board::{Move, Point};
use tewari_draw::Scene;
use tewari_reason::{About, Class, Kind, Reason};

use super::{Told, Words, player, points};
use crate::{Figure, Judged, Lesson, Review};

/// A move leaves the one before it unpunished if that lost at least this share of what it does.
const UNPUNISHED_SHARE: f32 = 0.6;
const SAME_PLACE: usize = 3;
/// After more moves than this, a move on the same point is a different move.
const SOON: usize = 30;

impl Words<'_> {
    /// What stands in place of the lessons when there are none.
    pub fn no_lessons(&self) -> String {
        self.say("no-lessons", [])
    }

    pub(crate) fn headline(&self, number: usize) -> String {
        let judged = self.review.judged(number);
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
        let cue = |judged: &Judged| self.sentences.cue(judged.diagnosis.class?, judged.diagnosis.cue().as_ref());
        let lessons = self.review.lessons.iter().map(|lesson| self.review.judged(lesson.number));
        let mut earlier = lessons.filter(|other| other.number < judged.number && other.color == judged.color);
        let id = if earlier.any(|other| cue(other) == cue(judged)) { "next-time-again" } else { "next-time" };
        Some(self.say(id, [("cue", cue(judged)?.into())]))
    }

    /// A lesson between its headline and its cue.
    pub(crate) fn body(&self, lesson: &Lesson) -> String {
        let judged @ &Judged { played, best, .. } = self.review.judged(lesson.number);
        let mut said = Vec::new();
        if self.review.options.knowledge.is_some() {
            said =
                self.at(judged, |teller| teller.diagnosis(&judged.diagnosis, judged.name.as_deref(), [played, best]));
            said.extend(self.unpunished(judged));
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

    /// The opponent's mistake just before, if that is what gave the chance.
    fn unpunished(&self, judged: &Judged) -> Option<String> {
        let gift = self.review.moves[..judged.number - 1].last()?;
        let steps = self.review.record.topology().distances(judged.best.point());
        let is_here =
            [gift.played, gift.best].iter().filter_map(|mv| mv.point()).any(|p| steps[p.index()] <= SAME_PLACE);
        let is_gift = is_here && gift.color != judged.color && gift.loss >= UNPUNISHED_SHARE * judged.loss;
        (is_gift && judged.diagnosis.class == Some(Class::MissedChance))
            .then(|| self.say("unpunished", [player(gift.color), self.vertex("move", gift.played)]))
    }

    /// A whole lesson.
    pub fn lesson(&self, lesson: &Lesson) -> String {
        let parts = [self.headline(lesson.number), self.body(lesson)]
            .into_iter()
            .chain(self.cue(self.review.judged(lesson.number)));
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
        let last_miss = lesson.also.last().unwrap_or(&judged.number);
        let is_soon = |later: &Judged| later.number <= last_miss + SOON;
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
            let taken = &later[self.moves_until_empty(lesson.number, reason.stones[0])?];
            let is_news = found.is_none_or(|found| found.number != taken.number);
            is_news
                .then(|| self.say("came-off", [("count", reason.stones.len().into()), ("number", taken.number.into())]))
        });
        Some([point].into_iter().chain(fate).collect::<Vec<_>>().join(" "))
    }

    /// How many more moves the stone on a point outlasts, if it does come off.
    fn moves_until_empty(&self, number: usize, stone: Point) -> Option<usize> {
        let mut game = self.review.record.after(number);
        for count in number..self.review.moves.len() {
            game = self.review.record.play_on(game, count, count + 1);
            if game.board().is_empty(stone) {
                return Some(count - number);
            }
        }
        None
    }

    /// The position before a lesson's move, with the line that shows the mistake, and a key.
    pub fn diagram(&self, lesson: &Lesson) -> (Scene, String) {
        let figure = self.figure(lesson);
        (figure.on(Scene::new(self.review.record.after(lesson.number - 1).board())), figure.key)
    }

    /// What the position before a move asks for, without the answer.
    pub(crate) fn task(&self, judged: &Judged) -> String {
        let task = match judged.diagnosis.missed().filter(|reason| !reason.stones.is_empty()) {
            None => "area",
            Some(reason) if reason.owner == judged.color => "own",
            Some(_) => "their",
        };
        self.say("exercise", [player(judged.color), ("number", judged.number.into()), ("task", task.into())])
    }

    pub(crate) fn figure(&self, lesson: &Lesson) -> Figure {
        let judged = self.review.judged(lesson.number);
        let reason = judged.diagnosis.missed().or(judged.diagnosis.wasted());
        // A proof that ends with its first move shows less than the engine's line.
        let is_shown = |reason: &&Reason| {
            reason.kind != Kind::Wasted && (reason.is_read() && reason.line.len() > 1 || reason.about == About::Played)
        };
        let line = reason.filter(is_shown).map_or(&judged.line, |reason| &reason.line);
        let longest = self.review.options.syllabus(self.review.record, judged.color).longest_line;
        self.at(judged, |teller| teller.figure(line, reason, [judged.played, judged.best], longest))
    }
}
