//! How a request names a position.

use anyhow::Result;
use serde::Deserialize;
use tewari_words::Line;

use crate::position::Position;
use crate::study::{Study, check_length};

/// A position: a node of a record by its place in the file, and moves from there that the record does not have.
#[derive(Deserialize)]
pub struct Place {
    pub sgf: String,
    #[serde(default)]
    pub node: usize,
    #[serde(default)]
    pub line: Line,
}

impl Place {
    /// Reads the record, and plays the line.
    pub fn find(&self) -> Result<(Study, Position)> {
        check_length(self.line.len())?;
        let study = Study::parse(&self.sgf)?;
        let mut position = study.position_at(study.node(self.node)?)?;
        for (player_color, name) in &self.line {
            study.play(&mut position, *player_color, name)?;
        }
        Ok((study, position))
    }
}
