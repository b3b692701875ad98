//! What to ask the reader about a goal or a stake.

use tewari_board::Point;
use tewari_tactics::Question;

use super::case::Case;
use super::stakes::{SETTLED, Stake};
use crate::graph::apart;
use crate::{Goal, Kind};

const MOST_STRINGS: usize = 5;
const MOST_LIBERTIES: usize = 4;

impl Case<'_> {
    /// The question that settles a goal, about stones that stood before either move.
    pub fn question(&self, goal: &Goal) -> Option<Question> {
        let board = self.board();
        let old =
            |index: usize| goal.subjects.get(index).into_iter().flatten().copied().filter(|&p| !board.is_empty(p));
        let main = |index: usize| old(index).max_by_key(|&stone| (board.chain_size(stone), stone));
        Some(match goal.kind {
            Kind::Captures | Kind::Saves => Question::Capture(vec![main(0)?]),
            Kind::Kills | Kind::Lives => Question::Kill(vec![main(0)?]),
            Kind::DoubleThreat => Question::Capture(vec![main(0)?, main(1)?]),
            Kind::WinsRace => Question::Race { stone: main(0)?, rival: main(1)? },
            Kind::Cuts | Kind::Connects => {
                let pairs = old(0).flat_map(|a| old(1).map(move |b| [a, b]));
                Question::Connect(pairs.min_by_key(|&[a, b]| apart(self.graph.topology(), &[a], &[b]))?)
            }
            _ => return None,
        })
    }

    /// The cheap and plain ones first.
    pub fn questions(&self, stake: &Stake) -> Vec<Question> {
        let (board, attacked) = (self.board(), self.attacked_and_spared(stake.owner).0);
        let mut heads: Vec<Point> = stake.stones.iter().map(|&stone| board.head(stone)).collect();
        heads.dedup();
        let is_short = |&head: &Point| {
            attacked.game.board().is_empty(head) || attacked.game.board().liberties(head) <= MOST_LIBERTIES
        };
        let short = heads.iter().copied().filter(is_short).take(MOST_STRINGS);
        let mut questions: Vec<Question> = short.map(|head| Question::Capture(vec![head])).collect();
        let plans = || self.remedies.iter().chain(self.likely_replies());
        let of_kinds = |kinds: &'static [Kind]| {
            let goals = plans().flat_map(|plan| &plan.levels).map(|level| &level.goal);
            let questions = goals.filter(|goal| kinds.contains(&goal.kind)).filter_map(|goal| self.question(goal));
            questions.filter(|question| stake.stones.contains(&question.stones()[0]))
        };
        let kill = Question::Kill(vec![heads[0]]);
        let is_dying = attacked.view.mean_hold(stake.owner, &stake.stones) < -SETTLED / 2.0;
        let others = of_kinds(&[Kind::DoubleThreat, Kind::Cuts, Kind::Connects]).chain(is_dying.then_some(kill));
        for question in others.chain(of_kinds(&[Kind::WinsRace]).filter(|_| is_dying)) {
            questions.extend((!questions.contains(&question)).then_some(question));
        }
        questions
    }
}
