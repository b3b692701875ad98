//! How two points stand to each other, in any orientation.

use tewari_board::{Grid, Point};

use super::Points;

/// The way from one stone to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Diagonal,
    /// Two jumps side by side.
    Bamboo,
    Jump,
    Knight,
    LongJump,
    LargeKnight,
}

impl Shape {
    /// Those that two stones can make, the tightest first.
    pub const LEAPS: [Shape; 5] = [Shape::Diagonal, Shape::Jump, Shape::Knight, Shape::LongJump, Shape::LargeKnight];

    pub fn id(self) -> &'static str {
        ["diagonal", "bamboo", "jump", "knight", "long-jump", "large-knight"][self as usize]
    }

    fn offsets(self) -> &'static [(isize, isize)] {
        match self {
            Shape::Diagonal => &[(1, 1), (1, -1), (-1, 1), (-1, -1)],
            Shape::Bamboo | Shape::Jump => &[(2, 0), (-2, 0), (0, 2), (0, -2)],
            Shape::Knight => &[(2, 1), (2, -1), (-2, 1), (-2, -1), (1, 2), (1, -2), (-1, 2), (-1, -2)],
            Shape::LongJump => &[(3, 0), (-3, 0), (0, 3), (0, -3)],
            Shape::LargeKnight => &[(3, 1), (3, -1), (-3, 1), (-3, -1), (1, 3), (1, -3), (-1, 3), (-1, -3)],
        }
    }

    /// The points that make this shape with one.
    pub fn from(self, grid: Grid, point: Point) -> impl Iterator<Item = Point> {
        self.offsets().iter().filter_map(move |&(dx, dy)| grid.offset(point, dx, dy))
    }

    /// The points through which two points would be cut apart.
    pub fn gap(grid: Grid, a: Point, b: Point) -> Points {
        let ((ax, ay), (bx, by), (wide, high)) = (grid.xy(a), grid.xy(b), spread(grid, a, b));
        let is_inside = |&(x, y): &(usize, usize)| match wide.cmp(&high) {
            std::cmp::Ordering::Greater => x != ax && x != bx,
            std::cmp::Ordering::Less => y != ay && y != by,
            std::cmp::Ordering::Equal => (x, y) != (ax, ay) && (x, y) != (bx, by),
        };
        let rectangle = (ay.min(by)..=ay.max(by)).flat_map(|y| (ax.min(bx)..=ax.max(bx)).map(move |x| (x, y)));
        rectangle.filter(is_inside).filter_map(|(x, y)| grid.point(x, y)).collect()
    }
}

/// The columns and the rows between two points.
pub(crate) fn spread(grid: Grid, a: Point, b: Point) -> (usize, usize) {
    let ((ax, ay), (bx, by)) = (grid.xy(a), grid.xy(b));
    (ax.abs_diff(bx), ay.abs_diff(by))
}

/// The fewest steps along lines between two sets of points.
pub(crate) fn apart(grid: Grid, some: &[Point], others: &[Point]) -> usize {
    let pairs = some.iter().flat_map(|&a| others.iter().map(move |&b| spread(grid, a, b)));
    pairs.map(|(wide, high)| wide + high).min().unwrap_or(grid.area())
}

/// A point's line from the further of its two nearest edges: 4 for the 3-4 point.
pub(crate) fn across(grid: Grid, point: Point) -> usize {
    let (x, y) = grid.xy(point);
    1 + x.min(grid.width() - 1 - x).max(y.min(grid.height() - 1 - y))
}
