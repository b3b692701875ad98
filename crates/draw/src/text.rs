//! A scene as plain text.

use std::fmt;

use tewari_board::{Grid, Hue, Point};
use textwrap::core::display_width;

use crate::Scene;
use crate::scene::Cell;

const CAPTION_WIDTH: usize = 78;

/// What stands for a point that has something on it.
fn symbol(cell: &Cell) -> Option<&str> {
    let of = |hue: Hue, symbols: &'static str| &symbols[hue as usize..=hue as usize];
    cell.label.as_deref().or(match (cell.stone, cell.territory) {
        (Some(hue), _) if cell.shape.is_some() => Some(of(hue, "#@RGYV")),
        (Some(hue), _) if cell.is_dead => Some(of(hue, "xorgyv")),
        (Some(hue), _) => Some(of(hue, "XORGYV")),
        _ if cell.shape.is_some() => Some(":"),
        (None, owner) => owner.map(|owner| of(owner, "bwrgyv")),
    })
}

impl Scene {
    fn write_lines(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (topology, stars, [columns, rows]) = (&self.topology, self.star_points(), &self.shown);
        let labels =
            topology.points().filter(|&point| self.shows(point)).filter_map(|p| self.cells[p.index()].label.as_deref());
        let width = labels.map(display_width).fold(Grid::column_name(topology.frame().width() - 1).len(), usize::max);
        // Plain text cannot fade the repeated lines, so it fences them off.
        let is_seam = |axis: usize, at: isize| {
            at > self.shown[axis].start && self.is_repeat(axis, at) != self.is_repeat(axis, at - 1)
        };
        let seam = |x: isize, fence: &'static str| if is_seam(0, x) { fence } else { "" };
        let names: String =
            columns.clone().map(|x| format!("{} {:>width$}", seam(x, "  "), self.line_name(0, x))).collect();
        writeln!(f, "   {names}")?;
        for y in rows.clone() {
            if is_seam(1, y) {
                let fence: String =
                    columns.clone().map(|x| seam(x, "-+").to_owned() + &"-".repeat(width + 1)).collect();
                writeln!(f, "   {fence}")?;
            }
            let (mut row, mut after_circle) = (String::new(), false);
            for (x, point) in columns.clone().map(|x| (x, topology.at(x, y))) {
                if is_seam(0, x) {
                    row += if std::mem::take(&mut after_circle) { ")|" } else { " |" };
                }
                let blank = |point: Point| if stars.contains(&point) { "+" } else { "." };
                let symbol = point.map_or(" ", |point| symbol(&self.cells[point.index()]).unwrap_or(blank(point)));
                let is_circled = self.is_circled(x, y);
                let gap = 1 + width - display_width(symbol);
                row += &match (after_circle, is_circled) {
                    (true, _) => format!("{:<gap$}{symbol}", ")"),
                    (_, circled) => format!("{:>gap$}{symbol}", if circled { "(" } else { "" }),
                };
                after_circle = is_circled;
            }
            writeln!(f, "{:>2} {}", self.line_name(1, y), (row + if after_circle { ")" } else { "" }).trim_end())?;
        }
        Ok(())
    }

    /// A map has no coordinates, so each empty point shows its name, and all else is in brackets.
    fn write_map(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.map_rows(|point| {
            let shown = symbol(&self.cells[point.index()]);
            let text = match (shown, self.circled == Some(point)) {
                (shown, true) => format!("({})", shown.unwrap_or(self.topology.name(point))),
                (Some(symbol), _) => format!("[{symbol}]"),
                (None, _) => self.topology.name(point).to_lowercase(),
            };
            let width = display_width(&text);
            (text, width)
        });
        rows.iter().try_for_each(|row| writeln!(f, "{}", row.trim_end()))
    }
}

impl fmt::Display for Scene {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_map() { self.write_map(f) } else { self.write_lines(f) }?;
        self.caption_lines(CAPTION_WIDTH).iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}
