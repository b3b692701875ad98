//! Where a game was lost by force, and what would have held.

use rayon::prelude::*;
use tewari_board::{Move, Point};

use crate::budget::Budget;
use crate::engine::candidates;
use crate::fours::Duty;
use crate::threats::Finding;
use crate::{Ending, Engine, Game, Limits, Step, Verdict, Win, solve};

/// The search for a defence may cost as much as so many positions.
const POSITIONS_PER_DEFENCE: f64 = 12.0;

/// A move after which no forced win is found for the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Defence {
    /// The move.
    pub step: Step,
    /// Whether every run of threats against it was read to the end.
    pub is_read_out: bool,
}

/// What a move gave away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slip {
    /// The opponent has a forced win after it, and had none after the defence.
    Loses {
        /// Its line. It may begin with a quiet move, if all answers to that lose.
        win: Win,
        /// False if the engine's opinion stood in for a proof against some answers.
        is_proved: bool,
        /// What held.
        defence: Defence,
    },
    /// It was forbidden, and this was not.
    Fouls(Defence),
    /// It let a win go, since the opponent has this answer.
    Misses(Defence),
}

/// A move that changed who wins by force.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Its place among the moves, from 0.
    pub index: usize,
    /// What it did.
    pub slip: Slip,
    /// The forced win that its player had instead. There is always one if it only misses.
    pub missed: Option<Win>,
}

impl Mistake {
    /// What held, unless the move only let a win go.
    pub fn defence(&self) -> Option<Defence> {
        match self.slip {
            Slip::Loses { defence, .. } | Slip::Fouls(defence) => Some(defence),
            Slip::Misses(_) => None,
        }
    }
}

/// A game's threats and mistakes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// Each move, with what it makes.
    pub steps: Vec<Step>,
    /// In the order of the game.
    pub mistakes: Vec<Mistake>,
}

/// Whether the player to move can hold.
#[derive(Clone, Copy)]
enum Stand {
    Holds(Defence),
    Lost { is_proved: bool },
}

fn after(game: &Game, point: Point) -> Game {
    let mut next = game.clone();
    next.play(Move::Play(point)).expect("only allowed moves are tried");
    next
}

/// The engine's move in a lost position, and the win against it. The game's own answer may have been a feeble one.
fn best_answer(game: &Game, limits: &Limits) -> Option<(Step, Win)> {
    let point = Engine::new(0).advise(game, limits)?.point;
    let next = after(game, point);
    let Verdict::Win(win) = solve(next.board(), next.to_move, limits) else { return None };
    Some((Step::new(game, Move::Play(point)), win))
}

/// Tries moves until one holds, the engine's choice first.
struct Defender<'a> {
    engine: Engine,
    limits: &'a Limits,
    /// The share of the limits that is left, in positions.
    left: f64,
}

impl Defender<'_> {
    fn stand(&mut self, game: &Game) -> Stand {
        let (mut board, color) = (game.board().clone(), game.to_move);
        let advised = self.engine.advise(game, self.limits).map(|advice| advice.point);
        let mut points = Vec::from_iter(advised.into_iter().chain(candidates(&mut board, color, true)));
        let mut others = Vec::from_iter(board.empty_points());
        others.sort_by_key(|&point| -board.appeal(color, point));
        points.extend(others.into_iter().filter(|&point| board.allows(color, point)));
        let (mut is_proved, mut tried) = (true, crate::Points::default());
        self.left -= 1.0;
        for point in points {
            if tried.contains(point) {
                continue;
            } else if self.left < 0.0 {
                return Stand::Lost { is_proved: false };
            }
            tried.set(point, true);
            match self.test(game, point) {
                Stand::Lost { is_proved: this } => is_proved &= this,
                holds => return holds,
            }
        }
        Stand::Lost { is_proved }
    }

    fn test(&mut self, game: &Game, point: Point) -> Stand {
        let holds = |is_read_out: bool| Stand::Holds(Defence { step: Step::new(game, Move::Play(point)), is_read_out });
        let next = after(game, point);
        if next.ending().is_some() {
            return holds(true);
        }
        let mut board = next.board().clone();
        let mut budget = Budget::new(self.limits, &board);
        let finding = solve::find(&mut board, next.to_move, self.limits.memory, &mut budget);
        self.left -= budget.share_used(self.limits, &board);
        match (finding, board.duty(next.to_move)) {
            (Finding::Win(_), _) => Stand::Lost { is_proved: true },
            // A four only puts the question off by a move.
            (_, Duty::Block(block)) if after(&next, block).ending().is_none() => match self.stand(&after(&next, block))
            {
                Stand::Holds(later) => holds(later.is_read_out),
                lost => lost,
            },
            (finding, _) => {
                self.left -= 1.0;
                match self.engine.advise(&next, self.limits) {
                    Some(advice) if advice.is_decided() && advice.score > 0 => Stand::Lost { is_proved: false },
                    _ => holds(matches!(finding, Finding::NoWin)),
                }
            }
        }
    }
}

/// The answer to an allowed move, if the move loses by force or, where it `must_win`, lets the opponent hold.
pub fn refutation(game: &Game, point: Point, must_win: bool, limits: &Limits) -> Option<Step> {
    let (mut defender, next) =
        (Defender { engine: Engine::new(0), limits, left: POSITIONS_PER_DEFENCE }, after(game, point));
    if next.ending().is_some() {
        return None;
    }
    match (must_win, if must_win { defender.stand(&next) } else { defender.test(game, point) }) {
        (true, Stand::Holds(defence)) => Some(defence.step),
        (false, Stand::Lost { .. }) => Some(Step::new(&next, defender.engine.choose(&next, limits))),
        _ => None,
    }
}

impl Review {
    /// The visits for each position, unless there is another limit.
    pub const USUAL_VISITS: u64 = 400_000;

    /// Reviews a game, with these limits for each position. With limits in visits, it always gives the same answer.
    pub fn new(game: &Game, limits: &Limits) -> Review {
        let (turns, count) = (game.turns(), game.turns().len());
        let position = |index: usize| {
            let mut position = game.after(index);
            // After a move out of turn, it is still the opponent's wins that count.
            position.to_move = turns.get(index).map_or(position.to_move, |turn| turn.color);
            position
        };
        let own_win = |index: usize| {
            let position = position(index);
            match position.ending().is_none().then(|| solve(position.board(), position.to_move, limits))? {
                Verdict::Win(win) => Some((win, true)),
                _ => None,
            }
        };
        let mut wins: Vec<Option<(Win, bool)>> = (0..=count).into_par_iter().map(own_win).collect();
        let steps = Vec::from_iter((0..count).map(|index| Step::new(&position(index), turns[index].mv)));
        let stand = |index: usize| {
            Defender { engine: Engine::new(0), limits, left: POSITIONS_PER_DEFENCE }.stand(&position(index))
        };
        let is_answered = |index: usize| position(index + 1).to_move != turns[index].color;
        let follows =
            |win: &Option<(Win, bool)>, index: usize| win.as_ref().is_some_and(|(win, _)| win.first() == steps[index]);

        // From the end, since a move after which every answer loses is a win too, and moves the fault earlier.
        let (mut mistakes, mut later): (Vec<Mistake>, Option<Stand>) = (Vec::new(), None);
        for index in (0..count).rev() {
            let (is_last, next_stand) = (index + 1 == count, later.take());
            let is_foul = is_last && matches!(game.ending(), Some(Ending::Foul(..)));
            let reply = wins[index + 1].clone().filter(|_| is_answered(index));
            if let (None, Some(Stand::Lost { is_proved }), Some(Some((rest, this)))) =
                (&wins[index], next_stand, wins.get(index + 2))
            {
                let (answer, rest) =
                    best_answer(&position(index + 1), limits).unwrap_or((steps[index + 1], rest.clone()));
                let line = [&[steps[index], answer], &rest.line[..]].concat();
                let win = Win { line, trap: rest.trap, is_quiet: steps[index].threat.is_none() };
                wins[index] = Some((win, is_proved && *this)).filter(|_| is_answered(index));
            }
            let missed = wins[index].clone().filter(|&(_, is_proved)| is_proved && !follows(&wins[index], index));
            let missed = missed.map(|(win, _)| win);
            let slip = if reply.is_some() || is_foul {
                let was_doomed = index > 0 && follows(&wins[index - 1], index - 1) && is_answered(index - 1);
                later = Some(match &missed {
                    Some(win) => Stand::Holds(Defence { step: win.first(), is_read_out: true }),
                    None if was_doomed => Stand::Lost { is_proved: true },
                    None => stand(index),
                });
                match (later, reply) {
                    (Some(Stand::Holds(defence)), _) if defence.step == steps[index] => None,
                    (Some(Stand::Holds(defence)), Some((win, is_proved))) => {
                        Some(Slip::Loses { win, is_proved, defence })
                    }
                    (Some(Stand::Holds(defence)), None) => Some(Slip::Fouls(defence)),
                    _ => None,
                }
            } else if missed.is_some() && is_answered(index) && position(index + 1).ending().is_none() {
                match next_stand.unwrap_or_else(|| stand(index + 1)) {
                    Stand::Holds(answer) => Some(Slip::Misses(answer)),
                    Stand::Lost { .. } => None,
                }
            } else {
                None
            };
            mistakes.extend(slip.map(|slip| Mistake { index, slip, missed }));
        }
        mistakes.reverse();
        Review { steps, mistakes }
    }

    /// The mistake that the loser never got back from.
    pub fn losing_move(&self, game: &Game) -> Option<&Mistake> {
        let last = self.mistakes.last().filter(|mistake| !matches!(mistake.slip, Slip::Misses(_)))?;
        let winner = self.steps[last.index].color.opponent();
        game.ending().is_none_or(|ending| ending.winner() == Some(winner)).then_some(last)
    }
}
