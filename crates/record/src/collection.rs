//! A whole file.

use std::io::{self, Read};

use crate::{Encoding, Tree, encoding, formats, sgf};

/// Far above the largest collections of professional games in one file.
const MAX_MEBIBYTES: u64 = 64;
/// Nodes and values together, which is what takes memory. A game has about 450.
const MAX_MILLION_NODES: usize = 10;

/// Why a file gave no game tree.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// It could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It has nothing but white space.
    #[error("the file is empty")]
    Empty,
    /// It is some other kind of file.
    #[error("this is not a game record: Tewari reads SGF, GIB, NGF, UGF and text diagrams")]
    Foreign,
    /// It is in this format, but damaged.
    #[error("the {0} cannot be read: {1}")]
    Faulty(&'static str, String),
    /// It is past the limit.
    #[error("the file is larger than {MAX_MEBIBYTES} MiB, the limit for a record")]
    TooLarge,
    /// It has more of something than the limit.
    #[error("the file has more than {0} {1}, the limit for a record: split it")]
    TooMany(usize, &'static str),
}

/// The game trees of one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Collection {
    /// At least one.
    pub trees: Vec<Tree>,
    /// What was wrong with the file, and what was done about it.
    pub warnings: Vec<String>,
    /// Whether the trees hold all that the file did, so that saving them over it would lose nothing.
    pub is_whole: bool,
}

/// A record's text in the given encoding, else the one that it declares, else the likeliest; and a warning if some bytes
/// did not decode.
pub fn read_text(input: impl Read, encoding: Option<Encoding>) -> Result<(String, Option<String>), ReadError> {
    Ok(encoding::decode(&read_bytes(input)?, encoding))
}

/// A record's bytes, if they are within the limit.
pub fn read_bytes(input: impl Read) -> Result<Vec<u8>, ReadError> {
    let (mut bytes, limit) = (Vec::new(), MAX_MEBIBYTES << 20);
    if input.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit { Err(ReadError::TooLarge) } else { Ok(bytes) }
}

impl Collection {
    /// Reads any format, decoded as by [`read_text`].
    pub fn read(input: impl Read, encoding: Option<Encoding>) -> Result<Collection, ReadError> {
        let (text, undecoded) = read_text(input, encoding)?;
        Ok(Collection::parse(&text)?.undecoded(undecoded))
    }

    /// The same for text.
    pub fn parse(text: &str) -> Result<Collection, ReadError> {
        // Counting their marks refuses a file before it takes any memory.
        if text.bytes().filter(|byte| b";[".contains(byte)).count() > MAX_MILLION_NODES * 1_000_000 {
            return Err(ReadError::TooMany(MAX_MILLION_NODES, "million nodes and values"));
        }
        let collection = formats::parse(text).unwrap_or_else(|| sgf::parse(text))?;
        if collection.trees.is_empty() {
            return Err(if text.trim().is_empty() { ReadError::Empty } else { ReadError::Foreign });
        }
        Ok(collection)
    }

    /// Adds the warning from decoding its text, if there was one.
    pub fn undecoded(mut self, warning: Option<String>) -> Collection {
        self.is_whole &= warning.is_none();
        self.warnings.splice(..0, warning);
        self
    }

    /// The trees as SGF that declares itself UTF-8.
    pub fn to_sgf(&self) -> String {
        self.trees.iter().map(Tree::to_sgf).collect()
    }
}
