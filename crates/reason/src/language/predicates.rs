//! What a condition can ask of the board graph. None of these is a tesuji: those are in `knowledge/`.

use smallvec::SmallVec;
use tewari_board::{Color, Point, Topology};

use super::Matcher;
use crate::graph::{Family, Points, Shape, Unit, across, apart, distinct};

/// `breath` counts no further: counting costs time, and a string with so many liberties is in no trouble.
const MOST_BREATH: usize = 8;

type Units = SmallVec<[Unit; 8]>;

pub(crate) type Test = fn(Matcher, &[Unit]) -> bool;
/// `None` for a unit that has no such measure.
pub(crate) type Measure = fn(Matcher, &[Unit]) -> Option<usize>;
/// The units that some others lead to.
pub(crate) type Link = fn(Matcher, &[Unit]) -> Units;

#[derive(Clone, Copy)]
pub(crate) enum Predicate {
    Test(Test),
    Measure(Measure),
    Link(Link),
    Relation {
        family: Family,
        shape: Option<Shape>,
        /// Whether its first term is the relation's own node.
        has_node: bool,
    },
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
    let family = match shape {
        Some(_) => Family::Linkage,
        None => Family::ALL.into_iter().find(|family| family.id() == name)?,
    };
    let has_node = matches!(family, Family::Linkage | Family::Solid | Family::Support);
    let count = if has_node || family == Family::Pincer { 3 } else { 2 };
    Some((count, Predicate::Relation { family, shape, has_node }))
}

fn test(name: &str) -> Option<Test> {
    Some(match name {
        "empty" => |matcher, of| matches!(of[0], Unit::Point(point) if matcher.graph.board().is_empty(point)),
        "ours" => |matcher, of| matcher.graph.owner(of[0]) == Some(matcher.us),
        "theirs" => |matcher, of| matcher.graph.owner(of[0]) == Some(matcher.us.opponent()),
        "gone" => |_, of| of[0] == Unit::Gone,
        "open" => |matcher, of| matcher.graph.group(of[0]).is_some_and(|group| group.is_open()),
        "capturable" => {
            |matcher, of| matcher.stone_to_read(of[0]).is_some_and(|stone| matcher.graph.stones.is_capturable(stone))
        }
        "doomed" => {
            |matcher, of| matcher.stone_to_read(of[0]).is_some_and(|stone| matcher.graph.stones.is_doomed(stone))
        }
        "alive" => {
            |matcher, of| matcher.stone_to_read(of[0]).is_some_and(|stone| matcher.graph.territory.is_alive(stone))
        }
        _ => return None,
    })
}

fn measure(name: &str) -> Option<(usize, Measure)> {
    Some(match name {
        "size" => (1, |matcher, of| Some(matcher.graph.points(of[0]).len())),
        "liberties" => (1, |matcher, of| Some(matcher.graph.board().liberties(matcher.graph.stone(of[0])?))),
        "breath" => (1, |matcher, of| matcher.liberties_after(of[0])),
        "line" => (1, |matcher, of| matcher.lowest(of[0], Topology::line)),
        "across" => (1, |matcher, of| matcher.lowest(of[0], across)),
        "half-eyes" => (1, |matcher, of| Some(matcher.graph.territory.half_eyes(matcher.graph.stone(of[0])?))),
        "room" => (1, |matcher, of| Some(matcher.graph.group(of[0])?.room)),
        "outlook" => (1, |matcher, of| Some(matcher.graph.group(of[0])?.outlook)),
        "steps-from-ours" => (1, |matcher, of| matcher.steps_from(matcher.us, of[0])),
        "steps-from-theirs" => (1, |matcher, of| matcher.steps_from(matcher.us.opponent(), of[0])),
        "distance" => (2, |matcher, of| {
            Some(apart(matcher.graph.topology(), &matcher.graph.points(of[0]), &matcher.graph.points(of[1])))
        }),
        _ => return None,
    })
}

/// The hierarchy of units.
fn part(name: &str) -> Option<(usize, Link)> {
    Some(match name {
        "string" => (1, |matcher, _| matcher.graph.board().heads().map(Unit::String).collect()),
        "group" => (1, |matcher, _| {
            matcher.graph.stones.groups().all.iter().map(|group| Unit::Group(group.stones[0])).collect()
        }),
        "framework" => (1, |matcher, _| (0..matcher.graph.territory.frameworks().len()).map(Unit::Framework).collect()),
        "last-move" => (1, |matcher, _| points(matcher.graph.last_move)),
        "point-of" => (2, |matcher, of| points(matcher.graph.points(of[0]))),
        "string-of" => (2, |matcher, of| matcher.strings(matcher.graph.points(of[0]))),
        "group-of" => (2, |matcher, of| {
            matcher.graph.stone(of[0]).map(|stone| matcher.graph.stones.group_at(stone)).into_iter().collect()
        }),
        "eye-of" => (2, |matcher, of| matcher.eyes(of[0])),
        "vital-point" => (2, |matcher, of| match of[0] {
            Unit::Eye(index) => points(matcher.graph.territory.vital_point(index)),
            _ => Units::new(),
        }),
        "liberty" => (2, |matcher, of| matcher.liberties(of[0])),
        "linked-to" => (2, |matcher, of| matcher.graph.relations.linked(of[0]).into()),
        "touching" => (2, |matcher, of| matcher.strings(matcher.graph.border(of[0]))),
        _ => return None,
    })
}

/// Points by where they are.
fn place(name: &str) -> Option<(usize, Link)> {
    Some(match name {
        "corner" => (1, |matcher, _| matcher.corners()),
        "on-line" => (2, |matcher, of| matcher.on_line(of[0])),
        "next-to" => (2, |matcher, of| points(matcher.graph.border(of[0]))),
        "diagonal-to" => (2, |matcher, of| matcher.leaps(Shape::Diagonal, of[0])),
        "jump-from" => (2, |matcher, of| matcher.leaps(Shape::Jump, of[0])),
        "knight-from" => (2, |matcher, of| matcher.leaps(Shape::Knight, of[0])),
        "long-jump-from" => (2, |matcher, of| matcher.leaps(Shape::LongJump, of[0])),
        "large-knight-from" => (2, |matcher, of| matcher.leaps(Shape::LargeKnight, of[0])),
        "below" => (2, |matcher, of| matcher.by_line(of[0], -1)),
        "beside" => (2, |matcher, of| matcher.by_line(of[0], 0)),
        "above" => (2, |matcher, of| matcher.by_line(of[0], 1)),
        "within" => (3, |matcher, of| matcher.within(of[0], of[1], |_| true)),
        "reach" => (3, |matcher, of| matcher.within(of[0], of[1], |point| matcher.graph.board().is_empty(point))),
        "between" => (3, |matcher, of| points(matcher.between(of[0], of[1]).unwrap_or_default())),
        "beyond" => (3, |matcher, of| points(matcher.beyond(of[0], of[1]))),
        _ => return None,
    })
}

fn points(points: impl IntoIterator<Item = Point>) -> Units {
    distinct(points.into_iter().map(Unit::Point).collect())
}

impl Matcher<'_> {
    /// A unit's stone, if there is fuel left to read about it.
    fn stone_to_read(self, unit: Unit) -> Option<Point> {
        self.graph.stone(unit).filter(|_| self.fuel.burn_move())
    }

    /// Of the string that our stone on a point would be part of, if the move is legal.
    fn liberties_after(self, unit: Unit) -> Option<usize> {
        let point = unit.as_point()?;
        self.graph.board().check(self.us, point).ok()?;
        Some(self.graph.board().liberties_after(self.us, point, MOST_BREATH))
    }

    fn lowest(self, unit: Unit, line: impl Fn(&Topology, Point) -> Option<usize>) -> Option<usize> {
        self.graph.points(unit).iter().filter_map(|&point| line(self.graph.topology(), point)).min()
    }

    fn eyes(self, unit: Unit) -> Units {
        let Some(stone) = self.graph.stone(unit) else { return Units::new() };
        self.graph.territory.eyes_of(stone).map(Unit::Eye).collect()
    }

    /// A stone's liberties are those of its string.
    fn liberties(self, unit: Unit) -> Units {
        let whole = match unit {
            Unit::Point(stone) if !self.graph.board().is_empty(stone) => Unit::String(stone),
            _ => unit,
        };
        points(self.graph.border(whole).into_iter().filter(|&point| self.graph.board().is_empty(point)))
    }

    fn corners(self) -> Units {
        let topology = self.graph.topology();
        points(topology.points().filter(|&point| across(topology, point) == Some(1)))
    }

    fn on_line(self, number: Unit) -> Units {
        let topology = self.graph.topology();
        let is_on_it = |&point: &Point| topology.line(point).is_some_and(|line| Unit::Number(line as i32) == number);
        points(topology.points().filter(is_on_it))
    }

    fn between(self, one: Unit, other: Unit) -> Option<Points> {
        Some(Shape::gap(self.graph.topology(), one.as_point()?, other.as_point()?))
    }

    /// The point that the step from one point to another leads to, if it is taken again.
    fn beyond(self, from: Unit, over: Unit) -> Option<Point> {
        let topology = self.graph.topology();
        let over = over.as_point()?;
        let (dx, dy) = topology.offset_between(from.as_point()?, over)?;
        topology.offset(over, dx, dy)
    }

    fn steps_from(self, color: Color, unit: Unit) -> Option<usize> {
        Some(self.graph.stones.groups().away[color][unit.as_point()?.index()].min(self.graph.topology().area()))
    }

    fn strings(self, points: Points) -> Units {
        let stones = points.into_iter().filter(|&point| !self.graph.board().is_empty(point));
        distinct(stones.map(|stone| self.graph.stones.string_at(stone)).collect())
    }

    /// Any shape but a diagonal needs its gap to be empty.
    fn leaps(self, shape: Shape, unit: Unit) -> Units {
        let board = self.graph.board();
        let topology = self.graph.topology();
        let is_clear = |&(a, b): &(Point, Point)| {
            shape == Shape::Diagonal || Shape::gap(topology, a, b).iter().all(|&point| board.is_empty(point))
        };
        let pairs = self.graph.points(unit).into_iter().flat_map(|a| shape.from(topology, a).map(move |b| (a, b)));
        points(pairs.filter(is_clear).map(|(_, b)| b))
    }

    /// A unit's neighbours that are so many lines higher.
    fn by_line(self, unit: Unit, rise: isize) -> Units {
        let board = self.graph.board();
        let topology = self.graph.topology();
        let pairs = self.graph.points(unit).into_iter().flat_map(|a| board.neighbours(a).iter().map(move |&b| (a, b)));
        let rises = |&(a, b): &(Point, Point)| {
            topology.line(a).is_some_and(|line| line.checked_add_signed(rise) == topology.line(b))
        };
        points(pairs.filter(rises).map(|(_, b)| b))
    }

    /// The points outside a unit that are at most so many steps from it.
    fn within(self, unit: Unit, steps: Unit, is_passable: impl Fn(Point) -> bool) -> Units {
        let Unit::Number(steps) = steps else { return Units::new() };
        let mut reached = self.graph.points(unit);
        let own_count = reached.len();
        let mut is_seen = vec![false; self.graph.topology().area()];
        for point in &reached {
            is_seen[point.index()] = true;
        }
        let mut frontier = 0..own_count;
        for _ in 0..steps.min(is_seen.len() as i32) {
            for index in frontier.clone() {
                for &next in self.graph.board().neighbours(reached[index]) {
                    if is_passable(next) && !is_seen[next.index()] {
                        is_seen[next.index()] = true;
                        reached.push(next);
                    }
                }
            }
            frontier = frontier.end..reached.len();
        }
        points(reached[own_count..].iter().copied())
    }
}
