//! Finds the matches of a condition in the board graph, by backtracking in the order of its clauses.

use std::ops::ControlFlow::{self, Break, Continue};

use smallvec::SmallVec;

use super::clause::{Comparison, RelationClause};
use super::{Clause, Matcher, Term};
use crate::graph::{Unit, distinct};

/// Is called with each match, and says whether to go on.
type Found<'a> = &'a mut dyn FnMut(&mut [Unit]) -> ControlFlow<()>;

impl Term {
    pub fn of(self, values: &[Unit]) -> Unit {
        match self {
            Term::Bound(slot) | Term::Free(slot) => values[slot],
            Term::Number(number) => Unit::Number(number),
        }
    }

    /// Gives a free variable this value, or checks that the term has it.
    fn unify(self, unit: Unit, values: &mut [Unit]) -> bool {
        if let Term::Free(slot) = self {
            values[slot] = unit;
        }
        self.of(values) == unit
    }
}

/// A free limit, which only `=` allows, takes the number as its value.
fn compares(number: i32, comparison: Comparison, limit: Term, values: &mut [Unit]) -> bool {
    match (limit, limit.of(values)) {
        (Term::Free(_), _) => limit.unify(Unit::Number(number), values),
        (_, Unit::Number(limit)) => comparison(&number, &limit),
        _ => false,
    }
}

impl Matcher<'_> {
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
            |terms: &[Term], values: &[Unit]| terms.iter().map(|term| term.of(values)).collect::<SmallVec<[Unit; 3]>>();
        // A clause that can match in several ways goes on to the rest for each of them, and then counts as failed.
        let holds = match clause {
            Clause::Link(link, first, terms) => {
                for unit in link(self, &units(terms, values)) {
                    if first.unify(unit, values) {
                        self.solve(rest, values, found)?;
                    }
                }
                false
            }
            Clause::Relation(relation) => return self.solve_relation(relation, rest, values, found),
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
            Clause::AsThem(clauses) => Matcher { us: self.us.opponent(), ..self }.holds(clauses, values),
            Clause::After(point, clauses) => self.holds_after(point.of(values), clauses, values),
        };
        if holds { self.solve(rest, values, found) } else { Continue(()) }
    }

    fn solve_relation(
        self,
        clause: &RelationClause,
        rest: &[Clause],
        values: &mut [Unit],
        found: Found,
    ) -> ControlFlow<()> {
        let &RelationClause { family, shape, node, ref parts } = clause;
        let orders: &[[usize; 3]] = if family.is_mutual() { &[[0, 1, 2], [1, 0, 2]] } else { &[[0, 1, 2]] };
        let known = node.iter().chain(parts).find(|term| !matches!(term, Term::Free(_)));
        for index in self.graph.relations.indices(family, known.map(|term| term.of(values))) {
            let relation = &self.graph.relations.of(family)[index];
            if shape.is_some() && relation.shape != shape {
                continue;
            }
            for order in orders {
                if parts.iter().zip(order).all(|(term, &part)| term.unify(relation.parts[part], values))
                    && node.is_none_or(|node| node.unify(Unit::Relation(family, index), values))
                {
                    self.solve(rest, values, found)?;
                }
            }
        }
        Continue(())
    }

    fn holds_after(self, mv: Unit, clauses: &[Clause], values: &[Unit]) -> bool {
        let Unit::Point(point) = mv else { return false };
        if !self.fuel.burn_move() {
            return false;
        }
        let Some(graph) = self.graph.after(self.us, point) else { return false };
        let mut carried: Vec<Unit> = values.iter().map(|&unit| graph.carry(unit)).collect();
        Matcher { graph: &graph, ..self }.holds(clauses, &mut carried)
    }
}
