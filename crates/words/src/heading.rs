//! The description of a game that its reports begin with.

use serde::Serialize;
use tewari_board::Color;
use tewari_record::{Record, Terms};

/// Who played, on what terms. The field names are a public interface; `docs/records.md` lists them.
#[derive(Serialize)]
pub struct Heading {
    /// Its place in the file, from 1.
    pub game: usize,
    size: usize,
    height: usize,
    /// `flat`, `cylinder`, `torus` or `map`.
    surface: &'static str,
    points: usize,
    rules: String,
    komi: f32,
    handicap: usize,
    black: Option<String>,
    white: Option<String>,
    result: Option<String>,
    date: Option<String>,
    /// Which of `rules` and `komi` the record did not give.
    assumed: Vec<&'static str>,
    /// What was wrong with the file or the game.
    pub warnings: Vec<String>,
    #[serde(skip)]
    players: String,
    #[serde(skip)]
    board: String,
}

impl Heading {
    /// For the game with this index in its file.
    pub fn new(index: usize, record: &Record, file_warnings: &[String]) -> Heading {
        let (start, Terms { rules, komi }) = (record.after(0), record.assumed);
        let [black, white] = Color::BOTH.map(|color| match (&record.names[color], &record.ranks[color]) {
            (Some(name), Some(rank)) => format!("{color}: {name} ({rank})"),
            (Some(known), None) | (None, Some(known)) => format!("{color}: {known}"),
            (None, None) => format!("{color}: unknown"),
        });
        Heading {
            game: index + 1,
            size: record.topology().frame().width(),
            height: record.topology().frame().height(),
            surface: record.topology().surface().id(),
            points: record.topology().area(),
            board: record.topology().to_string(),
            rules: start.rules.to_string(),
            komi: start.komi,
            handicap: record.handicap(),
            black: record.names[Color::Black].clone(),
            white: record.names[Color::White].clone(),
            result: record.result.clone(),
            date: record.date.clone(),
            assumed: [rules.map(|_| "rules"), komi.map(|_| "komi")].into_iter().flatten().collect(),
            warnings: [file_warnings, &record.warnings].concat(),
            players: format!("{black}   {white}"),
        }
    }

    /// Two lines: the players, and the game.
    pub fn text(&self) -> String {
        format!("{}\n{}", self.players, self.terms())
    }

    /// The second of them.
    pub fn terms(&self) -> String {
        let source = |term: &str| if self.assumed.contains(&term) { " (assumed)" } else { "" };
        let facts = [
            Some(self.board.clone()),
            Some(format!("{} rules{}", self.rules, source("rules"))),
            Some(format!("komi {}{}", self.komi, source("komi"))),
            (self.handicap > 0).then(|| format!("handicap {}", self.handicap)),
            self.result.as_ref().map(|result| format!("result {result}")),
            self.date.clone(),
        ];
        facts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}
