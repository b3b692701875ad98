//! The options that all thinking commands share, and the evaluator that they describe.

use std::fs::File;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use tewari_board::{MAX_KOMI, Rules, parse_komi};
use tewari_net::{Description, Isa, Network};
use tewari_record::Terms;
use tewari_search::{Evaluator, Limits, NetworkEvaluator, Playouts};

#[derive(clap::Args)]
#[command(next_help_heading = "Engine")]
pub struct EngineArgs {
    /// A KataGo network (.bin.gz or .txt.gz). Without one, the engine uses playouts, which are far weaker
    #[arg(long, value_name = "FILE")]
    pub net: Option<PathBuf>,
    /// Threads to think with [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=512))]
    threads: Option<u16>,
    /// Visits for each move
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    visits: Option<u32>,
    /// Time for each move
    #[arg(long, value_name = "S", value_parser = seconds)]
    seconds: Option<Duration>,
    /// Varies the engine's random choices
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// japanese, korean, chinese, chinese-ogs, chinese-kgs, aga, new-zealand, tromp-taylor or stone-scoring, and any
    /// changes, as in chinese,ko=draw
    #[arg(long)]
    rules: Option<Rules>,
    /// The points that White gets
    #[arg(long, value_name = "K", value_parser = komi, allow_negative_numbers = true)]
    komi: Option<f32>,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| *seconds > 0.0 && *seconds <= 1e6);
    seconds.map(Duration::from_secs_f64).ok_or("expected a number above 0 and up to a million".to_owned())
}

fn komi(text: &str) -> Result<f32, String> {
    parse_komi(text).ok_or(format!("expected a number from -{MAX_KOMI} to {MAX_KOMI}"))
}

pub struct Engine {
    pub evaluator: Arc<dyn Evaluator>,
    /// The same, if it is a network.
    pub network: Option<Arc<NetworkEvaluator>>,
}

impl Engine {
    pub fn name(&self) -> &str {
        self.network.as_ref().map_or("playouts", |evaluator| &evaluator.network().header().name)
    }
}

impl EngineArgs {
    pub fn load(&self) -> anyhow::Result<Engine> {
        let Some(path) = &self.net else {
            return Ok(Engine { evaluator: Arc::new(Playouts::new(self.seed)), network: None });
        };
        let isa = Isa::from_environment()?;
        let description = File::open(path).map_err(Into::into).and_then(Description::read);
        let network = Network::new(description.with_context(|| path.display().to_string())?, isa);
        let evaluator = Arc::new(NetworkEvaluator::new(network, self.seed));
        Ok(Engine { evaluator: evaluator.clone(), network: Some(evaluator) })
    }

    pub fn threads(&self) -> usize {
        self.threads.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from)
    }

    pub fn limits(&self) -> Limits {
        Limits { visits: self.visits, time: self.seconds }
    }

    pub fn terms(&self) -> Terms {
        Terms { rules: self.rules, komi: self.komi }
    }
}
