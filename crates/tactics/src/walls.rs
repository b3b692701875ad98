//! The one assumption that a proof may make, and only in a problem: a wall that faces the empty rest of the board is
//! safe. `docs/reading.md` states this rule.

use tewari_board::{Board, ByColor, Color, Game, Point};

use crate::groups::liberties_of;
use crate::points::{Points, flood};

/// The empty rest is at least this many steps from every stone, and is this share of the board in one piece.
const REST_DISTANCE: usize = 3;
const REST_SHARE: f32 = 0.25;
/// A point is open for a player if the opponent is at least this many steps over empty points away.
const OPEN_DISTANCE: usize = 3;
/// A wall has this many liberties, and this many of them are open.
pub(crate) const WALL_LIBERTIES: usize = 4;
pub(crate) const OPEN_LIBERTIES: usize = 2;
/// The points by open ones are as safe as a wall, up to this many steps from it.
const BEHIND: usize = 2;

/// Where a position comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Setting {
    /// From play. Nothing is assumed.
    #[default]
    Game,
    /// It is set up, and stands for a part of any board.
    Problem,
}

impl Setting {
    /// That of a game's last position.
    pub fn of(game: &Game) -> Setting {
        if game.turns().is_empty() { Setting::Problem } else { Setting::Game }
    }
}

/// What is taken to be safe. In a game, that is nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Walls {
    pub stones: ByColor<Vec<Point>>,
    /// The empty points on which a player's stone would be part of a wall.
    pub behind: ByColor<Vec<Point>>,
    pub open: ByColor<Vec<Point>>,
}

fn empty_rest(board: &Board) -> Vec<Point> {
    let topology = board.topology();
    let distances = topology.distances(topology.points().filter(|&point| !board.is_empty(point)));
    let mut regions = topology.regions(|point| distances[point.index()] >= REST_DISTANCE);
    regions.retain(|region| region.len() as f32 >= REST_SHARE * topology.area() as f32);
    regions.concat()
}

fn open_points(board: &Board, color: Color, rest: &[Point]) -> Points {
    let topology = board.topology();
    let opponents = topology.points().filter(|&point| board.stone(point) == Some(color.opponent()));
    let steps = topology.steps(opponents, |point| board.is_empty(point));
    flood(topology, rest.iter().copied(), |point| board.is_empty(point) && steps[point.index()] >= OPEN_DISTANCE)
}

/// The stones of the chains that are walls, alone or with another that cannot be cut from them.
fn wall_stones(board: &Board, color: Color, open: &Points, asked: &[Point]) -> Vec<Point> {
    let is_asked = |head: Point| asked.iter().any(|&stone| !board.is_empty(stone) && board.head(stone) == head);
    let heads = board.heads().filter(|&head| board.stone(head) == Some(color) && !is_asked(head));
    let liberties = |head: Point| Points::from_iter(liberties_of(board, &Vec::from_iter(board.chain(head))));
    let mut chains = Vec::from_iter(heads.map(|head| (head, liberties(head))));
    chains.retain(|(_, own)| own.len() + 1 >= WALL_LIBERTIES && !own.is_disjoint(open));
    let faces_out = |liberties: &Points| {
        liberties.len() >= WALL_LIBERTIES && liberties.intersection(open).count() >= OPEN_LIBERTIES
    };
    let is_wall = |(_, own): &&(Point, Points)| {
        let mut partners = chains.iter().filter(|(_, other)| own.intersection(other).count() >= 2);
        partners.any(|(_, other)| faces_out(&(own | other)))
    };
    chains.iter().filter(is_wall).flat_map(|&(head, _)| board.chain(head)).collect()
}

impl Walls {
    /// The stones that are `asked` about are never assumed to be safe.
    pub fn new(board: &Board, setting: Setting, asked: &[Point]) -> Walls {
        let mut walls = Walls::default();
        if setting == Setting::Game {
            return walls;
        }
        let topology = board.topology();
        let rest = empty_rest(board);
        for color in Color::BOTH {
            let open = open_points(board, color, &rest);
            walls.stones[color] = wall_stones(board, color, &open, asked);
            let steps = topology.steps(walls.stones[color].iter().copied(), |point| board.is_empty(point));
            let faces_out = |point: Point| topology.neighbours(point).iter().any(|next| open.contains(next));
            let is_behind =
                |&point: &Point| board.is_empty(point) && steps[point.index()] <= BEHIND && faces_out(point);
            walls.open[color] = topology.points().filter(|point| open.contains(point)).collect();
            walls.behind[color] = topology.points().filter(is_behind).collect();
        }
        walls
    }

    /// Where each player's stones are safe, in a proof that one of them wins. The loser's walls only have to stay.
    pub fn anchors(&self, winner: Color) -> ByColor<Vec<Point>> {
        let mut anchors = self.stones.clone();
        anchors[winner].extend(&self.behind[winner]);
        anchors
    }
}
