//! From goals to moves, and from mistakes to their reasons. An internal part of Tewari, with no stable API.
//!
//! A [`Graph`] describes a position as a player sees it. [`Knowledge`] is rules over that graph, from which the planner
//! makes [`Plan`]s.

mod candidates;
mod graph;
mod knowledge;
mod language;
mod plan;
mod planner;
mod sequence;

pub use candidates::{Candidate, MOST_CANDIDATES};
pub use graph::Graph;
pub use knowledge::{Feature, Id, Knowledge, KnowledgeError, Source};
pub use plan::{Goal, Kind, Level, Plan};
