//! Grows a tree with threads, within limits, and keeps it for the next position.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tewari_board::{Color, Ending, Game, Move};
use tewari_score::{Count, dead_stones, stones_are_settled};

use crate::tree::{Leaf, NodeId, Restriction, Tree};
use crate::{Aim, Analysis, Detail, Evaluation, Evaluator, Value};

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
    aim: Aim,
    threads: usize,
    kept: Option<(Game, Tree)>,
}

impl Search {
    /// With one thread and no time limit, it always gives the same answer.
    pub fn new(evaluator: Arc<dyn Evaluator>, aim: Aim, threads: usize) -> Search {
        Search { evaluator, aim, threads, kept: None }
    }

    /// A new search like this one, but for another aim.
    pub fn with_aim(&self, aim: Aim) -> Search {
        Search::new(self.evaluator.clone(), aim, self.threads)
    }

    /// What it thinks with.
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

    /// Searches while somebody watches.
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
        let growth = Growth { tree, evaluator: &*self.evaluator, limits, start, stopped: AtomicBool::new(false) };
        let analysis = || Analysis::of(&growth.tree.lock(), detail);
        std::thread::scope(|scope| {
            for _ in 1..self.threads {
                scope.spawn(|| growth.work(game.clone(), || ControlFlow::Continue(())));
            }
            growth.work(game.clone(), || watch(&analysis));
            growth.stopped.store(true, Ordering::Relaxed);
        });
        let result = analysis();
        self.kept = Some((game.clone(), growth.tree.into_inner()));
        result
    }

    fn tree_for(&mut self, game: &Game, restrictions: &[Restriction]) -> Tree {
        let kept = self.kept.take().and_then(|(earlier, tree)| {
            let turns = game.turns_since(&earlier)?;
            let same_question = tree.restrictions == restrictions && (turns.is_empty() || restrictions.is_empty());
            same_question.then(|| tree.into_subtree(turns.iter().map(|turn| turn.mv)))?
        });
        kept.unwrap_or_else(|| Tree::new(self.evaluator.evaluate(game), game.to_move, self.aim, restrictions.to_vec()))
    }
}

/// What the threads of one search share. They hold the lock only to choose a path and to record its result.
struct Growth<'a> {
    tree: Mutex<Tree>,
    evaluator: &'a dyn Evaluator,
    limits: Limits,
    start: Instant,
    stopped: AtomicBool,
}

impl Growth<'_> {
    fn work(&self, mut game: Game, mut between_visits: impl FnMut() -> ControlFlow<()>) {
        let (mut path, mut moves) = (Vec::<NodeId>::new(), Vec::<Move>::new());
        let mut last_visit = self.start.elapsed();
        while !self.stopped.load(Ordering::Relaxed) {
            // A large network takes long enough that a visit must not begin unless it can end in time.
            let began = self.start.elapsed();
            let mut tree = self.tree.lock();
            if self.limits.time.is_some_and(|time| began + last_visit >= time)
                || tree.visits_begun() >= self.limits.visits.unwrap_or(MAX_VISITS).min(MAX_VISITS)
                || tree.bytes >= MAX_TREE_BYTES
            {
                return;
            }
            match tree.descend(&mut path) {
                Leaf::Known(value) => {
                    tree.back_up(&path, value);
                    drop(tree);
                }
                Leaf::Busy => {
                    drop(tree);
                    std::thread::yield_now();
                }
                Leaf::New => {
                    moves.splice(.., path[1..].iter().map(|&id| tree.nodes[id].mv));
                    drop(tree);
                    moves.iter().for_each(|&mv| game.force(game.to_move, mv));
                    let evaluation = self.evaluate(&game);
                    self.tree.lock().expand(&path, evaluation);
                    moves.iter().for_each(|_| _ = game.undo());
                }
            }
            last_visit = self.start.elapsed() - began;
            if between_visits().is_break() {
                return;
            }
        }
    }

    /// The evaluator's opinion, or the result if the rules end the game here.
    fn evaluate(&self, game: &Game) -> Arc<Evaluation> {
        let opinion = self.evaluator.evaluate(game);
        let Some(ending) = game.ending() else { return opinion };
        let ownership: Vec<f32> = opinion.ownership().collect();
        let over = |value: Value| Evaluation::new(value, Vec::new(), ownership.iter().copied());
        let counted = |count: Count| {
            let owners = count.marks.iter().map(|mark| mark.owner().map_or(0.0, Color::sign));
            Evaluation::new(Value::exact(count.lead), Vec::new(), owners)
        };
        Arc::new(match ending {
            Ending::Repetition => over(Value::exact(0.0)),
            Ending::Passes if game.rules.cleanup => counted(Count::new(game, &[])),
            Ending::Passes if stones_are_settled(game.board(), &ownership, &[]) => {
                counted(Count::new(game, &dead_stones(game.board(), &ownership)))
            }
            Ending::Passes if game.passes() >= PASSES_TO_END_DISPUTE => over(opinion.value),
            Ending::Passes => return opinion,
        })
    }
}
