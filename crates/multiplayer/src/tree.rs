//! Monte Carlo tree search in which each player chooses for their own side, with all-moves-as-first estimates.

use std::ops::Range;

use fastrand::Rng;
use rustc_hash::FxHashSet;
use tewari_board::{Hue, Move, Point};

use crate::policy::View;
use crate::sides::MOST;
use crate::{Game, Position};

/// The part of a result that is the win. The rest is the share of the board, which a side that cannot win, or cannot
/// lose, still plays for.
const WIN_WEIGHT: f32 = 0.5;
/// The visits at which a move's own results count as much as its results later in playouts.
const RAVE_VISITS: f32 = 600.0;
const EXPLORATION: f32 = 0.1;
const VISITS_TO_EXPAND: f32 = 8.0;
/// About 100 MB for each thread.
const MOST_NODES: usize = 2_000_000;

#[derive(Clone, Copy, Default)]
struct Mean {
    count: f32,
    value: f32,
}

impl Mean {
    fn add(&mut self, result: f32) {
        self.count += 1.0;
        self.value += (result - self.value) / self.count;
    }
}

/// A move, with its results for the side that makes it.
struct Node {
    mv: Move,
    prior: f32,
    own: Mean,
    later: Mean,
    children: Range<usize>,
}

impl Node {
    fn urgency(&self, curiosity: f32) -> f32 {
        let (visits, is_pass) = (self.own.count, self.mv == Move::Pass);
        let trust = if is_pass { 0.0 } else { (RAVE_VISITS / (3.0 * visits + RAVE_VISITS)).sqrt() };
        // A pass has no later results, so it gets a few visits of its own.
        let value =
            if is_pass && visits < 1.0 { 1.0 } else { trust * self.later.value + (1.0 - trust) * self.own.value };
        value + self.prior / (1.0 + visits).sqrt() + curiosity / (1.0 + visits + self.later.count / 10.0).sqrt()
    }
}

/// One thread's search.
pub(crate) struct Tree<'a> {
    game: &'a Game,
    nodes: Vec<Node>,
    rng: Rng,
    /// For each point, how often each side has ended up with it.
    pub owners: Vec<[u32; MOST]>,
}

/// A game being played on from the root.
struct Line {
    position: Position,
    moves: Vec<Move>,
    passes: usize,
    /// The positions since the root. Earlier ones are left to the root's own check.
    seen: FxHashSet<u64>,
}

impl Line {
    fn play(&mut self, hue: Hue, mv: Move) {
        self.passes = if mv == Move::Pass { self.passes + 1 } else { 0 };
        if let Move::Play(point) = mv {
            self.seen.insert(self.position.hash());
            self.position.play(hue, point);
        }
        self.moves.push(mv);
    }

    fn is_new(&self, hue: Hue, point: Point) -> bool {
        !self.seen.contains(&self.position.hash_after(hue, point))
    }
}

fn prior(view: View, point: Point) -> f32 {
    let topology = view.position.topology();
    let is_alone = topology.neighbours(point).iter().all(|&next| view.position.stone(next).is_none());
    match (view.haul(point).max(0) as usize + view.rescue(point), topology.line(point)) {
        _ if view.is_foolish(point) => -0.3,
        (stones @ 1.., _) => 0.1 * (stones.min(9) as f32).sqrt(),
        (_, Some(line @ ..=2)) if is_alone => -0.08 / (line * line) as f32,
        _ => 0.0,
    }
}

impl<'a> Tree<'a> {
    pub fn new(game: &'a Game, rng: Rng) -> Tree<'a> {
        let root = Node { mv: Move::Pass, prior: 0.0, own: Mean::default(), later: Mean::default(), children: 0..0 };
        let mut tree = Tree { game, nodes: vec![root], rng, owners: vec![[0; MOST]; game.topology().area()] };
        let view = View { position: game.position(), sides: game.sides, hue: game.to_move() };
        tree.expand(0, view, |point| game.check(Move::Play(point)).is_ok());
        tree
    }

    /// The root's moves, in the same order in every tree, with their visits and the sum of their results.
    pub fn moves(&self) -> impl Iterator<Item = (Move, f32, f32)> {
        self.nodes[self.nodes[0].children.clone()]
            .iter()
            .map(|node| (node.mv, node.own.count, node.own.count * node.own.value))
    }

    fn expand(&mut self, index: usize, view: View, is_allowed: impl Fn(Point) -> bool) {
        let points = view.position.empty.iter().filter(|&&point| view.is_playable(point) && is_allowed(point));
        let moves = points.map(|&point| (Move::Play(point), prior(view, point))).chain([(Move::Pass, 0.0)]);
        // Each move starts out hopeful, or a pass that ends the game well enough would keep all the visits.
        let (first, hope) = (self.nodes.len(), Mean { count: 2.0, value: 1.0 });
        self.nodes.extend(moves.map(|(mv, prior)| Node {
            mv,
            prior,
            own: Mean::default(),
            later: hope,
            children: 0..0,
        }));
        self.nodes[index].children = first..self.nodes.len();
    }

    /// Plays one game out, and learns from it.
    pub fn visit(&mut self) {
        let (game, sides, start) = (self.game, self.game.sides, self.game.moves().len());
        let (position, moves, seen) = (game.position().clone(), game.moves().to_vec(), FxHashSet::default());
        let (mut line, mut path) = (Line { position, moves, passes: game.passes(), seen }, vec![0]);
        let (mut at, mut is_in_tree) = (0, true);
        while line.passes < sides.players().len() && line.moves.len() < start + 4 * self.owners.len() {
            let view = View { position: &line.position, sides, hue: sides.due(line.moves.len()) };
            let (node, is_new) = (&self.nodes[at], |point: Point| line.is_new(view.hue, point));
            if is_in_tree
                && node.children.is_empty()
                && node.own.count >= VISITS_TO_EXPAND
                && self.nodes.len() < MOST_NODES
            {
                self.expand(at, view, is_new);
            }
            let curiosity = EXPLORATION * (2.0 + self.nodes[at].own.count).ln().sqrt();
            let children = self.nodes[at].children.clone().map(|child| (child, self.nodes[child].urgency(curiosity)));
            let mv = match children.max_by(|a, b| a.1.total_cmp(&b.1)) {
                Some((child, _)) => {
                    at = child;
                    path.push(child);
                    self.nodes[child].mv
                }
                None => {
                    is_in_tree = false;
                    view.choose(&line.moves, is_new, &mut self.rng)
                }
            };
            line.play(view.hue, mv);
        }
        let results = self.results(&line.position);
        self.learn(&path, &line.moves[start..], |hue| results[sides.leader(hue) as usize]);
    }

    fn results(&mut self, position: &Position) -> [f32; MOST] {
        let (sides, owners) = (self.game.sides, position.owners(self.game.sides));
        for (counts, owner) in self.owners.iter_mut().zip(&owners) {
            owner.iter().for_each(|&owner| counts[sides.leader(owner) as usize] += 1);
        }
        let points = sides.points(&owners);
        let most = points.into_iter().fold(1, usize::max);
        let winners = points.iter().filter(|&&own| own == most).count().max(1) as f32;
        points.map(|own| {
            WIN_WEIGHT * f32::from(own == most) / winners + (1.0 - WIN_WEIGHT) * own as f32 / owners.len() as f32
        })
    }

    fn learn(&mut self, path: &[usize], moves: &[Move], result: impl Fn(Hue) -> f32) {
        let (mut first_players, start) = (vec![None; self.owners.len()], self.game.moves().len());
        self.nodes[0].own.count += 1.0;
        for (depth, mv) in moves.iter().enumerate().rev() {
            let hue = self.game.sides.due(start + depth);
            mv.point().into_iter().for_each(|point| first_players[point.index()] = Some(hue));
            if let Some(&[parent, child]) = path.get(depth..depth + 2) {
                self.nodes[child].own.add(result(hue));
                let children = self.nodes[parent].children.clone();
                let is_played =
                    |node: &&mut Node| node.mv.point().is_some_and(|p| first_players[p.index()] == Some(hue));
                self.nodes[children].iter_mut().filter(is_played).for_each(|node| node.later.add(result(hue)));
            }
        }
    }
}
