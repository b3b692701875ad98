//! From searches to a move.

use std::time::Instant;

use fastrand::Rng;
use tewari_board::{Hue, Move, Point, scramble};
use tewari_search::{Cancel, Limits};

use crate::Game;
use crate::tree::Tree;

/// The share of playouts in which a side must keep a point for it to be settled.
const SETTLED: f32 = 0.85;
const LIKELY: f32 = 0.5;
const PASS_MARGIN: f32 = 0.05;

/// Plays any seat. A search for some visits depends only on the game, the seed and the threads.
#[derive(Clone, Copy, Debug)]
pub struct Engine {
    /// Playouts or time for each move.
    pub limits: Limits,
    /// Each grows a tree of its own.
    pub threads: usize,
    /// For the playouts.
    pub seed: u64,
}

/// What the engine thinks of a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// The moves that are worth making, best first. There is always one, if only a pass.
    pub moves: Vec<Move>,
    /// Who will probably own each point: the player of a stone that stays, or else the first of a side.
    pub owners: Vec<Option<Hue>>,
}

impl Engine {
    fn grow<'a>(&self, game: &'a Game, thread: usize, start: Instant, cancel: &Cancel) -> Tree<'a> {
        let seed =
            scramble(self.seed ^ game.position().hash()).wrapping_add((game.moves().len() << 16 | thread) as u64);
        let (mut tree, Limits { visits, time }) =
            (Tree::new(game, Rng::with_seed(seed)), self.limits.or_time(Limits::USUAL_TIME));
        for _ in (thread..visits.map_or(usize::MAX, |visits| visits as usize)).step_by(self.threads) {
            tree.visit();
            if cancel.is_cancelled() || time.is_some_and(|time| start.elapsed() >= time) {
                break;
            }
        }
        tree
    }

    /// Searches for the player to move.
    pub fn advise(&self, game: &Game) -> Advice {
        self.advise_until(game, &Cancel::default())
    }

    /// The same, but it makes do with what it has once `cancel` is thrown.
    pub fn advise_until(&self, game: &Game, cancel: &Cancel) -> Advice {
        let start = Instant::now();
        let trees: Vec<Tree> = std::thread::scope(|scope| {
            let threads = Vec::from_iter(
                (0..self.threads).map(|thread| scope.spawn(move || self.grow(game, thread, start, cancel))),
            );
            threads.into_iter().map(|thread| thread.join().expect("a search does not panic")).collect()
        });
        let mut moves = Vec::from_iter(trees[0].moves());
        for (total, (_, visits, results)) in trees[1..].iter().flat_map(|tree| (0..).zip(tree.moves())) {
            let (_, all_visits, all_results) = &mut moves[total];
            (*all_visits, *all_results) = (*all_visits + visits, *all_results + results);
        }
        moves.sort_by(|a, b| b.1.total_cmp(&a.1).then(b.2.total_cmp(&a.2)));
        let playouts: f32 = moves.iter().map(|&(_, visits, _)| visits).sum();
        let holder = |point: Point, share: f32| {
            let times = |hue: Hue| trees.iter().map(|tree| tree.owners[point.index()][hue as usize]).sum::<u32>();
            Hue::ALL.into_iter().find(|&hue| times(hue) as f32 > share * playouts)
        };

        // A move inside settled territory changes nothing. While half the board is open, none is settled.
        let counted = game.position().owners(game.sides);
        for region in game.topology().regions(|point| game.position().stone(point).is_none()) {
            let is_held =
                |&point: &Point| counted[point.index()].is_some() && holder(point, LIKELY) == counted[point.index()];
            let sure = region.iter().filter(|&&point| holder(point, SETTLED).is_some()).count();
            if region.iter().all(is_held) && 2 * sure > region.len() && 2 * region.len() <= counted.len() {
                moves.retain(|(mv, ..)| mv.point().is_none_or(|point| !region.contains(&point)));
            }
        }
        // A pass leaves dead stones and open points behind, so it has to be clearly better than playing on.
        let mean = |&(_, visits, results): &(Move, f32, f32)| results / visits.max(1.0);
        if matches!(&moves[..], [pass, next, ..] if pass.0 == Move::Pass && mean(pass) < mean(next) + PASS_MARGIN) {
            moves.rotate_left(1);
        }
        let moves = moves.into_iter().map(|(mv, ..)| mv).collect();
        let owner = |point: Point| {
            let side = holder(point, LIKELY)?;
            game.position().stone(point).filter(|&stone| game.sides.are_allied(stone, side)).or(Some(side))
        };
        Advice { moves, owners: game.topology().points().map(owner).collect() }
    }
}
