//! What holds even if a player passes for ever (Benson, 1976), in plain code over any view of a board.

use tewari_board::{Board, Color, Point, Topology};

use crate::points::{Points, border, flood};

/// What is certain about a point, whatever the opponent plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unconditional {
    /// A stone that can never be captured.
    Alive,
    /// A stone in the opponent's territory.
    Dead,
    /// An empty point inside living stones, where the opponent cannot live.
    Territory(Color),
}

/// Those of the chains that have two vital regions, each enclosed only by such chains.
pub fn living(
    topology: &Topology,
    chains: Vec<Vec<Point>>,
    regions: Vec<Vec<Point>>,
    is_empty: impl Fn(Point) -> bool,
) -> Points {
    let with_border = |points: Vec<Point>| (border(topology, &points), points);
    let [mut chains, mut regions] =
        [chains, regions].map(|parts| parts.into_iter().map(with_border).collect::<Vec<_>>());
    loop {
        let alive: Points = chains.iter().flat_map(|(_, stones)| stones).copied().collect();
        regions.retain(|(wall, _)| wall.is_subset(&alive));
        let before = chains.len();
        chains.retain(|(beside, _)| {
            let is_vital = |region: &[Point]| region.iter().all(|&point| !is_empty(point) || beside.contains(&point));
            regions.iter().filter(|(_, region)| is_vital(region)).count() >= 2
        });
        if chains.len() == before {
            return alive;
        }
    }
}

/// Whether a player who had all the points `inside` could leave two real eyes among those in `room`.
pub fn holds_two_eyes(topology: &Topology, inside: &Points, mut room: Points) -> bool {
    let is_false = |room: &Points, eye: Point| {
        let sides = topology.neighbours(eye);
        let others = room.iter().copied().filter(|&other| other != eye && !sides.contains(&other));
        let supported = flood(topology, others, |point| point != eye && inside.contains(&point));
        supported.is_empty() || !sides.iter().all(|side| supported.contains(side) || !inside.contains(side))
    };
    while let Some(eye) = room.iter().copied().find(|&eye| is_false(&room, eye)) {
        room.remove(&eye);
    }
    !room.is_empty()
}

/// What is certain about each point.
pub fn unconditional(board: &Board) -> Vec<Option<Unconditional>> {
    let topology = board.topology();
    let mut states = vec![None; topology.area()];
    for color in Color::BOTH {
        let [chains, regions] = [true, false].map(|own| topology.regions(|p| (board.stone(p) == Some(color)) == own));
        let alive = living(topology, chains, regions, |point| board.is_empty(point));
        alive.iter().for_each(|stone| states[stone.index()] = Some(Unconditional::Alive));
        for region in topology.regions(|point| !alive.is_empty() && !alive.contains(&point)) {
            let is_inner = |point: &Point| board.neighbours(*point).iter().all(|next| !alive.contains(next));
            let room = region.iter().copied().filter(is_inner).collect();
            if !holds_two_eyes(topology, &region.iter().copied().collect(), room) {
                for point in region {
                    states[point.index()] = match board.stone(point) {
                        None => Some(Unconditional::Territory(color)),
                        Some(owner) => (owner != color).then_some(Unconditional::Dead),
                    };
                }
            }
        }
    }
    states
}
