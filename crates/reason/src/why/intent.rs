//! What the move itself tried, and whether it was needed at all.

use tewari_board::{Board, Color, Move, Point};
use tewari_tactics::{Answer, Grade, Question};

use super::case::{Case, NEARBY};
use super::reader::Effort;
use super::stakes::Gain;
use super::{About, Basis, Ending, Intent, Outcome, Proof, Reason};
use crate::graph::apart;
use crate::{Branch, Kind, Plan};

/// A wasted move gains less over a pass than these points, and than this share of what the better move does.
const WASTED_POINTS: f32 = 2.5;
const WASTED_SHARE: f32 = 0.28;
/// Stones with this ownership even after a pass need no move.
const BEYOND_DOUBT: f32 = 0.75;

impl Case<'_> {
    /// The plan whose goal the move does most for.
    pub fn likeliest<'p>(&self, plans: &'p [Plan], effect: &Gain) -> Option<&'p Plan> {
        let fit = |plan: &Plan| {
            let (goal, stones) = (plan.root(), &plan.root().subjects[0]);
            let effect = effect.mean(stones).max(0.0) * (stones.len() as f32).sqrt().min(3.0);
            // A move that touches stones short of liberties is about them, whatever comes of it.
            let is_urgent = matches!(goal.kind, Kind::Captures | Kind::Saves) && self.board().liberties(stones[0]) <= 2;
            let aim = if goal.kind.is_spatial() { 0.8 } else { 2.0 * effect + 0.6 * f32::from(is_urgent) };
            let is_grand = matches!(goal.kind, Kind::Kills | Kind::Lives) && effect < 1.0;
            aim - 2.0 * f32::from(is_grand) + 0.5 * self.reasoner.knowledge.merit(plan) + f32::from(plan.is_futile)
                - 0.2 * plan.levels.len() as f32
        };
        plans.iter().max_by(|a, b| fit(a).total_cmp(&fit(b)))
    }

    pub fn intent(&self, plans: &[Plan], branch: &Branch, effect: &Gain) -> Option<Intent> {
        let plan = self.likeliest(plans, effect)?.clone();
        let question = self.question(plan.root());
        let outcome = question.as_ref().map_or(Outcome::Unknown, |question| self.outcome(question, branch));
        let is_proved = question.is_some_and(|question| self.is_proved(outcome, &question, branch.game.board()));
        let end = plan.lines[0].last().filter(|_| plan.is_futile && outcome != Outcome::Works);
        let is_breaker = |stone: &Point| {
            self.board().stone(*stone) == Some(self.mover.opponent()) && !plan.root().touches(&[*stone])
        };
        let breaker = end.and_then(|&end| self.board().neighbours(end).iter().copied().find(is_breaker));
        Some(Intent { plan, outcome, is_proved, breaker })
    }

    fn study(&self, board: &Board, mover: Color, question: &Question) -> Option<Answer> {
        self.reader.read(board, mover, question, Effort::Study)
    }

    fn is_proved(&self, outcome: Outcome, question: &Question, board: &Board) -> bool {
        let is_taken = board.is_empty(question.stones()[0]);
        let has_ended = matches!(outcome, Outcome::Works | Outcome::Fails);
        is_taken || has_ended && self.reader.prove(board, self.mover.opponent(), question).is_proof()
    }

    fn outcome(&self, question: &Question, branch: &Branch) -> Outcome {
        let board = branch.game.board();
        if board.is_empty(question.stones()[0]) {
            return Outcome::Works;
        }
        let is_attack = question.owner(board) != self.mover;
        let Some(answer) = self.study(board, self.mover.opponent(), question) else { return Outcome::Unknown };
        // An arena's rim can make a group in the open seem dead.
        let is_dead = answer.grade_for(question.owner(board)) == Grade::Loses;
        if matches!(question, Question::Kill(_))
            && is_dead
            && branch.view.hold(question.owner(board), question.stones()[0]) > 0.0
        {
            return Outcome::Unknown;
        }
        match answer.grade {
            Grade::Loses => Outcome::Works,
            Grade::Wins if !is_attack => Outcome::Fails,
            Grade::Wins => match self.study(board, self.mover, question).map(|next| next.grade) {
                Some(Grade::Wins) if answer.key() != Move::Pass => Outcome::Forcing(answer.key()),
                Some(Grade::Loses) => Outcome::Fails,
                _ => Outcome::Unknown,
            },
            _ => Outcome::Unknown,
        }
    }

    /// A reason if the move is about stones whose fate a pass would leave as it is.
    pub fn wasted(&self, pass: &Branch) -> Option<Reason> {
        let point = self.worse.mv.point()?;
        let [worth, better_worth] =
            self.glances.each_ref().map(|glance| self.mover.sign() * (glance.lead - pass.view.lead));
        let [was, is] = [&pass.view, &self.worse.view].map(|view| view.hold(self.mover, point));

        if worth >= WASTED_POINTS || worth >= WASTED_SHARE * better_worth {
            return None;
        }
        let fate = |plan: &Plan| {
            let stones = &plan.root().subjects[0];
            let owner = self.board().stone(stones[0]).filter(|_| !plan.root().kind.is_spatial())?;
            let [without, with] = [pass, self.worse].map(|branch| branch.view.mean_hold(owner, stones));
            let is_settled = without.abs() >= BEYOND_DOUBT && (with - without).abs() < 1.0 - BEYOND_DOUBT;
            // A move that takes a point from the opponent is small, not wasted.
            let is_idle = if pass.view.mean_hold(self.mover, stones) > 0.0 {
                was > -BEYOND_DOUBT / 2.0
            } else {
                is < -BEYOND_DOUBT / 2.0
            };
            (is_settled && is_idle && apart(self.graph.topology(), &[point], stones) <= NEARBY)
                .then_some((owner, without > 0.0))
        };
        // Dead stones next to a move say more about it than living ones.
        let fit = |&(plan, (owner, is_alive)): &(&Plan, (Color, bool))| {
            let distance = apart(self.graph.topology(), &[point], &plan.root().subjects[0]) as f32;
            let is_whole = matches!(plan.root().kind, Kind::Kills | Kind::Lives);
            let points = 2.0 * f32::from(!is_alive) + f32::from(owner == self.mover) + f32::from(is_alive && is_whole);
            points - 1.5 * distance + 0.3 * self.reasoner.knowledge.merit(plan)
        };
        let settled = self.intents.iter().filter_map(|plan| Some((plan, fate(plan)?)));
        let (plan, (owner, is_alive)) = settled.max_by(|a, b| fit(a).total_cmp(&fit(b)))?;

        let mut stones = plan.root().subjects[0].clone();
        stones.sort_by_key(|&stone| apart(self.graph.topology(), &[point], &[stone]));
        // The side that would lose the stones' fight moves first.
        let first = if is_alive { owner.opponent() } else { owner };
        let is_short = !is_alive && self.board().liberties(stones[0]) <= 3;
        let questions =
            is_short.then(|| Question::Capture(vec![stones[0]])).into_iter().chain([Question::Kill(vec![stones[0]])]);
        let mut answers =
            questions.filter_map(|question| Some((self.study(self.board(), first, &question)?, question)));
        let proof = answers.find(|(answer, _)| answer.grade == Grade::Loses && !(is_alive && answer.gets_out));
        let basis = proof.map_or(Basis::Estimate, |(answer, question)| {
            let ending = if answer.is_seki { Ending::Seki } else { Ending::Unconditional };
            let answer = Answer { evidence: self.reader.prove(self.board(), first, &question), ..answer };
            Basis::Read(Box::new(Proof { question, ending, answer }))
        });
        let reason = self.reason(About::Played, Kind::Wasted, plan.clone(), stones, self.loss);
        Some(Reason { basis, is_about_dead_stones: !is_alive, tactic: None, line: vec![self.worse.mv], ..reason })
    }
}
