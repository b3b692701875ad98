//! A solution in words and as a diagram.

use tewari_board::{Move, Point};
use tewari_draw::Scene;
use tewari_messages::{commas, move_word, say, sentences};
use tewari_solve::{Fate, Problem, Solution, Status, Task, Try};
use tewari_tactics::{Grade, Question};

use crate::line::{Variation, named_line};
use crate::phrasebook::{Phrasebook, bare_vertex, basis, player};

/// How much of a refutation is spelled out.
const REFUTATION_MOVES: usize = 3;

/// Presents one solution.
pub struct SolutionWords<'a> {
    /// What was asked.
    pub problem: &'a Problem,
    /// What was found.
    pub solution: &'a Solution,
    phrases: Phrasebook,
}

impl<'a> SolutionWords<'a> {
    /// In the current language.
    pub fn new(problem: &'a Problem, solution: &'a Solution) -> SolutionWords<'a> {
        SolutionWords { problem, solution, phrases: Phrasebook::built_in() }
    }

    fn name(&self, mv: Move) -> &'a str {
        self.problem.board.topology().move_name(mv)
    }

    fn names(&self, moves: impl IntoIterator<Item = Move>) -> Vec<String> {
        moves.into_iter().map(|mv| move_word(self.name(mv))).collect()
    }

    fn stones(&self, task: &Task) -> String {
        let name = |stone: Point| self.name(Move::Play(stone));
        let join = |id, one, other| self.phrases.say(id, [("one", name(one).into()), ("other", name(other).into())]);
        match (&task.question, task.question.stones()) {
            (Question::Connect(_), &[one, other]) => join("and", one, other),
            (Question::Capture(_), &[one, other]) => join("or", one, other),
            _ => name(task.stones[0]).to_owned(),
        }
    }

    /// Who is to play, and for what.
    pub fn goal(&self) -> String {
        let mover = player(self.problem.mover);
        let Some(task) = &self.solution.task else { return self.phrases.say("goal-unknown", [mover]) };
        let id = if self.problem.marked.is_empty() { "goal-assumed" } else { "goal-given" };
        self.phrases.say(id, [mover, ("aim", task.aim.id().into()), ("stones", self.stones(task).into())])
    }

    /// The move and its result, with the tactics and any other solutions.
    pub fn verdict(&self) -> String {
        let key = bare_vertex("move", self.name(self.solution.key()));
        let Some(answer) = &self.solution.answer else { return self.phrases.say("estimate", [key]) };
        let fate = Fate::of(answer);
        let id = match fate.status {
            Status::Alive | Status::Dead | Status::Seki if self.solution.is_settled() => "settled",
            _ if answer.grade == Grade::Loses => "fails",
            _ => "succeeds",
        };
        let arguments = self.phrases.fate(fate).into_iter().chain([key, player(answer.mover)]);
        let mut said = vec![self.phrases.say(id, arguments)];
        said.extend(self.other_solutions());
        said.extend(self.tactics());
        sentences(said)
    }

    /// The other moves that are proved to work, and then those that seem to.
    fn other_solutions(&self) -> Vec<String> {
        let mut said = Vec::new();
        for is_proved in [true, false] {
            let is_alike = |tried: &&Try| tried.is_right && tried.answer.evidence.is_proof() == is_proved;
            let others = self.names(self.solution.tries.iter().filter(is_alike).map(|tried| tried.answer.key()));
            if !others.is_empty() {
                let arguments = [("count", others.len().into()), ("moves", commas(others).into()), basis(is_proved)];
                said.push(self.phrases.say("also-works", arguments));
            }
        }
        said
    }

    fn tactics(&self) -> Option<String> {
        let tactics = &self.solution.tactics;
        if tactics.is_empty() {
            return None;
        }
        let names = tactics.iter().map(|tactic| self.phrases.say("tactic", [("id", tactic.id().into())]));
        Some(self.phrases.say("tactics", [("count", tactics.len().into()), ("names", commas(names).into())]))
    }

    /// The goal and the verdict.
    pub fn text(&self) -> String {
        sentences([self.goal(), self.verdict()])
    }

    /// Why a tempting move fails.
    pub fn refutation(&self, Try { answer, .. }: &Try) -> String {
        let sequel = answer.line.iter().copied().skip(1).take(REFUTATION_MOVES);
        let line = commas(self.names(sequel.take_while(|&mv| mv != Move::Pass)));
        let line = ("line", if line.is_empty() { "none".into() } else { line.into() });
        let key = bare_vertex("move", self.name(answer.key()));
        self.phrases.say("wrong-try", self.phrases.fate(Fate::of(answer)).into_iter().chain([key, line]))
    }

    /// Why each tempting move fails.
    pub fn refutations(&self) -> Vec<String> {
        self.solution.tries.iter().filter(|tried| !tried.is_right).map(|tried| self.refutation(tried)).collect()
    }

    /// What the answer assumes.
    pub fn bounds(&self) -> Option<String> {
        self.phrases.bounds(&self.problem.board, self.solution.answer.as_ref()?)
    }

    /// The best line, and those of the tempting moves.
    pub fn variations(&self) -> Vec<Variation> {
        let kind = |is_right: bool| if is_right { "try-right" } else { "try-wrong" };
        let tries = self.solution.tries.iter().map(|tried| (&tried.answer.line, kind(tried.is_right)));
        let fails = self.solution.answer.as_ref().is_some_and(|answer| answer.grade == Grade::Loses);
        let lines = [(&self.solution.line, kind(!fails))].into_iter().chain(tries).filter(|(line, _)| !line.is_empty());
        let variation = |(line, id): (&Vec<Move>, &str)| {
            let title = self.phrases.say(id, [bare_vertex("move", self.name(line[0]))]);
            Variation { title, line: named_line(self.problem.board.topology(), self.problem.mover, line), note: None }
        };
        lines.map(variation).collect()
    }

    /// Whether what was read is a proof, and what it assumes.
    pub fn proof(&self) -> Option<String> {
        Some(self.phrases.say("evidence", [basis(self.solution.proof().is_some()), ("bounds", self.bounds()?.into())]))
    }

    /// The part of the board that has stones, with the first moves of the line numbered, and a key.
    pub fn diagram(&self) -> (Scene, String) {
        let mut scene = Scene::new(&self.problem.board);
        let mut line = Vec::new();
        for (number, &mv) in (1..).zip(&self.solution.line) {
            // A label is one digit.
            if let (Some(point), Some(label)) = (mv.point(), char::from_digit(number, 10)) {
                scene.label(point, label);
            }
            line.push(say!("figure-move", number = number, move = move_word(self.name(mv))));
        }
        scene.crop();
        let key = self.phrases.say("answer-key", [player(self.problem.mover), ("line", commas(line.clone()).into())]);
        (scene, if line.is_empty() { String::new() } else { key })
    }
}
