//! The records under a folder.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tewari_record::ReadError;
use walkdir::WalkDir;

use crate::print::{counted, tell};

const ENDINGS: [&str; 5] = ["sgf", "gib", "ngf", "ugf", "ugi"];

/// Its files at any depth, in the order of their names, but for hidden ones and those under `except`.
pub fn files_in(folder: &Path, except: Option<&Path>) -> Result<Vec<PathBuf>> {
    let is_left_out = |entry: &walkdir::DirEntry| {
        let is_excepted =
            |other| entry.file_type().is_dir() && same_file::is_same_file(entry.path(), other).unwrap_or(false);
        entry.depth() > 0 && (entry.file_name().as_encoded_bytes().starts_with(b".") || except.is_some_and(is_excepted))
    };
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(|entry| !is_left_out(entry));
    let paths: Vec<_> = entries
        .map(|entry| entry.map(|it| it.into_path()))
        .collect::<Result<_, _>>()
        .with_context(|| folder.display().to_string())?;
    Ok(paths.into_iter().filter(|path| path.is_file()).collect())
}

/// Whether a file that gave this error was never meant as a record, like the notes and pictures in a folder.
pub fn is_bystander(path: &Path, error: &anyhow::Error) -> bool {
    let is_named_so = path.extension().is_some_and(|own| ENDINGS.iter().any(|ending| own.eq_ignore_ascii_case(ending)));
    let cause = match error.downcast_ref() {
        Some(tewari_library::LibraryError::Read(cause)) => Some(cause),
        _ => error.downcast_ref(),
    };
    !is_named_so && matches!(cause, Some(ReadError::Empty | ReadError::Foreign | ReadError::TooLarge))
}

/// Lists the files that failed, and fails if there are any.
pub fn conclude(failures: &[String]) -> Result<()> {
    failures.iter().for_each(|failure| tell("error", failure));
    anyhow::ensure!(failures.is_empty(), "{} could not be used", counted(failures.len(), "file"));
    Ok(())
}
