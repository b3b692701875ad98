//! From a file's bytes to its games.

use anyhow::{Context, Result};
use serde::Serialize;
use tewari_gomoku::{Annotated, Records, Terms};
use tewari_record::{Collection, Tree, encoding_named, read_text};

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

/// Reads a record of any game. If it holds `problems`, a book in one tree is taken apart.
pub fn open(bytes: &[u8], encoding: Option<&str>, problems: bool) -> Result<Opened> {
    let encoding = encoding.map(|name| encoding_named(name).with_context(|| format!("{name:?} is no known encoding")));
    let (text, undecoded) = read_text(bytes, encoding.transpose()?)?;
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
        tree.separate_moves();
        match Study::new(tree).and_then(|study| study.terms().map(|_| study.tree)) {
            Ok(tree) => games.push(Entry { label: label(&tree), sgf: tree.to_sgf() }),
            Err(error) if games.is_empty() && number == count => return Err(error),
            Err(error) => warnings.push(format!("game {number} is skipped: {error:#}")),
        }
    }
    Ok(Opened { games, warnings, garbled: undecoded.is_some() })
}
