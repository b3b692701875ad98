//! The network in Graphviz's DOT language.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::{Fact, Family, Graph, Unit};

impl Graph {
    /// Classes are boxes, units are ovals and relations are diamonds. Edges are `subset`, `element`, `part-of`, or
    /// the number of a relation's parameter. An empty point is shown only if a relation has it.
    pub fn to_dot(&self) -> String {
        let (mut units, mut edges) = (BTreeSet::new(), BTreeSet::new());
        let mut link = |from: Unit, label: &str, to: Unit| {
            units.extend([from, to]);
            edges.insert((self.id(from), label.to_owned(), self.id(to)));
        };
        for stone in self.topology().points().filter(|&point| !self.board.is_empty(point)) {
            link(Unit::Point(stone), "part-of", self.string_at(stone));
            link(self.string_at(stone), "part-of", self.group_at(stone));
        }
        for stone in self.groups().all.iter().map(|group| group.stones[0]) {
            self.territory().eyes_of(self, stone).for_each(|eye| link(Unit::Eye(eye), "part-of", Unit::Group(stone)));
        }
        for family in Family::ALL {
            for (index, relation) in self.relations(family).iter().enumerate() {
                for (place, &part) in (1..).zip(&relation.parts) {
                    link(Unit::Relation(family, index), &format!("{place}"), part);
                }
            }
        }
        units.extend((0..self.territory().frameworks.len()).map(Unit::Framework));

        let (mut dot, mut classes) = ("digraph position {\n  rankdir=BT\n".to_owned(), BTreeSet::new());
        for &unit in &units {
            let (shape, lineage) = (if let Unit::Relation(..) = unit { "diamond" } else { "oval" }, self.lineage(unit));
            _ = writeln!(dot, "  {:?} [shape={shape}, label={:?}]", self.id(unit), self.label(unit));
            edges.insert((self.id(unit), "element".to_owned(), lineage[0].to_owned()));
            edges.extend(lineage.windows(2).map(|pair| (pair[0].to_owned(), "subset".to_owned(), pair[1].to_owned())));
            classes.extend(lineage);
        }
        classes.iter().for_each(|class| _ = writeln!(dot, "  {class:?} [shape=box]"));
        edges.iter().for_each(|(from, label, to)| _ = writeln!(dot, "  {from:?} -> {to:?} [label={label:?}]"));
        dot + "}\n"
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
                let shape = self.relations(family)[index].shape.map(|shape| shape.id());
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
                format!("{} {}", self.lineage(unit)[0], first.map(|&p| self.topology().name(p)).unwrap_or_default())
            }
        }
    }

    fn label(&self, unit: Unit) -> String {
        let (class, size) = (self.lineage(unit)[0], self.points(unit).len());
        let facts = match unit {
            Unit::Point(_) => return self.id(unit),
            Unit::Relation(..) => return class.to_owned(),
            Unit::String(head) if self.holds(Fact::Doomed, head) => "as good as captured".to_owned(),
            Unit::String(head) if self.holds(Fact::Capturable, head) => "can be captured".to_owned(),
            Unit::String(head) => format!("liberties: {}", self.board.liberties(head)),
            Unit::Group(stone) if self.holds(Fact::Alive, stone) => "alive".to_owned(),
            Unit::Group(stone) if self.groups().of(stone).is_open() => "in the open".to_owned(),
            Unit::Group(_) => "unsettled".to_owned(),
            _ => format!("points: {size}"),
        };
        format!("{} {}\n{facts}", self.owner(unit).map(|owner| owner.to_string()).unwrap_or_default(), self.id(unit))
    }
}
