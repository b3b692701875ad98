//! The `tewari` command.

mod analyst;
mod boards;
mod commands;
mod counting;
mod desk;
mod engine;
mod files;
mod folders;
mod katago;
mod knowledge;
mod networks;
mod progress;
mod series;
mod standings;
mod table;
mod terminal;

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use commands::{
    analysis, bench, capture, convert, diagram, drill, explain, gomoku, gtp, info, library, matches, net, play, report,
    review, score, serve, shell, solve,
};

/// A Go engine and teacher
#[derive(Parser)]
#[command(
    version,
    max_term_width = 100,
    after_help = "New here? `tewari serve` opens it all in your browser.\n\nExample:\n  tewari serve\n  tewari review game.sgf"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Serve(serve::Args),
    Review(review::Args),
    Explain(explain::Args),
    Solve(solve::Args),
    Score(score::Args),
    Diagram(diagram::Args),
    Play(play::Args),
    Library(library::Args),
    Report(report::Args),
    Drill(drill::Args),
    Convert(convert::Args),
    Info(info::Args),
    Gtp(gtp::Args),
    Analysis(analysis::Args),
    Match(matches::Args),
    Net(net::Args),
    Gomoku(gomoku::Args),
    Capture(capture::Args),
    Bench(bench::Args),
    Completions(shell::Completions),
    Man(shell::Man),
}

/// Writes a line to stderr. Unlike `eprintln!`, it does not panic if stderr is closed.
fn tell(kind: &str, message: impl std::fmt::Display) {
    _ = writeln!(io::stderr(), "{kind}: {}", message.to_string().replace(char::is_control, " "));
}

/// Such as "1 game" or "3 games".
fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

/// A reader such as `head` that has seen enough is no failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Gomocup's managers start an engine without arguments, and know one by its name.
fn arguments() -> Vec<OsString> {
    let mut arguments = Vec::from_iter(std::env::args_os());
    let name = arguments.first().and_then(|program| Path::new(program).file_name()).map(OsStr::to_string_lossy);
    if name.is_some_and(|name| name.to_ascii_lowercase().starts_with("pbrain-")) {
        arguments.splice(1..1, ["gomoku", "brain"].map(OsString::from));
    } else if arguments.get(1).is_some_and(|command| command == "gtp" || command == "analysis") {
        return arguments.into_iter().map(katago::with_two_dashes).collect();
    }
    arguments
}

fn main() -> ExitCode {
    let result = match Cli::parse_from(arguments()).command {
        Command::Serve(args) => serve::run(&args),
        Command::Review(args) => review::run(&args),
        Command::Explain(args) => explain::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Score(args) => score::run(&args),
        Command::Diagram(args) => diagram::run(&args),
        Command::Play(args) => play::run(&args),
        Command::Match(args) => matches::run(&args),
        Command::Net(args) => net::run(&args),
        Command::Library(args) => library::run(&args),
        Command::Report(args) => report::run(&args),
        Command::Drill(args) => drill::run(&args),
        Command::Convert(args) => convert::run(&args),
        Command::Info(args) => info::run(&args),
        Command::Gtp(args) => gtp::run(args),
        Command::Analysis(args) => analysis::run(args),
        Command::Gomoku(args) => gomoku::run(&args),
        Command::Capture(args) => capture::run(&args),
        Command::Completions(args) => shell::completions(&args),
        Command::Man(args) => shell::man(&args),
        Command::Bench(args) => bench::run(&args),
    };
    match result {
        Err(error) if !is_closed_pipe(&error) => {
            tell("error", format_args!("{error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
