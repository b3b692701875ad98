//! Relations between units. Each is a unit too, so that a cut can be of a linkage.

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};
use tewari_board::{Move, Point};

use super::{Graph, Points, Shape, Unit, apart, distinct, spread};

/// Strings help each other up to this many steps apart.
const SUPPORT_REACH: usize = 5;
const PINCER_REACH: isize = 4;
/// Strings with more liberties are not yet racing.
const RACE_LIBERTIES: usize = 6;
const THICK_STONES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Family {
    /// Two stones side by side.
    Solid,
    /// Two strings of one colour that a shape joins, even if it has been cut.
    Linkage,
    /// The string that cuts a linkage, or the empty point that would; and that linkage.
    Cut,
    /// Two strings that are not linked, with open space between them.
    Support,
    /// Two strings, and the opponent's between them on a side.
    Pincer,
    /// A group and a framework that it bounds.
    Influence,
    /// The same, for a group with no weakness.
    Thickness,
    /// Two strings in contact whose groups are shut in, and lack two eyes.
    Race,
    /// A stone that can be taken in ko, and the point that takes it.
    Ko,
}

pub(crate) struct Relation {
    pub parts: SmallVec<[Unit; 3]>,
    pub shape: Option<Shape>,
    /// Where it is decided.
    pub points: Points,
}

fn relation<const N: usize>(parts: [Unit; N], points: Points) -> Relation {
    Relation { parts: parts[..].into(), shape: None, points }
}

impl Family {
    pub const ALL: [Family; 9] = [
        Family::Solid,
        Family::Linkage,
        Family::Cut,
        Family::Support,
        Family::Pincer,
        Family::Influence,
        Family::Thickness,
        Family::Race,
        Family::Ko,
    ];

    pub fn id(self) -> &'static str {
        ["solid", "linkage", "cut", "support", "pincer", "influence", "thickness", "race", "ko"][self as usize]
    }

    /// Whether its first two parts can change places.
    pub fn is_mutual(self) -> bool {
        matches!(self, Family::Solid | Family::Linkage | Family::Support | Family::Pincer | Family::Race)
    }

    pub fn find(self, graph: &Graph) -> Vec<Relation> {
        match self {
            Family::Solid => solids(graph),
            Family::Linkage => linkages(graph),
            Family::Cut => cuts(graph),
            Family::Support => supports(graph),
            Family::Pincer => stones(graph).filter_map(|stone| pincer(graph, stone)).collect(),
            Family::Influence => influences(graph, |_| true),
            Family::Thickness => influences(graph, |stones| is_thick(graph, stones)),
            Family::Race => races(graph),
            Family::Ko => graph.board.heads().filter_map(|head| ko(graph, head)).collect(),
        }
    }
}

impl Graph {
    /// The other strings that a string reaches by diagonals and bamboo joints that have not been cut.
    pub(crate) fn linked(&self, string: Unit) -> Vec<Unit> {
        let is_tight = |linkage: &&Relation| {
            matches!(linkage.shape, Some(Shape::Diagonal | Shape::Bamboo))
                && linkage.points.iter().any(|&point| self.board.is_empty(point))
        };
        let (mut reached, mut done) = (vec![string], 0);
        while let Some(&from) = reached.get(done) {
            for linkage in self.relations(Family::Linkage).iter().filter(is_tight).filter(|l| l.parts.contains(&from)) {
                reached.extend(linkage.parts.iter().copied().find(|part| !reached.contains(part)));
            }
            done += 1;
        }
        reached.split_off(1)
    }
}

fn stones(graph: &Graph) -> impl Iterator<Item = Point> {
    graph.topology().points().filter(|&point| !graph.board.is_empty(point))
}

fn solids(graph: &Graph) -> Vec<Relation> {
    let board = &graph.board;
    let pairs = stones(graph).flat_map(|a| board.neighbours(a).iter().map(move |&b| [a, b]));
    let pairs = pairs.filter(|&[a, b]| a < b && board.stone(a) == board.stone(b));
    pairs.map(|pair| relation(pair.map(Unit::Point), Points::new())).collect()
}

/// For each pair of strings, only the links of the tightest shape.
fn linkages(graph: &Graph) -> Vec<Relation> {
    let (board, topology) = (&graph.board, graph.topology());
    let (mut found, mut tightest) = (Vec::<Relation>::new(), FxHashMap::default());
    for shape in Shape::LEAPS {
        for (a, b) in stones(graph).flat_map(|a| shape.from(topology, a).map(move |b| (a, b))) {
            if board.stone(a) != board.stone(b) || board.head(a) >= board.head(b) {
                continue;
            }
            let (gap, parts) = (Shape::gap(topology, a, b), [graph.string_at(a), graph.string_at(b)]);
            let is_loose = matches!(shape, Shape::LongJump | Shape::LargeKnight);
            let is_clear = |&point: &Point| board.is_empty(point) || !is_loose && board.stone(point) != board.stone(a);
            if !gap.iter().all(is_clear) || *tightest.entry(parts).or_insert(shape) != shape {
                continue;
            }
            let is_beside = |other: &&mut Relation| {
                let is_open = board.is_empty(gap[0]) && board.is_empty(other.points[0]);
                shape == Shape::Jump && other.parts[..] == parts && is_open && apart(topology, &other.points, &gap) == 1
            };
            match found.iter_mut().find(is_beside) {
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

fn cuts(graph: &Graph) -> Vec<Relation> {
    let mut found = Vec::new();
    for (index, Relation { shape, points: gap, .. }) in graph.relations(Family::Linkage).iter().enumerate() {
        let open: Points = gap.iter().copied().filter(|&point| graph.board.is_empty(point)).collect();
        let cutters: SmallVec<[(Unit, Point); 4]> = match (shape, open.len()) {
            (_, 0) => gap.iter().map(|&stone| (graph.string_at(stone), stone)).collect(),
            // One stone cannot take both points.
            (Some(Shape::Diagonal | Shape::Bamboo), 2..) => continue,
            _ => open.iter().map(|&point| (Unit::Point(point), point)).collect(),
        };
        let linkage = Unit::Relation(Family::Linkage, index);
        found.extend(cutters.into_iter().map(|(cutter, point)| relation([cutter, linkage], smallvec![point])));
    }
    found
}

fn supports(graph: &Graph) -> Vec<Relation> {
    let (board, topology, mut found) = (&graph.board, graph.topology(), Vec::<Relation>::new());
    let stones: Vec<Point> = stones(graph).collect();
    let pairs = stones.iter().flat_map(|&a| stones.iter().map(move |&b| (a, b)));
    let mut pairs: Vec<(usize, Point, Point)> = pairs
        .filter(|&(a, b)| board.stone(a) == board.stone(b) && board.head(a) < board.head(b))
        .filter_map(|(a, b)| Some((spread(topology, a, b)?, a, b)))
        .filter(|&(steps, ..)| (4..=SUPPORT_REACH).contains(&steps))
        .collect();
    pairs.sort_unstable();
    for (_, a, b) in pairs {
        let (gap, parts) = (Shape::gap(topology, a, b), [graph.string_at(a), graph.string_at(b)]);
        let mut known = found.iter().chain(graph.relations(Family::Linkage));
        if gap.iter().all(|&point| board.is_empty(point)) && !known.any(|other| other.parts[..] == parts) {
            found.push(relation(parts, gap));
        }
    }
    found
}

fn pincer(graph: &Graph, stone: Point) -> Option<Relation> {
    let (board, topology) = (&graph.board, graph.topology());
    if !(3..=4).contains(&topology.line(stone)?) || board.chain_size(stone) > 1 {
        return None;
    }
    let (dx, dy) = if topology.line(stone) == topology.lines(stone)[1] { (1, 0) } else { (0, 1) };
    let first_met = |way: isize| {
        let ahead = (1..=PINCER_REACH).flat_map(|step| [0, -1, 1].map(|side| (way * step, side)));
        let mut ahead = ahead.filter_map(|(on, side)| topology.offset(stone, on * dx + side * dy, on * dy + side * dx));
        ahead.find(|&point| !board.is_empty(point)).filter(|&met| board.stone(met) != board.stone(stone))
    };
    Some(relation([first_met(-1)?, first_met(1)?, stone].map(|stone| graph.string_at(stone)), Points::new()))
}

fn influences(graph: &Graph, counts: impl Fn(&[Point]) -> bool) -> Vec<Relation> {
    let mut found = Vec::new();
    for group in graph.groups().all.iter().filter(|group| counts(&group.stones)) {
        let frameworks = graph.territory().frameworks.iter().enumerate();
        let bounded = frameworks.filter(|(_, region)| region.belongs_to(graph, group.color, &group.stones));
        let group = Unit::Group(group.stones[0]);
        found.extend(bounded.map(|(index, _)| relation([group, Unit::Framework(index)], Points::new())));
    }
    found
}

fn is_thick(graph: &Graph, stones: &[Point]) -> bool {
    let is_wall = |&stone: &Point| {
        graph.board.chain_size(stone) >= 3 && graph.topology().line(stone).is_none_or(|line| line >= 4)
    };
    stones.len() >= THICK_STONES
        && stones.iter().any(is_wall)
        && stones.iter().all(|&stone| graph.board.liberties(stone) >= 3)
        && graph.groups().of(stones[0]).is_open()
}

fn races(graph: &Graph) -> Vec<Relation> {
    let board = &graph.board;
    let is_racing = |&head: &Point| {
        board.liberties(head) <= RACE_LIBERTIES
            && (!graph.groups().of(head).is_open() && graph.territory().half_eyes(graph, head) < 4
                || board.liberties(head) <= 3 && board.chain_size(head) > 1)
    };
    let (racers, mut found) = (board.heads().filter(is_racing).collect::<Vec<_>>(), Vec::new());
    for &head in &racers {
        let stones = graph.border(Unit::String(head)).into_iter().filter(|&point| !board.is_empty(point));
        let rivals: Points = distinct(stones.map(|stone| board.head(stone)).collect());
        let rivals = rivals.into_iter().filter(|rival| *rival > head && racers.contains(rival));
        found.extend(rivals.map(|rival| relation([head, rival].map(Unit::String), Points::new())));
    }
    found
}

fn ko(graph: &Graph, stone: Point) -> Option<Relation> {
    let (board, holder) = (&graph.board, graph.board.stone(stone)?);
    let point = (board.liberties(stone) == 1 && board.chain_size(stone) == 1).then(|| board.few_liberties(stone)[0])?;
    let mut taken = board.clone();
    taken.play(holder.opponent(), Move::Play(point));
    taken.ko().map(|_| relation([Unit::String(stone), Unit::Point(point)], smallvec![point]))
}
