//! Solves problems: works out what is at stake, reads it, and falls back on a search's estimate. An internal part of
//! Tewari, with no stable API.
//!
//! [`ProblemSolver::solve`] takes a [`Problem`] through these steps:
//!
//! 1. `find_tasks` lists the [`Task`]s that the position may be about.
//! 2. `local_search` sets a network on the fight, for hints and an `Estimate`.
//! 3. `candidates` reads the tasks by turns.
//! 4. `choice` picks the task and the move that are the [`Solution`], and `tries` reads other first moves.
//!
//! [`probe`] and [`probe_race`] answer one given question, and so do [`examine`] and [`prove`], without a network.
//! [`ProblemSolver::resist`] plays the other side of a problem.

mod candidates;
mod choice;
mod estimate;
mod examine;
mod find_tasks;
mod local_evaluator;
mod local_search;
mod probe;
mod problem;
mod problem_solver;
mod race;
mod resistance;
mod solution;
mod solve;
mod status;
mod task;
mod tries;
mod tsumego_frame;

pub use examine::{examine, prove};
pub use probe::{ProbeResult, probe};
pub use problem::{Problem, ProblemError};
pub use problem_solver::{ProblemSolver, USUAL_TIME};
pub use race::probe_race;
pub use resistance::{Fate, Reply, SolvingState};
pub use solution::Solution;
pub use status::Status;
pub use task::{Aim, Task};
pub use tries::Try;
