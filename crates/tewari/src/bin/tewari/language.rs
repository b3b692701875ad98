//! The language that a command speaks.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use clap::ArgMatches;
use tewari_messages::{Language, list_of_choices, say, unused_messages};

use crate::input::text_of;
use crate::print::warn_of_unused_messages;

/// Protocols and research commands, which programs read.
const ALWAYS_ENGLISH: [&str; 8] = ["gtp", "analysis", "brain", "match", "bench", "capture", "completions", "man"];

/// The command that was given and its subcommands, each with its name.
fn subcommands(matches: &ArgMatches) -> impl Iterator<Item = (&str, &ArgMatches)> {
    std::iter::successors(matches.subcommand(), |(_, matches)| matches.subcommand())
}

/// Sets the program's language. It returns the one that `--lang` gave.
pub fn choose(given: Option<&str>, matches: &ArgMatches) -> Result<Option<Language>> {
    let of_system = Language::best_for(sys_locale::get_locales()).unwrap_or_else(Language::english);
    let given = given.map(named).transpose()?;
    let is_json = subcommands(matches).any(|(_, matches)| matches!(matches.try_get_one("json"), Ok(Some(true))));
    let language = match given {
        _ if subcommands(matches).any(|(name, _)| ALWAYS_ENGLISH.contains(&name)) => Language::english(),
        Some(given) => given,
        None if is_json => Language::english(),
        None => of_system,
    };
    language.make_default();
    Ok(given)
}

/// A built-in language, or one in a folder.
fn named(text: &str) -> Result<Language> {
    if text.contains(std::path::is_separator) {
        return in_folder(Path::new(text)).context(text.to_owned());
    }
    let tags = || list_of_choices(Language::all().into_iter().map(|language| language.tag().to_owned()));
    Language::best_for([text]).with_context(|| say!("language-unknown", name = text, choices = tags()))
}

/// The folder's own name is the language's tag.
fn in_folder(folder: &Path) -> Result<Language> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        // Editors and archivers leave hidden files with the same ending.
        if name.ends_with(".ftl") && !name.starts_with('.') {
            files.insert(name.clone(), text_of(&entry.path()).context(name)?);
        }
    }
    ensure!(!files.is_empty(), say!("language-without-files"));
    let full_path = folder.canonicalize()?;
    let tag = full_path.file_name().unwrap_or_default().to_string_lossy();
    let language = Language::own(&tag, files.clone())?;
    let texts = Vec::from_iter(files.iter().map(|(name, text)| (name.as_str(), text.as_str())));
    language.scope(|| warn_of_unused_messages(&unused_messages(&texts)));
    Ok(language)
}
