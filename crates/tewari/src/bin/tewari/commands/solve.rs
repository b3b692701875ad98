//! `tewari solve`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use tewari_board::Color;
use tewari_export::{solution_json, solution_tree};
use tewari_messages::say;
use tewari_record::{Collection, ProblemBook, Record, Tree};
use tewari_solve::Problem;
use tewari_words::solve::SolutionWords;

use crate::input::name_of;
use crate::options::{EngineArgs, RecordArgs, stone_named};
use crate::output::{ForceArg, Format, StampedOutput};
use crate::print::{Severity, paragraph, print_json, survive_closed_pipe_if, tell};

/// Solve a life-and-death or tesuji problem, with a proof
///
/// The goal is worked out from the stones, unless some are marked with crosses or triangles. A problem takes at most 10
/// seconds; without a proof by then, the answer is an estimate and says so.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tewari solve problem.sgf\n  tewari solve game.sgf --move 87 --target Q17")]
pub struct Args {
    /// A record with one or more problems, a link to a game on OGS, or - for standard input
    file: PathBuf,
    /// Take the position before this move of a game [default: the start of a problem, or the end of a game]
    #[arg(long = "move", value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    number: Option<u32>,
    /// The stones that the problem is about
    #[arg(long, value_name = "POINTS", value_delimiter = ',')]
    target: Vec<String>,
    /// Who is to play [default: as the file says, or Black]
    #[arg(long, value_name = "B|W", value_parser = crate::options::color)]
    color: Option<Color>,
    /// Also write the problems with their right and wrong lines
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    force: ForceArg,
    /// Have an independent checker replay each proof, which takes extra time
    #[arg(long)]
    check: bool,
    /// Print one JSON object for each problem
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    record: RecordArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

#[derive(Serialize)]
struct NumberedSolution<T> {
    game: usize,
    #[serde(flatten)]
    report: T,
}

impl Args {
    fn problem(&self, tree: &Tree, record: &Record) -> Result<Problem> {
        let mut problem = Problem::of_record(tree, record, self.number.map(|number| number as usize - 1))?;
        if !self.target.is_empty() {
            problem.marked = self.target.iter().map(|name| stone_named(&problem.board, name)).collect::<Result<_>>()?;
        }
        Ok(Problem { mover: self.color.unwrap_or(problem.mover), ..problem })
    }

    /// The file, with a tree for each problem even if it has them as branches of one.
    fn read(&self) -> Result<Collection> {
        let mut collection = self.record.read(&self.file, self.engine.seed())?;
        let book = ProblemBook::of(collection.trees.drain(..).map(Ok)).context(name_of(&self.file))?;
        collection.warnings.extend(book.warning());
        collection.trees = book.problems;
        // A move's number counts the file's own moves.
        if self.number.is_none() {
            for tree in &mut collection.trees {
                tree.pose();
            }
        }
        Ok(collection)
    }

    /// The problems with their numbers. One of several that cannot be set is skipped.
    fn problems(&self, collection: &Collection) -> Result<Vec<(usize, Problem)>> {
        let file = name_of(&self.file);
        let is_only_one = collection.trees.len() == 1 || !self.record.game.is_absent();
        let mut problems = Vec::new();
        for (index, record) in self.record.games(&self.file, collection)? {
            match self.problem(&collection.trees[index], &record) {
                Ok(problem) => problems.push((index + 1, problem)),
                Err(error) if is_only_one => return Err(error).context(file),
                Err(error) => {
                    tell(Severity::Warning, say!("solve-skipped", file = file, number = index + 1, error = error))
                }
            }
        }
        ensure!(!problems.is_empty(), say!("solve-no-problem", file = file));
        Ok(problems)
    }

    fn output(&self) -> Result<Option<StampedOutput>> {
        let network = self.engine.choice()?.path();
        let inputs = [Some(&*self.file), network.as_deref(), self.record.board.path()];
        StampedOutput::if_given(self.output.as_deref(), &[Format::Sgf], inputs.into_iter().flatten(), self.force)
    }
}

pub fn run(args: &Args) -> Result<()> {
    let collection = args.read()?;
    let problems = args.problems(&collection)?;
    let output = args.output()?;
    let solver = args.engine.solver(&args.engine.load()?);

    let mut sgf = String::new();
    for (number, problem) in problems {
        let solution = if args.check { solver.solve_and_check(&problem) } else { solver.solve(&problem) };
        if let Some(checked) = &solution.checked {
            let claims = checked.clone().with_context(|| say!("proof-flawed", number = number))?;
            tell(Severity::Note, say!("proof-checked", claims = claims));
        }
        let report = SolutionWords::new(&problem, &solution);
        if output.is_some() {
            sgf += &solution_tree(&report, &collection.trees[number - 1]).to_sgf();
        }
        let printed = if args.json {
            print_json(&NumberedSolution { game: number, report: solution_json(&report) })
        } else {
            print_text(&report, (collection.trees.len() > 1).then_some(number))
        };
        survive_closed_pipe_if(output.is_some(), printed)?;
    }
    output.map_or(Ok(()), |output| output.write(sgf))
}

fn print_text(report: &SolutionWords, number: Option<usize>) -> Result<()> {
    let mut parts = Vec::from_iter(number.map(|number| say!("problem-title", number = number)));
    parts.extend([paragraph(&report.goal()), paragraph(&report.verdict())]);
    let (scene, key) = report.diagram();
    parts.extend([scene.to_string().trim_end().to_owned(), paragraph(&key)]);
    parts.push(paragraph(&report.refutations().join("\n")));
    parts.extend(report.proof().as_deref().map(paragraph));
    for part in parts.iter().filter(|part| !part.is_empty()) {
        writeln!(io::stdout(), "{part}\n")?;
    }
    Ok(())
}
