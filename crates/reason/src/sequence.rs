//! Generalised sequences: trees of moves that are named by their relations, and fitted to a position.

use tewari_board::Point;

use crate::Id;
use crate::graph::Unit;
use crate::language::{Clause, Compiler, Fault, Form, Side, Term};

/// Enough for a ladder across 30 lines, at four moves a line.
const LONGEST_LINE: usize = 120;

/// The branches of a fitted tree, the main one first. The players alternate.
pub(crate) type Lines = Vec<Vec<Point>>;

pub(crate) struct Sequence {
    pub id: Id,
    pub parameters: usize,
    pub fails: bool,
    slots: usize,
    steps: Vec<Step>,
}

enum Step {
    /// A move of the player whose turn it is, and the variable that keeps it.
    Play(Vec<Clause>, Term, Term),
    When(Vec<Clause>),
    /// What follows need not fit.
    Enough,
    Either(Vec<Vec<Step>>),
    Again,
}

impl Sequence {
    pub fn compile(title: &Form, body: &[Form], mut compiler: Compiler) -> Result<Sequence, Fault> {
        let (id, parameters) = title.call()?;
        compiler.parameters(parameters)?;
        let fails = body.first().is_some_and(|form| matches!(form.call(), Ok(("fails", []))));
        let steps = compile(&body[usize::from(fails)..], &mut compiler, 0)?;
        if !matches!(steps.first(), Some(Step::Play(..))) {
            return title.fault("a sequence begins with (we ...)");
        }
        Ok(Sequence { id: id.into(), parameters: parameters.len(), fails, slots: compiler.slots(), steps })
    }

    /// For each first move with which it fits, the longest fit.
    pub fn fit(&self, side: Side, arguments: &[Unit]) -> Vec<Lines> {
        let mut values = arguments.to_vec();
        values.resize(self.slots, Unit::Gone);
        self.options(side, &self.steps, &mut values, &mut Vec::new())
    }

    fn options(&self, side: Side, steps: &[Step], values: &mut [Unit], line: &mut Vec<Point>) -> Vec<Lines> {
        let [Step::Play(clauses, term, keep), rest @ ..] = steps else { return Vec::new() };
        let (mut fits, mut tried) = (Vec::new(), Vec::new());
        let mover = if line.len().is_multiple_of(2) { side.us } else { side.us.opponent() };
        side.each(clauses, values, |values| {
            let Unit::Point(point) = term.of(values) else { return };
            if tried.contains(&point) || line.len() == LONGEST_LINE || !side.fuel.burn_move() {
                return;
            }
            tried.push(point);
            let Some(graph) = side.graph.after(mover, point) else { return };
            let mut carried: Vec<Unit> = values.iter().map(|&unit| graph.carry(unit)).collect();
            if let Term::Free(slot) = *keep {
                carried[slot] = Unit::Point(point);
            }
            line.push(point);
            fits.extend(self.follow(Side { graph: &graph, ..side }, rest, &mut carried, line));
            line.pop();
        });
        fits
    }

    fn follow(&self, side: Side, steps: &[Step], values: &mut [Unit], line: &mut Vec<Point>) -> Option<Lines> {
        let Some((step, rest)) = steps.split_first() else { return Some(vec![line.clone()]) };
        match step {
            Step::Play(..) => {
                self.options(side, steps, values, line).into_iter().rev().max_by_key(|lines| lines[0].len())
            }
            Step::When(clauses) => side.holds(clauses, values).then(|| self.follow(side, rest, values, line))?,
            Step::Enough => self.follow(side, rest, values, line).or_else(|| Some(vec![line.clone()])),
            Step::Either(branches) => {
                let lines = branches.iter().filter_map(|branch| self.follow(side, branch, values, line)).flatten();
                Some(lines.collect::<Lines>()).filter(|lines| !lines.is_empty())
            }
            Step::Again => self.follow(side, &self.steps, values, line),
        }
    }
}

fn compile(forms: &[Form], compiler: &mut Compiler, mut moves: usize) -> Result<Vec<Step>, Fault> {
    let mut steps = Vec::new();
    for form in forms {
        if matches!(steps.last(), Some(Step::Either(_) | Step::Again)) {
            return form.fault("nothing can follow either or again");
        }
        let turn = ["we", "they"][moves % 2];
        steps.push(match form.call()? {
            (player, [variable, place, conditions @ ..]) if player == turn => {
                let mut clauses = Vec::new();
                let term = compiler.value(place, &mut clauses)?;
                // Within its own conditions the variable is the term; from then on it has a slot of its own.
                clauses.extend(compiler.calling(variable.variable()?, term, |compiler| compiler.clauses(conditions))?);
                let keep = compiler.variable(variable.variable()?);
                moves += 1;
                Step::Play(clauses, term, compiler.bind(keep))
            }
            ("when", conditions) => Step::When(compiler.clauses(conditions)?),
            ("enough", []) => Step::Enough,
            ("again", []) if turn == "we" && moves > 0 => Step::Again,
            ("either", branches) => {
                let branch = |branch: &Form| match branch.call()? {
                    ("branch", forms) => compiler.aside(|compiler| compile(forms, compiler, moves)),
                    _ => branch.fault("either holds only (branch ...)"),
                };
                Step::Either(branches.iter().map(branch).collect::<Result<_, _>>()?)
            }
            _ => return form.fault(format!("({turn} ?move PLACE ...), when, enough, either or again is expected")),
        });
    }
    Ok(steps)
}
