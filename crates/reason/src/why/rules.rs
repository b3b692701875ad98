//! The plan behind a claim. It adds a name and a sentence to the claim, and takes nothing away from it.

use tewari_board::{Board, Game, Move};
use tewari_tactics::{Grade, Question};

use super::lines::{after, player_of};
use super::scrutiny::Effort;
use super::{About, Diagnosis, Ending, Fork, Ground, Reason, Role, Scrutiny};
use crate::{Graph, Kind, Knowledge, Plan};

/// What speaks for a plan: that it claims what the reason does, that its rule says something, and each fitted move.
const FOR_THE_KIND: f32 = 10.0;
const FOR_A_SENTENCE: f32 = 3.0;
const FOR_A_MOVE: f32 = 0.5;
const MOST_MOVES: usize = 9;
/// The goals that go into the opponent's ground, and those that keep one's own.
const RAIDS: [&str; 3] = ["approach", "invade", "reduce"];
const GUARDS: [&str; 2] = ["enclose", "guard"];

impl Knowledge {
    /// The plan behind the better move of a diagnosis, if one leads there.
    pub fn plan_behind(&self, game: &Game, diagnosis: &Diagnosis) -> Option<Plan> {
        let posed = diagnosis.subject().map_or(&[][..], |party| &party.stones);
        let mut plans = self.plans(&Graph::of(game), game.to_move, posed);
        plans.retain(|plan| Move::Play(plan.first) == diagnosis.better.mv && !plan.is_futile);
        let claimed = diagnosis.claim(About::Better, Role::Effect).and_then(|claim| claim.node.as_ref());
        let is_claimed = |plan: &Plan| claimed.is_some_and(|(_, rule)| *plan.levels[0].rule == **rule);
        plans.into_iter().max_by(|a, b| is_claimed(a).cmp(&is_claimed(b)).then(self.merit(a).total_cmp(&self.merit(b))))
    }
}

impl Reason {
    /// Adds the plan that accounts best for the key, if one does.
    pub(super) fn with_plan(mut self, scrutiny: &mut Scrutiny, fork: Fork, plans: &[Plan]) -> Reason {
        let plans = plans.iter().filter(|plan| Move::Play(plan.first) == self.key && !plan.is_futile);
        let mut nodes = Vec::from_iter(plans.flat_map(Plan::nodes).filter(|node| self.is_served_by(node)));
        let fit = |node: &Plan| {
            FOR_THE_KIND * f32::from(node.root().kind == self.kind)
                + FOR_A_SENTENCE * f32::from(!node.leaf().is_vague)
                + FOR_A_MOVE * node.lines[0].len().min(MOST_MOVES) as f32
                + scrutiny.reasoner.knowledge.merit(node)
        };
        nodes.sort_by(|a, b| fit(b).total_cmp(&fit(a)));
        let Some(node) = nodes.into_iter().find(|node| self.bears_out(scrutiny, fork, node)) else { return self };
        let leaf = node.leaf();
        self.node = Some((node.root().id.to_string(), node.levels[0].rule.to_string()));
        self.manner = (!leaf.is_vague).then(|| (leaf.rule.to_string(), leaf.cue.as_deref().map(str::to_owned)));
        self
    }

    fn is_served_by(&self, node: &Plan) -> bool {
        let goal = node.root();
        match &self.party {
            Some(party) => {
                let is_alike = goal.kind.is_hostile() == self.kind.is_hostile() && goal.kind != Kind::Ko;
                !goal.kind.is_spatial() && is_alike && goal.touches(&party.stones)
            }
            None => {
                let unfit: &[&str] = match self.ground {
                    Ground::Own => &RAIDS,
                    Ground::Theirs => &GUARDS,
                    Ground::Open => &[],
                };
                goal.kind.is_spatial() && !unfit.contains(&&*goal.id)
            }
        }
    }

    /// A fitted sequence is a hypothesis. If the reader confirms it, it becomes the claim's line.
    fn bears_out(&mut self, scrutiny: &mut Scrutiny, fork: Fork, node: &Plan) -> bool {
        if node.lines[0].len() == 1 || self.party.is_none() {
            return true;
        }
        let Some(question) = self.question.as_ref().filter(|_| self.is_read() && self.ending != Ending::Ko) else {
            return false;
        };
        let lead_in = &self.line[..usize::from(self.by != fork.mover())];
        let start = after(fork.board(), fork.mover(), lead_in);
        let Some(line) = confirmed(scrutiny, start, node, question) else { return false };
        self.line = [lead_in, &line].concat();
        if node.lines[0].len() > 3 {
            self.tactic = node.tactic.as_deref().map(str::to_owned);
        }
        true
    }
}

/// A plan's main line and then the reader's, if the question is won after each of the plan's moves.
fn confirmed(scrutiny: &mut Scrutiny, mut board: Board, plan: &Plan, question: &Question) -> Option<Vec<Move>> {
    let us = plan.mover;
    let mut line = Vec::from_iter(plan.lines[0].iter().map(|&point| Move::Play(point)));
    // It ends with a move of its own player's.
    line.truncate(line.len() - usize::from(line.len().is_multiple_of(2)));
    let is_attack = board.stone(question.stones()[0]) != Some(us);
    let mut rest = Vec::new();
    for (index, &mv) in line.iter().enumerate() {
        board.play(player_of(us, index), mv);
        if question.stones().iter().any(|&stone| board.is_empty(stone)) {
            return is_attack.then(|| line[..=index].to_vec());
        }
        if index % 2 == 0 {
            let answer = scrutiny.read(&board, us.opponent(), question, Effort::Study)?;
            rest = (answer.grade == Grade::Loses).then_some(answer.line)?;
        }
    }
    Some([line, rest].concat())
}
