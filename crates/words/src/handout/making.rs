//! From claims to a handout's words: when a review is made, and again when it is read.

use tewari_board::{Color, Phase, Topology};
use tewari_messages::Language;
use tewari_review::{Episode, JudgedMove, Lesson, Review};

use super::contents::{Handout, Mistake, Rating};
use super::grade::MoveGrade;
use super::phase_table;
use crate::card::{Card, Remark};
use crate::cue::Audience;
use crate::phrasebook::Phrasebook;
use crate::prose::plain_text;
use crate::rounding::rounded;
use crate::summary::Summary;
use crate::writer::SentenceWriter;

impl Phrasebook {
    /// The one for a review's knowledge.
    pub fn of(review: &Review) -> Phrasebook {
        review.options.knowledge.map_or_else(Phrasebook::built_in, Phrasebook::new)
    }
}

impl Card {
    fn unworded(lesson: &Lesson) -> Card {
        Card { claims: Some(Box::new(lesson.clone())), ..Card::default() }
    }

    /// One lesson in words, outside any review. Its reader, if that is a player, is "you".
    pub fn of(lesson: &Lesson, phrases: &Phrasebook, topology: &Topology, reader: Option<Color>) -> Card {
        SentenceWriter::new(phrases, topology, lesson.slip.color).read_by(reader).card(lesson, "")
    }
}

impl Mistake {
    /// `None` if its kind is not known.
    fn unworded(judged: &JudgedMove, topology: &Topology) -> Option<Mistake> {
        let diagnosis = judged.diagnosis.as_ref()?;
        Some(Mistake {
            number: judged.number,
            color: judged.color,
            class: diagnosis.class()?,
            theme: diagnosis.theme(),
            phase: Phase::of(judged.number, topology.area()),
            loss: rounded(judged.loss),
            headline: String::new(),
            cue: None,
            claims: Some(Box::new(Episode { slip: judged.slip(), diagnosis: Some(diagnosis.clone()) })),
        })
    }
}

impl Handout {
    /// All that a review says, under a heading.
    pub fn of(review: &Review, heading: String) -> Handout {
        let phrases = &Phrasebook::of(review);
        let topology = review.record.topology();
        let writer = SentenceWriter::new(phrases, topology, Color::Black);
        let rating = |judged: &JudgedMove| Rating {
            lead: judged.lead,
            loss: rounded(judged.loss),
            best: writer.name(judged.best),
            grade: None,
        };
        let performance = |color: Color| Some((color, review.options.performances[color]?));
        let unworded = Handout {
            heading,
            player: review.options.player,
            moves: review.moves.iter().map(rating).collect(),
            phases: phase_table::rows(&review.phases),
            cards: review.lessons.iter().map(Card::unworded).collect(),
            mistakes: review.mistakes().into_iter().filter_map(|judged| Mistake::unworded(judged, topology)).collect(),
            performances: Color::BOTH.into_iter().filter_map(performance).collect(),
            claims: Some(Box::new(Summary::of(review))),
            ..Handout::default()
        };
        let mut handout = unworded.worded(phrases, topology);
        // A user's own phrases will not be there when it is read again, so its words have to stay.
        if review.options.knowledge.is_some_and(|own| !own.phrases().is_empty()) {
            handout.forget_claims();
        }
        handout
    }

    fn forget_claims(&mut self) {
        self.claims = None;
        for card in &mut self.cards {
            card.claims = None;
        }
        for mistake in &mut self.mistakes {
            mistake.claims = None;
        }
    }

    /// The same, with new words for all that has claims. A teacher's words stay.
    pub fn worded(mut self, phrases: &Phrasebook, topology: &Topology) -> Handout {
        let writer = SentenceWriter::new(phrases, topology, Color::Black).read_by(self.player);
        if let Some(Summary { story, opening, drifts, praise, habits }) = self.claims.as_deref() {
            self.story = writer.story(story);
            self.opening = opening.as_ref().map(|opening| writer.opening(opening));
            self.drifts = drifts.iter().map(|drift| Remark { number: drift.from, text: writer.drift(drift) }).collect();
            self.praise = praise.iter().map(|good| Remark { number: good.number, text: writer.praise(good) }).collect();
            self.habits = writer.habits(habits);
        }
        for (number, rating) in (1..).zip(&mut self.moves) {
            let is_praised = self.praise.iter().any(|praise| praise.number == number);
            rating.grade = Some(if is_praised { MoveGrade::Brilliant } else { MoveGrade::of_loss(rating.loss) });
        }
        for mistake in &mut self.mistakes {
            if let Some(Episode { slip, diagnosis: Some(diagnosis) }) = mistake.claims.as_deref() {
                let writer = writer.for_mover(slip.color).read_by(Some(slip.color));
                mistake.headline = plain_text(&writer.headline(*slip, Some(diagnosis)));
                mistake.cue = writer.cue(diagnosis, Audience::Learner);
            }
        }
        self.language = Some(Language::current().tag().to_owned());
        let mut glossed = String::new();
        for card in self.cards.iter_mut().filter(|card| !card.by_teacher) {
            let Some(lesson) = card.claims.take() else { continue };
            *card = writer.for_mover(lesson.slip.color).card(&lesson, &glossed);
            if lesson.glosses {
                glossed += &card.text();
            }
        }
        self
    }
}
