//! Lists of games and players, and taking games out.

use std::collections::BTreeSet;

use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};
use tewari_record::{Collection, bytes_of_games, encoding_named, name_key};

use crate::entry::stored_sgf;
use crate::{Library, LibraryError, Result, rows};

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
    /// What made its review, if that is known.
    pub engine: Option<String>,
    pub version: Option<String>,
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

/// Gives each game that is left of a file its own part of it, and forgets the rest.
fn split_file(connection: &Connection, file: i64) -> Result<()> {
    let query = "SELECT id, place FROM games WHERE file = ?";
    let games = rows(connection, query, [file], |row| <(i64, Option<u32>)>::try_from(row))?;
    if games.is_empty() {
        return Ok(connection.execute("DELETE FROM files WHERE id = ?", [file]).map(drop)?);
    }
    let query = "SELECT bytes, encoding FROM files WHERE id = ?";
    let (bytes, encoding): (Vec<u8>, Option<String>) = connection.query_row(query, [file], |row| row.try_into())?;
    if bytes.is_empty() {
        return Ok(());
    }
    let encoding = encoding.as_deref().and_then(encoding_named);
    let parts = match bytes_of_games(&bytes, encoding) {
        Some(parts) => Vec::from_iter(parts.into_iter().map(<[u8]>::to_vec)),
        // A file that cannot be cut gives its games as SGF.
        None => Collection::read(&*bytes, encoding)?.trees.iter().map(|tree| tree.to_sgf().into_bytes()).collect(),
    };
    for (id, place) in games {
        let part = place.and_then(|place| parts.get(place as usize));
        let update = "UPDATE records SET original = coalesce(?, CAST(sgf AS BLOB)) WHERE game = ?";
        connection.prepare_cached(update)?.execute(params![part, id])?;
    }
    Ok(connection.execute("UPDATE files SET bytes = x'' WHERE id = ?", [file]).map(drop)?)
}

impl Library {
    /// The latest first.
    pub fn games(&self, Filter { player, search }: &Filter) -> Result<Vec<Entry>> {
        let query =
            "SELECT id, black, white, date, result, board, moves, lessons, nullif(engine, ''), nullif(version, '')
            FROM games LEFT JOIN reviewers ON game = id AND color = (SELECT min(color) FROM reviewers WHERE game = id)
            WHERE ?1 IS NULL OR id IN (SELECT game FROM players WHERE key = ?1)
            ORDER BY date DESC, id DESC";
        let mut games = rows(&self.0, query, [player.as_deref().map(name_key)], |row| {
            let (id, black, white, date, result, board, moves, lessons, engine, version) = row.try_into()?;
            Ok(Entry { id, black, white, date, result, board, moves, lessons, engine, version })
        })?;
        let search = name_key(search);
        if !search.is_empty() {
            games.retain(|game| name_key(&format!("{} {} {}", game.black, game.white, game.date)).contains(&search));
        }
        Ok(games)
    }

    /// Those with the most games first, each by the name in their first game.
    pub fn players(&self) -> Result<Vec<Player>> {
        let query = "SELECT name, count(DISTINCT game) AS games, min(game) FROM players WHERE is_listed GROUP BY key
            ORDER BY games DESC, key";
        rows(&self.0, query, [], |row| Ok(Player { name: row.get(0)?, games: row.get(1)? }))
    }

    /// The name that a player has in the library, however it is written here.
    pub fn player(&self, name: &str) -> Result<Option<String>> {
        let query = "SELECT name FROM players WHERE key = ? ORDER BY game LIMIT 1";
        Ok(self.0.query_row(query, [name_key(name)], |row| row.get(0)).optional()?)
    }

    /// A game as SGF.
    pub fn sgf(&self, id: i64) -> Result<String> {
        stored_sgf(&self.0, id)
    }

    /// The name and the bytes of the file that a game came from; only its own, if another game of it has been removed.
    pub fn original(&self, id: i64) -> Result<(String, Vec<u8>)> {
        let query = "SELECT name, iif(length(bytes) > 0, bytes, original)
            FROM games JOIN files ON files.id = file JOIN records ON game = games.id WHERE games.id = ?";
        self.0.query_row(query, [id], |row| row.try_into()).optional()?.ok_or(LibraryError::NoGame(id))
    }

    /// Removes games with their reviews and drills, all or none. Nothing of them stays in the file.
    pub fn remove(&mut self, ids: &[i64]) -> Result<()> {
        let transaction = self.0.transaction()?;
        let mut files = BTreeSet::new();
        for &id in BTreeSet::from_iter(ids) {
            let file = transaction.query_row("DELETE FROM games WHERE id = ? RETURNING file", [id], |row| row.get(0));
            files.insert(file.optional()?.ok_or(LibraryError::NoGame(id))?);
        }
        files.into_iter().try_for_each(|file| split_file(&transaction, file))?;
        transaction.commit()?;
        // What is deleted is overwritten at once, but SQLite leaves copies behind when it moves rows between pages. The
        // games are gone even if there is no room to write the file anew.
        _ = self.0.execute_batch("VACUUM");
        Ok(())
    }
}
