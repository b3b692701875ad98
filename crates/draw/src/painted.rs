//! A scene in colour, for a terminal.

use anstyle::{Ansi256Color, Style};
use tewari_board::{Color, Grid, Point};

use crate::Scene;

/// From the 256-colour cube, which themes leave alone.
const WOOD: Ansi256Color = Ansi256Color(179);
const LAST_MOVE: Ansi256Color = Ansi256Color(160);
const LINES: Ansi256Color = Ansi256Color(94);
const LABELS: Ansi256Color = Ansi256Color(19);
const SLATE: Ansi256Color = Ansi256Color(16);
const SHELL: Ansi256Color = Ansi256Color(231);

fn paint(text: &str, ink: Ansi256Color) -> String {
    format!("{}{text}", Style::new().fg_color(Some(ink.into())))
}

impl Scene {
    /// Stones on a wooden board, with coordinates on all sides.
    pub fn painted(&self) -> String {
        let (grid, stars, wood) = (self.grid, self.star_points(), Style::new().bg_color(Some(WOOD.into())));
        let width = Grid::column_name(grid.width() - 1).len();
        let columns: String = (0..grid.width()).map(|x| format!(" {:>width$}", Grid::column_name(x))).collect();
        let rim = paint(&format!("   {columns}    "), LINES);
        let row = |y: usize| {
            let points: Vec<Point> = (0..grid.width()).filter_map(|x| grid.point(x, y)).collect();
            let is_circled =
                |x: Option<usize>| self.circled.is_some() && self.circled == x.and_then(|x| grid.point(x, y));
            let mut text = paint(&format!("{:>3}", grid.height() - y), LINES);
            for x in 0..=points.len() {
                let (line, gap) = (if (1..points.len()).contains(&x) { "─" } else { " " }, x < points.len());
                let filler = paint(&line.repeat(if gap { width - 1 } else { 0 }), LINES);
                text += &match (is_circled(x.checked_sub(1)), is_circled(Some(x))) {
                    (true, _) => paint(")", LAST_MOVE) + &filler,
                    (_, true) => filler + &paint("(", LAST_MOVE),
                    _ => filler + line,
                };
                text.extend(points.get(x).map(|&point| self.painted_point(point, stars.contains(&point))));
            }
            text + &paint(&format!("{:<3}", grid.height() - y), LINES)
        };
        let rows = [rim.clone()].into_iter().chain((0..grid.height()).map(row)).chain([rim]);
        rows.map(|text| format!("{wood}{text}{wood:#}\n")).collect()
    }

    fn painted_point(&self, point: Point, is_star: bool) -> String {
        let ink = |color: Color| if color == Color::Black { SLATE } else { SHELL };
        let cell = &self.cells[point.index()];
        match (&cell.label, cell.stone, cell.territory) {
            (Some(label), ..) => paint(label, LABELS),
            (_, Some(color), _) => paint(if cell.is_dead { "×" } else { "●" }, ink(color)),
            (_, None, Some(owner)) => paint("▪", ink(owner)),
            _ if is_star => paint("╋", LINES),
            _ => {
                let side = |dx: isize, dy: isize| match [-1, 1].map(|way| self.grid.offset(point, way * dx, way * dy)) {
                    [None, _] => 0,
                    [_, None] => 2,
                    _ => 1,
                };
                paint([["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]][side(0, 1)][side(1, 0)], LINES)
            }
        }
    }
}
