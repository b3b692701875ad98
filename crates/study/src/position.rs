//! A position of any of the games.

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;
use tewari_board::{Color, Ending, Game, Move, PlayerColor, Point};
use tewari_gomoku::{self as gomoku, Words};
use tewari_messages::say;
use tewari_multiplayer as multiplayer;
use tewari_play::{Outcome, first_capture};

#[derive(Clone)]
pub enum Position {
    Go(Game),
    FirstCapture(Game),
    Gomoku(Box<gomoku::Game>),
    Party(multiplayer::Game),
}

/// How the rules have ended a game.
#[derive(Serialize)]
pub struct End {
    text: String,
    /// As SGF has it; `None` until the game is counted.
    result: Option<String>,
}

pub fn color_of(player_color: PlayerColor) -> Result<Color> {
    player_color.of_two().with_context(|| say!("not-a-player", player = player_color))
}

impl Position {
    /// The game, for what only Go for two has.
    pub fn go(&self) -> Result<&Game> {
        match self {
            Position::Go(game) => Ok(game),
            _ => bail!(say!("needs-go-for-two")),
        }
    }

    pub fn stone(&self, point: Point) -> Option<PlayerColor> {
        match self {
            Position::Go(game) | Position::FirstCapture(game) => game.board().stone(point).map(PlayerColor::from),
            Position::Gomoku(game) => game.board().stone(point).map(PlayerColor::from),
            Position::Party(game) => game.position().stone(point),
        }
    }

    pub fn to_move(&self) -> PlayerColor {
        match self {
            Position::Go(game) | Position::FirstCapture(game) => game.to_move.into(),
            Position::Gomoku(game) => game.to_move.into(),
            Position::Party(game) => game.to_move(),
        }
    }

    /// Black's and White's, where they count.
    pub fn prisoners(&self) -> Option<[u32; 2]> {
        self.go().ok().map(|game| Color::BOTH.map(|color| game.board().prisoners(color)))
    }

    /// Fails if no more moves can be played. Go may always be played on.
    pub fn check_not_over(&self) -> Result<()> {
        ensure!(self.go().is_ok() || self.end().is_none(), say!("game-is-over"));
        Ok(())
    }

    /// Plays a move if it is legal. Go may be played on after two passes, and out of turn.
    pub fn play(&mut self, player_color: PlayerColor, mv: Move) -> Result<()> {
        self.check_not_over()?;
        ensure!(self.go().is_ok() || player_color == self.to_move(), say!("others-turn", player = self.to_move()));
        match self {
            Position::Go(game) | Position::FirstCapture(game) => game.play(color_of(player_color)?, mv)?,
            Position::Gomoku(game) => match mv.point().and_then(|point| game.forbidden(point)) {
                Some(foul) => bail!(Words(game.size()).forbidden(game.to_move, &foul)),
                None => game.play(mv)?,
            },
            Position::Party(game) => game.play(mv)?,
        }
        Ok(())
    }

    pub fn end(&self) -> Option<End> {
        let end = |text: String, result: Option<String>| End { text, result };
        match self {
            Position::Go(game) => Some(match game.ending()? {
                Ending::Passes => end(say!("both-have-passed"), None),
                Ending::Repetition => end(say!("position-repeats"), Some(Outcome::of_repetition(game).text())),
            }),
            Position::FirstCapture(game) => match first_capture::winner(game.board()) {
                Some(winner) => {
                    Some(end(say!("first-capture-won", winner = winner), Some(format!("{}+", winner.letter()))))
                }
                None => game.ending().map(|_| end(say!("first-capture-drawn"), Some("0".to_owned()))),
            },
            Position::Gomoku(game) => {
                game.ending().map(|ending| end(Words(game.size()).ending(ending), Some(ending.result())))
            }
            Position::Party(game) => game.is_over().then(|| end(game.outcome_text(), Some(game.score().result()))),
        }
    }

    /// The points that the rules themselves mark, with their shapes: a winning row, and forbidden points.
    pub fn marks(&self) -> Vec<(Point, &'static str)> {
        let Position::Gomoku(game) = self else { return Vec::new() };
        match game.ending() {
            Some(gomoku::Ending::Five(_, row)) => row.iter().map(|&point| (point, "TR")).collect(),
            Some(_) => Vec::new(),
            None => game.forbidden_points().iter().map(|foul| (foul.point, "MA")).collect(),
        }
    }
}
