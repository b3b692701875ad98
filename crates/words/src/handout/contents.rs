//! What a handout holds. The library stores these types, so a new field needs a default.

use serde::{Deserialize, Serialize};
use tewari_board::{Color, Phase};
use tewari_draw::Chart;
use tewari_people::Performance;
use tewari_reason::{Class, Theme};
use tewari_review::Episode;

use super::grade::MoveGrade;
use super::phase_table::{self, PhaseRow};
use crate::card::{Card, Remark};
use crate::stored::if_readable;
use crate::summary::Summary;

/// All that a review says.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Handout {
    /// The tag of the language that it was last worded in. Without one, that is English.
    pub language: Option<String>,
    /// The players and the terms.
    pub heading: String,
    /// What made it, if that is known.
    pub reviewer: Reviewer,
    /// The only player whom it is for.
    pub player: Option<Color>,
    /// Who won, and from when.
    pub story: String,
    /// Who did better in the opening of a 19x19 game, and how its corners went.
    pub opening: Option<String>,
    /// The numbers for each move, if the game has any.
    pub moves: Vec<Rating>,
    /// A table of mean losses, with its titles in the first row. It is in English: see [`Handout::phase_rows`].
    pub phases: Vec<PhaseRow>,
    /// Slow declines, by their first moves.
    pub drifts: Vec<Remark>,
    /// The lessons, in the order of the game.
    pub cards: Vec<Card>,
    /// Good moves.
    pub praise: Vec<Remark>,
    /// What else is said of single moves.
    pub remarks: Vec<Remark>,
    /// Each player's costliest habit.
    pub habits: Vec<String>,
    /// Each thing that was missed, if its kind is known, whether or not it is a lesson.
    pub mistakes: Vec<Mistake>,
    /// The rank that each reviewed player's moves look like.
    pub performances: Vec<(Color, Performance)>,
    /// What its story, drifts, praise and habits were worded from.
    #[serde(deserialize_with = "if_readable", skip_serializing_if = "Option::is_none")]
    pub claims: Option<Box<Summary>>,
}

impl Handout {
    /// The lead through the game, with a letter for each lesson.
    pub fn chart(&self) -> Chart {
        let marks = self.cards.iter().map(|card| card.number).zip(('a'..='z').cycle()).collect();
        Chart { leads: self.moves.iter().map(|rating| rating.lead).collect(), marks }
    }

    /// Its mean losses, with titles in the current language.
    pub fn phase_rows(&self) -> Vec<PhaseRow> {
        self.phases.iter().map(phase_table::translated).collect()
    }

    /// The same as a table in plain text.
    pub fn phase_table(&self) -> String {
        Vec::from_iter(self.phase_rows().iter().map(phase_table::aligned)).join("\n")
    }
}

/// What made a review. Two reviews' numbers can be compared only if it is the same.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Reviewer {
    /// The network, and its budget unless that is the usual.
    pub engine: String,
    /// Tewari's version.
    pub version: String,
}

/// A mistake, for counting habits over many games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// The move, from 1.
    pub number: usize,
    /// Its player.
    pub color: Color,
    /// Its kind.
    pub class: Class,
    /// What a teacher would file it under, unless it was stored with its class alone.
    #[serde(default)]
    pub theme: Option<Theme>,
    /// The phase of the game.
    pub phase: Phase,
    /// The points lost.
    pub loss: f32,
    /// The move and its loss in words.
    pub headline: String,
    /// What would have shown it.
    pub cue: Option<String>,
    /// What the headline and the cue were worded from.
    #[serde(default, deserialize_with = "if_readable", skip_serializing_if = "Option::is_none")]
    pub claims: Option<Box<Episode>>,
}

/// The numbers for one move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    /// Black's lead after it.
    pub lead: f32,
    /// The points that it cost.
    pub loss: f32,
    /// The move to recommend.
    pub best: String,
    /// How good it is. It follows from the rest, and is filled in with the words.
    #[serde(default)]
    pub grade: Option<MoveGrade>,
}
