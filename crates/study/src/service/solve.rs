//! Problems: their answers, and the other side of them.

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use tewari_board::{Game, Move};
use tewari_messages::{say, sentences};
use tewari_search::Limits;
use tewari_solve::{Problem, ProblemSolver, SolvingState, USUAL_TIME};
use tewari_words::solve::{Resistance, SolutionWords};
use tewari_words::{NamedQuestion, Variation};

use super::file_answers;
use super::job::Job;
use crate::place::Place;
use crate::study::Study;

#[derive(Serialize)]
pub struct Solved {
    pub goal: String,
    pub verdict: String,
    refutations: Vec<String>,
    pub proof: Option<String>,
    pub variations: Vec<Variation>,
    stones: Vec<String>,
    /// Given if the mover is read to succeed by a move, so that the reading can be played against.
    pub stake: Option<NamedQuestion>,
}

/// The moves so far, which end with the solver's.
#[derive(Deserialize)]
pub struct ResistRequest {
    place: Place,
    against: Opponent,
    /// A line that a lesson's text speaks of. While play keeps to it, its replies are given.
    #[serde(default)]
    usual: Vec<String>,
}

/// What finds the replies.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Opponent {
    /// The reader, with this question.
    Proof(NamedQuestion),
    /// The file's own variations.
    Tree,
    Search,
}

#[derive(Serialize)]
pub struct ResistReply {
    standing: SolvingState,
    reply: Option<String>,
    text: String,
}

/// The problem that starts at a node, by its place in the file.
pub fn problem_at(study: &Study, node: usize) -> Result<Problem> {
    let id = study.node(node)?;
    Ok(Problem::new(study.position_at(id)?.go()?, [&study.tree[id]])?)
}

impl Job<'_> {
    pub(super) fn solver(&self) -> ProblemSolver {
        let evaluator = self.service.evaluator.clone();
        let limits = Limits { visits: None, time: self.service.limits.time.or(Some(USUAL_TIME)) };
        ProblemSolver { evaluator, threads: self.service.threads, limits, cancel: self.cancel.clone() }
    }

    pub(super) fn solution(&self, problem: &Problem) -> Solved {
        let solution = self.solver().solve(problem);
        let topology = problem.board.topology();
        let report = SolutionWords::new(problem, &solution);
        let task = solution.task.as_ref();
        let succeeds = solution.answer.is_some() && !solution.is_settled();
        Solved {
            goal: report.goal(),
            verdict: report.verdict(),
            refutations: report.refutations(),
            proof: report.proof(),
            variations: report.variations(),
            stones: topology.names(solution.stones()),
            stake: task.filter(|_| succeeds).map(|task| NamedQuestion::new(topology, &task.question)),
        }
    }

    pub(super) fn solve(&self, place: &Place) -> Result<Solved> {
        Ok(self.solution(&problem_at(&Study::parse(&place.sgf)?, place.node)?))
    }

    /// The solver's next move, where the reader has one.
    pub(super) fn hint(&self, place: &Place, stake: &NamedQuestion) -> Result<Option<String>> {
        let (study, position) = place.find()?;
        let start = problem_at(&study, place.node)?;
        let question = stake.question(&start.board).context(say!("problem-off-board"))?;
        let hint = self.solver().hint(&start, &question, position.go()?.board());
        Ok(hint.map(|mv| study.topology.move_name(mv).to_owned()))
    }

    /// A reply by search alone, in a `game` that has gone on from the problem's `start`.
    fn searched_reply(&self, start: &Problem, game: &Game, preface: String) -> Resistance {
        let marked = start.marked.iter().copied().filter(|&stone| !game.board().is_empty(stone)).collect();
        let problem = Problem { board: game.board().clone(), mover: game.to_move, marked, setting: start.setting };
        let reply = self.solver().guess(&problem);
        let remark = if reply == Move::Pass { say!("search-gives-up") } else { String::new() };
        Resistance { standing: SolvingState::Open, reply, text: sentences([preface, remark]) }
    }

    pub(super) fn resist(&self, ResistRequest { place, against, usual }: &ResistRequest) -> Result<ResistReply> {
        let (study, position) = place.find()?;
        let game = position.go()?;
        let start = problem_at(&study, place.node)?;
        let is_usual = place.line.iter().zip(usual).all(|((_, played), usual)| played == usual);
        if is_usual && let Some(reply) = usual.get(place.line.len()) {
            return Ok(ResistReply { standing: SolvingState::Open, reply: Some(reply.clone()), text: String::new() });
        }
        let Resistance { standing, reply, text } = match against {
            Opponent::Tree => file_answers::judge_line(&study, study.node(place.node)?, start.mover, &place.line)?,
            Opponent::Search => self.searched_reply(&start, game, String::new()),
            Opponent::Proof(stake) => {
                let question = stake.question(&start.board).context(say!("problem-off-board"))?;
                match self.solver().resist(&start, &question, game.board()) {
                    Some(proved) => Resistance::of(&study.topology, proved),
                    None => self.searched_reply(&start, game, say!("search-answers")),
                }
            }
        };
        let reply = reply.point().filter(|_| game.check(game.to_move, reply).is_ok());
        Ok(ResistReply { standing, reply: reply.map(|point| study.topology.name(point).to_owned()), text })
    }
}
