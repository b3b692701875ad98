//! The defensive moves that filling the dame will force, beyond false eyes.

use tewari_board::{Board, Color, Move, Point};
use tewari_tactics::{Budget, Grade, Question, liberties_of, read};

use crate::eyes::Eyes;
use crate::layout::Layout;
use crate::{Count, Mark, Ruling};

/// Chains with more liberties than this are in no danger from the dame.
const MOST_LIBERTIES: usize = 3;
const NODES: u64 = 1500;

/// The points of a player's territory where they will have to play.
pub fn forced(layout: &Layout, count: &Count, color: Color, ruling: &Ruling, budget: &mut Budget) -> Vec<Point> {
    let (board, mut points) = (layout.board, Vec::new());
    let mut after = with_dame_filled(layout, count, color);
    // What the players have called alive needs no defence, and what they have called dead no capture.
    let is_open = |&stone: &Point| {
        let is_ruled = |&near: &Point| ruling.names(board, near);
        !count.seki.contains(&stone)
            && !board.chain(stone).any(|own| is_ruled(&own) || board.neighbours(own).iter().any(is_ruled))
    };
    let chains = board.heads().filter(|&head| count.marks[head.index()] == Mark::Stone(color)).filter(is_open);
    let (eyes, mut groups) = (Eyes::new(layout, color), layout.groups());
    groups.retain(|group| {
        group.color == color && !group.space.is_empty() && !eyes.are_plain(group) && group.stones.iter().all(is_open)
    });
    let questions = chains.map(|head| Question::Capture(vec![head]));
    for question in questions.chain(groups.into_iter().map(|group| Question::TwoEyes(group.stones))) {
        let is_at_risk = question.stones().iter().all(|&stone| after.stone(stone) == Some(color))
            && (matches!(question, Question::TwoEyes(_)) || after.liberties(question.stones()[0]) <= MOST_LIBERTIES);
        // A weakness that is there already is no matter of dame.
        if is_at_risk && falls(&after, &question, budget) == Some(true) && falls(board, &question, budget) != Some(true)
        {
            let defence = defend(&mut after, &question, count, budget);
            points.extend(defence.filter(|point| count.marks[point.index()] == Mark::Territory(color)));
        }
    }
    points
}

/// Whether the opponent, to move, succeeds.
fn falls(board: &Board, question: &Question, budget: &mut Budget) -> Option<bool> {
    let answer = budget.at_most(NODES, |budget| read(board, question.owner(board).opponent(), question, budget))?;
    Some(answer.grade >= Grade::BetterKo)
}

/// Plays a move that meets the threat, on a dame if one will do.
fn defend(board: &mut Board, question: &Question, count: &Count, budget: &mut Budget) -> Option<Point> {
    let (color, near) =
        (question.owner(board), liberties_of(board, &Vec::from_iter(board.chain(question.stones()[0]))));
    let key =
        budget.at_most(NODES, |budget| read(board, color, question, budget)).and_then(|answer| answer.key().point());
    let mut tries = Vec::from_iter(key.into_iter().chain(liberties_of(board, &near)).chain(near));
    tries.sort_by_key(|point| count.marks[point.index()] != Mark::Dame);
    tries.retain(|&point| board.check(color, point).is_ok());
    tries.into_iter().find(|&point| {
        board.play(color, Move::Play(point));
        let holds = falls(board, question, budget) == Some(false);
        if !holds {
            board.undo();
        }
        holds
    })
}

/// The board once the player has made their connections, and the opponent has had the other dame that are safe. Both
/// fill their false eyes first.
fn with_dame_filled(layout: &Layout, count: &Count, color: Color) -> Board {
    let (board, mut after, opponent) = (layout.board, layout.board.clone(), color.opponent());
    let mut play = |color: Color, point: Point, liberties: usize| {
        let takes_nothing = after
            .adjacent_chains(point)
            .iter()
            .all(|&head| after.stone(head) == Some(color) || after.liberties(head) > 1 || layout.is_dead(head));
        let can = after.is_empty(point) && takes_nothing && after.liberties_after(color, point, liberties) >= liberties;
        can.then(|| after.play(color, Move::Play(point))).is_some()
    };
    let is_by_seki = |point: &Point| board.neighbours(*point).iter().any(|next| count.seki.contains(next));
    let dame = Vec::from_iter(count.points(Mark::Dame).filter(|point| !is_by_seki(point)));
    for color in Color::BOTH {
        count.points(Mark::Teire(color)).for_each(|point| _ = play(color, point, 1));
    }
    dame.iter().filter(|&&point| layout.joins(color, point)).for_each(|&point| _ = play(color, point, 2));
    while dame.iter().any(|&point| play(opponent, point, MOST_LIBERTIES)) {}
    after
}
