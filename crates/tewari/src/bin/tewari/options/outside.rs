//! Whose numbers a review or an explanation rests on.

use std::time::Duration;

use anyhow::{Context, Result};
use tewari_board::Topology;
use tewari_remote::{CommandLine, OutsideAnalyst};
use tewari_search::{Analyst, SearchAnalyst};

use super::{Engine, EngineArgs, seconds};

#[derive(clap::Args)]
pub struct OutsideArgs {
    /// Take the numbers from another engine, as in "katago analysis -model M -config C"
    #[arg(long = "engine", id = "outside", value_name = "COMMAND", conflicts_with = "net")]
    command: Option<CommandLine>,
    /// How long that engine may be silent
    #[arg(long, value_name = "S", default_value = "60", value_parser = seconds, requires = "outside")]
    engine_timeout: Duration,
}

pub enum Source {
    Own(Engine, SearchAnalyst),
    Outside(String, OutsideAnalyst),
}

impl OutsideArgs {
    /// The other engine's command, if there is one.
    pub fn settings(&self) -> String {
        self.command.as_ref().map(CommandLine::to_string).unwrap_or_default()
    }

    pub fn start(&self, own: &EngineArgs, threads: usize) -> Result<Source> {
        let Some(command) = &self.command else {
            let engine = own.load()?;
            let analyst = SearchAnalyst::new(engine.evaluator.clone(), threads);
            return Ok(Source::Own(engine, analyst));
        };
        let analyst = OutsideAnalyst::start(command, self.engine_timeout).context(command.to_string())?;
        let name = analyst.greet().context(command.to_string())?;
        Ok(Source::Outside(name.unwrap_or("outside".to_owned()), analyst))
    }
}

impl Source {
    pub fn analyst(&self) -> &dyn Analyst {
        match self {
            Source::Own(_, analyst) => analyst,
            Source::Outside(_, analyst) => analyst,
        }
    }

    pub fn name_on(&self, topology: &Topology) -> &str {
        match self {
            Source::Own(engine, _) => engine.name_on(topology),
            Source::Outside(name, _) => name,
        }
    }
}
