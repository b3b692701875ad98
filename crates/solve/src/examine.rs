//! Reading by nodes alone, for reviews and drills, which ask many small questions and must repeat.

use tewari_board::{Board, Color};
use tewari_tactics::{Answer, Budget, Question, Reading, Setting};

/// Reads a question within the widest bounds that a budget allows. The answer is a proof only by luck.
pub fn examine(
    board: &Board,
    mover: Color,
    question: &Question,
    setting: Setting,
    budget: &mut Budget,
) -> Option<Answer> {
    let mut reading = Reading::in_setting(board, mover, question, setting).screened();
    reading.advance(budget);
    reading.answer().cloned()
}

/// The same, by turns with proving the answer on the whole board.
pub fn prove(
    board: &Board,
    mover: Color,
    question: &Question,
    setting: Setting,
    budget: &mut Budget,
) -> Option<Answer> {
    let mut reading = Reading::in_setting(board, mover, question, setting).screened();
    reading.settle(budget);
    reading.answer().cloned()
}
