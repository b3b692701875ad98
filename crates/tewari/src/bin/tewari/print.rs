//! Standard output and standard error.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::Result;
use tewari_messages::{Language, say};
use tewari_record::printable;
use textwrap::WordSeparator;

/// Lines of this width fit any terminal.
const WIDTH: usize = 78;
const INDENT: &str = "    ";
const WORD_JOINER: char = '\u{2060}';

fn wrapping() -> textwrap::Options<'static> {
    let separator = if Language::current().has_spaces() {
        WordSeparator::AsciiSpace
    } else {
        WordSeparator::UnicodeBreakProperties
    };
    textwrap::Options::new(WIDTH).word_separator(separator)
}

/// A point or a number stays on one line with the particle or the counter after it.
fn fill(text: &str, options: textwrap::Options) -> String {
    let mut joined = String::new();
    for letter in text.chars() {
        if !letter.is_ascii() && joined.ends_with(|last: char| last.is_ascii_digit()) {
            joined.push(WORD_JOINER);
        }
        joined.push(letter);
    }
    textwrap::fill(&joined, options).replace(WORD_JOINER, "")
}

/// Text in lines that fit.
pub fn paragraph(text: &str) -> String {
    fill(text, wrapping())
}

/// The same, set in from the margin.
pub fn indented(text: &str) -> String {
    fill(text, wrapping().initial_indent(INDENT).subsequent_indent(INDENT))
}

/// Prints one JSON object on a line.
pub fn print_json(value: &impl serde::Serialize) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(value)?)?)
}

/// How much a message on standard error matters.
#[derive(Clone, Copy)]
pub enum Severity {
    Error,
    Warning,
    Note,
}

/// Writes a message to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn tell(severity: Severity, text: impl Display) {
    let label = match severity {
        Severity::Error => say!("kind-error"),
        Severity::Warning => say!("kind-warning"),
        Severity::Note => say!("kind-note"),
    };
    _ = writeln!(io::stderr(), "{}", say!("with-cause", what = label, cause = printable(&text.to_string())));
}

/// Names each message of a user's own that nothing says, after its file.
pub fn warn_of_unused_messages(unused: &[(&str, &str)]) {
    for (file, id) in unused {
        warn_about(file, [say!("message-unused", id = id)]);
    }
}

/// Writes the warnings about a file or a game, each after its name.
pub fn warn_about(place: &str, warnings: impl IntoIterator<Item = impl Display>) {
    for warning in warnings {
        tell(Severity::Warning, format!("{place}: {warning}"));
    }
}

/// Lists the failures that a command has gone on after.
pub fn list_failures(failures: &[String]) {
    for failure in failures {
        tell(Severity::Error, failure);
    }
}

/// A reader such as `head` that has seen enough is no failure.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Lets a command go on when its output is no longer read.
pub fn survive_closed_pipe(printed: Result<impl Sized, impl Into<anyhow::Error>>) -> Result<()> {
    match printed.map_err(Into::into) {
        Err(error) if is_closed_pipe(&error) => Ok(()),
        Err(error) => Err(error),
        Ok(_) => Ok(()),
    }
}

/// The same, but only for a command that has more to do than to print.
pub fn survive_closed_pipe_if(has_more_to_do: bool, printed: Result<()>) -> Result<()> {
    if has_more_to_do { survive_closed_pipe(printed) } else { printed }
}

/// Prints a line about work that goes on whether or not anybody reads it.
pub fn print_status(text: impl Display) -> Result<()> {
    survive_closed_pipe(writeln!(io::stdout(), "{text}"))
}
