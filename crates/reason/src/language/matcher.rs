//! Finds the injections of a condition into the network, by backtracking in the order of its clauses.

use std::cell::Cell;
use std::ops::ControlFlow::{self, Break, Continue};

use smallvec::SmallVec;
use tewari_board::Color;

use super::{Clause, Comparison, Term};
use crate::graph::{Graph, Unit, distinct};

/// What one query may cost, so that no rule can hang the program. A step is one try of one clause.
pub(crate) struct Fuel(Cell<u32>);

impl Fuel {
    const STEPS: u32 = 200_000;
    /// What it costs to look at another position.
    const MOVE: u32 = 100;

    pub fn full() -> Fuel {
        Fuel(Cell::new(Fuel::STEPS))
    }

    fn burn(&self, steps: u32) -> bool {
        self.0.replace(self.0.get().saturating_sub(steps)) > steps
    }

    pub fn burn_move(&self) -> bool {
        self.burn(Fuel::MOVE)
    }
}

/// A network as one player sees it.
#[derive(Clone, Copy)]
pub(crate) struct Side<'a> {
    pub graph: &'a Graph,
    pub us: Color,
    pub fuel: &'a Fuel,
}

type Found<'a> = &'a mut dyn FnMut(&mut [Unit]) -> ControlFlow<()>;

impl Term {
    pub fn of(self, values: &[Unit]) -> Unit {
        match self {
            Term::Bound(slot) | Term::Free(slot) => values[slot],
            Term::Number(number) => Unit::Number(number),
        }
    }

    fn takes(self, unit: Unit, values: &mut [Unit]) -> bool {
        if let Term::Free(slot) = self {
            values[slot] = unit;
        }
        self.of(values) == unit
    }
}

fn compares(number: i32, comparison: Comparison, limit: Term, values: &mut [Unit]) -> bool {
    match (limit, limit.of(values)) {
        (Term::Free(_), _) => limit.takes(Unit::Number(number), values),
        (_, Unit::Number(limit)) => comparison(&number, &limit),
        _ => false,
    }
}

impl Side<'_> {
    pub fn holds(self, clauses: &[Clause], values: &mut [Unit]) -> bool {
        self.solve(clauses, values, &mut |_| Break(())).is_break()
    }

    /// Calls `found` with each match.
    pub fn each(self, clauses: &[Clause], values: &mut [Unit], mut found: impl FnMut(&mut [Unit])) {
        _ = self.solve(clauses, values, &mut |values| {
            found(values);
            Continue(())
        });
    }

    fn solve(self, clauses: &[Clause], values: &mut [Unit], found: Found) -> ControlFlow<()> {
        let Some((clause, rest)) = clauses.split_first() else { return found(values) };
        if !self.fuel.burn(1) {
            return Continue(());
        }
        let units =
            |terms: &[Term], values: &[Unit]| terms.iter().map(|t| t.of(values)).collect::<SmallVec<[Unit; 3]>>();
        let holds = match clause {
            Clause::Link(link, first, terms) => {
                for unit in link(self, &units(terms, values)) {
                    if first.takes(unit, values) {
                        self.solve(rest, values, found)?;
                    }
                }
                false
            }
            &Clause::Relation(family, shape, node, ref terms) => {
                let known = node.iter().chain(terms).find(|term| !matches!(term, Term::Free(_)));
                let indices = self.graph.relations_of(family, known.map(|term| term.of(values)));
                let relations = indices.into_iter().map(|index| (index, &self.graph.relations(family)[index]));
                for (index, relation) in relations.filter(|(_, relation)| shape.is_none() || relation.shape == shape) {
                    for order in [[0, 1, 2], [1, 0, 2]].iter().take(1 + usize::from(family.is_mutual())) {
                        if terms.iter().zip(order).all(|(term, &part)| term.takes(relation.parts[part], values))
                            && node.is_none_or(|node| node.takes(Unit::Relation(family, index), values))
                        {
                            self.solve(rest, values, found)?;
                        }
                    }
                }
                false
            }
            Clause::Or(branches) => {
                for branch in branches {
                    self.solve(branch, values, &mut |values| self.solve(rest, values, found))?;
                }
                false
            }
            Clause::Test(test, terms) => test(self, &units(terms, values)),
            &Clause::Compare(measure, ref terms, comparison, limit) => {
                measure(self, &units(terms, values)).is_some_and(|n| compares(n as i32, comparison, limit, values))
            }
            &Clause::Count(ref clauses, slot, comparison, limit) => {
                let mut all = SmallVec::<[Unit; 8]>::new();
                self.each(clauses, values, |values| all.push(values[slot]));
                compares(distinct(all).len() as i32, comparison, limit, values)
            }
            &Clause::Distinct(slot, ref others) => {
                matches!(values[slot], Unit::Number(_)) || others.iter().all(|&other| values[other] != values[slot])
            }
            Clause::Exists(clauses) => self.holds(clauses, values),
            // A search that ran out of fuel has not shown that there is no match.
            Clause::Not(clauses) => !self.holds(clauses, values) && self.fuel.burn(1),
            Clause::AsThem(clauses) => Side { us: self.us.opponent(), ..self }.holds(clauses, values),
            Clause::After(point, clauses) => match point.of(values) {
                Unit::Point(point) if self.fuel.burn_move() => self.graph.after(self.us, point).is_some_and(|graph| {
                    let mut carried: Vec<Unit> = values.iter().map(|&unit| graph.carry(unit)).collect();
                    Side { graph: &graph, ..self }.holds(clauses, &mut carried)
                }),
                _ => false,
            },
        };
        if holds { self.solve(rest, values, found) } else { Continue(()) }
    }
}
