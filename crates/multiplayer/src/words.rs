//! The outcome of a game in words.

use tewari_board::Hue;

use crate::Game;

/// Such as "Black and Red".
pub fn side_name(side: &[Hue]) -> String {
    Vec::from_iter(side.iter().map(Hue::to_string)).join(" and ")
}

impl Game {
    /// Who wins, if the game is over.
    pub fn verdict(&self) -> String {
        match &self.score().leaders()[..] {
            _ if !self.is_over() => "The game is not over: this is the board as it stands.".to_owned(),
            [side] => format!("{} {}.", side_name(side), if side.len() > 1 { "win" } else { "wins" }),
            sides => {
                format!("The win is shared: {}.", Vec::from_iter(sides.iter().map(|side| side_name(side))).join(", "))
            }
        }
    }
}
