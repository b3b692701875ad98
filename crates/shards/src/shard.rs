//! Labelled positions as NumPy files, one for each size of board. A file names its own fields.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use tewari_board::{Grid, Move};
use tewari_net::{Features, Output};

/// A move's probability is kept as its negative logarithm, in this many steps to the nat.
const STEPS_PER_NAT: f32 = 12.0;
const ILLEGAL: u8 = u8::MAX;

#[derive(Default)]
struct Rows {
    count: usize,
    bytes: Vec<u8>,
}

/// The positions of one run.
#[derive(Default)]
pub struct Shard {
    by_size: BTreeMap<(usize, usize), Rows>,
}

impl Shard {
    pub fn positions(&self) -> usize {
        self.by_size.values().map(|rows| rows.count).sum()
    }

    /// Adds a row, in the order of [`header`]. `played` is a professional's move.
    pub fn add(&mut self, grid: Grid, features: &Features, label: &Output, played: Option<Move>) {
        let Rows { count, bytes } = self.by_size.entry((grid.width(), grid.height())).or_default();
        let deviation = (label.score_square - label.score_mean.powi(2)).max(0.0).sqrt();
        let value = [label.win, label.loss, label.no_result, label.score_mean, deviation, label.lead];
        let surprise = |share: f32| ((-share.ln() * STEPS_PER_NAT).round() as u8).min(ILLEGAL - 1);
        let played = played.map_or(-1, |mv| mv.point().map_or(grid.area(), |point| point.index()) as i16);
        *count += 1;
        bytes.extend(features.planes().iter().flat_map(|bits| bits.to_le_bytes()));
        bytes.extend(features.globals().iter().chain(&value).flat_map(|x| x.to_le_bytes()));
        bytes.extend(label.policy.iter().chain([&Some(label.pass)]).map(|share| share.map_or(ILLEGAL, surprise)));
        bytes.extend(label.ownership.iter().map(|owner| (owner * 127.0).round() as i8 as u8));
        bytes.extend(played.to_le_bytes());
    }

    /// Each file appears whole or not at all, so a trainer may read the folder meanwhile.
    pub fn write(&self, folder: &Path, name: &str) -> io::Result<()> {
        std::fs::create_dir_all(folder)?;
        for (&(width, height), rows) in &self.by_size {
            let mut file = AtomicWriteFile::open(folder.join(format!("{name}-{width}x{height}.npy")))?;
            file.write_all(&header(width, height, rows.count))?;
            file.write_all(&rows.bytes)?;
            file.commit()?;
        }
        Ok(())
    }
}

/// The start of a `.npy` file of version 1.0.
fn header(width: usize, height: usize, rows: usize) -> Vec<u8> {
    let (moves, globals) = (width * height + 1, tewari_net::description::GLOBALS);
    let text = format!(
        "{{'descr': [('planes', '<u4', ({height}, {width})), ('globals', '<f4', ({globals},)), ('value', '<f4', (6,)), \
         ('policy', '|u1', ({moves},)), ('ownership', '|i1', ({height}, {width})), ('played', '<i2')], \
         'fortran_order': False, 'shape': ({rows},)}}"
    );
    let opening = b"\x93NUMPY\x01\x00";
    let before = opening.len() + size_of::<u16>();
    let len = (before + text.len() + 1).next_multiple_of(64) - before;
    [opening, &(len as u16).to_le_bytes()[..], format!("{text:0$}\n", len - 1).as_bytes()].concat()
}
