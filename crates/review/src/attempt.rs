//! A second try at a lesson's position. Any move that works is right.

use serde::Serialize;
use tewari_board::{Game, Move};
use tewari_reason::{About, Branch, Knowledge, with_move};
use tewari_search::{Analyst, AnalystError, Cancel, Limits};
use tewari_tactics::{Budget, Grade, Question, read};

use crate::counsel::Counsel;
use crate::explain::{NOTICEABLE, pace};
use crate::words::{Sentences, Teller, player, points};
use crate::{Card, Line, Mention};

/// By the engine, a move works if it is within this share of the mistake's loss from the best.
pub(crate) const NEAR_BEST: f32 = 0.2;
const NODES: u64 = 100_000;

/// What came of a try.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Trial {
    /// Whether the move works.
    pub right: bool,
    /// The verdict, which does not give the answer away.
    pub text: String,
    /// Its phrases that stand for points.
    pub mentions: Vec<Mention>,
    /// The move, and the answer to it if it fails.
    pub line: Line,
}

/// How a fight goes for the player to move after a move of theirs, and the opponent's best answer.
pub(crate) fn read_after(game: &Game, question: &Question, mv: Move, mut budget: Budget) -> Option<(Grade, Move)> {
    let (us, board) = (game.to_move, with_move(game, game.to_move, mv).board().clone());
    if let Question::Race { rival, .. } = *question
        && board.is_empty(rival)
    {
        return Some((if question.owner(game.board()) == us { Grade::Wins } else { Grade::Loses }, Move::Pass));
    }
    if question.stones().iter().any(|&stone| board.is_empty(stone)) {
        return Some((if question.owner(game.board()) == us { Grade::Loses } else { Grade::Wins }, Move::Pass));
    }
    read(&board, us.opponent(), question, &mut budget).map(|answer| (answer.grade_for(us), answer.key()))
}

/// A move to judge in the position before a card's.
pub struct Attempt<'a> {
    /// The position.
    pub game: &'a Game,
    /// The lesson.
    pub card: &'a Card,
    /// A legal move.
    pub mv: Move,
}

impl Attempt<'_> {
    /// Judges the move. If it fails, `early` gets the verdict while the reason is still being sought.
    pub fn judge(
        &self,
        knowledge: &Knowledge,
        analyst: &dyn Analyst,
        limits: Limits,
        cancel: &Cancel,
        early: &dyn Fn(&Trial),
    ) -> Result<Trial, AnalystError> {
        let (&Attempt { game, card, mv }, sentences) = (self, &Sentences::new(knowledge.phrases()));
        let teller = Teller { sentences, board: game.board(), mover: game.to_move, you: Some(game.to_move) };
        let legal =
            |name: &str| game.topology().parse_move(name).ok().filter(|&mv| game.check(game.to_move, mv).is_ok());
        let best = legal(&card.best).ok_or(AnalystError::Failed("the lesson has no answer".to_owned()))?;
        let trial = |right: bool, id: &str| Trial {
            right,
            text: sentences.say(id, [teller.vertex("move", mv)]),
            mentions: Vec::new(),
            line: teller.named_line(&[mv]),
        };
        if mv == best {
            return Ok(trial(true, "attempt-best"));
        }
        // The engine cannot know what a teacher's own move is for.
        if card.has_teachers_answer() {
            return Ok(trial(false, "attempt-not-teachers"));
        }
        let is_repeat = legal(&card.played) == Some(mv);
        let (works, refutation) = self.read(best, cancel).unwrap_or((false, None));
        cancel.check()?;
        if works && !is_repeat {
            return Ok(trial(true, "exercise-right"));
        }
        let (limits, effort) = pace(analyst, game, limits);
        let counsel = Counsel::new(analyst, cancel, effort);
        let (tried, better) = rayon::join(|| counsel.branch(game, mv, limits), || counsel.branch(game, best, limits));
        let (tried, better): (Branch, Branch) = (tried?, better?);
        let loss = if is_repeat { card.loss } else { game.to_move.sign() * (better.view.lead - tried.view.lead) };
        if !is_repeat && loss <= (NEAR_BEST * card.loss).max(NOTICEABLE / 2.0) {
            return Ok(trial(true, "exercise-right"));
        }
        let wrong = |reply: Move, reason: Option<String>, mentions: Vec<Mention>| {
            let id = if is_repeat { "attempt-repeated" } else { "attempt-wrong" };
            let answer =
                || sentences.say("attempt-answer", [player(game.to_move.opponent()), teller.vertex("reply", reply)]);
            let verdict = sentences.say(id, [teller.vertex("move", mv), points(loss)]);
            let text = format!("{verdict} {}", reason.unwrap_or_else(answer));
            Trial { right: false, text, mentions, line: teller.named_line(&[mv, reply]) }
        };
        let is_legal = |reply: &Move| tried.game.check(tried.game.to_move, *reply).is_ok();
        let plain = wrong(refutation.filter(is_legal).unwrap_or(tried.view.best()), None, Vec::new());
        early(&plain);
        let diagnosis = counsel.ask(knowledge, |reasoner| reasoner.diagnose(game, &tried, &better, loss))?;
        let Some(reason) = diagnosis.reasons.iter().find(|reason| reason.about == About::Played) else {
            return Ok(plain);
        };
        let (text, mentions) = sentences.with_mentions(|| teller.reason(reason).text);
        Ok(wrong(reason.line.get(1).copied().filter(is_legal).unwrap_or(tried.view.best()), Some(text), mentions))
    }

    /// Whether the move does as well for the card's stones as the best one, and if not, its refutation.
    fn read(&self, best: Move, cancel: &Cancel) -> Option<(bool, Option<Move>)> {
        let question = self.card.stake.as_ref()?.question(self.game.board())?;
        let budget = Budget { stop: Some(cancel.flag()), ..Budget::nodes(NODES) };
        let read = |mv: Move| read_after(self.game, &question, mv, budget);
        let ((grade, reply), needed) = (read(self.mv)?, read(best).map_or(Grade::Wins, |(grade, _)| grade));
        // Where a pass would do as well, the stones were not the point of the lesson.
        let is_open = read(Move::Pass).is_none_or(|(idle, _)| idle < needed);
        is_open.then_some((grade >= needed, Some(reply).filter(|&reply| reply != Move::Pass)))
    }
}

#[cfg(test)]
mod tests {
    use tewari_board::{Color, Rules, Setup};

    use super::*;

    #[test]
    fn a_move_that_takes_the_rival_wins_the_race() {
        let board = Setup::from_diagram("OXO./.XO./XO../....").unwrap().into_board().unwrap();
        let [stone, rival, key] = ["B4", "A4", "A3"].map(|name| board.topology().parse_point(name).unwrap());
        let game = Game::from_position(board, Color::Black, Rules::CHINESE, 0.0);
        let read = read_after(&game, &Question::Race { stone, rival }, Move::Play(key), Budget::nodes(100));
        assert_eq!(read, Some((Grade::Wins, Move::Pass)));
    }
}
