//! What each point of a finished position is, given its dead stones.

use tewari_board::{Board, ByColor, Color, Game, Move, Point, Rules, Setup, Tax};

use crate::eyes::Eyes;
use crate::layout::Layout;
use crate::{Gap, Ledger, Method, seki};

/// The eyes that a group needs.
const TAX: usize = 2;

/// What a point is at the count, whatever stood on it that was dead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A stone that stays.
    Stone(Color),
    /// Surrounded by a group with two eyes.
    Territory(Color),
    /// Surrounded, but its owner has to play there once the dame are filled.
    Teire(Color),
    /// Surrounded by a group without two eyes.
    SekiEye(Color),
    /// Such a point where its owner could still play.
    SekiRoom(Color),
    /// A dame in a seki that only this player can fill.
    OneSided(Color),
    /// Nobody's.
    Dame,
}

impl Mark {
    /// Whose it is by area.
    pub fn owner(self) -> Option<Color> {
        use Mark::*;
        let (Stone(color) | Territory(color) | Teire(color) | SekiEye(color) | SekiRoom(color) | OneSided(color)) =
            self
        else {
            return None;
        };
        Some(color)
    }

    /// Who has a stone on it or scores it under these rules, before any group tax.
    pub fn scorer(self, rules: Rules) -> Option<Color> {
        self.owner().filter(|_| match self {
            Mark::Stone(_) | Mark::Territory(_) | Mark::Dame => true,
            Mark::Teire(_) => rules.counts_stones(),
            Mark::OneSided(_) => rules.counts_stones() && !rules.cleanup,
            Mark::SekiRoom(_) => rules.counts_stones() || rules.tax == Tax::None,
            Mark::SekiEye(_) => rules.tax == Tax::None,
        })
    }
}

/// What one player has besides points, under any rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Side {
    /// The opponent's stones that they captured in play.
    pub captures: usize,
    /// The opponent's dead stones.
    pub dead: usize,
    /// Their turns.
    pub turns: usize,
    /// The passes among those.
    pub passes: usize,
    /// The points that their groups must keep as eyes, outside seki.
    pub tax: usize,
}

/// A position with its dead stones taken off.
#[derive(Clone, Debug, PartialEq)]
pub struct Count {
    /// What each point is.
    pub marks: Vec<Mark>,
    /// The dead stones, in order.
    pub dead: Vec<Point>,
    /// The stones that live in seki, in order.
    pub seki: Vec<Point>,
    /// The players' other terms.
    pub sides: ByColor<Side>,
    /// Black's margin under the game's rules, after komi.
    pub lead: f32,
}

impl Count {
    /// Takes off the `dead` stones and counts. False eyes are no territory, unless the game was played out.
    pub fn new(game: &Game, dead: &[Point]) -> Count {
        Count::with_teire(game, dead, (!is_played_out(game)).then_some(&[]), &[])
    }

    /// The same, with false eyes and more points that have to be filled, or with `None` as the board stands. A
    /// group with room behind one of the `gaps` has yet to make its eyes there, and is in no seki.
    pub(crate) fn with_teire(game: &Game, dead: &[Point], teire: Option<&[Point]>, gaps: &[Gap]) -> Count {
        let (board, topology, layout) = (game.board(), game.topology(), Layout::new(game.board(), dead));
        let mark = |point: Point| match (layout.living[point.index()], layout.owners[point.index()]) {
            (Some(color), _) => Mark::Stone(color),
            (_, Some(color)) if teire.is_some_and(|teire| teire.contains(&point)) => Mark::Teire(color),
            (_, Some(color)) => Mark::Territory(color),
            _ => Mark::Dame,
        };
        let mut marks = Vec::from_iter(topology.points().map(mark));
        // Such rules score a seki like anything else, so the search need not pay for finding it.
        let is_bare = game.rules.cleanup && game.rules.counts_stones() && game.rules.tax == Tax::None;
        let seki = if is_bare { Vec::new() } else { mark_eyes(&layout, &mut marks, teire.is_some(), gaps) };
        let dead = Vec::from_iter(topology.points().filter(|&point| layout.is_dead(point)));
        let sides = ByColor::from_fn(|color| {
            let turns = || game.turns().iter().filter(|turn| turn.color == color);
            let areas = topology.regions(|point| layout.owners[point.index()] == Some(color));
            let tax = |area: &Vec<Point>| {
                area.iter().filter(|p| marks[p.index()] == Mark::Territory(color)).take(TAX).count()
            };
            Side {
                captures: board.prisoners(color) as usize,
                dead: dead.iter().filter(|&&stone| board.stone(stone) != Some(color)).count(),
                turns: turns().count(),
                passes: turns().filter(|turn| turn.mv == Move::Pass).count(),
                tax: areas.iter().map(tax).sum(),
            }
        });
        let count = Count { marks, dead, seki, sides, lead: 0.0 };
        Count { lead: Ledger::new(game, &count, Method::of(game.rules)).lead(), ..count }
    }

    /// The points with this mark.
    pub fn points(&self, mark: Mark) -> impl Iterator<Item = Point> {
        (0..self.marks.len()).filter(move |&index| self.marks[index] == mark).map(Point::new)
    }

    /// Who has a stone on each point or scores it.
    pub fn scorers(&self, rules: Rules) -> Vec<Option<Color>> {
        self.marks.iter().map(|mark| mark.scorer(rules)).collect()
    }

    /// The stones that a player has had on the board, by playing them or from the start.
    pub fn placed(&self, color: Color) -> usize {
        let taken = self.sides[color.opponent()];
        self.points(Mark::Stone(color)).count() + taken.captures + taken.dead
    }
}

/// Whether the players played and then both passed. They have waived what filling the dame could still force, and
/// servers count so too. Professional records stop without passes, and leave those moves to the reader.
pub(crate) fn is_played_out(game: &Game) -> bool {
    (2..game.turns().len()).contains(&game.passes())
}

/// The board without some stones.
pub(crate) fn without(board: &Board, stones: impl IntoIterator<Item = Point>) -> Board {
    let mut setup = Setup::from_board(board);
    stones.into_iter().for_each(|stone| setup.set(stone, None));
    setup.into_board().expect("taking stones off takes no liberty away")
}

/// Marks false eyes and the points in seki, and returns the stones in seki.
fn mark_eyes(layout: &Layout, marks: &mut [Mark], has_teire: bool, gaps: &[Gap]) -> Vec<Point> {
    let (eyes, groups, mut eyeless) = (ByColor::from_fn(|color| Eyes::new(layout, color)), layout.groups(), Vec::new());
    for group in &groups {
        let has_room = gaps.iter().any(|gap| gap.color == group.color && group.dame.contains(&gap.behind[0]));
        if has_room || eyes[group.color].are_two(group) {
            let teire = if has_teire { eyes[group.color].to_fill(group) } else { Vec::new() };
            teire.iter().for_each(|point| marks[point.index()] = Mark::Teire(group.color));
        } else {
            group.space.iter().for_each(|point| marks[point.index()] = Mark::SekiEye(group.color));
            eyeless.push(group);
        }
    }
    let pockets = seki::pockets(layout, &eyeless).concat();
    let is_by_pocket = |&stone: &Point| layout.board.neighbours(stone).iter().any(|next| pockets.contains(next));
    eyeless.retain(|group| !group.space.is_empty() || group.stones.iter().any(is_by_pocket));
    if eyeless.is_empty() {
        return Vec::new();
    }
    let mut board = without(layout.board, layout.topology().points().filter(|&point| layout.is_dead(point)));
    seki::fill_one_sided(&mut board, &pockets)
        .iter()
        .for_each(|&(color, point)| marks[point.index()] = Mark::OneSided(color));
    for group in &eyeless {
        let room = seki::fill(&mut board, group.color, &group.space);
        room.iter().for_each(|point| marks[point.index()] = Mark::SekiRoom(group.color));
    }
    let mut stones = Vec::from_iter(eyeless.iter().flat_map(|group| group.stones.iter().copied()));
    stones.sort();
    stones
}
