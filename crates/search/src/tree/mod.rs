//! The search tree and its rule for choosing where to look, PUCT. It holds moves and values, and no board.

use std::sync::Arc;

use tewari_board::{Color, Move};

use crate::stats::{Aim, Stats, Utility};
use crate::{Evaluation, Value};

/// The weight of a move's prior against its results, and how that grows with the visits to its parent.
const EXPLORATION: f32 = 1.0;
const EXPLORATION_GROWTH: f32 = 0.45;
const EXPLORATION_BASE: f32 = 500.0;
/// How much worse than its parent an untried move is taken to be, once all the likely ones have been tried.
const UNTRIED_PENALTY: f32 = 0.2;
/// How much worse a visit still under way is taken to be, which sends other threads elsewhere.
const VIRTUAL_LOSS: f32 = 0.5;

/// Moves that one player may not make near the root.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Restriction {
    /// Whose moves.
    pub color: Color,
    /// Which moves.
    pub moves: Vec<Move>,
    /// Whether `moves` are the only ones allowed, rather than the ones to avoid.
    pub only: bool,
    /// For how many moves from the root it holds, counting both players'.
    pub depth: usize,
}

impl Restriction {
    /// Allows a player only these moves at the root.
    pub fn first_moves(color: Color, moves: &[Move]) -> Restriction {
        Restriction { color, moves: moves.to_vec(), only: true, depth: 1 }
    }

    /// Whether a move may be made this many moves from the root.
    pub fn allows(&self, depth: usize, color: Color, mv: Move) -> bool {
        depth >= self.depth || color != self.color || self.moves.contains(&mv) == self.only
    }
}

pub(crate) type NodeId = usize;
pub(crate) const ROOT: NodeId = 0;

pub(crate) struct Node {
    pub mv: Move,
    pub prior: f32,
    pub stats: Stats,
    pub children: Vec<NodeId>,
    /// `None` while a thread is evaluating it.
    pub evaluation: Option<Arc<Evaluation>>,
    /// Children are made in the order of their priors: how many of the evaluation's moves have been gone through.
    tried: usize,
    under_way: u32,
}

impl Node {
    fn new(mv: Move, prior: f32) -> Node {
        Node { mv, prior, stats: Stats::default(), children: Vec::new(), evaluation: None, tried: 0, under_way: 0 }
    }

    fn moves(&self) -> &[(Move, f32)] {
        self.evaluation.as_deref().map_or(&[], Evaluation::moves)
    }
}

/// Where a descent ended.
pub(crate) enum Leaf {
    /// A new position, to be evaluated.
    New,
    /// A position with no move to try.
    Known(Value),
    /// Every way on is being evaluated by another thread.
    Busy,
}

enum Step {
    Child(NodeId),
    Untried(usize),
    Stop(Leaf),
}

pub(crate) struct Tree {
    pub nodes: Vec<Node>,
    pub to_move: Color,
    pub area: usize,
    pub restrictions: Vec<Restriction>,
    pub bytes: usize,
    aim: Aim,
}

impl Tree {
    pub fn new(root: Arc<Evaluation>, to_move: Color, aim: Aim, restrictions: Vec<Restriction>) -> Tree {
        let (nodes, area) = (vec![Node::new(Move::Pass, 1.0)], root.ownership().count());
        let mut tree = Tree { nodes, to_move, area, restrictions, bytes: 0, aim };
        tree.nodes[ROOT].under_way = 1;
        tree.expand(&[ROOT], root);
        tree
    }

    pub fn utility(&self) -> Utility {
        Utility::new(self.aim, self.area, self.nodes[ROOT].stats.lead())
    }

    /// Visits finished or under way.
    pub fn visits_begun(&self) -> u32 {
        self.nodes[ROOT].stats.visits + self.nodes[ROOT].under_way
    }

    fn mover(&self, depth: usize) -> Color {
        if depth.is_multiple_of(2) { self.to_move } else { self.to_move.opponent() }
    }

    fn allows(&self, depth: usize, mv: Move) -> bool {
        self.restrictions.iter().all(|rule| rule.allows(depth, self.mover(depth), mv))
    }

    /// The allowed moves that have no child yet, likeliest first, with their places among the node's moves.
    pub fn untried(&self, id: NodeId, depth: usize) -> impl Iterator<Item = (usize, (Move, f32))> {
        let node = &self.nodes[id];
        node.moves().iter().copied().enumerate().skip(node.tried).filter(move |&(_, (mv, _))| self.allows(depth, mv))
    }

    /// Finds the next leaf and fills `path` with the nodes down to it. Unless it is busy, the visit is then under way
    /// until [`Tree::expand`] or [`Tree::back_up`].
    pub fn descend(&mut self, path: &mut Vec<NodeId>) -> Leaf {
        let utility = self.utility();
        path.clear();
        path.push(ROOT);
        let leaf = loop {
            let id = path[path.len() - 1];
            match self.choose(id, path.len() - 1, utility) {
                Step::Child(child) => path.push(child),
                Step::Untried(index) => {
                    let ((mv, prior), child) = (self.nodes[id].moves()[index], self.nodes.len());
                    self.nodes.push(Node::new(mv, prior));
                    self.nodes[id].tried = index + 1;
                    self.nodes[id].children.push(child);
                    path.push(child);
                    break Leaf::New;
                }
                Step::Stop(Leaf::Busy) => return Leaf::Busy,
                Step::Stop(leaf) => break leaf,
            }
        };
        path.iter().for_each(|&id| self.nodes[id].under_way += 1);
        leaf
    }

    fn choose(&self, id: NodeId, depth: usize, utility: Utility) -> Step {
        let (node, sign) = (&self.nodes[id], self.mover(depth).sign());
        let visits = (node.stats.visits + node.under_way) as f32;
        let allowed_prior = if self.restrictions.iter().any(|rule| depth < rule.depth) {
            let allowed = node.moves().iter().filter(|&&(mv, _)| self.allows(depth, mv));
            allowed.map(|&(_, prior)| prior).sum::<f32>().max(1e-20)
        } else {
            1.0
        };
        let urge =
            (EXPLORATION + EXPLORATION_GROWTH * (visits / EXPLORATION_BASE).ln_1p()) * visits.sqrt() / allowed_prior;

        let (mut best, mut tried_prior) = (None::<(f32, Step)>, 0.0);
        let mut offer = |merit: f32, step: Step| {
            if best.as_ref().is_none_or(|&(top, _)| merit > top) {
                best = Some((merit, step));
            }
        };
        for &child_id in &node.children {
            let child = &self.nodes[child_id];
            tried_prior += child.prior / allowed_prior;
            if child.evaluation.is_some() {
                let begun = (child.stats.visits + child.under_way) as f32;
                let worth = sign * utility.of(&child.stats) - VIRTUAL_LOSS * child.under_way as f32 / begun;
                offer(worth + urge * child.prior / (1.0 + begun), Step::Child(child_id));
            }
        }
        if let Some((index, (_, prior))) = self.untried(id, depth).next() {
            let worth = sign * utility.of(&node.stats) - UNTRIED_PENALTY * tried_prior.sqrt();
            offer(worth + urge * prior, Step::Untried(index));
        }
        match best {
            Some((_, step)) => step,
            None if node.children.is_empty() => Step::Stop(Leaf::Known(node.stats.value())),
            None => Step::Stop(Leaf::Busy),
        }
    }

    /// Ends a visit to a new leaf.
    pub fn expand(&mut self, path: &[NodeId], evaluation: Arc<Evaluation>) {
        self.back_up(path, evaluation.value);
        self.bytes += size_of::<Node>() + evaluation.bytes();
        self.nodes[path[path.len() - 1]].evaluation = Some(evaluation);
    }

    /// Ends a visit.
    pub fn back_up(&mut self, path: &[NodeId], value: Value) {
        for &id in path {
            self.nodes[id].stats.add(value);
            self.nodes[id].under_way -= 1;
        }
    }

    /// The part of the tree that follows these moves, if they were searched and the game can go on after them.
    pub fn into_subtree(mut self, moves: impl ExactSizeIterator<Item = Move>) -> Option<Tree> {
        let (mut root, to_move) = (ROOT, self.mover(moves.len()));
        for mv in moves {
            root = *self.nodes[root].children.iter().find(|&&child| self.nodes[child].mv == mv)?;
        }
        let mut take = |id: NodeId| std::mem::replace(&mut self.nodes[id], Node::new(Move::Pass, 0.0));
        let (mut nodes, mut done) = (vec![take(root)], 0);
        while done < nodes.len() {
            for index in 0..nodes[done].children.len() {
                let new_id = nodes.len();
                let old_id = std::mem::replace(&mut nodes[done].children[index], new_id);
                nodes.push(take(old_id));
            }
            done += 1;
        }
        let evaluations = nodes.iter().filter_map(|node| node.evaluation.as_ref());
        let bytes = evaluations.map(|evaluation| size_of::<Node>() + evaluation.bytes()).sum();
        (!nodes[ROOT].moves().is_empty()).then_some(Tree { nodes, to_move, bytes, ..self })
    }
}
