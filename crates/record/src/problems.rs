//! Books that keep many problems in one tree.

use crate::{NodeId, Tree};

const SETUP: [&str; 2] = ["AB", "AW"];

impl Tree {
    /// The tree itself; or, if its root is an empty board with a set-up in each of several branches, each branch's
    /// main line under a copy of the root.
    pub fn problems(&self) -> Vec<Tree> {
        let has = |id: NodeId, names: &[&str]| names.iter().any(|name| self[id].values(name).next().is_some());
        let branches = self[Tree::ROOT].children();
        if has(Tree::ROOT, &SETUP) || branches.len() < 2 || !branches.iter().all(|&branch| has(branch, &SETUP)) {
            return vec![self.clone()];
        }
        let problem = |&branch: &NodeId| {
            let mut tree = Tree::default();
            tree[Tree::ROOT].properties.clone_from(&self[Tree::ROOT].properties);
            std::iter::successors(Some(branch), |&id| self[id].children().first().copied()).fold(
                Tree::ROOT,
                |parent, id| {
                    let node = tree.add_child(parent);
                    tree[node].properties.clone_from(&self[id].properties);
                    node
                },
            );
            tree
        };
        branches.iter().map(problem).collect()
    }
}
