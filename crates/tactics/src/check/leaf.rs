//! Whether a goal is reached, whatever is on the unknown points.

use tewari_board::{Color, Point};

use super::sight::{Cell, EMPTY, Sight};
use crate::benson::{holds_two_eyes, living};
use crate::points::{Points, flood};
use crate::{Claim, Contest, Goal};

pub fn is_won(sight: &Sight, contest: &Contest, claim: &Claim) -> bool {
    let (defender, attacker, topology) = (contest.defender, contest.defender.opponent(), sight.field.topology);
    let liberties = |stone: Point| sight.beside(&sight.chain(stone), EMPTY).len();
    let is_lost = |stone: Point| sight.at(stone) == EMPTY || sight.has(stone, attacker);
    match (&contest.goal, claim.winner == attacker) {
        (Goal::Capture { stones, .. }, true) => stones.iter().any(|&stone| {
            is_lost(stone)
                && (claim.mover == attacker || sight.around(stone).iter().any(|&next| sight.at(next) == EMPTY))
        }),
        (Goal::Capture { stones, escape }, false) => stones.iter().all(|&stone| {
            sight.has(stone, defender)
                && (liberties(stone) >= *escape || sight.is_anchored(&sight.chain(stone), defender))
        }),
        (Goal::Kill { stones, .. }, true) => {
            stones.iter().all(|&stone| is_lost(stone)) || has_no_room(sight, stones, defender)
        }
        (Goal::Kill { stones, .. }, false) => lives(sight, stones, defender),
        (Goal::Connect { ends, corridor, escape }, true) => {
            let is_open =
                |point| corridor.contains(&point) && !(sight.has(point, attacker) && liberties(point) >= *escape);
            ends.iter().any(|&end| is_lost(end)) || !flood(topology, [ends[0]], is_open).contains(&ends[1])
        }
        (&Goal::Connect { ends: [one, other], .. }, false) => {
            let enough = if claim.mover == defender { 2 } else { 3 };
            sight.has(one, defender) && sight.chain(one).contains(&other) && liberties(one) >= enough
        }
    }
}

/// Whether the holder's opponent is short of the goal for as long as the known points stay as they are.
pub fn is_held(sight: &Sight, contest: &Contest) -> bool {
    let is_there = |stone: &Point| sight.has(*stone, contest.defender);
    match &contest.goal {
        Goal::Capture { stones, .. } => stones.iter().all(is_there),
        Goal::Kill { stones, seki_lives: true, .. } => stones.iter().any(is_there),
        Goal::Kill { stones, .. } => {
            sight.field.topology.points().all(|point| sight.at(point) != Cell::Unknown)
                && !lives(sight, stones, contest.defender)
        }
        &Goal::Connect { ends: [one, other], .. } => {
            let chain = sight.chain(one);
            let is_joined = chain.contains(&other) && sight.beside(&chain, EMPTY).len() >= 2;
            is_there(&one) && sight.beside(&chain, Cell::Unknown).is_empty() && !is_joined
        }
    }
}

fn lives(sight: &Sight, stones: &[Point], color: Color) -> bool {
    let topology = sight.field.topology;
    let chains = topology.regions(|point| sight.has(point, color));
    let regions = topology.regions(|point| sight.at(point) == EMPTY || sight.has(point, color.opponent()));
    let alive = living(topology, chains, regions, |point| sight.at(point) == EMPTY);
    let is_anchored = |stone: Point| sight.has(stone, color) && sight.is_anchored(&sight.chain(stone), color);
    stones.iter().any(|&stone| alive.contains(&stone) || is_anchored(stone))
}

/// A loose chain, and the points that would join it to a safe one.
type Loose = (Points, Vec<Point>);

fn has_no_room(sight: &Sight, stones: &[Point], defender: Color) -> bool {
    let attacker = defender.opponent();
    let (anchored, loose): (Vec<_>, Vec<_>) =
        sight.chains(attacker).into_iter().partition(|c| sight.is_anchored(c, attacker));
    let solid: Points = anchored.into_iter().flatten().collect();
    let links = |chain: &Points| {
        sight.beside(chain, EMPTY).into_iter().filter(|&p| is_by(sight, attacker, &solid, p)).collect()
    };
    let loose: Vec<Loose> = loose.into_iter().map(|chain| (chain.clone(), links(&chain))).collect();
    holds_for_some_wall(solid, &loose, &[], &|safe| is_cramped(sight, stones, defender, safe))
}

/// A loose chain is safe with two links that no other chain needs, so every way of sharing them out is tried.
fn holds_for_some_wall(safe: Points, loose: &[Loose], used: &[Point], holds: &dyn Fn(&Points) -> bool) -> bool {
    let [(chain, links), rest @ ..] = loose else { return holds(&safe) };
    let free = || links.iter().copied().filter(|link| !used.contains(link));
    let mut pairs = free().flat_map(|one| free().filter(move |&other| one < other).map(move |other| [one, other]));
    pairs.any(|pair| holds_for_some_wall(&safe | chain, rest, &[used, &pair].concat(), holds))
        || holds_for_some_wall(safe, rest, used, holds)
}

fn is_by(sight: &Sight, attacker: Color, safe: &Points, point: Point) -> bool {
    sight.field.anchors[attacker].contains(&point) || sight.around(point).iter().any(|next| safe.contains(next))
}

fn is_cramped(sight: &Sight, stones: &[Point], defender: Color, safe: &Points) -> bool {
    let topology = sight.field.topology;
    let inside = flood(topology, stones.iter().copied(), |p| sight.at(p) != Cell::Off && !safe.contains(&p));
    let bodies = stones.iter().filter(|&&stone| sight.has(stone, defender)).map(|&stone| sight.chain(stone));
    let leaves_one_eye = |body: Points| {
        let is_room = |point: &Point| !is_by(sight, defender.opponent(), safe, *point) && !body.contains(point);
        !holds_two_eyes(topology, &inside, inside.iter().copied().filter(is_room).collect())
    };
    inside.is_disjoint(&sight.field.anchors[defender]) && bodies.chain([Points::default()]).any(leaves_one_eye)
}
