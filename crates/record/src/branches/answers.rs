//! Which of a problem's lines its file calls right.

use std::collections::HashMap;

use tewari_board::Color;

use super::words::{Mark, mark_in};
use crate::{Node, NodeId, Tree};

/// What a file says of the line up to a node. They are in order, from the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// It is marked wrong; or it ends in the opponent's reply, where other lines are marked right.
    Wrong,
    /// It has no mark, and by the habits of such files it is wrong.
    LooksWrong,
    /// It has no mark, but it is the main line, or all the marked lines are wrong.
    LooksRight,
    /// It leads to a mark that says so.
    Right,
}

impl Verdict {
    /// Whether the line is to be taken for right, if the file has the last word.
    pub fn is_right(self) -> bool {
        self >= Verdict::LooksRight
    }

    /// Whether the file says so, and it is no guess.
    pub fn is_stated(self) -> bool {
        matches!(self, Verdict::Right | Verdict::Wrong)
    }
}

impl Node {
    /// What it calls its line, in a problem for this player.
    pub(super) fn mark(&self, solver: Color) -> Option<Mark> {
        let good_for = |color: Color| self.has(&[&format!("G{}", color.letter())]);
        // The opponent's moves may be called good or bad too, and that is not about the line.
        let is_solvers = self.player() != Some(solver.opponent());
        let in_words = ["N", "C"].into_iter().flat_map(|name| self.text(name)).find_map(|text| mark_in(&text));
        if in_words.is_some_and(|mark| mark != Mark::Variation) {
            in_words
        } else if self.has(&["WV"]) || is_solvers && self.has(&["BM"]) || good_for(solver.opponent()) {
            Some(Mark::Wrong)
        } else if self.has(&["CH"]) || is_solvers && self.has(&["TE"]) || good_for(solver) {
            Some(Mark::Right)
        } else {
            in_words
        }
    }
}

/// The verdicts on all the lines of one problem.
pub struct Answers<'a> {
    tree: &'a Tree,
    verdicts: HashMap<NodeId, Verdict>,
}

impl<'a> Answers<'a> {
    /// For the problem that starts at a node.
    pub fn new(tree: &'a Tree, start: NodeId, solver: Color) -> Answers<'a> {
        let outline = tree.outline(start);
        let mut own = Vec::from_iter(outline.iter().map(|&(id, _)| tree[id].mark(solver)));
        // What is said before any move is the task, or advice.
        for (place, &(id, parent)) in outline.iter().enumerate() {
            if parent.is_none() || parent == Some(0) && !tree[id].has_move() {
                own[place] = None;
            }
        }
        let has_right = own.contains(&Some(Mark::Right));
        let has_wrong = own.contains(&Some(Mark::Wrong));

        // A mark holds from its node on, until the next.
        let mut held = own.clone();
        for (place, &(_, parent)) in outline.iter().enumerate() {
            let above = parent.and_then(|parent| held[parent]);
            if own[place].is_none() || own[place] == Some(Mark::Variation) && above.is_some() {
                held[place] = above;
            }
        }

        let main_length = outline.iter().position(|&(id, _)| tree[id].children().is_empty()).unwrap_or(0) + 1;
        let mut verdicts = HashMap::<NodeId, Verdict>::new();
        for (place, &(id, _)) in outline.iter().enumerate().rev() {
            let below =
                tree[id].children().iter().filter(|&&child| tree[child].has_move()).map(|child| verdicts[child]);
            let labels =
                tree[id].children().iter().filter(|&&child| !tree[child].has_move()).map(|child| verdicts[child]);
            let is_refuted = tree[id].player() == Some(solver.opponent());
            let at_end = match held[place] {
                Some(Mark::Right) => Verdict::Right,
                Some(Mark::Wrong) => Verdict::Wrong,
                Some(Mark::Variation) if has_right => Verdict::LooksWrong,
                _ if has_right && is_refuted => Verdict::Wrong,
                _ if has_right => Verdict::LooksWrong,
                _ if has_wrong || place < main_length => Verdict::LooksRight,
                _ => Verdict::LooksWrong,
            };
            // A node without a move that ends a line is a label for it.
            let labelled = labels.filter(|verdict| verdict.is_stated()).max();
            let verdict = below.max().max(labelled).unwrap_or(at_end);
            verdicts.insert(id, if own[place] == Some(Mark::Right) { Verdict::Right } else { verdict });
        }
        Answers { tree, verdicts }
    }

    /// What the file says of the line up to a node of the problem.
    pub fn verdict(&self, id: NodeId) -> Verdict {
        self.verdicts[&id]
    }

    /// The moves that the file has after some nodes, the best first. Books repeat a first move for each of its lines,
    /// so one position may be several nodes.
    pub fn moves_after(&self, nodes: &[NodeId]) -> Vec<NodeId> {
        let children = nodes.iter().flat_map(|&id| self.tree[id].children()).copied();
        let mut moves = Vec::from_iter(children.filter(|&child| self.tree[child].has_move()));
        moves.sort_by_key(|&child| std::cmp::Reverse(self.verdict(child)));
        moves
    }

    /// A move and the best line after it, up to where that would go wrong.
    pub fn line_from(&self, first: NodeId) -> Vec<NodeId> {
        let next =
            |&id: &NodeId| self.moves_after(&[id]).first().copied().filter(|&it| self.verdict(it) != Verdict::Wrong);
        std::iter::successors(Some(first), next).collect()
    }
}
