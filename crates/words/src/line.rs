//! Lines of play, by the names of their moves.

use serde::{Deserialize, Serialize};
use tewari_board::{Color, Move, PlayerColor, Topology};

/// Moves, each as its player and its point's name or `pass`.
pub type Line = Vec<(PlayerColor, String)>;

/// A line of play from a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Variation {
    /// A few words.
    pub title: String,
    /// Its moves.
    pub line: Line,
    /// Its comment, if it is sure enough to be written into a record.
    pub note: Option<String>,
}

/// Names the moves of a line in which the players take turns.
pub fn named_line(topology: &Topology, first: Color, line: &[Move]) -> Line {
    let players = [first, first.opponent()].into_iter().cycle();
    players.zip(line).map(|(color, &mv)| (color.into(), topology.move_name(mv).into())).collect()
}

/// The moves of a line, as far as they are on a board.
pub fn moves_of(topology: &Topology, line: &Line) -> impl Iterator<Item = (Color, Move)> {
    line.iter().map_while(|(color, name)| color.of_two().zip(topology.parse_move(name).ok()))
}
