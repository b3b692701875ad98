//! The colours of a game for more than two.

use std::fmt;

use serde::{Deserialize, Serialize};
use tewari_messages::{FluentValue, Sayable, say};

use crate::Color;

/// One of up to six players, in the order of their turns. JSON has its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[expect(missing_docs)]
pub enum PlayerColor {
    #[serde(rename = "B")]
    Black,
    #[serde(rename = "W")]
    White,
    #[serde(rename = "R")]
    Red,
    #[serde(rename = "G")]
    Green,
    #[serde(rename = "Y")]
    Yellow,
    #[serde(rename = "V")]
    Violet,
}

impl PlayerColor {
    /// All, in turn.
    pub const ALL: [PlayerColor; 6] = [
        PlayerColor::Black,
        PlayerColor::White,
        PlayerColor::Red,
        PlayerColor::Green,
        PlayerColor::Yellow,
        PlayerColor::Violet,
    ];

    fn name(self) -> &'static str {
        ["Black", "White", "Red", "Green", "Yellow", "Violet"][self as usize]
    }

    /// The first letter of its name.
    pub fn letter(self) -> &'static str {
        &self.name()[..1]
    }

    /// Its name in the current language. Its `Display` is English, for protocols.
    pub fn title(self) -> String {
        say!("player", color = self.letter())
    }

    /// The same player in a game for two.
    pub fn of_two(self) -> Option<Color> {
        Color::BOTH.get(self as usize).copied()
    }

    /// Reads its name or its letter, in any case.
    pub fn parse(text: &str) -> Option<PlayerColor> {
        let is_named =
            |color: &PlayerColor| [color.letter(), color.name()].iter().any(|name| name.eq_ignore_ascii_case(text));
        PlayerColor::ALL.into_iter().find(is_named)
    }
}

impl From<Color> for PlayerColor {
    fn from(color: Color) -> PlayerColor {
        PlayerColor::ALL[color as usize]
    }
}

impl fmt::Display for PlayerColor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Sayable for PlayerColor {
    fn argument(&self) -> FluentValue<'static> {
        self.title().into()
    }
}
