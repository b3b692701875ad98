//! The examples and near misses of rules, names and ideas.

use tewari_board::{Color, Grid, Move, Setup, Symmetry, Topology};

use super::{Id, Knowledge, KnowledgeError};
use crate::graph::Graph;
use crate::language::{Fault, Form};
use crate::planner::Planner;

const SIZE: usize = 19;
/// How far from the upper left corner a diagram of the side or the centre is put.
const INSET: usize = 6;

/// A diagram in which `X` plays at `*`. For an idea, `+` is the better move.
pub(crate) struct Example {
    file: String,
    line: usize,
    holds: bool,
    symbols: Vec<(usize, usize, char)>,
}

impl Example {
    /// `moves` are the symbols that may stand for a move.
    pub fn parse(file: &str, form: &Form, moves: &str) -> Result<Example, Fault> {
        let [place, diagram] = form.exactly()?;
        let (left, top) = match place.word()? {
            "corner" => (0, 0),
            "side" => (INSET, 0),
            "centre" => (INSET, INSET),
            _ => return place.fault("a diagram is of the corner, side or centre"),
        };
        let rows =
            (top..).zip(diagram.text()?.split(|c: char| c == '/' || c.is_whitespace()).filter(|row| !row.is_empty()));
        let symbols: Vec<_> =
            rows.flat_map(|(y, row)| (left..).zip(row.chars()).map(move |(x, c)| (x, y, c))).collect();
        let is_known = |symbol: char| ".XO#".contains(symbol) || moves.contains(symbol);
        let counts = Vec::from_iter(moves.chars().map(|mv| symbols.iter().filter(|&&(.., it)| it == mv).count()));
        if symbols.iter().any(|&(x, y, symbol)| x.max(y) >= SIZE || !is_known(symbol)) {
            return diagram.fault(format!("a diagram is rows of . X O # and {moves} that fit on 19x19"));
        } else if counts.into_iter().max() != Some(1) {
            return diagram.fault("a diagram has one *, for the move");
        }
        Ok(Example { file: file.to_owned(), line: form.line, holds: form.call()?.0 == "example", symbols })
    }

    fn position(&self, symmetry: Symmetry, us: Color) -> Option<(Graph, [Move; 2])> {
        let (grid, mut setup) = (Grid::new(SIZE, SIZE).ok()?, Setup::new(Topology::rectangle(SIZE, SIZE).ok()?));
        let (mut moves, mut last) = ([Move::Pass; 2], None);
        for &(x, y, symbol) in &self.symbols {
            let point = grid.transform(grid.point(x, y)?, symmetry);
            match symbol {
                '*' => moves[0] = Move::Play(point),
                '+' => moves[1] = Move::Play(point),
                'X' => setup.set(point, Some(us)),
                'O' | '#' => setup.set(point, Some(us.opponent())),
                _ => {}
            }
            last = last.or((symbol == '#').then_some(point));
        }
        Some((Graph::new(setup.into_board().ok()?, last), moves))
    }

    /// `gives` says whether the move comes out, and what does.
    fn fault(
        &self,
        id: &Id,
        views: u8,
        gives: impl Fn(&Graph, Color, [Move; 2]) -> (bool, String),
    ) -> Option<KnowledgeError> {
        let message = (0..views).find_map(|view| {
            let us = Color::BOTH[usize::from(view / 8)];
            let Some((graph, moves)) = self.position(Symmetry::new(view % 8), us) else {
                return Some("stones in this diagram have no liberty".to_owned());
            };
            let (holds, instead) = gives(&graph, us, moves);
            let key = graph.topology().name(moves[0].point().or(moves[1].point())?);
            match (self.holds, holds) {
                (true, false) => Some(format!("{id} does not give {key} in its example, but [{instead}]")),
                (false, true) => Some(format!("{id} gives {key} in its near miss")),
                _ => None,
            }
        })?;
        Some(KnowledgeError { file: self.file.clone(), line: self.line, message })
    }
}

impl Knowledge {
    /// Runs every example and near miss in all orientations and both colours. To lack either is a fault too.
    pub fn check_examples(&self) -> Vec<String> {
        let all = self.rules().map(|rule| (&rule.id, &rule.examples));
        let all = all.chain(self.names.iter().map(|name| (&name.id, &name.examples)));
        let all = all.chain(self.ideas.iter().map(|rule| (&rule.id, &rule.examples)));
        let lacking =
            all.filter(|(_, examples)| ![true, false].iter().all(|&holds| examples.iter().any(|e| e.holds == holds)));
        let lacking = lacking.map(|(id, _)| format!("{id} lacks an example or a near miss"));
        lacking.chain(self.faults(|_| true, 16).iter().map(ToString::to_string)).collect()
    }

    pub(super) fn faults(&self, in_file: impl Fn(&str) -> bool, views: u8) -> Vec<KnowledgeError> {
        let mut faults = Vec::new();
        for (index, package) in self.packages.iter().enumerate() {
            for rule in &package.rules {
                let gives = |graph: &Graph, us: Color, [key, _]: [Move; 2]| {
                    let moves = Planner::new(self, graph, us).moves_by(index, rule);
                    (
                        key.point().is_some_and(|key| moves.contains(&key)),
                        Vec::from_iter(moves.iter().map(|&point| graph.topology().name(point))).join(" "),
                    )
                };
                let examples = rule.examples.iter().filter(|example| in_file(&example.file));
                faults.extend(examples.filter_map(|example| example.fault(&rule.id, views, gives)));
            }
        }
        for name in &self.names {
            let gives = |graph: &Graph, us: Color, [key, _]: [Move; 2]| {
                let given = key.point().and_then(|key| self.name(graph, us, key));
                (given.as_ref() == Some(&name.id), given.unwrap_or_default().to_string())
            };
            let examples = name.examples.iter().filter(|example| in_file(&example.file));
            faults.extend(examples.filter_map(|example| example.fault(&name.id, views, gives)));
        }
        for rule in &self.ideas {
            let gives = |graph: &Graph, us: Color, moves| (!rule.matches(graph, us, moves).is_empty(), String::new());
            let examples = rule.examples.iter().filter(|example| in_file(&example.file));
            faults.extend(examples.filter_map(|example| example.fault(&rule.id, views, gives)));
        }
        faults
    }
}
