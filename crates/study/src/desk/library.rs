//! The library: bringing games in, and reviewing them.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use parking_lot::Mutex;
use serde::Deserialize;
use serde_json::{Value, json};
use tewari_library::{Added, Filter, Library};
use tewari_remote::{Ogs, OgsError};
use tewari_review::{Handout, Heading, Options, Progress, Review};
use tewari_search::{Analyst, Cancel, SearchAnalyst};

use super::turns::{Background, humbly};
use super::{Desk, Job};
use crate::study::Study;

/// How soon the background notices a game that another program has added.
const WATCH_EVERY: Duration = Duration::from_secs(2);
/// Opponents who were met once would fill any list.
const MOST_PLAYERS: usize = 100;

/// The reviews in the background.
#[derive(Default)]
pub struct Backlog {
    is_paused: bool,
    cancel: Cancel,
    /// The game in hand, and the share of it that is done.
    current: Option<(i64, f32)>,
    /// The games that could not be reviewed, and why. They are tried again at the next start.
    failures: Vec<(i64, String)>,
}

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

/// Adds up to so many of a player's latest games from OGS, but for those that are there. `go_on` hears how many of how
/// many are done, and may stop it.
pub fn add_from_ogs(
    library: &mut Library,
    name: &str,
    most: usize,
    go_on: &dyn Fn(usize, usize) -> bool,
) -> Result<Added> {
    let (mut ogs, mut all) = (Ogs::default(), Added::default());
    let mut games = Vec::new();
    for game in ogs.games_of(name, most, &|| go_on(0, 0))? {
        games.extend((!library.has_file(&Ogs::link(game))?).then_some(game));
    }
    for (_, &game) in games.iter().enumerate().take_while(|&(done, _)| go_on(done, games.len())) {
        let (link, stopped) =
            (Ogs::link(game), || format!("stopped after {} new games, which are kept", all.new.len()));
        let added = match ogs.record(game) {
            Ok(bytes) => match library.add(&link, &bytes, None) {
                Err(tewari_library::LibraryError::Unfit(why)) => Err(why),
                added => Ok(added.with_context(stopped)?),
            },
            Err(error @ (OgsError::Private | OgsError::Running | OgsError::Missing)) => Err(error.to_string()),
            Err(error) => return Err(error).with_context(stopped),
        };
        let added =
            added.unwrap_or_else(|why| Added { warnings: vec![format!("left out: {why}")], ..Added::default() });
        all.new.extend(added.new);
        all.known.extend(added.known);
        all.warnings.extend(added.warnings.iter().map(|warning| format!("{link}: {warning}")));
    }
    Ok(all)
}

impl Desk {
    fn path(&self) -> Result<&Path> {
        self.library.as_deref().context("there is no home folder to keep a library in: name a file with --library")
    }

    /// The library, which is empty if it is not there.
    pub fn shelved(&self) -> Result<Library> {
        Library::open(self.path()?).context(self.path()?.display().to_string())
    }

    /// The library, to add to.
    pub fn shelving(&self) -> Result<Library> {
        Library::create(self.path()?).context(self.path()?.display().to_string())
    }

    /// Reviews a game of the library, unless that has been done.
    pub fn review_game(
        &self,
        id: i64,
        analyst: &dyn Analyst,
        cancel: &Cancel,
        progress: &(dyn Fn(Progress) + Sync),
    ) -> Result<()> {
        let (sgf, None) = self.shelved()?.game(id)? else { return Ok(()) };
        let record = Study::parse(&sgf)?.record()?;
        let options = Options { limits: self.limits, knowledge: Some(&self.knowledge), ..Options::default() };
        let review = Review::new(&record, analyst, options, cancel, progress)?;
        Ok(self.shelved()?.set_review(id, &review.handout(Heading::new(0, &record, &[]).text()), false)?)
    }

    /// Reviews the library's new games for ever, while nothing else is asked.
    pub fn review_in_background(&self) -> ! {
        let (analyst, backlog) = (SearchAnalyst::new(self.evaluator.clone(), self.threads), &self.backlog);
        loop {
            // A library that cannot be opened is reported by the list.
            let waiting = self.shelved().and_then(|it| Ok(it.unreviewed(&Filter::default())?)).unwrap_or_default();
            let Some((id, cancel)) = next(backlog, waiting) else {
                std::thread::sleep(WATCH_EVERY);
                continue;
            };
            let note = |Progress { done, total, .. }| backlog.lock().current = Some((id, done as f32 / total as f32));
            let outcome = humbly(|| self.review_game(id, &Background(&analyst, &self.asked), &cancel, &note));
            let failure = outcome.err().filter(|_| !cancel.is_cancelled());
            let mut backlog = backlog.lock();
            backlog.failures.extend(failure.map(|error| (id, format!("{error:#}"))));
            backlog.current = None;
        }
    }
}

fn next(backlog: &Mutex<Backlog>, waiting: Vec<i64>) -> Option<(i64, Cancel)> {
    let mut backlog = backlog.lock();
    let id = waiting.into_iter().find(|id| backlog.failures.iter().all(|(failed, _)| failed != id));
    let id = id.filter(|_| !backlog.is_paused)?;
    (backlog.cancel, backlog.current) = (Cancel::default(), Some((id, 0.0)));
    Some((id, backlog.cancel.clone()))
}

impl Job<'_> {
    pub(super) fn run(&self, errand: Errand) -> Result<Value> {
        let desk = self.desk;
        Ok(match errand {
            Errand::List { filter, most, now } => {
                let library = desk.shelved()?;
                let (games, players) = (library.games(&filter)?, library.players()?);
                let (waiting, queue) =
                    (library.unreviewed(&Filter::default())?, library.queue(filter.player.as_deref(), now)?);
                let backlog = desk.backlog.lock();
                json!({
                    "games": games[..most.min(games.len())], "count": games.len(),
                    "players": players[..MOST_PLAYERS.min(players.len())], "due": queue.due, "waiting": waiting.len(),
                    "paused": backlog.is_paused, "current": backlog.current, "failures": backlog.failures,
                })
            }
            Errand::Open { id } => json!(desk.shelved()?.game(id)?),
            Errand::Keep { sgf, name, handout } => {
                Study::parse(&sgf)?.before(1)?.go()?;
                let mut library = desk.shelving()?;
                let added = library.add(&name, sgf.as_bytes(), None)?;
                let id = added.new.iter().chain(&added.known).next().context("the record has no game")?;
                handout.iter().try_for_each(|handout| library.set_review(*id, handout, true))?;
                json!(added)
            }
            Errand::Remove { id } => json!(desk.shelved()?.remove(&[id])?),
            Errand::Ogs { name, most } => {
                json!(add_from_ogs(&mut desk.shelving()?, name.trim(), most, &|done, total| {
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
            Errand::Report { player } => json!(desk.shelved()?.report(&player)?),
        })
    }
}
