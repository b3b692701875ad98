//! The options that all thinking commands share, and the evaluator that they describe.

use std::ffi::OsString;
use std::sync::Arc;
use std::time::Duration;

use tewari_board::{Level, Surface, Topology};
use tewari_net::{Isa, Network, Precision};
use tewari_play::Strength;
use tewari_search::{Evaluator, Limits, NetworkEvaluator, Playouts};

use super::networks::{Choice, PLAYOUTS};
use super::{ThreadsArg, cores, seconds};

#[derive(clap::Args)]
pub struct EngineArgs {
    /// A name from `tewari net list`, or a KataGo network file [default: built-in, or as `net use` says]
    #[arg(long, value_name = "FILE|NAME")]
    pub net: Option<OsString>,
    /// fast multiplies in 16-bit integers, and exact in floats as KataGo does [default: fast, but exact for kata-raw-nn]
    #[arg(long, value_enum)]
    precision: Option<PrecisionName>,
    #[command(flatten)]
    threads: ThreadsArg,
    /// Visits for each move, which give the same answer on any machine
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    visits: Option<u32>,
    /// Time for each move, or for each problem
    #[arg(long, value_name = "S", value_parser = seconds)]
    seconds: Option<Duration>,
    /// Varies the engine's random choices [default: 0, but a new one for each game of `play` or at a level or rank]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum PrecisionName {
    Exact,
    Fast,
}

#[derive(clap::Args)]
pub struct StrengthArgs {
    /// From 1, a beginner's first opponent, to 10; with the built-in network, unless --net names another [default:
    /// full strength]
    #[arg(long, value_name = "1..10", conflicts_with = "visits")]
    level: Option<Level>,
    /// Play like a person of this rank, from 25k to 3d
    #[arg(long, value_name = "RANK", value_parser = Strength::of_rank, conflicts_with_all = ["visits", "level"])]
    rank: Option<Strength>,
}

impl StrengthArgs {
    pub fn strength(&self) -> Option<Strength> {
        self.level.map(Strength::Level).or(self.rank)
    }
}

#[derive(Clone)]
pub struct Engine {
    pub choice: Choice,
    pub evaluator: Arc<dyn Evaluator>,
    /// The same, if it is a network.
    pub network: Option<Arc<NetworkEvaluator>>,
}

impl Engine {
    pub fn load(choice: &Choice, precision: Precision, seed: u64) -> anyhow::Result<Engine> {
        let Some(description) = choice.read()? else {
            return Ok(Engine { choice: choice.clone(), evaluator: Arc::new(Playouts::new(seed)), network: None });
        };
        let network = Network::new(description, Isa::from_environment()?, precision);
        let evaluator = Arc::new(NetworkEvaluator::new(network, seed));
        Ok(Engine { choice: choice.clone(), evaluator: evaluator.clone(), network: Some(evaluator) })
    }

    pub fn name(&self) -> &str {
        self.network.as_ref().map_or(PLAYOUTS, |evaluator| &evaluator.network().header().name)
    }

    /// What does the thinking on a board.
    pub fn name_on(&self, topology: &Topology) -> &str {
        if topology.surface() == Surface::Map { PLAYOUTS } else { self.name() }
    }
}

impl EngineArgs {
    pub fn choice(&self) -> anyhow::Result<Choice> {
        Choice::named_or_default(self.net.as_deref())
    }

    pub fn load(&self) -> anyhow::Result<Engine> {
        self.load_choice(&self.choice()?)
    }

    pub fn load_choice(&self, choice: &Choice) -> anyhow::Result<Engine> {
        Engine::load(choice, self.precision().unwrap_or_default(), self.seed(false))
    }

    /// If the user has said.
    pub fn precision(&self) -> Option<Precision> {
        self.precision.map(|name| match name {
            PrecisionName::Exact => Precision::Exact,
            PrecisionName::Fast => Precision::Fast,
        })
    }

    /// A level keeps its strength whichever network the user has made the default.
    pub fn choice_for_levels(&self) -> anyhow::Result<Choice> {
        if self.net.is_none() { Ok(Choice::BuiltIn) } else { self.choice() }
    }

    pub fn load_for(&self, has_level: bool, seed: u64) -> anyhow::Result<Engine> {
        let choice = if has_level { self.choice_for_levels()? } else { self.choice()? };
        Engine::load(&choice, self.precision().unwrap_or_default(), seed)
    }

    /// An opponent for a person `varies`, so as not to play the same game again.
    pub fn seed(&self, varies: bool) -> u64 {
        self.seed.unwrap_or_else(|| if varies { fastrand::u64(..) } else { 0 })
    }

    pub fn threads(&self) -> usize {
        self.threads_within(None)
    }

    /// A config file's threads may be meant for a GPU, so they are only a limit.
    pub fn threads_within(&self, most: Option<usize>) -> usize {
        self.threads.or(cores().min(most.unwrap_or(usize::MAX)))
    }

    pub fn limits(&self) -> Limits {
        Limits { visits: self.visits, time: self.seconds }
    }

    /// All that they say of how a network judges a position, as text.
    pub fn settings(&self) -> String {
        format!("{:?} {:?} {:?} {}", self.precision().unwrap_or_default(), self.visits, self.seconds, self.seed(false))
    }

    pub fn limits_at(&self, strength: Option<Strength>) -> Limits {
        Limits { visits: strength.map(Strength::visits).or(self.visits), time: self.seconds }
    }
}
