//! A solution as JSON. The field names are a public interface; `docs/json.md` lists them.

use serde::Serialize;
use tewari_board::Move;
use tewari_solve::{Solution, Status, Try};
use tewari_words::solve::SolutionWords;
use tewari_words::{Line, named_line};

#[derive(Serialize)]
struct SolutionJson<'a> {
    color: &'static str,
    goal: Option<&'static str>,
    #[serde(rename = "move")]
    key: &'a str,
    basis: &'static str,
    status: &'static str,
    stones: Vec<String>,
    line: Line,
    tactics: Vec<&'static str>,
    bounds: Option<String>,
    tries: Vec<TryJson<'a>>,
    text: String,
}

#[derive(Serialize)]
struct TryJson<'a> {
    #[serde(rename = "move")]
    key: &'a str,
    right: bool,
    status: &'static str,
    line: Line,
}

/// A solution with its words.
pub fn solution_json<'a>(report: &SolutionWords<'a>) -> impl Serialize + 'a {
    let SolutionWords { problem, solution, .. } = *report;
    let Solution { task, line, tactics, tries, .. } = solution;
    let topology = problem.board.topology();
    let turns = |line: &[Move]| named_line(topology, problem.mover, line);
    let tried = |Try { answer, is_right }: &Try| TryJson {
        key: topology.move_name(answer.key()),
        right: *is_right,
        status: Status::if_proved(answer).id(),
        line: turns(&answer.line),
    };
    SolutionJson {
        color: problem.mover.letter(),
        goal: task.as_ref().map(|task| task.aim.id()),
        key: topology.move_name(solution.key()),
        basis: if solution.proof().is_some() { "read" } else { "estimate" },
        status: solution.status().id(),
        stones: topology.names(solution.stones()),
        line: turns(line),
        tactics: tactics.iter().map(|tactic| tactic.id()).collect(),
        bounds: report.bounds(),
        tries: tries.iter().map(tried).collect(),
        text: report.text(),
    }
}
