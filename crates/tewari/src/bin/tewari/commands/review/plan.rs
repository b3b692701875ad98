//! Where each review of a folder goes, and whether it is there already.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use tewari_record::{Collection, Tree};

use super::Args;
use crate::output::stamp::{Stamp, fingerprint};

/// Each file's output. Another format keeps its ending, so that `a.gib` and `a.sgf` stay apart; and it gets `.sgf` once
/// more while a file such as `a.gib.sgf` has that name.
pub fn outputs(files: &[PathBuf], folder: &Path, out: &Path) -> Vec<PathBuf> {
    let is_sgf = |file: &&PathBuf| file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("sgf"));
    // Some file systems take names that differ in case for one.
    let key = |path: &Path| path.to_string_lossy().to_lowercase();
    let taken = HashSet::<String>::from_iter(files.iter().filter(is_sgf).map(|file| key(file)));
    let output = |file: &PathBuf| {
        let mut path = file.clone();
        while !is_sgf(&file) && (path == *file || taken.contains(&key(&path))) {
            path.as_mut_os_string().push(".sgf");
        }
        out.join(path.strip_prefix(folder).unwrap_or(&path))
    };
    files.iter().map(output).collect()
}

/// A fingerprint of all the options that change a review.
pub fn settings(args: &Args) -> Result<String> {
    let player = args.player.as_deref().map(tewari_record::name_key);
    let own = format!("{player:?} {:?} {} {:?}", args.rank, args.no_reasons, args.effort.effort());
    let parts = [
        own,
        args.record.settings()?,
        args.knowledge.settings()?,
        args.engine.settings(),
        args.outside.settings(&args.engine)?,
    ];
    Ok(fingerprint(&parts.each_ref().map(|part| part.as_bytes())))
}

/// Whether a file is the review of a source. One with a stamp says what it was made from, even after a person has added
/// to it. One without has to have Tewari's notes on the same games.
pub fn is_reviewed(output: &Path, origin: &str, source: impl FnOnce() -> Result<Collection>) -> bool {
    let Some(bytes) = output.is_file().then(|| fs::read(output).ok()).flatten() else { return false };
    if let Some(stamp) = Stamp::find(&bytes) {
        return stamp.origin == origin;
    }
    let (Ok(review), Ok(source)) = (Collection::read(&*bytes, None), source()) else { return false };
    let is_same_game = |(own, other): (&Tree, &Tree)| {
        let moves = |tree: &Tree| {
            let nodes =
                tree.main_line().map(|id| ["B", "W", "AB", "AW"].map(|name| tree[id].values(name).collect::<String>()));
            Vec::from_iter(nodes)
        };
        moves(own) == moves(other)
    };
    let has_same_games =
        review.trees.len() == source.trees.len() && review.trees.iter().zip(&source.trees).all(is_same_game);
    has_same_games && review.trees.iter().any(|tree| tree[Tree::ROOT].has_notes())
}
