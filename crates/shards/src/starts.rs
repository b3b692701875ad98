//! Where self-play begins: boards, rules, handicaps and enclosed fights.

use std::sync::Arc;

use fastrand::Rng;
use tewari_board::{Color, Game, Point, Rules, Setup, Topology, free_handicap};

const LARGEST: usize = 25;

/// The common presets come more often.
const RULES: [Rules; 12] = [
    Rules::JAPANESE,
    Rules::JAPANESE,
    Rules::JAPANESE,
    Rules::CHINESE,
    Rules::CHINESE,
    Rules::CHINESE_OGS,
    Rules::CHINESE_OGS,
    Rules::AGA,
    Rules::NEW_ZEALAND,
    Rules::TROMP_TAYLOR,
    Rules::TROMP_TAYLOR,
    Rules::STONE_SCORING,
];

pub fn any_rules(rng: &mut Rng) -> Rules {
    RULES[rng.usize(..RULES.len())]
}

/// A whole or half number, likeliest near zero.
pub fn komi_noise(rng: &mut Rng, most: f32) -> f32 {
    (2.0 * most * (rng.f32() - rng.f32()) * rng.f32()).round() / 2.0
}

pub fn board(width: usize, height: usize) -> Arc<Topology> {
    Topology::rectangle(width, height).expect("training boards are within the limits")
}

/// Any rectangle. Small ones come more often, since their games are shorter.
pub fn any_board(rng: &mut Rng) -> Arc<Topology> {
    let mut side = || rng.usize(2..=LARGEST).min(rng.usize(5..=LARGEST + 8));
    let (one, other) = (side(), side());
    if rng.bool() { board(one, one) } else { board(one.max(other), one.min(other)) }
}

/// An even game or a handicap game.
pub fn opening(topology: Arc<Topology>, rng: &mut Rng) -> Game {
    let rules = any_rules(rng);
    let stones = rng.usize(2..=(topology.area() / 36).clamp(2, 9));
    let Some(points) = free_handicap(&topology, stones).filter(|_| topology.area() >= 49 && rng.f32() < 0.3) else {
        return Game::new(topology, rules, rules.usual_komi() + komi_noise(rng, 10.0));
    };
    Game::with_stones_given(topology, &points, rules, 0.5)
}

/// A group on the edge with a doubtful eye space and a wall around it, and the points on which the fight is played.
pub fn enclosed_fight(rng: &mut Rng) -> (Game, Vec<Point>) {
    let side = [9, 9, 13, 13, 19][rng.usize(..5)];
    let topology = board(side, side);
    let grid = topology.grid().expect("a rectangle has a grid");
    let mut space = vec![Point::new(if rng.bool() { 0 } else { rng.usize(..side / 2) })];
    let size = rng.usize(4..=13);
    while space.len() < size {
        let around = topology.neighbours(space[rng.usize(..space.len())]);
        let next = around[rng.usize(..around.len())];
        if !space.contains(&next) && grid.xy(next).1 <= rng.usize(..3) {
            space.push(next);
        }
    }
    let gap = |point: Point| {
        let ((x, y), from) = (grid.xy(point), space.iter().map(|&inside| grid.xy(inside)));
        from.map(|(u, v)| x.abs_diff(u).max(y.abs_diff(v))).min().unwrap_or(0)
    };

    let defender = Color::BOTH[rng.usize(..2)];
    let (attacker, is_framed) = (defender.opponent(), rng.bool());
    let mut setup = Setup::new(topology.clone());
    for point in topology.points() {
        let (chance, (x, y)) = (rng.f32(), grid.xy(point));
        let stone = match gap(point) {
            0 => [(0.1, attacker), (0.17, defender)].into_iter().find(|&(below, _)| chance < below).map(|(_, c)| c),
            1 => [(0.78, defender), (0.85, attacker)].into_iter().find(|&(below, _)| chance < below).map(|(_, c)| c),
            2 => (chance < 0.85).then_some(attacker),
            3 => (is_framed || chance < 0.2).then_some(attacker),
            // A frame settles the rest of the board, so that only the fight matters.
            _ if is_framed && (x + 2 * y) % 5 != 0 => Some(if 2 * y > side { defender } else { attacker }),
            _ => None,
        };
        setup.set(point, stone);
    }
    let region = topology.points().filter(|&point| gap(point) <= 2).collect();
    _ = setup.remove_captured();
    let board = setup.into_board().expect("chains without liberties have been removed");
    (Game::from_position(board, Color::BOTH[rng.usize(..2)], any_rules(rng), 6.5), region)
}
