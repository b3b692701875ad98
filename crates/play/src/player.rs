//! From a search to a move. The search cannot tell a pass from a pointless move of the same value, nor see that a
//! pass leaves a dispute; a person at the other side of the board can.

use std::sync::Arc;
use std::time::{Duration, Instant};

use fastrand::Rng;
use tewari_board::{Color, Game, Move, Point, Rank};
use tewari_reason::{Knowledge, Plan};
use tewari_score::{Count, Mark, Ruling, ScoreReport, dead_stones, stones_are_settled};
use tewari_search::{Aim, Analysis, Candidate, Detail, Evaluator, Limits, Restriction, Search, Watch};

use crate::handicap::AssumedAdvantage;
use crate::imitation::Imitation;
use crate::resign::is_hopeless;
use crate::scorer::estimate_of;
use crate::{Strength, should_resign};

/// The share of a move's time and visits kept for asking what a pass would cost.
const PASS_CHECK_SHARE: f32 = 0.08;
/// The least that it gets.
const PASS_CHECK_VISITS: u32 = 8;
/// Differences in lead and win rate that are taken for noise.
const SAME_LEAD: f32 = 0.6;
const SAME_WIN_RATE: f32 = 0.03;
/// The scorer's reading before a pass, which has to fit in a quick move.
const PASS_CHECK_NODES: u64 = 3000;
/// Where the evaluator's first opinion stands in for people's moves, so many of its moves are considered.
const CONSIDERED: usize = 16;
/// A kyu player's opponents go wrong too. So it holds on twice as long as the engine for each so many kyu.
const KYU_PER_DOUBLING: f32 = 8.0;
/// A move that is made instead of a pass needs more than one visit for each so many of the pass's.
const PASS_VISITS_PER_VISIT: u32 = 50;
/// How long a person waits for a hint.
const ADVICE_TIME: Duration = Duration::from_secs(1);

/// A search that knows when to pass.
pub struct Player {
    /// The search behind its moves, which may also be run between them.
    pub search: Search,
    /// Kept apart so that asking about a pass does not throw the main tree away.
    pass_check: Search,
    limited: Option<LimitedStrength>,
    rng: Rng,
    /// With knowledge, it plays only what the planner proposes.
    pub planner: Option<Arc<Knowledge>>,
    /// The plan behind the move that it chose last.
    pub plan: Option<Plan>,
    /// Whether it takes an opponent who gets a handicap for the weaker player. A level or a rank never does.
    pub plays_for_handicap: bool,
    assumed_advantage: AssumedAdvantage,
}

/// A player's level or rank, with a search of its own, which no analysis between the moves makes stronger.
struct LimitedStrength {
    strength: Strength,
    search: Search,
}

impl Player {
    /// A player at full strength.
    pub fn new(evaluator: Arc<dyn Evaluator>, threads: usize) -> Player {
        Player::at_strength(evaluator, threads, None, 0)
    }

    /// A player at a level or a rank, if one is given. The seed decides which of a person's moves it plays.
    pub fn at_strength(evaluator: Arc<dyn Evaluator>, threads: usize, strength: Option<Strength>, seed: u64) -> Player {
        let mut player = Player {
            search: Search::new(evaluator.clone(), Aim::Win, threads),
            pass_check: Search::new(evaluator, Aim::Win, threads),
            limited: None,
            rng: Rng::with_seed(seed),
            planner: None,
            plan: None,
            plays_for_handicap: true,
            assumed_advantage: AssumedAdvantage::default(),
        };
        player.set_strength(strength);
        player
    }

    /// Changes how well it plays.
    pub fn set_strength(&mut self, strength: Option<Strength>) {
        if self.limited.as_ref().map(|limited| limited.strength) == strength {
            return;
        }
        self.limited = strength.map(|strength| {
            // A person who is far behind or ahead goes on playing for points.
            let aim = if strength.rank().is_some() { Aim::Points } else { Aim::Win };
            self.pass_check = self.search.with_aim(aim);
            LimitedStrength { strength, search: self.search.with_aim(aim) }
        });
        self.set_threads(self.search.threads);
    }

    /// Changes how many threads it may think with.
    pub fn set_threads(&mut self, threads: usize) {
        self.search.threads = threads;
        self.pass_check.threads = threads;
        if let Some(LimitedStrength { strength, search }) = &mut self.limited {
            search.threads = strength.threads(threads);
            self.pass_check.threads = search.threads;
        }
    }

    /// A short search for points at full strength, whatever the level.
    pub fn advise(&self, game: &Game) -> Analysis {
        self.search.with_aim(Aim::Points).analyse(game, Limits { visits: None, time: Some(ADVICE_TIME) }, &[])
    }

    /// Whether to give up rather than play what [`Player::choose`] returned.
    pub fn resigns(&self, game: &Game, mv: Move, analysis: &Analysis) -> bool {
        let Some(rank) = self.rank() else { return should_resign(game, mv, analysis) };
        let kyu = if rank.is_dan() { 0 } else { rank.number() };
        is_hopeless(game, mv, analysis, (f32::from(kyu) / KYU_PER_DOUBLING).exp2())
    }

    /// That of the people whom it plays like.
    fn rank(&self) -> Option<Rank> {
        self.limited.as_ref()?.strength.rank()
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
        let Some(knowledge) = &self.planner else {
            return self.search_for_move(game, limits, restrictions, detail, watch);
        };
        let start = Instant::now();
        let candidates = knowledge.candidates(game);
        let moves = Vec::from_iter(candidates.iter().map(|candidate| Move::Play(candidate.point)).chain([Move::Pass]));
        let restrictions = [restrictions, &[Restriction::first_moves(game.to_move, &moves)]].concat();
        let limits = Limits { time: limits.time.map(|time| time.saturating_sub(start.elapsed())), ..limits };
        let (mv, analysis) = self.search_for_move(game, limits, &restrictions, detail, watch);
        let chosen = candidates.into_iter().find(|candidate| Move::Play(candidate.point) == mv);
        self.plan = chosen.and_then(|candidate| candidate.plans.into_iter().next());
        (mv, analysis)
    }

    fn search_for_move(
        &mut self,
        game: &Game,
        limits: Limits,
        restrictions: &[Restriction],
        detail: Detail,
        watch: Watch,
    ) -> (Move, Analysis) {
        let main = Limits { time: limits.time.map(|time| time.mul_f32(1.0 - PASS_CHECK_SHARE)), ..limits };
        let analysis = self.run_main_search(game, main, restrictions, detail, watch);
        let is_allowed = |mv: Move| restrictions.iter().all(|rule| rule.allows(0, game.to_move, mv));
        let own = match analysis.candidates.first() {
            None => Move::Pass,
            Some(best) if best.mv == Move::Pass => move_that_settles(game, &analysis).unwrap_or(Move::Pass),
            Some(best) if is_allowed(Move::Pass) && self.is_pointless(game, &analysis, best, limits, watch) => {
                Move::Pass
            }
            Some(best) => best.mv,
        };
        let imitation = self.rank().map(|rank| Imitation::new(rank, game, &analysis));
        let imitation = imitation.filter(|imitation| own != Move::Pass || !imitation.would_pass());
        let mv = imitation.map_or(own, |imitation| imitation.choose(own, is_allowed, &mut self.rng));
        (mv, analysis)
    }

    fn run_main_search(
        &mut self,
        game: &Game,
        limits: Limits,
        restrictions: &[Restriction],
        detail: Detail,
        watch: Watch,
    ) -> Analysis {
        if let Some(LimitedStrength { search, .. }) = &mut self.limited {
            let detail = Detail { least_candidates: detail.least_candidates.max(CONSIDERED), ..detail };
            return search.run(game, limits, restrictions, detail, watch);
        }
        if self.plays_for_handicap {
            self.search.tuning.advantage = game.to_move.sign() * self.assumed_advantage.advantage(game);
        }
        self.pass_check.tuning = self.search.tuning;
        let analysis = self.search.run(game, limits, restrictions, detail, watch);
        self.assumed_advantage.learn(game, analysis.value.win_rate_for(game.to_move));
        analysis
    }

    /// Whether a move is inside somebody's territory and does no better than a pass.
    fn is_pointless(
        &mut self,
        game: &Game,
        analysis: &Analysis,
        best: &Candidate,
        limits: Limits,
        watch: Watch,
    ) -> bool {
        let count = Count::new(game, &dead_stones(game.board(), &analysis.ownership));
        let is_inside = best.mv.point().is_some_and(|point| count.marks[point.index()].owner().is_some());
        let holds = |color: Color| {
            count.points(Mark::Territory(color)).all(|point| color.sign() * analysis.ownership[point.index()] > 0.0)
        };
        let borders_hold = Color::BOTH.into_iter().all(holds);
        // Doubts are no reason to pay a point: only the search below can show that the move is needed.
        let is_waste = costs_a_point(game, &count, best.mv);
        if !is_waste && (!is_inside || !borders_hold || !is_ready_to_count(game, analysis)) {
            return false;
        }
        let limits = Limits {
            time: limits.time.map(|time| time.mul_f32(PASS_CHECK_SHARE)),
            visits: limits.visits.map(|visits| ((visits as f32 * PASS_CHECK_SHARE) as u32).max(PASS_CHECK_VISITS)),
        };
        let only_pass = Restriction::first_moves(game.to_move, &[Move::Pass]);
        // The watcher can stop this search too, but is shown only the main one.
        let mut watch_main = |_: &dyn Fn() -> Analysis| watch(&|| analysis.clone());
        let passing = self.pass_check.run(game, limits, &[only_pass], Detail::default(), &mut watch_main);
        passing.candidates.first().is_some_and(|pass| pass.visits > 0 && is_as_good(game, pass, best))
    }
}

fn is_as_good(game: &Game, candidate: &Candidate, best: &Candidate) -> bool {
    let sign = game.to_move.sign();
    sign * (best.value.lead - candidate.value.lead) < SAME_LEAD
        && sign * (best.value.win_rate - candidate.value.win_rate) < SAME_WIN_RATE
}

/// Whether a move fills the player's own territory, under rules that count no stones.
fn costs_a_point(game: &Game, count: &Count, mv: Move) -> bool {
    let is_own = |point: Point| count.marks[point.index()] == Mark::Territory(game.to_move);
    !game.rules.counts_stones() && !game.rules.cleanup && mv.point().is_some_and(is_own)
}

/// Whether a count now would go as the search expects.
fn is_ready_to_count(game: &Game, analysis: &Analysis) -> bool {
    let board = game.board();
    let is_theirs = |&stone: &_| board.stone(stone) != Some(game.to_move);
    let must_capture = game.rules.cleanup && dead_stones(board, &analysis.ownership).iter().any(is_theirs);
    let verdict = ScoreReport::new(game, estimate_of(analysis), &Ruling::default(), PASS_CHECK_NODES);
    let is_closed = verdict.unsettled.is_empty() && verdict.gaps.iter().all(|gap| gap.color != game.to_move);
    is_closed && !must_capture && stones_are_settled(board, &analysis.ownership, &verdict.count.seki)
}

/// A move to make instead of passing too early, if there is one that costs nothing.
fn move_that_settles(game: &Game, analysis: &Analysis) -> Option<Move> {
    let (pass, others) = analysis.candidates.split_first()?;
    if is_ready_to_count(game, analysis) {
        return None;
    }
    let is_sound =
        |other: &&Candidate| other.visits > pass.visits / PASS_VISITS_PER_VISIT && is_as_good(game, other, pass);
    let count = Count::new(game, &dead_stones(game.board(), &analysis.ownership));
    others.iter().filter(|other| !costs_a_point(game, &count, other.mv)).find(is_sound).map(|other| other.mv)
}
