//! A fitted sequence is a hypothesis. The reader tries it after each of its player's moves.

use tewari_board::{Board, Move};
use tewari_tactics::{Answer, Grade, Question};

use super::case::Case;
use super::reader::Effort;
use crate::Plan;

pub(super) enum Trial {
    /// With the main line from the sequence's first move on: the sequence, and then the reader's.
    Confirmed(Vec<Move>),
    Refuted,
    /// There is no sequence, or it was too hard.
    Open,
}

impl Case<'_> {
    /// `board` is before the plan's first move, which is known to work.
    pub fn try_sequence(&self, board: &Board, plan: &Plan, question: &Question) -> Trial {
        let (mut board, us) = (board.clone(), plan.mover);
        let mut line = Vec::from_iter(plan.lines[0].iter().map(|&point| Move::Play(point)));
        // It ends with a move of its own player's.
        line.truncate(line.len() - usize::from(line.len().is_multiple_of(2)));
        let (is_attack, mut last) = (question.owner(&board) != us, None::<Answer>);
        for (index, &mv) in line.iter().enumerate() {
            board.play(if index % 2 == 0 { us } else { us.opponent() }, mv);
            if question.stones().iter().any(|&stone| board.is_empty(stone)) {
                return if is_attack { Trial::Confirmed(line[..=index].to_vec()) } else { Trial::Refuted };
            } else if index > 0 && index % 2 == 0 {
                last = self.reader.read(&board, us.opponent(), question, Effort::Study);
                match &last {
                    Some(answer) if answer.grade == Grade::Loses => {}
                    Some(_) => return Trial::Refuted,
                    None => return Trial::Open,
                }
            }
        }
        last.map_or(Trial::Open, |answer| Trial::Confirmed([line, answer.line].concat()))
    }
}
