//! What the commands that use the library share.

use std::path::PathBuf;

use anyhow::{Context, Result};
use tewari_library::Library;
use tewari_study::{Desk, Store};

use super::{EngineArgs, KnowledgeArg};

#[derive(clap::Args)]
pub struct LibraryArg {
    /// The library's file [default: tewari/library.sqlite in your data folder]
    #[arg(long, value_name = "FILE", global = true)]
    library: Option<PathBuf>,
}

impl LibraryArg {
    pub fn store(&self) -> Store {
        Store::new(self.library.clone())
    }
}

#[derive(clap::Args)]
pub struct DeskArgs {
    #[command(flatten)]
    knowledge: KnowledgeArg,
    #[command(flatten)]
    pub engine: EngineArgs,
}

impl DeskArgs {
    pub fn desk(&self, library: &LibraryArg) -> Result<Desk> {
        let engine = self.engine.load()?;
        let mut desk = Desk::new(engine.evaluator.clone(), self.engine.threads());
        (desk.name, desk.library) = (engine.name().to_owned(), library.store());
        (desk.knowledge, desk.limits) = (self.knowledge.load()?, self.engine.limits());
        Ok(desk)
    }
}

/// The player who was named, if the library knows them, or else the one with the most games.
pub fn player_in(library: &Library, name: Option<&str>) -> Result<Option<String>> {
    let players = library.players()?;
    let Some(name) = name else { return Ok(players.into_iter().next().map(|player| player.name)) };
    let some = Vec::from_iter(players.iter().take(5).map(|player| player.name.as_str())).join(", ");
    let hint = if some.is_empty() {
        "; `tewari library add` brings games in".to_owned()
    } else {
        format!(", but has some of {some}")
    };
    library.player(name)?.map(Some).with_context(|| format!("the library has no games of {name:?}{hint}"))
}
