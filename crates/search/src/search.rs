//! Grows a tree with threads, within limits, and keeps it for the next position.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tewari_board::{Color, Ending, Game, Move};
use tewari_score::{Count, dead_stones, stones_are_settled};

use crate::summary::summarise;
use crate::tree::{Leaf, Path, ROOT, Tree};
use crate::{Aim, Analysis, Detail, Evaluation, Evaluator, InputOptions, Restriction, Tuning, Value};

/// A search with no other limit stops here.
const MAX_TREE_BYTES: usize = 1 << 30;
const MAX_VISITS: u32 = 100_000_000;
/// Players who disagree about dead stones play on. After this many passes they have nothing to show.
const PASSES_TO_END_DISPUTE: usize = 4;

/// When a search stops: at the first limit that it meets.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Limits {
    /// Visits to the root, those kept from earlier searches included.
    pub visits: Option<u32>,
    /// Time from the start of the search.
    pub time: Option<Duration>,
}

impl Limits {
    /// The time for a move when there is no clock and no other limit.
    pub const USUAL_TIME: Duration = Duration::from_secs(2);

    /// These limits, or `usual` time if there are none.
    pub fn or_time(self, usual: Duration) -> Limits {
        if self == Limits::default() { Limits { visits: None, time: Some(usual) } } else { self }
    }
}

/// Called between visits, with a way to get the analysis so far. It may stop the search.
pub type Watch<'a> = &'a mut dyn FnMut(&dyn Fn() -> Analysis) -> ControlFlow<()>;

/// A search that goes on from what it found in earlier positions of the same game.
pub struct Search {
    evaluator: Arc<dyn Evaluator>,
    /// A change starts a new tree.
    pub tuning: Tuning,
    /// How many threads grow the tree.
    pub threads: usize,
    /// The last search's tree, and the game at its root.
    kept: Option<(Game, Tree)>,
}

impl Search {
    /// With one thread and no time limit, it always gives the same answer.
    pub fn new(evaluator: Arc<dyn Evaluator>, tuning: impl Into<Tuning>, threads: usize) -> Search {
        Search { evaluator, tuning: tuning.into(), threads, kept: None }
    }

    /// A new search like this one, but for another aim.
    pub fn with_aim(&self, aim: Aim) -> Search {
        Search::new(self.evaluator.clone(), aim, self.threads)
    }

    /// What evaluates its positions.
    pub fn evaluator(&self) -> &dyn Evaluator {
        &*self.evaluator
    }

    /// Forgets the tree and the evaluator's cache.
    pub fn clear(&mut self) {
        self.kept = None;
        self.evaluator.clear_cache();
    }

    /// Searches for the player to move.
    pub fn analyse(&mut self, game: &Game, limits: Limits, restrictions: &[Restriction]) -> Analysis {
        self.run(game, limits, restrictions, Detail::default(), &mut |_| ControlFlow::Continue(()))
    }

    /// Searches, and calls `watch` between visits.
    pub fn run(
        &mut self,
        game: &Game,
        limits: Limits,
        restrictions: &[Restriction],
        detail: Detail,
        watch: Watch,
    ) -> Analysis {
        let start = Instant::now();
        let tree = Mutex::new(self.tree_for(game, restrictions));
        let shared = SharedSearch {
            tree,
            evaluator: &*self.evaluator,
            options: self.input_options(game),
            limits,
            start,
            stopped: AtomicBool::new(false),
        };
        let analysis = || summarise(&shared.tree.lock(), detail);
        std::thread::scope(|scope| {
            for _ in 1..self.threads {
                scope.spawn(|| shared.work(game.clone(), || ControlFlow::Continue(())));
            }
            shared.work(game.clone(), || watch(&analysis));
            shared.stopped.store(true, Ordering::Relaxed);
        });
        let result = analysis();
        self.kept = Some((game.clone(), shared.tree.into_inner()));
        result
    }

    /// What the evaluator is told in a search from this game.
    pub fn input_options(&self, game: &Game) -> InputOptions {
        let hidden_moves = if self.tuning.forgets_history { game.turns().len() } else { 0 };
        InputOptions { advantage: self.tuning.advantage, hidden_moves, ..InputOptions::default() }
    }

    fn tree_for(&mut self, game: &Game, restrictions: &[Restriction]) -> Tree {
        self.take_kept_tree(game, restrictions).unwrap_or_else(|| {
            let root = self.evaluator.evaluate_with(game, self.input_options(game));
            Tree::new(root, game.to_move, self.tuning, restrictions.to_vec())
        })
    }

    /// The part of the last search's tree that holds for this search, if any does.
    fn take_kept_tree(&mut self, game: &Game, restrictions: &[Restriction]) -> Option<Tree> {
        let (earlier, tree) = self.kept.take()?;
        let turns = game.turns_since(&earlier)?;
        let has_same_settings = tree.tuning == self.tuning && tree.restrictions == restrictions;
        let depends_on_root = !restrictions.is_empty() || self.tuning.forgets_history;
        if !has_same_settings || (depends_on_root && !turns.is_empty()) {
            return None;
        }
        let tree = tree.into_subtree(turns.iter().map(|turn| turn.mv))?;
        // The root may have been reached in another order, after which superko allowed other moves.
        let is_illegal = |&(mv, _): &(Move, f32)| game.check(game.to_move, mv).is_err();
        if self.tuning.transposes && tree.nodes[ROOT].evaluation.moves().iter().any(is_illegal) {
            return None;
        }
        Some(tree)
    }
}

/// What the threads of one search share. They hold the lock only to choose a path and to record its result.
struct SharedSearch<'a> {
    tree: Mutex<Tree>,
    evaluator: &'a dyn Evaluator,
    options: InputOptions,
    limits: Limits,
    start: Instant,
    stopped: AtomicBool,
}

impl SharedSearch<'_> {
    /// Makes visits until a limit is met, or until it is stopped.
    fn work(&self, mut game: Game, mut between_visits: impl FnMut() -> ControlFlow<()>) {
        let mut path = Path::new();
        let mut moves = Vec::<Move>::new();
        let mut last_visit = self.start.elapsed();
        while !self.stopped.load(Ordering::Relaxed) {
            let began = self.start.elapsed();
            let mut tree = self.tree.lock();
            // A large network takes long enough that a visit must not begin unless it can end in time.
            if self.is_at_limit(&tree, began + last_visit) {
                return;
            }
            match tree.descend(&mut path) {
                Leaf::Known => drop(tree),
                Leaf::Busy => {
                    drop(tree);
                    std::thread::yield_now();
                }
                Leaf::New => {
                    moves.splice(.., tree.moves(&path));
                    let parent_keys = tree.last_parent(&path).keys;
                    drop(tree);
                    for &mv in &moves {
                        game.force(game.to_move, mv);
                    }
                    let keys = parent_keys.next(&game);
                    let is_known = self.tree.lock().link_transposition(&path, keys);
                    if !is_known {
                        let evaluation = self.evaluate(&game);
                        self.tree.lock().expand(&path, keys, evaluation);
                    }
                    for _ in &moves {
                        _ = game.undo();
                    }
                }
            }
            last_visit = self.start.elapsed() - began;
            if between_visits().is_break() {
                return;
            }
        }
    }

    /// Whether one more visit, ending at this time, would go beyond a limit.
    fn is_at_limit(&self, tree: &Tree, expected_end: Duration) -> bool {
        let most_visits = self.limits.visits.unwrap_or(MAX_VISITS).min(MAX_VISITS);
        self.limits.time.is_some_and(|time| expected_end >= time)
            || tree.visits_begun() >= most_visits
            || tree.bytes >= MAX_TREE_BYTES
    }

    /// The evaluator's estimate, or the result if the rules end the game here.
    fn evaluate(&self, game: &Game) -> Arc<Evaluation> {
        let estimate = self.evaluator.evaluate_with(game, self.options);
        let Some(ending) = game.ending() else { return estimate };
        let ownership: Vec<f32> = estimate.ownership().collect();
        let ended_with = |value: Value| Evaluation::new(value, Vec::new(), ownership.iter().copied());
        let counted = |count: Count| {
            let owners = count.marks.iter().map(|mark| mark.owner().map_or(0.0, Color::sign));
            Evaluation::new(Value::exact(count.lead), Vec::new(), owners)
        };
        let mut result = match ending {
            Ending::Repetition => ended_with(Value::exact(0.0)),
            Ending::Passes if game.rules.cleanup => counted(Count::new(game, &[])),
            Ending::Passes if stones_are_settled(game.board(), &ownership, &[]) => {
                counted(Count::new(game, &dead_stones(game.board(), &ownership)))
            }
            Ending::Passes if game.passes() >= PASSES_TO_END_DISPUTE => ended_with(estimate.value),
            Ending::Passes => return estimate,
        };
        result.forecast.errors = estimate.forecast.errors.map(|_| [0.0; 2]);
        result.forecast.no_result = f32::from(ending == Ending::Repetition);
        Arc::new(result)
    }
}
