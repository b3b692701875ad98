//! The result of a game and the fate of its stones, from ownership.

use tewari_board::{Color, Count, Game, Point};
use tewari_search::{Analysis, Limits, Search, dead_stones};

/// With more than this share of the board between the two sides, the game is not over unless both have passed.
const DAME_SHARE: f32 = 0.12;
/// The count gets the visits that one core does in about this many seconds, so that it is the same when asked twice.
const COUNT_SECONDS: f64 = 0.5;

/// The fate of a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It stays on the board.
    Alive,
    /// It is removed before the count.
    Dead,
    /// It stays, because neither player can fill a liberty that it shares.
    Seki,
}

/// How a game ends if it stops now.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// Black's margin: the count, or for an unfinished game the search's estimate.
    pub lead: f32,
    /// Each chain's stones and fate.
    pub chains: Vec<(Vec<Point>, Status)>,
}

impl Verdict {
    /// Judges a game by a short search.
    pub fn by_search(game: &Game, search: &mut Search) -> Verdict {
        let speed = search.evaluator().nominal_speed(game.topology()).unwrap_or(0.0);
        let limits = Limits { visits: Some((COUNT_SECONDS * speed) as u32), time: None };
        Verdict::new(game, &search.analyse(game, limits, &[]))
    }

    /// The stones that are removed before the count.
    pub fn dead(&self) -> Vec<Point> {
        let dead = self.chains.iter().filter(|(_, status)| *status == Status::Dead);
        dead.flat_map(|(stones, _)| stones).copied().collect()
    }

    /// Judges a game by an analysis of its last position.
    pub fn new(game: &Game, analysis: &Analysis) -> Verdict {
        let (board, topology, has_ended) = (game.board(), game.topology(), game.passes() >= 2);
        let dead = if has_ended && game.rules.cleanup { Vec::new() } else { dead_stones(board, &analysis.ownership) };
        let count = Count::new(game, &dead);
        let neutral = count.owners.iter().filter(|owner| owner.is_none()).count();
        let lead = if has_ended || neutral as f32 <= DAME_SHARE * topology.area() as f32 {
            count.lead
        } else {
            (analysis.value.lead + game.komi).round() - game.komi
        };

        let is_untouchable = |&point: &Point| {
            board.is_empty(point)
                && count.owners[point.index()].is_none()
                && Color::BOTH.iter().all(|&color| board.liberties_after(color, point, 2) < 2)
        };
        let judge = |head: Point| {
            let mut stones: Vec<Point> = board.chain(head).collect();
            stones.sort();
            let in_seki = stones.iter().flat_map(|&stone| board.neighbours(stone)).any(is_untouchable);
            let living = if in_seki { Status::Seki } else { Status::Alive };
            (stones, if dead.contains(&head) { Status::Dead } else { living })
        };
        Verdict { lead, chains: board.heads().map(judge).collect() }
    }
}
