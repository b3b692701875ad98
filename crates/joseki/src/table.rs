//! The book's counts, and their file: postcard, deflated.

use std::io::{self, Read, Write};

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use serde::{Deserialize, Serialize};

use crate::corner::Spot;
use crate::shape::Key;

/// Games from this year on are recent. Professionals' openings changed then, as they took up the programs' moves.
pub const RECENT_SINCE: u16 = 2017;

/// How often and how lately one choice was made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// As [`Step::choice`](crate::Step::choice) gives it.
    pub choice: Option<Spot>,
    /// The games with this choice.
    pub games: u32,
    /// The recent ones among them.
    pub recent: u32,
    /// The year of the latest that has a date.
    pub last_year: Option<u16>,
    /// What a network says that the move loses, in tenths of a point.
    pub loss: Option<u8>,
}

/// One position of a corner with a player to move. Its counts include the choices that were too rare to keep.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The games that reached it. One that did so in two corners counts twice.
    pub games: u32,
    /// The recent ones among them.
    pub recent: u32,
    /// Those in which the player at once played in the corner.
    pub prompt: u32,
    /// The choices, most played first.
    pub tallies: Vec<Tally>,
}

impl Entry {
    /// The counts of one choice, if the book has it.
    pub fn tally(&self, choice: Option<Spot>) -> Option<&Tally> {
        self.tallies.iter().find(|tally| tally.choice == choice)
    }
}

/// Every position of a book, in the order of their keys.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table(Vec<(Key, Entry)>);

impl Table {
    /// Takes entries in any order.
    pub fn new(mut entries: Vec<(Key, Entry)>) -> Table {
        entries.sort_by_key(|&(key, _)| key);
        Table(entries)
    }

    /// A position's entry.
    pub fn get(&self, key: Key) -> Option<&Entry> {
        let index = self.0.binary_search_by_key(&key, |&(key, _)| key).ok()?;
        Some(&self.0[index].1)
    }

    /// All the entries.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.0.iter().map(|(_, entry)| entry)
    }

    /// Reads what [`Table::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> io::Result<Table> {
        let mut plain = Vec::new();
        DeflateDecoder::new(bytes).read_to_end(&mut plain)?;
        postcard::from_bytes(&plain).map_err(io::Error::other)
    }

    /// The book's file.
    pub fn to_bytes(&self) -> io::Result<Vec<u8>> {
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(&postcard::to_allocvec(self).map_err(io::Error::other)?)?;
        encoder.finish()
    }
}
