//! Alpha-beta on one thread.

use std::sync::atomic::{AtomicBool, Ordering};

use tewari_board::{Color, Point, scramble};

use super::moves::Moves;
use super::table::{Bound, Entry, Table};
use crate::Board;
use crate::budget::Budget;
use crate::fours::{Duty, Fours};

/// The score of a five on the board. Each move until then takes one off.
pub const WIN: i32 = 30_000;
/// Scores beyond this are wins that the search has seen.
pub const DECIDED: i32 = WIN - 1000;
/// Depths are in fractions of a move, since forcing moves cost less.
pub const PLY: i32 = 4;
const MAX_VALUE: i32 = 6000;
const FOURS_AT_A_LEAF: u8 = 8;
/// How far behind a position may look, for each ply that is left, and still be searched.
const MARGIN: i32 = 110;
/// A move that is so much less appealing than the best is searched a quarter of a ply less deeply.
const APPEAL_PER_CUT: i32 = 70;
const KILLER_BONUS: i16 = 200;

pub struct Worker<'a> {
    pub board: Board,
    pub budget: Budget,
    pub table: &'a Table,
    /// Set when the first thread has finished.
    pub is_done: &'a AtomicBool,
    pub fours: Fours,
    /// How far it misjudges positions, and a seed for that.
    pub blur: (i32, u64),
    /// For each ply, the last move that was too good.
    pub killers: Vec<Option<Point>>,
}

#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub fn flipped(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }

    /// The narrowest window above a score.
    pub fn above(alpha: i32) -> Window {
        Window { alpha, beta: alpha + 1 }
    }
}

/// The table counts a win from its own position, and the search from the root.
fn shifted(score: i32, plies: i32) -> i32 {
    if score.abs() > DECIDED { score + plies * score.signum() } else { score }
}

impl Worker<'_> {
    pub fn is_stopped(&mut self) -> bool {
        self.budget.is_spent(&self.board) || self.is_done.load(Ordering::Relaxed)
    }

    fn value(&self, color: Color) -> i32 {
        let (blur, seed) = self.blur;
        let error =
            if blur == 0 { 0 } else { (scramble(self.board.key(color) ^ seed) % (2 * blur as u64)) as i32 - blur };
        (self.board.value(color) + error).clamp(-MAX_VALUE, MAX_VALUE)
    }

    /// A move's score for the player who makes it.
    pub fn score_of(&mut self, color: Color, point: Point, depth: i32, window: Window, ply: i32) -> i32 {
        self.board.play(color, point);
        let score = -self.search(color.opponent(), depth, window.flipped(), ply + 1);
        self.board.undo();
        score
    }

    /// The same, with a quick test first of whether it can be better than the best so far.
    pub fn score_of_later(
        &mut self,
        color: Color,
        point: Point,
        [cut, depth]: [i32; 2],
        window: Window,
        ply: i32,
    ) -> i32 {
        self.board.play(color, point);
        let (other, test) = (color.opponent(), Window::above(window.alpha).flipped());
        let mut score = -self.search(other, depth - cut, test, ply + 1);
        if score > window.alpha && cut > 0 {
            score = -self.search(other, depth, test, ply + 1);
        }
        if score > window.alpha && score < window.beta {
            score = -self.search(other, depth, window.flipped(), ply + 1);
        }
        self.board.undo();
        score
    }

    fn search(&mut self, color: Color, depth: i32, mut window: Window, ply: i32) -> i32 {
        match self.board.duty(color) {
            Duty::Win(_) => return WIN - ply - 1,
            Duty::Lose(_) => return ply + 2 - WIN,
            Duty::Block(block) => return self.score_of(color, block, depth, window, ply),
            Duty::Free if !self.board.doubles(color).is_empty() => return WIN - ply - 3,
            Duty::Free if self.is_stopped() || self.board.count() == self.board.grid().area() => return 0,
            Duty::Free => {}
        }
        let (key, is_principal) = (self.board.key(color), window.beta - window.alpha > 1);
        let known = if depth > 0 { self.table.get(key) } else { None };
        if let Some(Entry { score, depth: searched, bound, .. }) = known.filter(|_| !is_principal) {
            let score = shifted(score, -ply);
            let is_enough = searched >= depth || score.abs() > DECIDED;
            if is_enough && bound != if score >= window.beta { Bound::AtMost } else { Bound::AtLeast } {
                return score;
            }
        }
        let (value, doubles) = (self.value(color), self.board.doubles(color.opponent()));
        let is_calm = doubles.is_empty();
        let margin = MARGIN * (depth.max(0) + PLY) / PLY;
        if is_calm
            && (depth <= 0 && value >= window.beta
                || !is_principal && value - margin >= window.beta && window.beta > -DECIDED)
        {
            return value;
        } else if let Some(moves) = self.fours.wins(&mut self.board, color, FOURS_AT_A_LEAF, &mut self.budget) {
            return WIN - ply - moves as i32;
        } else if is_calm
            && (depth <= 0 || !is_principal && value + 2 * margin <= window.alpha && window.alpha < DECIDED)
        {
            return value;
        }

        let mut moves =
            if is_calm { Moves::near(&self.board, color) } else { Moves::answers(&mut self.board, color, &doubles) };
        if is_calm && moves.is_empty() {
            return 0;
        }
        let (mut best, mut best_score, alpha) = (None, ply + 4 - WIN, window.alpha);
        let (hint, mut tried, mut top) = (known.and_then(|entry| entry.best), 0, None);
        let depth = if hint.is_none() && depth > 4 * PLY { depth - PLY / 2 } else { depth };
        moves.favour(hint, i16::MAX);
        moves.favour(self.killers[ply as usize], KILLER_BONUS);
        for (appeal, point) in moves {
            if !self.board.allows(color, point) {
                continue;
            }
            let is_four = self.board.chances(color).fours.contains(point);
            let lag = if Some(point) == hint { 0 } else { (*top.get_or_insert(appeal) - appeal) / APPEAL_PER_CUT };
            let is_safe = best_score > -DECIDED;
            if is_calm && is_safe && (lag > depth + PLY || tried > 2 + depth) {
                break;
            } else if !is_calm && is_four && (is_safe && depth <= 0 || depth < -4 * PLY) {
                best_score = best_score.max(if is_safe { best_score } else { value });
                continue;
            }
            let rest = depth - if is_calm || is_four { PLY } else { PLY / 2 };
            let score = if tried == 0 {
                self.score_of(color, point, rest, window, ply)
            } else {
                let cut = if rest > 0 { lag + (tried * depth / PLY).max(1).ilog2() as i32 / 2 } else { 0 };
                self.score_of_later(color, point, [cut, rest], window, ply)
            };
            tried += 1;
            if score > best_score {
                best_score = score;
                (best, window.alpha) = if score > window.alpha { (Some(point), score) } else { (best, window.alpha) };
                if score >= window.beta {
                    self.killers[ply as usize] = best;
                    break;
                }
            }
        }
        if depth > 0 && !self.is_stopped() {
            let bound = match best_score {
                score if score >= window.beta => Bound::AtLeast,
                score if score > alpha => Bound::Exact,
                _ => Bound::AtMost,
            };
            self.table.put(key, Entry { score: shifted(best_score, ply), depth, bound, best: best.or(hint) });
        }
        best_score
    }
}
