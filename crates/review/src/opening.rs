//! The opening of a 19x19 game: who did better in it, and how each corner went beside the joseki book.

use serde::{Deserialize, Serialize};
use tewari_board::{Phase, Point};
use tewari_joseki::{Book, Corner, Departure, Followed, Outcome};

use crate::{Judged, NOTICEABLE, Review, Slip};

/// A corner that stayed in the book is worth a word if it has so many moves.
const SHORTEST_SEQUENCE: usize = 4;
/// A corner that is opened after this move is a fight of the middle game.
const LATEST_MOVE: usize = 80;
/// A sequence that has left the book goes on until so many moves in a row are elsewhere, and for at most that many.
const MOVES_ELSEWHERE: usize = 2;
const LONGEST_SEQUEL: usize = 12;
/// A corner is quiet after so many moves elsewhere.
const PAUSE: usize = 6;
/// So many of the usual moves are named.
const MOST_USUAL: usize = 2;
/// A smaller loss is within what the engine cannot tell.
const NOISE: f32 = 0.5;

/// An opening in a few claims. Reviews store it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    /// Its last move.
    pub until: usize,
    /// Black's lead then.
    pub lead: f32,
    /// The same before the first move.
    pub start: f32,
    /// The corners that had a sequence, in the order of the game.
    pub corners: Vec<CornerSequence>,
}

/// What was played in one corner.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CornerSequence {
    /// Which one.
    pub corner: Corner,
    /// Its outermost point.
    pub site: Point,
    /// The id of its name in the book.
    pub name: Option<String>,
    /// The move that left the book.
    pub departure: Option<Slip>,
    /// Whether that move was in another part of the board.
    pub is_unfinished: bool,
    /// What professionals play instead.
    pub usual: Vec<Point>,
    /// Its last move.
    pub until: usize,
    /// What Black gained by it.
    pub gain: f32,
}

fn usual_points(departure: &Departure) -> Vec<Point> {
    departure.usual.iter().filter_map(|choice| choice.point).take(MOST_USUAL).collect()
}

impl Review<'_> {
    /// `None` unless the board is 19x19 and there are moves.
    pub fn opening(&self) -> Option<Opening> {
        let area = self.record.topology().area();
        let last = self.moves.iter().rfind(|judged| Phase::of(judged.number, area) == Phase::Opening)?;
        // Stones that are set up later start a new history, whose numbers are not the record's.
        let count = (0..self.moves.len().min(LATEST_MOVE)).take_while(|&index| self.record.flows_on(index)).count();
        let followed = Book::built_in().follow(&self.record.after(count));
        if followed.is_empty() {
            return None;
        }
        let mut corners = Vec::from_iter(followed.into_iter().filter_map(|followed| self.sequence(followed)));
        corners.sort_by_key(|corner| corner.departure.map_or(corner.until, |slip| slip.number));
        Some(Opening { until: last.number, lead: last.lead, start: self.moves[0].lead_with_best(), corners })
    }

    fn sequence(&self, Followed { corner, mut moves, name, outcome }: Followed) -> Option<CornerSequence> {
        let topology = self.record.topology();
        let site = topology
            .points()
            .filter(|&point| corner.spot(point).is_some())
            .min_by_key(|&point| topology.neighbours(point).len())?;
        let (departure, usual) = match outcome {
            // A move near a corner that has long been quiet is about something else.
            Outcome::Left(departure) if moves.last().is_some_and(|&last| departure.number > last + PAUSE) => {
                return None;
            }
            // To play elsewhere is a fault of the corner only if the engine would have stayed there.
            Outcome::Left(departure) if departure.is_elsewhere => {
                let slip = self.moves.get(departure.number - 1)?.slip();
                slip.best.point().filter(|&best| corner.spot(best).is_some() && slip.loss >= NOTICEABLE)?;
                let gain = -slip.color.sign() * slip.loss;
                let (departure, usual) = (Some(slip), usual_points(&departure));
                return Some(CornerSequence {
                    corner,
                    site,
                    name,
                    departure,
                    is_unfinished: true,
                    usual,
                    until: slip.number,
                    gain,
                });
            }
            Outcome::Left(departure) => {
                moves.extend(self.sequel(corner, departure.number));
                (Some(self.moves.get(departure.number - 1)?.slip()), usual_points(&departure))
            }
            // The engine has found fault with a move that the book allows, and its lesson says why.
            Outcome::Ended { .. } if self.lessons.iter().any(|it| moves.contains(&it.slip.number)) => return None,
            Outcome::Ended { .. } if moves.len() >= SHORTEST_SEQUENCE => (None, Vec::new()),
            _ => return None,
        };
        let played = Vec::from_iter(moves.iter().filter_map(|&number| self.moves.get(number - 1)));
        let black_gain = |judged: &&Judged| -judged.color.sign() * (judged.loss - NOISE).max(0.0);
        Some(CornerSequence {
            corner,
            site,
            name,
            departure,
            is_unfinished: false,
            usual,
            until: played.last()?.number,
            gain: played.iter().map(black_gain).sum(),
        })
    }

    /// The move that left the book, and those that followed it in that corner.
    fn sequel(&self, corner: Corner, first: usize) -> Vec<usize> {
        let mut numbers = vec![first];
        for judged in self.moves.iter().skip(first).take(LONGEST_SEQUEL) {
            if judged.number > numbers[numbers.len() - 1] + MOVES_ELSEWHERE {
                break;
            }
            if judged.played.point().is_some_and(|point| corner.spot(point).is_some()) {
                numbers.push(judged.number);
            }
        }
        numbers
    }
}
