//! One module for each command: its arguments, and what it does with them.

pub mod bench;
pub mod gtp;
pub mod info;
pub mod review;
