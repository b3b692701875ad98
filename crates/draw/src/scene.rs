//! A board with marks.

use std::ops::Range;
use std::sync::Arc;

use tewari_board::{Board, Color, Grid, PlayerColor, Point, Surface, Topology, fixed_handicap};
use tewari_messages::say;
use textwrap::core::display_width;

use crate::axis::Axis;

/// The lines that are drawn again beyond a side that wraps.
const REPEATS: isize = 2;
/// From this side on, a board has star points on its sides too.
const NINE_STARS_FROM: usize = 15;

/// A mark on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A triangle on a stone, and shading on an empty point.
    Highlight,
    /// SGF's `TR`.
    Triangle,
    /// SGF's `SQ`.
    Square,
    /// SGF's `CR`.
    Circle,
    /// SGF's `MA`.
    Cross,
}

/// What is drawn on one point.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cell {
    pub stone: Option<PlayerColor>,
    pub is_dead: bool,
    pub label: Option<String>,
    pub shape: Option<Shape>,
    pub territory: Option<PlayerColor>,
}

/// What to draw. As text, Black is `X` and White is `O`, which look the same on light and dark terminals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub(crate) topology: Arc<Topology>,
    pub(crate) cells: Vec<Cell>,
    pub(crate) circled: Option<Point>,
    /// The columns and rows that are shown. Those outside the frame are repeats.
    pub(crate) shown: [Range<isize>; 2],
    /// Phrases under the board.
    pub(crate) caption: Vec<String>,
}

impl Scene {
    /// A board's stones.
    pub fn new(board: &Board) -> Scene {
        Scene::of_stones(board.topology(), |point| board.stone(point).map(PlayerColor::from))
    }

    /// Stones of any colours.
    pub fn of_stones(topology: &Arc<Topology>, stone: impl Fn(Point) -> Option<PlayerColor>) -> Scene {
        let cells = topology.points().map(|point| Cell { stone: stone(point), ..Cell::default() }).collect();
        let mut scene =
            Scene { topology: topology.clone(), cells, circled: None, shown: Default::default(), caption: Vec::new() };
        scene.shown = Axis::BOTH.map(|axis| {
            let repeats = if scene.wraps(axis) { REPEATS } else { 0 };
            -repeats..scene.side(axis) + repeats
        });
        scene
    }

    /// Its board.
    pub fn topology(&self) -> &Arc<Topology> {
        &self.topology
    }

    /// The number of columns or of rows.
    pub(crate) fn side(&self, axis: Axis) -> isize {
        [self.topology.frame().width(), self.topology.frame().height()][axis] as isize
    }

    pub(crate) fn wraps(&self, axis: Axis) -> bool {
        self.topology.surface().wraps()[axis]
    }

    /// A point's column and row.
    pub(crate) fn place(&self, point: Point) -> [isize; 2] {
        let (x, y) = self.topology.xy(point);
        [x as isize, y as isize]
    }

    pub(crate) fn is_map(&self) -> bool {
        self.topology.surface() == Surface::Map
    }

    /// Whether a column or a row is one of those that are drawn again.
    pub(crate) fn is_repeat(&self, axis: Axis, at: isize) -> bool {
        !(0..self.side(axis)).contains(&at)
    }

    /// Whether a place has the circled point itself, and not a repeat of it.
    pub(crate) fn is_circled(&self, x: isize, y: isize) -> bool {
        self.circled.is_some_and(|point| self.place(point) == [x, y])
    }

    /// What a column or a row is called.
    pub(crate) fn line_name(&self, axis: Axis, at: isize) -> String {
        let at = at.rem_euclid(self.side(axis));
        match axis {
            // The name comes from a point where it can, since Go-Moku's columns include I.
            Axis::X => match self.topology.at(at, 0) {
                Some(top) => self.topology.name(top).replace(|c: char| c.is_ascii_digit(), ""),
                None => Grid::column_name(at as usize),
            },
            Axis::Y => (self.side(Axis::Y) - at).to_string(),
        }
    }

    /// The letters in the name of the last column.
    pub(crate) fn column_name_width(&self) -> usize {
        Grid::column_name(self.topology.frame().width() - 1).len()
    }

    /// A point's cell, if it has neither a stone nor a label.
    fn blank(&mut self, point: Point) -> Option<&mut Cell> {
        Some(&mut self.cells[point.index()]).filter(|cell| cell.stone.is_none() && cell.label.is_none())
    }

    /// Labels a point, unless it has a stone or a label already.
    pub fn label(&mut self, point: Point, label: impl ToString) {
        if let Some(cell) = self.blank(point) {
            cell.label = Some(label.to_string());
        }
    }

    /// Labels a point or a stone, unless it has a label already.
    pub fn write(&mut self, point: Point, label: &str) {
        self.cells[point.index()].label.get_or_insert_with(|| label.to_owned());
    }

    /// Labels a point as a move of a line, unless it has a stone or a label already.
    pub fn play(&mut self, color: Color, point: Point, label: impl ToString) {
        if let Some(cell) = self.blank(point) {
            cell.label = Some(label.to_string());
            cell.stone = Some(color.into());
        }
    }

    /// Marks stones, which text shows as `#` for Black and `@` for White, or empty points, which it shows as `:`.
    pub fn mark(&mut self, points: &[Point]) {
        for &point in points {
            self.shape(point, Shape::Highlight);
        }
    }

    /// Marks a point with a shape that pictures show. Text shows it as [`Scene::mark`] does.
    pub fn shape(&mut self, point: Point, shape: Shape) {
        self.cells[point.index()].shape = Some(shape);
    }

    /// Whether a point is within the crop.
    pub(crate) fn shows(&self, point: Point) -> bool {
        let [x, y] = self.place(point);
        self.shown[Axis::X].contains(&x) && self.shown[Axis::Y].contains(&y)
    }

    pub(crate) fn shown_points(&self) -> impl Iterator<Item = Point> + Clone {
        self.topology.points().filter(|&point| self.shows(point))
    }

    /// Draws the eye to one point.
    pub fn circle(&mut self, point: Point) {
        self.circled = Some(point);
    }

    /// Shows who owns each point. A stone on the opponent's point is dead.
    pub fn show_owners(&mut self, owners: &[Option<impl Into<PlayerColor> + Copy>]) {
        for (cell, owner) in self.cells.iter_mut().zip(owners.iter().map(|owner| owner.map(Into::into))) {
            cell.territory = owner.filter(|_| owner != cell.stone);
            cell.is_dead = cell.stone.is_some() && cell.territory.is_some();
        }
    }

    /// Shows more stones as dead, whose points are nobody's.
    pub fn show_dead(&mut self, stones: &[Point]) {
        for stone in stones {
            self.cells[stone.index()].is_dead = true;
        }
    }

    pub(crate) fn star_points(&self) -> Vec<Point> {
        let Some(grid) = self.topology.grid() else { return Vec::new() };
        let counts = if grid.width().min(grid.height()) >= NINE_STARS_FROM { [9, 4] } else { [5, 4] };
        counts.iter().find_map(|&count| fixed_handicap(grid, count)).unwrap_or_default()
    }

    /// The caption in lines of about so many characters, with no phrase split.
    pub(crate) fn caption_lines(&self, width: usize) -> Vec<String> {
        let mut lines = Vec::<String>::new();
        for (number, phrase) in (1..).zip(&self.caption) {
            let is_last = number == self.caption.len();
            let phrase = if is_last { phrase.clone() } else { say!("comma", one = phrase, other = "") };
            match lines.last_mut() {
                Some(line) if display_width(line) + display_width(phrase.trim_end()) <= width => *line += &phrase,
                _ => lines.push(phrase),
            }
        }
        lines.iter().map(|line| line.trim_end().to_owned()).filter(|line| !line.is_empty()).collect()
    }
}
