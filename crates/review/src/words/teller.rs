//! Stones and places in words.

use tewari_board::{Board, Color, Move, Point, Surface};

use super::sentences::{Argument, Sentences};
use crate::{Line, named_line};

/// More stones than this are a group, unless they are about to be taken.
const FEW_STONES: usize = 4;
/// Stones this near to two edges are the corner.
const CORNER_LINES: usize = 5;

/// Speaks of one position.
pub(crate) struct Teller<'a> {
    pub sentences: &'a Sentences,
    pub board: &'a Board,
    pub mover: Color,
    /// The player who is reading.
    pub you: Option<Color>,
}

pub(super) fn text(key: &'static str, text: String) -> Argument<'static> {
    (key, text.into())
}

impl Teller<'_> {
    pub(super) fn say<const N: usize>(&self, id: &str, arguments: [Argument; N]) -> String {
        self.sentences.say(id, arguments)
    }

    pub fn names(&self, points: &[Point]) -> Vec<String> {
        self.board.topology().names(points)
    }

    pub fn named_line(&self, line: &[Move]) -> Line {
        named_line(self.board.topology(), self.mover, line)
    }

    pub fn vertex(&self, key: &'static str, mv: Move) -> Argument<'static> {
        text(key, self.board.topology().move_name(mv).to_owned())
    }

    pub fn whose(&self, color: Color) -> Argument<'static> {
        text(
            "whose",
            self.say("whose", [("owner", if self.you == Some(color) { "you" } else { color.letter() }.into())]),
        )
    }

    pub(super) fn is_corner(&self, stones: &[Point]) -> bool {
        let (topology, is_near) =
            (self.board.topology(), |line: Option<usize>| line.is_some_and(|line| line <= CORNER_LINES));
        stones.len() > FEW_STONES
            && topology.frame().width().min(topology.frame().height()) > 2 * CORNER_LINES
            && stones.iter().flat_map(|&stone| topology.lines(stone)).all(is_near)
    }

    /// Stones by the first of them. They are counted if they are few, or if `is_counted`.
    pub fn stones(&self, stones: &[Point], is_counted: bool) -> String {
        self.stones_of(self.whose(self.board.stone(stones[0]).unwrap_or(self.mover)), stones, is_counted)
    }

    /// Stones that are named after others, whose owner need not be said twice.
    pub(super) fn second(&self, stones: &[Point], first: Point) -> String {
        match self.board.stone(stones[0]).unwrap_or(self.mover) == self.board.stone(first).unwrap_or(self.mover) {
            true => self.stones_of(text("whose", self.say("whose", [("owner", "same".into())])), stones, false),
            false => self.stones(stones, false),
        }
    }

    fn stones_of(&self, whose: Argument, stones: &[Point], is_counted: bool) -> String {
        let steps = self.board.topology().distances([stones[0]]);
        let is_compact = stones.iter().all(|stone| steps[stone.index()] <= stones.len());
        let id = match stones.len() {
            count if is_counted || count <= FEW_STONES && is_compact => "stones",
            ..=FEW_STONES => "stones-around",
            _ if self.is_corner(stones) => "corner-group",
            _ => "group",
        };
        let phrase = self.say(id, [whose, ("count", stones.len().into()), self.vertex("point", Move::Play(stones[0]))]);
        self.sentences.mention(phrase, self.names(stones))
    }

    /// A stone, and the rest of its string.
    pub(super) fn string(&self, stone: Point) -> Vec<Point> {
        [stone].into_iter().chain(self.board.chain(stone).filter(|&other| other != stone)).collect()
    }

    /// The ninth of the board that points are in, or on a board without four sides the point in their midst.
    pub fn place(&self, points: &[Point]) -> String {
        self.sentences.mention(self.whereabouts(points), self.names(points))
    }

    fn whereabouts(&self, points: &[Point]) -> String {
        let (topology, frame) = (self.board.topology(), self.board.topology().frame());
        if topology.surface() != Surface::Flat {
            let remoteness = |&&point: &&Point| {
                let steps = topology.distances([point]);
                points.iter().map(|other| steps[other.index()]).sum::<usize>()
            };
            let midst = points.iter().min_by_key(remoteness).map_or(Move::Pass, |&point| Move::Play(point));
            return self.say("place-around", [self.vertex("point", midst)]);
        }
        let third = |size: usize, along: fn((usize, usize)) -> usize| {
            let mean =
                points.iter().map(|&point| along(topology.xy(point)) as f32 + 0.5).sum::<f32>() / points.len() as f32;
            [0.3, 0.7].into_iter().filter(|share| mean > share * size as f32).count()
        };
        self.say("place", [("ninth", (3 * third(frame.height(), |xy| xy.1) + third(frame.width(), |xy| xy.0)).into())])
    }
}
