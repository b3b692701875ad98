//! Cuts the built-in problems from games between the opponents of each rank, and prints one on each line.
//!
//!     cargo run --release -p tewari-study --example cut_problems -- b10c128.bin.gz 500 | gzip > crates/study/practice.jsonl.gz

mod examiner;
mod games;

use std::collections::BTreeMap;
use std::fs::File;
use std::sync::Arc;

use anyhow::{Context, Result};
use tewari_net::{Description, Isa, Network, Precision};
use tewari_reason::Theme;
use tewari_search::{Evaluator, NetworkEvaluator, SearchAnalyst};

use examiner::Examiner;

/// No theme has more than this share of the problems, so that the rarer ones get their turn.
const LARGEST_SHARE: f32 = 0.2;
/// More from one game would be about the same fights.
const MOST_FROM_A_GAME: usize = 4;
/// The next problem from a game is at least so many moves later.
const MOVES_BETWEEN: usize = 12;

fn load(description: Description) -> Result<Arc<dyn Evaluator>> {
    Ok(Arc::new(NetworkEvaluator::new(Network::new(description, Isa::from_environment()?, Precision::Fast), 0)))
}

fn main() -> Result<()> {
    let usage = "give a large network's file, how many problems to cut, and perhaps the first game's seed";
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let large = load(Description::read(File::open(arguments.first().context(usage)?)?)?)?;
    let wanted: usize = arguments.get(1).context(usage)?.parse()?;
    let mut seed: u64 = arguments.get(2).map_or(Ok(0), |seed| seed.parse())?;
    let built_in = load(Description::built_in())?;
    let examiner = Examiner { analyst: SearchAnalyst::new(large, 1) };

    let mut counts = BTreeMap::<Theme, usize>::new();
    while counts.values().sum::<usize>() < wanted {
        let mut numbers = Vec::new();
        for mistake in games::mistakes(&built_in, seed)? {
            let number = mistake.game.turns().len();
            if numbers.len() == MOST_FROM_A_GAME || numbers.last().is_some_and(|last| number < last + MOVES_BETWEEN) {
                continue;
            }
            let Some(problem) = examiner.problem(&mistake)? else { continue };
            numbers.push(number);
            let count = counts.entry(problem.theme).or_default();
            if (*count as f32) < LARGEST_SHARE * wanted as f32 {
                *count += 1;
                println!("{}", serde_json::to_string(&problem)?);
            }
        }
        seed += 1;
    }
    Ok(())
}
