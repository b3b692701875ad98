//! When two nodes are the same position, and when they follow the same local shape.

use tewari_board::{Game, Move, Point, scramble};

#[derive(Clone, Copy, Default)]
pub(crate) struct Keys {
    /// The same for moves in any order, as long as they neither capture nor pass. Only those can lead to a repetition
    /// or an end, so such nodes have the same future, and the graph has no cycles.
    pub position: u64,
    /// The way up to the last capture or pass.
    lineage: u64,
    /// The last two moves, and the stones within two steps of the last.
    pub shape: Option<u64>,
}

fn mix(key: u64, part: u64) -> u64 {
    scramble(key.rotate_left(17) ^ part)
}

impl Keys {
    /// Those of a game that has gone one move on from these.
    pub fn next(self, game: &Game) -> Keys {
        let (board, number) = (game.board(), |mv: Move| mv.point().map_or(0, |point| 1 + point.index() as u64));
        let mut recent = game.turns().iter().rev().map(|turn| turn.mv);
        let (last, before) = (recent.next().unwrap_or(Move::Pass), recent.next().unwrap_or(Move::Pass));
        let is_plain = last != Move::Pass && board.last_removed().is_empty();
        let lineage = if is_plain { self.lineage } else { mix(self.position, 1 + number(last)) };
        let look = |&point: &Point| {
            board.stone(point).map_or(0, |color| 1 + color as u64 + 2 * u64::from(board.liberties(point) == 1))
        };
        let shape = last.point().map(|point| {
            let near =
                board.neighbours(point).iter().flat_map(|next| [next].into_iter().chain(board.neighbours(*next)));
            [number(before), game.to_move as u64].into_iter().chain(near.map(look)).fold(number(last), mix)
        });
        Keys { position: board.hash() ^ lineage, lineage, shape }
    }
}
