//! The four ways to play five in a row.

use std::fmt;
use std::str::FromStr;

use tewari_board::Color;

/// What wins, and what is forbidden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rule {
    /// Five or more win.
    #[default]
    Freestyle,
    /// Exactly five win.
    Standard,
    /// Exactly five win, and neither player may make two open threes at once.
    Lasker,
    /// Black needs exactly five, and may not make a double three, a double four or an overline.
    Renju,
}

/// A name that is no rule's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected freestyle, standard, lasker or renju")]
pub struct UnknownRule;

impl Rule {
    /// All of them.
    pub const ALL: [Rule; 4] = [Rule::Freestyle, Rule::Standard, Rule::Lasker, Rule::Renju];

    /// Whether six in a row fail to win for this player.
    pub fn needs_exactly_five(self, color: Color) -> bool {
        self != Rule::Freestyle && (self, color) != (Rule::Renju, Color::White)
    }

    /// Whether some moves are forbidden to this player.
    pub(crate) fn restricts(self, color: Color) -> bool {
        self == Rule::Lasker || (self, color) == (Rule::Renju, Color::Black)
    }

    /// The side of the board that it is played on.
    pub(crate) fn usual_side(self) -> usize {
        if self == Rule::Lasker { 19 } else { 15 }
    }
}

impl FromStr for Rule {
    type Err = UnknownRule;

    fn from_str(text: &str) -> Result<Rule, UnknownRule> {
        match text.trim().to_ascii_lowercase().as_str() {
            "freestyle" | "free" => Ok(Rule::Freestyle),
            "standard" | "exact" | "exactly-five" => Ok(Rule::Standard),
            "lasker" => Ok(Rule::Lasker),
            "renju" => Ok(Rule::Renju),
            _ => Err(UnknownRule),
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["freestyle", "standard", "lasker", "renju"][*self as usize])
    }
}
