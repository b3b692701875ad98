//! A corner move against the book.

use tewari_board::Move;
use tewari_joseki::{Book, COMMON_GAMES};

use super::test::require;
use super::{Support, Tester};

/// The most moves of the usual line that a diagram shows.
const LONGEST_LINE: usize = 5;

impl Tester<'_> {
    /// In the middle of a well-known sequence, the better move is a usual one and the move played is not.
    pub(super) fn book(&self, support: &mut Support) -> Option<()> {
        let (game, book) = (self.fork.game, Book::built_in());
        let (played, better) = (self.fork.played.mv.point()?, self.fork.better.mv.point()?);
        let usual = book.usual(game, better).filter(|usual| usual.has_point)?;
        require(usual.games >= COMMON_GAMES && !usual.is_end && !usual.is_crowded)?;
        let known = book.position(game, usual.corner)?.choices;
        require(!known.iter().any(|choice| choice.is_at(played) && choice.is_usual()))?;
        let sequel = book.line(&self.fork.better.game, usual.corner);
        support.lines[1] = Some([better].into_iter().chain(sequel).take(LONGEST_LINE).map(Move::Play).collect());
        Some(())
    }
}
