//! What a search has found.

use tewari_board::{Color, Move};

use crate::tree::{Edge, NodeId, ROOT, Tree};
use crate::{Ranking, Value};

/// A subtree with less than this share of the visits is taken to own what its first position does.
const OWNERSHIP_GRAIN: f32 = 1.0 / 400.0;

/// What only KataGo's protocols ask about a searched position.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Particulars {
    /// Win rate and lead in the one number that the search maximises for Black.
    pub utility: f32,
    /// How far that and the win rate may be too good for the mover.
    pub doubts: [f32; 2],
    /// Its visits, each counted by how sure the network was.
    pub weight: f32,
    /// As in a [`Forecast`](crate::Forecast).
    pub margin: f32,
    /// Likewise.
    pub no_result: f32,
    /// The standard deviation of each point's ownership over the search, where there is an ownership.
    pub ownership_spread: Vec<f32>,
    /// For each move of the line, the visits to its position by any way.
    pub position_visits: Vec<u32>,
}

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
    /// Best play from this move on, with the visits to each move.
    pub line: Vec<(Move, u32)>,
    /// Ownership after the move, if [`Detail::ownership_by_move`] asked for it.
    pub ownership: Vec<f32>,
    /// The rest.
    pub particulars: Particulars,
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
    /// Black's lead by the evaluator's first opinion, where that is known.
    pub lead_at_sight: Option<f32>,
    /// Best first. It is empty only if no legal move was allowed.
    pub candidates: Vec<Candidate>,
    /// For each point, from 1 if Black will own it to -1 if White will.
    pub ownership: Vec<f32>,
    /// The rest.
    pub particulars: Particulars,
}

/// What an analysis should have besides the usual.
#[derive(Clone, Copy, Debug)]
pub struct Detail {
    /// Add moves that were not searched until there are this many candidates.
    pub least_candidates: usize,
    /// Give each candidate its own ownership.
    pub ownership_by_move: bool,
    /// The most moves of a line.
    pub longest_line: usize,
}

impl Default for Detail {
    fn default() -> Detail {
        Detail { least_candidates: 0, ownership_by_move: false, longest_line: 15 }
    }
}

impl Analysis {
    pub(crate) fn of(tree: &Tree, detail: Detail) -> Analysis {
        let root = &tree.nodes[ROOT];
        let candidate = |(mv, prior): (Move, f32), id: NodeId, line: Vec<(Move, u32)>, position_visits: Vec<u32>| {
            let (ownership, particulars) = describe(tree, id, detail.ownership_by_move);
            let (visits, value) = (line[0].1, tree.nodes[id].stats.value());
            Candidate {
                mv,
                visits,
                prior,
                value,
                line,
                ownership,
                particulars: Particulars { position_visits, ..particulars },
            }
        };
        let searched = ranked_children(tree).into_iter().map(|(edge, id)| {
            let (line, position_visits) = line(tree, edge, id).take(detail.longest_line.max(1)).unzip();
            candidate(root.choice(edge), id, line, position_visits)
        });
        let mut candidates: Vec<Candidate> = searched.collect();
        let missing = detail.least_candidates.max(1).saturating_sub(candidates.len());
        candidates.extend(tree.untried(ROOT, 0).take(missing).map(|(_, choice)| {
            let mut unsearched = candidate(choice, ROOT, vec![(choice.0, 0)], vec![0]);
            (unsearched.particulars.weight, unsearched.particulars.doubts) = (0.0, [2.0, 1.0]);
            unsearched
        }));
        let (ownership, particulars) = describe(tree, ROOT, true);
        Analysis {
            lead_at_sight: Some(root.evaluation.value.lead),
            to_move: root.mover,
            visits: root.visits,
            value: root.stats.value(),
            candidates,
            ownership,
            particulars,
        }
    }
}

fn describe(tree: &Tree, id: NodeId, with_ownership: bool) -> (Vec<f32>, Particulars) {
    let (stats, utility) = (&tree.nodes[id].stats, tree.utility());
    let (ownership, ownership_spread) = if with_ownership { ownership(tree, id) } else { Default::default() };
    let particulars = Particulars {
        utility: utility.of(stats),
        doubts: utility.doubts(stats),
        weight: stats.weight,
        margin: stats.margin(),
        no_result: stats.no_result(),
        ownership_spread,
        position_visits: Vec::new(),
    };
    (ownership, particulars)
}

/// By weight, except that the well-searched move with the best cautious result comes first.
fn ranked_children(tree: &Tree) -> Vec<(&Edge, NodeId)> {
    let (utility, sign) = (tree.utility(), tree.nodes[ROOT].mover.sign());
    let weight = |(edge, id): (&Edge, NodeId)| tree.nodes[id].weight_by(edge);
    let cautious =
        |(_, id): (&Edge, NodeId)| sign * utility.of(&tree.nodes[id].stats) - utility.doubts(&tree.nodes[id].stats)[0];
    let mut children = Vec::from_iter(tree.children(ROOT));
    children.sort_by(|&a, &b| weight(b).total_cmp(&weight(a)).then(cautious(b).total_cmp(&cautious(a))));
    // A move with less than this share of the leader's weight cannot overtake it on results.
    let share = match tree.tuning.ranking {
        Ranking::Weight => 1.0,
        Ranking::WinRateBound => 0.25,
        Ranking::UtilityBound => 0.15,
    };
    let contends = |&rank: &usize| weight(children[rank]) >= share * weight(children[0]);
    let contenders = (0..children.len()).take_while(contends);
    if let Some(best) = contenders.min_by(|&a, &b| cautious(children[b]).total_cmp(&cautious(children[a]))) {
        children[..=best].rotate_right(1);
    }
    children
}

/// The most visited moves from one of the root's on, each with its visits and those of its position.
fn line<'a>(tree: &'a Tree, first: &'a Edge, child: NodeId) -> impl Iterator<Item = ((Move, u32), u32)> {
    let next = |&(_, _, id): &(NodeId, &Edge, NodeId)| {
        // Reversed, so that of moves with equal visits the one with the higher prior is taken.
        tree.children(id).rev().max_by_key(|(edge, _)| edge.visits).map(|(edge, child)| (id, edge, child))
    };
    let steps = std::iter::successors(Some((ROOT, first, child)), next);
    steps.map(|(id, edge, child)| ((tree.nodes[id].choice(edge).0, edge.visits), tree.nodes[child].visits))
}

/// The mean and the standard deviation of the ownership in the positions searched from a node on.
fn ownership(tree: &Tree, top: NodeId) -> (Vec<f32>, Vec<f32>) {
    let (mut sums, mut todo) = (vec![[0.0; 2]; tree.area], vec![(top, 1.0)]);
    while let Some((id, share)) = todo.pop() {
        let (node, mut own_share) = (&tree.nodes[id], share);
        for (edge, child) in tree.children(id).filter(|_| share > OWNERSHIP_GRAIN) {
            let part = share * edge.visits as f32 / node.visits as f32;
            own_share -= part;
            todo.push((child, part));
        }
        for ([mean, square], owner) in sums.iter_mut().zip(node.evaluation.ownership()) {
            *mean += own_share * owner;
            *square += own_share * owner * owner;
        }
    }
    sums.into_iter().map(|[mean, square]: [f32; 2]| (mean, (square - mean * mean).max(0.0).sqrt())).unzip()
}
