//! From a mistake to its reason. Each stage makes one type from those before it:
//!
//! | Stage | Type | What it holds |
//! |---|---|---|
//! | Lines | `Lines` | The move with its refutation, and the better move with its sequel |
//! | Facts | `Facts` | What anybody can see in them |
//! | Stake | [`Stake`] | What changes hands between their ends |
//! | Hypotheses | `Hypotheses` | The plans that lead there, and what is worth reading |
//! | Tests | `Findings`, [`Flaw`] | What the reader and the engine bear out |
//! | Ideas | [`Idea`] | The strategic ideas that fit, and that changed positions bear out |
//! | Choice | [`Diagnosis`] | The claim that explains the stake, and its means |
//! | Check | [`Diagnosis`] | The same, without what its diagrams or its other claims contradict |

mod check;
mod choice;
mod criticism;
mod demo;
mod diagnosis;
mod facts;
mod findings;
mod flaw;
mod fork;
mod gain;
mod hypotheses;
mod ideas;
mod intent;
mod ko_fight;
mod lines;
mod means;
mod merits;
mod named_move;
mod need;
mod party;
mod purpose;
mod reason;
mod rules;
mod scrutiny;
mod simpler;
mod stake;
mod theme;
mod topic;

use crate::{Knowledge, Oracle, Reader};
use choice::Choice;
pub use criticism::Criticism;
pub use demo::Demo;
pub use diagnosis::{Clarity, Detour, Diagnosis};
use facts::Facts;
pub use facts::{Deed, KoMove};
use findings::Findings;
pub use flaw::Flaw;
pub use fork::Fork;
pub(crate) use gain::Gain;
use hypotheses::Hypotheses;
pub(crate) use ideas::Test;
pub use ideas::{Idea, Support, Swing};
pub use intent::{Intent, Outcome};
pub use ko_fight::{KoFight, KoTurn};
use lines::Lines;
pub use merits::Merits;
pub use named_move::NamedMove;
pub use need::Need;
pub use party::{Noun, Party, Place};
pub use purpose::{Plight, Purpose};
pub use reason::{About, Basis, Ending, Reason, Role};
use scrutiny::Scrutiny;
pub use stake::{Ground, Prospect, Stake};
pub use theme::{Class, Theme};
pub use topic::Topic;

/// Knowledge, an engine's opinions and a reader, put together.
#[derive(Clone, Copy)]
pub struct Reasoner<'a> {
    /// The rules.
    pub knowledge: &'a Knowledge,
    /// The engine.
    pub oracle: &'a dyn Oracle,
    /// The reader.
    pub reader: &'a dyn Reader,
    /// What it may read about one move.
    pub nodes: u64,
    /// The most moves in a diagram, unless they end in a capture.
    pub longest_line: usize,
}

impl Reasoner<'_> {
    /// Why one move of a fork loses against the other. `None` if the oracle fails.
    pub fn diagnose(&self, fork: Fork) -> Option<Diagnosis> {
        Some(self.with_ideas(fork, self.read_out(fork)?))
    }

    /// The same by its stake and by reading alone.
    fn read_out(&self, fork: Fork) -> Option<Diagnosis> {
        let gain = Gain::of(fork, self.oracle)?;
        let stake = Stake::find(fork, &gain, &Lines::of(fork));
        let lines = Lines::about(fork, stake.as_ref(), self.oracle)?;
        let facts = Facts::of(fork, &lines);
        let hypotheses = Hypotheses::new(self.knowledge, fork, &gain, stake.as_ref(), &facts);

        let scrutiny = &mut Scrutiny::new(self, fork.game);
        let findings = Findings::new(scrutiny, fork, stake.as_ref(), &lines, &hypotheses);
        let flaw = Flaw::find(scrutiny, fork, &facts, &hypotheses)?;

        let choice = Choice { fork, gain: &gain, lines: &lines, facts: &facts, hypotheses: &hypotheses };
        Some(choice.make(scrutiny, stake, findings, flaw).checked(fork))
    }
}
