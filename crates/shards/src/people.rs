//! Positions from ranked games, with the mover's rank and move, for the network that plays like people.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Context, Result};
use fastrand::Rng;
use tewari_net::{Features, InputOptions};

use crate::ranked::{self, RankedGame};
use crate::shard::Shard;
use crate::split::Split;

const POSITIONS_PER_SHARD: usize = 100_000;

/// Takes people's moves from the ranked games on standard input.
#[derive(clap::Args)]
pub struct Args {
    /// About the most positions of one rank on one size of board, so that rare ranks count for more
    #[arg(long)]
    per_rank: usize,
    /// Use the games that are kept out of training, and only those
    #[arg(long)]
    held_out: bool,
    /// Begins the shards' names
    #[arg(long)]
    name: String,
    /// The folder to write to
    #[arg(long)]
    out: PathBuf,
}

/// How many moves there are of each rank on each area of board.
fn count_moves(games: &[RankedGame]) -> HashMap<(i8, usize), usize> {
    let mut counts = HashMap::new();
    for game in games {
        for turn in game.end.turns() {
            *counts.entry((game.ranks[turn.color], game.end.topology().area())).or_default() += 1;
        }
    }
    counts
}

pub fn run(args: &Args) -> Result<()> {
    let games = ranked::read(std::io::stdin().lock(), Split::from_flag(args.held_out))?;
    let counts = count_moves(&games);
    let mut rng = Rng::with_seed(0);
    let mut features = Features::default();
    let mut shard = Shard::default();
    for (index, RankedGame { end, ranks }) in games.iter().enumerate() {
        let grid = end.topology().grid().expect("a rectangle has a grid");
        let mut game = end.start();
        for turn in end.turns() {
            let rank = ranks[turn.color];
            if rng.usize(..counts[&(rank, grid.area())]) < args.per_rank {
                features.compute(&game, InputOptions { rank: Some(rank), ..InputOptions::default() });
                shard.add(grid, &features, Some(turn.mv), None);
            }
            game.force(turn.color, turn.mv);
        }
        if shard.positions() >= POSITIONS_PER_SHARD || index + 1 == games.len() {
            let written = std::mem::take(&mut shard).write(&args.out, &format!("{}-{index}", args.name));
            written.with_context(|| format!("cannot write {}", args.out.display()))?;
        }
    }
    Ok(())
}
