//! `--board`: the kinds of board, by the words that ask for them.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use tewari_board::{Grid, MAPS, Surface, Topology};
use tewari_record::{Collection, decode};

/// Several times what the largest map needs.
const MAX_MAP_BYTES: u64 = 1 << 20;

#[derive(Clone)]
enum Wanted {
    Ready(Arc<Topology>),
    Randomised(Grid),
    File(PathBuf),
}

#[derive(clap::Args)]
pub struct BoardArg {
    /// 19, 13x9, cylinder:19, torus:11, random:19 (which --seed varies), one of the maps honeycomb, islands and web,
    /// or a map file. A record knows its own
    #[arg(long, value_name = "BOARD", value_parser = wanted)]
    board: Option<Wanted>,
}

pub fn sides(text: &str) -> Result<(usize, usize), &'static str> {
    let (width, height) = text.split_once(['x', ':']).unwrap_or((text, text));
    width.parse().ok().zip(height.parse().ok()).ok_or("expected a number, or two as in 13x9")
}

pub fn size(text: &str) -> Result<Grid, String> {
    let (width, height) = sides(text)?;
    Grid::new(width, height).map_err(|error| error.to_string())
}

fn wanted(text: &str) -> Result<Wanted, String> {
    let lattice = |text: &str, surface: Surface| {
        Topology::lattice(size(text)?, surface, &[]).map(Wanted::Ready).map_err(|error| error.to_string())
    };
    match (text.split_once(':').unwrap_or((text, "")), MAPS.iter().find(|&&(name, _)| name == text)) {
        (("cylinder", rest), _) => lattice(rest, Surface::Cylinder),
        (("torus", rest), _) => lattice(rest, Surface::Torus),
        (("random", rest), _) => size(rest).map(Wanted::Randomised),
        (_, Some((_, map))) => Topology::map(map.lines()).map(Wanted::Ready).map_err(|error| error.to_string()),
        _ if sides(text).is_ok() => lattice(text, Surface::Flat),
        _ => Ok(Wanted::File(text.into())),
    }
}

fn read_map(path: &Path) -> Result<Arc<Topology>> {
    let (file, mut bytes) =
        (File::open(path).context("this is no kind of board, nor a map that can be read")?, Vec::new());
    file.take(MAX_MAP_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_MAP_BYTES, "the file is larger than 1 MiB, the limit for a map");
    Ok(Topology::map(decode(&bytes, None).0.replace("\r\n", "\n").split(['\n', '\r']))?)
}

impl BoardArg {
    /// The board, if one was asked for.
    pub fn load(&self, seed: u64) -> Result<Option<Arc<Topology>>> {
        let load = |wanted: &Wanted| match wanted {
            Wanted::Ready(topology) => Ok(topology.clone()),
            Wanted::Randomised(grid) => Ok(Topology::randomised(*grid, seed)),
            Wanted::File(path) => read_map(path).with_context(|| path.display().to_string()),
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
