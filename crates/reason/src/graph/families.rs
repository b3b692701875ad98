//! What makes a relation of each family. Each is a unit too, so that a cut can be of a linkage.

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};
use tewari_board::{Board, Move, Point};
use tewari_tactics::Group;

use super::shapes::{Shape, apart, spread};
use super::stones::Stones;
use super::territory::{TWO_EYES, Territory};
use super::unit::{Family, Points, Unit, distinct};

/// Strings support each other at these distances. Nearer ones are a matter for linkages.
const SUPPORT_STEPS: std::ops::RangeInclusive<usize> = 4..=5;
/// A pincered stone stands on one of these lines, with an opposing stone at most so far along the side each way.
const PINCER_LINES: std::ops::RangeInclusive<usize> = 3..=4;
const PINCER_REACH: isize = 4;
/// Strings with more liberties are not yet racing. With this few they are, even in the open.
const RACE_LIBERTIES: usize = 6;
const OPEN_RACE_LIBERTIES: usize = 3;
/// A thick group has so many stones, and no string with fewer liberties than this.
const THICK_STONES: usize = 5;
const THICK_LIBERTIES: usize = 3;
/// It has a wall: a string of so many stones that reaches this line.
const WALL_STONES: usize = 3;
const WALL_LINE: usize = 4;

pub(crate) struct Relation {
    pub parts: SmallVec<[Unit; 3]>,
    pub shape: Option<Shape>,
    /// Where it is decided.
    pub points: Points,
}

fn relation<const N: usize>(parts: [Unit; N], points: Points) -> Relation {
    Relation { parts: parts[..].into(), shape: None, points }
}

pub(super) fn solids(stones: &Stones) -> Vec<Relation> {
    let board = &stones.board;
    let pairs = stones.all().flat_map(|a| board.neighbours(a).iter().map(move |&b| [a, b]));
    let pairs = pairs.filter(|&[a, b]| a < b && board.stone(a) == board.stone(b));
    pairs.map(|pair| relation(pair.map(Unit::Point), Points::new())).collect()
}

/// For each pair of strings, only the links of the tightest shape.
pub(super) fn linkages(stones: &Stones) -> Vec<Relation> {
    let board = &stones.board;
    let topology = board.topology();
    let mut found = Vec::<Relation>::new();
    let mut tightest = FxHashMap::default();
    for shape in Shape::LEAPS {
        for (a, b) in stones.all().flat_map(|a| shape.from(topology, a).map(move |b| (a, b))) {
            if board.stone(a) != board.stone(b) || board.head(a) >= board.head(b) {
                continue;
            }
            let gap = Shape::gap(topology, a, b);
            let parts = [stones.string_at(a), stones.string_at(b)];
            let is_loose = matches!(shape, Shape::LongJump | Shape::LargeKnight);
            let is_clear = |&point: &Point| board.is_empty(point) || !is_loose && board.stone(point) != board.stone(a);
            if !gap.iter().all(is_clear) || *tightest.entry(parts).or_insert(shape) != shape {
                continue;
            }
            let makes_a_bamboo_joint = |other: &&mut Relation| {
                let is_open = board.is_empty(gap[0]) && board.is_empty(other.points[0]);
                shape == Shape::Jump && other.parts[..] == parts && is_open && apart(topology, &other.points, &gap) == 1
            };
            match found.iter_mut().find(makes_a_bamboo_joint) {
                Some(other) => {
                    other.shape = Some(Shape::Bamboo);
                    other.points.push(gap[0]);
                }
                None => found.push(Relation { shape: Some(shape), ..relation(parts, gap) }),
            }
        }
    }
    found
}

pub(super) fn cuts(stones: &Stones, linkages: &[Relation]) -> Vec<Relation> {
    let mut found = Vec::new();
    for (index, Relation { shape, points: gap, .. }) in linkages.iter().enumerate() {
        let open: Points = gap.iter().copied().filter(|&point| stones.board.is_empty(point)).collect();
        let cutters: SmallVec<[(Unit, Point); 4]> = match (shape, open.len()) {
            (_, 0) => gap.iter().map(|&stone| (stones.string_at(stone), stone)).collect(),
            // One stone cannot take both points.
            (Some(Shape::Diagonal | Shape::Bamboo), 2..) => continue,
            _ => open.iter().map(|&point| (Unit::Point(point), point)).collect(),
        };
        let linkage = Unit::Relation(Family::Linkage, index);
        found.extend(cutters.into_iter().map(|(cutter, point)| relation([cutter, linkage], smallvec![point])));
    }
    found
}

pub(super) fn supports(stones: &Stones, linkages: &[Relation]) -> Vec<Relation> {
    let board = &stones.board;
    let topology = board.topology();
    let mut found = Vec::<Relation>::new();
    let all: Vec<Point> = stones.all().collect();
    let pairs = all.iter().flat_map(|&a| all.iter().map(move |&b| (a, b)));
    let mut pairs: Vec<(usize, Point, Point)> = pairs
        .filter(|&(a, b)| board.stone(a) == board.stone(b) && board.head(a) < board.head(b))
        .filter_map(|(a, b)| Some((spread(topology, a, b)?, a, b)))
        .filter(|&(steps, ..)| SUPPORT_STEPS.contains(&steps))
        .collect();
    pairs.sort_unstable();
    for (_, a, b) in pairs {
        let gap = Shape::gap(topology, a, b);
        let parts = [stones.string_at(a), stones.string_at(b)];
        let mut known = found.iter().chain(linkages);
        if gap.iter().all(|&point| board.is_empty(point)) && !known.any(|other| other.parts[..] == parts) {
            found.push(relation(parts, gap));
        }
    }
    found
}

pub(super) fn pincer(stones: &Stones, stone: Point) -> Option<Relation> {
    let board = &stones.board;
    let topology = board.topology();
    if !PINCER_LINES.contains(&topology.line(stone)?) || board.chain_size(stone) > 1 {
        return None;
    }
    let (dx, dy) = if topology.line(stone) == topology.lines(stone)[1] { (1, 0) } else { (0, 1) };
    // The first stone along the side in one direction, on the same line or the next, if it is the opponent's.
    let pincer_stone = |direction: isize| {
        let offsets = (1..=PINCER_REACH).flat_map(|step| [0, -1, 1].map(|up| (direction * step, up)));
        let mut ahead =
            offsets.filter_map(|(along, up)| topology.offset(stone, along * dx + up * dy, along * dy + up * dx));
        let first = ahead.find(|&point| !board.is_empty(point))?;
        (board.stone(first) != board.stone(stone)).then_some(first)
    };
    let parts = [pincer_stone(-1)?, pincer_stone(1)?, stone];
    Some(relation(parts.map(|stone| stones.string_at(stone)), Points::new()))
}

pub(super) fn influences<'a>(groups: impl Iterator<Item = &'a Group>, territory: &Territory) -> Vec<Relation> {
    let mut found = Vec::new();
    for group in groups {
        for index in territory.frameworks_of(group) {
            found.push(relation([Unit::Group(group.stones[0]), Unit::Framework(index)], Points::new()));
        }
    }
    found
}

pub(super) fn is_thick(board: &Board, group: &Group) -> bool {
    let is_wall = |&stone: &Point| {
        board.chain_size(stone) >= WALL_STONES && board.topology().line(stone).is_none_or(|line| line >= WALL_LINE)
    };
    group.stones.len() >= THICK_STONES
        && group.stones.iter().any(is_wall)
        && group.stones.iter().all(|&stone| board.liberties(stone) >= THICK_LIBERTIES)
        && group.is_open()
}

pub(super) fn races(stones: &Stones, territory: &Territory) -> Vec<Relation> {
    let board = &stones.board;
    let is_racing = |&head: &Point| {
        let liberties = board.liberties(head);
        let is_shut_in = || !stones.groups().of(head).is_open() && territory.half_eyes(head) < TWO_EYES;
        let is_short = liberties <= OPEN_RACE_LIBERTIES && board.chain_size(head) > 1;
        liberties <= RACE_LIBERTIES && (is_shut_in() || is_short)
    };
    let racers = board.heads().filter(is_racing).collect::<Vec<_>>();
    let mut found = Vec::new();
    for &head in &racers {
        let around = board.chain(head).flat_map(|stone| board.neighbours(stone));
        let touching = around.filter(|&&point| !board.is_empty(point));
        let rivals: Points = distinct(touching.map(|&stone| board.head(stone)).collect());
        let rivals = rivals.into_iter().filter(|rival| *rival > head && racers.contains(rival));
        found.extend(rivals.map(|rival| relation([head, rival].map(Unit::String), Points::new())));
    }
    found
}

pub(super) fn ko(board: &Board, stone: Point) -> Option<Relation> {
    let holder = board.stone(stone)?;
    if board.liberties(stone) != 1 || board.chain_size(stone) != 1 {
        return None;
    }
    let point = board.few_liberties(stone)[0];
    let mut taken = board.clone();
    taken.play(holder.opponent(), Move::Play(point));
    taken.ko().map(|_| relation([Unit::String(stone), Unit::Point(point)], smallvec![point]))
}
