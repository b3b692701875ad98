//! Where a map's points and lines go.

use tewari_board::Point;

use crate::Scene;

/// The characters that a point takes, with the brackets that may circle it and a piece of a line.
const POINT_WIDTH: usize = 6;

/// One character of a map, or a point that is centred on it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Glyph {
    Char(char),
    Point(Point),
}

impl Scene {
    fn shown_points(&self) -> impl Iterator<Item = Point> + Clone {
        self.topology.points().filter(|&point| self.shows(point))
    }

    /// The least column and row that have a point, and how far the others go from there.
    pub(crate) fn map_bounds(&self) -> ([isize; 2], [isize; 2]) {
        let along = |axis: usize| self.shown_points().map(move |point| self.place(point)[axis]);
        let least = [0, 1].map(|axis| along(axis).min().unwrap_or(0));
        (least, [0, 1].map(|axis| along(axis).max().unwrap_or(0) - least[axis]))
    }

    /// The columns and rows between each two points.
    fn gaps(&self) -> impl Iterator<Item = [isize; 2]> {
        let pairs = self.shown_points().flat_map(|a| self.shown_points().filter(move |&b| a < b).map(move |b| (a, b)));
        pairs.map(|(a, b)| [0, 1].map(|axis| (self.place(a)[axis] - self.place(b)[axis]).abs()))
    }

    pub(crate) fn least_gap(&self) -> f32 {
        (self.gaps().map(|[dx, dy]| dx * dx + dy * dy).min().unwrap_or(1) as f32).sqrt()
    }

    pub(crate) fn links(&self) -> impl Iterator<Item = [Point; 2]> {
        let pairs = self.shown_points().flat_map(|a| self.topology.neighbours(a).iter().map(move |&b| [a, b]));
        pairs.filter(|&[a, b]| a < b && self.shows(b))
    }

    /// The map as rows of characters, just large enough for every name and line.
    fn glyphs(&self) -> Vec<Vec<Glyph>> {
        let ([left, top], [wide, high]) = self.map_bounds();
        let is_short = |[a, b]: [Point; 2]| {
            matches!([0, 1].map(|axis| self.place(a)[axis].abs_diff(self.place(b)[axis])), [..=1, 1])
        };
        let closest = self.gaps().filter(|&[_, dy]| dy == 0).map(|[dx, _]| dx as usize).min().unwrap_or(POINT_WIDTH);
        let rows_per_unit = if self.links().any(is_short) { 2 } else { 1 };
        let columns_per_unit = POINT_WIDTH.div_ceil(closest).max(2) as isize;
        let at = |point: Point| {
            let [x, y] = self.place(point);
            ((x - left) * columns_per_unit + 2, (y - top) * rows_per_unit)
        };
        let row = vec![Glyph::Char(' '); (wide * columns_per_unit + 5) as usize];
        let mut rows = vec![row; (high * rows_per_unit + 1) as usize];
        for [(x0, y0), (x1, y1)] in self.links().map(|pair| pair.map(at)) {
            let (dx, dy) = (x1 - x0, y1 - y0);
            // A character is twice as high as it is wide.
            let (stroke, steps) = match (dx.abs(), dy.abs()) {
                (wide, 0) => ('-', wide),
                (wide, high) if wide > 4 * high || high < 2 && wide > 0 => ('.', wide / 2),
                (wide, high) if 2 * wide < high + 1 => ('|', high),
                (_, high) => (if dx * dy > 0 { '\\' } else { '/' }, high),
            };
            for step in 1..steps {
                let along = |from: isize, by: isize| (from as f32 + (by * step) as f32 / steps as f32).round() as usize;
                rows[along(y0, dy)][along(x0, dx)] = Glyph::Char(stroke);
            }
        }
        self.shown_points().for_each(|point| rows[at(point).1 as usize][at(point).0 as usize] = Glyph::Point(point));
        rows
    }

    /// The map as text. `point` gives each one's text and its width.
    pub(crate) fn map_rows(&self, point: impl Fn(Point) -> (String, usize)) -> Vec<String> {
        let write = |glyphs: Vec<Glyph>| {
            let mut parts = Vec::from_iter(glyphs.iter().map(|glyph| match glyph {
                Glyph::Char(stroke) => stroke.to_string(),
                Glyph::Point(_) => String::new(),
            }));
            for (column, glyph) in glyphs.iter().enumerate() {
                if let &Glyph::Point(own) = glyph {
                    let (text, width) = point(own);
                    let first = column.saturating_sub(width.saturating_sub(1) / 2);
                    parts.iter_mut().skip(first).take(width).for_each(String::clear);
                    parts[column] = text;
                }
            }
            parts.concat()
        };
        self.glyphs().into_iter().map(write).collect()
    }
}
