//! One module for each command: its arguments, and what it does with them.

pub mod analysis;
pub mod bench;
pub mod capture;
pub mod convert;
pub mod diagram;
pub mod drill;
pub mod explain;
pub mod gomoku;
pub mod gtp;
pub mod info;
pub mod joseki;
pub mod library;
pub mod matches;
pub mod net;
pub mod play;
pub mod rank;
pub mod report;
pub mod review;
pub mod score;
pub mod serve;
pub mod shell;
pub mod solve;
