//! Reading records and writing results.

use std::fs::File;
use std::io::{self, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use same_file::Handle;
use tewari_board::{Board, Game, Point};
use tewari_gomoku::Records;
use tewari_record::{Collection, Encoding, Record, RecordError, Terms, decode, encoding_named, read_bytes};
use tewari_remote::Ogs;

use crate::table::dated_name;
use crate::tell;

#[derive(clap::Args)]
pub struct EncodingArg {
    /// The record's text encoding, such as gbk, shift_jis or euc-kr [default: as it says, or a guess]
    #[arg(long, value_name = "NAME", value_parser = |name: &str| encoding_named(name).ok_or("unknown encoding"))]
    pub encoding: Option<Encoding>,
}

#[derive(clap::Args)]
pub struct GameArg {
    /// Only this game of a file that has several, counted from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    game: Option<u32>,
}

impl GameArg {
    pub fn is_absent(&self) -> bool {
        self.game.is_none()
    }

    /// The game that was chosen, or all of so many.
    pub fn indices(&self, path: &Path, count: usize) -> Result<Range<usize>> {
        let indices = self.game.map_or(0..count, |number| number as usize - 1..number as usize);
        ensure!(indices.end <= count, "{}: there is no game {}; the last is game {count}", name_of(path), indices.end);
        Ok(indices)
    }

    /// The game that was chosen, or the file's only one.
    pub fn single(&self, path: &Path, count: usize) -> Result<Range<usize>> {
        let indices = self.indices(path, count)?;
        ensure!(indices.len() == 1, "{} has {} games: choose one with --game N", name_of(path), indices.len());
        Ok(indices)
    }

    /// The same, replayed, with its index.
    pub fn only(&self, path: &Path, collection: &Collection, terms: Terms) -> Result<(usize, Record)> {
        Ok(games(path, collection, self.single(path, collection.trees.len())?, terms, |game| game)?.remove(0))
    }
}

/// Checks that the record has so many moves, and that they are legal.
pub fn ensure_legal(record: &Record, count: usize) -> Result<()> {
    let total = record.moves().len();
    ensure!(count <= total, "there is no move {}; the last is move {total}", count + 1);
    ensure!(record.fault.as_ref().is_none_or(|fault| !fault.spoils(count)), "the position is not a legal one");
    Ok(())
}

/// The game after so many such moves.
pub fn position(record: &Record, count: usize) -> Result<Game> {
    ensure_legal(record, count).map(|()| record.after(count))
}

/// Whether a path stands for standard input.
fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// What messages call a file.
pub fn name_of(path: &Path) -> String {
    if is_stdin(path) { "standard input".to_owned() } else { path.display().to_string() }
}

/// What messages call a game of a file.
pub fn place_of(path: &Path, collection: &Collection, index: usize) -> String {
    if collection.trees.len() > 1 { format!("{}, game {}", name_of(path), index + 1) } else { name_of(path) }
}

/// The stone that the user names.
pub fn stone_named(board: &Board, name: &str) -> Result<Point> {
    let point = board.topology().parse_point(name.trim())?;
    ensure!(!board.is_empty(point), "there is no stone on {}", board.topology().name(point));
    Ok(point)
}

/// What a file has, or standard input, or the game on OGS that a link leads to.
pub fn bytes_of(path: &Path) -> Result<Vec<u8>> {
    let read = || match path.to_str().filter(|_| !path.exists()).and_then(Ogs::game_in) {
        Some(game) => anyhow::Ok(Ogs::default().record(game?)?),
        None if is_stdin(path) => Ok(read_bytes(io::stdin().lock())?),
        None => Ok(read_bytes(File::open(path)?)?),
    };
    read().with_context(|| name_of(path))
}

impl EncodingArg {
    /// A file's text, and a warning if some of it did not decode.
    pub fn text(&self, path: &Path) -> Result<(String, Option<String>)> {
        Ok(decode(&bytes_of(path)?, self.encoding))
    }

    pub fn read(&self, path: &Path) -> Result<Collection> {
        let (text, undecoded) = match self.text(path) {
            Err(_) if is_move_list(path) => return Err(RecordError::GoMoku).context(name_of(path)),
            text => text?,
        };
        match Collection::parse(&text) {
            Err(_) if Records::parse(&text).is_ok() => Err(RecordError::GoMoku).context(name_of(path)),
            collection => Ok(collection.context(name_of(path))?.undecoded(undecoded)),
        }
    }
}

/// Whether an argument is no file, but the moves of a game of Go-Moku.
pub fn is_move_list(path: &Path) -> bool {
    !path.exists() && path.to_str().is_some_and(tewari_gomoku::is_move_list)
}

/// Replays some of a file's trees and prints their warnings. A tree that is no game of Go is skipped, and is an
/// error only if no game is left.
pub fn games<T>(
    path: &Path,
    collection: &Collection,
    indices: Range<usize>,
    terms: Terms,
    keep: impl Fn((usize, Record)) -> T,
) -> Result<Vec<T>> {
    let (file, mut games) = (name_of(path), Vec::new());
    collection.warnings.iter().for_each(|warning| tell("warning", format!("{file}: {warning}")));
    for index in indices.clone() {
        let place = place_of(path, collection, index);
        match Record::new(&collection.trees[index], terms) {
            Ok(record) => {
                record.warnings.iter().for_each(|warning| tell("warning", format!("{place}: {warning}")));
                games.push(keep((index, record)));
            }
            Err(error) if games.is_empty() && index + 1 == indices.end => return Err(error).context(place),
            Err(error) => tell("warning", format!("{place} is skipped: {error}")),
        }
    }
    Ok(games)
}

/// Whether writing to `output` would replace an input, under any name.
pub fn is_same_file(input: &Path, output: &Path) -> bool {
    // Opening a named pipe would wait for a writer.
    let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
    let input = if is_stdin(input) { Handle::stdin().ok() } else { open(input) };
    input.is_some() && input == open(output)
}

/// A file that is written whole or not at all.
#[derive(PartialEq, Eq)]
pub struct Output(PathBuf);

impl Output {
    /// Checks, before any work is done for it, that the file can be written and is none of the `inputs`.
    pub fn new<'a>(path: &Path, mut inputs: impl Iterator<Item = &'a Path>) -> Result<Output> {
        let name = path.display();
        ensure!(
            !is_stdin(path) && (path.is_file() || !path.exists()),
            "cannot write {name}: it is not an ordinary file"
        );
        ensure!(!inputs.any(|input| is_same_file(input, path)), "{name} is an input: choose another name");
        // A link is followed, so that the file is replaced and not the link.
        let output = Output(path.canonicalize().or_else(|_| std::path::absolute(path))?);
        AtomicWriteFile::open(&output.0)
            .and_then(AtomicWriteFile::discard)
            .with_context(|| format!("cannot write {name}"))?;
        Ok(output)
    }

    /// A file for a game that is about to be played, which must be new. It comes with its name.
    pub fn for_game(path: Option<&Path>, stem: &str) -> Result<(Output, String)> {
        let path = path.map_or_else(|| (dated_name(stem) + ".sgf").into(), Path::to_path_buf);
        ensure!(!path.exists(), "{} is there already: choose another name", path.display());
        Ok((Output::new(&path, std::iter::empty())?, path.display().to_string()))
    }

    pub fn write(&self, bytes: impl AsRef<[u8]>) -> Result<()> {
        let write = |mut file: AtomicWriteFile| file.write_all(bytes.as_ref()).and_then(|()| file.commit());
        AtomicWriteFile::open(&self.0).and_then(write).with_context(|| format!("cannot write {}", self.0.display()))
    }
}

/// The one of several formats that a file's name ends in.
pub fn format_of(path: &Path, formats: &[&'static str]) -> Result<&'static str> {
    let format = formats.iter().find(|&format| path.extension().is_some_and(|end| end.eq_ignore_ascii_case(format)));
    let (others, last) = (formats[..formats.len() - 1].join(", ."), formats[formats.len() - 1]);
    let choice = if others.is_empty() { last.to_owned() } else { format!("{others} or .{last}") };
    let name = path.display();
    format.copied().with_context(|| format!("cannot tell the format of {name}: its name must end in .{choice}"))
}

/// Prints one JSON object on a line.
pub fn print_json(value: &impl serde::Serialize) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(value)?)?)
}

/// Text in lines that fit any terminal.
pub fn paragraph(text: &str) -> String {
    textwrap::fill(text, 78)
}
