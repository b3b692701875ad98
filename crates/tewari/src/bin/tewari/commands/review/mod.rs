//! `tewari review`

mod folder;
mod text;

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;
use tewari_board::Color;
use tewari_record::{Collection, Record};
use tewari_review::{Heading, Options, Rank, Review, page};
use tewari_search::Cancel;

use crate::progress;

use crate::input::{name_of, place_of};
use crate::options::{EngineArgs, KnowledgeArg, OutsideArgs, RecordArgs};
use crate::output::{Output, is_same_file};
use crate::print::{outlast_reader, print_json, tell};
use text::print_text;

/// Show where a game was won and lost, and why
///
/// A quick pass over all moves, a deeper one where the game turned, and a reason for each large mistake. Rules and
/// komi come from the record unless you give them.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  tewari review game.sgf --player B -o review.html\n  tewari review my-games -o reviewed"
)]
pub struct Args {
    /// A record, a link to a game on OGS, - for standard input, or a folder of records
    file: PathBuf,
    /// Only this player's mistakes: a name, B or W
    #[arg(long, value_name = "NAME|B|W")]
    player: Option<String>,
    /// The rank to teach at, such as 15k or 2d [default: as the record says]
    #[arg(long)]
    rank: Option<Rank>,

    /// Also write the review: as a page if FILE ends in .html, else into the record as comments, marks and variations.
    /// For a folder of records, the folder to write them to
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Of a folder, only the Ith of N equal parts
    #[arg(long, value_name = "I/N", value_parser = folder::shard)]
    shard: Option<folder::Shard>,
    /// Let --output replace the record itself
    #[arg(long, requires = "output")]
    force: bool,
    /// Also write the mistakes as an SGF collection of problems
    #[arg(long, value_name = "FILE")]
    problems: Option<PathBuf>,
    /// Give the numbers alone
    #[arg(long, conflicts_with_all = ["problems", "knowledge"])]
    no_reasons: bool,
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    knowledge: KnowledgeArg,
    #[command(flatten)]
    record: RecordArgs,

    #[command(flatten)]
    engine: EngineArgs,
    #[command(flatten)]
    outside: OutsideArgs,
}

#[derive(Serialize)]
struct Report<'a> {
    /// In a folder.
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    #[serde(flatten)]
    heading: Heading,
    engine: &'a str,
    #[serde(flatten)]
    review: Review<'a>,
}

#[derive(Debug, thiserror::Error)]
#[error("no player is called {:?}: Black is {} and White is {}", .0, .1[0], .1[1])]
struct NoSuchPlayer(String, [String; 2]);

/// A game to review, by its place in the file, and for whom.
type Task = (usize, Record, Option<Color>);

impl Args {
    fn makes_page(&self) -> bool {
        let extension = self.output.as_ref().and_then(|path| path.extension());
        extension.is_some_and(|extension| ["html", "htm"].iter().any(|own| extension.eq_ignore_ascii_case(own)))
    }

    /// The files for the review and for the problems.
    fn outputs(&self, collection: &Collection) -> Result<[Option<Output>; 2]> {
        let (file, network) = (name_of(&self.file), self.engine.choice()?.path());
        let inputs = || network.iter().map(PathBuf::as_path).chain(self.record.board.path());
        let replaces = self.output.as_ref().is_some_and(|path| is_same_file(&self.file, path));
        ensure!(!replaces || !self.makes_page(), "{file} is an input: choose another name");
        ensure!(self.force || !replaces, "{file} is an input: choose another name, or add --force to replace it");
        let loses_text = replaces && !collection.is_whole;
        ensure!(!loses_text, "{file} has damaged or extra text that replacing it would lose: choose another name");
        let output = self.output.as_deref().map(|path| Output::new(path, inputs())).transpose()?;
        let problems =
            self.problems.as_deref().map(|path| Output::new(path, inputs().chain([&*self.file]))).transpose()?;
        ensure!(output.is_none() || output != problems, "--output and --problems name the same file");
        Ok([output, problems])
    }
}

pub fn run(args: &Args) -> Result<()> {
    if args.file.is_dir() {
        return folder::run(args);
    }
    ensure!(args.shard.is_none(), "--shard is for a folder");
    let mut collection = args.record.read(&args.file, args.engine.seed(false))?;
    let count = collection.trees.len();
    let tasks = tasks(args.record.games(&args.file, &collection)?, args.player.as_deref())?;
    let [output, problems] = args.outputs(&collection)?;
    let knowledge = (!args.no_reasons).then(|| args.knowledge.load()).transpose()?;

    let engine = args.outside.start(&args.engine, args.engine.threads())?;
    if tasks.len() > 1 {
        tell("note", format!("reviewing {} games of {}; --game N chooses one", tasks.len(), name_of(&args.file)));
    }
    let (mut pages, mut exercises) = (Vec::new(), String::new());
    for &(index, ref record, player) in &tasks {
        let (limits, knowledge) = (args.engine.limits(), knowledge.as_deref());
        let options = Options { limits, player, rank: args.rank, knowledge, exercises: problems.is_some() };
        let bar = progress::bar("Reviewing");
        let review = Review::new(record, engine.analyst(), options, &Cancel::default(), &progress::of_review(&bar));
        let review = review.with_context(|| place_of(&args.file, &collection, index))?;
        bar.finish_and_clear();
        let heading = Heading::new(index, record, &collection.warnings);
        match &output {
            Some(output) if args.makes_page() => {
                pages.push((heading.text(), review.clone()));
                output.write(page(&pages))?;
            }
            Some(output) => {
                review.annotate(&mut collection.trees[index]);
                output.write(collection.to_sgf())?;
            }
            None => {}
        }
        exercises
            .extend(review.exercises.iter().filter_map(|exercise| review.problem(exercise)).map(|tree| tree.to_sgf()));
        problems.iter().filter(|_| !exercises.is_empty()).try_for_each(|file| file.write(&exercises))?;
        let report = Report { file: None, heading, engine: engine.name_on(record.topology()), review };
        let printed = if args.json { print_json(&report) } else { print_text(&report, count > 1) };
        outlast_reader(printed, output.is_some() || problems.is_some())?;
        if let Some(failure) = report.review.failure {
            bail!("{failure}. The review has what was done until then");
        }
    }
    if problems.is_some() && exercises.is_empty() {
        tell("note", "no mistake makes a problem, so no problems were written");
    }
    Ok(())
}

/// The games in which the player took part, or all if no player is named.
fn tasks(games: Vec<(usize, Record)>, player: Option<&str>) -> Result<Vec<Task>> {
    let Some(player) = player else {
        return Ok(games.into_iter().map(|(index, record)| (index, record, None)).collect());
    };
    let names = Color::BOTH.map(|color| games[0].1.names[color].clone().unwrap_or_else(|| "unnamed".to_owned()));
    let task = |(index, record): (usize, Record)| {
        let is_named = |&color: &Color| {
            record.names[color].as_ref().is_some_and(|name| name.to_lowercase() == player.to_lowercase())
        };
        let color = Color::parse(player).or_else(|| Color::BOTH.into_iter().find(is_named))?;
        Some((index, record, Some(color)))
    };
    let tasks: Vec<Task> = games.into_iter().filter_map(task).collect();
    ensure!(!tasks.is_empty(), NoSuchPlayer(player.to_owned(), names));
    Ok(tasks)
}
