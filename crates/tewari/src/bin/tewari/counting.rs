//! A count as `score`, `play` and `diagram` show it.

use tewari_board::Game;
use tewari_draw::Scene;
use tewari_score::{Count, Ledger};
use tewari_words::count::ledger_rows;

pub fn mark(scene: &mut Scene, game: &Game, count: &Count) {
    scene.show_owners(&count.scorers(game.rules));
    scene.show_dead(&count.dead);
}

/// Rows of cells, with the first column to the left and the others to the right.
pub fn table(rows: &[Vec<String>]) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let line = |row: &Vec<String>| {
        let cells = (1..row.len()).map(|column| format!("  {:>width$}", row[column], width = width(column)));
        format!("{:<width$}{}", row[0], cells.collect::<String>(), width = width(0)).trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

pub fn ledger_text(ledger: &Ledger) -> String {
    table(&ledger_rows(ledger))
}
