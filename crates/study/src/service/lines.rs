//! Lines of play in the games other than Go, by the names of their moves.

use tewari_board::{Game, Move, PlayerColor};
use tewari_gomoku::{self as gomoku, Step};
use tewari_play::first_capture::forced_capture;
use tewari_words::{Line, named_line};

pub fn one_move(player_color: PlayerColor, name: &str) -> Line {
    vec![(player_color, name.to_owned())]
}

pub fn gomoku_line(game: &gomoku::Game, steps: &[Step]) -> Line {
    steps.iter().map(|step| (step.color.into(), game.size().move_name(step.mv))).collect()
}

/// The ataris by which the player to move captures first.
pub fn capturing_line(game: &Game) -> Option<Line> {
    let line = forced_capture(game.board(), game.to_move)?;
    Some(named_line(game.topology(), game.to_move, &Vec::from_iter(line.into_iter().map(Move::Play))))
}
