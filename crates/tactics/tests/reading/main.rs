//! Reading, on positions with known answers and against a search of every move.

mod eyes;
mod names;
mod proofs;
mod races;
mod scene;
mod sources;
mod verdicts;
