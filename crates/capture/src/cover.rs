//! The cheapest way to give each node of a graph a successor of its own, by the Hungarian method.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fastrand::Rng;

/// A possible successor. A node has at most 32.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub to: usize,
    pub cost: i32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    /// Which of its edges it takes, and one bit for each that it may not.
    edge: u8,
    barred: u32,
    predecessor: Option<u32>,
    /// No edge costs less than the price of leaving its start and entering its end, and a chosen one no more.
    leaving: i32,
    entering: i32,
}

/// Cycles that pass through every node once.
#[derive(Clone, Debug)]
pub struct Cover<'a> {
    edges: &'a [Vec<Edge>],
    nodes: Vec<Node>,
    /// Breaks ties.
    rng: Rng,
}

impl<'a> Cover<'a> {
    /// The cheapest cover, if there is any. Costs must not be negative.
    pub fn new(edges: &'a [Vec<Edge>]) -> Option<Cover<'a>> {
        (0..edges.len())
            .try_fold(Cover { edges, nodes: vec![Node::default(); edges.len()], rng: Rng::with_seed(0) }, Cover::assign)
    }

    fn edge(&self, node: usize) -> Edge {
        self.edges[node][usize::from(self.nodes[node].edge)]
    }

    pub fn cost(&self) -> usize {
        (0..self.nodes.len()).map(|node| self.edge(node).cost as usize).sum()
    }

    /// Each cycle from its lowest node on, in the order of those.
    pub fn cycles(&self) -> Vec<Vec<usize>> {
        let mut seen = vec![false; self.nodes.len()];
        let cycle = |start: usize| {
            let around = std::iter::successors(Some(start), |&node| Some(self.edge(node).to));
            Vec::from_iter(around.take_while(|&node| !std::mem::replace(&mut seen[node], true)))
        };
        (0..self.nodes.len()).map(cycle).filter(|cycle| !cycle.is_empty()).collect()
    }

    /// Lets a node take any edge again, which is sound if the cover costs what it did before they were barred.
    pub fn free(&mut self, node: usize) {
        self.nodes[node].barred = 0;
    }

    /// The cheapest cover that also does without a node's present edge.
    pub fn without(&self, node: usize) -> Option<Cover<'a>> {
        let mut cover = self.clone();
        cover.nodes[node].barred |= 1 << self.nodes[node].edge;
        cover.nodes[self.edge(node).to].predecessor = None;
        cover.assign(node)
    }

    /// Finds a node a successor, by the cheapest chain of others giving up theirs.
    fn assign(mut self, start: usize) -> Option<Cover<'a>> {
        let (mut reached, mut queue) = (vec![None; self.nodes.len()], BinaryHeap::new());
        let (mut from, mut distance) = (start, 0);
        let mut end = loop {
            let Node { barred, leaving, .. } = self.nodes[from];
            for (index, edge) in (0..).zip(&self.edges[from]).filter(|(index, _)| barred >> index & 1 == 0) {
                let extra = edge.cost - leaving - self.nodes[edge.to].entering;
                queue.push(Reverse((distance + extra, self.rng.u16(..), edge.to, from, index)));
            }
            let Reverse((nearest, _, to, via, index)) =
                std::iter::from_fn(|| queue.pop()).find(|entry| reached[entry.0.2].is_none())?;
            (reached[to], distance) = (Some((nearest, via, index)), nearest);
            match self.nodes[to].predecessor {
                Some(displaced) => from = displaced as usize,
                None => break to,
            }
        };
        self.nodes[start].leaving += distance;
        for (to, (nearer, ..)) in reached.iter().enumerate().filter_map(|(to, entry)| Some((to, (*entry)?))) {
            self.nodes[to].entering -= distance - nearer;
            if let Some(displaced) = self.nodes[to].predecessor {
                self.nodes[displaced as usize].leaving += distance - nearer;
            }
        }
        loop {
            let (_, via, index) = reached[end]?;
            self.nodes[end].predecessor = Some(via as u32);
            end = self.edge(via).to;
            self.nodes[via].edge = index;
            if via == start {
                return Some(self);
            }
        }
    }
}
