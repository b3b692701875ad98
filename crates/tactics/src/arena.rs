//! Finds the part of the board that a group's life depends on.

use tewari_board::{Board, ByColor, Color, Point};

use crate::Arena;
use crate::groups::{Groups, liberties_of};
use crate::points::{Points, border};

/// The group's own space is in the arena up to this far from its stones.
const FARTHEST: usize = 4;
/// A part of the board that the arena cuts off is taken in, if it is this small.
const POCKET: usize = 10;
/// Weak chains bring in their liberties, and so other weak chains, this many times.
const ROUNDS: usize = 3;

/// The group of some stones with the other small groups of their colour that are close by.
pub fn family(board: &Board, groups: &Groups, stones: &[Point]) -> Vec<Point> {
    let color = board.stone(stones[0]);
    let is_weak =
        |stone: Point| board.liberties(stone) <= 2 || groups.of(stone).room <= 1 && board.liberties(stone) <= 4;
    let mut members: Points = groups.stones_with(stones).into_iter().collect();
    for _ in 0..ROUNDS {
        let gaps = board
            .topology()
            .steps(members.iter().copied(), |p| board.is_empty(p) || board.stone(p) != color && is_weak(p));
        let is_close = |stone: &Point| board.neighbours(*stone).iter().any(|next| gaps[next.index()] <= 2);
        let close = groups.all.iter().filter(|group| Some(group.color) == color && group.stones.iter().any(is_close));
        members.extend(close.filter(|group| group.outlook == 0).flat_map(|group| &group.stones));
    }
    board.topology().points().filter(|point| members.contains(point)).collect()
}

/// The arena for a group: its own space, `reach` steps around it, and the chains there that could be captured.
pub fn arena(board: &Board, groups: &Groups, members: &[Point], defender: Color, reach: usize) -> Arena {
    let (topology, attacker, is_empty) = (board.topology(), defender.opponent(), |point| board.is_empty(point));
    let is_inner = |stone: Point| {
        board.stone(stone) == Some(attacker) && groups.of(stone).outlook == 0 && groups.of(stone).room <= 2
    };
    let wall = topology.points().filter(|&point| board.stone(point) == Some(attacker) && !is_inner(point));
    let theirs = topology.steps(wall, is_empty);
    let ours = topology
        .steps(members.iter().copied(), |point| is_empty(point) || is_inner(point) && board.liberties(point) <= 4);
    let is_own = |point: Point| ours[point.index()] < theirs[point.index()];
    let is_near = |point: &Point| {
        is_empty(*point) && ours[point.index()] <= if is_own(*point) { FARTHEST.max(reach) } else { reach }
    };
    let inside = topology.points().filter(is_near).chain(members.iter().copied()).collect();
    enclose(board, inside, reach, |color, point| color == attacker || is_own(point))
}

/// The arena for getting out: `reach` steps around a group. It is out one step before the rim, which leaves the
/// opponent room to block, and only where it is no farther from beyond the rim than the opponent is.
pub fn flight_arena(board: &Board, groups: &Groups, stones: &[Point], defender: Color, reach: usize) -> Arena {
    let ours = board.topology().steps(stones.iter().copied(), |point| board.is_empty(point));
    let theirs = &groups.away[defender.opponent()];
    let inside = board.topology().points().filter(|point| ours[point.index()] <= reach).collect();
    let holds = |color: Color, point: Point| color != defender || ours[point.index()] <= theirs[point.index()];
    let mut arena = enclose(board, inside, reach, holds);
    let before_rim = liberties_of(board, &arena.anchors[defender]);
    arena.anchors[defender].extend(before_rim.into_iter().filter(|point| ours[point.index()] == reach - 1));
    arena
}

/// The arena for a race: both groups, and `reach` steps around them.
pub fn race_arena(board: &Board, groups: &Groups, racers: [Point; 2], reach: usize) -> Arena {
    let (topology, is_empty) = (board.topology(), |point| board.is_empty(point));
    let members = racers.map(|stone| match groups.of(stone) {
        group if group.is_open() => board.chain(stone).collect(),
        _ => family(board, groups, &[stone]),
    });
    let near = topology.steps(members.concat(), is_empty);
    let away = &groups.away;
    let inside = topology.points().filter(|point| near[point.index()] <= reach).collect();
    enclose(board, inside, reach, |color, point| away[color][point.index()] <= away[color.opponent()][point.index()])
}

/// Takes in weak chains and pockets. Beyond the rim, stones are safe, and so is reaching a point that a player `holds`.
fn enclose(board: &Board, mut inside: Points, reach: usize, holds: impl Fn(Color, Point) -> bool) -> Arena {
    let (topology, is_empty) = (board.topology(), |point| board.is_empty(point));
    for round in 0..=ROUNDS {
        let rim = border(topology, &Vec::from_iter(inside.iter().copied()));
        let mut added = Points::default();
        for head in Points::from_iter(rim.into_iter().filter(|&point| !is_empty(point)).map(|stone| board.head(stone)))
        {
            let chain: Vec<Point> = board.chain(head).collect();
            let liberties = liberties_of(board, &chain);
            let outside = liberties.iter().filter(|liberty| !inside.contains(liberty)).count();
            let is_weak = liberties.len() <= reach || outside == 1 && liberties.len() <= reach + 2;
            if outside == 0 || is_weak && round < ROUNDS {
                if liberties.len() < reach && round == 0 {
                    // It may be chased.
                    added.extend(liberties_of(board, &liberties));
                }
                added.extend(chain.into_iter().chain(liberties));
            }
        }
        inside.extend(added);
    }
    let pockets = topology.regions(|point| !inside.contains(&point));
    inside.extend(pockets.into_iter().filter(|pocket| pocket.len() <= POCKET).flatten());

    let points: Vec<Point> = topology.points().filter(|point| inside.contains(point)).collect();
    let anchors = ByColor::from_fn(|color| {
        let leads_out = |&next: &Point| {
            !inside.contains(&next) && board.stone(next).map_or(holds(color, next), |stone| stone == color)
        };
        points.iter().copied().filter(|&point| board.neighbours(point).iter().any(leads_out)).collect()
    });
    Arena { points, anchors }
}
