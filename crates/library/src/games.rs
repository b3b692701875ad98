//! Games and their reviews.

use rusqlite::{OptionalExtension, Transaction, params};
use serde::{Deserialize, Serialize};
use tewari_board::Color;
use tewari_record::{Collection, Encoding, Record, Terms, Tree};
use tewari_review::{Handout, Review};

use crate::{Library, LibraryError, Result, hash};

/// Two games with fewer moves than this may well have the same ones.
const UNMISTAKABLE: usize = 40;

/// What became of a file's games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Added {
    /// The numbers of those that are new.
    pub new: Vec<i64>,
    /// The numbers of those that were there.
    pub known: Vec<i64>,
    /// Faults, and games that were left out.
    pub warnings: Vec<String>,
}

/// A game in a list. The field names are a public interface; `docs/library.md` lists them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[expect(missing_docs)]
pub struct Entry {
    pub id: i64,
    pub black: String,
    pub white: String,
    pub date: String,
    pub result: String,
    pub board: String,
    pub moves: u32,
    /// `None` until it is reviewed.
    pub lessons: Option<u32>,
}

/// Which games to list.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Filter {
    /// One of the players.
    pub player: Option<String>,
    /// A part of a name or of the date.
    pub search: String,
}

/// Somebody who has games in the library.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[expect(missing_docs)]
pub struct Player {
    pub name: String,
    pub games: u32,
}

/// The same for a game in any format, with any comments.
fn identity(record: &Record) -> Vec<u8> {
    let (start, topology) = (record.after(0), record.topology());
    let stones = topology.points().map(|point| start.board().stone(point).map_or(".", Color::letter));
    let moves =
        record.moves().iter().filter_map(|played| Some([played.color.letter(), topology.name(played.mv?.point()?)]));
    let (board, mut parts) = (topology.to_string(), Vec::from_iter(stones.chain(moves.clone().flatten())));
    parts.push(&board);
    if moves.count() < UNMISTAKABLE {
        let facts = [&record.names[Color::Black], &record.names[Color::White], &record.date];
        parts.extend(facts.map(|fact| fact.as_deref().unwrap_or_default()));
    }
    hash(parts.join("\n"))
}

/// The game, if it can be reviewed.
fn fit_record(tree: &Tree) -> std::result::Result<Record, String> {
    let record = Record::new(tree, Terms::default()).map_err(|error| error.to_string())?;
    Review::admit(&record).map_err(|error| error.to_string())?;
    if record.moves().is_empty() { Err("it has no moves".to_owned()) } else { Ok(record) }
}

fn insert(transaction: &Transaction, file: i64, hash: &[u8], record: &Record, tree: &Tree) -> Result<i64> {
    let facts = [&record.names[Color::Black], &record.names[Color::White], &record.date, &record.result];
    let [black, white, date, result] = facts.map(|fact| fact.as_deref().unwrap_or_default());
    let row =
        params![hash, file, black, white, date, result, record.topology().to_string(), record.moves().len() as u32];
    let games =
        "INSERT INTO games (hash, file, black, white, date, result, board, moves) VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
    let id = transaction.prepare_cached(games)?.insert(row)?;
    transaction.prepare_cached("INSERT INTO records (game, sgf) VALUES (?, ?)")?.execute(params![id, tree.to_sgf()])?;
    Ok(id)
}

impl Library {
    /// Adds a file's games of Go, all or none.
    pub fn add(&mut self, name: &str, bytes: &[u8], encoding: Option<Encoding>) -> Result<Added> {
        let Collection { trees, warnings, .. } = Collection::read(bytes, encoding)?;
        let (transaction, mut added, count) =
            (self.0.transaction()?, Added { warnings, ..Added::default() }, trees.len());
        // Nothing is written for games that are there, so an import that goes on soon gets past them.
        let mut file = None;
        let keep =
            "INSERT INTO files (hash, name, bytes) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET id = id RETURNING id";
        let store = || transaction.query_row(keep, params![hash(bytes), name, bytes], |row| row.get(0));
        for (number, mut tree) in (1..).zip(trees) {
            tree.standardise();
            tree.separate_moves();
            let record = match fit_record(&tree) {
                Ok(record) => record,
                Err(why) if number == count && added.new.len() + added.known.len() == 0 => {
                    return Err(LibraryError::Unfit(why));
                }
                Err(why) => {
                    added.warnings.push(format!("game {number} is left out: {why}"));
                    continue;
                }
            };
            let (hash, mut find) =
                (identity(&record), transaction.prepare_cached("SELECT id FROM games WHERE hash = ?")?);
            match find.query_row([&hash], |row| row.get(0)).optional()? {
                Some(id) => added.known.push(id),
                None => {
                    let file = *file.insert(file.map_or_else(store, Ok)?);
                    added.new.push(insert(&transaction, file, &hash, &record, &tree)?);
                }
            }
            let place = if count > 1 { format!("game {number}: ") } else { String::new() };
            added.warnings.extend(record.fault.map(|fault| format!("{place}{fault}")));
        }
        transaction.commit()?;
        Ok(added)
    }

    /// Whether a game has come from a file or a link with this name.
    pub fn has_file(&self, name: &str) -> Result<bool> {
        Ok(self.0.prepare("SELECT 1 FROM files WHERE name = ?")?.exists([name])?)
    }

    /// The latest first.
    pub fn games(&self, Filter { player, search }: &Filter) -> Result<Vec<Entry>> {
        let query = "SELECT id, black, white, date, result, board, moves, lessons FROM games
            WHERE (?1 IS NULL OR black = ?1 OR white = ?1) AND instr(lower(black || ' ' || white || ' ' || date), lower(?2))
            ORDER BY date DESC, id DESC";
        self.rows(query, params![player, search], |row| {
            let (id, black, white, date, result, board, moves, lessons) = row.try_into()?;
            Ok(Entry { id, black, white, date, result, board, moves, lessons })
        })
    }

    /// Those with the most games first.
    pub fn players(&self) -> Result<Vec<Player>> {
        let query = "SELECT name, count(*) FROM (SELECT id, black AS name FROM games UNION SELECT id, white FROM games)
            WHERE name != '' GROUP BY name ORDER BY count(*) DESC, name";
        self.rows(query, [], |row| Ok(Player { name: row.get(0)?, games: row.get(1)? }))
    }

    /// The games that wait for a review, the latest first.
    pub fn unreviewed(&self, player: Option<&str>) -> Result<Vec<i64>> {
        let query = "SELECT id FROM games WHERE lessons IS NULL AND (?1 IS NULL OR black = ?1 OR white = ?1)
                     ORDER BY date DESC, id DESC";
        self.rows(query, [player], |row| row.get(0))
    }

    /// A game as SGF, and its review if it has one.
    pub fn game(&self, id: i64) -> Result<(String, Option<Handout>)> {
        let row = self.0.query_row("SELECT sgf, review FROM records WHERE game = ?", [id], |row| row.try_into());
        let (sgf, review): (String, Option<String>) = row.optional()?.ok_or(LibraryError::NoGame(id))?;
        Ok((sgf, review.as_deref().map(serde_json::from_str).transpose()?))
    }

    /// The bytes of the file that a game came from.
    pub fn original(&self, id: i64) -> Result<Vec<u8>> {
        let query = "SELECT bytes FROM games JOIN files ON files.id = file WHERE games.id = ?";
        self.0.query_row(query, [id], |row| row.get(0)).optional()?.ok_or(LibraryError::NoGame(id))
    }

    /// Removes games with their reviews and drills, all or none.
    pub fn remove(&mut self, ids: &[i64]) -> Result<()> {
        let transaction = self.0.transaction()?;
        for id in std::collections::BTreeSet::from_iter(ids.iter().copied()) {
            let file = transaction.query_row("DELETE FROM games WHERE id = ? RETURNING file", [id], |row| row.get(0));
            let file: i64 = file.optional()?.ok_or(LibraryError::NoGame(id))?;
            let unused = "DELETE FROM files WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM games WHERE file = ?1)";
            transaction.execute(unused, [file])?;
        }
        Ok(transaction.commit()?)
    }

    /// Gives a game its review, unless it has one that this is not to replace. A drill whose lesson stays keeps its
    /// history.
    pub fn set_review(&mut self, id: i64, handout: &Handout, replaces: bool) -> Result<()> {
        let transaction = self.0.transaction()?;
        let mark = "UPDATE games SET lessons = ? WHERE id = ? AND (lessons IS NULL OR ?) RETURNING black, white";
        let names =
            transaction.query_row(mark, params![handout.cards.len() as u32, id, replaces], |row| row.try_into());
        let Some((black, white)): Option<(String, String)> = names.optional()? else { return Ok(()) };
        let player = |color: &str| if color == Color::Black.letter() { &black } else { &white };
        transaction
            .execute("UPDATE records SET review = ? WHERE game = ?", params![serde_json::to_string(handout)?, id])?;
        transaction.execute("DELETE FROM mistakes WHERE game = ?", [id])?;
        for it in &handout.mistakes {
            let row =
                params![id, it.number as u32, player(&it.color), it.class, it.phase, it.loss, it.headline, it.cue];
            transaction.execute("INSERT INTO mistakes VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)?;
        }
        let drills = handout.cards.iter().filter(|card| card.best != card.played && card.best != "pass");
        let numbers = serde_json::to_string(&Vec::from_iter(drills.clone().map(|card| card.number)))?;
        let prune = "DELETE FROM drills WHERE game = ? AND number NOT IN (SELECT value FROM json_each(?))";
        transaction.execute(prune, params![id, numbers])?;
        for card in drills {
            let row = params![player(&card.color), id, card.number as u32];
            transaction.execute("INSERT OR IGNORE INTO drills (player, game, number) VALUES (?, ?, ?)", row)?;
        }
        Ok(transaction.commit()?)
    }
}
