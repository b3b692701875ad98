//! What `play` and `match` share: the options that set up a game, and its record.

use std::sync::Arc;

use anyhow::Result;
use tewari_board::{ByColor, Color, Game, Grid, Rules, Topology, parse_size};
use tewari_play::Outcome;
use tewari_record::{Terms, Tree};

use crate::boards::BoardArg;

#[derive(clap::Args)]
pub struct BoardArgs {
    /// The side of the board, or its width and height as in 13x9
    #[arg(long, value_name = "N", default_value = "19", value_parser = parse_size, conflicts_with = "board")]
    size: Grid,
    #[command(flatten)]
    board: BoardArg,
    /// Stones that Black starts with, in place of komi; 1 is only the first move
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub handicap: usize,
}

impl BoardArgs {
    pub fn topology(&self, seed: u64) -> Result<Arc<Topology>> {
        self.board.load(seed)?.map_or_else(|| Ok(Topology::rectangle(self.size.width(), self.size.height())?), Ok)
    }

    pub fn start(&self, terms: Terms, seed: u64) -> Result<Game> {
        Ok(tewari_play::start(self.topology(seed)?, terms.rules.unwrap_or(Rules::CHINESE), terms.komi, self.handicap)?)
    }
}

pub fn color(text: &str) -> Result<Color, &'static str> {
    Color::parse(text).ok_or("expected B or W")
}

/// A name for something new, such as `game-2026-03-14-152607`.
pub fn dated_name(stem: &str) -> String {
    format!("{stem}-{}", jiff::Zoned::now().strftime("%F-%H%M%S"))
}

pub fn today() -> (&'static str, String) {
    ("DT", jiff::Zoned::now().date().to_string())
}

pub fn sgf(game: &Game, names: &ByColor<String>, outcome: Option<&Outcome>) -> String {
    let [black, white] = Color::BOTH.map(|color| names[color].clone());
    let mut facts = vec![("PB", black), ("PW", white), today()];
    facts.extend(outcome.map(|outcome| ("RE", outcome.text())));
    if let Some(Outcome::Forfeited(color, fault)) = outcome {
        facts.push(("GC", format!("{color} forfeits: {fault}")));
    }
    Tree::of_game(game, &facts).to_sgf()
}
