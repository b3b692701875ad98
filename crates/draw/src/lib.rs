//! Boards and charts as text and SVG. An internal part of Tewari, with no stable API.

mod chart;
mod painted;
mod scene;
mod svg;

pub use chart::Chart;
pub use scene::Scene;
