//! Reviews of every game for two.

use anyhow::{Result, anyhow, bail};
use serde::Deserialize;
use serde_json::json;
use tewari_board::Color;
use tewari_gomoku::{self as gomoku, Step, Words};
use tewari_messages::{Language, say};
use tewari_review::{Options, Progress};
use tewari_words::{Card, Handout, Phrasebook, Remark};

use super::forced_cards::{first_capture_cards, gomoku_card};
use super::job::Job;
use crate::study::{Kind, Study, gomoku_record};

#[derive(Deserialize)]
pub struct ReviewRequest {
    sgf: String,
    player: Option<Color>,
    rank: Option<String>,
}

impl Job<'_> {
    pub(super) fn review(&self, ReviewRequest { sgf, player, rank }: &ReviewRequest) -> Result<Handout> {
        let study = Study::parse(sgf)?;
        let player = *player;
        let mut handout = match study.kind {
            Kind::Go => return self.review_go(&study, player, rank.as_deref()),
            Kind::FirstCapture => {
                let story = say!("first-capture-story");
                Handout { story, cards: first_capture_cards(&study)?, ..Handout::default() }
            }
            Kind::Gomoku => self.review_gomoku(&study)?,
            Kind::Party => bail!(say!("review-needs-two")),
        };
        handout.cards.retain(|card| player.is_none_or(|player| card.color == player));
        let language = Some(Language::current().tag().to_owned());
        Ok(Handout { heading: study.heading()?, language, ..handout })
    }

    /// A stored review in the current language. Only one of Go has claims, and any other is quickly made again.
    pub(super) fn reword(&self, request: &ReviewRequest, handout: Handout) -> Result<Handout> {
        let study = Study::parse(&request.sgf)?;
        match study.kind {
            Kind::Go => Ok(handout.worded(&Phrasebook::new(&self.service.knowledge), &study.topology)),
            _ => self.review(request),
        }
    }

    /// Sends its progress ahead, with each lead as it is found, and one lesson early.
    fn review_go(&self, study: &Study, player: Option<Color>, rank: Option<&str>) -> Result<Handout> {
        let rank = rank.map(str::parse).transpose().map_err(|why: String| anyhow!(say!("rank-faulty", why = why)))?;
        let options = Options { player, rank, first_lesson: true, ..Options::default() };
        let phrases = || Phrasebook::new(&self.service.knowledge);
        // Progress is reported from the review's own threads.
        let language = Language::current();
        let progress = |Progress { done, total, lead, lesson }| {
            let card = lesson.map(|lesson| language.scope(|| Card::of(&lesson, &phrases(), &study.topology, player)));
            self.send_part(json!({"done": done, "total": total, "lead": lead, "card": card}));
        };
        self.service.handout(&study.record()?, options, &self.service.urgent_requests, self.cancel, &progress)
    }

    fn review_gomoku(&self, study: &Study) -> Result<Handout> {
        let record = gomoku_record(&study.tree)?;
        let review = gomoku::Review::new(&record.game, &self.gomoku_review_limits());
        let threat = |(number, step): (usize, &Step)| Some(Remark { number, text: step.threat?.to_string() });
        Ok(Handout {
            story: Words(record.game.size()).story(&record, &review),
            cards: review.mistakes.iter().filter_map(|mistake| gomoku_card(&record.game, &review, mistake)).collect(),
            remarks: (1..).zip(&review.steps).filter_map(threat).collect(),
            ..Handout::default()
        })
    }
}
