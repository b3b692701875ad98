//! The steps from a problem to its solution.

use tewari_board::{Board, Move};
use tewari_tactics::{Budget, Grade, Hints, tactics};

use crate::candidates::{Candidate, read_tasks};
use crate::choice::{Choice, choose, is_clear, most_doubted};
use crate::estimate::Estimate;
use crate::find_tasks::find_tasks;
use crate::local_search::LocalSearch;
use crate::problem::Problem;
use crate::problem_solver::ProblemSolver;
use crate::solution::Solution;
use crate::task::{Aim, Task, stake};
use crate::tries::TRIES_SHARE;

/// The first search only has to find the tempting moves, so it is short: these visits, and the time divided by this.
const FIRST_SEARCH_VISITS: u32 = 120;
const FIRST_SEARCH_TIME_DIVISOR: u32 = 8;
/// The search for a second opinion, where a proof within an arena is not the move that the first one liked.
const SECOND_SEARCH_VISITS: u32 = 800;

impl ProblemSolver {
    /// Solves a problem.
    pub fn solve(&self, problem: &Problem) -> Solution {
        self.solve_with_reading(problem).0
    }

    /// The same, and the checker then replays the proof, beyond the limits.
    pub fn solve_and_check(&self, problem: &Problem) -> Solution {
        let (mut solution, chosen) = self.solve_with_reading(problem);
        if solution.proof().is_some() {
            solution.checked = chosen.map(|chosen| chosen.check());
        }
        solution
    }

    /// A solution, and the reading that it rests on unless it is an estimate.
    fn solve_with_reading(&self, problem: &Problem) -> (Solution, Option<Candidate>) {
        let Problem { board, mover, .. } = problem;
        let mut budget = self.budget();
        let mut tasks = find_tasks(problem, &budget);
        let stake = stake(problem, &tasks);
        let search = (!stake.is_empty()).then(|| LocalSearch::new(&self.evaluator, board, &stake));
        let mut first_estimate = Estimate::default();
        if let Some(search) = &search {
            let time = self.limits.time.map(|time| time / FIRST_SEARCH_TIME_DIVISOR);
            let limits = self.short_limits(FIRST_SEARCH_VISITS, time);
            first_estimate = search.estimate(board, *mover, limits, 1, &self.cancel);
            let owners = [*mover, mover.opponent()].map(|color| search.ownership(board, color));
            for task in &mut tasks {
                task.weigh(board, &owners);
            }
        }
        budget.hints = search.as_ref().map(|search| search as &dyn Hints);

        let (mut candidates, estimate) = budget.share(1.0 - TRIES_SHARE, |budget| {
            self.read_and_estimate(problem, tasks, search.as_ref(), first_estimate, budget)
        });
        let Some(mut choice) = choose(problem, &mut candidates, &estimate, &mut budget) else {
            let task = most_doubted(&candidates).map(|candidate| candidate.task.clone());
            let best = estimate.moves.into_iter().find(|estimated| estimated.mv != Move::Pass);
            return (Solution::estimate(task, best.map(|best| best.line).unwrap_or_default()), None);
        };
        let mut chosen = candidates.swap_remove(choice.candidate);
        if !choice.is_settled {
            choice.prove(board, &mut chosen.mover_first, &mut budget);
        }
        (solution_of(board, &chosen, choice), Some(chosen))
    }

    /// The tasks as they are read, and the estimate with the most visits.
    fn read_and_estimate(
        &self,
        problem: &Problem,
        tasks: Vec<Task>,
        search: Option<&LocalSearch>,
        first_estimate: Estimate,
        budget: &mut Budget,
    ) -> (Vec<Candidate>, Estimate) {
        let Problem { board, mover, .. } = problem;
        let read = |budget: &mut Budget| read_tasks(problem, tasks, budget);
        let suffices = |candidates: &Vec<Candidate>| is_clear(problem, candidates);
        let (candidates, mut estimate) = self.read_and_search(search, board, *mover, budget, read, suffices);
        if estimate.is_none()
            && let Some(answer) = candidates.first().and_then(Candidate::answer)
            && answer.contest.arena.is_some()
            && answer.key() != first_estimate.best()
            && !budget.is_spent()
        {
            let limits = self.short_limits(SECOND_SEARCH_VISITS, budget.time_left());
            estimate = search.map(|search| search.estimate(board, *mover, limits, 1, &self.cancel));
        }
        let longer = estimate.filter(|estimate| estimate.visits > first_estimate.visits);
        (candidates, longer.unwrap_or(first_estimate))
    }
}

fn solution_of(board: &Board, chosen: &Candidate, choice: Choice) -> Solution {
    let Choice { answer, tries, is_settled, .. } = choice;
    let task = Some(chosen.task.clone());
    // A kill in the narrowest arena alone often fails to a forcing move just outside it.
    let reading = &chosen.mover_first;
    let is_narrow = !answer.evidence.is_proof() && !reading.is_finished() && !reading.is_widened();
    if chosen.task.aim == Aim::Kill && is_narrow && answer.grade != Grade::Loses {
        return Solution::estimate(task, answer.line);
    }
    Solution {
        task,
        line: answer.line.clone(),
        tactics: if is_settled { Vec::new() } else { tactics(board, &answer) },
        checked: None,
        answer: Some(answer),
        tries,
    }
}
