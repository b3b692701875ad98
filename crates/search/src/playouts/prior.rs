//! Which moves the search should try first, when there is no network to say. Each feature of a move multiplies its
//! weight.

use fastrand::Rng;
use tewari_board::{Board, Color, Game, Move, Point};

use super::shape::{Shape, Shapes};
use super::tactics::{is_eye, is_sacrifice, is_self_atari, nakade, runs_into_ladder, starts_ladder};

const LADDER_DEPTH: usize = 40;
/// By steps from the last move, and from the move before it.
const NEAR_LAST: [f32; 5] = [1.0, 3.5, 3.0, 1.9, 1.3];
const NEAR_OWN: [f32; 4] = [1.0, 1.6, 1.5, 1.2];
/// By line, away from stones and close to them.
const OPEN_LINES: [f32; 5] = [0.02, 0.15, 2.0, 2.2, 1.0];
const CLOSE_LINES: [f32; 5] = [0.35, 0.9, 1.2, 1.1, 1.0];

pub(super) fn weigh_moves(
    game: &Game,
    board: &mut Board,
    shapes: &Shapes,
    ownership: &[f32],
    rng: &mut Rng,
) -> Vec<(Move, f32)> {
    let (topology, color) = (game.topology(), game.to_move);
    let [from_last, from_own] =
        [0, 1].map(|age| topology.distances(game.turns().iter().rev().nth(age).and_then(|turn| turn.mv.point())));
    let from_stones = topology.distances(topology.points().filter(|&point| !board.is_empty(point)));
    let urgency = tactical_urgency(board, color);

    let weigh = |point: Point| {
        let index = point.index();
        let lines = if from_stones[index] > 2 { OPEN_LINES } else { CLOSE_LINES };
        let place = lines[shapes.line(point).min(lines.len()) - 1]
            * NEAR_LAST.get(from_last[index]).unwrap_or(&1.0)
            * NEAR_OWN.get(from_own[index]).unwrap_or(&1.0);
        let shape = match shapes.at(board, color, point) {
            Shape::EmptyTriangle => 0.4,
            Shape::Plain => 1.0,
            Shape::Hane | Shape::Bend => 3.0,
            Shape::Wedge | Shape::Cut => 4.0,
        };
        let folly = if board.is_suicide(color, point) || is_eye(board, color, point) {
            0.002
        } else if is_self_atari(board, color, point) {
            if is_sacrifice(board, color, point) { 0.15 } else { 0.01 }
        } else {
            1.0
        };
        // Little is at stake where the playouts agree on the whole neighbourhood.
        let around = shapes.around(point);
        let owner = around.iter().map(|near| ownership[near.index()]).sum::<f32>() / around.len().max(1) as f32;
        let contested = 1.0 - 0.75 * owner * owner;
        // Without the jitter, the first rows would win every tie.
        (Move::Play(point), place * shape * folly * contested * urgency[index] * (1.0 + 0.1 * rng.f32()))
    };
    let mut moves: Vec<(Move, f32)> = game.legal_points().map(weigh).collect();
    moves.push((Move::Pass, if game.passes() > 0 { 1.0 } else { 0.05 }));
    moves
}

/// For each point, how much a move there matters to chains short of liberties and to eyes.
fn tactical_urgency(board: &mut Board, color: Color) -> Vec<f32> {
    let mut urgency = vec![1.0_f32; board.topology().area()];
    let mut raise = |point: Point, weight: f32| urgency[point.index()] += weight;
    for head in board.heads().filter(|&head| board.liberties(head) <= 2).collect::<Vec<_>>() {
        let (is_own, liberties) = (board.stone(head) == Some(color), board.few_liberties(head));
        let stake = (board.chain_size(head).min(9) as f32).sqrt();
        match *liberties {
            [exit] if is_own => {
                raise(exit, if runs_into_ladder(board, color, exit, LADDER_DEPTH) { 0.0 } else { 8.0 * stake });
                if let Some(attacker) = board.capturable_neighbours(head).max_by_key(|&other| board.chain_size(other)) {
                    raise(board.few_liberties(attacker)[0], 15.0 * stake);
                }
            }
            [exit] => {
                let is_dead = runs_into_ladder(board, color.opponent(), exit, LADDER_DEPTH);
                raise(exit, if is_dead { 2.0 } else { 8.0 } * stake);
            }
            _ => {
                let catches: Vec<bool> =
                    liberties.iter().map(|&p| starts_ladder(board, head, p, LADDER_DEPTH)).collect();
                for (&liberty, &caught) in liberties.iter().zip(&catches) {
                    let decisive = if is_own { catches.contains(&true) } else { caught };
                    raise(liberty, if decisive { 3.0 } else { 0.5 } * stake);
                }
            }
        }
    }
    for point in board.topology().points().filter(|&point| board.is_empty(point)) {
        if Color::BOTH.iter().any(|&owner| nakade(board, owner, point) == Some(point)) {
            raise(point, 8.0);
        }
    }
    urgency
}
