//! What the commands that use the library share.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use tewari_library::Library;
use tewari_record::Terms;
use tewari_remote::Shelf;
use tewari_study::Desk;

use crate::engine::EngineArgs;
use crate::knowledge::KnowledgeArg;

#[derive(clap::Args)]
pub struct LibraryArg {
    /// The library's file [default: tewari/library.sqlite in your data folder]
    #[arg(long, value_name = "PATH", global = true)]
    library: Option<PathBuf>,
}

impl LibraryArg {
    pub fn path(&self) -> Result<PathBuf> {
        let path = self.library.clone().or_else(|| Some(Shelf::of_user()?.library()));
        path.context("there is no home folder to keep a library in: name a file with --library")
    }

    pub fn open(&self) -> Result<Library> {
        Library::open(&self.path()?).context(self.path()?.display().to_string())
    }

    pub fn create(&self) -> Result<Library> {
        Library::create(&self.path()?).context(self.path()?.display().to_string())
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
        ensure!(self.engine.terms() == Terms::default(), "--rules and --komi do not apply here: each game has its own");
        let engine = self.engine.load()?;
        let mut desk = Desk::new(engine.evaluator.clone(), self.engine.threads());
        (desk.name, desk.library) = (engine.name().to_owned(), library.path().ok());
        (desk.knowledge, desk.limits) = (self.knowledge.load()?, self.engine.limits());
        Ok(desk)
    }
}

/// The player who was named, if the library knows them, or else the one with the most games.
pub fn player_in(library: &Library, name: Option<&str>) -> Result<Option<String>> {
    let players = library.players()?;
    let Some(name) = name else { return Ok(players.into_iter().next().map(|player| player.name)) };
    let known = players.iter().find(|player| player.name.to_lowercase() == name.trim().to_lowercase());
    let some = Vec::from_iter(players.iter().take(5).map(|player| player.name.as_str())).join(", ");
    let hint = if some.is_empty() {
        "; `tewari library add` brings games in".to_owned()
    } else {
        format!(", but has some of {some}")
    };
    known.map(|player| Some(player.name.clone())).with_context(|| format!("the library has no games of {name:?}{hint}"))
}
