//! From a mistake to its reasons: stakes, plans, reading, repair and class.

mod case;
mod claim;
mod estimate;
mod intent;
mod simpler;
mod stakes;

use tewari_board::{Color, Game, Move, Point};
use tewari_tactics::{Answer, Question};

use crate::{Branch, Depth, Id, Kind, Knowledge, Level, Oracle, Plan};
use case::Case;
pub(crate) use stakes::Gain;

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
    /// It holds against every defence within the bounds of its proof.
    Read(Proof),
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
    fn clarity(&self) -> usize {
        if self.is_evident {
            1 + usize::from(!self.stones.is_empty()) + usize::from(self.is_read())
        } else {
            usize::from(self.is_read())
        }
    }

    /// Whether it was read out.
    pub fn is_read(&self) -> bool {
        matches!(self.basis, Basis::Read(..))
    }
}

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
    /// Why `played` loses so many points against `better`. `None` if the oracle fails or the board has no grid.
    pub fn diagnose(&self, game: &Game, played: &Branch, better: &Branch, loss: f32) -> Option<Diagnosis> {
        Case::new(*self, game, played, better, loss)?.diagnose()
    }

    /// What a move achieves that a pass would not, and what it tries.
    pub fn merits(&self, game: &Game, played: &Branch) -> Option<(Vec<Reason>, Option<Intent>)> {
        let pass = Branch::new(game, Move::Pass, self.oracle, Depth::Look)?;
        let gain = game.to_move.sign() * (played.view.lead - pass.view.lead);
        Some(Case::new(*self, game, &pass, played, gain.max(0.0))?.merits())
    }
}
