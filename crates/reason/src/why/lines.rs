//! The first stage: how the engine goes on from each of the two moves.

use tewari_board::{Board, Color, Game, Move, Point};

use super::{About, Fork, Stake};
use crate::{Branch, Oracle, Variation, with_move};

/// A move is in a fight if it is at most so many steps from its stake, or from one of its first two moves.
const IN_THE_FIGHT: usize = 2;
/// A reply at the stake stands for the best one if it gives up at most this share of the loss, or these points.
const REPLY_SLACK: f32 = 0.3;
const LEAST_SLACK: f32 = 2.0;

/// Each move with its sequel. The players take turns.
pub(super) struct Lines {
    pub played: Vec<Move>,
    pub better: Vec<Move>,
}

/// The position after a line.
pub(super) fn after(board: &Board, first: Color, line: &[Move]) -> Board {
    let mut board = board.clone();
    for (index, &mv) in line.iter().enumerate() {
        board.play(player_of(first, index), mv);
    }
    board
}

/// Who plays the move with an index.
pub(super) fn player_of(first: Color, index: usize) -> Color {
    if index.is_multiple_of(2) { first } else { first.opponent() }
}

fn main_line(branch: &Branch) -> Vec<Move> {
    let sequel = branch.view.variations.first().map_or(&[][..], |variation| &variation.moves);
    [&[branch.mv], sequel].concat()
}

/// The legal moves at some points.
pub(super) fn moves_at(game: &Game, points: &[Point]) -> Vec<Move> {
    let steps = game.topology().distances(points.iter().copied());
    game.legal_points().filter(|point| steps[point.index()] <= 1).map(Move::Play).collect()
}

/// A line up to where it leaves the fight around some points. Its first move stays, wherever it is.
fn local(fork: Fork, mut line: Vec<Move>, points: &[Point]) -> Vec<Move> {
    let mut fight = [points, line[0].point().as_slice()].concat();
    let mut length = 1;
    while let Some(&mv) = line.get(length).filter(|&&mv| fork.steps(mv, &fight) <= IN_THE_FIGHT) {
        // Later moves would lead it on across the board.
        fight.extend(mv.point().filter(|_| length == 1));
        length += 1;
    }
    line.truncate(length);
    line
}

impl Lines {
    /// The engine's main lines.
    pub fn of(fork: Fork) -> Lines {
        Lines { played: main_line(fork.played), better: main_line(fork.better) }
    }

    /// The lines that show a stake: the opponent goes for it at once, and whoever loses by the key tries on.
    pub fn about(fork: Fork, stake: Option<&Stake>, oracle: &dyn Oracle) -> Option<Lines> {
        let Some(stake) = stake else {
            let Lines { played, better } = Lines::of(fork);
            return Some(Lines { played: local(fork, played, &[]), better: local(fork, better, &[]) });
        };
        let played = local(fork, refutation(fork, stake, oracle)?, &stake.region);
        let mut lines = Lines { played, better: local(fork, main_line(fork.better), &stake.region) };
        for (line, key_length) in [(&mut lines.played, 2), (&mut lines.better, 1)] {
            if let Some(party) = stake.party.as_ref().filter(|_| line.len() == key_length) {
                let resisted = [line.clone(), resistance(fork, line, &party.stones, oracle)?].concat();
                *line = local(fork, resisted, &stake.region);
            }
        }
        Some(lines)
    }

    pub fn get(&self, about: About) -> &[Move] {
        if about == About::Played { &self.played } else { &self.better }
    }
}

/// The move played, and the opponent's best way to go for the stake.
fn refutation(fork: Fork, stake: &Stake, oracle: &dyn Oracle) -> Option<Vec<Move>> {
    let Branch { mv, game, view } = fork.played;
    let slack = (REPLY_SLACK * fork.loss).max(LEAST_SLACK);
    let is_good = |reply: &&Variation| fork.mover().sign() * (reply.lead - view.lead) <= slack;
    let is_there = |reply: &&Variation| fork.steps(reply.moves[0], &stake.region) <= IN_THE_FIGHT;
    if let Some(reply) = view.likely().find(is_there) {
        return Some([&[*mv], &reply.moves[..]].concat());
    }
    let moves = moves_at(game, &stake.region);
    if moves.is_empty() {
        return Some(main_line(fork.played));
    }
    Some(match oracle.view_within(game, &moves)?.variations.first().filter(is_good) {
        Some(reply) => [&[*mv], &reply.moves[..]].concat(),
        None => main_line(fork.played),
    })
}

/// How the fight for some stones would go on after a line, though the engine turns elsewhere.
fn resistance(fork: Fork, line: &[Move], stones: &[Point], oracle: &dyn Oracle) -> Option<Vec<Move>> {
    let game = line.iter().fold(fork.game.clone(), |game, &mv| with_move(&game, game.to_move, mv));
    let left = Vec::from_iter(stones.iter().copied().filter(|&stone| !game.board().is_empty(stone)));
    let moves = moves_at(&game, &left);
    if moves.is_empty() {
        return Some(Vec::new());
    }
    let view = oracle.view_within(&game, &moves)?;
    Some(view.variations.into_iter().next().map(|best| best.moves).unwrap_or_default())
}
