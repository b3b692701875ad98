//! The professional games, split into those for training and those held out.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use fastrand::Rng;
use tewari_record::{Collection, Record, Terms};

const HELD_OUT_ONE_IN: u64 = 40;
const SHORTEST: usize = 30;

pub struct Games {
    files: Vec<PathBuf>,
    held_out: bool,
}

impl Games {
    /// The SGF files of some folders, of which only one side of the split will be drawn.
    pub fn new(folders: &[PathBuf], held_out: bool) -> Result<Games> {
        let mut files = Vec::new();
        for folder in folders {
            for entry in folder.read_dir().with_context(|| format!("cannot list {}", folder.display()))? {
                files.push(entry?.path());
            }
        }
        files.retain(|path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("sgf")));
        files.sort();
        Ok(Games { files, held_out })
    }

    /// A random game that is legal throughout.
    pub fn draw(&mut self, rng: &mut Rng) -> Result<Record> {
        while !self.files.is_empty() {
            let index = rng.usize(..self.files.len());
            match read(&self.files[index]).filter(|record| is_held_out(record) == self.held_out) {
                Some(record) => return Ok(record),
                None => self.files.swap_remove(index),
            };
        }
        let side = if self.held_out { "held out for validation" } else { "for training" };
        bail!("the folders have no legal SGF game of {SHORTEST} moves or more that is {side}")
    }
}

fn read(path: &Path) -> Option<Record> {
    let collection = Collection::read(File::open(path).ok()?, None).ok()?;
    let record = Record::new(&collection.trees[0], Terms::default()).ok()?;
    (record.fault.is_none() && record.moves().len() >= SHORTEST).then_some(record)
}

/// Goes by the lines that the opening was played on, so that copies of a game stay together, however they are turned.
fn is_held_out(record: &Record) -> bool {
    let points = record.moves()[..SHORTEST].iter().filter_map(|played| played.mv?.point());
    let digest =
        points.fold(0, |digest, point| (digest * 31 + record.topology().line(point).unwrap_or(0) as u64) % 1_000_003);
    digest % HELD_OUT_ONE_IN == 0
}
