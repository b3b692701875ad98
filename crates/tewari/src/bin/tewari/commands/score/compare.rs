//! Rule sets side by side, and the terms of Olli Salmi's account.

use tewari_board::{Color, result_text};
use tewari_messages::say;
use tewari_score::{Cause, Count, Mark};
use tewari_words::count::cell;

use super::Sheet;
use crate::counting::table;
use crate::print::paragraph;

/// A cause's name in JSON, and in words.
pub fn cause_names(cause: Cause) -> (&'static str, String) {
    let (id, words) = match cause {
        Cause::Tie => return ("tie", say!("tie-break")),
        Cause::Common => ("territory-and-prisoners", "Territory, prisoners"),
        Cause::Passes => ("passes", "Passes"),
        Cause::LastMove => ("last-move", "Last move"),
        Cause::HeadStart => ("head-start", "Stones set up"),
        Cause::Teire => ("teire", "Defences still due"),
        Cause::Seki => ("seki", "Points in seki"),
        Cause::Tax => ("tax", "Group tax"),
        Cause::Bonus => ("handicap", "Handicap bonus"),
        Cause::Komi => ("komi", "Komi"),
    };
    (id, words.to_owned())
}

/// Salmi's terms for one player: the name in JSON, the words, and the number.
pub fn terms(count: &Count, color: Color) -> [(&'static str, &'static str, usize); 6] {
    let (side, stones) = (count.sides[color], count.points(Mark::Stone(color)).count());
    [
        ("stones", "A  Stones on the board", stones),
        ("lost", "B  Stones lost as prisoners", count.placed(color) - stones),
        ("territory", "C  Territory", count.points(Mark::Territory(color)).count()),
        ("turns", "M  Turns", side.turns),
        ("passes", "P  Passes", side.passes),
        ("set_up", "   Stones that took no turn", count.placed(color) + side.passes - side.turns),
    ]
}

impl Sheet {
    pub fn comparison(&self) -> Vec<String> {
        let Some(first) = self.accounts.first() else { return Vec::new() };
        let row = |name: &str, cells: Vec<String>| Vec::from_iter([name.to_owned()].into_iter().chain(cells));
        let mut rows =
            vec![row("Black's margin", self.accounts.iter().map(|account| account.rules.to_string()).collect())];
        for (index, &(cause, _)) in first.parts.iter().enumerate() {
            let cells = Vec::from_iter(self.accounts.iter().map(|account| cell(account.parts[index].1)));
            rows.extend(cells.iter().any(|cell| !cell.is_empty()).then(|| row(&cause_names(cause).1, cells)));
        }
        rows.push(row("Result", self.accounts.iter().map(|account| result_text(account.lead())).collect()));

        let [black, white] = Color::BOTH.map(|color| terms(&self.verdict.count, color));
        let each =
            black.iter().zip(white).map(|(black, white)| row(black.1, vec![black.2.to_string(), white.2.to_string()]));
        let terms =
            Vec::from_iter([row("Salmi's terms", vec!["Black".into(), "White".into()])].into_iter().chain(each));
        let moral = "Territory scoring counts C - B, and area scoring A + C. Every turn is a stone or a pass, so M = A + B + \
                     P, apart from stones that were set up. The two counts therefore differ by the passes and the last move.";
        vec![table(&rows), table(&terms), paragraph(moral)]
    }
}
