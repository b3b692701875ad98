//! Standard output and standard error.

use std::io::{self, Write};

use anyhow::Result;
use tewari_record::printable;

/// Prints one JSON object on a line.
pub fn print_json(value: &impl serde::Serialize) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(value)?)?)
}

/// Text in lines that fit any terminal.
pub fn paragraph(text: &str) -> String {
    textwrap::fill(text, 78)
}

/// Writes a line to stderr. Unlike `eprintln!`, it does not panic if stderr is closed.
pub fn tell(kind: &str, message: impl std::fmt::Display) {
    _ = writeln!(io::stderr(), "{kind}: {}", printable(&message.to_string()));
}

/// Such as "1 game" or "3 games".
pub fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

/// A reader such as `head` that has seen enough is no failure.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Lets a command go on without a reader, if it has more to do than to print.
pub fn outlast_reader(printed: Result<impl Sized, impl Into<anyhow::Error>>, has_more_to_do: bool) -> Result<()> {
    match printed.map_err(Into::into) {
        Err(error) if !has_more_to_do || !is_closed_pipe(&error) => Err(error),
        _ => Ok(()),
    }
}
