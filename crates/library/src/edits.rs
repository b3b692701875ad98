//! A person's changes to a game.

use rusqlite::{Connection, OptionalExtension};
use serde::{Deserialize, Serialize};
use tewari_record::{Collection, value};
use tewari_words::Handout;

use crate::entry::Game;
use crate::import::Source;
use crate::{Library, LibraryError, Result, reviews};

/// A game of the library as it was at one time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Revision {
    /// The game's number.
    pub id: i64,
    /// How often it had been changed; `None` for a copy that has only a part of it.
    pub revision: Option<u32>,
}

/// A record that a person has worked on.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Draft {
    /// What to call its file.
    pub name: String,
    /// The record.
    pub sgf: String,
    /// Where in the library it was taken from, if it was.
    pub origin: Option<Revision>,
    /// Its review.
    pub handout: Option<Box<Handout>>,
    /// The moves whose lessons a teacher has dropped. Any other lesson of a teacher's stays, though the review lacks it.
    pub dropped: Vec<usize>,
}

fn revision(connection: &Connection, id: i64) -> Result<Option<Revision>> {
    let row = connection.query_row("SELECT revision FROM games WHERE id = ?", [id], |row| row.get(0));
    Ok(row.optional()?.map(|revision| Revision { id, revision }))
}

impl Library {
    /// A game as it is now, if it is there.
    pub fn revision(&self, id: i64) -> Result<Option<Revision>> {
        revision(&self.0, id)
    }

    /// Changes facts about a game, given by their names in SGF. With another komi or other rules it needs a new review.
    pub fn edit(&mut self, id: i64, facts: &[(&str, String)]) -> Result<()> {
        let transaction = self.0.transaction()?;
        let stored = Game::stored(&transaction, id)?;
        let mut tree = stored.tree.clone();
        for (name, text) in facts {
            tree.set_fact(name, Some(value::escape(text.trim())).filter(|text| !text.is_empty()));
        }
        Game::new(tree)?.replace(&transaction, id, &stored)?;
        Ok(transaction.commit()?)
    }

    /// Stores a draft with its review, and returns its game, and whether that is new. Its facts overrule the library's.
    /// Whatever the library has gained since the draft was taken from it stays.
    pub fn keep(&mut self, draft: &Draft) -> Result<(Revision, bool)> {
        let transaction = self.0.transaction()?;
        let game = Game::new(Collection::parse(&draft.sgf)?.trees.swap_remove(0))?;
        let is_continued =
            |origin: &Revision| Game::stored(&transaction, origin.id).is_ok_and(|stored| game.continues(&stored));
        let origin = draft.origin.filter(is_continued);
        let known = origin.map(|origin| origin.id).or(game.find(&transaction)?);
        let is_current =
            origin.is_some() && origin == known.map(|id| revision(&transaction, id)).transpose()?.flatten();
        let id = match known {
            Some(id) => {
                let stored = Game::stored(&transaction, id)?;
                let mut tree = game.tree;
                if !is_current {
                    tree.merge(&stored.tree);
                }
                Game::new(tree)?.replace(&transaction, id, &stored)?;
                id
            }
            None => Source::new(&transaction, &draft.name, draft.sgf.as_bytes(), None)?.insert(&game, 0)?,
        };
        if let Some(handout) = &draft.handout {
            reviews::replace(&transaction, id, handout, &draft.dropped)?;
        }
        let kept = revision(&transaction, id)?.ok_or(LibraryError::NoGame(id))?;
        transaction.commit()?;
        Ok((kept, known.is_none()))
    }
}
