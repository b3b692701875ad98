//! Writing files.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use same_file::Handle;

use crate::input::is_stdin;
use crate::saved::dated_name;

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
    pub fn new<'a>(path: &Path, inputs: impl IntoIterator<Item = &'a Path>) -> Result<Output> {
        let name = path.display();
        ensure!(
            !is_stdin(path) && (path.is_file() || !path.exists()),
            "cannot write {name}: it is not an ordinary file"
        );
        ensure!(!inputs.into_iter().any(|input| is_same_file(input, path)), "{name} is an input: choose another name");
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
        Ok((Output::new(&path, [])?, path.display().to_string()))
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

/// Whether an error says that no other file could be written either.
pub fn is_disk_full(error: &anyhow::Error) -> bool {
    use io::ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
    error.downcast_ref::<io::Error>().is_some_and(|it| [StorageFull, QuotaExceeded, FileTooLarge].contains(&it.kind()))
}
