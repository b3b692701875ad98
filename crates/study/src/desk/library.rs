//! A page's errands in the library.

use anyhow::{Context, Result};

use serde::Deserialize;
use serde_json::{Value, json};
use tewari_library::Filter;

use tewari_review::Handout;

use super::Job;
use crate::add_from_ogs;
use crate::study::Study;

/// Opponents who were met once would fill any list.
const MOST_PLAYERS: usize = 100;

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Errand {
    List {
        filter: Filter,
        most: usize,
        now: i64,
    },
    Open {
        id: i64,
    },
    /// Adds a record if it is new, and gives it a review.
    Keep {
        sgf: String,
        name: String,
        handout: Option<Box<Handout>>,
    },
    Remove {
        id: i64,
    },
    Ogs {
        name: String,
        most: usize,
    },
    Pause {
        paused: bool,
    },
    Report {
        player: String,
    },
}

impl Job<'_> {
    pub(super) fn run(&self, errand: Errand) -> Result<Value> {
        let desk = self.desk;
        Ok(match errand {
            Errand::List { filter, most, now } => {
                let library = desk.library.open()?;
                let (games, players) = (library.games(&filter)?, library.players()?);
                let (waiting, queue) = (library.unreviewed(None)?, library.queue(filter.player.as_deref(), now)?);
                let backlog = desk.backlog.lock();
                json!({
                    "games": games[..most.min(games.len())], "count": games.len(),
                    "players": players[..MOST_PLAYERS.min(players.len())], "due": queue.due, "waiting": waiting.len(),
                    "paused": backlog.is_paused, "current": backlog.current, "failures": backlog.failures,
                })
            }
            Errand::Open { id } => json!(desk.library.open()?.game(id)?),
            Errand::Keep { sgf, name, handout } => {
                Study::parse(&sgf)?.before(1)?.go()?;
                let mut library = desk.library.create()?;
                let added = library.add(&name, sgf.as_bytes(), None)?;
                let id = added.new.iter().chain(&added.known).next().context("the record has no game")?;
                handout.iter().try_for_each(|handout| library.set_review(*id, handout, true))?;
                json!(added)
            }
            Errand::Remove { id } => json!(desk.library.open()?.remove(&[id])?),
            Errand::Ogs { name, most } => {
                json!(add_from_ogs(&mut desk.library.create()?, name.trim(), most, &|done, total| {
                    self.tell([done, total]);
                    !self.cancel.is_cancelled()
                })?)
            }
            Errand::Pause { paused } => {
                let mut backlog = desk.backlog.lock();
                backlog.is_paused = paused;
                paused.then(|| backlog.cancel.cancel());
                Value::Null
            }
            Errand::Report { player } => json!(desk.library.open()?.report(&player)?),
        })
    }
}
