//! From a search to a move. The search cannot tell a pass from a pointless move of the same value, nor see that a
//! pass leaves a dispute; a person at the other side of the board can.

use std::sync::Arc;

use tewari_board::{Count, Game, Move};
use tewari_search::{
    Aim, Analysis, Candidate, Detail, Evaluator, Limits, Restriction, Search, Watch, dead_stones, stones_are_settled,
};

/// The share of a move's time and visits kept for asking what a pass would cost.
const PASS_CHECK_SHARE: f32 = 0.08;
const PASS_CHECK_VISITS: u32 = 8;
/// Differences in lead and win rate that are taken for noise.
const SAME_LEAD: f32 = 0.6;
const SAME_WIN_RATE: f32 = 0.03;

/// A search that knows when to pass.
pub struct Player {
    /// The search behind its moves, which may also be run between them.
    pub search: Search,
    /// Kept apart so that asking about a pass does not throw the main tree away.
    pass_check: Search,
}

impl Player {
    /// A player at full strength.
    pub fn new(evaluator: Arc<dyn Evaluator>, threads: usize) -> Player {
        Player {
            search: Search::new(evaluator.clone(), Aim::Win, threads),
            pass_check: Search::new(evaluator, Aim::Win, threads),
        }
    }

    /// Searches, and returns the move to play with the analysis behind it.
    pub fn choose(
        &mut self,
        game: &Game,
        limits: Limits,
        restrictions: &[Restriction],
        detail: Detail,
        watch: Watch,
    ) -> (Move, Analysis) {
        let main = Limits { time: limits.time.map(|time| time.mul_f32(1.0 - PASS_CHECK_SHARE)), ..limits };
        let analysis = self.search.run(game, main, restrictions, detail, watch);
        let may_pass = restrictions.iter().all(|rule| rule.allows(0, game.to_move, Move::Pass));
        let mv = match analysis.candidates.first() {
            None => Move::Pass,
            Some(best) if best.mv == Move::Pass => move_that_settles(game, &analysis).unwrap_or(Move::Pass),
            Some(best) if may_pass && self.is_pointless(game, &analysis, best, limits) => Move::Pass,
            Some(best) => best.mv,
        };
        (mv, analysis)
    }

    /// Whether a move is inside somebody's territory and does no better than a pass.
    fn is_pointless(&mut self, game: &Game, analysis: &Analysis, best: &Candidate, limits: Limits) -> bool {
        let count = Count::new(game, &dead_stones(game.board(), &analysis.ownership));
        let is_inside = best.mv.point().is_some_and(|point| count.owners[point.index()].is_some());
        let borders_hold = count
            .owners
            .iter()
            .zip(&analysis.ownership)
            .all(|(owner, expected)| owner.is_none_or(|color| color.sign() * expected > 0.0));
        if !is_inside || !borders_hold || !is_ready_to_count(game, analysis) {
            return false;
        }
        let limits = Limits {
            time: limits.time.map(|time| time.mul_f32(PASS_CHECK_SHARE)),
            visits: limits.visits.map(|visits| ((visits as f32 * PASS_CHECK_SHARE) as u32).max(PASS_CHECK_VISITS)),
        };
        let only_pass = Restriction::first_moves(game.to_move, &[Move::Pass]);
        let passing = self.pass_check.analyse(game, limits, &[only_pass]);
        passing.candidates.first().is_some_and(|pass| pass.visits > 0 && is_as_good(game, pass, best))
    }
}

fn is_as_good(game: &Game, candidate: &Candidate, best: &Candidate) -> bool {
    let sign = game.to_move.sign();
    sign * (best.value.lead - candidate.value.lead) < SAME_LEAD
        && sign * (best.value.win_rate - candidate.value.win_rate) < SAME_WIN_RATE
}

/// Whether a count now would go as the search expects.
fn is_ready_to_count(game: &Game, analysis: &Analysis) -> bool {
    let board = game.board();
    let is_theirs = |&stone: &_| board.stone(stone) != Some(game.to_move);
    let must_capture = game.rules.cleanup && dead_stones(board, &analysis.ownership).iter().any(is_theirs);
    stones_are_settled(board, &analysis.ownership) && !must_capture
}

/// A move to make instead of passing too early, if there is one that costs nothing.
fn move_that_settles(game: &Game, analysis: &Analysis) -> Option<Move> {
    let (pass, others) = analysis.candidates.split_first().filter(|_| !is_ready_to_count(game, analysis))?;
    let is_sound = |other: &&Candidate| other.visits > pass.visits / 50 && is_as_good(game, other, pass);
    others.iter().find(is_sound).map(|other| other.mv)
}
