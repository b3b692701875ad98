//! A lesson as its reader gets it.

use serde::{Deserialize, Serialize};
use tewari_board::Color;
use tewari_messages::sentences;
use tewari_reason::{Class, Theme};
use tewari_review::Lesson;

use crate::figure::Figure;
use crate::line::Variation;
use crate::named_question::NamedQuestion;
use crate::prose::Mention;
use crate::stored::if_readable;

/// A sentence about one move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    /// The move, from 1.
    pub number: usize,
    /// The sentence.
    pub text: String,
}

/// The kind of a lesson's mistake, in any of the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CardClass {
    /// The player had a forced win at Go-Moku.
    MissesWin,
    /// One in Go.
    #[serde(untagged)]
    Go(Class),
}

/// One lesson.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Card {
    /// The move, from 1.
    pub number: usize,
    /// Its player.
    pub color: Color,
    /// The move played.
    pub played: String,
    /// The better one.
    pub best: String,
    /// The points lost.
    pub loss: f32,
    /// The kind of mistake.
    pub class: Option<CardClass>,
    /// What a teacher would file it under, unless it was stored with its class alone.
    pub theme: Option<Theme>,
    /// The move and its stake, without the answer.
    pub headline: String,
    /// What the position asks for, without the answer.
    pub task: String,
    /// Who would mostly get it right, if that is known.
    pub difficulty: Option<String>,
    /// The stones that the task speaks of.
    pub stones: Vec<String>,
    /// The stones and the area that change hands.
    pub shaded: Vec<String>,
    /// What the reader can judge another move by.
    pub stake: Option<NamedQuestion>,
    /// The lesson itself.
    pub body: String,
    /// What to look for next time.
    pub cue: Option<String>,
    /// The terms that it is the first to use.
    pub glossary: Vec<String>,
    /// Its phrases that stand for points.
    pub mentions: Vec<Mention>,
    /// The diagram of what happens after the move played.
    pub outcome: Option<Figure>,
    /// The diagram of what should happen.
    pub figure: Figure,
    /// The lines that show it.
    pub variations: Vec<Variation>,
    /// The later moves that miss the same thing.
    pub repeats: Vec<Remark>,
    /// Whether a person has written or changed it.
    pub by_teacher: bool,
    /// Whether it is a built-in problem, and so from nobody's game.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_problem: bool,
    /// What it was worded from.
    #[serde(deserialize_with = "if_readable", skip_serializing_if = "Option::is_none")]
    pub claims: Option<Box<Lesson>>,
}

impl Card {
    /// Its theme, or that of its class.
    pub fn main_theme(&self) -> Option<Theme> {
        match self.class {
            Some(CardClass::Go(class)) => self.theme.or(Some(class.theme())),
            _ => self.theme,
        }
    }

    /// Whether its better move is a teacher's own, of which no engine has a line or a proof.
    pub fn has_teachers_answer(&self) -> bool {
        self.by_teacher && self.stake.is_none() && self.variations.iter().all(|variation| variation.line.len() == 1)
    }

    /// Its diagrams, in the order to read them.
    pub fn figures(&self) -> impl Iterator<Item = &Figure> {
        self.outcome.iter().chain([&self.figure])
    }

    /// Its headline, body and cue.
    pub fn text(&self) -> String {
        sentences([&self.headline, &self.body].into_iter().chain(&self.cue).cloned())
    }
}
