//! The two players.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use tewari_messages::{FluentValue, Sayable, say};

/// A player, or the colour of a stone. JSON has its letter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Color {
    /// Moves first in an even game.
    #[default]
    #[serde(rename = "B", alias = "Black")]
    Black,
    /// Receives komi.
    #[serde(rename = "W", alias = "White")]
    White,
}

impl Color {
    /// Black, then White.
    pub const BOTH: [Color; 2] = [Color::Black, Color::White];

    /// Reads `b`, `black`, `w` or `white` in any case.
    pub fn parse(text: &str) -> Option<Color> {
        match text.to_ascii_lowercase().as_str() {
            "b" | "black" => Some(Color::Black),
            "w" | "white" => Some(Color::White),
            _ => None,
        }
    }

    /// The other player.
    #[inline]
    pub fn opponent(self) -> Color {
        match self {
            Color::Black => Color::White,
            Color::White => Color::Black,
        }
    }

    /// 1 for Black and -1 for White: turns Black's lead into this player's, and back.
    #[inline]
    pub fn sign(self) -> f32 {
        match self {
            Color::Black => 1.0,
            Color::White => -1.0,
        }
    }

    /// `B` or `W`.
    pub fn letter(self) -> &'static str {
        match self {
            Color::Black => "B",
            Color::White => "W",
        }
    }

    /// Its name in the current language. Its `Display` is English, for protocols.
    pub fn title(self) -> String {
        say!("player", color = self.letter())
    }
}

impl Sayable for Color {
    fn argument(&self) -> FluentValue<'static> {
        self.title().into()
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Color::Black => "Black",
            Color::White => "White",
        })
    }
}

/// One value for each player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ByColor<T>([T; 2]);

impl<T> ByColor<T> {
    /// One player's value and the opponent's.
    pub fn new(color: Color, own: T, other: T) -> Self {
        ByColor(if color == Color::Black { [own, other] } else { [other, own] })
    }

    /// Computes Black's value, then White's.
    pub fn from_fn(value: impl FnMut(Color) -> T) -> Self {
        ByColor(Color::BOTH.map(value))
    }
}

impl<T> Index<Color> for ByColor<T> {
    type Output = T;

    #[inline]
    fn index(&self, color: Color) -> &T {
        &self.0[color as usize]
    }
}

impl<T> IndexMut<Color> for ByColor<T> {
    #[inline]
    fn index_mut(&mut self, color: Color) -> &mut T {
        &mut self.0[color as usize]
    }
}
