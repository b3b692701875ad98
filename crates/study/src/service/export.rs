//! A review as a file: notes in its record, or a page that can be sent.

use anyhow::Result;
use serde::Deserialize;
use tewari_export::{Page, Replay, annotate_with};
use tewari_words::{Card, Handout};

use super::job::Job;
use crate::position::Position;
use crate::study::{Kind, Study};
use crate::tries::TryJudge;

#[derive(Deserialize)]
pub struct ExportRequest {
    sgf: String,
    handout: Box<Handout>,
    html: bool,
}

fn replay(study: &Study) -> Result<Replay> {
    let moves = study.main_moves()?.into_iter().filter_map(|id| study.move_in(&study.tree[id])).collect();
    let mut replay = Replay::new(&study.topology, moves);
    if study.kind != Kind::Gomoku {
        replay = replay.with_captures();
    }
    study.walk(&Vec::from_iter(study.tree.main_line()), |count, position| {
        let position = position();
        replay.note(count, |point| position.stone(point));
    })?;
    Ok(replay)
}

impl Job<'_> {
    pub(super) fn export(&self, ExportRequest { sgf, handout, html }: ExportRequest) -> Result<String> {
        let mut study = Study::parse(&sgf)?;
        if html {
            return self.page(&study, &Handout { heading: study.heading()?, ..*handout });
        }
        let nodes = study.main_moves()?;
        annotate_with(&handout, &mut study.tree, &nodes, &study.topology);
        Ok(study.tree.to_sgf())
    }

    fn page(&self, study: &Study, handout: &Handout) -> Result<String> {
        let analyst = &self.analyst();
        let tries =
            TryJudge { knowledge: &self.service.knowledge, analyst, limits: self.service.limits, cancel: self.cancel };
        let tries_of = |card: &Card| match study.before(card.number) {
            Ok(Position::Go(game)) => tries.of(&game, card),
            _ => Ok(Vec::new()),
        };
        let replay = replay(study)?;
        let trials = handout.cards.iter().map(tries_of).collect::<Result<Vec<_>>>()?;
        let mut page = Page::default();
        page.add(handout, &replay, &trials);
        Ok(page.html())
    }
}
