//! `tewari gomoku review`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use tewari_board::Color;
use tewari_gomoku::{Annotated, Game, Limits, Mistake, MistakeKind, Record, Review, Words};
use tewari_messages::say;

use super::options::{Games, LimitsArgs, RecordArgs};
use super::{json, show};
use crate::options::{ThreadsArg, cores};
use crate::output::{ForceArg, Format, StampedOutput};
use crate::print::{Severity, paragraph, print_json, survive_closed_pipe_if, tell};

/// Name the move that lost by force, the winning line, and the defence that held
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tewari gomoku review game.psq -o reviewed.sgf")]
pub struct Args {
    /// An SGF or .psq file, - for standard input, or moves such as h8i9j10
    file: PathBuf,
    /// Also write the game as SGF, with comments and variations
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    force: ForceArg,
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    record: RecordArgs,
    #[command(flatten)]
    limits: LimitsArgs,
    #[command(flatten)]
    threads: ThreadsArg,
}

pub fn run(args: &Args) -> Result<()> {
    let output = args
        .output
        .as_deref()
        .map(|path| StampedOutput::new(path, &[Format::Sgf], [&*args.file], args.force))
        .transpose()?;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(args.threads.or(cores())).build()?;
    let limits = args.limits.or(Limits::visits(Review::USUAL_VISITS));
    let mut sgf = String::new();
    let mut gap = "";
    args.record.each(&args.file, Games::Any, |record, place| {
        record.fault.iter().for_each(|fault| tell(Severity::Warning, format!("{place}: {fault}")));
        let review = pool.install(|| Review::new(&record.game, &limits));
        if output.is_some() {
            sgf += &Annotated::of_review(&record, &review).to_sgf();
        }
        let printed = if args.json {
            print_json(&json::review(&record, &review))
        } else {
            let gap = std::mem::replace(&mut gap, "\n");
            write!(io::stdout(), "{gap}{}", text(&record, &review)).map_err(Into::into)
        };
        survive_closed_pipe_if(output.is_some(), printed)
    })?;
    output.map_or(Ok(()), |output| output.write(sgf))
}

/// The position before a mistake, with the mistake as `?`, the defence as `a`, and the win numbered.
fn figure(game: &Game, review: &Review, mistake: &Mistake) -> String {
    let mut scene = show::scene(&game.after(mistake.index));
    let played = review.steps[mistake.index];
    if let Some(point) = played.mv.point().filter(|_| !matches!(mistake.kind, MistakeKind::Misses(_))) {
        scene.play(played.color, point, "?");
    }
    let win = mistake.main_win();
    if let Some(win) = win {
        show::number(&mut scene, win);
    }
    if let Some(point) = played.mv.point() {
        scene.label(point, "?");
        scene.circle(point);
    }
    let mut better = "none".to_owned();
    if let Some(point) = mistake.defence().and_then(|defence| defence.step.mv.point()) {
        scene.label(point, "a");
        let number = win.and_then(|win| win.line.iter().position(|step| step.mv.point() == Some(point)));
        better = number.map_or("a".to_owned(), |index| (index + 1).to_string());
    }
    let first = win.map_or("none".to_owned(), |win| win.first().color.title());
    format!("{scene}{}\n", say!("gomoku-legend", number = mistake.index + 1, first = first, better = better))
}

fn text(record: &Record, review: &Review) -> String {
    let game = &record.game;
    let words = Words(record.game.size());
    let grid = record.game.size().grid();
    let player = |color: Color| Some(say!("heading-player", player = color, who = record.names[color].as_ref()?));
    let mut text = Vec::from_iter(Color::BOTH.into_iter().filter_map(player)).join("   ");
    if !text.is_empty() {
        text += "\n";
    }
    let count = review.steps.len();
    let rule = game.board().rule();
    text += &say!("gomoku-heading", width = grid.width(), height = grid.height(), rules = rule, count = count);
    text += "\n\n";
    text += &(paragraph(&words.story(record, review)) + "\n");
    for mistake in &review.mistakes {
        text += &format!("\n{}\n\n{}", paragraph(&words.mistake(game, review, mistake)), figure(game, review, mistake));
    }
    for color in Color::BOTH {
        let threats = review.steps.iter().zip(1..).filter(|(step, _)| step.color == color && step.threat.is_some());
        let threats = Vec::from_iter(threats.map(|(&step, number)| (number, step)));
        if !threats.is_empty() {
            text +=
                &format!("\n{}\n", paragraph(&say!("gomoku-threats", list = words.numbered(threats), player = color)));
        }
    }
    text
}
