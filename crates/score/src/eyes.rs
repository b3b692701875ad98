//! Which surrounded points are false eyes, and which groups have two eyes.

use tewari_board::{Color, Point};

use crate::layout::{Group, Layout};
use crate::space::Space;

/// Nobody can spoil a space with this many points, and two more for each dead stone and each leak.
const ROOMY: usize = 9;
/// Nor a larger one than this.
const LARGEST: usize = 16;

/// One player's eyes.
pub struct Eyes<'a> {
    layout: &'a Layout<'a>,
    color: Color,
    /// Points that can be no eye: the stones around them fall apart without them, or they are open to the dame.
    is_leak: Vec<bool>,
    /// The connected parts of what the opponent is shut out of, each with the eyes that it is worth.
    spaces: Vec<(Vec<Point>, usize)>,
}

impl<'a> Eyes<'a> {
    pub fn new(layout: &'a Layout<'a>, color: Color) -> Eyes<'a> {
        let (topology, opponent) = (layout.topology(), color.opponent());
        let theirs = topology.points().filter(|point| layout.living[point.index()] == Some(opponent));
        let reach = topology.steps(theirs, |point| layout.held[opponent][point.index()] && !layout.joins(color, point));
        let is_open = |point: Point| layout.living[point.index()].is_none();
        let is_inner =
            |point: Point| is_open(point) && layout.held[color][point.index()] && reach[point.index()] == usize::MAX;
        let mut eyes = Eyes { layout, color, is_leak: Vec::new(), spaces: Vec::new() };
        let is_leak = |point: Point| {
            let sides = topology.neighbours(point);
            let is_false = || {
                let steps = eyes.around(point, sides[0]);
                sides.iter().any(|side| steps[side.index()] == usize::MAX)
            };
            sides.iter().any(|&side| !is_inner(side) && layout.living[side.index()] != Some(color))
                || !sides.is_empty() && sides.iter().filter(|&&side| is_inner(side)).count() <= 1 && is_false()
        };
        eyes.is_leak = topology.points().map(|point| is_inner(point) && is_leak(point)).collect();
        eyes.spaces = topology.regions(is_inner).into_iter().map(|space| (space.clone(), eyes.worth(&space))).collect();
        eyes
    }

    fn is_roomy(&self, space: &[Point]) -> bool {
        let flaws = space.iter().filter(|&&point| self.layout.is_dead(point) || self.is_leak[point.index()]).count();
        space.len() > LARGEST || space.len() >= ROOMY + 2 * flaws
    }

    fn worth(&self, space: &[Point]) -> usize {
        let (leaks, real) = space.iter().partition(|point| self.is_leak[point.index()]);
        if self.is_roomy(space) { 2 } else { Space { board: self.layout.board, owner: self.color, real, leaks }.eyes() }
    }

    /// The steps from one side of a point through all else that the player holds.
    fn around(&self, point: Point, side: Point) -> Vec<usize> {
        self.layout.topology().steps([side], |other| other != point && self.layout.held[self.color][other.index()])
    }

    fn spaces_of(&self, group: &Group) -> impl Iterator<Item = &(Vec<Point>, usize)> {
        self.spaces.iter().filter(|(space, _)| group.space.contains(&space[0]) || group.dame.contains(&space[0]))
    }

    /// Whether a group has two eyes, or room to make them.
    pub fn are_two(&self, group: &Group) -> bool {
        self.spaces_of(group).map(|(_, worth)| worth).sum::<usize>() >= 2
    }

    /// The eyes that it has outside the space with this point.
    pub fn besides(&self, group: &Group, point: Point) -> usize {
        self.spaces_of(group).filter(|(space, _)| !space.contains(&point)).map(|(_, worth)| worth).sum()
    }

    /// Whether it has two even if the opponent moves first, at a glance.
    pub fn are_plain(&self, group: &Group) -> bool {
        let sure = |(space, worth): &(Vec<Point>, usize)| match space.iter().filter(|p| self.is_leak[p.index()]).count()
        {
            _ if self.is_roomy(space) => 2,
            leaks => usize::from(*worth > leaks),
        };
        self.spaces_of(group).map(sure).sum::<usize>() >= 2
    }

    /// The false eyes that will have to be filled, since some stones beside them have no eye of their own. A stone
    /// that was thrown in there has to be taken first.
    pub fn to_fill(&self, group: &Group) -> Vec<Point> {
        let (layout, mut points) = (self.layout, Vec::new());
        let real = self.spaces_of(group).filter(|(_, worth)| *worth > 0).flat_map(|(space, _)| space);
        let real = Vec::from_iter(real.filter(|point| !self.is_leak[point.index()]));
        for &point in group.space.iter().filter(|point| self.is_leak[point.index()]) {
            let is_eyeless = |&side: &Point| {
                let steps = self.around(point, side);
                real.iter().all(|eye| steps[eye.index()] == usize::MAX)
            };
            let sides = layout.board.neighbours(point);
            if sides.iter().filter(|&&side| !layout.is_space(side)).any(is_eyeless) {
                points.push(point);
                points.extend(sides.iter().filter(|&&side| layout.is_dead(point) && layout.is_space(side)));
            }
        }
        points
    }
}
