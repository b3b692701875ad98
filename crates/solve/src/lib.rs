//! Solves problems: works out what is at stake, reads it, and falls back on a search's estimate. An internal part of
//! Tewari, with no stable API.
//!
//! A [`Problem`] raises [`Task`]s, which a [`Thinker`] reads by turns. The one that needs a move is the [`Solution`].

mod advisor;
mod choice;
mod examine;
mod focus;
mod frame;
mod probe;
mod problem;
mod race;
mod resistance;
mod sift;
mod task;
mod thinker;
mod tries;

use std::time::Duration;

use tewari_board::{Move, Point};
use tewari_tactics::{Answer, Budget, Flaw, Goal, Grade, Hints, Tactic, tactics};

use advisor::{Advisor, Estimate};
use choice::{Choice, choose, is_clear, most_doubted};
pub use examine::{examine, prove};
pub use probe::{Probed, probe};
pub use problem::{Problem, ProblemError};
pub use race::probe_race;
pub use resistance::{Fate, Reply, Standing};
use sift::{Lead, sift};
pub use task::{Aim, Task};
pub use thinker::Thinker;
use tries::TRIES_SHARE;
pub use tries::Try;

/// What a problem may take unless there is another limit.
pub const USUAL_TIME: Duration = Duration::from_secs(10);
/// The first search, which finds the tempting moves.
const GLANCE_VISITS: u32 = 120;
/// The search for a second opinion, where a proof within an arena is not the move that the first one liked.
const SECOND_LOOK_VISITS: u32 = 800;

/// What was found.
#[derive(Clone, Debug)]
pub struct Solution {
    /// What the problem was taken to be about.
    pub task: Option<Task>,
    /// What was read, which may be a proof; `None` if the line is only the search's.
    pub answer: Option<Answer>,
    /// The best line, with the mover first.
    pub line: Vec<Move>,
    /// The tactics in it, the main one first.
    pub tactics: Vec<Tactic>,
    /// Tempting first moves.
    pub tries: Vec<Try>,
    /// The size of the proof, if it was asked to be checked.
    pub checked: Option<Result<usize, Flaw>>,
}

impl Thinker {
    /// Solves a problem. If it `checks`, the checker then replays the proof, beyond the limits.
    pub fn solve(&self, problem: &Problem, checks: bool) -> Solution {
        let (mut budget, Problem { board, mover, marked, .. }) = (self.budget(), problem);
        let mut tasks = task::tasks(board, *mover, marked, &budget);
        let stake = stake(problem, &tasks);
        let advisor = (!stake.is_empty()).then(|| Advisor::new(&self.evaluator, board, &stake));
        let mut glance = Estimate::default();
        if let Some(advisor) = &advisor {
            let limits = self.part(GLANCE_VISITS, self.limits.time.map(|time| time / 8));
            glance = advisor.estimate(board, *mover, limits, 1, &self.cancel);
            let owners = [*mover, mover.opponent()].map(|color| advisor.ownership(board, color));
            tasks.iter_mut().for_each(|task| task.weigh(board, &owners));
        }
        budget.hints = advisor.as_ref().map(|advisor| advisor as &dyn Hints);

        let is_marked = !marked.is_empty();
        let (mut leads, estimate) = budget.share(1.0 - TRIES_SHARE, |budget| {
            let read = |budget: &mut Budget| sift(problem, tasks, budget);
            let position = (advisor.as_ref(), board, *mover);
            let (leads, estimate) =
                self.read_and_search(position, budget, read, |leads: &Vec<Lead>| is_clear(leads, is_marked));
            let is_surprise = |answer: &&Answer| answer.contest.arena.is_some() && answer.key() != glance.best();
            let second_look = || {
                leads.first()?.first.answer().filter(is_surprise).filter(|_| !budget.is_spent())?;
                let limits = self.part(SECOND_LOOK_VISITS, budget.time_left());
                Some(advisor.as_ref()?.estimate(board, *mover, limits, 1, &self.cancel))
            };
            let estimate = [estimate.or_else(second_look), Some(glance)]
                .into_iter()
                .flatten()
                .max_by_key(|estimate| estimate.visits);
            (leads, estimate.unwrap_or_default())
        });
        let Some(mut choice) = choose(board, &mut leads, &estimate, is_marked, &mut budget) else {
            let best = estimate.moves.into_iter().find(|guess| guess.mv != Move::Pass);
            return Solution::estimate(most_doubted(&leads), best.map(|guess| guess.line).unwrap_or_default());
        };
        let lead = &mut leads[choice.lead];
        if !choice.is_settled {
            choice.prove(board, &mut lead.first, &mut budget);
        }
        let Choice { answer, tries, is_settled, .. } = choice;
        // A kill in the narrowest arena alone often fails to a forcing move just outside it.
        let is_narrow = !answer.evidence.is_proof() && !lead.first.is_finished() && !lead.first.is_widened();
        if lead.task.aim == Aim::Kill && is_narrow && answer.grade != Grade::Loses {
            return Solution::estimate(Some(lead), answer.line);
        }
        Solution {
            task: Some(lead.task.clone()),
            line: answer.line.clone(),
            tactics: if is_settled { Vec::new() } else { tactics(board, &answer) },
            checked: (checks && answer.evidence.is_proof()).then(|| lead.check()),
            answer: Some(answer),
            tries,
        }
    }
}

/// The stones whose fate the search plays for: all, or the groups around the marked ones.
fn stake(Problem { board, marked, .. }: &Problem, tasks: &[Task]) -> Vec<Point> {
    let steps = board.topology().distances(tasks.iter().flat_map(|task| &task.stones).chain(marked).copied());
    let is_at_stake = |point: &Point| !board.is_empty(*point) && (marked.is_empty() || steps[point.index()] <= 1);
    board.topology().points().filter(is_at_stake).collect()
}

impl Solution {
    fn estimate(lead: Option<&Lead>, line: Vec<Move>) -> Solution {
        let task = lead.map(|lead| lead.task.clone());
        Solution { task, answer: None, line, tactics: Vec::new(), tries: Vec::new(), checked: None }
    }

    /// The stones that it is about.
    pub fn stones(&self) -> &[Point] {
        self.task.as_ref().map_or(&[], |task| &task.stones)
    }

    /// What becomes of them, as JSON has it.
    pub fn status(&self) -> &'static str {
        self.proof().map_or("unknown", status)
    }

    /// The answer, if it may be told as a fact.
    pub fn proof(&self) -> Option<&Answer> {
        self.answer.as_ref().filter(|answer| answer.evidence.is_proof())
    }

    /// Whether no move changes anything: none is needed, or none helps.
    pub fn is_settled(&self) -> bool {
        self.answer.as_ref().is_some_and(|answer| answer.grade == Grade::Loses || answer.key() == Move::Pass)
    }

    /// The move to play; a pass if it is settled.
    pub fn key(&self) -> Move {
        self.line.first().copied().filter(|_| !self.is_settled()).unwrap_or(Move::Pass)
    }
}

/// What becomes of an answer's stones, as JSON has it.
pub fn status(answer: &Answer) -> &'static str {
    let defends = answer.grade_for(answer.contest.defender) == Grade::Wins;
    match (&answer.contest.goal, defends) {
        _ if answer.grade.is_ko() => "ko",
        _ if answer.is_seki => "seki",
        (Goal::Kill { .. }, true) if !answer.gets_out => "alive",
        (Goal::Kill { seki_lives: true, .. }, false) => "dead",
        (Goal::Kill { .. }, false) => "seki",
        (Goal::Capture { .. }, false) => "captured",
        (Goal::Capture { .. } | Goal::Kill { .. } | Goal::Enclose { .. }, true) => "safe",
        (Goal::Connect { .. }, true) => "connected",
        (Goal::Connect { .. } | Goal::Enclose { .. }, false) => "cut",
    }
}
