//! The `tewari` command.

mod commands;
mod engine;
mod files;
mod heading;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use commands::{bench, gtp, info, review};

/// A Go engine and teacher
#[derive(Parser)]
#[command(version, max_term_width = 100, after_help = "Example:\n  tewari review game.sgf")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Review(review::Args),
    Info(info::Args),
    Gtp(gtp::Args),
    Bench(bench::Args),
}

/// Writes a line to stderr. Unlike `eprintln!`, it does not panic if stderr is closed.
fn tell(kind: &str, message: impl std::fmt::Display) {
    _ = writeln!(io::stderr(), "{kind}: {}", message.to_string().replace(char::is_control, " "));
}

fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Review(args) => review::run(&args),
        Command::Info(args) => info::run(&args),
        Command::Gtp(args) => gtp::run(args),
        Command::Bench(args) => bench::run(&args),
    };
    // A reader such as `head` that has seen enough is no failure.
    let is_closed_pipe = |error: &anyhow::Error| {
        error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    };
    match result {
        Err(error) if !is_closed_pipe(&error) => {
            tell("error", format_args!("{error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
