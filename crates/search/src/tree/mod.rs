//! The searched positions. They form a graph without cycles, which holds moves and values, and no board.

mod choice;
mod keys;
mod values;

use std::sync::Arc;

use rustc_hash::FxHashMap;
use tewari_board::{Color, Move};

use crate::stats::{Stats, Utility};
use crate::{Evaluation, Restriction, Tuning};
use choice::Step;
pub(crate) use keys::Keys;
use values::Errors;

pub(crate) type NodeId = usize;
pub(crate) const ROOT: NodeId = 0;

/// A move that has been tried.
#[derive(Clone, Copy)]
pub(crate) struct Edge {
    /// Its place among its parent's moves.
    index: u32,
    /// `None` while a thread is evaluating it.
    child: Option<u32>,
    /// The child may have more, from other parents.
    pub visits: u32,
    under_way: u32,
}

#[derive(Clone)]
pub(crate) struct Node {
    pub evaluation: Arc<Evaluation>,
    pub mover: Color,
    pub keys: Keys,
    pub stats: Stats,
    pub visits: u32,
    /// The visits that ended here: one, unless there is no move to try.
    own_visits: u32,
    /// In the order of their priors.
    edges: Vec<Edge>,
    /// Its part in the errors of its shape.
    error: Errors,
}

impl Node {
    /// An edge's move and prior.
    pub fn choice(&self, edge: &Edge) -> (Move, f32) {
        self.evaluation.moves()[edge.index as usize]
    }

    /// The part of its weight that came by one edge.
    pub fn weight_by(&self, edge: &Edge) -> f32 {
        self.stats.weight * (edge.visits as f32 / self.visits as f32)
    }

    fn bytes(&self) -> usize {
        2 * (size_of::<Node>() + size_of::<Edge>()) + self.evaluation.bytes()
    }
}

/// Each node on the way down, with the place of the edge that leaves it.
pub(crate) type Path = Vec<(NodeId, usize)>;

/// Where a descent ended.
pub(crate) enum Leaf {
    /// At a new position, which is under way until [`Tree::link`] or [`Tree::expand`].
    New,
    /// At one that needed no evaluation. The visit is over.
    Known,
    /// Every way on is being evaluated by another thread.
    Busy,
}

pub(crate) struct Tree {
    pub nodes: Vec<Node>,
    pub area: usize,
    pub restrictions: Vec<Restriction>,
    pub tuning: Tuning,
    pub bytes: usize,
    under_way: u32,
    /// What the root's moves are tried by, which need not be their priors.
    root_priors: Vec<f32>,
    positions: FxHashMap<u64, u32>,
    errors: FxHashMap<u64, Errors>,
}

impl Tree {
    pub fn new(root: Arc<Evaluation>, to_move: Color, tuning: Tuning, restrictions: Vec<Restriction>) -> Tree {
        let mut tree = Tree::without_nodes(&root, tuning, restrictions);
        tree.add(root, to_move, Keys::default());
        tree
    }

    fn without_nodes(root: &Evaluation, tuning: Tuning, restrictions: Vec<Restriction>) -> Tree {
        let (area, root_priors) = (root.ownership().count(), choice::root_priors(root, &tuning));
        let (nodes, positions, errors) = Default::default();
        Tree { nodes, area, restrictions, tuning, bytes: 0, under_way: 0, root_priors, positions, errors }
    }

    pub fn utility(&self) -> Utility {
        Utility::new(&self.tuning, self.area, self.nodes[ROOT].stats.lead())
    }

    /// Visits finished or under way.
    pub fn visits_begun(&self) -> u32 {
        self.nodes[ROOT].visits + self.under_way
    }

    /// The edges of a node that have been followed to their end.
    pub fn children(&self, id: NodeId) -> impl DoubleEndedIterator<Item = (&Edge, NodeId)> {
        self.nodes[id].edges.iter().filter_map(|edge| Some((edge, edge.child? as usize)))
    }

    fn allows(&self, id: NodeId, depth: usize, mv: Move) -> bool {
        self.restrictions.iter().all(|rule| rule.allows(depth, self.nodes[id].mover, mv))
    }

    /// The allowed moves that have no edge yet, likeliest first, with their places among the node's moves.
    pub fn untried(&self, id: NodeId, depth: usize) -> impl Iterator<Item = (usize, (Move, f32))> {
        let node = &self.nodes[id];
        let moves = node.evaluation.moves().iter().copied().enumerate();
        let untried = moves.skip(node.edges.last().map_or(0, |edge| edge.index as usize + 1));
        untried.filter(move |&(_, (mv, _))| self.allows(id, depth, mv))
    }

    /// The moves along a path.
    pub fn moves(&self, path: &Path) -> impl Iterator<Item = Move> {
        path.iter().map(|&(id, edge)| self.nodes[id].choice(&self.nodes[id].edges[edge]).0)
    }

    /// Finds the next leaf, and fills `path` with the way to it.
    pub fn descend(&mut self, path: &mut Path) -> Leaf {
        let (utility, mut id) = (self.utility(), ROOT);
        path.clear();
        let leaf = loop {
            match self.choose(id, path.len(), utility) {
                Step::Child(place, child) => {
                    path.push((id, place));
                    // What other parents have found out serves this one too.
                    if self.nodes[id].edges[place].visits < self.nodes[child].visits {
                        break Leaf::Known;
                    }
                    id = child;
                }
                Step::Untried(index) => {
                    path.push((id, self.nodes[id].edges.len()));
                    self.nodes[id].edges.push(Edge { index: index as u32, child: None, visits: 0, under_way: 0 });
                    break Leaf::New;
                }
                Step::End => {
                    self.nodes[id].own_visits += 1;
                    self.nodes[id].visits += 1;
                    self.revalue(id, utility);
                    break Leaf::Known;
                }
                Step::Busy => return Leaf::Busy,
            }
        };
        path.iter().for_each(|&(id, edge)| self.nodes[id].edges[edge].under_way += 1);
        self.under_way += 1;
        if let Leaf::Known = leaf {
            self.back_up(path);
        }
        leaf
    }

    /// Ends a visit to a new leaf, if another way has led to its position before.
    pub fn link(&mut self, path: &Path, keys: Keys) -> bool {
        self.positions.get(&keys.position).copied().map(|known| self.attach(path, known)).is_some()
    }

    /// Ends a visit to a new leaf.
    pub fn expand(&mut self, path: &Path, keys: Keys, evaluation: Arc<Evaluation>) {
        if !self.link(path, keys) {
            let child = self.add(evaluation, self.nodes[path[path.len() - 1].0].mover.opponent(), keys);
            self.attach(path, child);
        }
    }

    fn add(&mut self, evaluation: Arc<Evaluation>, mover: Color, keys: Keys) -> u32 {
        let (stats, edges, error) = (Stats::of(&evaluation, 0.0, 1.0, 1), Vec::new(), Errors::default());
        let id = self.adopt(Node { evaluation, mover, keys, stats, visits: 1, own_visits: 1, edges, error });
        self.revalue(id as usize, self.utility());
        id
    }

    fn adopt(&mut self, node: Node) -> u32 {
        let id = self.nodes.len() as u32;
        if self.tuning.transposes && id > 0 {
            self.positions.insert(node.keys.position, id);
        }
        self.bytes += node.bytes();
        self.nodes.push(node);
        id
    }

    fn attach(&mut self, path: &Path, child: u32) {
        let (parent, edge) = path[path.len() - 1];
        self.nodes[parent].edges[edge].child = Some(child);
        self.back_up(path);
    }

    fn back_up(&mut self, path: &Path) {
        let utility = self.utility();
        for &(id, edge) in path.iter().rev() {
            let node = &mut self.nodes[id];
            node.visits += 1;
            node.edges[edge].visits += 1;
            node.edges[edge].under_way -= 1;
            self.revalue(id, utility);
        }
        self.under_way -= 1;
    }

    /// The part of the graph that follows these moves, if they were searched and the game can go on after them.
    pub fn into_subtree(self, moves: impl ExactSizeIterator<Item = Move>) -> Option<Tree> {
        if moves.len() == 0 {
            return Some(self);
        }
        let mut root = ROOT;
        for mv in moves {
            root = self.children(root).find(|(edge, _)| self.nodes[root].choice(edge).0 == mv)?.1;
        }
        let mut tree = Tree::without_nodes(&self.nodes[root].evaluation, self.tuning, self.restrictions);
        let (mut new_ids, mut done) = (FxHashMap::default(), 0);
        tree.adopt(self.nodes[root].clone());
        while done < tree.nodes.len() {
            for place in 0..tree.nodes[done].edges.len() {
                let old = tree.nodes[done].edges[place].child? as usize;
                let new = *new_ids.entry(old).or_insert_with(|| tree.adopt(self.nodes[old].clone()));
                tree.nodes[done].edges[place].child = Some(new);
            }
            let error = std::mem::take(&mut tree.nodes[done].error);
            tree.note_error(done, error);
            done += 1;
        }
        (!tree.nodes[ROOT].evaluation.moves().is_empty()).then_some(tree)
    }
}
