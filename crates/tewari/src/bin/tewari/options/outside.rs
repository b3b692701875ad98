//! Whose numbers a review or an explanation rests on.

use std::time::Duration;

use anyhow::{Context, Result};
use tewari_board::Topology;
use tewari_record::Record;
use tewari_remote::{CommandLine, OutsideAnalyst};
use tewari_review::{Options, Progress, Review, ReviewError};
use tewari_search::{Analyst, Cancel, SearchAnalyst};

use super::{Engine, EngineArgs, Pair, SecondNetArg, seconds};

#[derive(clap::Args)]
pub struct OutsideArgs {
    /// Take the numbers from another engine, as in "katago analysis -model M -config C"
    #[arg(long = "engine", id = "outside", value_name = "COMMAND", conflicts_with_all = ["net", "second_net"])]
    command: Option<CommandLine>,
    /// How long that engine may be silent
    #[arg(long, value_name = "S", default_value = "60", value_parser = seconds, requires = "outside")]
    engine_timeout: Duration,
    #[command(flatten)]
    second_net: SecondNetArg,
}

pub enum Source {
    Own(Engine, Box<Pair<SearchAnalyst>>),
    Outside(String, OutsideAnalyst),
}

impl OutsideArgs {
    /// The other engine's command, or else the networks.
    pub fn settings(&self, own: &EngineArgs) -> Result<String> {
        self.command.as_ref().map_or_else(|| self.second_net.settings(own), |command| Ok(command.to_string()))
    }

    /// Offers the larger network, if the options leave room for it.
    pub fn offer(&self, own: &EngineArgs) {
        if self.command.is_none() {
            self.second_net.offer(own);
        }
    }

    pub fn start(&self, own: &EngineArgs) -> Result<Source> {
        let Some(command) = &self.command else {
            let Pair { smaller, last } = self.second_net.load(own)?;
            let analyst = |engine: &Engine| SearchAnalyst::new(engine.evaluator.clone(), own.threads());
            let analysts = Pair { smaller: smaller.as_ref().map(analyst), last: analyst(&last) };
            return Ok(Source::Own(last, Box::new(analysts)));
        };
        let analyst = OutsideAnalyst::start(command, self.engine_timeout).context(command.to_string())?;
        let name = analyst.greet().context(command.to_string())?;
        Ok(Source::Outside(name.unwrap_or("outside".to_owned()), analyst))
    }
}

impl Source {
    pub fn analyst(&self) -> &dyn Analyst {
        match self {
            Source::Own(_, analysts) => &analysts.last,
            Source::Outside(_, analyst) => analyst,
        }
    }

    pub fn review<'a>(
        &self,
        record: &'a Record,
        options: Options<'a>,
        progress: &(dyn Fn(Progress) + Sync),
    ) -> Result<Review<'a>, ReviewError> {
        let smaller = match self {
            Source::Own(_, analysts) => analysts.smaller.as_ref().map(|analyst| analyst as &dyn Analyst),
            Source::Outside(..) => None,
        };
        Review::with_preview(record, smaller, self.analyst(), options, &Cancel::default(), progress)
    }

    pub fn name_on(&self, topology: &Topology) -> &str {
        match self {
            Source::Own(engine, _) => engine.name_on(topology),
            Source::Outside(name, _) => name,
        }
    }
}
