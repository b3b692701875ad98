//! Whether a goal is reached, whatever is on the unknown points.

use tewari_board::{Color, Point};

use super::Statement;
use super::sight::{EMPTY, Sight};
use crate::benson::{holds_two_eyes, living};
use crate::points::Points;
use crate::walls::{OPEN_LIBERTIES, WALL_LIBERTIES};
use crate::{Claim, Goal};

pub fn is_won(sight: &Sight, &Statement { defender, goal, .. }: &Statement, claim: &Claim) -> bool {
    let attacker = defender.opponent();
    let is_lost = |stone: Point| sight.at(stone) == EMPTY || sight.has(stone, attacker);
    let Some(safe) = safe_stones(sight, claim.winner, &claim.pairs) else { return false };
    match (goal, claim.winner == attacker) {
        (Goal::Capture { stones, .. }, true) => stones.iter().any(|&stone| {
            is_lost(stone)
                && (claim.mover == attacker || sight.around(stone).iter().any(|&next| sight.at(next) == EMPTY))
        }),
        (Goal::Capture { stones, .. }, false) => {
            let safe = &safe | &alive(sight, defender);
            stones.iter().all(|&stone| safe.contains(&stone) || is_wall(sight, stone, defender))
        }
        (Goal::Kill { stones, .. }, true) => {
            stones.iter().all(|&stone| is_lost(stone)) || is_cramped(sight, stones, defender, &safe, &claim.pairs)
        }
        (Goal::Kill { stones, .. }, false) => {
            let alive = alive(sight, defender);
            let joined = stones.iter().filter(|stone| safe.contains(stone)).count();
            2 * joined > stones.len() || stones.iter().any(|stone| alive.contains(stone))
        }
        (Goal::Enclose { .. }, _) => false,
        (Goal::Connect { ends, .. }, true) => ends.iter().any(|&end| is_lost(end)),
        (&Goal::Connect { ends: [one, other], .. }, false) => {
            let enough = if claim.mover == defender { 2 } else { 3 };
            let chain = sight.chain(one);
            sight.has(one, defender) && chain.contains(&other) && sight.beside(&chain, EMPTY).len() >= enough
        }
    }
}

/// Whether the defender has won for as long as the known points stay as they are, as in a seki.
pub fn is_held(sight: &Sight, &Statement { defender, goal, .. }: &Statement) -> bool {
    let is_there = |stone: &Point| sight.has(*stone, defender);
    match goal {
        Goal::Capture { stones, .. } => stones.iter().all(is_there),
        Goal::Kill { stones, seki_lives: true } => stones.iter().any(is_there),
        Goal::Kill { .. } | Goal::Enclose { .. } | Goal::Connect { .. } => false,
    }
}

/// The stones with two eyes.
fn alive(sight: &Sight, color: Color) -> Points {
    let topology = sight.field.topology;
    let chains = topology.regions(|point| sight.has(point, color));
    let regions = topology.regions(|point| sight.at(point) == EMPTY || sight.has(point, color.opponent()));
    living(topology, chains, regions, |point| sight.at(point) == EMPTY)
}

/// Whether a chain has come to face the empty rest of the board.
fn is_wall(sight: &Sight, stone: Point, color: Color) -> bool {
    let liberties = sight.beside(&sight.chain(stone), EMPTY);
    let open = liberties.intersection(&sight.field.open[color]).count();
    sight.has(stone, color) && liberties.len() >= WALL_LIBERTIES && open >= OPEN_LIBERTIES
}

/// Whether a stone on a point would be safe.
fn is_by(sight: &Sight, color: Color, safe: &Points, point: Point) -> bool {
    sight.field.anchors[color].contains(&point) || sight.around(point).iter().any(|next| safe.contains(next))
}

/// Whether the loser's move is a lone one behind a wall, against which one connection is enough.
pub fn is_harmless(sight: &Sight, winner: Color, point: Point) -> bool {
    let around = sight.around(point);
    if !sight.field.anchors[winner].contains(&point) {
        return false;
    }
    let is_diagonal = |other: &Point| sight.around(*other).iter().filter(|next| around.contains(next)).count() >= 2;
    let diagonals = around.iter().flat_map(|&next| sight.around(next)).copied().filter(is_diagonal);
    let is_alone = !diagonals.chain(around.iter().copied()).any(|next| sight.has(next, winner.opponent()));
    let safe = safe_stones(sight, winner, &[]).unwrap_or_default();
    let mut loose = sight.chains(winner);
    loose.retain(|chain| chain.is_disjoint(&safe) && around.iter().any(|next| chain.contains(next)));
    let is_link = |&liberty: &Point| liberty != point && is_by(sight, winner, &safe, liberty);
    is_alone && loose.len() <= 1 && loose.iter().all(|chain| sight.beside(chain, EMPTY).iter().any(is_link))
}

/// The stones that belong to a wall, or that a pair joins to one. `None` unless the player is sure to get a safe stone
/// on one point of each pair.
fn safe_stones(sight: &Sight, color: Color, pairs: &[[Point; 2]]) -> Option<Points> {
    let chains = sight.chains(color);
    let mut safe: Points = chains.iter().filter(|chain| sight.is_anchored(chain, color)).flatten().copied().collect();
    let mut used = Points::default();
    for pair in pairs {
        let is_sure =
            |&point: &Point| sight.at(point) == EMPTY && is_by(sight, color, &safe, point) && used.insert(point);
        if !pair.iter().all(is_sure) {
            return None;
        }
        let touches = |chain: &Points, point: Point| sight.around(point).iter().any(|next| chain.contains(next));
        safe.extend(chains.iter().filter(|chain| pair.iter().all(|&point| touches(chain, point))).flatten());
    }
    Some(safe)
}

/// All that some stones can reach. No chain of theirs can have both points of a pair.
fn reach(sight: &Sight, stones: &[Point], safe: &Points, pairs: &[[Point; 2]]) -> Points {
    let mut inside = Points::default();
    let mut todo = stones.to_vec();
    while let Some(point) = todo.pop() {
        if !safe.contains(&point) && inside.insert(point) {
            let is_shut = |next: Point| pairs.contains(&[point, next]) || pairs.contains(&[next, point]);
            todo.extend(sight.around(point).iter().filter(|&&next| !is_shut(next)));
        }
    }
    inside
}

fn is_cramped(sight: &Sight, stones: &[Point], defender: Color, safe: &Points, pairs: &[[Point; 2]]) -> bool {
    let inside = reach(sight, stones, safe, pairs);
    let bodies = stones.iter().filter(|&&stone| sight.has(stone, defender)).map(|&stone| sight.chain(stone));
    let leaves_one_eye = |body: Points| {
        let is_room = |point: &Point| !is_by(sight, defender.opponent(), safe, *point) && !body.contains(point);
        !holds_two_eyes(sight.field.topology, &inside, inside.iter().copied().filter(is_room).collect())
    };
    inside.is_disjoint(&sight.field.anchors[defender]) && bodies.chain([Points::default()]).any(leaves_one_eye)
}
