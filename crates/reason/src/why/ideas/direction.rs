//! Direction: a move is wrong because of stones elsewhere only if it stops being wrong without them.

use super::test::require;
use super::tester::{LEAST_POINTS, MOST_POINTS, with_line, without};
use super::{Support, Tester};
use crate::why::Party;

/// Without the stones, at most this share of the loss may be left.
const REMAINING_SHARE: f32 = 0.35;

impl Tester<'_> {
    pub(super) fn depends_on(&self, party: &Party, support: &mut Support) -> Option<()> {
        let fork = self.fork;
        require(fork.loss <= MOST_POINTS)?;
        let moves = [fork.played.mv.point()?, fork.better.mv.point()?];
        let pair = |stones: &[_]| {
            let game = without(fork.game, stones, fork.mover())?;
            Some([with_line(&game, &moves[..1])?, with_line(&game, &moves[1..])?])
        };
        // A glance costs little, and weeds most stones out. Its two positions both lack their history.
        let at_sight = |[played, better]: &[_; 2]| Some(self.lead_at_sight(better)? - self.lead_at_sight(played)?);
        let changed = pair(&party.stones)?;
        require(at_sight(&pair(&[])?)? - at_sight(&changed)? >= LEAST_POINTS)?;

        let [played, better] = &changed;
        let loss = self.lead(&self.look(better)?) - self.lead(&self.look(played)?);
        support.points = Some(loss);
        require(loss <= REMAINING_SHARE * fork.loss)
    }
}
