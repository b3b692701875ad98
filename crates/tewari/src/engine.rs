//! The engine, and the limits on its thinking.

use std::fmt;
use std::fs::File;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use tewari_net::{Description, Isa, Network, Precision};
use tewari_reason::Knowledge;
use tewari_review::Options;
use tewari_search::{Cancel, Limits, NetworkEvaluator, SearchAnalyst};
use tewari_solve::{Problem, ProblemSolver, USUAL_TIME};

use crate::error::Error;
use crate::record::Record;
use crate::review::Review;
use crate::solution::Solution;

/// No limit is longer than about eleven days, so that sums of them cannot overflow.
const MAX_TIME: Duration = Duration::from_secs(1_000_000);
const MAX_THREADS: usize = 512;

/// A network with limits on its thinking. Clones share the network, and several threads may use one at once.
#[derive(Clone)]
pub struct Engine {
    evaluator: Arc<NetworkEvaluator>,
    threads: usize,
    limits: Limits,
}

impl Engine {
    /// With the built-in network, on all cores.
    pub fn new() -> Engine {
        Engine::of(Description::built_in())
    }

    /// With one of KataGo's networks, such as `g170e-b10c128-….bin.gz`.
    pub fn from_network(path: impl AsRef<Path>) -> Result<Engine, Error> {
        let path = path.as_ref();
        let read = File::open(path).map_err(Into::into).and_then(Description::read);
        let description = read.map_err(|error| Error::new(format!("{}: {error}", path.display())))?;
        Ok(Engine::of(description))
    }

    fn of(description: Description) -> Engine {
        let best_isa = Isa::available()[0];
        let network = Network::new(description, best_isa, Precision::Fast);
        let evaluator = Arc::new(NetworkEvaluator::new(network, 0));
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        Engine { evaluator, threads, limits: Limits::default() }
    }

    /// Thinks with so many threads, from 1 to 512.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Engine {
        Engine { threads: threads.clamp(1, MAX_THREADS), ..self }
    }

    /// Gives each move or problem so many visits, which yields the same answer on a slow machine as on a fast one.
    #[must_use]
    pub fn with_visits(self, visits: u32) -> Engine {
        Engine { limits: Limits { visits: Some(visits.max(1)), ..self.limits }, ..self }
    }

    /// Gives each move or problem so much time.
    #[must_use]
    pub fn with_time(self, time: Duration) -> Engine {
        Engine { limits: Limits { time: Some(time.min(MAX_TIME)), ..self.limits }, ..self }
    }

    /// Finds where a game was won and lost, and why. With no limit given, that takes about 15 seconds on two cores.
    pub fn review(&self, record: &Record) -> Result<Review, Error> {
        let analyst = SearchAnalyst::new(self.evaluator.clone(), self.threads);
        let knowledge = Knowledge::built_in();
        let options = Options { limits: self.limits, knowledge: Some(&knowledge), ..Options::default() };
        let review = tewari_review::Review::new(&record.game, &analyst, options, &Cancel::default(), &drop);
        Ok(Review::of(&review.map_err(Error::new)?, record.tree.clone()))
    }

    /// Solves the problem that a record sets up, or the last position of a game. The goal is worked out from the
    /// stones, unless some are marked with crosses or triangles. With no limit given, it takes at most 10 seconds.
    ///
    /// ```
    /// use tewari::{Engine, Record};
    ///
    /// let diagram = "$$B
    /// $$ +--------------
    /// $$ | . . . O X . .
    /// $$ | O O O O X . .
    /// $$ | X X X X X . .
    /// $$ | . . . . . . .";
    /// let solution = Engine::new().with_visits(200).solve(&Record::read(diagram)?[0])?;
    /// assert_eq!((solution.best.as_str(), solution.status.as_str()), ("B19", "dead"));
    /// assert!(solution.is_proved);
    /// # Ok::<(), tewari::Error>(())
    /// ```
    pub fn solve(&self, record: &Record) -> Result<Solution, Error> {
        let mut tree = record.tree.clone();
        tree.pose();
        let posed = tewari_record::Record::new(&tree, Default::default()).map_err(Error::new)?;
        let problem = Problem::of_record(&tree, &posed, None).map_err(Error::new)?;
        let evaluator = self.evaluator.clone();
        let limits = self.limits.or_time(USUAL_TIME);
        let solver = ProblemSolver { evaluator, threads: self.threads, limits, cancel: Cancel::default() };
        Ok(Solution::of(&tree, &problem, &solver.solve(&problem)))
    }
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("network", &self.evaluator.network().header().name).finish_non_exhaustive()
    }
}
