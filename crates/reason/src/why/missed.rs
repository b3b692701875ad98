//! Choosing the one or two reasons that account for most of a loss.

use tewari_board::{Move, Point};

use super::Reason;
use super::case::{Case, MOST_REASONS, NEARBY};
use super::claim::Verdict;
use super::stakes::{Gain, Seen, Stake};
use crate::graph::{Family, apart};
use crate::{Depth, Kind, with_move};

/// A second reason that is no plainer than the first needs this share of its points.
const SECOND_SHARE: f32 = 0.3;

impl Case<'_> {
    /// What the player would gain by getting the better move for nothing, if that is a move of its own.
    pub fn repair(&self) -> Option<Option<Gain>> {
        if self.better.mv == Move::Pass || self.worse.game.check(self.mover, self.better.mv).is_err() {
            return Some(None);
        }
        let waited = with_move(&self.worse.game, self.mover.opponent(), Move::Pass);
        let repaired = self.reasoner.oracle.view(&with_move(&waited, self.mover, self.better.mv), Depth::Glance)?;
        Some(Some(Gain::new(self.mover, &repaired, &self.glances[0])))
    }

    /// The reasons, and whether the reader has refuted the largest stake.
    pub fn missed(&self, repair: Option<&Gain>) -> (Vec<Reason>, bool) {
        // No later move repairs the harm that a move does where it stands.
        let is_cause = |reason: &Reason| {
            let is_at = |point: Point| apart(self.graph.topology(), &[point], reason.subject()) <= NEARBY;
            self.worse.mv.point().is_some_and(is_at)
                || repair.is_none_or(|repair| repair.sum(reason.subject()) >= self.gain.sum(reason.subject()) / 2.0)
        };
        let (mut reasons, mut deeper, mut is_refuted) = (Vec::<Reason>::new(), Vec::new(), false);
        for (rank, (stake, verdict)) in self.stakes.iter().zip(self.read_stakes(&self.stakes)).enumerate() {
            match verdict {
                Verdict::Shown(reason) if reasons.iter().any(|known| known.is_read() && known.overlaps(&reason)) => {}
                Verdict::Shown(reason) => {
                    reasons.retain(|known| !known.overlaps(&reason));
                    reasons.push(*reason);
                }
                Verdict::Refuted => is_refuted |= rank == 0,
                Verdict::Open if stake.seen == Seen::Twice => reasons.extend(self.estimate(stake).filter(is_cause)),
                Verdict::Open if stake.seen == Seen::InSearch => deeper.push(stake),
                Verdict::Open => {}
            }
        }
        self.join_cuts(&mut reasons);
        let explained: f32 = reasons.iter().filter(|reason| reason.is_evident).map(|reason| reason.points).sum();
        let area = self.area_reason(&self.gain);
        let is_area_seen = area.is_some();
        if !is_refuted && explained < self.loss {
            let is_apart =
                |area: &Reason| reasons.iter().all(|other| !other.overlaps(area) || other.points < area.points / 2.0);
            reasons.extend(area.filter(is_cause).filter(is_apart));
        }
        // A loss that only the search can see has only the search's account.
        if reasons.is_empty() && !is_refuted {
            let area = || self.area_reason(&self.searched).filter(|area| !is_area_seen || is_cause(area));
            reasons.extend(deeper.into_iter().find_map(|stake| self.estimate(stake)).or_else(area));
        }
        // What is plain is worth more to the player than a somewhat larger guess.
        let worth = |reason: &Reason| reason.points * (1 + 2 * reason.clarity()) as f32;
        reasons.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
        reasons.truncate(MOST_REASONS);
        reasons.sort_by(|a, b| b.points.total_cmp(&a.points));
        if matches!(&reasons[..], [first, second] if second.clarity() <= first.clarity() && second.points < SECOND_SHARE * first.points)
        {
            reasons.pop();
        }
        let excess = (reasons.iter().map(|reason| reason.points).sum::<f32>() / self.loss.max(f32::EPSILON)).max(1.0);
        reasons.iter_mut().for_each(|reason| reason.points /= excess);
        let is_refuted = is_refuted && reasons.is_empty();
        (reasons, is_refuted)
    }

    /// Cutting stones matter for the group that they cut off, so the two stakes are one story.
    fn join_cuts(&self, reasons: &mut Vec<Reason>) {
        let is_cutter = |reason: &Reason| matches!(reason.kind, Kind::Captures | Kind::Saves | Kind::WinsRace);
        let Some(index) = reasons.iter().position(is_cutter) else { return };
        let (cutter, linkages) = (&reasons[index], self.graph.relations(Family::Linkage));
        let cuts = self.graph.relations(Family::Cut).iter().filter(|cut| cutter.stones.contains(&cut.points[0]));
        let linked = cuts.flat_map(|cut| self.graph.relations_of(Family::Linkage, Some(cut.parts[1])));
        let ends: Vec<Point> =
            linked.flat_map(|link| &linkages[link].parts).filter_map(|&end| self.graph.stone(end)).collect();
        let is_cut_off = |stake: &&Stake| {
            stake.owner != cutter.owner
                && stake.stones.len() > 2
                && stake.stones.iter().any(|stone| ends.contains(stone))
        };
        let Some(weak) = self.stakes.iter().find(is_cut_off) else { return };
        reasons[index].cut_off = weak.stones.clone();
        if let Some(same) =
            reasons.iter().position(|other| !other.is_read() && weak.stones.contains(&other.subject()[0]))
        {
            reasons[index].points += reasons[same].points;
            reasons.remove(same);
        }
    }
}
