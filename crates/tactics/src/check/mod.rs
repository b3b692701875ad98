//! Replays a proof on the real board. It shares no code with the solver, knows none of its bounds, and takes nothing
//! about zones on trust: each claim is played out on a board whose other points are unknown.

mod leaf;
mod sight;

use rustc_hash::FxHashSet;
use tewari_board::{Board, Color, Move, Point};

use crate::{ANY_THREATS, Claim, ClaimId, Goal, Proofs, Setting};
use leaf::is_harmless;
use sight::{Field, Played, Sight};

/// What is wrong with a proof.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("claim {0}: {1}")]
pub struct Flaw(pub ClaimId, pub &'static str);

/// What a proof is about.
#[derive(Clone, Copy)]
pub struct Statement<'a> {
    /// The position that was asked about, in which the checker looks for walls.
    pub start: &'a Board,
    /// Whether it may assume any.
    pub setting: Setting,
    /// Who owns the stones in question.
    pub defender: Color,
    /// What is at stake. Its bounds count for nothing.
    pub goal: &'a Goal,
}

type Checked<T = ()> = Result<T, &'static str>;

fn ensure(holds: bool, flaw: &'static str) -> Checked {
    if holds { Ok(()) } else { Err(flaw) }
}

/// Checks that a claim applies to a position and that it holds, and returns the number of claims that it rests on.
pub fn check(
    statement: &Statement,
    board: &Board,
    mover: Color,
    proofs: &dyn Proofs,
    root: ClaimId,
) -> Result<usize, Flaw> {
    let first = proofs.claim(root);
    let field = Field::new(statement, first.winner);
    let ko = board.ko().filter(|ko| ko.0 == mover).map(|ko| ko.1);
    let fits = first.zone.iter().all(|&(point, stone)| board.stone(point) == stone) && has_ko(&first, ko);
    ensure(fits && first.mover == mover, "it is about another position").map_err(|flaw| Flaw(root, flaw))?;
    let (mut seen, mut open) = (FxHashSet::from_iter([root]), vec![root]);
    while let Some(id) = open.pop() {
        let claim = proofs.claim(id);
        let next: Vec<(Move, Claim)> = claim.moves.iter().map(|&(mv, id)| (mv, proofs.claim(id))).collect();
        ensure(claim.moves.iter().all(|&(_, next)| next < id), "it goes in a circle")
            .and_then(|()| check_claim(&field, statement, &claim, &next))
            .map_err(|flaw| Flaw(id, flaw))?;
        open.extend(claim.moves.iter().map(|&(_, id)| id).filter(|&id| seen.insert(id)));
    }
    Ok(seen.len())
}

fn sees(claim: &Claim, point: Point) -> bool {
    claim.zone.iter().any(|known| known.0 == point)
}

fn has_ko(claim: &Claim, ko: Option<Point>) -> bool {
    claim.ko == ko.filter(|&ko| sees(claim, ko))
}

fn check_claim(field: &Field, statement: &Statement, claim: &Claim, next: &[(Move, Claim)]) -> Checked {
    let sight = Sight::of(field, claim);
    if next.is_empty() && leaf::is_won(&sight, statement, claim) {
        return Ok(());
    }
    for (mv, after) in next {
        check_move(&sight, claim, *mv, after)?;
    }
    if claim.mover == claim.winner {
        return ensure(!next.is_empty(), "the goal is not reached");
    }
    let passes: Vec<&Claim> = next.iter().filter(|(mv, _)| *mv == Move::Pass).map(|(_, after)| after).collect();
    if passes.is_empty() {
        let is_held = claim.winner == statement.defender && leaf::is_held(&sight, statement);
        let can_wait = is_held && claim.stalls && sight.is_closed(claim.winner);
        ensure(can_wait, "moves elsewhere are not answered")?;
    }
    ensure(passes.iter().all(|after| Sight::of(field, after).is_closed(claim.winner)), "a zone is not closed")?;
    for &(point, _) in claim.zone.iter().filter(|(_, stone)| stone.is_none()) {
        let is_answered = next.iter().any(|(mv, _)| *mv == Move::Play(point))
            || passes.iter().any(|after| !sees(after, point))
            || claim.ko == Some(point) && claim.threats >= 0
            || is_harmless(&sight, claim.winner, point)
            || sight.play(claim.mover, point).is_some_and(|played| played.is_legal == Some(false));
        ensure(is_answered, "a move in the zone is not answered")?;
    }
    Ok(())
}

fn check_move(sight: &Sight, claim: &Claim, mv: Move, after: &Claim) -> Checked {
    let (is_winners, is_retake) =
        (claim.mover == claim.winner, mv.point().is_some_and(|point| claim.ko == Some(point)));
    let played = match mv {
        Move::Pass => Played { sight: sight.clone(), ko: None, is_legal: Some(true) },
        Move::Play(point) => {
            ensure(sight.at(point) == sight::EMPTY, "a move is not on an empty point of the zone")?;
            sight.play(claim.mover, point).ok_or("a ko depends on points outside the zone")?
        }
    };
    ensure(!is_winners || played.is_legal == Some(true), "the winner's move may be suicide")?;
    ensure(after.mover != claim.mover && after.winner == claim.winner, "the players change")?;
    ensure(played.sight.implies(after) && has_ko(after, played.ko), "a move leads to another position")?;
    let threats = match (is_retake, is_winners) {
        (true, true) => (claim.threats > 0).then(|| claim.threats - 1).ok_or("a ko is retaken without a threat")?,
        (true, false) if claim.threats != ANY_THREATS => claim.threats + 1,
        _ => claim.threats,
    };
    let is_enough = after.threats <= threats && after.stalls <= claim.stalls;
    ensure(is_enough, "it needs more than it says")
}
