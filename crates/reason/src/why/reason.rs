//! A claim with its evidence.

use tewari_board::{Color, Move, Point};
use tewari_tactics::{Answer, Question};

use crate::{Id, Kind, Level, Plan};

/// Which of two moves a reason is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum About {
    /// What the move does, or allows.
    Played,
    /// What the better move would have done.
    Better,
}

/// How a fight that was read out ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs)]
pub enum Ending {
    Unconditional,
    Ko,
    Seki,
}

/// What the reader was asked, and what it found.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs)]
pub struct Proof {
    pub question: Question,
    pub ending: Ending,
    pub answer: Answer,
}

/// What a claim rests on.
#[derive(Clone, Debug, PartialEq)]
pub enum Basis {
    /// The reader's answer, which is a proof or holds only within bounds.
    Read(Box<Proof>),
    /// The engine's opinion.
    Estimate,
    /// A rule fits, and no more is known.
    Pattern,
}

/// A claim with its evidence.
#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    /// Which move it is about.
    pub about: About,
    /// What it claims.
    pub kind: Kind,
    /// Whose the stones are, or who stands to gain the area.
    pub owner: Color,
    /// The one in question comes first; for a connection, the two.
    pub stones: Vec<Point>,
    /// Connected points, if it is not about stones.
    pub area: Vec<Point>,
    /// The weak group that the stones cut off, if that is why they matter.
    pub cut_off: Vec<Point>,
    /// Whether the stones that a move is wasted on are dead, rather than alive.
    pub is_about_dead_stones: bool,
    /// Whether the engine sees a difference here both at a glance and in its search.
    pub is_evident: bool,
    /// The part of the loss or gain that it accounts for.
    pub points: f32,
    /// The plan that it came from, from its own node down.
    pub plan: Plan,
    /// The named tactic that does it.
    pub tactic: Option<Id>,
    /// What it rests on.
    pub basis: Basis,
    /// From the position before the move, with the mover first.
    pub line: Vec<Move>,
}

impl Reason {
    /// Its node of the plan.
    pub fn node(&self) -> &Level {
        &self.plan.levels[0]
    }

    /// Its stones, or its area.
    pub fn subject(&self) -> &[Point] {
        if self.stones.is_empty() { &self.area } else { &self.stones }
    }

    /// How easy it is to learn from: an area, then stones, then stones whose fate was read out.
    pub(super) fn clarity(&self) -> usize {
        if self.is_evident {
            1 + usize::from(!self.stones.is_empty()) + usize::from(self.is_read())
        } else {
            usize::from(self.is_read())
        }
    }

    pub(super) fn overlaps(&self, other: &Reason) -> bool {
        self.stones.iter().any(|stone| other.subject().contains(stone))
    }

    /// Whether it may be told as a fact.
    pub fn is_proved(&self) -> bool {
        matches!(&self.basis, Basis::Read(read) if read.answer.evidence.is_proof())
    }

    /// Whether it was read out, if only within bounds.
    pub fn is_read(&self) -> bool {
        matches!(self.basis, Basis::Read(..))
    }
}
