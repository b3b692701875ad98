//! The Swap2 opening. One player puts down three stones. The other takes a colour, or adds two and hands the choice back.

use tewari_board::{Move, Point};

use crate::{Engine, Game, Limits, UNIT};

/// How many openings get a glance, and how many of the most even get a second look.
const DRAWN: usize = 24;
const KEPT: usize = 4;
/// How far from the first stone the others may be.
const SPREAD: usize = 3;
/// A position that is more even than this leaves no colour to prefer.
const EVEN: i32 = UNIT as i32 / 4;

/// An answer to three stones or five, when White is to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Swap2 {
    /// Takes Black.
    Swap,
    /// Takes White, and moves.
    Stay(Point),
    /// Adds a white stone and a black one, and lets the opponent choose.
    Add(Vec<Point>),
}

impl Engine {
    /// So many more moves, after which the game is as even as it can find. There may be fewer on a crowded board.
    pub fn even_moves(&mut self, game: &Game, count: usize, limits: &Limits) -> Vec<Point> {
        let mut openings = Vec::from_iter((0..DRAWN).map(|_| self.random_moves(game, count)));
        for kept in [KEPT, 1] {
            let limits = limits.share(0.4 / openings.len() as f64);
            openings
                .sort_by_cached_key(|next| self.advise(next, &limits).map_or(i32::MAX, |advice| advice.score.abs()));
            openings.truncate(kept);
        }
        openings[0].turns()[game.turns().len()..].iter().filter_map(|turn| turn.mv.point()).collect()
    }

    fn random_moves(&mut self, game: &Game, count: usize) -> Game {
        let (mut game, grid) = (game.clone(), game.size().grid());
        for _ in 0..count {
            let first = grid.points().find(|&point| game.board().stone(point).is_some()).map(|point| grid.xy(point));
            let is_near =
                |(x, y): (usize, usize)| first.is_none_or(|at| x.abs_diff(at.0).max(y.abs_diff(at.1)) <= SPREAD);
            let points = game.board().empty_points().filter(|&point| is_near(grid.xy(point)));
            let points = Vec::from_iter(points.filter(|&point| game.forbidden(point).is_none()));
            _ = self.rng.choice(points).map(|point| game.play(Move::Play(point)));
        }
        game
    }

    /// What to do about an opening of three stones or five.
    pub fn swap2(&mut self, game: &Game, limits: &Limits) -> Swap2 {
        let may_add = game.board().count() == 3;
        let limits = limits.share(if may_add { 0.5 } else { 1.0 });
        match self.advise(game, &limits) {
            Some(advice) if may_add && advice.score.abs() < EVEN => Swap2::Add(self.even_moves(game, 2, &limits)),
            Some(advice) if advice.score >= 0 => Swap2::Stay(advice.point),
            _ => Swap2::Swap,
        }
    }
}
