//! A small reader for ladders, nets and short captures. Like a player, it tries a few likely moves, and fewer the
//! deeper it goes. It is far quicker than a proof, and its answers are estimates.

mod moves;

use rustc_hash::FxHashMap;
use tewari_board::{Board, Color, Illegal, Move, Point};

use crate::{Budget, Grade, Hints, Question};
use moves::{Candidate, candidates};

/// The attacker's effort in the first reading, what each further one adds, and the most.
const FIRST_EFFORT: i32 = 0;
const MORE_EFFORT: usize = 4;
const MOST_EFFORT: i32 = 40;
/// Longer than a ladder across the largest board.
const DEEPEST: usize = 220;
const KO_THREATS: i8 = 2;
/// A chain with more liberties is not attacked.
const MOST_LIBERTIES: usize = 4;
/// The nodes for a hint, and how many of its own the proof search reads in that time.
const HINT_NODES: u64 = 400;
const HINT_COST: u64 = 100;

/// What the quick reader makes of an attack on a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glimpse {
    /// How it goes for the player to move.
    pub grade: Grade,
    /// A pass if no move is needed, or none helps.
    pub key: Move,
}

/// The last effort with which the chain was caught in a position, and the last with which it was not.
#[derive(Clone, Copy)]
struct Known {
    caught: i32,
    safe: i32,
    best: Option<Move>,
}

struct Chase {
    board: Board,
    stone: Point,
    defender: Color,
    known: FxHashMap<(u64, Option<Point>, Color, i8), Known>,
    nodes: u64,
    has_met_ko: bool,
}

/// How far a line has come, and what the players may still spend on it.
#[derive(Clone, Copy)]
struct Means {
    effort: i32,
    /// The attacker's ko threats, or if negative the defender's.
    threats: i8,
    depth: usize,
}

impl Chase {
    fn is_caught_at_once(&self, mover: Color, means: Means) -> Option<bool> {
        let Chase { board, stone, defender, .. } = self;
        if board.stone(*stone) != Some(*defender) {
            // A lone stone may still come back, by a ko or a snapback.
            let may_return = mover == *defender && board.is_empty(*stone) && board.empty_neighbours(*stone) == 0;
            return (!may_return).then_some(true);
        }
        let liberties = board.liberties(*stone);
        let is_out_of_reach = liberties > MOST_LIBERTIES || mover != *defender && means.effort < moves::need(liberties);
        (is_out_of_reach || means.depth > DEEPEST).then_some(false)
    }

    /// The means that are left after a move, if it is legal.
    fn afford(&mut self, mover: Color, candidate: Candidate, means: Means) -> Option<Means> {
        let lead = if mover == self.defender { -1 } else { 1 };
        let effort = means.effort - candidate.cost;
        let after = Means { effort, depth: means.depth + 1, ..means };
        match candidate.mv.point().map(|point| self.board.check(mover, point)) {
            None | Some(Ok(())) => Some(after),
            Some(Err(Illegal::Ko)) => {
                self.has_met_ko = true;
                (lead * means.threats > 0).then_some(Means { threats: means.threats - lead, ..after })
            }
            Some(Err(_)) => None,
        }
    }

    /// Whether the chain is caught, and the move with which the mover succeeds. `None` if the nodes run out.
    fn read(&mut self, mover: Color, means: Means) -> Option<(bool, Option<Move>)> {
        if let Some(is_caught) = self.is_caught_at_once(mover, means) {
            return Some((is_caught, None));
        }
        let key = (self.board.hash(), self.board.ko().map(|ko| ko.1), mover, means.threats);
        let mut known = self.known.get(&key).copied().unwrap_or(Known { caught: i32::MAX, safe: i32::MIN, best: None });
        if means.effort <= known.safe || means.effort == known.caught {
            return Some((means.effort > known.safe, known.best));
        }
        self.nodes = self.nodes.checked_sub(1)?;
        // A position that comes back within a line is no progress for the attacker.
        self.known.insert(key, Known { safe: means.effort, ..known });

        let is_attacking = mover != self.defender;
        let mut moves = candidates(&self.board, self.stone, self.defender, mover, means.effort);
        if let Some(index) = moves.iter().position(|candidate| Some(candidate.mv) == known.best) {
            moves[..=index].rotate_right(1);
        }
        let mut success = None;
        for candidate in moves {
            let Some(after) = self.afford(mover, candidate, means) else { continue };
            self.board.play(mover, candidate.mv);
            let result = self.read(mover.opponent(), after);
            self.board.undo();
            if result?.0 == is_attacking {
                success = Some(candidate.mv);
                break;
            }
        }
        let is_caught = success.is_some() == is_attacking;
        known.best = success.or(known.best);
        *if is_caught { &mut known.caught } else { &mut known.safe } = means.effort;
        self.known.insert(key, known);
        Some((is_caught, success))
    }

    /// The mover's move if they succeed, with this lead in ko threats.
    fn succeeds(&mut self, mover: Color, effort: i32, lead: i8) -> Option<Option<Move>> {
        let is_attacking = mover != self.defender;
        let means = Means { effort, threats: if is_attacking { lead } else { -lead }, depth: 0 };
        let (is_caught, mv) = self.read(mover, means)?;
        Some((is_caught == is_attacking).then(|| mv.unwrap_or(Move::Pass)))
    }

    fn grade(&mut self, mover: Color, effort: i32) -> Option<Glimpse> {
        let even = self.succeeds(mover, effort, 0)?;
        let lead = if even.is_some() { -KO_THREATS } else { KO_THREATS };
        let uneven = if self.has_met_ko { self.succeeds(mover, effort, lead)? } else { even };
        let grade = match (even, uneven) {
            (Some(_), Some(_)) => Grade::Wins,
            (Some(_), None) => Grade::BetterKo,
            (None, Some(_)) => Grade::WorseKo,
            (None, None) => Grade::Loses,
        };
        Some(Glimpse { grade, key: uneven.or(even).unwrap_or(Move::Pass) })
    }
}

/// Reads whether a stone's chain can be captured, ever more widely until the nodes are spent. `None` if they are too
/// few even for ladders.
pub fn glimpse(board: &Board, mover: Color, stone: Point, budget: &mut Budget) -> Option<Glimpse> {
    let defender = board.stone(stone)?;
    let known = FxHashMap::default();
    let mut chase = Chase { board: board.clone(), stone, defender, known, nodes: budget.nodes, has_met_ko: false };
    let efforts = (FIRST_EFFORT..=MOST_EFFORT).step_by(MORE_EFFORT);
    let widest = efforts.map_while(|effort| chase.grade(mover, effort).filter(|_| !budget.is_spent())).last();
    budget.nodes = chase.nodes;
    widest
}

/// A stone of a hunted chain. The quick reader's move about it is a hint for the proof search.
#[derive(Clone, Copy)]
pub(crate) struct Prey(pub Point);

impl Prey {
    pub fn of(question: &Question) -> Option<Prey> {
        match question {
            Question::Capture(stones) if stones.len() == 1 => Some(Prey(stones[0])),
            _ => None,
        }
    }
}

impl Hints for Prey {
    fn priors(&self, board: &Board, mover: Color) -> Vec<f32> {
        let key = glimpse(board, mover, self.0, &mut Budget::nodes(HINT_NODES)).map(|glimpse| glimpse.key);
        board.topology().points().map(|point| f32::from(key == Some(Move::Play(point)))).collect()
    }

    fn cost(&self) -> u64 {
        HINT_COST
    }
}
