//! A count as `score`, `play` and `diagram` show it.

use tewari_board::{Color, Game, Point};
use tewari_draw::Scene;
use tewari_score::{Count, Item, Ledger, Method};

pub fn mark(scene: &mut Scene, game: &Game, count: &Count) {
    scene.show_owners(&count.scorers(game.rules));
    scene.show_dead(&count.dead);
}

pub fn names<'a>(game: &'a Game, points: &[Point]) -> Vec<&'a str> {
    points.iter().map(|&point| game.topology().name(point)).collect()
}

/// An item's name in JSON, and in words.
pub fn item_names(item: Item) -> (&'static str, &'static str) {
    match item {
        Item::Stones => ("stones", "Living stones"),
        Item::Added => ("added", "Stones added to fill the board"),
        Item::Adjacent => ("adjacent", "Points next to them alone"),
        Item::Territory => ("territory", "Territory"),
        Item::Seki => ("seki", "Points in seki"),
        Item::OneSided => ("one-sided-dame", "One-sided dame"),
        Item::Tax => ("tax", "Group tax, two eyes for each"),
        Item::Captures => ("captures", "Prisoners from play"),
        Item::Dead => ("dead", "Dead stones taken"),
        Item::PassStones => ("pass-stones", "Pass stones received"),
        Item::Passes => ("passes", "Passes"),
        Item::LastTurn => ("last-turn", "White's last pass, still due"),
        Item::HeadStart => ("head-start", "For stones that took no turn"),
        Item::Shared => ("shared", "Half of nobody's points"),
        Item::HalfBoard => ("half-board", "Half of the board"),
        Item::Komi => ("komi", "Komi"),
        Item::Bonus => ("handicap", "For the handicap"),
    }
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

/// A number to two decimals at most, or nothing for none.
pub fn cell(points: f32) -> String {
    if points == 0.0 { String::new() } else { rounded(points).to_string() }
}

fn rounded(points: f32) -> f32 {
    (points * 100.0).round() / 100.0 + 0.0
}

pub fn ledger_text(ledger: &Ledger) -> String {
    let other = if ledger.method == Method::Half { "To beat" } else { "White" };
    let row = |name: &str, cells: [String; 2]| Vec::from_iter([name.to_owned()].into_iter().chain(cells));
    let items = ledger.rows.iter().map(|&(item, points)| {
        let shown = |points: f32| {
            if item == Item::Territory && ledger.method != Method::Half {
                rounded(points).to_string()
            } else {
                cell(points)
            }
        };
        row(item_names(item).1, Color::BOTH.map(|color| shown(points[color])))
    });
    let total = row("Total", Color::BOTH.map(|color| rounded(ledger.total(color)).to_string()));
    table(&Vec::from_iter([row("", ["Black".into(), other.into()])].into_iter().chain(items).chain([total])))
}

/// Who is ahead, if anybody is, and by how much.
pub fn leader(lead: f32) -> Option<(Color, f32)> {
    Color::BOTH.into_iter().map(|color| (color, rounded(color.sign() * lead))).find(|&(_, margin)| margin > 0.0)
}

pub fn result_words(lead: f32) -> String {
    leader(lead).map_or("The game is a draw.".to_owned(), |(winner, margin)| format!("{winner} wins by {margin}."))
}

pub fn estimate_words(lead: f32) -> String {
    let words = |(leader, margin): (Color, f32)| format!("{leader} leads by about {margin}.");
    leader(lead.round()).map_or("The game is even.".to_owned(), words)
}
