//! A board with marks.

use std::fmt;
use std::ops::Range;

use tewari_board::{Board, Color, Grid, Point, fixed_handicap};

/// What to draw. As text, Black is `X` and White is `O`, which look the same on light and dark terminals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub(crate) grid: Grid,
    pub(crate) stones: Vec<Option<Color>>,
    pub(crate) labels: Vec<Option<char>>,
    pub(crate) territory: Vec<Option<Color>>,
    pub(crate) circled: Option<Point>,
    pub(crate) marked: Vec<Point>,
    /// The colours of the labels that stand for moves.
    pub(crate) played: Vec<Option<Color>>,
    /// The columns and rows that plain text and SVG show.
    pub(crate) shown: [Range<usize>; 2],
}

impl Scene {
    /// A board's stones; `None` if it has no grid to draw them on.
    pub fn new(board: &Board) -> Option<Scene> {
        let grid = board.topology().grid()?;
        let stones = grid.points().map(|point| board.stone(point)).collect();
        let (labels, territory) = (vec![None; grid.area()], vec![None; grid.area()]);
        let (played, shown) = (territory.clone(), [0..grid.width(), 0..grid.height()]);
        Some(Scene { grid, stones, labels, territory, circled: None, marked: Vec::new(), played, shown })
    }

    /// Labels a point, unless it has a stone or a label already.
    pub fn label(&mut self, point: Point, label: char) {
        if self.stones[point.index()].is_none() {
            self.labels[point.index()].get_or_insert(label);
        }
    }

    /// Labels a point as a move of a line, unless it has a stone or a label already.
    pub fn play(&mut self, color: Color, point: Point, label: char) {
        if self.stones[point.index()].is_none() && self.labels[point.index()].is_none() {
            (self.labels[point.index()], self.played[point.index()]) = (Some(label), Some(color));
        }
    }

    /// Marks stones, which text shows as `#` for Black and `@` for White, or empty points, which it shows as `:`.
    pub fn mark(&mut self, points: &[Point]) {
        self.marked.extend(points);
    }

    /// Leaves out the sides of the board that are far from all stones and labels.
    pub fn crop(&mut self) {
        let is_used = |point: &Point| self.stones[point.index()].is_some() || self.labels[point.index()].is_some();
        let used: Vec<[usize; 2]> =
            self.grid.points().filter(is_used).map(|point| self.grid.xy(point).into()).collect();
        for (axis, shown) in self.shown.iter_mut().enumerate() {
            let places = || used.iter().map(|place| place[axis]);
            let (Some(low), Some(high)) = (places().min(), places().max()) else { return };
            // An edge that is near is part of the picture.
            *shown = if low <= 3 { 0 } else { low - 1 }..if high + 4 >= shown.end { shown.end } else { high + 2 };
        }
    }

    /// Draws the eye to one point.
    pub fn circle(&mut self, point: Point) {
        self.circled = Some(point);
    }

    /// Shows who owns each point. A stone on the opponent's point is dead.
    pub fn show_owners(&mut self, owners: &[Option<Color>]) {
        self.territory =
            owners.iter().zip(&self.stones).map(|(&owner, &stone)| owner.filter(|_| owner != stone)).collect();
    }

    pub(crate) fn star_points(&self) -> Vec<Point> {
        let counts: &[usize] = if self.grid.width().min(self.grid.height()) >= 15 { &[9, 4] } else { &[5, 4] };
        counts.iter().find_map(|&count| fixed_handicap(self.grid, count)).unwrap_or_default()
    }
}

impl fmt::Display for Scene {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (grid, stars) = (self.grid, self.star_points());
        let width = Grid::column_name(grid.width() - 1).len();
        let columns: String = self.shown[0].clone().map(|x| format!(" {:>width$}", Grid::column_name(x))).collect();
        writeln!(f, "   {columns}")?;
        for y in self.shown[1].clone() {
            let (mut row, mut after_circle) = (String::new(), false);
            for point in self.shown[0].clone().filter_map(|x| grid.point(x, y)) {
                let symbol = self.labels[point.index()].unwrap_or(
                    match (self.stones[point.index()], self.territory[point.index()]) {
                        (Some(Color::Black), _) if self.marked.contains(&point) => '#',
                        (Some(Color::White), _) if self.marked.contains(&point) => '@',
                        (None, _) if self.marked.contains(&point) => ':',
                        (Some(Color::Black), None) => 'X',
                        (Some(Color::White), None) => 'O',
                        (Some(Color::Black), Some(_)) => 'x',
                        (Some(Color::White), Some(_)) => 'o',
                        (None, Some(Color::Black)) => 'b',
                        (None, Some(Color::White)) => 'w',
                        (None, None) if stars.contains(&point) => '+',
                        (None, None) => '.',
                    },
                );
                let is_circled = self.circled == Some(point);
                row += &match (after_circle, is_circled) {
                    (true, _) => format!("{:<width$}{symbol}", ")"),
                    (_, circled) => format!("{:>width$}{symbol}", if circled { "(" } else { "" }),
                };
                after_circle = is_circled;
            }
            writeln!(f, "{:>2} {row}{}", grid.height() - y, if after_circle { ")" } else { "" })?;
        }
        Ok(())
    }
}
