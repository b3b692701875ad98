//! A scene in colour, for a terminal.

use anstyle::{Ansi256Color, Style};
use tewari_board::{Grid, Hue, Point};

use crate::Scene;

/// From the 256-colour cube, which themes leave alone.
const WOOD: Ansi256Color = Ansi256Color(179);
const FADED_WOOD: Ansi256Color = Ansi256Color(187);
const LAST_MOVE: Ansi256Color = Ansi256Color(160);
const LINES: Ansi256Color = Ansi256Color(94);
const LABELS: Ansi256Color = Ansi256Color(19);
const STONES: [u8; 6] = [16, 231, 160, 28, 226, 91];
/// By the lines that meet on a point: 1 up, 2 down, 4 left and 8 right.
const JOINTS: [&str; 16] = ["·", "╵", "╷", "│", "╴", "┘", "┐", "┤", "╶", "└", "┌", "├", "─", "┴", "┬", "┼"];

fn paint(text: &str, ink: Ansi256Color) -> String {
    format!("{}{text}", Style::new().fg_color(Some(ink.into())))
}

fn ground(wood: Ansi256Color) -> Style {
    Style::new().bg_color(Some(wood.into()))
}

impl Scene {
    /// Stones on a wooden board, with coordinates on all sides.
    pub fn painted(&self) -> String {
        let rows = if self.is_map() { self.painted_map() } else { self.painted_lines() };
        rows.iter().map(|text| format!("{wood}{}{wood:#}\n", paint(text, LINES), wood = ground(WOOD))).collect()
    }

    fn painted_lines(&self) -> Vec<String> {
        let (topology, stars, [columns, rows]) = (&self.topology, self.star_points(), &self.shown);
        let width = Grid::column_name(topology.frame().width() - 1).len();
        let names: String = columns.clone().map(|x| format!(" {:>width$}", self.line_name(0, x))).collect();
        let row = |y: isize| {
            let mut text = format!("{:>3}", self.line_name(1, y));
            for x in columns.start..=columns.end {
                let is_inside = x < columns.end;
                let is_joined =
                    is_inside && x > columns.start && topology.at(x - 1, y).and(topology.at(x, y)).is_some();
                let line = if is_joined { "─" } else { " " };
                let filler = paint(&line.repeat(if is_inside { width - 1 } else { 0 }), LINES);
                let is_faded = is_inside && (self.is_repeat(0, x) || self.is_repeat(1, y));
                if columns.start < 0 {
                    text += &ground(if is_faded { FADED_WOOD } else { WOOD }).to_string();
                }
                text += &match (self.is_circled(x - 1, y), self.is_circled(x, y)) {
                    (true, _) => paint(")", LAST_MOVE) + &filler,
                    (_, true) => filler + &paint("(", LAST_MOVE),
                    _ => filler + line,
                };
                text += &match topology.at(x, y) {
                    _ if !is_inside => String::new(),
                    None => " ".to_owned(),
                    Some(point) => self.painted_point(point).unwrap_or_else(|| paint(self.joint(point, &stars), LINES)),
                };
            }
            text + &paint(&format!("{:<3}", self.line_name(1, y)), LINES)
        };
        let rim = format!("   {names}    ");
        [rim.clone()].into_iter().chain(rows.clone().map(row)).chain([rim]).collect()
    }

    fn joint(&self, point: Point, stars: &[Point]) -> &'static str {
        let ways = [(0, -1), (0, 1), (-1, 0), (1, 0)].map(|(dx, dy)| self.topology.offset(point, dx, dy).is_some());
        let joint = JOINTS[ways.iter().rev().fold(0, |bits, &has_line| 2 * bits + usize::from(has_line))];
        if stars.contains(&point) { "╋" } else { joint }
    }

    fn painted_map(&self) -> Vec<String> {
        self.map_rows(|point| match self.painted_point(point) {
            None => (self.topology.name(point).to_lowercase(), self.topology.name(point).len()),
            Some(symbol) => {
                let [open, close] = if self.circled == Some(point) { ["(", ")"] } else { [" ", " "] };
                (paint(open, LAST_MOVE) + &symbol + &paint(close, LAST_MOVE) + &paint("", LINES), 3)
            }
        })
    }

    /// A point that has something on it.
    fn painted_point(&self, point: Point) -> Option<String> {
        let (cell, ink) = (&self.cells[point.index()], |hue: Hue| Ansi256Color(STONES[hue as usize]));
        match (&cell.label, cell.stone, cell.territory) {
            (Some(label), ..) => Some(paint(label, LABELS)),
            (_, Some(hue), _) if cell.shape.is_some() => Some(paint("▲", ink(hue))),
            (_, Some(hue), _) => Some(paint(if cell.is_dead { "×" } else { "●" }, ink(hue))),
            (_, None, owner) => owner.map(|owner| paint("▪", ink(owner))),
        }
    }
}
