//! What `play` and `match` share: the options that set up a game, and its record.

use std::sync::Arc;

use anyhow::{Context, Result};
use tewari_board::{ByColor, Color, Game, Grid, Rules, Topology, handicap_under, power_stones};
use tewari_play::Outcome;
use tewari_record::{Terms, Tree};

use crate::boards::{BoardArg, size};

#[derive(clap::Args)]
pub struct BoardArgs {
    /// The side of the board, or its width and height as in 13x9
    #[arg(long, value_name = "N", default_value = "19", value_parser = size, conflicts_with = "board")]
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
        let (topology, rules) = (self.topology(seed)?, terms.rules.unwrap_or(Rules::CHINESE));
        let stones = if self.handicap < 2 { Some(Vec::new()) } else { handicap_under(rules, &topology, self.handicap) };
        let stones = stones.with_context(|| format!("the board has no room for a handicap of {}", self.handicap))?;
        let komi =
            terms.komi.unwrap_or(if self.handicap > 0 { rules.usual_komi().min(0.5) } else { rules.usual_komi() });
        if rules.power_stones && self.handicap == 0 {
            let board = power_stones(&topology).context("power stones need an ordinary board that is not too small")?;
            return Ok(Game::from_position(board, Color::Black, rules, komi));
        }
        Ok(Game::with_stones_given(topology, &stones, rules, komi))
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
