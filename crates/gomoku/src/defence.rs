//! Whether the player to move can hold, and with which move.

use tewari_board::{Move, Point};

use crate::budget::Budget;
use crate::engine::candidates;
use crate::fours::Duty;
use crate::threats::Finding;
use crate::{Engine, Game, Limits, Step, Verdict, Win, solve};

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

/// Whether the player to move can hold.
#[derive(Clone, Copy)]
pub(crate) enum Stand {
    Holds(Defence),
    Lost { is_proved: bool },
}

fn after(game: &Game, point: Point) -> Game {
    let mut next = game.clone();
    next.play(Move::Play(point)).expect("only allowed moves are tried");
    next
}

/// The engine's move in a lost position, and the win against it. The game's own answer may have been a feeble one.
pub(crate) fn best_answer(game: &Game, limits: &Limits) -> Option<(Step, Win)> {
    let point = Engine::new(0).advise(game, limits)?.point;
    let next = after(game, point);
    let Verdict::Win(win) = solve(next.board(), next.to_move, limits) else { return None };
    Some((Step::new(game, Move::Play(point)), win))
}

/// Tries moves until one holds, the engine's choice first.
pub(crate) struct Defender<'a> {
    engine: Engine,
    limits: &'a Limits,
    /// The share of the limits that is left, in positions.
    left: f64,
}

impl Defender<'_> {
    pub(crate) fn new(limits: &Limits) -> Defender<'_> {
        Defender { engine: Engine::new(0), limits, left: POSITIONS_PER_DEFENCE }
    }

    pub(crate) fn stand(&mut self, game: &Game) -> Stand {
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
    let (mut defender, next) = (Defender::new(limits), after(game, point));
    if next.ending().is_some() {
        return None;
    }
    match (must_win, if must_win { defender.stand(&next) } else { defender.test(game, point) }) {
        (true, Stand::Holds(defence)) => Some(defence.step),
        (false, Stand::Lost { .. }) => Some(Step::new(&next, defender.engine.choose(&next, limits))),
        _ => None,
    }
}
