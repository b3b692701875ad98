//! Reviews of the library's games.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;
use parking_lot::Mutex;
use tewari_library::Library;
use tewari_review::{Options, Progress};
use tewari_search::Cancel;

use super::Desk;
use super::turns::humbly;
use crate::study::Study;

/// How soon the background notices a game that another program has added.
const WATCH_EVERY: Duration = Duration::from_secs(2);

/// The reviews in the background.
#[derive(Default)]
pub struct Backlog {
    pub is_paused: bool,
    /// Whether it also renews the reviews that another engine or version has made.
    pub renews: bool,
    pub cancel: Cancel,
    /// The game in hand, and the share of it that is done.
    pub current: Option<(i64, f32)>,
    /// The games that could not be reviewed, and why. They are tried again at the next start.
    pub failures: Vec<(i64, String)>,
}

impl Desk {
    /// Reviews a game of the library, unless that has been done; or, if it `renews`, unless this engine has done it.
    pub fn review_game(
        &self,
        id: i64,
        renews: bool,
        cancel: &Cancel,
        progress: &(dyn Fn(Progress) + Sync),
    ) -> Result<()> {
        let (library, reviewer) = (self.library.open()?, self.reviewer());
        let players = library.to_review(id, renews.then_some(&reviewer))?;
        if players.is_empty() {
            return Ok(());
        }
        let sgf = library.sgf(id)?;
        let record = Study::parse(&sgf)?.record()?;
        let mut handout = self.handout(&record, Options::default(), &self.asked, cancel, progress)?;
        if let [only] = players[..] {
            handout = handout.narrowed(only);
        }
        Ok(self.library.open()?.set_review(id, &sgf, &handout)?)
    }

    /// The games that wait for a review, the new ones first.
    pub fn waiting(&self, library: &Library, player: Option<&str>, renews: bool) -> Result<Vec<i64>> {
        let mut games = library.unreviewed(player)?;
        if renews {
            let new = HashSet::<i64>::from_iter(games.clone());
            games.extend(library.outdated(player, &self.reviewer())?.into_iter().filter(|id| !new.contains(id)));
        }
        Ok(games)
    }

    /// Reviews the library's new games for ever, while nothing else is asked.
    pub fn review_in_background(&self) -> ! {
        let backlog = &self.backlog;
        loop {
            let renews = backlog.lock().renews;
            // A library that cannot be opened is reported by the list.
            let waiting = self.library.open().and_then(|it| self.waiting(&it, None, renews)).unwrap_or_default();
            let Some((id, cancel)) = next(backlog, waiting) else {
                std::thread::sleep(WATCH_EVERY);
                continue;
            };
            let note = |Progress { done, total, .. }| backlog.lock().current = Some((id, done as f32 / total as f32));
            let outcome = humbly(|| self.review_game(id, renews, &cancel, &note));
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
