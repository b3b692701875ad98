//! Wins by continuous fours, and the moves that may stop one.

use smallvec::SmallVec;
use tewari_board::{Color, Point};

use crate::budget::Budget;
use crate::{Board, Points, Shape};

/// What the player to move faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Duty {
    /// Nothing, since there is a five to make.
    Win(Point),
    /// The opponent would make five here.
    Block(Point),
    /// The same, but there is another such point, or this one is forbidden.
    Lose(Point),
    Free,
}

impl Board {
    #[inline]
    pub(crate) fn duty(&mut self, color: Color) -> Duty {
        if let Some(five) = self.chances(color).fives.iter().next() {
            return Duty::Win(five);
        }
        let mut threats = self.chances(color.opponent()).fives.iter();
        let (Some(block), is_double) = (threats.next(), threats.next().is_some()) else { return Duty::Free };
        drop(threats);
        if !is_double && self.allows(color, block) { Duty::Block(block) } else { Duty::Lose(block) }
    }

    /// Where a player may make an open four or a double four.
    pub(crate) fn doubles(&mut self, color: Color) -> SmallVec<[Point; 8]> {
        let mut doubles = SmallVec::from_iter(self.chances(color).doubles.iter());
        doubles.retain(|point| self.allows(color, *point));
        doubles
    }

    /// Whether a line of fours and blocks wins for its first player.
    fn replays(&mut self, attacker: Color, line: &[Point]) -> bool {
        let may_play = match (self.duty(attacker), line.first()) {
            (Duty::Win(_), _) => return true,
            (Duty::Free, Some(&four)) => self.stone(four).is_none() && self.allows(attacker, four),
            (Duty::Block(block), Some(&four)) => block == four,
            _ => false,
        };
        may_play
            && self.with(attacker, line[0], |board| match board.duty(attacker.opponent()) {
                Duty::Lose(_) => true,
                Duty::Block(block) if line.get(1) == Some(&block) => {
                    board.with(attacker.opponent(), block, |board| board.replays(attacker, &line[2..]))
                }
                _ => false,
            })
    }

    /// Every move that may stop a win by fours, if the defender moves first. After any other, the same line wins.
    pub(crate) fn defences(&mut self, attacker: Color, line: &[Point]) -> Points {
        let (defender, mut zone, mut turns_on_fouls) = (attacker.opponent(), Points::default(), false);
        zone.extend(line.iter().copied());
        // A stone matters if it is in the way, or makes a four, now or with some of the blocks.
        for (&point, color) in line.iter().zip([attacker, defender].into_iter().cycle()) {
            zone.extend(self.chances(defender).fours.iter());
            turns_on_fouls |= self.is_suspect(color, point);
            self.play(color, point);
        }
        for five in self.chances(attacker).fives.iter() {
            zone.set(five, true);
            turns_on_fouls |= self.is_suspect(defender, five);
        }
        line.iter().for_each(|_| self.undo());
        // Whether a point is forbidden can depend on any stone of the board.
        if turns_on_fouls {
            for point in Vec::from_iter(self.empty_points().filter(|&point| !zone.contains(point))) {
                zone.set(point, !self.with(defender, point, |board| board.replays(attacker, line)));
            }
        }
        zone
    }
}

/// Which fours to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Chain {
    /// Those that follow on from the one before and lead to another, which is quick and finds most wins.
    Close,
    /// Those that can be of use to a later one.
    Loose,
    /// All, which misses no win.
    Any,
}

/// A search for wins by fours, which remembers its failures.
pub(crate) struct Fours {
    /// Keys, with the number of fours that were allowed in their low byte.
    failures: Vec<u64>,
    chain: Chain,
    /// The last win, backwards, up to the four that cannot be blocked.
    line: Vec<Point>,
}

impl Fours {
    pub const LONGEST: u8 = u8::MAX;

    /// One whose table takes about so many bytes, within reason.
    pub fn new(chain: Chain, memory: usize) -> Fours {
        Fours { failures: vec![0; 1 << (memory / 8).clamp(1 << 12, 1 << 18).ilog2()], chain, line: Vec::new() }
    }

    /// A win with at most so many fours: those and their blocks. It is empty if there is a five to make at once.
    pub fn find(&mut self, board: &mut Board, attacker: Color, most: u8, budget: &mut Budget) -> Option<Vec<Point>> {
        self.wins(board, attacker, most, budget).map(|_| self.line.iter().rev().copied().collect())
    }

    /// The same, as the number of moves up to the five.
    #[inline]
    pub fn wins(&mut self, board: &mut Board, attacker: Color, most: u8, budget: &mut Budget) -> Option<usize> {
        self.line.clear();
        self.attack(board, attacker, most, None, budget).then(|| self.line.len().div_ceil(2) * 2 + 1)
    }

    fn attack(
        &mut self,
        board: &mut Board,
        attacker: Color,
        most: u8,
        last: Option<Point>,
        budget: &mut Budget,
    ) -> bool {
        let mut fours: SmallVec<[Point; 24]> = match board.duty(attacker) {
            Duty::Win(_) => return true,
            _ if most == 0 => return false,
            Duty::Lose(_) => return false,
            Duty::Block(block) => board.chances(attacker).fours.contains(block).then_some(block).into_iter().collect(),
            Duty::Free => {
                if let Some(&double) = board.doubles(attacker).first() {
                    self.line.push(double);
                    return true;
                }
                let may_trap = board.rule().restricts(attacker.opponent());
                let leads_on =
                    |point: Point, shape: Shape| may_trap || board.cross(attacker, point).at_least(shape) > 1;
                let is_tried = |&point: &Point| match self.chain {
                    _ if most == 1 => may_trap,
                    Chain::Close => {
                        leads_on(point, Shape::ClosedThree) && last.is_none_or(|last| board.are_in_line(last, point))
                    }
                    Chain::Loose => leads_on(point, Shape::ClosedTwo),
                    Chain::Any => true,
                };
                board.chances(attacker).fours.iter().filter(is_tried).collect()
            }
        };
        let key = board.key(attacker);
        let slot = (key >> 8) as usize & (self.failures.len() - 1);
        if fours.is_empty() || self.failures[slot] >> 8 == key >> 8 && self.failures[slot] as u8 >= most {
            return false;
        }
        fours.sort_unstable_by_key(|&point| (-board.drive(attacker, point), point));
        // No line reaches the longest, so it need not count down, and failures are shared between all depths.
        let rest = if most == Fours::LONGEST { most } else { most - 1 };
        for four in fours {
            if budget.is_spent(board) {
                return false;
            }
            let wins = board.allows(attacker, four)
                && board.with(attacker, four, |board| match board.duty(attacker.opponent()) {
                    Duty::Block(block) => {
                        let go_on = |board: &mut Board| self.attack(board, attacker, rest, Some(four), budget);
                        let wins = board.with(attacker.opponent(), block, go_on);
                        self.line.extend(wins.then_some(block));
                        wins
                    }
                    duty => matches!(duty, Duty::Lose(_)),
                });
            if wins {
                self.line.push(four);
                return true;
            }
        }
        if !budget.is_spent(board) {
            self.failures[slot] = key >> 8 << 8 | u64::from(most);
        }
        false
    }
}
