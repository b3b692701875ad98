//! What the solver found.

use tewari_record::Tree;
use tewari_solve::Problem;
use tewari_words::solve::SolutionWords;

use crate::record::Color;

/// The answer to a problem.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// Who is to play.
    pub color: Color,
    /// The move to play; `pass` if none is needed, or none helps.
    pub best: String,
    /// Whether it was read out against every defence. Otherwise it is an estimate.
    pub is_proved: bool,
    /// The stones that the problem is about.
    pub stones: Vec<String>,
    /// Their fate: `alive`, `dead`, `seki`, `ko`, `captured`, `safe`, `connected`, `cut` or `unknown`.
    pub status: String,
    /// Best play, with the players in turn.
    pub line: Vec<String>,
    /// The goal and the answer in words.
    pub text: String,
    /// The problem with its right and wrong lines.
    pub sgf: String,
}

impl Solution {
    pub(crate) fn of(source: &Tree, problem: &Problem, solution: &tewari_solve::Solution) -> Solution {
        let topology = problem.board.topology();
        let report = SolutionWords::new(problem, solution);
        Solution {
            color: Color::of(problem.mover),
            best: topology.move_name(solution.key()).to_owned(),
            is_proved: solution.proof().is_some(),
            stones: topology.names(solution.stones()),
            status: solution.status().id().to_owned(),
            line: solution.line.iter().map(|&mv| topology.move_name(mv).to_owned()).collect(),
            text: report.text(),
            sgf: tewari_export::solution_tree(&report, source).to_sgf(),
        }
    }
}
