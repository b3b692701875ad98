//! From a file's bytes to its games.

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tewari_gomoku::{Annotated, Records, Terms};
use tewari_record::{Collection, Encoding, Tree, encoding_named, read_text};
use tewari_remote::Ogs;

use crate::Desk;
use crate::study::Study;

/// The games of a file, each as clean SGF.
#[derive(Debug, Serialize)]
pub struct Opened {
    games: Vec<Entry>,
    warnings: Vec<String>,
    /// Whether some bytes did not decode, so that another encoding is worth a try.
    garbled: bool,
}

#[derive(Debug, Serialize)]
struct Entry {
    label: String,
    sgf: String,
}

fn label(tree: &Tree) -> String {
    let fact = |name: &str| tree.fact(name).filter(|text| !text.is_empty());
    let players = fact("PB").zip(fact("PW")).map(|(black, white)| format!("{black} – {white}"));
    Vec::from_iter([fact("GN"), players, fact("DT"), fact("RE")].into_iter().flatten()).join(", ")
}

/// What to do with a file that a page has sent.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Upload {
    encoding: Option<String>,
    /// Whether it holds problems, so that a book in one tree is taken apart.
    problems: bool,
    /// Its name, if it is for the library.
    keep: Option<String>,
    /// Whose its problems are, then.
    player: Option<String>,
}

impl Upload {
    /// Opens the file or keeps it. A link to a game on OGS stands for that game.
    pub fn take(&self, desk: &Desk, bytes: &[u8]) -> Result<Value> {
        let named = |name: &str| encoding_named(name).with_context(|| format!("{name:?} is no known encoding"));
        let encoding = self.encoding.as_deref().map(named).transpose()?;
        let link = str::from_utf8(bytes).ok().and_then(Ogs::game_in).transpose()?;
        let fetched = link.map(|game| Ogs::default().record(game)).transpose()?;
        let bytes = fetched.as_deref().unwrap_or(bytes);
        Ok(match &self.keep {
            None => json!(open(bytes, encoding, self.problems)?),
            Some(_) if self.problems => {
                let (problems, _) = crate::problems_in(bytes, encoding)?;
                json!(desk.library.create()?.add_problems(self.player.as_deref(), &problems)?)
            }
            Some(name) => json!(desk.library.create()?.add(&link.map_or(name.clone(), Ogs::link), bytes, encoding)?),
        })
    }
}

/// Reads a record of any game. If it holds `problems`, a book in one tree is taken apart.
pub fn open(bytes: &[u8], encoding: Option<Encoding>, problems: bool) -> Result<Opened> {
    let (text, undecoded) = read_text(bytes, encoding)?;
    let Collection { mut trees, mut warnings, .. } = match Collection::parse(&text) {
        Ok(collection) => collection,
        Err(error) => {
            let record = Records::parse(&text).map_err(|_| error)?.record(0, Terms::default())?;
            let collection = Collection::parse(&Annotated::new(&record).to_sgf())?;
            Collection { warnings: record.warnings.into_iter().chain(record.fault).collect(), ..collection }
        }
    };
    if problems {
        trees = trees.iter().flat_map(Tree::problems).collect();
    }
    let (mut games, count) = (Vec::new(), trees.len());
    for (number, mut tree) in (1..).zip(trees) {
        tree.standardise();
        tree.separate_moves();
        match Study::new(tree).and_then(|study| study.terms().map(|_| study.tree)) {
            Ok(tree) => games.push(Entry { label: label(&tree), sgf: tree.to_sgf() }),
            Err(error) if games.is_empty() && number == count => return Err(error),
            Err(error) => warnings.push(format!("game {number} is skipped: {error:#}")),
        }
    }
    Ok(Opened { games, warnings, garbled: undecoded.is_some() })
}
