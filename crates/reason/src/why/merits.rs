//! What a move achieves: the same stages, with a pass for the worse move.

use std::cmp::Reverse;

use tewari_board::{Game, Move};

use super::diagnosis::MOST_REASONS;
use super::findings::finding;
use super::hypotheses::question_of;
use super::{
    About, Basis, Choice, Deed, Facts, Fork, Gain, Hypotheses, Intent, Lines, Outcome, Party, Reason, Reasoner, Role,
    Scrutiny,
};
use crate::{Branch, Depth, Kind, Plan};

/// What a move does, and what it tries.
#[derive(Clone, Debug, PartialEq)]
pub struct Merits {
    /// On the face of it.
    pub deed: Deed,
    /// The first is the main one.
    pub reasons: Vec<Reason>,
    /// Its plan.
    pub intent: Option<Intent>,
}

impl Reasoner<'_> {
    /// What a move achieves that a pass would not. `None` if the oracle fails.
    pub fn merits(&self, game: &Game, played: &Branch) -> Option<Merits> {
        let pass = Branch::new(game, Move::Pass, self.oracle, Depth::Look)?;
        let loss = (game.to_move.sign() * (played.view.lead - pass.view.lead)).max(0.0);
        let fork = Fork { game, before: None, played: &pass, better: played, loss };
        let diagnosis = self.read_out(fork)?;
        let mut reasons = Vec::from_iter(
            [Role::Effect, Role::Means].iter().filter_map(|&role| diagnosis.claim(About::Better, role)).cloned(),
        );

        // The move's own goals are read even where the engine sees nothing at stake.
        let (gain, lines) = (Gain::of(fork, self.oracle)?, Lines::of(fork));
        let facts = Facts::of(fork, &lines);
        let hypotheses = Hypotheses::new(self.knowledge, fork, &gain, None, &facts);
        let choice = Choice { fork, gain: &gain, lines: &lines, facts: &facts, hypotheses: &hypotheses };
        let scrutiny = &mut Scrutiny::new(self, game);
        let intent = match reached_goal(scrutiny, choice) {
            Some((reason, plan)) => {
                let intent = Intent { plan, outcome: Outcome::Works, is_proved: reason.is_proved(), breaker: None };
                let is_alike = |other: &Reason| other.party.iter().zip(&reason.party).any(|(a, b)| a.is_like(b));
                if !reasons.iter().any(is_alike) {
                    reasons.push(reason);
                } else if !reasons.iter().any(Reason::is_read) {
                    reasons.retain(|other| !is_alike(other));
                    reasons.insert(0, reason);
                }
                Some(intent)
            }
            None => Intent::find(scrutiny, fork, &hypotheses.remedies, &gain),
        };
        if reasons.is_empty() {
            reasons.extend(intent.as_ref().and_then(|intent| pattern(fork, &intent.plan)));
        }
        reasons.truncate(MOST_REASONS);
        reasons.iter_mut().for_each(|reason| reason.about = About::Played);
        Some(Merits { deed: facts.better, reasons, intent })
    }
}

/// The first of a move's own goals that it reaches, and that a pass would not. Long sequences come first.
fn reached_goal(scrutiny: &mut Scrutiny, choice: Choice) -> Option<(Reason, Plan)> {
    let (fork, knowledge) = (choice.fork, scrutiny.reasoner.knowledge);
    let mut plans = Vec::from_iter(choice.hypotheses.remedies.iter().filter(|plan| !plan.is_futile));
    plans.sort_by(|a, b| knowledge.merit(b).total_cmp(&knowledge.merit(a)));
    plans.sort_by_key(|plan| (Reverse(plan.lines[0].len()), plan.root().kind != Kind::Saves));
    let mut asked = Vec::new();
    plans.into_iter().find_map(|plan| {
        let question = question_of(fork.board(), plan.root()).filter(|question| !asked.contains(question))?;
        asked.push(question.clone());
        let finding = finding(scrutiny, fork, choice.lines, &question)?;
        let sequel = if finding.owner == fork.mover() { finding.defence.as_ref()? } else { &finding.attack };
        let reason = choice.read_claim(&finding, sequel, About::Better)?;
        let reason = reason.with_plan(scrutiny, fork, std::slice::from_ref(plan));
        reason.node.is_some().then(|| (reason, plan.clone()))
    })
}

/// That a rule fits the move, where no more is known.
fn pattern(fork: Fork, plan: &Plan) -> Option<Reason> {
    let stones = plan.root().subjects[0].clone();
    let party = Party::named(fork.board(), fork.board().stone(stones[0])?, stones);
    let leaf = plan.leaf();
    Some(Reason {
        party: Some(party),
        basis: Basis::Pattern,
        node: Some((plan.root().id.to_string(), plan.levels[0].rule.to_string())),
        manner: (!leaf.is_vague && plan.lines[0].len() == 1).then(|| (leaf.rule.to_string(), None)),
        ..Reason::new(About::Better, Kind::Shape, fork.mover(), &[fork.better.mv], 0)
    })
}
