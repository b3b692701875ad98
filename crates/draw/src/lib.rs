//! Boards and charts as text. An internal part of Tewari, with no stable API.

mod chart;
mod painted;
mod scene;

pub use chart::Chart;
pub use scene::Scene;
