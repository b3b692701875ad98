//! Evaluation by a neural network.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tewari_board::{Game, Move, Surface, Symmetry, Topology};
use tewari_net::{Features, InputOptions, Lap, Network, Output, Workspace};

use crate::cache::Cache;
use crate::pool::Pool;
use crate::{Evaluation, Evaluator, Forecast, Playouts, Value};

/// What the kernels reach on one AVX2 core.
const MULTIPLY_ADDS_PER_SECOND: f64 = 32e9;
/// The time for features and for the search's own work.
const SECONDS_PER_POINT: f64 = 0.5e-6;

/// The memory for one evaluation.
#[derive(Default)]
struct Scratch {
    features: Features,
    workspace: Option<Workspace>,
    output: Output,
}

/// Evaluates positions with a network, and remembers the answers. A map has no rows to convolve, so playouts serve.
pub struct NetworkEvaluator {
    network: Arc<Network>,
    seed: u64,
    scratch: Pool<Scratch>,
    cache: Mutex<Cache>,
    playouts: Playouts,
}

impl NetworkEvaluator {
    /// The seed decides under which symmetry the network sees each position.
    pub fn new(network: Network, seed: u64) -> NetworkEvaluator {
        NetworkEvaluator {
            network: Arc::new(network),
            seed,
            scratch: Pool::default(),
            cache: Mutex::default(),
            playouts: Playouts::new(seed),
        }
    }

    /// The network that it runs.
    pub fn network(&self) -> &Network {
        &self.network
    }

    /// The network's own output under one symmetry, never from the cache. It means nothing on a map.
    pub fn raw(&self, game: &Game, symmetry: Symmetry) -> Output {
        self.raw_with(game, symmetry, InputOptions::default())
    }

    /// The same, with options for the input.
    pub fn raw_with(&self, game: &Game, symmetry: Symmetry, options: InputOptions) -> Output {
        self.scratch.with(|scratch| {
            scratch.features.compute(game, self.for_network(options));
            self.run(game, symmetry, scratch).clone()
        })
    }

    fn for_network(&self, options: InputOptions) -> InputOptions {
        InputOptions { assumes_suicide: self.network.header().assumes_suicide, ..options }
    }

    /// Times the input features, and then each kernel.
    pub fn profile(&self, game: &Game) -> (Duration, Vec<Lap>) {
        self.scratch.with(|scratch| {
            let start = Instant::now();
            scratch.features.compute(game, self.for_network(InputOptions::default()));
            let time = start.elapsed();
            let planes = scratch.features.planes();
            let globals = scratch.features.globals();
            (time, self.workspace_for(&mut scratch.workspace, game).profile(planes, globals))
        })
    }

    /// Replaces a workspace that was made for another board.
    fn workspace_for<'a>(&self, workspace: &'a mut Option<Workspace>, game: &Game) -> &'a mut Workspace {
        workspace.take_if(|workspace| !workspace.fits(game.topology()));
        workspace.get_or_insert_with(|| Workspace::new(self.network.clone(), game.topology()))
    }

    fn run<'a>(&self, game: &Game, symmetry: Symmetry, scratch: &'a mut Scratch) -> &'a Output {
        let Scratch { features, workspace, output } = scratch;
        let logits = self.workspace_for(workspace, game).run(features.planes(), features.globals(), symmetry);
        output.decode(logits, self.network.header(), game.rules, features.legal());
        output
    }

    /// A hash of all that the network sees, so a cached answer is exactly the one that it would give.
    fn cache_key(&self, game: &Game, features: &Features) -> u64 {
        let topology = game.topology();
        let mut hasher = DefaultHasher::new();
        (self.seed, game.to_move, topology.grid(), features).hash(&mut hasher);
        if topology.grid().is_none() {
            topology.key().hash(&mut hasher);
        }
        hasher.finish()
    }
}

/// Turns a network's output, which is the mover's, into Black's evaluation.
fn for_black(game: &Game, output: &Output) -> Evaluation {
    let sign = game.to_move.sign();
    let value = Value {
        win_rate: 0.5 + sign * (output.win - output.loss) / 2.0,
        lead: sign * output.lead,
        spread: (output.score_square - output.score_mean.powi(2)).max(0.0).sqrt(),
    };
    let priors = game.topology().points().zip(&output.policy);
    let legal = priors.filter_map(|(point, &prior)| Some((Move::Play(point), prior?)));
    let moves = legal.chain([(Move::Pass, output.pass)]).collect();
    let mut evaluation = Evaluation::new(value, moves, output.ownership.iter().map(|owner| sign * owner));
    evaluation.forecast = Forecast {
        margin: sign * output.score_mean,
        no_result: output.no_result,
        // An outcome runs from -1 to 1, which is twice the range of a win rate.
        errors: output.uncertainty.map(|[_, outcome, score]| [outcome / 2.0, score]),
        time_unclear: output.uncertainty.map(|[time_unclear, ..]| time_unclear),
    };
    evaluation
}

impl Evaluator for NetworkEvaluator {
    fn evaluate(&self, game: &Game) -> Arc<Evaluation> {
        self.evaluate_with(game, InputOptions::default())
    }

    fn evaluate_with(&self, game: &Game, options: InputOptions) -> Arc<Evaluation> {
        if game.topology().surface() == Surface::Map {
            return self.playouts.evaluate(game);
        }
        self.scratch.with(|scratch| {
            scratch.features.compute(game, self.for_network(options));
            let key = self.cache_key(game, &scratch.features);
            if let Some(known) = self.cache.lock().get(key) {
                return known;
            }
            let output = self.run(game, Symmetry::new(key as u8), scratch);
            let evaluation = Arc::new(for_black(game, output));
            self.cache.lock().insert(key, evaluation.clone());
            evaluation
        })
    }

    fn nominal_speed(&self, topology: &Topology) -> f64 {
        if topology.surface() == Surface::Map {
            return self.playouts.nominal_speed(topology);
        }
        let products = self.network.multiply_adds(topology) as f64 / MULTIPLY_ADDS_PER_SECOND;
        1.0 / (products + topology.area() as f64 * SECONDS_PER_POINT)
    }

    fn clear_cache(&self) {
        *self.cache.lock() = Cache::default();
    }
}
