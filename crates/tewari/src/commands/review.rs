//! `tewari review`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;
use tewari_board::Color;
use tewari_draw::Chart;
use tewari_record::Record;
use tewari_review::{Options, Progress, Review, Words};
use tewari_search::{Analyst, Cancel, SearchAnalyst};

use crate::engine::EngineArgs;
use crate::files::{EncodingArg, Output, games, is_same_file, name_of, paragraph, print_json};
use crate::heading::Heading;
use crate::tell;

/// Show where a game was won and lost
///
/// A quick pass over all moves, then a deeper one where the game turned: about a minute on two cores. Rules and komi
/// come from the record unless you give them.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tewari review game.sgf --player B -o review.sgf")]
pub struct Args {
    /// An SGF file, or - for standard input
    file: PathBuf,
    /// Only this player's mistakes: a name, B or W
    #[arg(long, value_name = "NAME|B|W")]
    player: Option<String>,
    /// Only this game of a file that has several, counted from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    game: Option<u32>,
    /// Also write the record with the review as comments, marks and variations
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Let --output replace the record itself
    #[arg(long, requires = "output")]
    force: bool,
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    encoding: EncodingArg,
    #[command(flatten)]
    engine: EngineArgs,
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    heading: Heading,
    engine: &'a str,
    #[serde(flatten)]
    review: Review<'a>,
}

/// A game to review, by its place in the file, and for whom.
type Task = (usize, Record, Option<Color>);

pub fn run(args: &Args) -> Result<()> {
    let mut collection = args.encoding.read(&args.file)?;
    let (file, count) = (name_of(&args.file), collection.trees.len());
    let indices = args.game.map_or(0..count, |number| number as usize - 1..number as usize);
    ensure!(indices.end <= count, "{file}: there is no game {}; the last is game {count}", indices.end);
    let tasks =
        tasks(games(&args.file, &collection, indices, args.engine.terms(), |game| game)?, args.player.as_deref())?;
    let network = args.engine.choice()?.path();
    let inputs = network.iter().map(PathBuf::as_path);
    let replaces = args.output.as_ref().is_some_and(|path| is_same_file(&args.file, path));
    ensure!(args.force || !replaces, "{file} is an input: choose another name, or add --force to replace it");
    let loses_text = replaces && !collection.is_whole;
    ensure!(!loses_text, "{file} has damaged or extra text that replacing it would lose: choose another name");
    let output = args.output.as_deref().map(|path| Output::new(path, inputs)).transpose()?;

    let engine = args.engine.load()?;
    let analyst = SearchAnalyst::new(engine.evaluator.clone(), args.engine.threads());
    if tasks.len() > 1 {
        tell("note", format!("reviewing {} games of {file}; --game N chooses one", tasks.len()));
    }
    for (index, record, player) in &tasks {
        let review = review_with_progress(record, &analyst, Options { limits: args.engine.limits(), player: *player })?;
        if let Some(output) = &output {
            review.annotate(&mut collection.trees[*index]);
            output.write(&collection.to_sgf())?;
        }
        let report =
            Report { heading: Heading::new(*index, record, &collection.warnings), engine: engine.name(), review };
        if args.json { print_json(&report)? } else { print_text(&report, count > 1)? }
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
    ensure!(!tasks.is_empty(), "no player is called {player:?}: Black is {} and White is {}", names[0], names[1]);
    Ok(tasks)
}

fn review_with_progress<'a>(record: &'a Record, analyst: &dyn Analyst, options: Options) -> Result<Review<'a>> {
    let style = ProgressStyle::with_template("Reviewing {bar:40} {percent:>3}%, {eta} left")?;
    let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
    let show = |Progress { done, total }: Progress| {
        bar.set_length(total);
        bar.set_position(done);
    };
    Ok(Review::new(record, analyst, options, &Cancel::default(), &show)?)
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
    let marks = review.lessons.iter().map(|lesson| lesson.number).zip('a'..).collect();
    let chart = Chart { leads: review.moves.iter().map(|judged| judged.lead).collect(), marks };
    writeln!(out, "{chart}\n{}\n", words.phase_table())?;
    for drift in &review.drifts {
        writeln!(out, "{}\n", paragraph(&words.drift(drift)))?;
    }
    for (lesson, letter) in review.lessons.iter().zip('a'..) {
        writeln!(out, "{}\n", paragraph(&format!("({letter}) {}", words.lesson(lesson))))?;
        if let Some((scene, key)) = words.diagram(lesson) {
            writeln!(out, "{scene}\n{}\n", paragraph(&key))?;
        }
    }
    if review.lessons.is_empty() {
        writeln!(out, "{}\n", words.no_lessons())?;
    }
    Ok(())
}
