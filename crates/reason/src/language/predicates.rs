//! What a condition can ask of the network. None of these is a tesuji: those are in `knowledge/`.

use smallvec::SmallVec;
use tewari_board::{Color, Point};

use super::Side;
use crate::graph::{Fact, Family, Points, Shape, Unit, across, apart, distinct};

type Units = SmallVec<[Unit; 8]>;

pub(crate) type Test = fn(Side, &[Unit]) -> bool;
/// `None` for a unit that has no such measure.
pub(crate) type Measure = fn(Side, &[Unit]) -> Option<usize>;
pub(crate) type Link = fn(Side, &[Unit]) -> Units;

#[derive(Clone, Copy)]
pub(crate) enum Predicate {
    Test(Test),
    Measure(Measure),
    Link(Link),
    /// With whether its first term is the relation's own node.
    Relation(Family, Option<Shape>, bool),
}

/// The predicate with this name, and how many terms it takes.
pub(crate) fn predicate(name: &str) -> Option<(usize, Predicate)> {
    let tests = || test(name).map(|test| (1, Predicate::Test(test)));
    let measures = || measure(name).map(|(count, measure)| (count, Predicate::Measure(measure)));
    let links = || part(name).or_else(|| place(name)).map(|(count, link)| (count, Predicate::Link(link)));
    relation(name).or_else(tests).or_else(measures).or_else(links)
}

fn relation(name: &str) -> Option<(usize, Predicate)> {
    let shape = Shape::LEAPS.into_iter().chain([Shape::Bamboo]).find(|shape| shape.id() == name);
    let family =
        shape.map(|_| Family::Linkage).or_else(|| Family::ALL.into_iter().find(|family| family.id() == name))?;
    let has_node = matches!(family, Family::Linkage | Family::Solid | Family::Support);
    Some((if has_node || family == Family::Pincer { 3 } else { 2 }, Predicate::Relation(family, shape, has_node)))
}

fn test(name: &str) -> Option<Test> {
    Some(match name {
        "empty" => |side, of| matches!(of[0], Unit::Point(point) if side.graph.board.is_empty(point)),
        "ours" => |side, of| side.graph.owner(of[0]) == Some(side.us),
        "theirs" => |side, of| side.graph.owner(of[0]) == Some(side.us.opponent()),
        "gone" => |_, of| of[0] == Unit::Gone,
        "open" => |side, of| side.graph.group(of[0]).is_some_and(|group| group.is_open()),
        "capturable" => |side, of| side.fact(Fact::Capturable, of[0]),
        "doomed" => |side, of| side.fact(Fact::Doomed, of[0]),
        "alive" => |side, of| side.fact(Fact::Alive, of[0]),
        _ => return None,
    })
}

fn measure(name: &str) -> Option<(usize, Measure)> {
    Some(match name {
        "size" => (1, |side, of| Some(side.graph.points(of[0]).len())),
        "liberties" => (1, |side, of| Some(side.graph.board.liberties(side.graph.stone(of[0])?))),
        "breath" => (1, |side, of| {
            let (board, point) = (&side.graph.board, point(of[0])?);
            board.check(side.us, point).ok().map(|()| board.liberties_after(side.us, point, 8))
        }),
        "line" => {
            (1, |side, of| side.graph.points(of[0]).iter().filter_map(|&point| side.graph.topology().line(point)).min())
        }
        "across" => (1, |side, of| {
            side.graph.points(of[0]).iter().filter_map(|&point| across(side.graph.topology(), point)).min()
        }),
        "half-eyes" => (1, |side, of| Some(side.graph.territory().half_eyes(side.graph, side.graph.stone(of[0])?))),
        "room" => (1, |side, of| Some(side.graph.group(of[0])?.room)),
        "outlook" => (1, |side, of| Some(side.graph.group(of[0])?.outlook)),
        "steps-from-ours" => (1, |side, of| side.steps_from(side.us, of[0])),
        "steps-from-theirs" => (1, |side, of| side.steps_from(side.us.opponent(), of[0])),
        "distance" => {
            (2, |side, of| Some(apart(side.graph.topology(), &side.graph.points(of[0]), &side.graph.points(of[1]))))
        }
        _ => return None,
    })
}

/// The hierarchy of units.
fn part(name: &str) -> Option<(usize, Link)> {
    Some(match name {
        "string" => (1, |side, _| side.graph.board.heads().map(Unit::String).collect()),
        "group" => (1, |side, _| side.graph.groups().all.iter().map(|group| Unit::Group(group.stones[0])).collect()),
        "framework" => (1, |side, _| (0..side.graph.territory().frameworks.len()).map(Unit::Framework).collect()),
        "last-move" => (1, |side, _| points(side.graph.last_move)),
        "point-of" => (2, |side, of| points(side.graph.points(of[0]))),
        "string-of" => (2, |side, of| side.strings(side.graph.points(of[0]))),
        "group-of" => {
            (2, |side, of| side.graph.stone(of[0]).map(|stone| side.graph.group_at(stone)).into_iter().collect())
        }
        "eye-of" => (2, |side, of| {
            let stone = side.graph.stone(of[0]).into_iter();
            stone.flat_map(|stone| side.graph.territory().eyes_of(side.graph, stone)).map(Unit::Eye).collect()
        }),
        "vital-point" => (2, |side, of| match of[0] {
            Unit::Eye(index) => points(side.graph.territory().eyes[index].vital_point(side.graph)),
            _ => Units::new(),
        }),
        "liberty" => (2, |side, of| {
            let whole = if let (Unit::Point(_), Some(stone)) = (of[0], side.graph.stone(of[0])) {
                Unit::String(stone)
            } else {
                of[0]
            };
            points(side.graph.border(whole).into_iter().filter(|&point| side.graph.board.is_empty(point)))
        }),
        "linked-to" => (2, |side, of| side.graph.linked(of[0]).into()),
        "touching" => (2, |side, of| side.strings(side.graph.border(of[0]))),
        _ => return None,
    })
}

/// Points by where they are.
fn place(name: &str) -> Option<(usize, Link)> {
    Some(match name {
        "corner" => (1, |side, _| {
            points(side.graph.topology().points().filter(|&point| across(side.graph.topology(), point) == Some(1)))
        }),
        "on-line" => (2, |side, of| {
            let line = |point: Point| side.graph.topology().line(point).map(|line| Unit::Number(line as i32));
            points(side.graph.topology().points().filter(|&point| line(point) == Some(of[0])))
        }),
        "next-to" => (2, |side, of| points(side.graph.border(of[0]))),
        "diagonal-to" => (2, |side, of| side.leaps(Shape::Diagonal, of[0])),
        "jump-from" => (2, |side, of| side.leaps(Shape::Jump, of[0])),
        "knight-from" => (2, |side, of| side.leaps(Shape::Knight, of[0])),
        "long-jump-from" => (2, |side, of| side.leaps(Shape::LongJump, of[0])),
        "large-knight-from" => (2, |side, of| side.leaps(Shape::LargeKnight, of[0])),
        "below" => (2, |side, of| side.by_line(of[0], -1)),
        "beside" => (2, |side, of| side.by_line(of[0], 0)),
        "above" => (2, |side, of| side.by_line(of[0], 1)),
        "within" => (3, |side, of| side.spread(of[0], of[1], |_| true)),
        "reach" => (3, |side, of| side.spread(of[0], of[1], |point| side.graph.board.is_empty(point))),
        "between" => (3, |side, of| {
            points(
                point(of[0]).zip(point(of[1])).into_iter().flat_map(|(a, b)| Shape::gap(side.graph.topology(), a, b)),
            )
        }),
        "beyond" => (3, |side, of| {
            let topology = side.graph.topology();
            let beyond = |(a, b): (Point, Point)| topology.way(a, b).and_then(|(dx, dy)| topology.offset(b, dx, dy));
            points(point(of[0]).zip(point(of[1])).and_then(beyond))
        }),
        _ => return None,
    })
}

fn point(unit: Unit) -> Option<Point> {
    if let Unit::Point(point) = unit { Some(point) } else { None }
}

fn points(points: impl IntoIterator<Item = Point>) -> Units {
    distinct(points.into_iter().map(Unit::Point).collect())
}

impl Side<'_> {
    fn fact(self, fact: Fact, unit: Unit) -> bool {
        self.graph.stone(unit).is_some_and(|stone| self.fuel.burn_move() && self.graph.holds(fact, stone))
    }

    fn steps_from(self, color: Color, unit: Unit) -> Option<usize> {
        Some(self.graph.groups().away[color][point(unit)?.index()].min(self.graph.topology().area()))
    }

    fn strings(self, points: Points) -> Units {
        let stones = points.into_iter().filter(|&point| !self.graph.board.is_empty(point));
        distinct(stones.map(|stone| self.graph.string_at(stone)).collect())
    }

    /// Any shape but a diagonal needs its gap to be empty.
    fn leaps(self, shape: Shape, unit: Unit) -> Units {
        let (board, topology) = (&self.graph.board, self.graph.topology());
        let is_clear = |&(a, b): &(Point, Point)| {
            shape == Shape::Diagonal || Shape::gap(topology, a, b).iter().all(|&point| board.is_empty(point))
        };
        let pairs = self.graph.points(unit).into_iter().flat_map(|a| shape.from(topology, a).map(move |b| (a, b)));
        points(pairs.filter(is_clear).map(|(_, b)| b))
    }

    fn by_line(self, unit: Unit, rise: isize) -> Units {
        let (board, topology) = (&self.graph.board, self.graph.topology());
        let pairs = self.graph.points(unit).into_iter().flat_map(|a| board.neighbours(a).iter().map(move |&b| (a, b)));
        let rises = |&(a, b): &(Point, Point)| {
            topology.line(a).is_some_and(|line| line.checked_add_signed(rise) == topology.line(b))
        };
        points(pairs.filter(rises).map(|(_, b)| b))
    }

    /// The points outside a unit that are at most so many steps from it.
    fn spread(self, unit: Unit, most: Unit, passable: impl Fn(Point) -> bool) -> Units {
        let (Unit::Number(most), mut reached) = (most, self.graph.points(unit)) else { return Units::new() };
        let (mut seen, own, mut done) = (vec![false; self.graph.topology().area()], reached.len(), 0);
        reached.iter().for_each(|point| seen[point.index()] = true);
        for _ in 0..most.min(seen.len() as i32) {
            for index in std::mem::replace(&mut done, reached.len())..reached.len() {
                let around = self.graph.board.neighbours(reached[index]).iter().copied();
                reached
                    .extend(around.filter(|&next| passable(next) && !std::mem::replace(&mut seen[next.index()], true)));
            }
        }
        points(reached[own..].iter().copied())
    }
}
