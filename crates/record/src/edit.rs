//! Finding one's way in a tree, and changing it.

use tewari_board::{Move, Point, Topology};

use crate::{Node, NodeId, Property, Tree, value};

/// The properties that put stones on the board, or take them off, without a move.
pub(crate) const SETUP: [&str; 3] = ["AB", "AW", "AE"];
/// A move, and what is said of it.
const MOVE: [&str; 6] = ["B", "W", "BM", "DO", "IT", "TE"];

impl Node {
    /// Whether it has any of these properties.
    pub fn has(&self, names: &[&str]) -> bool {
        self.properties.iter().any(|property| names.contains(&property.name.as_str()))
    }

    /// Replaces the escaped values under a name. With none, the property goes.
    pub fn set(&mut self, name: &str, values: impl IntoIterator<Item = String>) {
        self.properties.retain(|property| property.name != name);
        let property = Property { name: name.to_owned(), values: values.into_iter().collect() };
        self.properties.extend((!property.values.is_empty()).then_some(property));
    }

    /// Takes over the properties of a node that stood before it. Texts come before its own.
    pub(crate) fn put_first(&mut self, properties: Vec<Property>) {
        for Property { name, values } in std::mem::replace(&mut self.properties, properties) {
            match self.properties.iter_mut().find(|earlier| earlier.name == name) {
                Some(earlier) if ["C", "N", "GC"].contains(&name.as_str()) => {
                    earlier.values = vec![[earlier.values.clone(), values].concat().join("\n\n")];
                }
                Some(earlier) => earlier.values.extend(values),
                None => self.properties.push(Property { name, values }),
            }
        }
    }
}

impl Tree {
    /// A node and all that follows it, in the order of the file, each with its parent's place in the list.
    pub fn outline(&self, top: NodeId) -> Vec<(NodeId, Option<usize>)> {
        let (mut outline, mut todo) = (Vec::new(), vec![(top, None)]);
        while let Some((id, parent)) = todo.pop() {
            todo.extend(self[id].children.iter().rev().map(|&child| (child, Some(outline.len()))));
            outline.push((id, parent));
        }
        outline
    }

    /// The nodes from the root to one.
    pub fn path_to(&self, id: NodeId) -> Vec<NodeId> {
        let outline = self.outline(Tree::ROOT);
        let places = std::iter::successors(outline.iter().position(|&(node, _)| node == id), |&at| outline[at].1);
        let mut path = Vec::from_iter(places.map(|at| outline[at].0));
        path.reverse();
        path
    }

    /// The same, and on by first children to the end.
    pub fn line_through(&self, id: NodeId) -> Vec<NodeId> {
        let rest = std::iter::successors(Some(id), |&id| self[id].children.first().copied());
        self.path_to(id).into_iter().chain(rest.skip(1)).collect()
    }

    /// A tree of one line alone, which starts at the root.
    pub fn only(&self, line: &[NodeId]) -> Tree {
        let (mut tree, mut last) = (Tree::default(), None);
        for &id in line {
            let copy = *last.insert(last.map_or(Tree::ROOT, |parent| tree.add_child(parent)));
            tree[copy].properties.clone_from(&self[id].properties);
        }
        tree
    }

    /// Cuts off a node with all that follows it, and returns its parent. The root stays.
    pub fn remove(&mut self, id: NodeId) -> NodeId {
        let parent = self.path_to(id).into_iter().nth_back(1).unwrap_or(Tree::ROOT);
        self[parent].children.retain(|&child| child != id);
        parent
    }

    /// Makes the line through a node the main line.
    pub fn promote(&mut self, id: NodeId) {
        for pair in self.path_to(id).windows(2) {
            self.make_first(pair[0], pair[1]);
        }
    }

    /// Replaces a fact about the whole game by an escaped value. With none, it goes.
    pub fn set_fact(&mut self, name: &str, fact: Option<String>) {
        Vec::from_iter(self.main_line()).into_iter().for_each(|id| self[id].set(name, None));
        self[Tree::ROOT].set(name, fact);
    }

    /// Puts one of a node's branches before the others.
    pub fn make_first(&mut self, parent: NodeId, branch: NodeId) {
        self[parent].children.sort_by_key(|&child| child != branch);
    }

    /// Moves each stone, mark and label to where `images` takes its point.
    pub fn turn(&mut self, topology: &Topology, images: &[Point]) {
        let turn = |text: &str| {
            let image = |point: Point| value::write_move(topology, Move::Play(images[point.index()]));
            value::read_points(topology, text).map_or(vec![text.to_owned()], |all| all.into_iter().map(image).collect())
        };
        for (id, _) in self.outline(Tree::ROOT) {
            for Property { name, values } in &mut self[id].properties {
                *values = match name.as_str() {
                    "B" | "W" | "AB" | "AW" | "AE" | "TR" | "SQ" | "CR" | "MA" => {
                        values.iter().flat_map(|it| turn(it)).collect()
                    }
                    "LB" => {
                        let labels = values.iter().filter_map(|label| label.split_once(':'));
                        labels.map(|(point, text)| format!("{}:{text}", turn(point)[0])).collect()
                    }
                    _ => continue,
                };
            }
        }
    }

    /// Gives a node of its own to each move that shares the root or a setup, so that there is a position before it.
    pub fn separate_moves(&mut self) {
        for (id, parent) in self.outline(Tree::ROOT) {
            if self[id].has(&MOVE[..2]) && (parent.is_none() || self[id].has(&SETUP)) {
                let (children, node) = (std::mem::take(&mut self[id].children), self.add_child(id));
                let moves = self[id].properties.extract_if(.., |property| MOVE.contains(&property.name.as_str()));
                self[node] = Node { properties: moves.collect(), children };
            }
        }
    }
}
