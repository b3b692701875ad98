//! The language of conditions: queries over the network, which `docs/knowledge.md` describes.

mod compile;
mod matcher;
mod predicates;
mod syntax;

pub(crate) use compile::{Compiler, Definitions};
pub(crate) use matcher::{Fuel, Side};
pub(crate) use syntax::{Fault, Form};

use crate::graph::{Family, Shape};
use predicates::{Link, Measure, Test};

/// What stands in a clause. Whether a variable has its value yet is known from the order of the clauses.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Term {
    Bound(usize),
    Free(usize),
    Number(i32),
}

/// Holds if the first number stands so to the second.
type Comparison = fn(&i32, &i32) -> bool;

pub(crate) enum Clause {
    Test(Test, Vec<Term>),
    /// The first term is among the units that the others lead to.
    Link(Link, Term, Vec<Term>),
    /// The relation's own node, if it is asked for, and its parts.
    Relation(Family, Option<Shape>, Option<Term>, Vec<Term>),
    Compare(Measure, Vec<Term>, Comparison, Term),
    /// How many values the clauses give a variable.
    Count(Vec<Clause>, usize, Comparison, Term),
    /// What makes a match an injection: a variable differs from those before it.
    Distinct(usize, Vec<usize>),
    Exists(Vec<Clause>),
    Not(Vec<Clause>),
    Or(Vec<Vec<Clause>>),
    After(Term, Vec<Clause>),
    AsThem(Vec<Clause>),
}
