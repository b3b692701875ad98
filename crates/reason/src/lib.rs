//! From goals to moves, and from mistakes to their reasons. An internal part of Tewari, with no stable API.
//!
//! A [`Graph`] describes a position as a player sees it. [`Knowledge`] is rules over that graph, from which the planner
//! makes [`Plan`]s. A [`Reasoner`] joins those with an [`Oracle`]'s opinions and with reading, to give a
//! [`Diagnosis`].

mod candidates;
mod graph;
mod judgments;
mod knowledge;
mod ko;
mod language;
mod oracle;
mod plan;
mod planner;
mod sequence;
mod why;

pub use candidates::{Candidate, MOST_CANDIDATES};
pub use graph::Graph;
pub use judgments::{Judgment, Quality, judgments};
pub use knowledge::{Feature, Id, Knowledge, KnowledgeError, Source};
pub use ko::{Ko, Threat};
pub use oracle::{Branch, Depth, Inquiry, Oracle, Reader, Variation, View, with_move};
pub use plan::{Goal, Kind, Level, Plan};
pub use why::{
    About, Basis, Clarity, Class, Criticism, Deed, Demo, Detour, Diagnosis, Ending, Flaw, Fork, Ground, Idea, Intent,
    KoFight, KoMove, KoTurn, Merits, NamedMove, Need, Noun, Outcome, Party, Place, Plight, Prospect, Purpose, Reason,
    Reasoner, Role, Stake, Support, Swing, Theme, Topic,
};
