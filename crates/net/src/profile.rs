//! Where an evaluation's time goes.

use std::time::{Duration, Instant};

/// A layer of a network, as its file divides it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// The first convolution.
    Stem,
    /// One of the trunk's blocks, from 0.
    Block(usize),
    /// The policy and the value.
    Heads,
}

/// A kind of work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kernel {
    /// Adding up the first convolution's weights.
    Stem,
    /// Winograd's transform of a 3x3 convolution's input.
    InputTransform,
    /// Its matrix products.
    WinogradProducts,
    /// Its transform back, with the norm and activation that follow.
    OutputTransform,
    /// The matrix product of a 1x1 convolution.
    PointProducts,
    /// Matching, softmax and gathering.
    Attention,
    /// Other norms and activations, and pooling.
    Rest,
}

/// One run of a kernel.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs)]
pub struct Lap {
    pub part: Part,
    pub kernel: Kernel,
    pub time: Duration,
    pub multiply_adds: usize,
}

pub(crate) struct Profile {
    pub part: Part,
    pub laps: Vec<Lap>,
    last: Instant,
}

impl Profile {
    pub fn new() -> Profile {
        Profile { part: Part::Stem, laps: Vec::new(), last: Instant::now() }
    }

    pub fn lap(&mut self, kernel: Kernel, multiply_adds: usize) {
        let start = std::mem::replace(&mut self.last, Instant::now());
        self.laps.push(Lap { part: self.part, kernel, time: self.last - start, multiply_adds });
    }
}
