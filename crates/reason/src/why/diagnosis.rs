//! All that is known of why a move is a mistake.

use tewari_board::{Move, Point};

use super::{About, Reason};
use crate::{Id, Kind, Plan};

/// The kinds of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs)]
pub enum Class {
    MissedThreat,
    MissedChance,
    FailedAttack,
    NeedlessDefence,
    AddsToDeadStones,
    SavesTheWrongStones,
    TooSmall,
}

impl Class {
    /// All of them.
    pub const ALL: [Class; 7] = {
        use Class::*;
        [MissedThreat, MissedChance, FailedAttack, NeedlessDefence, AddsToDeadStones, SavesTheWrongStones, TooSmall]
    };

    /// Its name in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Class::MissedThreat => "missed-threat",
            Class::MissedChance => "missed-chance",
            Class::FailedAttack => "failed-attack",
            Class::NeedlessDefence => "needless-defence",
            Class::AddsToDeadStones => "adds-to-dead-stones",
            Class::SavesTheWrongStones => "saves-the-wrong-stones",
            Class::TooSmall => "too-small",
        }
    }
}

/// What the reader makes of a plan's hypothesis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It succeeds against every answer.
    Works,
    /// It fails to this answer, but would succeed without one: a forcing move, or a ko threat.
    Forcing(Move),
    /// It fails.
    Fails,
    /// It is no matter for reading, or was too hard.
    Unknown,
}

/// What a move tries to do.
#[derive(Clone, Debug, PartialEq)]
pub struct Intent {
    /// The plan that accounts for it best.
    pub plan: Plan,
    /// Whether its goal is reached.
    pub outcome: Outcome,
    /// Whether that may be told as a fact.
    pub is_proved: bool,
    /// The stone that its sequence runs into, such as a ladder breaker.
    pub breaker: Option<Point>,
}

/// Why a move is worse than another.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Diagnosis {
    /// At most two, the larger first.
    pub reasons: Vec<Reason>,
    /// What the move tried.
    pub intent: Option<Intent>,
    /// The plan behind the better move.
    pub remedy: Option<Plan>,
    /// Known if there is a reason.
    pub class: Option<Class>,
    /// Whether the better move gives up the stones that the move saves.
    pub gives_up: bool,
    /// Whether the reader refutes the engine on the stones that the loss is mostly made of.
    pub is_refuted: bool,
}

impl Diagnosis {
    /// The plainest reason that says what was missed.
    pub fn missed(&self) -> Option<&Reason> {
        let missed = self.reasons.iter().rev().filter(|reason| reason.kind != Kind::Wasted);
        missed.max_by_key(|reason| (reason.is_read(), reason.clarity()))
    }

    /// The reason that says why the move itself did nothing.
    pub fn wasted(&self) -> Option<&Reason> {
        self.reasons.iter().find(|reason| reason.kind == Kind::Wasted)
    }

    /// What on the board would have shown what was missed.
    pub fn cue(&self) -> Option<Cue> {
        let Reason { plan, about, .. } = self.missed()?;
        let level = if plan.lines[0].len() > 3 { plan.leaf() } else { &plan.levels[0] };
        Some(Cue { id: level.cue.clone()?, is_opponents: *about == About::Played })
    }
}

/// The cue of a rule that was overlooked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cue {
    /// Its name.
    pub id: Id,
    /// Whether it is the opponent who could follow the rule.
    pub is_opponents: bool,
}
