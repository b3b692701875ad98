//! The game played to its very end, with a stone wherever one can stand.

use tewari_board::{Board, Color, Move, Point, Topology};

use crate::count::without;
use crate::{Count, Mark, seki};

/// The board without its dead stones, and with each player's points filled but for the eyes that they need. Dame that
/// either player could fill stay empty.
pub fn filled(board: &Board, count: &Count) -> Board {
    let (mut board, topology) = (without(board, count.dead.iter().copied()), board.topology());
    let mut play = |color: Color, point: Point| board.play(color, Move::Play(point));
    let mut left = Vec::new();
    for color in Color::BOTH {
        [Mark::SekiRoom, Mark::OneSided]
            .iter()
            .flat_map(|kind| count.points(kind(color)))
            .for_each(|point| play(color, point));
        let is_own = |point: Point| count.marks[point.index()].owner() == Some(color);
        for area in topology.regions(is_own) {
            let is_open = |point: &Point| matches!(count.marks[point.index()], Mark::Territory(_) | Mark::Teire(_));
            let open = Vec::from_iter(area.iter().copied().filter(is_open));
            match two_eyes(topology, &area, &open) {
                Some(eyes) => open.iter().filter(|point| !eyes.contains(point)).for_each(|&point| play(color, point)),
                None => left.push((color, open)),
            }
        }
    }
    // These live by a link across the dame, so they keep what territory they have for eyes.
    for (color, open) in left {
        let (eyes, _): (Vec<Point>, Vec<Point>) =
            open.iter().partition(|p| count.marks[p.index()] == Mark::Territory(color));
        let kept = &eyes[..eyes.len().min(2)];
        seki::fill(&mut board, color, &Vec::from_iter(open.into_iter().filter(|point| !kept.contains(point))));
    }
    board
}

/// Two of the open points that every chain would touch if the rest of the area were filled.
fn two_eyes(topology: &Topology, area: &[Point], open: &[Point]) -> Option<[Point; 2]> {
    let mut is_inside = vec![false; topology.area()];
    area.iter().for_each(|point| is_inside[point.index()] = true);
    let mut pairs =
        open.iter().enumerate().flat_map(|(index, &one)| open[index + 1..].iter().map(move |&other| [one, other]));
    pairs.find(|eyes| {
        let touches =
            |chain: &Vec<Point>| eyes.iter().all(|&eye| topology.neighbours(eye).iter().any(|p| chain.contains(p)));
        !topology.neighbours(eyes[0]).contains(&eyes[1])
            && topology.regions(|point| is_inside[point.index()] && !eyes.contains(&point)).iter().all(touches)
    })
}
