//! Black's stones against White's, through a game.

use std::collections::HashSet;

use maud::{Markup, html};
use tewari_board::{ByColor, Color};

use crate::svg::{ACCENT, INK, NAMESPACE};

const SIDE: f32 = 560.0;
const MARGIN: f32 = 56.0;
const BLACK_CAPTURES: &str = "#1565c0";
const WHITE_CAPTURES: &str = "#e08a00";
const LAST_CAPTURE: &str = "#2e7d32";

/// A move steps right for Black and up for White, and a capture falls back towards an axis.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Staircase {
    /// The points of the board.
    pub area: usize,
    /// Each player's stones at the start, and after each move.
    pub steps: Vec<ByColor<u32>>,
}

impl Staircase {
    /// The picture, under its title.
    pub fn svg(&self, title: &str) -> Markup {
        let unit = SIDE / self.area as f32;
        let place = |step: &ByColor<u32>| format!("{} {}", step[Color::Black], step[Color::White]);
        // Each move by whose stones it takes, as a path in units of stones.
        let (mut stairs, mut falls, mut last) = ("M0 0".to_owned(), ByColor::<String>::default(), String::new());
        for pair in self.steps.windows(2) {
            if let Some(loser) = Color::BOTH.into_iter().find(|&color| pair[1][color] < pair[0][color]) {
                last = format!("M{}L{}", place(&pair[0]), place(&pair[1]));
                falls[loser] += &last;
                stairs += &format!("M{}", place(&pair[1]));
            } else {
                stairs += &format!("L{}", place(&pair[1]));
            }
        }
        let (mut seen, mut marked) = (HashSet::new(), HashSet::new());
        let again = self.steps.iter().map(place).filter(|at| !seen.insert(at.clone()) && marked.insert(at.clone()));
        let dots: String = again.map(|at| format!("M{at}h0")).collect();
        // Lines thin out as they crowd.
        let thin = (30.0 * self.area as f32 / self.steps.len() as f32).clamp(0.25, 1.5);
        let layers = [
            (falls[Color::White].as_str(), BLACK_CAPTURES, thin * 0.7, "Black captures"),
            (&falls[Color::Black], WHITE_CAPTURES, thin * 0.7, "White captures"),
            (&stairs, INK, thin, "Other moves"),
            (&last, LAST_CAPTURE, 2.5, "The last capture"),
            (&dots, ACCENT, (unit * 0.5).clamp(1.2, 7.0), "Seen before"),
        ];
        let every = [1, 2, 5, 10, 20, 50, 100, 200, 500].into_iter().find(|every| self.area / every <= 12);
        let (whole, foot) = (SIDE + 2.0 * MARGIN, SIDE + MARGIN);
        html! {
            svg xmlns=(NAMESPACE) viewBox={"0 0 " (whole) " " (whole)} role="img" font-family="sans-serif" font-size="13" text-anchor="middle" {
                title { (title) }
                rect width=(whole) height=(whole) fill="#fff" {}
                text x=(whole / 2.0) y=(MARGIN / 2.0) font-size="16" { (title) }
                path d={"M" (MARGIN) " " (MARGIN) "V" (foot) "H" (foot) "Z"} fill="#faf5e8" stroke="#999" {}
                @for stones in (0..=self.area).step_by(every.unwrap_or(self.area)) {
                    text x=(MARGIN + unit * stones as f32) y=(foot + 18.0) { (stones) }
                    text x=(MARGIN - 7.0) y=(foot + 4.0 - unit * stones as f32) text-anchor="end" { (stones) }
                }
                text x=(whole / 2.0) y=(whole - 14.0) { "Black stones" }
                text transform={"translate(16 " (whole / 2.0) ")rotate(-90)"} { "White stones" }
                @for (row, (path, ink, width, name)) in layers.iter().enumerate() {
                    path d=(path) transform={"matrix(" (unit) " 0 0 " (-unit) " " (MARGIN) " " (foot) ")"} fill="none" stroke=(ink) stroke-width=(width / unit) stroke-linecap="round" {}
                    @let y = MARGIN + 30.0 + 22.0 * row as f32;
                    path d={"M" (SIDE - 100.0) " " (y - 4.0) "h20"} stroke=(ink) stroke-width="3" {}
                    text x=(SIDE - 72.0) y=(y) text-anchor="start" { (name) }
                }
            }
        }
    }
}
