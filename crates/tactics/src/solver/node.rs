//! A position being searched: its children, and the claim that they add up to.

use super::bits::{Bits, Spot};
use super::features::Features;
use super::judge::Judge;
use super::position::Position;
use super::table::{Needs, Table};
use super::window::{NOWHERE, Side, Window};
use super::zone;
use crate::{ANY_THREATS, ClaimId};

const HINT_SHARE: f32 = 0.7;
const LEAST_PRIOR: f32 = 0.002;

pub struct Child<const N: usize> {
    pub spot: Spot,
    pub position: Position<N>,
    pub key: u64,
    pub features: Features,
    /// Its share by instinct alone, and with any hint.
    pub instinct: f32,
    pub prior: f32,
    /// Proof numbers: the effort to show that this move wins, and that it loses.
    pub win: f32,
    pub loss: f32,
    /// What `win` is multiplied by when moves are compared.
    pub toll: f32,
    pub claim: Option<ClaimId>,
}

impl<const N: usize> Child<N> {
    /// Gives it a prior from its instinct and any hint's share, and from that its first proof numbers.
    pub fn rate(&mut self, hint: Option<f32>) {
        self.prior =
            hint.map_or(self.instinct, |hint| (1.0 - HINT_SHARE) * self.instinct + HINT_SHARE * hint) + LEAST_PRIOR;
        let rarity = self.prior.sqrt().recip();
        // About the power 0.6, which roots give more quickly.
        let damped = rarity.sqrt() * rarity.sqrt().sqrt().sqrt();
        self.toll = if hint.is_some() { rarity } else { damped };
        // An unlikely move is hard to win with, and easy to refute.
        (self.win, self.loss) = (4.0 * rarity, 0.085 + self.prior);
    }
}

/// A node's proof numbers, and the child to search next.
pub struct Standing {
    pub best: usize,
    pub toll: f32,
    /// The costs of the best child and of the next.
    pub win: f32,
    pub second: f32,
    pub loss: f32,
}

impl Standing {
    /// Over the open children, of which only the `vital` ones matter once those are known.
    #[inline]
    pub fn of<const N: usize>(children: &[Child<N>], vital: Option<Bits<N>>, dismissed: Bits<N>) -> Standing {
        let has_failed = vital.is_none() && children.iter().any(|child| child.claim.is_some());
        let matters = |spot: Spot| !dismissed.has(spot) && vital.is_none_or(|vital| vital.has(spot));
        let mut standing = Standing { best: 0, toll: 1.0, win: f32::MAX, second: f32::MAX, loss: 0.0 };
        for (index, child) in
            children.iter().enumerate().filter(|(_, child)| child.claim.is_none() && matters(child.spot))
        {
            // Once a move has failed, the pass is worth reading for its zone.
            let toll = if has_failed && child.spot == NOWHERE { child.toll * child.prior.sqrt() } else { child.toll };
            let cost = child.win * toll;
            standing.second = standing.second.min(cost.max(standing.win));
            if cost < standing.win {
                (standing.best, standing.toll, standing.win) = (index, toll, cost);
            }
            standing.loss += child.loss;
        }
        standing
    }
}

pub struct Node<'a, const N: usize> {
    pub window: &'a Window<N>,
    pub position: &'a Position<N>,
    pub children: &'a [Child<N>],
    /// The points that were looked at and found to be suicide.
    pub suicides: Bits<N>,
    /// The moves that a skimming search takes to fail without reading them.
    pub dismissed: Bits<N>,
    /// The moves behind a wall that need no answer.
    pub excused: Bits<N>,
}

/// What stands between a node and the claim that its mover loses.
pub enum Remaining<const N: usize> {
    Nothing(ClaimId),
    /// These moves; and if `is_final`, no others can matter.
    Moves {
        moves: Bits<N>,
        is_final: bool,
    },
}

impl<const N: usize> Node<'_, N> {
    /// The claim that this child's move wins.
    pub fn win(&self, table: &mut Table<N>, holder: Side, child: &Child<N>, id: ClaimId) -> ClaimId {
        let (position, mut zone, mut needs) = (self.position, table.solved(id).zone, table.solved(id).needs);
        // A move that the proof after a pass does not need was not needed at all.
        if let Some(shorter) = table.after_pass(id).find(|&other| table.solved(other).covers(position)) {
            return shorter;
        }
        if child.spot != NOWHERE {
            zone = zone::before_move(self.window, position, child.spot, &child.position, zone, true);
            zone = zone::close(self.window, position, zone);
            if child.spot == position.ko {
                needs.threats = needs.threats.max(0) + 1;
            } else if position.mover == holder && child.position.captures > position.captures {
                needs.captures = needs.captures.saturating_sub(1);
            }
        }
        table.add(position, position.mover, zone, needs, &[(child.spot, id)])
    }

    fn refuted(&self) -> impl Iterator<Item = (&Child<N>, ClaimId)> {
        self.children.iter().filter_map(|child| Some((child, child.claim?)))
    }

    /// Given that no solved child wins, makes the claim that the mover loses, or says what it still takes.
    pub fn loss(&self, table: &mut Table<N>, judge: &Judge<N>) -> Remaining<N> {
        let (window, position, other) = (self.window, self.position, self.position.mover.other());
        let empty = position.empty(window);
        let tried: Bits<N> = self.refuted().map(|(child, _)| child.spot).filter(|&spot| spot != NOWHERE).collect();
        let settled = tried | self.suicides | self.dismissed | self.excused | position.banned();

        // A move that lies outside the zone of its own refutation is as bad as a pass, and so are all others there.
        let is_idle = |&(child, id): &(&Child<N>, ClaimId)| {
            !table.solved(id).zone.has(child.spot) && child.position.of(other) == position.of(other)
        };
        let (mut edges, mut vital) = (Vec::new(), empty);
        while edges.is_empty() || !vital.within(settled) {
            let left = |id: ClaimId| vital & table.solved(id).zone;
            let helps = |&id: &ClaimId| edges.is_empty() || !(vital - settled).within(left(id));
            let idle = self.refuted().filter(is_idle).map(|(_, id)| id).filter(helps);
            let Some(id) = idle.min_by_key(|&id| ((left(id) - settled).count(), left(id).count())) else { break };
            vital = left(id);
            edges.push((NOWHERE, id));
        }
        let is_stalemate = edges.is_empty();
        if !is_stalemate && !vital.within(settled) || is_stalemate && !position.is_pressed {
            return Remaining::Moves { moves: vital - settled, is_final: !is_stalemate };
        }

        let mut needs = Needs { stalls: is_stalemate, ..Needs::NOTHING };
        let mut zone =
            if is_stalemate { zone::close(window, position, judge.stake(window, position)) } else { Bits::NONE };
        for &(_, id) in &edges {
            (zone, needs) = (zone | table.solved(id).zone, needs.and(table.solved(id).needs));
        }
        // In a stalemate the winner answers moves elsewhere with a pass, so the whole zone has to be tried.
        let (mut done, mut tries) = (Bits::NONE, Vec::new());
        loop {
            let moves = if is_stalemate { zone & empty } else { vital } - done;
            if !moves.within(settled) {
                return Remaining::Moves { moves: moves - settled, is_final: false };
            } else if !moves.any() {
                break;
            }
            for (child, id) in self.refuted().filter(|(child, _)| moves.has(child.spot)) {
                let solved = table.solved(id);
                zone |= zone::before_move(window, position, child.spot, &child.position, solved.zone, false);
                let spent = i8::from(child.spot == position.ko && solved.needs.threats != ANY_THREATS);
                needs = needs.and(Needs { threats: solved.needs.threats - spent, ..solved.needs });
                tries.push((solved.size * child.prior, (child.spot, id)));
            }
            (moves & self.suicides).spots().for_each(|spot| zone::keep_suicide(window, position, spot, &mut zone));
            zone |= judge.excuse(window, position, moves & self.excused);
            if moves.meets(position.banned()) {
                needs.threats = needs.threats.max(0);
            }
            (zone, done) = (zone::close(window, position, zone), done | moves);
        }
        tries.sort_by(|a, b| b.0.total_cmp(&a.0));
        edges.splice(..0, tries.into_iter().map(|(_, edge)| edge));
        Remaining::Nothing(table.add(position, other, zone::close(window, position, zone), needs, &edges))
    }
}
