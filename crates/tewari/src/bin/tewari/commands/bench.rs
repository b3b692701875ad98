//! `tewari bench`

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::Result;
use serde::Serialize;
use tewari_board::{Game, Move, Rules, Topology};
use tewari_net::{Kernel, Lap, Part};
use tewari_search::{Aim, Evaluator, NetworkEvaluator, Search};

use crate::options::{EngineArgs, TermsArgs};
use crate::print::print_json;

/// The positions that are timed, spread over one game.
const POSITIONS: usize = 6;
const USUAL_TIME: Duration = Duration::from_millis(500);

/// Measure the engine's speed on this machine
///
/// It times six positions of a game that it makes up, for half a second each unless --seconds or --visits say
/// otherwise. TEWARI_ISA=avx512, avxvnni, avx2, neon or plain forces a network's instruction set.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tewari bench --size 9")]
pub struct Args {
    /// The side of the board
    #[arg(long, value_name = "N", default_value_t = 19, value_parser = clap::value_parser!(u8).range(1..=52))]
    size: u8,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    terms: TermsArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

#[derive(Serialize)]
struct Figures<'a> {
    engine: &'a str,
    size: u8,
    threads: usize,
    /// On one thread.
    evaluations_per_second: f64,
    visits_per_second: f64,
    isa: Option<&'static str>,
    /// Of one core.
    peak_gflops: Option<f64>,
    share_of_peak: Option<f64>,
    layers: Vec<Share>,
    kernels: Vec<Share>,
}

/// A part of an evaluation.
#[derive(Serialize)]
struct Share {
    name: String,
    share_of_time: f64,
    share_of_peak: f64,
}

/// Laps summed by a key, after the time for the input features.
fn shares<K: Ord>(features: Duration, laps: &[Lap], peak: f64, key: impl Fn(&Lap) -> (K, String)) -> Vec<Share> {
    let mut sums: BTreeMap<(K, String), (Duration, usize)> = BTreeMap::new();
    for lap in laps {
        let (time, work) = sums.entry(key(lap)).or_default();
        (*time, *work) = (*time + lap.time, *work + lap.multiply_adds);
    }
    let total = features + laps.iter().map(|lap| lap.time).sum();
    let share = |(name, (time, work)): (String, (Duration, usize))| Share {
        name,
        share_of_time: time.div_duration_f64(total),
        share_of_peak: work as f64 / time.as_secs_f64().max(1e-9) / peak,
    };
    let sums = sums.into_iter().map(|((_, name), sum)| (name, sum));
    [("input features".to_owned(), (features, 0))].into_iter().chain(sums).map(share).collect()
}

/// By layer and by kernel, over about so many evaluations of each game.
fn profile(network: &NetworkEvaluator, games: &[Game], rounds: usize, peak: f64) -> [Vec<Share>; 2] {
    let runs = games.iter().cycle().take(rounds * games.len()).map(|game| network.profile(game));
    let (features, laps): (Vec<Duration>, Vec<Vec<Lap>>) = runs.unzip();
    let (features, laps) = (features.into_iter().sum(), laps.concat());
    let layer = |lap: &Lap| match lap.part {
        Part::Stem => "stem".to_owned(),
        Part::Block(index) => format!("block {}", index + 1),
        Part::Heads => "heads".to_owned(),
    };
    let kernel = |lap: &Lap| match lap.kernel {
        Kernel::Stem => "stem",
        Kernel::InputTransform => "3x3 input transform",
        Kernel::WinogradProducts => "3x3 products",
        Kernel::OutputTransform => "3x3 output transform",
        Kernel::PointProducts => "1x1 products",
        Kernel::Attention => "attention",
        Kernel::Rest => "norms and pooling",
    };
    [
        shares(features, &laps, peak, |lap| (lap.part, layer(lap))),
        shares(features, &laps, peak, |lap| (lap.kernel, kernel(lap).to_owned())),
    ]
}

/// Positions from the opening to the endgame of a game in which the evaluator's first choice is always played.
fn positions(mut game: Game, evaluator: &dyn Evaluator) -> Vec<Game> {
    let step = game.topology().area() / (POSITIONS + 4);
    let next = |_| {
        for _ in 0..step {
            let mv = evaluator.evaluate(&game).moves().first().map_or(Move::Pass, |&(mv, _)| mv);
            game.force(game.to_move, mv);
        }
        game.clone()
    };
    (0..POSITIONS).map(next).collect()
}

/// How much `work` gets done in a second, over all positions, each with an empty cache.
fn rate(games: &[Game], evaluator: &dyn Evaluator, mut work: impl FnMut(&Game) -> u32) -> f64 {
    let start = Instant::now();
    let done: f64 = games.iter().inspect(|_| evaluator.clear_cache()).map(|game| f64::from(work(game))).sum();
    done / start.elapsed().as_secs_f64()
}

pub fn run(args: &Args) -> Result<()> {
    let (engine, terms, threads) = (args.engine.load()?, args.terms.terms(), args.engine.threads());
    let (evaluator, limits) = (&*engine.evaluator, args.engine.limits().or_time(USUAL_TIME));
    let (topology, rules) =
        (Topology::rectangle(args.size.into(), args.size.into())?, terms.rules.unwrap_or(Rules::CHINESE));
    let games = positions(Game::new(topology.clone(), rules, terms.komi.unwrap_or(rules.usual_komi())), evaluator);

    let evaluations_per_second = rate(&games, evaluator, |game| {
        let (start, mut count) = (Instant::now(), 0);
        while count == 0
            || limits.visits.is_none_or(|most| count < most) && limits.time.is_none_or(|t| start.elapsed() < t)
        {
            evaluator.clear_cache();
            evaluator.evaluate(game);
            count += 1;
        }
        count
    });
    let visits_per_second = rate(&games, evaluator, |game| {
        Search::new(engine.evaluator.clone(), Aim::Win, threads).analyse(game, limits, &[]).visits
    });
    let network = engine.network.as_ref().map(|evaluator| evaluator.network());
    let peak = network.map(|network| network.isa().measure_peak());
    let work = network.map(|network| network.multiply_adds(&topology) as f64);
    let rounds =
        ((evaluations_per_second / 10.0) as usize).clamp(1, limits.visits.map_or(100, |most| most.min(100) as usize));
    let profiled = engine.network.as_ref().zip(peak);
    let [layers, kernels] = profiled.map(|(network, peak)| profile(network, &games, rounds, peak)).unwrap_or_default();
    let figures = Figures {
        engine: engine.name(),
        size: args.size,
        threads,
        evaluations_per_second,
        visits_per_second,
        isa: network.map(|network| network.isa().name()),
        peak_gflops: peak.map(|multiply_adds| 2e-9 * multiply_adds),
        share_of_peak: work.zip(peak).map(|(work, peak)| work * evaluations_per_second / peak),
        layers,
        kernels,
    };
    if args.json { print_json(&figures) } else { Ok(print_text(&figures)?) }
}

fn print_text(figures: &Figures) -> io::Result<()> {
    let (mut out, &Figures { engine, size, threads, .. }) = (io::stdout(), figures);
    writeln!(out, "{engine} on {size}x{size}")?;
    writeln!(out, "{:>8.0} evaluations/s on 1 thread", figures.evaluations_per_second)?;
    writeln!(
        out,
        "{:>8.0} visits/s on {threads} thread{}",
        figures.visits_per_second,
        if threads == 1 { "" } else { "s" }
    )?;
    if let (Some(isa), Some(peak), Some(share)) = (figures.isa, figures.peak_gflops, figures.share_of_peak) {
        writeln!(out, "{:>7.0}% of one core's peak with {isa} ({peak:.0} GFLOP/s)", 100.0 * share)?;
        for (title, shares) in [("Layer", &figures.layers), ("Kernel", &figures.kernels)] {
            writeln!(out, "\n{title:<20} {:>7} {:>7}", "Of time", "Of peak")?;
            for Share { name, share_of_time, share_of_peak } in shares {
                let peak =
                    if *share_of_peak > 0.0 { format!(" {:>6.0}%", 100.0 * share_of_peak) } else { String::new() };
                writeln!(out, "{name:<20} {:>6.1}%{peak}", 100.0 * share_of_time)?;
            }
        }
    }
    Ok(())
}
