//! What the values of properties mean: text, points and moves.

use tewari_board::{Grid, Move, Point};

const COORDINATES: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Text as a value.
pub fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}

/// A value as text, with `\n` for each kind of line break and without the soft ones.
pub fn unescape(value: &str) -> String {
    let (mut text, mut rest, mut escaped) = (String::new(), value.chars().peekable(), false);
    while let Some(c) = rest.next() {
        match c {
            '\\' if !escaped => {}
            '\n' | '\r' => {
                rest.next_if_eq(if c == '\n' { &'\r' } else { &'\n' });
                text.extend((!escaped).then_some('\n'));
            }
            _ => text.push(c),
        }
        escaped = c == '\\' && !escaped;
    }
    text
}

fn read_xy(value: &str) -> Option<(usize, usize)> {
    let coordinate = |letter: &u8| COORDINATES.iter().position(|known| known == letter);
    let [x, y] = value.trim().as_bytes() else { return None };
    coordinate(x).zip(coordinate(y))
}

/// A point, or a rectangle such as `aa:cc`; `None` unless all of it is on the board.
pub fn read_points(grid: Grid, value: &str) -> Option<impl Iterator<Item = Point> + use<>> {
    let (first, last) = value.split_once(':').unwrap_or((value, value));
    let ((x0, y0), (x1, y1)) = read_xy(first).zip(read_xy(last))?;
    grid.point(x0.max(x1), y0.max(y1))?;
    Some((y0.min(y1)..=y0.max(y1)).flat_map(move |y| (x0.min(x1)..=x0.max(x1)).filter_map(move |x| grid.point(x, y))))
}

/// A move. `tt` is a pass wherever it is not a point.
pub fn read_move(grid: Grid, value: &str) -> Option<Move> {
    let point = read_xy(value).and_then(|(x, y)| grid.point(x, y));
    point.map(Move::Play).or_else(|| matches!(value.trim(), "" | "tt" | "pass").then_some(Move::Pass))
}

/// A move as a value.
pub fn write_move(grid: Grid, mv: Move) -> String {
    let coordinates = mv.point().into_iter().flat_map(|point| <[usize; 2]>::from(grid.xy(point)));
    coordinates.map(|index| char::from(COORDINATES[index])).collect()
}
