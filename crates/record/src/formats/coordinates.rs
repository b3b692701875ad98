//! Boards as programs print them, Tewari among them: a line of column letters, and each row after its number.

use std::collections::BTreeMap;

use tewari_board::{Color, Grid, MAX_SIDE};
use tewari_messages::say;

use super::Draft;
use crate::branches::player_to_move;
use crate::{Tree, value};

const BLACK: [&str; 7] = ["X", "x", "B", "#", "●", "⚫", "◉"];
const WHITE: [&str; 6] = ["O", "o", "W", "@", "○", "⚪"];
/// Tewari's black and white stones with a mark.
const MARKED: [&str; 2] = ["#", "@"];
/// Points, star points, shaded areas, a move in question, and the lines of a drawn grid.
const EMPTY: &str = ".+,*:?-_·・┼╋┌┬┐├┤└┴┘";
const USUAL_SIZES: [usize; 3] = [9, 13, 19];
/// The lines after a board that may belong to its caption.
const CAPTION_LINES: usize = 12;

type Place = (usize, usize);

/// The first column that a line of letters names, and how many there are.
fn columns_in(line: &str) -> Option<(usize, usize)> {
    let names = Vec::from_iter(line.split_whitespace().take(MAX_SIDE + 1).map(str::to_uppercase));
    let first = (0..MAX_SIDE).find(|&x| names.first() == Some(&Grid::column_name(x)))?;
    let without_i = names.iter().zip(first..MAX_SIDE).filter(|(name, x)| **name == Grid::column_name(*x));
    let with_i = names.iter().zip(b'A'..=b'Z').filter(|(name, letter)| name.as_bytes() == [*letter]);
    (names.len() >= 2 && without_i.count().max(with_i.count()) == names.len()).then_some((first, names.len()))
}

/// A row's number and its symbols, with whatever follows them.
fn row_in(line: &str) -> Option<(usize, Vec<String>)> {
    let mut spaced = String::new();
    for letter in line.chars() {
        // Brackets circle a stone, and KataGo puts a digit after each of the last stones.
        let is_mark = "()[]<>|".contains(letter) || letter.is_ascii_digit() && spaced.ends_with(['X', 'O']);
        spaced.push(if is_mark { ' ' } else { letter });
    }
    let mut words = spaced.split_whitespace().map(str::to_owned);
    let number = words.next()?.parse().ok().filter(|number| (1..=MAX_SIDE).contains(number))?;
    Some((number, words.collect()))
}

fn is_frame(line: &str) -> bool {
    !line.is_empty() && line.chars().all(|letter| "+-| ".contains(letter))
}

/// The rows that follow a line of letters, counting down, and the lines after them.
fn rows_after<'a>(lines: &'a [&'a str]) -> (Vec<(usize, Vec<String>)>, &'a [&'a str]) {
    let mut rows = Vec::<(usize, Vec<String>)>::new();
    let mut rest = lines;
    while let [line, later @ ..] = rest {
        match row_in(line).filter(|(number, _)| rows.last().is_none_or(|(above, _)| number + 1 == *above)) {
            Some(row) if row.1.len() >= 2 => rows.push(row),
            _ if is_frame(line) => {}
            _ => break,
        }
        rest = later;
    }
    (rows, rest)
}

/// Whether a text has such a board.
pub fn is_in(text: &str) -> bool {
    let mut lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty() && !is_frame(line));
    lines.clone().zip(lines.by_ref().skip(1)).any(|(line, next)| {
        columns_in(line).is_some_and(|(_, width)| row_in(next).is_some_and(|(_, symbols)| symbols.len() >= width))
    })
}

pub fn read(lines: &[&str], _: &mut Vec<String>) -> Result<Vec<Tree>, String> {
    let mut trees = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let Some(columns) = columns_in(line) else { continue };
        let (rows, rest) = rows_after(&lines[index + 1..]);
        if !rows.is_empty() {
            trees.push(diagram(columns, &rows, &caption_in(rest))?);
        }
    }
    Ok(trees)
}

/// The first paragraph after a board.
fn caption_in(lines: &[&str]) -> String {
    let lines = lines.iter().take(CAPTION_LINES).skip_while(|line| line.is_empty() || columns_in(line).is_some());
    Vec::from_iter(lines.take_while(|line| !line.is_empty() && row_in_board(line).is_none()).copied()).join(" ")
}

fn row_in_board(line: &str) -> Option<usize> {
    let (number, symbols) = row_in(line)?;
    symbols.iter().any(|symbol| EMPTY.contains(symbol.as_str())).then_some(number)
}

/// The board's width and height, and a remark unless the diagram leaves no doubt of them.
fn board_for(right: usize, top: usize, starts_at_a1: bool) -> (Place, Option<String>) {
    if starts_at_a1 && right == top && USUAL_SIZES.contains(&top) {
        return ((right, top), None);
    }
    if starts_at_a1 && (right == top || right % 2 == 1 && top % 2 == 1) {
        return ((right, top), Some(say!("board-whole", width = right, height = top)));
    }
    let reach = right.max(top);
    let size = if USUAL_SIZES.contains(&reach) { reach } else { reach.max(19) };
    ((size, size), Some(say!("board-part", size = size)))
}

fn diagram((left, width): (usize, usize), rows: &[(usize, Vec<String>)], caption: &str) -> Result<Tree, String> {
    let starts_at_a1 = left == 0 && rows.len() == rows[0].0;
    let ((columns, height), remark) = board_for(left + width, rows[0].0, starts_at_a1);
    let mut draft = Draft::new(columns, height)?;
    draft.tree.remarks.extend(remark);
    let mut labels = BTreeMap::new();
    for (row, symbols) in rows {
        // Some programs repeat the number after the row, and go on with other text.
        let is_whole = symbols.len() == width || symbols.get(width) == Some(&row.to_string());
        if !is_whole {
            return Err(say!("board-row", row = *row, width = width));
        }
        for (x, symbol) in (left..).zip(&symbols[..width]) {
            let place = (x, height - row);
            let symbol = symbol.as_str();
            if BLACK.contains(&symbol) || WHITE.contains(&symbol) {
                draft.put(if BLACK.contains(&symbol) { "AB" } else { "AW" }, place)?;
                if MARKED.contains(&symbol) {
                    draft.put("TR", place)?;
                }
            } else if symbol.chars().all(|letter| letter.is_ascii_lowercase()) || symbol.parse::<usize>().is_ok() {
                labels.insert(symbol, place);
            } else if !EMPTY.contains(symbol) {
                return Err(say!("board-symbol", symbol = symbol, row = *row));
            }
        }
    }
    for (letter, &place) in labels.iter().filter(|(label, _)| label.parse::<usize>().is_err()) {
        draft.tree[Tree::ROOT].add("LB", format!("{}:{letter}", value::write_xy(place)));
    }
    let moves = numbered_moves(&labels, caption, draft.grid);
    let odd_is_black = moves.first_key_value().map(|(first, _)| Color::BOTH[(first + 1) % 2]);
    let Some(mut color) = first_player(caption).or(odd_is_black) else { return Ok(draft.tree) };
    draft.fact("PL", color.letter());
    let numbers = moves.first_key_value().zip(moves.last_key_value()).map(|(first, last)| *first.0..=*last.0);
    for number in numbers.into_iter().flatten() {
        draft.play(color, moves.get(&number).copied().flatten())?;
        color = color.opponent();
    }
    Ok(draft.tree)
}

/// As in "Moves 87 to 92 (White first)", "White to move", or "White 88" for one move.
fn first_player(caption: &str) -> Option<Color> {
    let of_one_move = || caption.split_once(' ').filter(|(_, rest)| rest.starts_with(char::is_numeric));
    player_to_move(caption).or_else(|| Color::parse(of_one_move()?.0))
}

/// Each move by its number. The caption has those that the board cannot show, as in "12 at 5", "13 at a", "14 at D4" or
/// "15 passes".
fn numbered_moves(labels: &BTreeMap<&str, Place>, caption: &str, grid: Grid) -> BTreeMap<usize, Option<Place>> {
    let number_in = |word: &str| word.parse().ok().filter(|&number| number <= tewari_board::MAX_MOVES);
    let mut moves =
        BTreeMap::from_iter(labels.iter().filter_map(|(label, &place)| Some((number_in(label)?, Some(place)))));
    let named = |name: &str| grid.points().find(|&point| grid.name(point) == name).map(|point| grid.xy(point));
    let words = Vec::from_iter(caption.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()));
    for (index, word) in words.iter().enumerate() {
        let place = match words[index + 1..] {
            ["passes" | "pass", ..] => None,
            ["at", there, ..] => labels.get(there).copied().or_else(|| named(there)),
            [there, ..] if named(there).is_some() => named(there),
            _ => continue,
        };
        if let Some(number) = number_in(word) {
            moves.insert(number, place);
        }
    }
    moves
}
