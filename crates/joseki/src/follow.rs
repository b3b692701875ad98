//! Follows each corner of a game for as long as it stays in the book.

use serde::{Deserialize, Serialize};
use tewari_board::{Color, Game, Move, Point};

use crate::book::Book;
use crate::corner::{Corner, is_full_board, squared_distance};
use crate::position::{Choice, is_end};
use crate::sequence::{Sequence, Step};
use crate::shape::{CROWDED_DISTANCE, REACH, Shape};
use crate::table::Entry;

/// With fewer games than this, professionals too often play a move that the book lacks.
pub const COMMON_GAMES: u32 = 50;
/// A choice is a mere curiosity if it has fewer games than this,
const CURIOSITY_GAMES: u32 = 10;
/// and less than one in this many of its position's.
const CURIOSITY_ONE_IN: u32 = 200;

/// How one corner of a game went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CornerReport {
    /// Which corner.
    pub corner: Corner,
    /// The numbers, from 1, of the moves that were played there while in the book.
    pub moves: Vec<usize>,
    /// The id of the deepest named sequence that those moves, or a handicap stone, reached.
    pub name: Option<String>,
    /// What came of it.
    pub outcome: Outcome,
}

/// Why the book follows a corner no further.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", tag = "kind")]
pub enum Outcome {
    /// The sequence ended as professionals' do: they mostly play elsewhere next.
    Ended {
        /// The number of its last move.
        number: usize,
    },
    /// A player left the book.
    Left(Departure),
    /// Too few games reached the position to judge the next move by.
    Rare,
    /// The next move was not the book's, but stones from outside had come into the corner.
    Crowded,
    /// The corner is still in the book at the end of the game, or empty.
    Open,
}

/// A move that professionals do not play, in a position that they know well.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Departure {
    /// The move's number, from 1.
    pub number: usize,
    /// Who played it.
    pub color: Color,
    /// Where.
    pub point: Point,
    /// Whether that is away from the corner, which professionals do not leave at this point.
    pub is_elsewhere: bool,
    /// The professional games that reached the position.
    pub games: u32,
    /// Those that the book has with the same choice: none, or a very few.
    pub same_games: u32,
    /// The usual choices, most played first. At least one has a point.
    pub usual: Vec<Choice>,
    /// The first of those points and its usual continuation, in turn from `color`. It is legal before the move.
    pub line: Vec<Point>,
}

impl Book {
    /// How each corner of a game went, in the order of [`Corner::ALL`]. Empty if the board is not 19x19.
    pub fn follow(&self, game: &Game) -> Vec<CornerReport> {
        if !is_full_board(game.topology()) {
            return Vec::new();
        }
        Corner::ALL.into_iter().map(|corner| self.follow_corner(game, corner)).collect()
    }

    fn follow_corner(&self, game: &Game, corner: Corner) -> CornerReport {
        let sequence = Sequence::of(game, corner);
        let mut name = self.name_of_setup(&sequence.start);
        let mut moves = Vec::new();
        let mut outcome = Outcome::Open;
        for step in &sequence.steps {
            let is_known = self.table().get(step.key()).is_some_and(|entry| is_known(entry, step));
            let has_ended = outcome != Outcome::Open;
            // Many sequences may stop or go on, so only a pause or a new move makes an ending final.
            if has_ended && !(is_known && step.is_prompt) {
                break;
            }
            if !is_known {
                outcome = self.judge(game, step);
                break;
            }
            if !step.is_elsewhere() {
                let next = step.color.opponent();
                let ends = self.ends(&step.after, next);
                outcome = if ends { Outcome::Ended { number: step.number } } else { Outcome::Open };
                name = self.name_of(&step.after, next).or(name);
                moves.push(step.number);
            }
        }
        CornerReport { corner, moves, name: name.map(str::to_owned), outcome }
    }

    fn ends(&self, shape: &Shape, mover: Color) -> bool {
        self.entry(shape, mover).is_some_and(|entry| is_end(shape, entry))
    }

    /// What comes of a choice that the book does not know: a departure, or the reason why it is none.
    fn judge(&self, game: &Game, step: &Step) -> Outcome {
        let Some(entry) = self.table().get(step.key()).filter(|entry| entry.games >= COMMON_GAMES) else {
            return Outcome::Rare;
        };
        let Move::Play(point) = game.turns()[step.number - 1].mv else { return Outcome::Open };
        let mut before = game.clone();
        while before.turns().len() >= step.number {
            before.undo();
        }
        if is_crowded(&before, step, point) {
            return Outcome::Crowded;
        }
        let position = self.position_of(&before, &step.before, step.color);
        let line = self.line_from(&before, step.before, step.color);
        // After a move elsewhere, or in stones that were set up, professionals may have nothing to add either.
        if position.is_end || line.is_empty() {
            return Outcome::Open;
        }
        Outcome::Left(Departure {
            number: step.number,
            color: step.color,
            point,
            is_elsewhere: step.is_elsewhere(),
            games: entry.games,
            same_games: entry.tally(step.choice()).map_or(0, |tally| tally.games),
            usual: position.usual().cloned().collect(),
            line,
        })
    }
}

/// Whether a step's choice is in the book, and more than a curiosity.
fn is_known(entry: &Entry, step: &Step) -> bool {
    let games = entry.tally(step.choice()).map_or(0, |tally| tally.games);
    games >= CURIOSITY_GAMES || games * CURIOSITY_ONE_IN >= entry.games
}

/// Whether stones from outside may be the reason for a move.
fn is_crowded(before: &Game, step: &Step, point: Point) -> bool {
    let shape = &step.before;
    let board = before.board();
    let has_outside_cause = if step.is_elsewhere() {
        // It is near the corner, and not the corner's only because other stones are nearer.
        shape.squared_distance_to(point) <= REACH
    } else {
        shape.outsiders(board).any(|stone| squared_distance(stone, point) <= CROWDED_DISTANCE)
    };
    has_outside_cause || shape.is_crowded(board)
}
