//! Finds the messages of a user's own that nothing says, as when an id is misspelt.

use std::collections::HashSet;

use fluent_syntax::ast::Entry;
use fluent_syntax::parser::parse;

use crate::language::Language;

fn ids(text: &str) -> impl Iterator<Item = &str> {
    let resource = parse(text).unwrap_or_else(|(sound, _)| sound);
    resource.body.into_iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message.id.name),
        _ => None,
    })
}

/// The first word after each opening bracket. A message that another takes in is among them.
fn references(text: &str) -> impl Iterator<Item = &str> {
    let is_in_id = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    let after_brackets = text.split(['{', '(']).skip(1);
    after_brackets.filter_map(move |rest| rest.trim_start().split(|letter| !is_in_id(letter)).next())
}

/// Of some files' names and texts, each name with an id that no built-in language has and no other message takes in.
pub fn unused_messages<'a>(files: &[(&'a str, &'a str)]) -> Vec<(&'a str, &'a str)> {
    // Finding the built-in ids parses every language.
    if files.is_empty() {
        return Vec::new();
    }
    let mut used: HashSet<&str> = Language::built_in_texts().flat_map(ids).collect();
    used.extend(files.iter().flat_map(|(_, text)| references(text)));
    let all = files.iter().flat_map(|&(name, text)| ids(text).map(move |id| (name, id)));
    all.filter(|(_, id)| !used.contains(id)).collect()
}
