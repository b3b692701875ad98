//! A lesson in words.

use tewari_messages::list_of_numbers;
use tewari_people::Reach;
use tewari_reason::Diagnosis;
use tewari_review::{Lesson, Slip};

use crate::card::{Card, CardClass, Remark};
use crate::claims::Context;
use crate::cue::Audience;
use crate::exercise::task_stones;
use crate::named_question::NamedQuestion;
use crate::phrasebook::{flag, player, points, text};
use crate::prose::{Prose, plain_text};
use crate::result::margin;
use crate::rounding::rounded;
use crate::writer::SentenceWriter;

/// A longer list of moves is not read.
const MOST_RECURRENCES: usize = 4;

/// A lesson's words, part by part.
pub struct LessonText {
    /// The move and its stake.
    pub headline: String,
    /// All between that and the cue.
    pub body: Prose,
    /// Of the body, what the move itself does.
    pub intent: Option<String>,
    /// Of the body, what happened in the game.
    pub sequel: Option<String>,
    /// What to look for next time.
    pub cue: Option<String>,
}

impl SentenceWriter<'_> {
    /// A mistake's first sentence.
    pub(crate) fn headline(&self, slip: Slip, diagnosis: Option<&Diagnosis>) -> String {
        let plain = || self.say("head-loses", [self.vertex("played", slip.played), points(slip.loss)]);
        let gist = diagnosis.and_then(|diagnosis| self.gist(diagnosis)).unwrap_or_else(plain);
        self.say("headline", [("number", slip.number.into()), text("gist", gist)])
    }

    /// All that a lesson says.
    pub fn lesson(&self, lesson: &Lesson) -> LessonText {
        let diagnosis = lesson.diagnosis.as_ref();
        let writer = self.about(diagnosis.and_then(Diagnosis::named_stones));
        let headline = plain_text(&writer.headline(lesson.slip, diagnosis));
        // The body has this sentence too, so a clone makes it, and the writer's memory stays as it is.
        let intent = diagnosis
            .filter(|diagnosis| diagnosis.ko.is_none())
            .and_then(|diagnosis| writer.clone().own_move(diagnosis, None));
        let mut said = match diagnosis {
            Some(diagnosis) => writer.mistake_and_cost(lesson, diagnosis, &headline),
            None => vec![writer.numbers_alone(lesson)],
        };
        if let Some(rank) = lesson.reach.and_then(Reach::target_rank) {
            let rank = self.phrases.rank_argument("rank", rank);
            said.push(writer.say("most-find", [rank, writer.vertex("move", lesson.slip.best)]));
        }
        let sequel = writer.sequel(lesson);
        said.extend(sequel.iter().cloned());
        said.extend(writer.beginning(lesson));
        said.extend(writer.recurrence(lesson));
        let audience = if lesson.glosses { Audience::Learner } else { Audience::Strong };
        let cue = diagnosis.and_then(|diagnosis| writer.cue(diagnosis, audience));
        LessonText {
            headline,
            body: writer.prose(said),
            intent: intent.as_deref().map(plain_text),
            sequel: (!sequel.is_empty()).then(|| writer.prose(sequel).text),
            cue: cue.map(|cue| writer.say("next-time", [text("cue", cue)])),
        }
    }

    fn mistake_and_cost(&self, lesson: &Lesson, diagnosis: &Diagnosis, headline: &str) -> Vec<String> {
        let mut said = self.mistake(diagnosis, Context::StakeNamed);
        if diagnosis.main_idea().is_some() {
            let was_said =
                |words: &str| headline.contains(words) || said.iter().any(|sentence| sentence.contains(words));
            let cost = self.cost_of_idea(lesson, diagnosis, was_said);
            said.extend(cost);
        } else if diagnosis.stake.is_some() || diagnosis.ko.is_some() {
            said.push(self.cost(lesson));
        } else if diagnosis.is_local {
            said.push(self.say("no-reason", []));
        }
        said
    }

    /// When the player's own stones first needed a move, if that was before the lesson's.
    fn beginning(&self, lesson: &Lesson) -> Option<String> {
        let number = lesson.began.filter(|_| !lesson.is_plain)?;
        let diagnosis = lesson.diagnosis.as_ref()?;
        let is_own = diagnosis.subject()?.owner == self.mover;
        let is_about_stones = diagnosis.main_idea().is_none() && diagnosis.ko.is_none();
        (is_own && is_about_stones).then(|| self.say("began", [("number", number.into())]))
    }

    fn cost(&self, lesson: &Lesson) -> String {
        let loss = points(lesson.slip.loss);
        match lesson.lost_by {
            Some(lost_by) => self.say("cost-of-game", margin(lost_by).into_iter().chain([loss])),
            None => self.say("cost", [loss]),
        }
    }

    /// The cost, with where the points go unless that place has been named already.
    fn cost_of_idea(&self, lesson: &Lesson, diagnosis: &Diagnosis, was_said: impl Fn(&str) -> bool) -> Vec<String> {
        let worths = self.worths(diagnosis, lesson.slip.loss);
        let Some(stake) = diagnosis.stake.as_ref().filter(|stake| !was_said(&plain_text(&self.area(&stake.site))))
        else {
            return vec![worths.unwrap_or_else(|| self.cost(lesson))];
        };
        let is_most = flag("most", 2.0 * stake.points > lesson.slip.loss);
        let arguments = [points(lesson.slip.loss), is_most, text("place", self.place(&stake.site))];
        match worths {
            Some(worths) => vec![worths, self.say("cost-place", arguments)],
            None => vec![self.say("cost-at", arguments)],
        }
    }

    /// Where else the player made the same kind of mistake.
    fn recurrence(&self, lesson: &Lesson) -> Option<String> {
        if lesson.recurs.is_empty() {
            return None;
        }
        let listed = || lesson.recurs.iter().take(MOST_RECURRENCES);
        let numbers = list_of_numbers(listed().map(|slip| slip.number));
        let loss = listed().map(|slip| slip.loss).sum();
        Some(self.say("recurs", [("count", lesson.recurs.len().into()), text("numbers", numbers), points(loss)]))
    }

    /// All that can be said without a diagnosis: the lead after either move.
    fn numbers_alone(&self, lesson: &Lesson) -> String {
        let with_best = text("lead-with-best", self.lead(lesson.lead_with_best()));
        let with_played = text("lead-with-played", self.lead(lesson.lead));
        self.say("numbers-alone", [self.vertex("best", lesson.slip.best), with_best, with_played])
    }

    /// What became of the point, and of the stones, in the game.
    fn sequel(&self, lesson: &Lesson) -> Vec<String> {
        let count = ("count", lesson.also.len().into());
        let point = match (lesson.taken, lesson.also.last()) {
            (Some(taken), _) => {
                let id = if taken.color == self.mover { "sequel-mended" } else { "sequel-taken" };
                let next = flag("next", taken.number == lesson.slip.number + 1);
                Some(self.say(id, [count, self.vertex("move", taken.mv), ("number", taken.number.into()), next]))
            }
            (None, Some(last)) => Some(self.say("sequel-missed", [count, ("number", last.number.into())])),
            (None, None) => None,
        };
        let is_news = |&number: &usize| lesson.taken.is_none_or(|taken| taken.number != number);
        let fate = lesson.captured_at.filter(is_news).zip(self.stake());
        let fate = fate.map(|(number, cluster)| {
            self.drop_pronoun();
            self.say("sequel-captured", self.party_arguments(cluster).into_iter().chain([("number", number.into())]))
        });
        point.into_iter().chain(fate).collect()
    }

    /// How hard a lesson's better move is to find.
    fn difficulty(&self, reach: Reach) -> String {
        let rank = reach.difficulty.map_or(text("rank", "none"), |rank| self.phrases.rank_argument("rank", rank));
        self.say("difficulty", [rank])
    }

    /// The note on a later move that misses the same thing as the lesson at move `number`.
    fn repeat(&self, later: &Slip, number: usize) -> Remark {
        let arguments = [
            self.vertex("move", later.played),
            self.vertex("best", later.best),
            player(later.color),
            points(later.loss),
            ("number", number.into()),
        ];
        Remark { number: later.number, text: self.prose([self.say("same-note", arguments)]).text }
    }

    /// A lesson as its reader gets it. Terms that stand in an `earlier` text are not glossed again.
    pub(crate) fn card(&self, lesson: &Lesson, earlier: &str) -> Card {
        let slip = lesson.slip;
        let diagnosis = lesson.diagnosis.as_ref();
        let LessonText { headline, body, cue, .. } = self.lesson(lesson);
        let read_out = diagnosis.and_then(Diagnosis::main).filter(|main| main.is_read());
        let question = read_out.and_then(|main| main.question.as_ref());
        let stake = diagnosis.and_then(|diagnosis| diagnosis.stake.as_ref());
        let (outcome, figure) = self.figures(lesson);
        let card = Card {
            number: slip.number,
            color: slip.color,
            played: self.name(slip.played),
            best: self.name(slip.best),
            loss: rounded(slip.loss),
            class: diagnosis.and_then(Diagnosis::class).map(CardClass::Go),
            theme: diagnosis.and_then(Diagnosis::theme),
            headline,
            task: self.task(slip.number, diagnosis),
            difficulty: lesson.reach.map(|reach| self.difficulty(reach)),
            stones: diagnosis.and_then(task_stones).map_or(Vec::new(), |cluster| self.names(&cluster.stones)),
            shaded: stake.map_or(Vec::new(), |stake| self.names(&stake.region)),
            stake: question.map(|question| NamedQuestion::named(question, |stones| self.names(stones))),
            body: body.text,
            cue,
            glossary: Vec::new(),
            mentions: body.mentions,
            outcome,
            figure,
            variations: self.variations(lesson),
            repeats: lesson.also.iter().map(|later| self.repeat(later, slip.number)).collect(),
            by_teacher: false,
            is_problem: false,
            claims: Some(Box::new(lesson.clone())),
        };
        let mut card = self.posed(lesson, card);
        if lesson.glosses {
            card.glossary = self.phrases.glossary(&card.text(), earlier);
        }
        card
    }
}
