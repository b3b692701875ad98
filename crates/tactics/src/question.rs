//! What can be asked, and the bounds within which it is read.

use tewari_board::{Board, Color, Point};

use crate::arena::{arena, family, flight_arena, race_arena};
use crate::corridor::corridor;
use crate::{Arena, Contest, Goal, Groups, Setting};

/// An arena with more empty points than this is not worth trying.
const LARGEST_ARENA: usize = 60;
/// How far an arena goes beyond the stones. A problem's answer may lie farther out than is worth reading in a game.
const NEAREST_REACH: usize = 2;
const GAME_REACH: usize = 3;
const PROBLEM_REACH: usize = 4;
/// The most liberties that a chain with fewer than four has to reach.
const WIDEST_ESCAPE: usize = 5;
/// The liberties that make a cutting stone safe, and the moves that a connection may take beyond the fewest.
const CORRIDORS: [(usize, usize); 4] = [(3, 1), (4, 1), (4, 2), (5, 2)];

/// A question about stones of one colour. There must be at least one, and each must be on the board.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Question {
    /// Can any of these chains be captured?
    Capture(Vec<Point>),
    /// Can the group of these stones be killed?
    Kill(Vec<Point>),
    /// Can it be kept from making two eyes, even if it lives in seki?
    TwoEyes(Vec<Point>),
    /// Can it be shut in, or does it get out?
    Enclose(Vec<Point>),
    /// Can a chain be captured in a race with another, however many liberties it has?
    Race {
        /// A stone of the chain.
        stone: Point,
        /// A stone of the opponent's chain.
        rival: Point,
    },
    /// Can these two stones be joined?
    Connect([Point; 2]),
}

impl Question {
    /// The stones whose fate is asked: in a race, not the rival.
    pub fn stones(&self) -> &[Point] {
        match self {
            Question::Capture(stones)
            | Question::Kill(stones)
            | Question::TwoEyes(stones)
            | Question::Enclose(stones) => stones,
            Question::Race { stone, .. } => std::slice::from_ref(stone),
            Question::Connect(ends) => ends,
        }
    }

    /// Whose they are.
    pub fn owner(&self, board: &Board) -> Color {
        board.stone(self.stones()[0]).expect("a question is about stones")
    }

    /// The player whom narrow bounds treat unfairly, so that their wins need no second look.
    pub(crate) fn underdog(&self, board: &Board) -> Option<Color> {
        match self {
            Question::Capture(_) => Some(self.owner(board).opponent()),
            Question::Race { .. } | Question::Enclose(_) => None,
            Question::Kill(_) | Question::TwoEyes(_) | Question::Connect(_) => Some(self.owner(board)),
        }
    }

    /// The question within ever wider bounds. There are none for a group that is far from being shut in.
    pub fn contests(&self, board: &Board, setting: Setting) -> Vec<Contest> {
        let reaches = NEAREST_REACH..=if setting == Setting::Problem { PROBLEM_REACH } else { GAME_REACH };
        let defender = self.owner(board);
        let contest = |goal: Goal, arena: Option<Arena>| Contest { defender, goal, arena };
        let is_named = |point: &Point| {
            !board.is_empty(*point) && self.stones().iter().any(|&stone| board.head(stone) == board.head(*point))
        };
        let chains = || board.topology().points().filter(is_named).collect();
        let mut contests: Vec<Contest> = match self {
            Question::Capture(named) => {
                let least = named.iter().map(|&stone| board.liberties(stone)).min().unwrap_or(0).max(2) + 1;
                let goals =
                    (least..=(least + 1).max(WIDEST_ESCAPE)).map(|escape| Goal::Capture { stones: chains(), escape });
                goals.map(|goal| contest(goal, None)).collect()
            }
            &Question::Race { stone, rival } => {
                let (groups, goal) = (Groups::new(board), Goal::Capture { stones: chains(), escape: usize::MAX });
                reaches
                    .map(|reach| contest(goal.clone(), Some(race_arena(board, &groups, [stone, rival], reach))))
                    .collect()
            }
            Question::Enclose(named) => {
                let groups = Groups::new(board);
                let stones = groups.stones_with(named);
                let arena = flight_arena(board, &groups, &stones, defender, GAME_REACH);
                vec![contest(Goal::Enclose { stones }, Some(arena))]
            }
            Question::Kill(named) | Question::TwoEyes(named) => {
                let groups = Groups::new(board);
                let members = family(board, &groups, named);
                let seki_lives = matches!(self, Question::Kill(_));
                let goal = Goal::Kill { stones: groups.stones_with(named), seki_lives };
                reaches
                    .map(|reach| contest(goal.clone(), Some(arena(board, &groups, &members, defender, reach))))
                    .collect()
            }
            &Question::Connect(ends) => CORRIDORS
                .map(|(escape, slack)| Goal::Connect { ends, corridor: corridor(board, ends, escape, slack), escape })
                .map(|goal| contest(goal, None))
                .into(),
        };
        let room = |arena: &Arena| arena.points.iter().filter(|&&point| board.is_empty(point)).count();
        contests.retain(|contest| contest.arena.as_ref().is_none_or(|arena| room(arena) <= LARGEST_ARENA));
        contests.dedup();
        contests
    }
}
