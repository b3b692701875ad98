//! From a review to its handout.

use tewari_reason::{About, Basis, Reason};

use super::{Card, Handout, Mistake, Rating, Remark, Stake, Variation};
use crate::json::rounded;
use crate::{Judged, Lesson, Phase, Review, Words, lesson};

impl Review<'_> {
    /// All that it says, under a heading.
    pub fn handout(&self, heading: String) -> Handout {
        let words = Words::new(self);
        let rating =
            |judged: &Judged| Rating { lead: judged.lead, loss: rounded(judged.loss), best: self.name(judged.best) };
        let mistake = |judged: &Judged| {
            let class = judged.diagnosis.class?;
            Some(Mistake {
                number: judged.number,
                color: judged.color.letter().to_owned(),
                class: class.id().to_owned(),
                phase: Phase::of(judged.number, self.record.topology().area()).id().to_owned(),
                loss: rounded(judged.loss),
                headline: words.headline(judged.number),
                cue: words.sentences.cue(class, judged.diagnosis.cue().as_ref()),
            })
        };
        Handout {
            heading,
            reviewer: Default::default(),
            player: self.options.player.map(|color| color.letter().to_owned()),
            story: words.story(),
            moves: self.moves.iter().map(rating).collect(),
            phases: words.phase_rows(),
            drifts: self.drifts.iter().map(|drift| Remark { number: drift.from, text: words.drift(drift) }).collect(),
            cards: self.lessons.iter().map(|lesson| self.card(&words, lesson)).collect(),
            praise: self
                .praise
                .iter()
                .map(|praise| Remark { number: praise.number, text: words.praise(praise) })
                .collect(),
            remarks: Vec::new(),
            mistakes: lesson::mistakes(self.record, &self.moves, self.options)
                .into_iter()
                .filter_map(mistake)
                .collect(),
            habits: self.habits.iter().map(|habit| words.habit(habit)).collect(),
        }
    }

    fn card(&self, words: &Words, lesson: &Lesson) -> Card {
        let (judged, topology) = (self.judged(lesson.number), self.record.topology());
        let reason = judged.diagnosis.missed();
        let (body, mentions) = words.sentences.with_mentions(|| words.body(lesson));
        let stake = |reason: &Reason| match &reason.basis {
            Basis::Read(proof) => Some(Stake::new(topology, &proof.question)),
            _ => None,
        };
        Card {
            number: lesson.number,
            color: judged.color.letter().to_owned(),
            played: self.name(judged.played),
            best: self.name(judged.best),
            loss: rounded(judged.loss),
            class: judged.diagnosis.class.map(|class| class.id().to_owned()),
            headline: words.headline(lesson.number),
            task: words.task(judged),
            stones: topology.names(reason.map_or(&[], |reason| &reason.stones)),
            stake: reason.and_then(stake),
            body,
            by_teacher: false,
            cue: words.cue(judged),
            glossary: words.glossary(lesson),
            mentions,
            figure: words.figure(lesson),
            variations: variations(words, lesson, judged),
            repeats: lesson
                .also
                .iter()
                .map(|&number| Remark { number, text: words.same_note(lesson, number) })
                .collect(),
        }
    }
}

fn variations(words: &Words, lesson: &Lesson, judged: &Judged) -> Vec<Variation> {
    words.at(judged, |teller| {
        let better = teller.variation("better", &judged.line, Some(words.variation_note(lesson)));
        let is_shown = |reason: &&Reason| reason.line.len() > 1 && (reason.is_read() || reason.about == About::Played);
        let shown = judged.diagnosis.reasons.iter().filter(is_shown).map(|reason| teller.variation_of(reason));
        [better].into_iter().chain(shown).collect()
    })
}
