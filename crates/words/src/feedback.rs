//! The verdict on a second try, in words that do not give the answer away.

use serde::Serialize;
use tewari_board::{Game, Move};
use tewari_messages::move_word;
use tewari_reason::{About, Diagnosis, Role};
use tewari_review::{Attempt, AttemptGrade, AttemptResult, NOTICEABLE};

use crate::actor::Actor;
use crate::card::Card;
use crate::claims::Context;
use crate::line::Line;
use crate::phrasebook::{Phrasebook, points, text};
use crate::prose::{Mention, Prose};
use crate::writer::SentenceWriter;

/// What came of a try.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct AttemptFeedback {
    /// Whether the move works.
    pub right: bool,
    /// The verdict, which does not give the answer away.
    pub text: String,
    /// Its phrases that stand for points.
    pub mentions: Vec<Mention>,
    /// The move, and the answer to it if it fails.
    pub line: Line,
}

impl Card {
    /// A legal move as a try at this lesson; `None` if the lesson's own move cannot be played.
    pub fn attempt<'a>(&self, game: &'a Game, mv: Move) -> Option<Attempt<'a>> {
        let legal =
            |name: &str| game.topology().parse_move(name).ok().filter(|&mv| game.check(game.to_move, mv).is_ok());
        Some(Attempt {
            game,
            mv,
            best: legal(&self.best)?,
            repeats: (legal(&self.played) == Some(mv)).then_some(self.loss),
            stake: self.loss,
            question: self.stake.as_ref().and_then(|stake| stake.question(game.board())),
        })
    }

    /// The verdicts on its own two moves, which need no engine. A lesson without a better move has nothing to try.
    pub fn known_feedback(&self, phrases: &Phrasebook) -> Vec<AttemptFeedback> {
        if self.best == self.played {
            return Vec::new();
        }
        let feedback = |name: &String, id: &str| AttemptFeedback {
            right: *name == self.best,
            text: phrases.find(id, None, [text("move", move_word(name))]).unwrap_or_default(),
            mentions: Vec::new(),
            line: vec![(self.color.into(), name.clone())],
        };
        vec![feedback(&self.best, "attempt-best"), feedback(&self.played, "exercise-wrong")]
    }
}

impl AttemptFeedback {
    /// For a move other than a teacher's own, of which no engine can know what it is for.
    pub fn differs_from_teacher(Attempt { game, mv, .. }: &Attempt) -> AttemptFeedback {
        let phrases = &Phrasebook::built_in();
        let writer = SentenceWriter::new(phrases, game.topology(), game.to_move);
        let Prose { text, mentions } = writer.prose([writer.say("attempt-not-teachers", [writer.vertex("move", *mv)])]);
        AttemptFeedback { right: false, text, mentions, line: writer.line(&[*mv]) }
    }

    /// The words for a verdict.
    pub fn of(phrases: &Phrasebook, attempt: &Attempt, verdict: &AttemptResult) -> AttemptFeedback {
        let Attempt { game, mv, best, .. } = *attempt;
        let writer = SentenceWriter::new(phrases, game.topology(), game.to_move).read_by(Some(game.to_move));
        let writer = writer.about(verdict.diagnosis.as_ref().and_then(Diagnosis::cluster));
        let id = match verdict.ruling {
            AttemptGrade::Best => "attempt-best",
            AttemptGrade::Works if verdict.loss < NOTICEABLE => "exercise-right",
            AttemptGrade::Works => "attempt-nearly",
            AttemptGrade::Repeated => "attempt-repeated",
            AttemptGrade::Wrong => "attempt-wrong",
        };
        let mut said = vec![writer.say(id, [writer.vertex("move", mv), points(verdict.loss)])];
        // The opponent's key point is often the player's too.
        let reply = verdict.reply.filter(|&reply| reply != best);
        match &verdict.diagnosis {
            Some(diagnosis) => said.extend(writer.why_not(diagnosis)),
            None => said.extend(reply.map(|reply| writer.say("attempt-answer", [writer.vertex("reply", reply)]))),
        }
        let Prose { text, mentions } = writer.prose(said);
        let line = writer.line(&Vec::from_iter([mv].into_iter().chain(reply)));
        AttemptFeedback {
            right: matches!(verdict.ruling, AttemptGrade::Best | AttemptGrade::Works),
            text,
            mentions,
            line,
        }
    }
}

impl SentenceWriter<'_> {
    /// Why a move fails, without a word of the better one.
    fn why_not(&self, diagnosis: &Diagnosis) -> Vec<String> {
        let secret = diagnosis.better.mv;
        // Where the stake is a place, its name is most of the answer.
        let harm = diagnosis.claim(About::Played, Role::Effect).filter(|harm| harm.cluster.is_some());
        let mut said = Vec::from_iter(self.own_move(diagnosis, Some(secret)));
        match (harm, diagnosis.cluster()) {
            (Some(harm), _) if harm.key == secret => said.extend(self.claim(harm, Actor::Unnamed, Context::Fresh)),
            (Some(harm), _) => said.extend(self.harm(diagnosis, Actor::Then(harm.key), Context::Fresh)),
            (None, Some(cluster)) if cluster.owner == self.mover => {
                said.push(self.say("attempt-own", self.party_arguments(cluster)))
            }
            (None, Some(cluster)) => said.push(self.say("attempt-theirs", self.party_arguments(cluster))),
            // A fault that names stones has said where to look.
            (None, None)
                if !said.is_empty() && diagnosis.idea(About::Played).is_some_and(|idea| idea.cluster.is_some()) => {}
            (None, None) if diagnosis.is_local => said.push(self.say("attempt-nearby", [])),
            (None, None) => said.push(self.say("attempt-elsewhere", [])),
        }
        said
    }
}
