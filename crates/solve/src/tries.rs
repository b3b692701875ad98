//! Other first moves than the one that was proved.

use tewari_board::{Board, Color, Move, Point};
use tewari_tactics::{Answer, Budget, Grade, Reading};

/// The share of a budget that is kept for them.
pub const TRIES_SHARE: f32 = 0.12;
const NATURAL: usize = 5;

/// Another first move, and what reading says of it.
#[derive(Clone, Debug)]
pub struct Try {
    /// Its line starts with the move.
    pub answer: Answer,
    /// Whether it is as good as the solution.
    pub is_right: bool,
}

/// How well a player comes out, for comparing. Two eyes are better than seki.
pub fn merit(answer: &Answer, color: Color) -> (Grade, bool) {
    (answer.grade_for(color), answer.is_seki != (color == answer.contest.defender))
}

/// Reads some legal moves, within the bounds of an answer in which the mover succeeds.
pub fn tries(
    reading: &mut Reading,
    board: &Board,
    moves: impl Iterator<Item = Point>,
    budget: &mut Budget,
) -> impl Iterator<Item = Try> {
    let proved = reading.answer().filter(|answer| answer.grade != Grade::Loses && answer.key() != Move::Pass).cloned();
    let arena = proved.as_ref().and_then(|proved| proved.contest.arena.clone());
    let moves = moves.filter(move |point| arena.as_ref().is_none_or(|arena| arena.points.contains(point)));
    moves.map(Move::Play).filter_map(move |mv| {
        let (proved, mut after) = (proved.as_ref()?, board.clone());
        after.play(proved.mover, mv);
        let mut read =
            || Some(budget.share(0.5, |budget| reading.also(&after, proved.mover.opponent(), budget))?.after(mv));
        let answer = if mv == proved.key() { proved.clone() } else { read()? };
        let is_right = merit(&answer, proved.mover) >= merit(proved, proved.mover);
        // A proof that stalls may only have missed the two eyes, and one that outlasts a ko is no match for a clean one.
        let is_unclear = answer.is_seki && !proved.is_seki || is_right && answer.has_ko && !proved.has_ko;
        (!is_unclear).then_some(Try { answer, is_right })
    })
}

/// The answer for the first of a few natural moves that is as good as the one that was proved.
pub fn first_right(
    reading: &mut Reading,
    board: &Board,
    moves: impl Iterator<Item = Point>,
    budget: &mut Budget,
) -> Option<Answer> {
    Some(tries(reading, board, moves.take(NATURAL), budget).find(|tried| tried.is_right)?.answer)
}
