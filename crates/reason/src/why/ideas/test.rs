//! The tests that an idea can name.

use super::{Idea, Tester};
use crate::knowledge::IdeaRule;

/// One way to refute an idea. `docs/knowledge.md` says what each asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Test {
    Bigger,
    Idle,
    Big,
    Modest,
    Early,
    Endgame,
    GainsThere,
    Closes,
    Enters,
    Gote,
    Sente,
    Exchange,
    Strengthens,
    Spoils,
    Safe,
    Dead,
    IntruderDies,
    Helps,
    Hurts,
    Weak,
    Stranded,
    Untroubled,
    Outnumbered,
    StaysCut,
    Cut,
    KeyPoint,
    Punished,
    GivenUp,
    DependsOn,
    Mended,
    Reordered,
    Book,
}

impl Test {
    /// Each with its word in knowledge, and whether it needs the idea to have stones.
    pub const ALL: [(Test, &str, bool); 32] = [
        (Test::Bigger, "bigger", false),
        (Test::Idle, "idle", false),
        (Test::Big, "big", false),
        (Test::Modest, "modest", false),
        (Test::Early, "early", false),
        (Test::Endgame, "endgame", false),
        (Test::GainsThere, "gains-there", false),
        (Test::Closes, "closes", false),
        (Test::Enters, "enters", false),
        (Test::Gote, "gote", false),
        (Test::Sente, "sente", false),
        (Test::Exchange, "exchange", false),
        (Test::Strengthens, "strengthens", true),
        (Test::Spoils, "spoils", false),
        (Test::Safe, "safe", true),
        (Test::Dead, "dead", true),
        (Test::IntruderDies, "intruder-dies", false),
        (Test::Helps, "helps", true),
        (Test::Hurts, "hurts", true),
        (Test::Weak, "weak", false),
        (Test::Stranded, "stranded", false),
        (Test::Untroubled, "untroubled", true),
        (Test::Outnumbered, "outnumbered", false),
        (Test::StaysCut, "stays-cut", true),
        (Test::Cut, "cut", true),
        (Test::KeyPoint, "key-point", false),
        (Test::Punished, "punished", false),
        (Test::GivenUp, "given-up", true),
        (Test::DependsOn, "depends-on", true),
        (Test::Mended, "mended", false),
        (Test::Reordered, "reordered", true),
        (Test::Book, "book", false),
    ];
}

/// A test passes with `Some`, so that a missing move or a failed engine refutes like anything else.
pub(super) fn require(holds: bool) -> Option<()> {
    holds.then_some(())
}

impl Tester<'_> {
    /// Runs a test, and adds what it finds to the idea.
    pub(super) fn run(&self, test: Test, rule: &IdeaRule, idea: &mut Idea) -> Option<()> {
        let (party, support) = (idea.party.as_ref(), &mut idea.support);
        match test {
            Test::Bigger => self.bigger(support),
            Test::Idle => self.idle(support),
            Test::Big => self.big(support),
            Test::Modest => self.modest(),
            Test::Early => require(!self.is_endgame()),
            Test::Endgame => self.endgame(support),
            Test::GainsThere => self.gains_there(),
            Test::Closes => self.closes(),
            Test::Enters => self.enters(),
            Test::Gote => self.gote(),
            Test::Sente => self.sente(support),
            Test::Exchange => self.exchange(support),
            Test::Strengthens => self.strengthens(party?, support),
            Test::Spoils => self.spoils(support),
            Test::Safe => self.safe(party?),
            Test::Dead => self.dead(party?),
            Test::IntruderDies => self.intruder_dies(support),
            Test::Helps => self.sways(party?, idea.about, true),
            Test::Hurts => self.sways(party?, idea.about, false),
            Test::Weak => self.weak(support),
            Test::Stranded => self.stranded(),
            Test::Untroubled => self.untroubled(party?),
            Test::Outnumbered => self.outnumbered(),
            Test::StaysCut => self.stays_cut(party?),
            Test::Cut => self.cut(party?, support),
            Test::KeyPoint => self.key_point(support),
            Test::Punished => self.punished(support),
            Test::GivenUp => self.given_up(party?),
            Test::DependsOn => self.depends_on(party?, support),
            Test::Book => self.book(support),
            Test::Mended => self.mended(rule, support),
            Test::Reordered => self.reordered(party?, support),
        }
    }
}
