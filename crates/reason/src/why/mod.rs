//! From a mistake to its reasons: stakes, plans, reading, repair and class.

mod case;
mod claim;
mod diagnosis;
mod estimate;
mod intent;
mod missed;
mod questions;
mod reader;
mod reason;
mod simpler;
mod stakes;
mod trial;

use tewari_board::{Game, Move};

use crate::{Branch, Depth, Knowledge, Oracle};
use case::Case;
pub use diagnosis::{Class, Cue, Diagnosis, Intent, Outcome};
use reader::Reader;
pub use reason::{About, Basis, Ending, Proof, Reason};
pub(crate) use stakes::Gain;

/// Knowledge, an engine's opinions and a reader, put together.
#[derive(Clone, Copy)]
pub struct Reasoner<'a> {
    /// The rules.
    pub knowledge: &'a Knowledge,
    /// The engine.
    pub oracle: &'a dyn Oracle,
    /// What it may read about one move.
    pub nodes: u64,
}

impl Reasoner<'_> {
    /// Why `played` loses so many points against `better`. `None` if the oracle fails.
    pub fn diagnose(&self, game: &Game, played: &Branch, better: &Branch, loss: f32) -> Option<Diagnosis> {
        Case::new(*self, &Reader::new(self, game), game, played, better, loss)?.diagnose()
    }

    /// What a move achieves that a pass would not, and what it tries.
    pub fn merits(&self, game: &Game, played: &Branch) -> Option<(Vec<Reason>, Option<Intent>)> {
        let pass = Branch::new(game, Move::Pass, self.oracle, Depth::Look)?;
        let gain = game.to_move.sign() * (played.view.lead - pass.view.lead);
        Some(Case::new(*self, &Reader::new(self, game), game, &pass, played, gain.max(0.0))?.merits())
    }
}
