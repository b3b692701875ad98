//! Boards and charts as SVG, for a page or a file of their own.

use maud::{Markup, html};
use tewari_board::{Color, Grid, Point};

use crate::scene::Cell;
use crate::{Chart, Scene, Shape};

pub(crate) const NAMESPACE: &str = "http://www.w3.org/2000/svg";
/// The distance between two lines of a board.
const CELL: usize = 24;
/// A caption's line, and about the width of a letter in it.
const LINE: usize = 16;
const LETTER: usize = 7;
const WOOD: &str = "#e6c27a";
pub(crate) const INK: &str = "#222";
pub(crate) const ACCENT: &str = "#c62828";

/// A chart's plot, and the room around it for labels.
const PLOT: (f32, f32) = (660.0, 180.0);
const MARGIN: (f32, f32) = (50.0, 26.0);

fn fill(color: Color) -> &'static str {
    if color == Color::Black { INK } else { "#fff" }
}

impl Scene {
    /// The picture, with a title for those who cannot see it.
    pub fn svg(&self, title: &str) -> Markup {
        let (grid, [columns, rows]) = (self.grid, &self.shown);
        let (at_x, at_y) =
            (|x: usize| (x - columns.start + 2) * CELL - CELL / 4, |y: usize| (y - rows.start + 2) * CELL - CELL / 4);
        // Where the board goes on, so do its lines.
        let stub = |is_cut: bool| usize::from(is_cut) * CELL / 2;
        let (left, right) =
            (at_x(columns.start) - stub(columns.start > 0), at_x(columns.end - 1) + stub(columns.end < grid.width()));
        let (top, bottom) =
            (at_y(rows.start) - stub(rows.start > 0), at_y(rows.end - 1) + stub(rows.end < grid.height()));
        let points = rows.clone().flat_map(|y| columns.clone().filter_map(move |x| Some((grid.point(x, y)?, x, y))));
        let (stars, foot) = (self.star_points(), at_y(rows.end));
        let caption = self.caption_lines(at_x(columns.end) / LETTER);
        let width = caption.iter().map(|line| (line.len() + 1) * LETTER).fold(at_x(columns.end), usize::max);
        let height = foot + caption.len() * LINE;
        let weight = |line: usize, lines: usize| if line == 0 || line + 1 == lines { "1.4" } else { "0.7" };
        html! {
            svg xmlns=(NAMESPACE) viewBox={"0 0 " (width) " " (height)} role="img" font-family="sans-serif" text-anchor="middle" {
                title { (title) }
                rect width=(width) height=(height) fill=(WOOD) {}
                @for x in columns.clone() {
                    path d={"M" (at_x(x)) " " (top) "V" (bottom)} stroke=(INK) stroke-width=(weight(x, grid.width())) {}
                    text x=(at_x(x)) y=(CELL - 4) font-size="11" { (Grid::column_name(x)) }
                }
                @for y in rows.clone() {
                    path d={"M" (left) " " (at_y(y)) "H" (right)} stroke=(INK) stroke-width=(weight(y, grid.height())) {}
                    text x=(CELL - 9) y=(at_y(y) + 4) font-size="11" { (grid.height() - y) }
                }
                @for (point, x, y) in points {
                    @if let Some(content) = self.cell(point, stars.contains(&point)) {
                        g transform={"translate(" (at_x(x)) " " (at_y(y)) ")"} { (content) }
                    }
                }
                @for (index, line) in caption.iter().enumerate() {
                    text x=(width / 2) y=(foot + index * LINE + 6) font-size="12" { (line) }
                }
            }
        }
    }

    fn cell(&self, point: Point, is_star: bool) -> Option<Markup> {
        let Cell { stone, is_dead, label, shape, territory } = &self.cells[point.index()];
        let ink = stone.map_or(ACCENT, |color| fill(color.opponent()));
        let outline = shape.and_then(|shape| match shape {
            Shape::Stress if stone.is_none() => None,
            Shape::Stress | Shape::Triangle => Some("M0 -7L6 4H-6Z"),
            Shape::Square => Some("M-5 -5h10v10h-10Z"),
            Shape::Circle => Some("M-6 0a6 6 0 0 0 12 0a6 6 0 0 0 -12 0"),
            Shape::Cross => Some("M-5 -5l10 10m0 -10l-10 10"),
        });
        let content = html! {
            @if let Some(color) = *stone {
                circle r="11.3" fill=(fill(color)) stroke=(INK) opacity=[is_dead.then_some("0.45")] {}
            } @else if label.is_some() || outline.is_some() {
                circle r="9" fill=(WOOD) {}
            } @else if shape.is_some() {
                rect x="-12" y="-12" width="24" height="24" fill="#1565c0" opacity="0.25" {}
            } @else if is_star {
                circle r="2.5" fill=(INK) {}
            }
            @if let Some(label) = label {
                @let size = [14, 14, 12, 9, 7][label.chars().count().min(4)];
                text y=(size * 3 / 8) font-size=(size) font-weight="bold" fill=(ink) { (label) }
            } @else if let Some(outline) = outline {
                path d=(outline) fill="none" stroke=(ink) stroke-width="1.6" {}
            } @else if let Some(owner) = *territory {
                rect x="-4" y="-4" width="8" height="8" fill=(fill(owner)) stroke=(INK) stroke-width="0.5" {}
            }
            @if self.circled == Some(point) {
                circle r="12" fill="none" stroke=(ACCENT) stroke-width="2.5" {}
            }
        };
        (!content.0.is_empty()).then_some(content)
    }
}

impl Chart {
    /// The picture, in which each mark links to the element whose `id` is `prefix` and the mark.
    pub fn svg(&self, title: &str, prefix: &str) -> Markup {
        let largest = self.leads.iter().fold(0.0_f32, |largest, lead| largest.max(lead.abs()));
        let range = (largest / 10.0).ceil().max(1.0) * 10.0;
        let x = |number: usize| (MARGIN.0 + PLOT.0 * number as f32 / self.leads.len().max(1) as f32).round();
        let y = |lead: f32| (MARGIN.1 + PLOT.1 / 2.0 * (1.0 - lead / range)).round();
        let side = |keep: fn(f32, f32) -> f32| {
            let corners =
                (1..).zip(&self.leads).map(|(number, &lead)| format!("L{} {}", x(number), y(keep(lead, 0.0))));
            format!("M{} {}{}V{}Z", x(0), y(0.0), corners.collect::<String>(), y(0.0))
        };
        let (width, height) = (PLOT.0 + MARGIN.0 + 20.0, PLOT.1 + 2.0 * MARGIN.1);
        let every = (self.leads.len() / 80 + 1) * 10;
        html! {
            svg xmlns=(NAMESPACE) viewBox={"0 0 " (width) " " (height)} role="img" font-family="sans-serif" font-size="12" text-anchor="middle" {
                title { (title) }
                rect width=(width) height=(height) fill="#f3e6c8" {}
                path d=(side(f32::max)) fill=(fill(Color::Black)) {}
                path d=(side(f32::min)) fill=(fill(Color::White)) stroke=(INK) stroke-width="0.7" {}
                @for (lead, label) in [(range, format!("B+{range}")), (0.0, "0".to_owned()), (-range, format!("W+{range}"))] {
                    text x=(MARGIN.0 - 6.0) y=(y(lead) + 4.0) text-anchor="end" { (label) }
                }
                @for number in (every..=self.leads.len()).step_by(every) {
                    text x=(x(number)) y=(height - 8.0) { (number) }
                }
                @for &(number, mark) in &self.marks {
                    a href={"#" (prefix) (mark)} {
                        path d={"M" (x(number)) " " (MARGIN.1 - 4.0) "v" (PLOT.1 + 4.0)} stroke=(ACCENT) {}
                        text x=(x(number)) y=(MARGIN.1 - 9.0) font-weight="bold" fill=(ACCENT) { (mark) }
                    }
                }
            }
        }
    }
}
