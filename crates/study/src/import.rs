//! A player's games, from OGS into the library.

use anyhow::{Context, Result};
use tewari_library::{Added, Library};
use tewari_remote::{Ogs, OgsError};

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
