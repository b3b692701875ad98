//! Measures how often the planner proposes a professional's move, and with more arguments makes
//! `knowledge/weights.lisp`:
//!
//!     cargo run --release -p tewari-reason --example weigh -- GAMES [POSITIONS OUTPUT]
//!
//! One game in five is kept for measuring.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::fs::{self, File};
use std::path::PathBuf;
use std::time::Instant;

use fastrand::Rng;
use tewari_board::{Game, Point};
use tewari_reason::{Feature, Id, Knowledge, MOST_CANDIDATES};
use tewari_record::{Collection, Record, Terms};

const MEASURED: usize = 2_000;
const EPOCHS: usize = 8;
const RATE: f32 = 0.12;
const DECAY: f32 = 0.002;

type Features = Vec<(Feature, Id)>;

/// A position from one of the games, and the move that was played in it.
fn position(files: &[&PathBuf], rng: &mut Rng) -> Option<(Game, Point)> {
    let collection = Collection::read(File::open(rng.choice(files)?).ok()?, None).ok()?;
    let record = Record::new(collection.trees.first()?, Terms::default()).ok()?;
    let index = rng.usize(..record.sound_moves().max(1));
    Some((record.after(index), record.moves().get(index)?.mv?.point()?))
}

fn positions<'a>(files: &'a [&PathBuf], count: usize) -> impl Iterator<Item = (Game, Point)> + 'a {
    let mut rng = Rng::with_seed(0);
    std::iter::repeat_with(move || position(files, &mut rng)).flatten().take(count)
}

fn is_near_the_last_move(game: &Game, point: Point) -> Option<bool> {
    let (grid, last) = (game.topology().grid()?, game.turns().last()?.mv.point()?);
    let mut legal: Vec<Point> = game.legal_points().collect();
    legal.sort_by_key(|&p| {
        grid.xy(p).0.abs_diff(grid.xy(last).0).pow(2) + grid.xy(p).1.abs_diff(grid.xy(last).1).pow(2)
    });
    Some(legal.iter().take(MOST_CANDIDATES).any(|&near| near == point))
}

fn measure(knowledge: &Knowledge, files: &[&PathBuf]) {
    let (mut counts, mut seconds) = ([[0; 5]; 4], 0.0);
    for (game, played) in positions(files, MEASURED) {
        let start = Instant::now();
        let rank = knowledge.proposals(&game).iter().position(|candidate| candidate.point == played);
        seconds += start.elapsed().as_secs_f64();
        let within = |most: usize| rank.is_some_and(|rank| rank < most);
        let hits = [
            true,
            within(MOST_CANDIDATES),
            is_near_the_last_move(&game, played) == Some(true),
            within(1),
            rank.is_some(),
        ];
        for phase in [[50, 150].iter().filter(|&&end| game.turns().len() >= end).count(), 3] {
            counts[phase].iter_mut().zip(hits).for_each(|(count, hit)| *count += usize::from(hit));
        }
    }
    println!("moves    positions  planner  nearest    first  any plan");
    for (phase, [all, hits @ ..]) in ["1-50", "51-150", "151-", "all"].into_iter().zip(counts) {
        println!(
            "{phase:<9}{all:>9}{}",
            hits.map(|hits| format!("{:>8.1}%", 100.0 * hits as f32 / all as f32)).concat()
        );
    }
    println!("{:.0} ms a position", 1000.0 * seconds / MEASURED as f64);
}

/// A softmax over each position's proposals, fitted by AdaGrad.
fn learn(knowledge: &Knowledge, files: &[&PathBuf], count: usize) -> BTreeMap<(Feature, Id), f32> {
    let choice = |(game, played): (Game, Point)| {
        let proposals = knowledge.proposals(&game);
        let chosen = proposals.iter().position(|candidate| candidate.point == played)?;
        Some((chosen, proposals.into_iter().map(|candidate| candidate.features).collect()))
    };
    let choices: Vec<(usize, Vec<Features>)> = positions(files, count).filter_map(choice).collect();
    let (mut weights, mut squares) = (BTreeMap::<(Feature, Id), f32>::new(), BTreeMap::new());
    for (chosen, options) in choices.iter().cycle().take(EPOCHS * choices.len()) {
        let odds = |features: &Features| features.iter().filter_map(|feature| weights.get(feature)).sum::<f32>().exp();
        let (odds, mut gradients) = (Vec::from_iter(options.iter().map(odds)), BTreeMap::new());
        let total: f32 = odds.iter().sum();
        for (index, features) in options.iter().enumerate() {
            let surprise = f32::from(index == *chosen) - odds[index] / total;
            features.iter().for_each(|feature| *gradients.entry(feature).or_insert(0.0) += surprise);
        }
        for (feature, gradient) in gradients {
            let (weight, square) =
                (weights.entry(feature.clone()).or_default(), squares.entry(feature).or_insert(0.1_f32));
            *square += gradient * gradient;
            *weight += RATE * (gradient - DECAY * *weight) / square.sqrt();
        }
    }
    weights
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let folder = arguments.first().ok_or("usage: weigh GAMES [POSITIONS OUTPUT]")?;
    let mut files = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    files.sort();
    let part =
        |held_out: bool| Vec::from_iter((0..).zip(&files).filter(|(i, _)| (i % 5 == 0) == held_out).map(|(_, f)| f));
    let (used, mut rng) = (part(arguments.len() != 3), Rng::with_seed(0));
    if !(0..100).any(|_| position(&used, &mut rng).is_some()) {
        return Err("GAMES must hold at least two game records, outside any subfolder".into());
    }
    if let [_, count, output] = &arguments[..] {
        let mut text =
            "; Made by examples/weigh.rs: the log odds that a professional plays a move with each feature.\n"
                .to_owned();
        for ((feature, id), weight) in learn(&Knowledge::built_in(), &part(false), count.parse()?) {
            writeln!(text, "(weight {} {id} {weight:.2})", feature.id())?;
        }
        fs::write(output, text)?;
    } else {
        measure(&Knowledge::built_in(), &part(true));
    }
    Ok(())
}
