//! A player's games, from OGS into the library.

use std::cell::Cell;

use anyhow::{Context, Result};
use tewari_library::{Added, Library, LibraryError};
use tewari_remote::{Ogs, OgsError};

/// After so many games in a row have failed, OGS is asked something else, to see whether all of it is down.
const FAILURES_BEFORE_CHECK: usize = 3;

/// Adds up to so many of a player's latest games from OGS, but for those that are there. A game that cannot be had is
/// named in a warning, and is asked for again the next time. `go_on` hears how many of how many are done, and may
/// stop it.
pub fn add_from_ogs(
    library: &mut Library,
    name: &str,
    most: usize,
    go_on: &dyn Fn(usize, usize) -> bool,
) -> Result<Added> {
    let done = Cell::new(0);
    let total = Cell::new(0);
    let is_wanted = || go_on(done.get(), total.get());
    let mut ogs = Ogs::default().only_while(&is_wanted);
    let mut all = Added::default();

    let listing = match ogs.games_of(name, most) {
        Err(OgsError::Stopped) => return Ok(all),
        listing => listing?,
    };
    if let Some(why) = listing.broke_off {
        all.warnings.push(format!("the list of games broke off, so older ones may be missing: {why}"));
    }
    let mut games = Vec::new();
    for game in listing.games {
        if !library.has_file(&Ogs::link(game))? {
            games.push(game);
        }
    }
    total.set(games.len());

    let mut failures = 0;
    for game in games {
        let link = Ogs::link(game);
        let stopped = || format!("stopped after {} new games, which are kept", all.new.len());
        let fetched = ogs.record(game);
        let has_failed = matches!(fetched, Err(OgsError::Faulty(_) | OgsError::Request(_) | OgsError::Strange(_)));
        failures = if has_failed { failures + 1 } else { 0 };
        if failures == FAILURES_BEFORE_CHECK {
            ogs.player(name).with_context(stopped)?;
            failures = 0;
        }
        let added = match fetched {
            Ok(bytes) => match library.add(&link, &bytes, None) {
                Err(LibraryError::Unfit(why)) => left_out(&why),
                added => added.with_context(stopped)?,
            },
            Err(OgsError::Stopped) => break,
            Err(error @ OgsError::Busy) => return Err(error).with_context(stopped),
            Err(error) => left_out(&error.to_string()),
        };
        all.new.extend(added.new);
        all.known.extend(added.known);
        all.warnings.extend(added.warnings.iter().map(|warning| format!("{link}: {warning}")));
        done.set(done.get() + 1);
    }
    Ok(all)
}

fn left_out(why: &str) -> Added {
    Added { warnings: vec![format!("left out: {why}")], ..Added::default() }
}
