//! `tewari review`

mod folder;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use serde::Serialize;
use tewari_board::Color;
use tewari_record::{Collection, Record};
use tewari_review::{Heading, Options, Rank, Review, Words, page};
use tewari_search::Cancel;

use crate::analyst::OutsideArgs;
use crate::boards::BoardArg;
use crate::engine::EngineArgs;
use crate::files::{EncodingArg, GameArg, Output, games, is_same_file, name_of, paragraph, print_json};
use crate::knowledge::KnowledgeArg;
use crate::{progress, tell};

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
    #[command(flatten)]
    game: GameArg,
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
    board: BoardArg,
    #[command(flatten)]
    encoding: EncodingArg,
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
        let inputs = || network.iter().map(PathBuf::as_path).chain(self.board.path());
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
    let mut collection = args.board.impose(args.encoding.read(&args.file)?, args.engine.seed(false))?;
    let (indices, count) = (args.game.indices(&args.file, collection.trees.len())?, collection.trees.len());
    let tasks =
        tasks(games(&args.file, &collection, indices, args.engine.terms(), |game| game)?, args.player.as_deref())?;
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
        let review = Review::new(record, engine.analyst(), options, &Cancel::default(), &progress::of_review(&bar))?;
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
        if args.json {
            print_json(&report)?
        } else {
            print_text(&report, count > 1)?
        }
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

fn print_text(Report { heading, review, .. }: &Report, is_one_of_several: bool) -> io::Result<()> {
    let (mut out, words) = (io::stdout().lock(), Words::new(review));
    if is_one_of_several {
        writeln!(out, "Game {}", heading.game)?;
    }
    writeln!(out, "{}\n\n{}\n", heading.text(), paragraph(&words.story()))?;
    if review.moves.is_empty() {
        return Ok(());
    }
    writeln!(out, "{}\n{}\n", words.chart(), words.phase_table())?;
    for drift in &review.drifts {
        writeln!(out, "{}\n", paragraph(&words.drift(drift)))?;
    }
    for (lesson, letter) in review.lessons.iter().zip('a'..) {
        writeln!(out, "{}\n", paragraph(&format!("({letter}) {}", words.lesson(lesson))))?;
        let glossary = words.glossary(lesson);
        if !glossary.is_empty() {
            writeln!(out, "{}\n", textwrap::indent(&textwrap::fill(&glossary.join("\n"), 74), "    "))?;
        }
        let (scene, key) = words.diagram(lesson);
        writeln!(out, "{scene}\n{}\n", paragraph(&key))?;
    }
    if review.lessons.is_empty() {
        writeln!(out, "{}\n", words.no_lessons())?;
    }
    let praise = review.praise.iter().map(|praise| words.praise(praise));
    for text in praise.chain(review.habits.iter().map(|habit| words.habit(habit))) {
        writeln!(out, "{}\n", paragraph(&text))?;
    }
    Ok(())
}
