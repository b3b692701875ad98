//! The fourth stage: the planner works down from the stake, and its goals say what to read.

use tewari_board::{Board, Point};
use tewari_tactics::Question;

use super::stake::CHAIN_GAIN;
use super::{About, Deed, Facts, Fork, Gain, Prospect, Stake};
use crate::graph::{Graph, apart};
use crate::{Goal, Kind, Knowledge, Plan};

/// A chain with more liberties is not chased.
const MOST_LIBERTIES: usize = 4;
const MOST_CHAINS: usize = 6;
const MOST_LINKS: usize = 3;
/// Stones within this many steps of a move are what it might be about.
pub(super) const NEARBY: usize = 2;

/// What might explain a stake.
pub(super) struct Hypotheses {
    /// The plans that begin with the move played.
    pub intents: Vec<Plan>,
    /// The opponent's, after it.
    pub replies: Vec<Plan>,
    /// Those that begin with the better move.
    pub remedies: Vec<Plan>,
    /// What to read after both moves, the cheap and plain first.
    pub questions: Vec<Question>,
}

/// The question that settles a goal, about stones that stand on a board.
pub(super) fn question_of(board: &Board, goal: &Goal) -> Option<Question> {
    let old = |index: usize| goal.subjects.get(index).into_iter().flatten().copied().filter(|&p| !board.is_empty(p));
    let main = |index: usize| old(index).max_by_key(|&stone| (board.chain_size(stone), stone));
    Some(match goal.kind {
        Kind::Captures | Kind::Saves => Question::Capture(vec![main(0)?]),
        Kind::Kills | Kind::Lives => Question::Kill(vec![main(0)?]),
        Kind::DoubleThreat => Question::Capture(vec![main(0)?, main(1)?]),
        Kind::WinsRace => Question::Race { stone: main(0)?, rival: main(1)? },
        Kind::Cuts | Kind::Connects => {
            let pairs = old(0).flat_map(|a| old(1).map(move |b| [a, b]));
            Question::Connect(pairs.min_by_key(|&[a, b]| apart(board.topology(), &[a], &[b]))?)
        }
        _ => return None,
    })
}

impl Hypotheses {
    pub fn new(knowledge: &Knowledge, fork: Fork, gain: &Gain, stake: Option<&Stake>, facts: &Facts) -> Hypotheses {
        let chains = short_chains(fork, gain);
        let mut posed = chains.clone();
        posed.extend(stake.and_then(|stake| stake.party.as_ref()).iter().flat_map(|party| &party.stones));
        let replies = match facts.reply {
            Some(_) => knowledge.plans(&Graph::of(&fork.played.game), fork.mover().opponent(), &posed),
            None => Vec::new(),
        };
        let steps = fork.game.topology().distances([fork.played.mv, fork.better.mv].iter().filter_map(|mv| mv.point()));
        posed.extend(fork.game.topology().points().filter(|point| steps[point.index()] <= NEARBY));
        let plans = knowledge.plans(&Graph::of(fork.game), fork.mover(), &posed);
        let starting = |deed: &Deed| Vec::from_iter(plans.iter().filter(|plan| deed.starts(plan)).cloned());

        let questions = chains.into_iter().map(|stone| Question::Capture(vec![stone])).collect();
        let mut hypotheses =
            Hypotheses { intents: starting(&facts.played), replies, remedies: starting(&facts.better), questions };
        if let Some(stake) = stake {
            hypotheses.ask_about(fork, gain, stake, facts);
        }
        hypotheses
    }

    /// The plans of the player who decides the stake in a line.
    pub fn plans(&self, about: About) -> &[Plan] {
        if about == About::Played { &self.replies } else { &self.remedies }
    }

    fn ask_about(&mut self, fork: Fork, gain: &Gain, stake: &Stake, facts: &Facts) {
        let board = fork.board();
        let is_at_stake = |stone: &Point| !board.is_empty(*stone) && gain.at(*stone) > CHAIN_GAIN;
        let replies = self.replies.iter().filter(|plan| facts.reply.as_ref().is_some_and(|reply| reply.starts(plan)));
        let goals = self.remedies.iter().chain(replies).flat_map(|plan| &plan.levels).map(|level| &level.goal);
        let mut planned = Vec::from_iter(goals.filter_map(|goal| question_of(board, goal)));
        planned.retain(|question| question.stones().iter().any(|s| is_at_stake(s) && stake.region.contains(s)));

        let doubles = [&facts.better].into_iter().chain(&facts.reply).filter(|deed| deed.is_double_atari());
        let doubles = doubles.map(|deed| Vec::from_iter(deed.ataris.iter().take(2).map(|party| party.stones[0])));
        let doubles = doubles.filter(|stones| stones.iter().all(|&stone| !board.is_empty(stone)));
        let mut questions = Vec::from_iter(doubles.map(Question::Capture));
        let mut last = Vec::new();
        if let Some(party) = &stake.party {
            let stone = party.stones[0];
            if stake.prospect(fork.hard_on(party.owner)) < Prospect::Safe {
                let is_its_race =
                    |it: &&Question| matches!(it, Question::Race { stone, .. } if party.stones.contains(stone));
                questions.extend(planned.iter().find(is_its_race).cloned());
                questions.push(Question::Kill(vec![stone]));
            }
            last.push(Question::Enclose(vec![stone]));
        }
        let chains = |[one, other]: [Point; 2]| {
            let heads = [board.head(one), board.head(other)];
            (heads[0].min(heads[1]), heads[0].max(heads[1]))
        };
        let mut links = Vec::from_iter(planned.iter().filter_map(|question| match *question {
            Question::Connect(ends) => Some(ends),
            _ => None,
        }));
        links.sort_by_key(|&ends| (apart(board.topology(), &ends[..1], &ends[1..]), chains(ends)));
        links.dedup_by_key(|ends| chains(*ends));
        questions.extend(links.into_iter().take(MOST_LINKS).map(Question::Connect));

        for question in questions.into_iter().chain(last) {
            if !self.questions.contains(&question) {
                self.questions.push(question);
            }
        }
    }
}

impl Deed {
    pub(super) fn starts(&self, plan: &Plan) -> bool {
        self.mv.point() == Some(plan.first)
    }
}

/// A stone of each chain that changes hands and is short of liberties, those that matter most first.
fn short_chains(fork: Fork, gain: &Gain) -> Vec<Point> {
    let board = fork.board();
    let chain = |head: Point| Vec::from_iter(board.chain(head));
    let is_short = |&head: &Point| {
        let Some(owner) = board.stone(head) else { return false };
        let attacked = fork.branch(fork.hard_on(owner)).game.board();
        attacked.is_empty(head) || attacked.liberties(head) <= MOST_LIBERTIES
    };
    let mut heads = Vec::from_iter(board.heads().filter(is_short).filter(|&head| gain.mean(&chain(head)) > CHAIN_GAIN));
    heads.sort_by(|&a, &b| gain.sum(&chain(b)).total_cmp(&gain.sum(&chain(a))));
    heads.truncate(MOST_CHAINS);
    heads
}
