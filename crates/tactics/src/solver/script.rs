//! A win within bounds, which a proof on the whole board follows for as long as play keeps to it.

use rustc_hash::FxHashMap;

use super::bits::Spot;
use super::window::{NOWHERE, Window};
use crate::{ClaimId, Proofs};

/// The moves of each claim.
#[derive(Default)]
pub struct Script(FxHashMap<ClaimId, Vec<(Spot, ClaimId)>>);

/// Where a line stands in a script.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    At(ClaimId),
    /// The last move was the first that the script does not have.
    JustOff,
    Off,
}

impl Script {
    /// Takes in a claim and all that it rests on.
    pub fn learn<const N: usize>(&mut self, window: &Window<N>, proofs: &dyn Proofs, root: ClaimId) {
        let mut todo = vec![root];
        while let Some(id) = todo.pop() {
            self.0.entry(id).or_insert_with(|| {
                let moves = proofs.moves(id);
                todo.extend(moves.iter().map(|&(_, next)| next));
                moves.into_iter().map(|(mv, next)| (mv.point().map_or(NOWHERE, |it| window.spot(it)), next)).collect()
            });
        }
    }

    /// The winner's move.
    pub fn suggestion(&self, id: ClaimId) -> Option<Spot> {
        self.0[&id].first().map(|&(spot, _)| spot)
    }

    pub fn after(&self, cue: Cue, spot: Spot) -> Cue {
        let Cue::At(id) = cue else { return Cue::Off };
        self.0[&id].iter().find(|&&(own, _)| own == spot).map_or(Cue::JustOff, |&(_, next)| Cue::At(next))
    }
}
