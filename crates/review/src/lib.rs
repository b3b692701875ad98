//! Game reviews, and [`solve`] for problems. An internal part of Tewari, with no stable API.
//!
//! A review flows one way: an [`Analyst`] surveys the positions, which gives each move its loss; lessons and the
//! summary are drawn from those losses; and words, JSON and SGF notes are made from these at the edge.

mod json;
mod judge;
mod lesson;
mod notes;
mod sentences;
pub mod solve;
mod summary;
mod survey;
mod words;

use tewari_board::{Color, Move};
use tewari_record::Record;
use tewari_search::{Analyst, AnalystError, Cancel, Limits};

pub use lesson::Lesson;
pub use summary::{Drift, Phase, PhaseLoss};
pub use survey::Progress;
pub use words::Words;

/// What a review is asked for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Visits for each move in the quick pass, and mean time for each move. With neither, the visits are chosen so
    /// that two cores take about a minute for 250 moves.
    pub limits: Limits,
    /// The only player to draw lessons for.
    pub player: Option<Color>,
}

/// The players under review: the one named, or both.
fn players(player: Option<Color>) -> Vec<Color> {
    player.map_or(Color::BOTH.to_vec(), |player| vec![player])
}

/// One move of the game, judged.
#[derive(Clone, Debug, PartialEq)]
pub struct Judged {
    /// From 1.
    pub number: usize,
    /// Who played it.
    pub color: Color,
    /// What they played.
    pub played: Move,
    /// Black's lead after it.
    pub lead: f32,
    /// The points that it cost its player; never negative.
    pub loss: f32,
    /// The part of the loss that every look at the move agreed on.
    pub sure_loss: f32,
    /// The move to recommend.
    pub best: Move,
    /// Best play from the position before it, starting with `best`.
    pub line: Vec<Move>,
}

impl Judged {
    /// The line, with who plays each move.
    pub fn turns(&self) -> impl Iterator<Item = (Color, Move)> {
        [self.color, self.color.opponent()].into_iter().cycle().zip(self.line.iter().copied())
    }

    /// Black's lead after the best move.
    pub fn lead_with_best(&self) -> f32 {
        self.lead + self.color.sign() * self.loss
    }
}

/// Where a game was won and lost.
#[derive(Clone, Debug)]
pub struct Review<'a> {
    /// The game.
    pub record: &'a Record,
    /// Each move up to the record's first fault.
    pub moves: Vec<Judged>,
    /// The mistakes that matter most, in the order of the game.
    pub lessons: Vec<Lesson>,
    /// At most one for each player.
    pub drifts: Vec<Drift>,
    /// For each player under review, each phase in which they moved.
    pub phases: Vec<PhaseLoss>,
}

impl<'a> Review<'a> {
    /// Reviews a record's main line. Without a time limit, the same record and options give the same review.
    pub fn new(
        record: &'a Record,
        analyst: &dyn Analyst,
        options: Options,
        cancel: &Cancel,
        progress: &(dyn Fn(Progress) + Sync),
    ) -> Result<Review<'a>, AnalystError> {
        let moves = survey::judge_moves(record, analyst, options, cancel, progress)?;
        Ok(Review::of_moves(record, moves, options.player))
    }

    /// Draws lessons and the summary from moves that are judged already.
    pub fn of_moves(record: &'a Record, moves: Vec<Judged>, player: Option<Color>) -> Review<'a> {
        let (players, topology) = (players(player), record.topology());
        Review {
            record,
            lessons: lesson::choose(&moves, topology, &players),
            drifts: players.iter().filter_map(|&color| summary::drift(&moves, color)).collect(),
            phases: players.iter().flat_map(|&color| summary::phases(&moves, color, topology.area())).collect(),
            moves,
        }
    }

    /// The move with this number.
    pub fn judged(&self, number: usize) -> &Judged {
        &self.moves[number - 1]
    }

    /// A move's GTP vertex.
    pub fn name(&self, mv: Move) -> String {
        self.record.topology().move_name(mv).to_owned()
    }
}
