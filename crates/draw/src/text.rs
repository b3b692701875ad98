//! A scene as plain text.

use std::fmt;

use tewari_board::{Color, Grid};
use textwrap::core::display_width;

use crate::Scene;
use crate::scene::Cell;

const CAPTION_WIDTH: usize = 78;

fn symbol(cell: &Cell, is_star: bool) -> &str {
    let of = |color: Color, symbols: [&'static str; 2]| symbols[usize::from(color == Color::White)];
    cell.label.as_deref().unwrap_or(match (cell.stone, cell.territory) {
        (Some(color), _) if cell.shape.is_some() => of(color, ["#", "@"]),
        (Some(color), _) if cell.is_dead => of(color, ["x", "o"]),
        (Some(color), _) => of(color, ["X", "O"]),
        _ if cell.shape.is_some() => ":",
        (None, Some(owner)) => of(owner, ["b", "w"]),
        _ if is_star => "+",
        _ => ".",
    })
}

impl fmt::Display for Scene {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (grid, stars) = (self.grid, self.star_points());
        let labels =
            grid.points().filter(|&point| self.shows(point)).filter_map(|p| self.cells[p.index()].label.as_deref());
        let width = labels.map(display_width).fold(Grid::column_name(grid.width() - 1).len(), usize::max);
        let columns: String = self.shown[0].clone().map(|x| format!(" {:>width$}", Grid::column_name(x))).collect();
        writeln!(f, "   {columns}")?;
        for y in self.shown[1].clone() {
            let (mut row, mut after_circle) = (String::new(), false);
            for point in self.shown[0].clone().filter_map(|x| grid.point(x, y)) {
                let symbol = symbol(&self.cells[point.index()], stars.contains(&point));
                let (is_circled, gap) = (self.circled == Some(point), 1 + width - display_width(symbol));
                row += &match (after_circle, is_circled) {
                    (true, _) => format!("{:<gap$}{symbol}", ")"),
                    (_, circled) => format!("{:>gap$}{symbol}", if circled { "(" } else { "" }),
                };
                after_circle = is_circled;
            }
            writeln!(f, "{:>2} {row}{}", grid.height() - y, if after_circle { ")" } else { "" })?;
        }
        self.caption_lines(CAPTION_WIDTH).iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}
