//! Reads the likely tasks by turns, until one proves to be the point of the problem.

use tewari_board::{Board, Move};
use tewari_tactics::{Answer, Budget, Flaw, Grade, Question, Reading, TABLE_BYTES, Tactic, tactics};

use crate::Problem;
use crate::task::{Aim, Task};

/// The nodes for each task in the first round. Each round has twice as many.
const FIRST_ROUND: u64 = 600;
/// A task that can only be had by ko, or is not known to need a move, counts for less.
const KO_SHARE: f32 = 0.7;
const UNSURE_SHARE: f32 = 0.6;
/// So does one move that takes or saves a stone or two: nobody sets that as a problem if there is more.
const PLAIN_SHARE: f32 = 0.4;
/// That nothing can be done is either easy to prove or the fault of the bounds, so only rounds up to this size try.
const LAST_SETTLING_ROUND: u64 = 10_000;

pub struct Lead {
    pub task: Task,
    /// With the solver's side to move, and with the opponent.
    pub first: Reading,
    second: Option<Reading>,
}

impl Lead {
    fn second_answer(&self) -> Option<&Answer> {
        self.second.as_ref()?.answer()
    }

    pub fn is_hopeless(&self) -> bool {
        self.first.answer().is_some_and(|answer| answer.grade == Grade::Loses)
    }

    /// Its weight as far as it is read to be open and winnable. Stones that leave their arena may not get far.
    pub fn score(&self) -> f32 {
        let is_doubtful = |first: &Answer| first.gets_out && self.task.aim == Aim::Live && !first.evidence.is_proof();
        if self.first.answer().is_some_and(is_doubtful) { 0.0 } else { self.promise() }
    }

    /// Its score, if its answer is right.
    fn promise(&self) -> f32 {
        let Some(first) = self.first.answer().filter(|first| first.grade != Grade::Loses && first.key() != Move::Pass)
        else {
            return 0.0;
        };
        let matters = self.second_answer().map(|second| second.grade_for(first.mover) < first.grade);
        let plain = if first.line.len() == 1 && self.task.stones.len() <= 2 { PLAIN_SHARE } else { 1.0 };

        self.task.weight
            * plain
            * matters.map_or(UNSURE_SHARE, f32::from)
            * if first.grade.is_ko() { KO_SHARE } else { 1.0 }
    }

    /// The answer that no move helps, or that none is needed, if that is how it was read.
    pub fn settled(&self) -> Option<Answer> {
        let first = self.first.answer()?;
        let waited = self.second_answer().filter(|second| second.grade == Grade::Loses);
        if self.is_hopeless() { Some(first.clone()) } else { Some(waited?.clone().after(Move::Pass)) }
    }

    /// Tries to prove that answer, and returns whether it has.
    pub fn prove_settled(&mut self, budget: &mut Budget) -> bool {
        let is_lost = |reading: &&mut Reading| reading.answer().is_some_and(|answer| answer.grade == Grade::Loses);
        let lost = [&mut self.first].into_iter().chain(&mut self.second).find(is_lost);
        lost.is_some_and(|reading| reading.prove(budget))
    }

    /// Runs the checker over all that is proved, and returns how many claims that has.
    pub fn check(&self) -> Result<usize, Flaw> {
        [&self.first].into_iter().chain(&self.second).map(Reading::check).sum()
    }

    pub fn is_finished(&self) -> bool {
        if self.settled().is_some_and(|answer| answer.evidence.is_proof()) {
            return true;
        }
        self.first.is_finished() && (self.is_hopeless() || self.second.as_ref().is_none_or(Reading::is_finished))
    }

    /// Whether it may be the answer, and is no proof yet.
    fn wants_proof(&self) -> bool {
        self.first.may_be_proved() && self.promise() > 0.0
    }

    fn prove(&mut self, nodes: u64, budget: &mut Budget) {
        if self.wants_proof() {
            budget.at_most(nodes, |budget| self.first.prove(budget));
        }
    }

    fn advance(&mut self, problem: &Problem, nodes: u64, budget: &mut Budget) {
        // A proof makes wider bounds needless.
        self.prove(nodes, budget);
        budget.at_most(nodes, |budget| self.first.advance(budget));
        if self.first.answer().is_some() && !self.is_hopeless() {
            let second = self.second.get_or_insert_with(|| self.task.reading(problem, problem.mover.opponent()));
            // It only has to show that a move is needed, and the first that it shows will do.
            let is_shown = second.answer().is_some_and(|answer| answer.grade == Grade::Wins);
            budget.at_most(if is_shown { nodes / 4 } else { nodes }, |budget| second.advance(budget));
        }
        if nodes <= LAST_SETTLING_ROUND && self.task.is_about_life() {
            budget.at_most(nodes, |budget| self.prove_settled(budget));
        }
    }

    fn bytes(&self) -> usize {
        self.first.bytes() + self.second.as_ref().map_or(0, Reading::bytes)
    }
}

/// Chasing down most of a group says more than killing it, and holds without an arena: it takes over the weight.
fn prefer_captures(board: &Board, leads: &mut Vec<Lead>) {
    let is_capture = |lead: &Lead| {
        let is_chase =
            |answer: &Answer| answer.grade == Grade::Wins && !tactics(board, answer).contains(&Tactic::Nakade);
        matches!(&lead.task.question, Question::Capture(chains) if chains.len() == 1)
            && lead.task.aim == Aim::Capture
            && lead.second_answer().is_some()
            && lead.score() > 0.0
            && lead.first.answer().is_some_and(is_chase)
    };
    for index in (0..leads.len()).rev() {
        let Task { aim, stones, weight, .. } = leads[index].task.clone();
        let covers = |lead: &&mut Lead| {
            3 * lead.task.stones.iter().filter(|stone| stones.contains(stone)).count() >= 2 * stones.len()
        };
        if matches!(aim, Aim::Kill | Aim::Spoil)
            && let Some(capture) = leads.iter_mut().filter(covers).find(|lead| is_capture(lead))
        {
            capture.task.weight = capture.task.weight.max(weight);
            leads.remove(index);
        }
    }
}

/// The leads, most convincing first.
pub fn sift(problem: &Problem, mut tasks: Vec<Task>, budget: &mut Budget) -> Vec<Lead> {
    let board = &problem.board;
    tasks.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    let lead = |task: Task| Lead { first: task.reading(problem, problem.mover), second: None, task };
    let mut leads: Vec<Lead> = tasks.into_iter().take_while(|_| !budget.is_spent()).map(lead).collect();
    let (hints, mut nodes) = (budget.hints, FIRST_ROUND);
    while !budget.is_spent() && leads.iter().map(Lead::bytes).sum::<usize>() < TABLE_BYTES / 2 {
        // A hint for each of many small readings would cost more than they do.
        budget.hints = hints.filter(|hints| nodes > 16 * hints.cost());
        prefer_captures(board, &mut leads);
        let best = leads.iter().map(Lead::score).fold(0.0, f32::max);
        let is_shown = |lead: &Lead| {
            lead.first.is_finished() && lead.second_answer().is_some_and(|answer| answer.grade == Grade::Wins)
        };
        let mut open: Vec<&mut Lead> = leads
            .iter_mut()
            .filter(|lead| lead.wants_proof() && lead.promise() >= best || !lead.is_finished() && !is_shown(lead))
            .filter(|lead| lead.task.weight >= 0.7 * best)
            .collect();
        let Some(top) = open.first().map(|lead| lead.task.weight) else { break };
        for lead in &mut open {
            let share = (lead.task.weight / top).powi(3) * if lead.is_hopeless() { 0.5 } else { 1.0 };
            lead.advance(problem, FIRST_ROUND.max((nodes as f32 * share) as u64), budget);
        }
        nodes = nodes.saturating_mul(2);
    }
    budget.hints = hints;
    prefer_captures(board, &mut leads);

    // Stones that can be killed need not be spoiled.
    let killed: Vec<Task> = leads
        .iter()
        .filter(|lead| lead.task.aim == Aim::Kill && lead.score() > KO_SHARE * lead.task.weight)
        .map(|lead| lead.task.clone())
        .collect();
    leads.retain(|lead| lead.task.aim != Aim::Spoil || killed.iter().all(|task| task.stones != lead.task.stones));
    leads.sort_by(|a, b| b.score().total_cmp(&a.score()));
    leads
}
