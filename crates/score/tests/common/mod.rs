//! Positions from diagrams, in which small letters are dead stones.

use tewari_board::{Color, Game, Point, Setup};

pub fn position(diagram: &str, rules: &str, komi: f32) -> (Game, Vec<Point>) {
    let board = Setup::from_diagram(diagram).unwrap().into_board().unwrap();
    let symbols = diagram.chars().filter(|symbol| !" /".contains(*symbol));
    let dead = symbols.enumerate().filter(|(_, symbol)| symbol.is_lowercase()).map(|(index, _)| Point::new(index));
    (Game::from_position(board, Color::Black, rules.parse().unwrap(), komi), dead.collect())
}

pub fn names(game: &Game, points: impl IntoIterator<Item = Point>) -> String {
    Vec::from_iter(points.into_iter().map(|point| game.topology().name(point))).join(" ")
}
