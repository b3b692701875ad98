//! Where a game was lost by force, and what would have held.

use rayon::prelude::*;

use crate::defence::{Defender, Stand, best_answer, stand_against};
use crate::{Defence, Ending, Footing, Game, Limits, Step, Verdict, Win, solve};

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
                    Some(win) => Stand::Holds(Defence { step: win.first(), footing: Footing::Read }),
                    None if was_doomed => Stand::Lost { is_proved: true },
                    None => stand_against(&position(index), reply.as_ref().map(|(win, _)| win), limits),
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
                match next_stand.unwrap_or_else(|| Defender::new(limits).stand(&position(index + 1))) {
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
