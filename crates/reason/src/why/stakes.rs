//! Where on the board two moves differ.

use tewari_board::{Board, Color, Point};

use crate::View;

/// A point whose ownership changes by this much is part of the difference, and a string by this much is at stake.
const POINT_GAIN: f32 = 0.2;
pub(super) const STRING_GAIN: f32 = 0.3;
/// Beside the string that changes most, others are at stake with it if they change by this share.
const LIKE_SHARE: f32 = 0.5;
/// Stones are taken to be alive from this ownership up, and dead from its negative down.
pub(super) const SETTLED: f32 = 0.35;
const LARGEST_AREA: usize = 30;

/// For each point, how much more of it a player gets in one view than in another: from -2 to 2.
pub(crate) struct Gain(Vec<f32>);

/// Stones of one colour whose prospects change together.
pub(super) struct Stake {
    pub owner: Color,
    /// String by string, the one that matters most first.
    pub stones: Vec<Point>,
    pub points: f32,
    pub seen: Seen,
}

/// Which of the engine's opinions show a stake. With only one, it takes the reader to confirm it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Seen {
    Twice,
    InSearch,
    AtAGlance,
}

impl Gain {
    pub fn new(color: Color, with: &View, without: &View) -> Gain {
        Gain(with.ownership.iter().zip(&without.ownership).map(|(a, b)| color.sign() * (a - b)).collect())
    }

    /// A search's ownership also holds whatever else happened to come up in it, and a glance misses what takes reading.
    /// So a glance's gain counts, as far as the search bears it out.
    pub fn confirmed_by(&self, searched: &Gain) -> Gain {
        Gain(
            self.0
                .iter()
                .zip(&searched.0)
                .map(|(&glance, &searched)| (0.85 * glance + 0.15 * searched).min(POINT_GAIN + 2.0 * searched.max(0.0)))
                .collect(),
        )
    }

    pub fn at(&self, point: Point) -> f32 {
        self.0[point.index()]
    }

    pub fn sum(&self, points: &[Point]) -> f32 {
        points.iter().map(|&point| self.at(point)).sum()
    }

    pub fn mean(&self, points: &[Point]) -> f32 {
        self.sum(points) / points.len().max(1) as f32
    }

    /// The largest first.
    pub(super) fn stakes(&self, board: &Board) -> Vec<Stake> {
        let mut stakes = Vec::new();
        for region in board.topology().regions(|point| self.at(point) > POINT_GAIN) {
            let heads = board.heads().filter(|&head| board.chain(head).any(|stone| region.contains(&stone)));
            let mut strings: Vec<Vec<Point>> = heads.map(|head| board.chain(head).collect()).collect();
            strings.retain(|string| self.mean(string) > STRING_GAIN);
            strings.sort_by(|a, b| self.sum(b).total_cmp(&self.sum(a)));
            let all = self.sum(&strings.concat());
            for owner in Color::BOTH {
                let own = || strings.iter().filter(|string| board.stone(string[0]) == Some(owner));
                let most = own().map(|string| self.mean(string)).fold(0.0, f32::max);
                let alike = own().filter(|string| self.mean(string) >= LIKE_SHARE * most);
                let stones: Vec<Point> = alike.flatten().copied().collect();
                // The empty points of a region count for its stones, but a stone or two do not decide a wide one.
                let points = self.sum(&stones) * (self.sum(&region) / all).min(8.0);
                let is_new = |stone: &Point| stakes.iter().all(|other: &Stake| !other.stones.contains(stone));
                stakes.extend(stones.first().is_some_and(is_new).then_some(Stake {
                    owner,
                    stones,
                    points,
                    seen: Seen::Twice,
                }));
            }
        }
        stakes.sort_by(|a, b| b.points.total_cmp(&a.points));
        stakes
    }

    /// The connected points around one that gain most.
    pub(super) fn area(&self, board: &Board, seed: Point) -> Vec<Point> {
        let (mut area, mut best) = (vec![seed], (self.at(seed), 1));
        let promise = |point: Point| self.at(point) + 0.2 * self.sum(board.neighbours(point));
        while area.len() < LARGEST_AREA {
            let around = area.iter().flat_map(|&point| board.neighbours(point)).filter(|next| !area.contains(next));
            let Some(&next) = around.max_by(|&&a, &&b| promise(a).total_cmp(&promise(b))) else { break };
            area.push(next);
            // A point must pay its way, or every area would be the largest.
            if self.sum(&area) > best.0 + 0.03 * (area.len() - best.1) as f32 {
                best = (self.sum(&area), area.len());
            }
        }
        area.truncate(best.1);
        area
    }
}
