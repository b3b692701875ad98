//! Reasons that rest on the engine's opinion: a plan must still lead to the move, and be about what changes.

use tewari_board::{Move, Point};

use super::case::{Case, NEARBY};
use super::stakes::{Gain, SETTLED, Stake};
use super::{About, Reason};
use crate::graph::apart;
use crate::{Kind, Plan};

/// An area must hold this share of the loss.
const AREA_SHARE: f32 = 0.45;

impl Case<'_> {
    /// The plans for the better move, and for the replies that the engine expects to the worse one.
    fn stories(&self) -> impl Iterator<Item = (About, &Plan)> {
        let replies = self.likely_replies().map(|plan| (About::Played, plan));
        self.remedies.iter().map(|plan| (About::Better, plan)).chain(replies).filter(|(_, plan)| !plan.is_futile)
    }

    fn is_main_line(&self, about: About, plan: &Plan) -> bool {
        about == About::Better || self.worse.view.best() == Move::Play(plan.first)
    }

    pub fn estimate(&self, stake: &Stake) -> Option<Reason> {
        let (attacked, spared) = self.attacked_and_spared(stake.owner);
        let mut stones = stake.stones.clone();
        stones.retain(|&stone| self.worse.game.board().stone(stone) == Some(stake.owner));
        let hold = |branch: &crate::Branch| branch.view.mean_hold(stake.owner, &stones);
        let is_fatal = hold(attacked) < -SETTLED && hold(spared) > 0.0 && hold(spared) - hold(attacked) > 1.0;
        let bears = |node: &Plan| match node.root().kind {
            Kind::Ko => apart(self.graph.topology(), &node.root().subjects[0], &stones) <= 1,
            kind => {
                !kind.is_spatial() && kind.is_hostile() == (node.mover != stake.owner) && node.root().touches(&stones)
            }
        };
        let share = |node: &Plan| {
            stones.iter().filter(|&&stone| node.root().touches(&[stone])).count() as f32 / stones.len() as f32
        };
        let fit = |(about, node): &(About, Plan)| {
            let kind = node.root().kind;
            let is_apt = match kind {
                Kind::Captures | Kind::Saves | Kind::Kills | Kind::Lives | Kind::WinsRace | Kind::DoubleThreat => {
                    is_fatal
                }
                Kind::Attacks | Kind::Defends => !is_fatal,
                _ => true,
            };
            let points = [is_apt, self.is_main_line(*about, node), kind == Kind::Ko, kind.is_hostile()];
            let points: f32 =
                points.into_iter().zip([2.0, 2.0, 3.0, 1.5]).map(|(holds, worth)| f32::from(holds) * worth).sum();
            points + 2.0 * share(node) + self.reasoner.knowledge.merit(node)
        };
        let nodes = self.stories().flat_map(|(about, plan)| plan.nodes().filter(bears).map(move |node| (about, node)));
        let (about, node) = nodes.max_by(|a, b| fit(a).total_cmp(&fit(b)))?;
        let kind = match node.root().kind {
            Kind::Ko => Kind::Ko,
            kind @ (Kind::Captures | Kind::Saves | Kind::WinsRace) if is_fatal && share(&node) > 0.5 => kind,
            kind => match (kind.is_hostile(), is_fatal) {
                (true, true) if stones.len() > 3 => Kind::Kills,
                (false, true) if stones.len() > 3 => Kind::Lives,
                (true, true) => Kind::Captures,
                (false, true) => Kind::Saves,
                (true, false) => Kind::Attacks,
                (false, false) => Kind::Defends,
            },
        };
        (!stones.is_empty()).then(|| self.reason(about, kind, node, stones.clone(), stake.points))
    }

    /// The part of the board around the better move, or around the reply, that changes hands.
    pub fn area_reason(&self, gain: &Gain) -> Option<Reason> {
        let reason = |about: About, seed: Point| {
            let area = gain.area(self.board(), seed);
            let plans = self
                .stories()
                .filter(|&(side, plan)| {
                    side == about && plan.first == seed && !matches!(plan.root().kind, Kind::Kills | Kind::Lives)
                })
                .map(|(_, plan)| plan);
            let fit =
                |plan: &Plan| 4.0 * f32::from(plan.root().kind.is_spatial()) + self.reasoner.knowledge.merit(plan);
            let plan = plans.max_by(|a, b| fit(a).total_cmp(&fit(b)))?;
            let inland =
                area.iter().filter(|&&point| self.graph.topology().line(point).is_some_and(|line| line > 4)).count();
            let kind = if 3 * inland > 2 * area.len() { Kind::Influence } else { Kind::Territory };
            let reason = self.reason(about, kind, plan.clone(), Vec::new(), gain.sum(&area));
            Some(Reason { is_evident: self.gain.sum(&area) >= AREA_SHARE * self.loss, area, ..reason })
                .filter(|reason| reason.points >= AREA_SHARE * self.loss)
        };
        let own = self.better.mv.point().and_then(|seed| reason(About::Better, seed));
        let is_elsewhere =
            |&reply: &Point| own.as_ref().is_none_or(|own| apart(self.graph.topology(), &[reply], &own.area) > NEARBY);
        let reply = self.worse.view.best().point().filter(is_elsewhere).and_then(|seed| reason(About::Played, seed));
        own.into_iter().chain(reply).max_by(|a, b| a.points.total_cmp(&b.points))
    }
}
