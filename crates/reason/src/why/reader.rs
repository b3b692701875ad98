//! The reading for one mistake. Each move that it is compared with raises the same questions again, so readings are
//! kept, and go on where they stopped.

use std::cell::{Cell, RefCell};
use std::sync::atomic::AtomicBool;

use tewari_board::{Board, Color, Game};
use tewari_tactics::{Answer, Budget, Evidence, Question, Reading, Setting};

use super::Reasoner;

/// One question may have the nodes divided by this. Most are easy, so all get a brief reading before any gets a study.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effort {
    Brief = 96,
    Study = 6,
}

/// A proof may have the nodes divided by this, beside those for reading.
const PROOF_SHARE: u64 = 20;

struct Asked {
    key: (u64, Color, Question),
    reading: Reading,
    spent: u64,
    /// The answer when a proof was last tried.
    tried: Option<Answer>,
}

pub(super) struct Reader<'a> {
    nodes: u64,
    setting: Setting,
    stop: Option<&'a AtomicBool>,
    left: Cell<u64>,
    asked: RefCell<Vec<Asked>>,
}

impl<'a> Reader<'a> {
    pub fn new(&Reasoner { nodes, oracle, .. }: &Reasoner<'a>, game: &Game) -> Reader<'a> {
        Reader {
            nodes,
            setting: Setting::of(game),
            stop: oracle.stop(),
            left: Cell::new(nodes),
            asked: RefCell::default(),
        }
    }

    /// `None` if the stones are gone, or the question is too hard.
    pub fn read(&self, board: &Board, mover: Color, question: &Question, effort: Effort) -> Option<Answer> {
        let rival = if let Question::Race { rival, .. } = question { Some(rival) } else { None };
        question.stones().iter().chain(rival).all(|&stone| !board.is_empty(stone)).then_some(())?;
        let (key, mut asked) = ((board.hash(), mover, question.clone()), self.asked.borrow_mut());
        let index = asked.iter().position(|known| known.key == key).unwrap_or_else(|| {
            let reading = Reading::in_setting(board, mover, question, self.setting).screened();
            asked.push(Asked { key, reading, spent: 0, tried: None });
            asked.len() - 1
        });
        let Asked { reading, spent, .. } = &mut asked[index];
        let share = (self.nodes / effort as u64).saturating_sub(*spent);
        // Studies must leave the questions still to come their brief reading.
        let kept = if effort == Effort::Study { self.nodes / Effort::Study as u64 } else { 0 };
        let lent = share.min(self.left.get().saturating_sub(kept));
        if lent > 0 {
            let mut budget = Budget { stop: self.stop, ..Budget::nodes(lent) };
            reading.advance(&mut budget);
            *spent += lent - budget.nodes;
            self.left.set(self.left.get() - (lent - budget.nodes));
        }
        reading.answer().cloned()
    }

    /// What the last answer to a question rests on, after an attempt to prove it.
    pub fn prove(&self, board: &Board, mover: Color, question: &Question) -> Evidence {
        let key = (board.hash(), mover, question.clone());
        let mut asked = self.asked.borrow_mut();
        let Some(Asked { reading, tried, .. }) = asked.iter_mut().find(|known| known.key == key) else {
            return Evidence::Bounded;
        };
        if reading.answer() != tried.as_ref() {
            reading.prove(&mut Budget { stop: self.stop, ..Budget::nodes(self.nodes / PROOF_SHARE) });
            *tried = reading.answer().cloned();
        }
        tried.as_ref().map_or(Evidence::Bounded, |answer| answer.evidence)
    }
}
