//! Whether the player to move has a forced win, and how it goes.

use tewari_board::{Color, Move, Point};

use crate::budget::Budget;
use crate::fours::{Chain, Duty, Fours};
use crate::threats::{Breadth, Finding, Threats};
use crate::{Board, Forbidden, Game, Limits, Threat};

/// The searches take turns of so many visits.
const TURN: u64 = 4_000;
/// The least that goes on making a win shorter.
const POLISH: u64 = 200_000;
const LONGEST: usize = 1000;

/// One move of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// Whose.
    pub color: Color,
    /// Where.
    pub mv: Move,
    /// What it makes.
    pub threat: Option<Threat>,
}

impl Step {
    /// A move of the player whose turn it is, on an empty point.
    pub fn new(game: &Game, mv: Move) -> Step {
        let threat = mv.point().and_then(|point| game.board().clone().threat(game.to_move, point));
        Step { color: game.to_move, mv, threat }
    }
}

/// A win against every defence, shown against the longest one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    /// It begins and ends with the winner's move, and the last is a five unless there is a trap.
    pub line: Vec<Step>,
    /// The point that would block the last four, if the loser may not play there.
    pub trap: Option<Forbidden>,
    /// Whether its first move threatens nothing, and wins since every answer to it loses.
    pub is_quiet: bool,
}

/// What a search for a forced win found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A proof.
    Win(Win),
    /// Every run of the threats that it knows can be answered. A quiet move may still win.
    NoWin,
    /// Its limits ran out.
    Unknown,
}

impl Win {
    /// Names the moves of a line, and plays out its last four.
    pub(crate) fn new(board: &Board, attacker: Color, moves: &[Move]) -> Win {
        let (mut board, mut win) = (board.clone(), Win { line: Vec::new(), trap: None, is_quiet: false });
        for (index, color) in [attacker, attacker.opponent()].into_iter().cycle().enumerate() {
            let mv = match (moves.get(index), board.duty(color)) {
                (Some(&mv), _) => mv,
                (_, Duty::Win(five)) => Move::Play(five),
                _ => {
                    let fives = Vec::from_iter(board.chances(attacker).fives.iter());
                    let Some(&block) = fives.iter().find(|&&five| board.allows(color, five)) else {
                        win.trap = fives.first().and_then(|&five| board.forbidden(color, five));
                        break;
                    };
                    Move::Play(block)
                }
            };
            let threat = mv.point().and_then(|point| board.threat(color, point));
            win.line.push(Step { color, mv, threat });
            mv.point().into_iter().for_each(|point| board.play(color, point));
            if threat == Some(Threat::Five) {
                break;
            }
        }
        win
    }

    /// The first move.
    pub fn first(&self) -> Step {
        self.line[0]
    }

    /// The winner's moves.
    fn attacks(&self) -> impl Iterator<Item = &Step> {
        self.line.iter().step_by(2)
    }

    /// Whether the loser never has a choice.
    pub fn is_by_fours(&self) -> bool {
        use Threat::*;
        self.attacks().all(|step| matches!(step.threat, Some(Five | OpenFour | DoubleFour | FourThree | Four)))
    }
}

fn plays(points: Vec<Point>) -> Vec<Move> {
    points.into_iter().map(Move::Play).collect()
}

/// Any win. Narrow searches and broad ones take turns, since either may be far quicker.
pub(crate) fn find(board: &mut Board, attacker: Color, memory: usize, budget: &mut Budget) -> Finding {
    let (mut fours, mut visits) = (Some(Fours::new(Chain::Any, memory / 4)), TURN);
    let search = |breadth: Breadth| Threats::new(board, attacker, breadth, LONGEST, memory / 4, budget);
    let (mut searches, mut finding) = (Vec::from(Breadth::STAGES.map(search)), Finding::NoWin);
    while fours.is_some() || !searches.is_empty() {
        if let Some(search) = &mut fours {
            let mut part = budget.at_most(16 * visits, board);
            match search.find(board, attacker, Fours::LONGEST, &mut part) {
                Some(line) => return Finding::Win(plays(line)),
                None if budget.is_spent(board) => return Finding::OutOfBudget,
                None => fours = fours.filter(|_| part.is_spent(board)),
            }
        }
        for mut search in std::mem::take(&mut searches) {
            match search.resume(board, visits) {
                None => searches.push(search),
                Some(Finding::NoWin) => {}
                Some(Finding::OutOfBudget) => finding = Finding::OutOfBudget,
                Some(win) => return win,
            }
        }
        visits += visits / 4;
    }
    finding
}

/// Looks for a forced win, and then spends about as much again on finding a short one. Fours come before threes.
pub fn solve(board: &Board, attacker: Color, limits: &Limits) -> Verdict {
    let (board, start) = (&mut board.clone(), board.plays());
    let mut budget = Budget::new(limits, board);
    let mut win = match find(board, attacker, limits.memory, &mut budget) {
        Finding::Win(moves) => Win::new(board, attacker, &moves),
        Finding::NoWin => return Verdict::NoWin,
        Finding::OutOfBudget => return Verdict::Unknown,
    };
    let mut budget = budget.at_most(board.plays() - start + POLISH, board);
    if win.is_by_fours() {
        let mut fours = Fours::new(Chain::Any, limits.memory);
        let mut counts = 0..win.attacks().count().min(Fours::LONGEST.into()) as u8;
        let shortest = counts.find_map(|most| fours.find(board, attacker, most, &mut budget));
        return Verdict::Win(shortest.map_or(win, |line| Win::new(board, attacker, &plays(line))));
    }
    for stage in Breadth::STAGES {
        while let Some(Finding::Win(moves)) =
            Threats::new(board, attacker, stage, win.line.len() - 2, limits.memory, &budget).resume(board, u64::MAX)
            && let shorter = Win::new(board, attacker, &moves)
            && shorter.line.len() < win.line.len()
        {
            win = shorter;
        }
    }
    Verdict::Win(win)
}
