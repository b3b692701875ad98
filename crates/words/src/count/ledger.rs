//! A ledger and a result in words.

use tewari_board::Color;
use tewari_messages::say;
use tewari_score::{Item, Ledger, Method};

use crate::rounded;

/// An item's name in JSON, and in words.
pub fn item_names(item: Item) -> (&'static str, String) {
    let (id, words) = match item {
        Item::Tie => return ("tie", say!("tie-break")),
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
    };
    (id, words.to_owned())
}

/// A number to two decimals at most, or nothing for none.
pub fn cell(points: f32) -> String {
    if points == 0.0 { String::new() } else { rounded(points).to_string() }
}

/// A ledger as a table, with its titles and its total.
pub fn ledger_rows(ledger: &Ledger) -> Vec<Vec<String>> {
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
        row(&item_names(item).1, Color::BOTH.map(|color| shown(points[color])))
    });
    let total = row("Total", Color::BOTH.map(|color| rounded(ledger.total(color)).to_string()));
    Vec::from_iter([row("", ["Black".into(), other.into()])].into_iter().chain(items).chain([total]))
}

/// Who is ahead, if anybody is, and by how much.
pub(super) fn leader(lead: f32) -> Option<(Color, f32)> {
    Color::BOTH.into_iter().map(|color| (color, rounded(color.sign() * lead))).find(|&(_, margin)| margin > 0.0)
}

/// Who wins, for Black's margin.
pub fn result_words(lead: f32) -> String {
    leader(lead).map_or("The game is a draw.".to_owned(), |(winner, margin)| format!("{winner} wins by {margin}."))
}

/// Who leads, likewise.
pub fn estimate_words(lead: f32) -> String {
    let words = |(leader, margin): (Color, f32)| format!("{leader} leads by about {margin}.");
    leader(lead.round()).map_or("The game is even.".to_owned(), words)
}
