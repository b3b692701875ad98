//! One game played to the end: answer the last move if it calls for an answer, else play anywhere sensible.

use std::sync::Arc;

use fastrand::Rng;
use tewari_board::{Board, Color, Game, Move, Point, Topology};

use super::prior;
use super::shape::{Shape, Shapes};
use super::tactics::{is_eye, is_sacrifice, is_self_atari, nakade, runs_into_ladder, starts_ladder};

/// How often each kind of answer is looked for, in percent. Never answering the same way keeps playouts varied.
const ATARI_RATE: u8 = 92;
const NAKADE_RATE: u8 = 80;
const TWO_LIBERTY_RATE: u8 = 60;
const SHAPE_RATE: u8 = 90;
/// How often a sacrifice is played while there are other moves.
const SACRIFICE_RATE: u8 = 25;
/// Ladders at the edge and short ones in the middle are read.
const LADDER_DEPTH: usize = 3;

pub(super) struct Playout {
    board: Board,
    shapes: Shapes,
    empty: Vec<Point>,
    /// Where each empty point is in `empty`.
    places: Vec<usize>,
    options: Vec<Point>,
}

impl Playout {
    pub fn new(topology: Arc<Topology>) -> Playout {
        let (shapes, places) = (Shapes::new(&topology), vec![0; topology.area()]);
        Playout { board: Board::new(topology), shapes, empty: Vec::new(), places, options: Vec::new() }
    }

    pub fn topology(&self) -> &Arc<Topology> {
        self.board.topology()
    }

    pub fn weigh_moves(&mut self, game: &Game, ownership: &[f32], rng: &mut Rng) -> Vec<(Move, f32)> {
        self.board.copy_from(game.board());
        prior::weigh_moves(game, &mut self.board, &self.shapes, ownership, rng)
    }

    /// Plays the game out, adds each point's owner to `ownership`, and returns Black's lead in area.
    pub fn run(&mut self, game: &Game, rng: &mut Rng, ownership: &mut [f32]) -> f32 {
        self.board.copy_from(game.board());
        self.empty.clear();
        game.topology().points().filter(|&point| game.board().is_empty(point)).for_each(|point| self.vacate(point));
        let mut recent = [1, 2].map(|age| game.turns().iter().rev().nth(age - 1).and_then(|turn| turn.mv.point()));
        let (mut color, mut passes) = (game.to_move, 0);
        // Only simple ko is kept, so cycles need a limit.
        for _ in 0..3 * ownership.len() {
            let chosen = self.answer(color, recent, rng).or_else(|| self.anywhere(color, rng));
            passes = if chosen.is_some() || self.board.ko().is_some() { 0 } else { passes + 1 };
            if passes == 2 {
                break;
            }
            self.play(color, chosen);
            (color, recent) = (color.opponent(), [chosen, recent[0]]);
        }

        let mut lead = 0.0;
        for (point, total) in game.topology().points().zip(ownership) {
            let mut around = self.board.neighbours(point).iter().filter_map(|&next| self.board.stone(next));
            let owner = self.board.stone(point).or_else(|| around.next().filter(|&first| around.all(|c| c == first)));
            *total += owner.map_or(0.0, Color::sign);
            lead += owner.map_or(0.0, Color::sign);
        }
        lead
    }

    fn vacate(&mut self, point: Point) {
        self.places[point.index()] = self.empty.len();
        self.empty.push(point);
    }

    fn swap(&mut self, a: usize, b: usize) {
        self.empty.swap(a, b);
        self.places[self.empty[a].index()] = a;
        self.places[self.empty[b].index()] = b;
    }

    fn play(&mut self, color: Color, point: Option<Point>) {
        self.board.play(color, point.map_or(Move::Pass, Move::Play));
        if let Some(point) = point {
            self.swap(self.places[point.index()], self.empty.len() - 1);
            self.empty.pop();
        }
        for index in 0..self.board.last_removed().len() {
            self.vacate(self.board.last_removed()[index]);
        }
    }

    /// A move that the last move, or the mover's own before it, makes urgent.
    fn answer(&mut self, color: Color, [last, own]: [Option<Point>; 2], rng: &mut Rng) -> Option<Point> {
        let last = last.filter(|&point| !self.board.is_empty(point))?;
        if rng.u8(..100) < ATARI_RATE {
            self.find_atari_answers(color, last);
            if let Some(own) = own.filter(|_| self.options.is_empty()) {
                self.find_captures(color, own);
            }
        }
        if self.options.is_empty() && rng.u8(..100) < NAKADE_RATE {
            let gaps = self.board.neighbours(last).iter().filter(|&&next| self.board.is_empty(next));
            self.options.extend(gaps.filter_map(|&gap| nakade(&self.board, color.opponent(), gap)));
        }
        if self.options.is_empty() && rng.u8(..100) < TWO_LIBERTY_RATE {
            self.find_two_liberty_answers(color, last);
        }
        self.pick(color, rng).or_else(|| {
            if rng.u8(..100) < SHAPE_RATE {
                let board = &self.board;
                let is_urgent = |&point: &Point| {
                    board.is_empty(point)
                        && self.shapes.at(board, color, point) > Shape::Plain
                        && !is_self_atari(board, color, point)
                };
                self.options.extend(self.shapes.around(last).iter().copied().filter(is_urgent));
            }
            self.pick(color, rng)
        })
    }

    /// Takes a playable option at random, and clears the options.
    fn pick(&mut self, color: Color, rng: &mut Rng) -> Option<Point> {
        self.options.retain(|&point| self.board.check(color, point).is_ok() && !is_eye(&self.board, color, point));
        rng.choice(self.options.drain(..))
    }

    fn find_atari_answers(&mut self, color: Color, last: Point) {
        if self.board.liberties(last) == 1 {
            self.options.push(self.board.few_liberties(last)[0]);
        }
        for &head in self.board.adjacent_chains(last).iter() {
            if self.board.stone(head) == Some(color) && self.board.liberties(head) == 1 {
                let board = &mut self.board;
                self.options.extend(board.capturable_neighbours(head).map(|other| board.few_liberties(other)[0]));
                let exit = board.few_liberties(head)[0];
                if !runs_into_ladder(board, color, exit, LADDER_DEPTH) {
                    self.options.push(exit);
                }
            }
        }
    }

    /// Captures of chains beside a point that could otherwise run away.
    fn find_captures(&mut self, color: Color, point: Point) {
        for &head in self.board.adjacent_chains(point).iter() {
            if self.board.stone(head) != Some(color) && self.board.liberties(head) == 1 {
                let exit = self.board.few_liberties(head)[0];
                if !is_self_atari(&self.board, color.opponent(), exit) {
                    self.options.push(exit);
                }
            }
        }
    }

    /// Catches the last stone played, or saves a chain beside it that could be caught.
    fn find_two_liberty_answers(&mut self, color: Color, last: Point) {
        let board = &mut self.board;
        if board.liberties(last) == 2 {
            let ataris = board.few_liberties(last);
            self.options.extend(ataris.iter().filter(|&&atari| starts_ladder(board, last, atari, LADDER_DEPTH)));
        }
        for &head in board.adjacent_chains(last).iter() {
            if board.stone(head) == Some(color) && board.liberties(head) == 2 {
                let exits = board.few_liberties(head);
                if exits.iter().any(|&atari| starts_ladder(board, head, atari, LADDER_DEPTH)) {
                    self.options.extend(exits.iter().filter(|&&exit| board.liberties_after(color, exit, 3) >= 3));
                }
            }
        }
    }

    /// Any move that neither fills an eye nor throws stones away; failing that, a sacrifice; failing that, a pass.
    fn anywhere(&mut self, color: Color, rng: &mut Rng) -> Option<Point> {
        let mut last_resort = None;
        for untried in (1..=self.empty.len()).rev() {
            let place = rng.usize(..untried);
            let (board, point) = (&self.board, self.empty[place]);
            if board.check(color, point).is_ok() && !is_eye(board, color, point) {
                if !is_self_atari(board, color, point) {
                    return Some(point);
                } else if is_sacrifice(board, color, point) {
                    if rng.u8(..100) < SACRIFICE_RATE {
                        return Some(point);
                    }
                    last_resort = Some(point);
                }
            }
            self.swap(place, untried - 1);
        }
        last_resort
    }
}
