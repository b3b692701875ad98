//! What a game that was played here is saved as.

use tewari_board::{ByColor, Color, Game};
use tewari_play::Outcome;
use tewari_record::Tree;

/// A name for something new, such as `game-2026-03-14-152607`.
pub fn dated_name(stem: &str) -> String {
    format!("{stem}-{}", jiff::Zoned::now().strftime("%F-%H%M%S"))
}

pub fn today() -> (&'static str, String) {
    ("DT", jiff::Zoned::now().date().to_string())
}

pub fn sgf(game: &Game, names: &ByColor<String>, outcome: Option<&Outcome>, more: &[(&str, String)]) -> String {
    let [black, white] = Color::BOTH.map(|color| names[color].clone());
    let mut facts = vec![("PB", black), ("PW", white), today()];
    facts.extend(outcome.map(|outcome| ("RE", outcome.text())));
    if let Some(Outcome::Forfeited(color, fault)) = outcome {
        facts.push(("GC", format!("{color} forfeits: {fault}")));
    }
    facts.extend_from_slice(more);
    Tree::of_game(game, &facts).to_sgf()
}
