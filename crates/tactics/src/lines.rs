//! Lines of play out of a proof.

use std::cmp::Reverse;

use tewari_board::{Board, Color, Illegal, Move, Point};

use crate::{ClaimId, Contest, Goal, Proofs};

/// Forcing moves elsewhere make for the largest proofs, but a hunted chain is expected to run or to capture.
fn directness(board: &Board, contest: &Contest, mover: Color, point: Point) -> usize {
    let mut prey = contest.stones().iter().filter(|&&stone| board.stone(stone) == Some(contest.defender));
    let runs = prey.clone().any(|&stone| board.touches(point, board.head(stone)));
    let takes = prey.any(|&stone| board.capturable_neighbours(stone).any(|head| board.touches(point, head)));
    3 * usize::from(takes) + usize::from(runs) * board.liberties_after(mover, point, 2)
}

/// The line in which the loser's first reply has this rank, and the others are the best; `None` if there are not so
/// many replies.
pub fn line(
    proofs: &dyn Proofs,
    board: &Board,
    contest: &Contest,
    first: ClaimId,
    mut rank: usize,
) -> Option<Vec<Move>> {
    let (mut board, mut line, mut claim) = (board.clone(), Vec::new(), proofs.claim(first));
    // A capture is shown to its end. Elsewhere the line stops when the loser has nothing left to try.
    let goes_on = matches!(contest.goal, Goal::Capture { .. }) && claim.winner != contest.defender;
    loop {
        let (mover, is_losers) = (claim.mover, claim.mover != claim.winner);
        if goes_on {
            claim.moves.sort_by_key(|(mv, _)| {
                Reverse(mv.point().map_or(0, |point| directness(&board, contest, mover, point)))
            });
        }
        let Some(&(mv, next)) = claim.moves.get(if is_losers { rank } else { 0 }) else { break };
        rank *= usize::from(!is_losers);
        match mv.point().map(|point| board.check(mover, point)) {
            None if is_losers && !goes_on && board.ko().is_none() => break,
            None | Some(Ok(())) => {}
            Some(Err(Illegal::Ko)) => line.extend([Move::Pass; 2]),
            // Only an arena's anchors can make a move legal that is not.
            Some(Err(_)) => break,
        }
        board.play(mover, mv);
        line.push(mv);
        claim = proofs.claim(next);
    }
    line.truncate(line.iter().rposition(|&mv| mv != Move::Pass).map_or(0, |last| last + 1));
    (rank == 0).then_some(line)
}
