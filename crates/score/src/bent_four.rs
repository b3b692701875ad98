//! Bent four in the corner. It looks like a seki, but the attacker can start a ko whenever no threats are left.

use tewari_board::{Board, Point};
use tewari_tactics::liberties_of;

use crate::eyes::Eyes;
use crate::layout::Layout;

/// The groups whose only eye space holds three stones that one more would make a bent four around the corner.
pub fn victims(board: &Board, dead: &[Point]) -> Vec<Vec<Point>> {
    let victim = |corner: Point| {
        let (attacker, stones) = (board.stone(corner)?, Vec::from_iter(board.chain(corner)));
        let liberties =
            Some(liberties_of(board, &stones)).filter(|liberties| (stones.len(), liberties.len()) == (3, 2))?;
        liberties.iter().find(|&&liberty| is_bent_four(board, corner, &[&stones[..], &[liberty]].concat()))?;
        let is_wall = |stone: &Point| stones.iter().any(|&own| board.neighbours(own).contains(stone));
        let wall = Vec::from_iter(board.topology().points().filter(|stone| !board.is_empty(*stone) && is_wall(stone)));
        let others =
            dead.iter().copied().filter(|&stone| wall.iter().all(|&near| board.head(near) != board.head(stone)));
        let layout = Layout::new(board, &Vec::from_iter(others.chain(stones.iter().copied())));
        let group =
            layout.groups().into_iter().find(|group| group.color != attacker && group.space.contains(&corner))?;
        let space = [stones, liberties].concat();
        let is_closed =
            space.iter().flat_map(|&p| board.neighbours(p)).all(|p| space.contains(p) || !layout.is_space(*p));
        (is_closed && Eyes::new(&layout, group.color).besides(&group, corner) == 0).then_some(group.stones)
    };
    board.topology().points().filter(|&point| board.neighbours(point).len() == 2).filter_map(victim).collect()
}

/// Whether four connected points are the corner, both of its neighbours, and the next along an edge.
fn is_bent_four(board: &Board, corner: Point, points: &[Point]) -> bool {
    let is_on_edge = |&point: &Point| board.neighbours(point).len() <= 3;
    board.neighbours(corner).iter().all(|side| points.contains(side)) && points.iter().all(is_on_edge)
}
