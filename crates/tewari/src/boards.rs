//! `--board`

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use tewari_board::{Blueprint, Topology};
use tewari_record::{Collection, decode};

/// Several times what the largest map needs.
const MAX_MAP_BYTES: u64 = 1 << 20;

#[derive(Clone)]
enum Wanted {
    Named(Blueprint),
    File(PathBuf),
}

#[derive(clap::Args)]
pub struct BoardArg {
    /// 19, 13x9, cylinder:19, torus:11, random:19 (which --seed varies), one of the maps honeycomb, islands and web,
    /// or a map file. A record knows its own
    #[arg(long, value_name = "BOARD", value_parser = wanted)]
    board: Option<Wanted>,
}

fn wanted(text: &str) -> Result<Wanted, String> {
    Ok(Blueprint::parse(text)?.map_or_else(|| Wanted::File(text.into()), Wanted::Named))
}

fn read_map(path: &Path) -> Result<Blueprint> {
    let (file, mut bytes) =
        (File::open(path).context("this is no kind of board, nor a map that can be read")?, Vec::new());
    file.take(MAX_MAP_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_MAP_BYTES, "the file is larger than 1 MiB, the limit for a map");
    Blueprint::of_map(&decode(&bytes, None).0).map_err(anyhow::Error::msg)
}

impl BoardArg {
    /// The board, if one was asked for.
    pub fn load(&self, seed: u64) -> Result<Option<Arc<Topology>>> {
        let load = |wanted: &Wanted| match wanted {
            Wanted::Named(blueprint) => Ok(blueprint.build(seed)),
            Wanted::File(path) => Ok(read_map(path).with_context(|| path.display().to_string())?.build(seed)),
        };
        self.board.as_ref().map(load).transpose()
    }

    /// The map file, which no output may replace.
    pub fn path(&self) -> Option<&Path> {
        if let Some(Wanted::File(path)) = &self.board { Some(path) } else { None }
    }

    /// Moves records onto the board, as those from servers need that do not say how theirs wraps.
    pub fn impose(&self, mut collection: Collection, seed: u64) -> Result<Collection> {
        let Some(topology) = self.load(seed)? else { return Ok(collection) };
        for tree in &mut collection.trees {
            if let Some(frame) = tree.frame()?.filter(|&frame| frame != topology.frame()) {
                bail!("--board is {topology}, but the record's size is {}x{}", frame.width(), frame.height());
            }
            tree.set_board(&topology);
        }
        Ok(collection)
    }
}
