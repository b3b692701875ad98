//! Makes `src/solver/instinct.txt`, by reading fights from a folder of games and keeping what each one teaches:
//!
//!     cargo run --release -p tewari-tactics --example learn -- GAMES FIGHTS OUTPUT
//!
//! It goes on from the built-in weights.

use std::error::Error;
use std::fs::{self, File};
use std::path::PathBuf;

use fastrand::Rng;
use tewari_board::{Board, Color, Point, Setup};
use tewari_record::{Collection, Record, Terms};
use tewari_tactics::{Budget, Care, Group, Groups, Instinct, Question, Setting, solver};

const NODES: u64 = 6_000;
/// The share of one fight's lesson that is kept, at first. It falls to nothing.
const SHARE: f32 = 0.25;

/// The most empty points in the arena of a group that is worth reading.
const ROOM: usize = 24;

fn without(board: &Board, stones: impl IntoIterator<Item = Point>) -> Board {
    let mut setup = Setup::from_board(board);
    stones.into_iter().for_each(|stone| setup.set(stone, None));
    setup.into_board().expect("taking stones off leaves liberties")
}

/// A small group, with the stones that were played last in and around it taken off, so that its life is open again.
fn life_and_death(record: &Record, rng: &mut Rng) -> Option<(Board, Question)> {
    let game = record.end();
    let is_small = |group: &Group| group.outlook == 0 && (6..25).contains(&group.stones.len()) && group.room < 12;
    let group = rng.choice(Groups::new(game.board()).all.into_iter().filter(is_small).collect::<Vec<_>>())?;
    let steps = game.topology().distances(group.stones.iter().copied());
    let latest = game.turns().iter().rev().filter_map(|turn| turn.mv.point()).filter(|point| steps[point.index()] <= 1);
    let board = without(game.board(), latest.take(rng.usize(2..14)).filter(|_| rng.f32() < 0.8));
    let stone = group
        .stones
        .into_iter()
        .filter(|&s| board.stone(s) == Some(group.color))
        .max_by_key(|&s| board.chain_size(s))?;
    let question = Question::Kill(vec![stone]);
    let room = question
        .contests(&board, Setting::Game)
        .first()?
        .arena
        .as_ref()?
        .points
        .iter()
        .filter(|&&point| board.is_empty(point))
        .count();
    (room <= ROOM).then_some((board, question))
}

fn fight(record: &Record, kind: usize, rng: &mut Rng) -> Option<(Board, Question)> {
    if kind >= 2 {
        let (board, question) = (0..8).find_map(|_| life_and_death(record, rng))?;
        let stone = question.stones()[0];
        let rivals = board.chain(stone).flat_map(|stone| board.neighbours(stone)).copied();
        let rival = rivals
            .filter(|&p| !board.is_empty(p) && board.stone(p) != board.stone(stone))
            .min_by_key(|&p| board.liberties(p))?;
        return Some((board, if kind == 2 { Question::Race { stone, rival } } else { question }));
    }
    let board = record.after(rng.usize(record.moves().len() / 4..=record.moves().len())).board().clone();
    let one =
        rng.choice(board.heads().filter(|&stone| (2..=4).contains(&board.liberties(stone))).collect::<Vec<_>>())?;
    let steps = board.topology().distances(board.chain(one));
    let is_close = |&other: &Point| board.stone(other) == board.stone(one) && (2..=3).contains(&steps[other.index()]);
    let other = rng.choice(board.heads().filter(is_close).collect::<Vec<_>>());
    Some((board, if kind == 0 { Question::Capture(vec![one]) } else { Question::Connect([one, other?]) }))
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, games, fights, output] = &std::env::args().collect::<Vec<_>>()[..] else {
        Err("give GAMES FIGHTS OUTPUT")?
    };
    let mut files: Vec<PathBuf> =
        fs::read_dir(games)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<_>>()?;
    files.sort();
    let (fights, mut instinct): (usize, _) = (fights.parse()?, Instinct::learned().clone());
    let (mut rng, mut solved) = (Rng::with_seed(fights as u64), 0);
    for number in 0..fights {
        let collection = Collection::read(File::open(rng.choice(&files).ok_or("there are no games")?)?, None)?;
        let record = Record::new(&collection.trees[0], Terms::default())?;
        let Some((board, question)) = fight(&record, number % 6, &mut rng) else { continue };
        let contests = question.contests(&board, Setting::Game);
        let Some(contest) = contests.get(rng.usize(..2)).or(contests.first()) else { continue };
        let mut solver = solver(&board, contest, &instinct, Care::Prove).ok_or("the board is too large")?;
        let threats = rng.i8(-1..=1);
        solved += usize::from(
            solver.solve(&board, Color::BOTH[rng.usize(..2)], threats, &mut Budget::nodes(NODES)).is_some(),
        );
        solver.teach(&mut instinct, contest, SHARE * (1.0 - number as f32 / fights as f32));
    }
    eprintln!("{solved} of {fights} were solved");
    Ok(fs::write(output, instinct.to_string())?)
}
