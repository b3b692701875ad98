//! Problems: books that keep many in one tree, and the answers that a file gives.

use crate::{Node, NodeId, Tree};

const STONES: [&str; 2] = ["AB", "AW"];

impl Node {
    /// Whether it calls its line right or wrong, as problem sites and editors write that.
    fn judgment(&self) -> Option<bool> {
        let comment = self.text("C").unwrap_or_default();
        let first = comment.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty()).map(str::to_lowercase);
        let says = |loud: &str, first_words: &[&str]| {
            comment.contains(loud) || first.as_deref().is_some_and(|word| first_words.contains(&word))
        };
        if says("WRONG", &["wrong", "incorrect", "failure", "失败", "失敗"]) || self.has(&["BM", "WV"]) {
            return Some(false);
        }
        (says("RIGHT", &["correct", "正解"]) || self.has(&["TE"])).then_some(true)
    }
}

impl Tree {
    /// The tree itself; or, if its root is an empty board with a set-up in each of several branches, each branch
    /// under a copy of the root.
    pub fn problems(&self) -> Vec<Tree> {
        let (root, branches) = (&self[Tree::ROOT], self[Tree::ROOT].children());
        if root.has(&STONES) || branches.len() < 2 || !branches.iter().all(|&branch| self[branch].has(&STONES)) {
            return vec![self.clone()];
        }
        let problem = |&branch: &NodeId| {
            let (mut tree, mut copies) = (self.only(&[Tree::ROOT]), Vec::new());
            for (id, parent) in self.outline(branch) {
                let copy = tree.add_child(parent.map_or(Tree::ROOT, |parent| copies[parent]));
                tree[copy].properties.clone_from(&self[id].properties);
                copies.push(copy);
            }
            tree
        };
        branches.iter().map(problem).collect()
    }

    /// Whether a right answer lies through a node. In a tree that calls none right, the main line is.
    pub fn leads_to_right(&self, id: NodeId) -> bool {
        let has_right = |top: NodeId| self.outline(top).iter().any(|&(id, _)| self[id].judgment() == Some(true));
        let latest = self.path_to(id).into_iter().skip(1).rev().find_map(|id| self[id].judgment());
        match has_right(Tree::ROOT) {
            true => has_right(id) || latest == Some(true),
            false => latest.is_none() && self.main_line().any(|node| node == id),
        }
    }
}
