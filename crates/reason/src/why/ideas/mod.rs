//! Strategic ideas. Knowledge says when one suggests itself, and names the tests that can refute it. Each test asks the
//! engine about the two moves, or about a position that has been changed.

mod direction;
mod exchange;
mod joseki;
mod safety;
mod shape;
mod size;
mod test;
mod tester;
mod tewari;

use serde::{Deserialize, Serialize};
use tewari_board::{Move, Point};

use super::{About, Deed, Fork, Party, Reasoner, Theme};
use crate::graph::Unit;
use crate::knowledge::IdeaRule;
use crate::{Graph, Id, Knowledge};
pub use size::Swing;
pub(crate) use test::Test;
use tester::Tester;

/// An idea is tested on so many of the stones that it fits, the nearest first.
const MOST_SUBJECTS: usize = 2;
/// Of a group, it is about the chains that begin at most so many steps behind the nearest.
const DEPTH: usize = 3;

/// A strategic claim that has passed its tests. Reviews store it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Idea {
    /// Its name in knowledge.
    pub id: String,
    /// What a teacher would file it under.
    pub theme: Theme,
    /// Whether it finds fault with the move played, or says what is good about the better one.
    pub about: About,
    /// Whether it fits too many moves to head a lesson, or to count as a habit.
    pub is_vague: bool,
    /// The stones that it speaks of.
    pub party: Option<Party>,
    /// What its tests found.
    pub support: Support,
}

/// What an idea's tests found. Each fills in its own part.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Support {
    /// What the move played and the better one each gain over a pass.
    pub worths: Option<[f32; 2]>,
    /// The same two as endgame moves.
    pub swings: Option<[Swing; 2]>,
    /// The opponent's move that bears it out.
    pub reply: Option<Point>,
    /// The opponent's last move.
    pub last: Option<Point>,
    /// A third move of the player's: one that mends a shape, or that an exchange has spoilt.
    pub other: Option<Point>,
    /// The points that a changed position shows.
    pub points: Option<f32>,
    /// The idea that a stone plainly offends against, once the moves are in another order.
    pub offence: Option<String>,
    /// What to show in place of the line of the move played, and of the better one.
    pub lines: [Option<Vec<Move>>; 2],
}

impl Idea {
    /// Whether it can be told without naming a move.
    pub fn keeps(&self, secret: Move) -> bool {
        ![self.support.reply, self.support.other].into_iter().flatten().any(|point| Move::Play(point) == secret)
    }
}

impl Reasoner<'_> {
    /// The first idea about each of the two moves that fits and passes its tests.
    pub(super) fn ideas(&self, fork: Fork, is_wanted: impl Fn(About, Theme) -> bool) -> Vec<Idea> {
        let Some(tester) = Tester::new(self, fork) else { return Vec::new() };
        let first = |about: About| {
            let mut rules =
                self.knowledge.ideas.iter().filter(|rule| rule.about == about && is_wanted(about, rule.theme));
            rules.find_map(|rule| tester.idea(rule))
        };
        [About::Played, About::Better].into_iter().filter_map(first).collect()
    }

    /// The same for one of them.
    pub fn idea(&self, fork: Fork, about: About) -> Option<Idea> {
        self.ideas(fork, |wanted, _| wanted == about).pop()
    }
}

impl Knowledge {
    /// The faults that a move shows on the face of it. They have not been tested.
    fn plain_faults(&self, graph: &Graph, color: tewari_board::Color, moves: [Move; 2]) -> Vec<Id> {
        let fits = |rule: &&IdeaRule| rule.is_plain && !rule.matches(graph, color, moves).is_empty();
        self.ideas.iter().filter(fits).map(|rule| rule.id.clone()).collect()
    }
}

impl Tester<'_> {
    fn idea(&self, rule: &IdeaRule) -> Option<Idea> {
        let fork = self.fork;
        let mv = fork.branch(rule.about).mv;
        mv.point()?;
        // What a move does on the face of it says more than any merit.
        if rule.about == About::Better && Deed::of(fork.board(), fork.mover(), mv).is_tactical() {
            return None;
        }
        let subjects = rule.matches(&self.graph, fork.mover(), [fork.played.mv, fork.better.mv]);
        let mut parties = Vec::from_iter(subjects.into_iter().map(|unit| self.party(unit, mv)));
        parties.sort_by_key(|party| party.as_ref().map(|party| fork.steps(mv, &party.stones)));
        parties.into_iter().take(MOST_SUBJECTS).find_map(|party| {
            let support = Support { last: self.graph.last_move, ..Support::default() };
            let mut idea = Idea {
                id: rule.id.to_string(),
                theme: rule.theme,
                about: rule.about,
                is_vague: rule.is_vague,
                party,
                support,
            };
            rule.tests.iter().try_for_each(|&test| self.run(test, rule, &mut idea))?;
            Some(idea)
        })
    }

    /// A unit's chains on the side of a move, since a loose group can reach across the board. The nearest stone names them.
    fn party(&self, unit: Unit, mv: Move) -> Option<Party> {
        let board = self.fork.board();
        let owner = board.stone(self.graph.stone(unit)?)?;
        let steps = |stone: Point| self.fork.steps(mv, &[stone]);
        let mut stones = self.graph.points(unit).to_vec();
        stones.sort_by_key(|&stone| (steps(stone), stone));
        let reach = steps(stones[0]) + DEPTH;
        if !matches!(unit, Unit::Point(_)) {
            stones.retain(|&stone| board.chain(stone).any(|other| steps(other) <= reach));
        }
        Some(Party::named(board, owner, stones).at_its_first_stone(board.topology()))
    }
}
