//! What a search has found.

use tewari_board::{Color, Move};

use crate::Value;
use crate::tree::{NodeId, ROOT, Tree};

/// Standard errors taken off a move's results when moves are ranked.
const CAUTION: f32 = 3.0;
/// A move with less than this share of the leader's visits cannot overtake it on results.
const CONTENDER_SHARE: f32 = 0.25;
const LONGEST_LINE: usize = 15;
/// A subtree with less than this share of the visits is taken to own what its first position does.
const OWNERSHIP_GRAIN: u32 = 400;

/// One move at the root.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    /// The move.
    pub mv: Move,
    /// How often it was searched. If never, its value is the root's.
    pub visits: u32,
    /// The evaluator's first opinion of it, as a probability.
    pub prior: f32,
    /// How the game stands after it.
    pub value: Value,
    /// Win rate and lead in the one number that the search maximises for Black.
    pub utility: f32,
    /// A lower confidence bound on the mover's win rate.
    pub lower_bound: f32,
    /// Best play from this move on, with the visits to each position.
    pub line: Vec<(Move, u32)>,
    /// Ownership after the move, if [`Detail::ownership_by_move`] asked for it.
    pub ownership: Vec<f32>,
}

/// A position as the search sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// Whose move was searched.
    pub to_move: Color,
    /// The visits so far, the root's own included.
    pub visits: u32,
    /// How the game stands.
    pub value: Value,
    /// Best first. It is empty only if no legal move was allowed.
    pub candidates: Vec<Candidate>,
    /// For each point, from 1 if Black will own it to -1 if White will.
    pub ownership: Vec<f32>,
}

/// What an analysis should have besides the usual.
#[derive(Clone, Copy, Debug, Default)]
pub struct Detail {
    /// Add moves that were not searched until there are this many candidates.
    pub least_candidates: usize,
    /// Give each candidate its own ownership.
    pub ownership_by_move: bool,
}

impl Analysis {
    pub(crate) fn of(tree: &Tree, detail: Detail) -> Analysis {
        let root = &tree.nodes[ROOT];
        let ownership_after = |id: NodeId| if detail.ownership_by_move { ownership(tree, id) } else { Vec::new() };
        let searched = ranked_children(tree).into_iter().map(|id| {
            let node = &tree.nodes[id];
            let value = node.stats.value();
            Candidate {
                mv: node.mv,
                visits: node.stats.visits,
                prior: node.prior,
                value,
                utility: tree.utility().of(&node.stats),
                lower_bound: (value.win_rate_for(tree.to_move) - CAUTION * node.stats.win_rate_error()).max(0.0),
                line: line(tree, id),
                ownership: ownership_after(id),
            }
        });
        let mut candidates: Vec<Candidate> = searched.collect();
        let missing = detail.least_candidates.max(1).saturating_sub(candidates.len());
        candidates.extend(tree.untried(ROOT, 0).take(missing).map(|(_, (mv, prior))| Candidate {
            mv,
            visits: 0,
            prior,
            value: root.stats.value(),
            utility: tree.utility().of(&root.stats),
            lower_bound: 0.0,
            line: vec![(mv, 0)],
            ownership: ownership_after(ROOT),
        }));
        let (to_move, visits, value) = (tree.to_move, root.stats.visits, root.stats.value());
        Analysis { to_move, visits, value, candidates, ownership: ownership(tree, ROOT) }
    }
}

fn visited_children(tree: &Tree, id: NodeId) -> impl DoubleEndedIterator<Item = NodeId> {
    tree.nodes[id].children.iter().copied().filter(|&child| tree.nodes[child].stats.visits > 0)
}

/// By visits, except that the well-searched move with the best cautious result comes first.
fn ranked_children(tree: &Tree) -> Vec<NodeId> {
    let (utility, stats) = (tree.utility(), |id: NodeId| &tree.nodes[id].stats);
    let cautious = |id: NodeId| tree.to_move.sign() * utility.of(stats(id)) - CAUTION * utility.error(stats(id));
    let mut children: Vec<NodeId> = visited_children(tree, ROOT).collect();
    children.sort_by(|&a, &b| stats(b).visits.cmp(&stats(a).visits).then(cautious(b).total_cmp(&cautious(a))));
    let contends =
        |&rank: &usize| stats(children[rank]).visits as f32 >= CONTENDER_SHARE * stats(children[0]).visits as f32;
    let contenders = (0..children.len()).take_while(contends);
    if let Some(best) = contenders.min_by(|&a, &b| cautious(children[b]).total_cmp(&cautious(children[a]))) {
        children[..=best].rotate_right(1);
    }
    children
}

fn line(tree: &Tree, first: NodeId) -> Vec<(Move, u32)> {
    // Reversed, so that of moves with equal visits the one with the higher prior is taken.
    let next = |&id: &NodeId| visited_children(tree, id).rev().max_by_key(|&child| tree.nodes[child].stats.visits);
    let nodes = std::iter::successors(Some(first), next).take(LONGEST_LINE).map(|id| &tree.nodes[id]);
    nodes.map(|node| (node.mv, node.stats.visits)).collect()
}

/// The mean ownership of the positions searched from a node on.
fn ownership(tree: &Tree, top: NodeId) -> Vec<f32> {
    let total = tree.nodes[top].stats.visits;
    let (mut mean, mut todo) = (vec![0.0; tree.area], vec![top]);
    while let Some(id) = todo.pop() {
        let node = &tree.nodes[id];
        let mut own_visits = node.stats.visits;
        if own_visits > total / OWNERSHIP_GRAIN {
            for child in visited_children(tree, id) {
                own_visits -= tree.nodes[child].stats.visits;
                todo.push(child);
            }
        }
        let share = own_visits as f32 / total as f32;
        if let Some(evaluation) = &node.evaluation {
            mean.iter_mut().zip(evaluation.ownership()).for_each(|(mean, owner)| *mean += share * owner);
        }
    }
    mean
}
