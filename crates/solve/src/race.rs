//! A capturing race that must get an answer. Where reading does not finish, the liberties are counted.

use tewari_board::{Board, Move, Point};
use tewari_tactics::{Answer, Budget, Finish, Grade, Question, Reading, count_race};

use crate::tries::{TRIES_SHARE, first_right};
use crate::{Probed, Thinker};

/// A race that the owner of `stone` begins: how their own stones fare, with the move to play, and how their attack does.
pub fn probe_race(thinker: &Thinker, board: &Board, stone: Point, rival: Point) -> (Probed, Grade) {
    let (mut budget, mover) = (thinker.budget(), Question::Race { stone, rival }.owner(board));
    let (finish, natural) = count_race(board, stone, rival);
    let read = |stone: Point, rival: Point, budget: &mut Budget| {
        let mut reading = Reading::new(board, mover, &Question::Race { stone, rival });
        budget.share(1.0 - TRIES_SHARE, |budget| reading.advance(budget));
        let Answer { grade, .. } = *reading.answer().filter(|answer| !answer.gets_out || finish == Finish::Seki)?;
        let waited = budget.share(0.3, |budget| reading.also(board, mover.opponent(), budget));
        let can_wait = waited.map_or(natural[0] == Move::Pass, |answer| answer.grade_for(mover) >= grade);
        let right = first_right(&mut reading, board, natural.iter().filter_map(|mv| mv.point()), budget);
        let key = right.as_ref().unwrap_or(reading.answer()?).key();
        Some(Probed { grade, key: if can_wait { Move::Pass } else { key } })
    };
    let counted = |succeeds: bool| Probed { grade: if succeeds { Grade::Wins } else { Grade::Loses }, key: natural[0] };
    let attack = budget.share(0.6, |budget| read(rival, stone, budget)).unwrap_or(counted(finish == Finish::Won));
    if attack.grade == Grade::Wins {
        return (attack, attack.grade);
    }
    let defence = read(stone, rival, &mut budget).unwrap_or(counted(finish != Finish::Lost));
    let best = if attack.grade >= defence.grade { attack } else { defence };
    (Probed { key: if best.grade == Grade::Loses { Move::Pass } else { best.key }, ..best }, attack.grade)
}
