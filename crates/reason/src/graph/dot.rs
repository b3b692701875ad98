//! The board graph in Graphviz's DOT language.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::{BoardGraph, Family, Unit};

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Edge {
    from: String,
    label: String,
    to: String,
}

impl Edge {
    fn new(from: &str, label: &str, to: &str) -> Edge {
        Edge { from: from.to_owned(), label: label.to_owned(), to: to.to_owned() }
    }
}

impl BoardGraph {
    /// Classes are boxes, units are ovals and relations are diamonds. Edges are `subset`, `element`, `part-of`, or
    /// the number of a relation's parameter. An empty point is shown only if a relation has it.
    pub fn to_dot(&self) -> String {
        let mut units = BTreeSet::from_iter((0..self.territory.frameworks().len()).map(Unit::Framework));
        let mut edges = BTreeSet::new();
        self.for_each_link(|from, label, to| {
            units.extend([from, to]);
            edges.insert(Edge::new(&self.id(from), label, &self.id(to)));
        });

        let mut dot = "digraph position {\n  rankdir=BT\n".to_owned();
        let mut classes = BTreeSet::new();
        for &unit in &units {
            let shape = if let Unit::Relation(..) = unit { "diamond" } else { "oval" };
            _ = writeln!(dot, "  {:?} [shape={shape}, label={:?}]", self.id(unit), self.label(unit));
            let lineage = self.lineage(unit);
            edges.insert(Edge::new(&self.id(unit), "element", lineage[0]));
            edges.extend(lineage.windows(2).map(|pair| Edge::new(pair[0], "subset", pair[1])));
            classes.extend(lineage);
        }
        for class in classes {
            _ = writeln!(dot, "  {class:?} [shape=box]");
        }
        for Edge { from, label, to } in edges {
            _ = writeln!(dot, "  {from:?} -> {to:?} [label={label:?}]");
        }
        dot + "}\n"
    }

    /// Calls `link` with the start, the label and the end of each edge between two units.
    fn for_each_link(&self, mut link: impl FnMut(Unit, &str, Unit)) {
        for stone in self.stones.all() {
            link(Unit::Point(stone), "part-of", self.stones.string_at(stone));
            link(self.stones.string_at(stone), "part-of", self.stones.group_at(stone));
        }
        for stone in self.stones.groups().all.iter().map(|group| group.stones[0]) {
            for eye in self.territory.eyes_of(stone) {
                link(Unit::Eye(eye), "part-of", Unit::Group(stone));
            }
        }
        for family in Family::ALL {
            for (index, relation) in self.relations.of(family).iter().enumerate() {
                for (place, &part) in (1..).zip(&relation.parts) {
                    link(Unit::Relation(family, index), &format!("{place}"), part);
                }
            }
        }
    }

    /// A unit's class, and those that it is a subset of.
    fn lineage(&self, unit: Unit) -> Vec<&'static str> {
        let own = match unit {
            Unit::Point(_) => vec!["point"],
            Unit::String(_) => vec!["string"],
            Unit::Group(_) => vec!["group"],
            Unit::Eye(_) => vec!["eye"],
            Unit::Framework(_) => vec!["framework"],
            Unit::Relation(Family::Solid, _) => vec!["solid", "linkage", "relation"],
            Unit::Relation(Family::Thickness, _) => vec!["thickness", "influence", "relation"],
            Unit::Relation(family, index) => {
                let shape = self.relations.of(family)[index].shape.map(|shape| shape.id());
                shape.into_iter().chain([family.id(), "relation"]).collect()
            }
            Unit::Number(_) | Unit::Gone => Vec::new(),
        };
        own.into_iter().chain(["unit"]).collect()
    }

    fn id(&self, unit: Unit) -> String {
        match (unit, self.points(unit).iter().min()) {
            (Unit::Point(point), _) => self.topology().name(point).to_owned(),
            (Unit::Relation(family, index), _) => format!("{} {}", family.id(), index + 1),
            (_, first) => {
                let name = first.map(|&point| self.topology().name(point)).unwrap_or_default();
                format!("{} {name}", self.lineage(unit)[0])
            }
        }
    }

    fn label(&self, unit: Unit) -> String {
        let class = self.lineage(unit)[0];
        let size = self.points(unit).len();
        let facts = match unit {
            Unit::Point(_) => return self.id(unit),
            Unit::Relation(..) => return class.to_owned(),
            Unit::String(head) if self.stones.is_doomed(head) => "as good as captured".to_owned(),
            Unit::String(head) if self.stones.is_capturable(head) => "can be captured".to_owned(),
            Unit::String(head) => format!("liberties: {}", self.board().liberties(head)),
            Unit::Group(stone) if self.territory.is_alive(stone) => "alive".to_owned(),
            Unit::Group(stone) if self.stones.groups().of(stone).is_open() => "in the open".to_owned(),
            Unit::Group(_) => "unsettled".to_owned(),
            _ => format!("points: {size}"),
        };
        let owner = self.owner(unit).map(|owner| owner.to_string()).unwrap_or_default();
        format!("{owner} {}\n{facts}", self.id(unit))
    }
}
