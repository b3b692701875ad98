//! Boards and charts as text, SVG and PNG. An internal part of Tewari, with no stable API.

mod chart;
mod chart_svg;
mod figure;
mod layout;
mod map;
mod painted;
mod png;
mod scene;
mod staircase;
mod svg;
mod text;

pub use chart::Chart;
pub use figure::Numbered;
pub use layout::Layout;
pub use png::png;
pub use scene::{Scene, Shape};
pub use staircase::Staircase;
