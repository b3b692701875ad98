//! The best game on a tiny board.
//!
//! Lead a game's last position back to the empty board, and each position that it misses to itself: that is a
//! [`Cover`] of the positions, and costs what the game falls short of one prisoner for each. So the cheapest cover
//! bounds all games, and is one unless it has a stray cycle.

use std::cmp::Reverse;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use tewari_board::{Board, Color, Move, Topology};

use crate::cover::{Cover, Edge};
use crate::prisoners::Stone;

/// A larger board has too many positions.
const MAX_AREA: usize = 8;
/// The covers that mending and splitting may try, times their nodes.
const MENDS: usize = 30_000_000;
const SPLITS: usize = 3_000_000;

/// The stone that leads from one position to another.
type Stones = FxHashMap<(usize, usize), Stone>;

/// Every position, from the empty board on.
fn graph(topology: &Arc<Topology>) -> (Vec<Vec<Edge>>, Stones) {
    let (mut boards, mut edges, mut stones) = (vec![Board::new(topology.clone())], Vec::new(), FxHashMap::default());
    let mut numbers = FxHashMap::from_iter([(boards[0].hash(), 0)]);
    while let Some(mut board) = boards.get(edges.len()).cloned() {
        let from = edges.len();
        let (end, miss) = (Edge { to: 0, cost: board.all_stones() as i32 }, Edge { to: from, cost: 1 });
        let mut onward = if from == 0 { Vec::new() } else { vec![end, miss] };
        for (color, point) in topology.points().flat_map(|point| Color::BOTH.map(|color| (color, point))) {
            // Superko includes the ko rule.
            if board.is_empty(point) && !board.is_suicide(color, point) {
                board.play(color, Move::Play(point));
                let to = *numbers.entry(board.hash()).or_insert_with(|| {
                    boards.push(board.clone());
                    boards.len() - 1
                });
                onward.push(Edge { to, cost: 0 });
                stones.insert((from, to), (color, point));
                board.undo();
            }
        }
        edges.push(onward);
    }
    (edges, stones)
}

/// The cycles that are neither the game nor a position that it misses.
fn strays(cover: &Cover) -> Vec<Vec<usize>> {
    cover.cycles().into_iter().skip(1).filter(|cycle| cycle.len() > 1).collect()
}

/// Wanders among covers that cost no more, towards one with no stray cycle.
fn mend<'a>(mut cover: Cover<'a>, nodes: usize) -> Cover<'a> {
    let (mut rng, mut left) = (fastrand::Rng::with_seed(0), strays(&cover));
    for _ in 0..(MENDS / nodes).min(20 * nodes) {
        let Some(stray) = rng.choice(&left) else { break };
        let node = if rng.bool() { stray[rng.usize(..stray.len())] } else { rng.usize(..nodes) };
        let Some(mut other) = cover.without(node).filter(|other| other.cost() == cover.cost()) else { continue };
        let now = strays(&other);
        if now.len() <= left.len() + usize::from(rng.usize(..nodes) < 4) {
            other.free(node);
            (cover, left) = (other, now);
        }
    }
    cover
}

/// On a tiny board, the best game that is found, and a number of prisoners that no game exceeds.
pub fn search(topology: &Arc<Topology>) -> Option<(Vec<Stone>, usize)> {
    let (edges, stones) = (topology.area() <= MAX_AREA).then(|| graph(topology))?;
    let mut waiting = vec![mend(Cover::new(&edges)?, edges.len())];
    let (mut least, mut game, mut budget) = (edges.len() - 1, Vec::new(), SPLITS / edges.len());
    // Every game leaves out some move of a stray cycle.
    while let Some(cover) = waiting.pop_if(|_| budget > 0) {
        if let Some(stray) = strays(&cover).into_iter().min_by_key(Vec::len) {
            let mut others = Vec::from_iter(stray.iter().filter_map(|&node| cover.without(node)));
            others.sort_by_cached_key(|other| Reverse(other.cost() + 2 * strays(other).len()));
            waiting.append(&mut others);
            budget = budget.saturating_sub(stray.len());
        } else {
            (least, game) = (cover.cost(), cover.cycles().swap_remove(0));
        }
        waiting.retain(|other| other.cost() < least);
    }
    let bound = edges.len() - 1 - waiting.iter().map(Cover::cost).fold(least, usize::min);
    Some((game.windows(2).map(|pair| stones[&(pair[0], pair[1])]).collect(), bound))
}
