//! A problem's solution in words, as a diagram, as JSON and as a file.

mod report;
mod resistance;
mod variations;

pub use report::Report;
pub use resistance::Resistance;
