//! Long games, found by walking depth first and never trying a position twice.

use std::sync::Arc;

use fastrand::Rng;
use rustc_hash::FxHashSet;
use tewari_board::{Board, Color, Move, Point, Topology};

use crate::MAX_MOVES;
use crate::prisoners::Stone;

const WALKS: u64 = 6;

/// The game with the most prisoners, of a few random ones.
pub fn best(topology: &Arc<Topology>) -> Vec<Stone> {
    let mut best = (0, Vec::new());
    for seed in 0..WALKS {
        best = std::cmp::max_by_key(best, walk(topology, Rng::with_seed(seed)), |(prisoners, _)| *prisoners);
        // A game that nearly fills the limit cannot be beaten by much.
        if best.1.len() > MAX_MOVES / 4 * 3 {
            break;
        }
    }
    best.1
}

fn walk(topology: &Arc<Topology>, mut rng: Rng) -> (u32, Vec<Stone>) {
    let (mut board, mut seen, area) = (Board::new(topology.clone()), FxHashSet::default(), topology.area());
    // A pass is the last resort, since it uses up a move.
    let mut choices = |due: Color| {
        let (colors, first) = ([due, due.opponent()], rng.usize(..area));
        (0..2 * area).map(move |index| (colors[index / area], Point::new((first + index) % area)))
    };
    // Each stone that was played, with the one before it.
    let mut tree: Vec<(Stone, Option<usize>)> = Vec::new();
    // For each position of the game so far: its last stone, its number of moves, and the stones left to try.
    let mut line = vec![(None, 0, choices(Color::Black))];
    let (mut most, mut end) = (0, None);
    while let Some((last, moves, untried)) =
        line.last_mut().filter(|top| top.1 + 2 <= MAX_MOVES && tree.len() < 2 * MAX_MOVES)
    {
        let is_new = |&(color, point): &Stone| {
            board.is_empty(point) && !board.is_suicide(color, point) && seen.insert(board.hash_after(color, point))
        };
        let Some((color, point)) = untried.find(is_new) else {
            board.undo();
            line.pop();
            continue;
        };
        let moves = *moves + if color == Color::BOTH[*moves % 2] { 1 } else { 2 };
        board.play(color, Move::Play(point));
        tree.push(((color, point), *last));
        // Every stone that was played is on the board or a prisoner.
        let prisoners = line.len() as u32 - board.all_stones();
        if prisoners > most {
            (most, end) = (prisoners, Some(tree.len() - 1));
        }
        line.push((Some(tree.len() - 1), moves, choices(color.opponent())));
    }
    let mut stones = Vec::from_iter(std::iter::successors(end, |&at| tree[at].1).map(|at| tree[at].0));
    stones.reverse();
    (most, stones)
}
