//! When a fight is over, and on which points that depends.

mod capture;
mod certain;
mod connection;
mod death;
mod flight;
mod life;
mod shelter;

use tewari_board::{Board, Color};

use super::bits::{Bits, Spot};
use super::position::Position;
use super::window::{Side, Window};
use crate::walls::Walls;
use crate::{Care, Contest, Goal};
use certain::{Certainty, Ground, Pairs};
use death::eye_space;
use shelter::Shelter;
pub use shelter::connections;

/// A proof on the whole board looks for safe walls up to this many steps beyond the arena.
const NEAR: usize = 2;

/// The winner, and a zone that may not be closed yet.
pub type Verdict<const N: usize> = Option<(Side, Bits<N>)>;

#[derive(Clone, Copy)]
pub enum Kind<const N: usize> {
    Capture { escape: usize },
    Kill,
    Enclose,
    Connect { corridor: Bits<N>, escape: usize },
}

/// A [`Goal`] in a window.
pub struct Judge<const N: usize> {
    pub kind: Kind<N>,
    pub targets: Bits<N>,
    pub holder: Side,
    /// The stones that were there from the start.
    given: Bits<N>,
    care: Care,
    proof: Option<Proof<N>>,
}

/// What a judge needs if only one side's wins have to hold on the whole board.
struct Proof<const N: usize> {
    winner: Side,
    /// Within these it is enough for the other side to win, since that only ends the attempt.
    bounds: Window<N>,
    near: Bits<N>,
    /// The points that face the empty rest of the board, for the winner.
    open: Bits<N>,
    shelter: Shelter<N>,
}

impl<const N: usize> Judge<N> {
    pub fn new(window: &Window<N>, board: &Board, contest: &Contest, care: Care) -> Self {
        let kind = match &contest.goal {
            &Goal::Capture { escape, .. } => Kind::Capture { escape },
            Goal::Kill { .. } => Kind::Kill,
            Goal::Enclose { .. } => Kind::Enclose,
            Goal::Connect { corridor, escape, .. } => Kind::Connect { corridor: window.set(corridor), escape: *escape },
        };
        let given = window.all.spots().filter(|&spot| !board.is_empty(window.points[usize::from(spot)])).collect();
        Judge {
            kind,
            targets: window.set(contest.stones()),
            holder: window.side(contest.holder()),
            given,
            care,
            proof: None,
        }
    }

    /// Makes it strict with one side. The contest has the bounds within which that side has won.
    pub fn demand_proof(&mut self, window: &Window<N>, contest: &Contest, winner: Color, walls: &Walls) {
        let bounds = contest.arena.as_ref().map_or_else(|| window.clone(), |arena| window.part(arena));
        let near = (0..NEAR).fold(bounds.all, |near, _| window.grow(near));
        let open = window.set(&walls.open[winner]);
        let shelter = Shelter::new(window, window.set(&walls.behind[winner]));
        self.proof = Some(Proof { winner: window.side(winner), bounds, near, open, shelter });
    }

    /// The mover's moves that a proof need not answer.
    pub fn excused(&self, window: &Window<N>, position: &Position<N>) -> Bits<N> {
        let proof = self.proof.as_ref().filter(|proof| proof.winner != position.mover);
        proof.map_or(Bits::NONE, |proof| proof.shelter.excused(window, position))
    }

    /// The zone that shows some of those to need no answer.
    pub fn excuse(&self, window: &Window<N>, position: &Position<N>, moves: Bits<N>) -> Bits<N> {
        if moves.any() { shelter::excuse(window, position, moves) } else { Bits::NONE }
    }

    /// The side whose wins have to be proofs, if only one side's do.
    pub fn prover(&self) -> Option<Side> {
        self.proof.as_ref().map(|proof| proof.winner)
    }

    fn ground<'a>(&self, window: &'a Window<N>, position: &'a Position<N>, proof: &Proof<N>) -> Ground<'a, N> {
        Ground { window, position, targets: self.targets, given: self.given, near: proof.near }
    }

    /// The winner, a zone that may not be closed yet, and the pairs that the win rests on.
    pub fn verdict(&self, window: &Window<N>, position: &Position<N>) -> Option<(Side, Bits<N>, Pairs<N>)> {
        let plain = |(winner, zone)| (winner, zone, Pairs::NONE);
        let Some(proof) = &self.proof else { return self.bounded_verdict(window, position).map(plain) };
        if let Some((zone, pairs)) = self.certainty(window, position, proof) {
            return Some((proof.winner, zone, pairs));
        }
        let part = position.within(&proof.bounds);
        let failure = match (self.kind, proof.winner) {
            (Kind::Kill, Side::Attacker) => (self.ground(window, position, proof).flight(proof.open))
                .or_else(|| life::safety(&proof.bounds, &part, self.targets, self.given)),
            (Kind::Kill, Side::Defender) => death::no_room(&proof.bounds, &part, self.targets, self.given),
            _ => self.bounded_verdict(&proof.bounds, &part).filter(|&(side, _)| side != proof.winner).map(|it| it.1),
        };
        failure.map(|zone| plain((proof.winner.other(), zone)))
    }

    fn certainty(&self, window: &Window<N>, position: &Position<N>, proof: &Proof<N>) -> Certainty<N> {
        let ground = self.ground(window, position, proof);
        match (self.kind, proof.winner) {
            (Kind::Kill, Side::Attacker) => ground.death(),
            (Kind::Kill, Side::Defender) => ground.life(),
            (Kind::Capture { .. }, Side::Defender) => ground.escape(proof.open),
            (Kind::Capture { .. }, Side::Attacker) => {
                let verdict = capture::verdict(window, position, self.targets, usize::MAX);
                verdict.filter(|&(winner, _)| winner == Side::Attacker).map(|(_, zone)| (zone, Pairs::NONE))
            }
            (Kind::Connect { .. } | Kind::Enclose, _) => None,
        }
    }

    /// Quiet moves that make a win within bounds a certain one.
    pub fn finishing_moves(&self, window: &Window<N>, position: &Position<N>) -> Bits<N> {
        let Some(proof) = &self.proof else { return Bits::NONE };
        let ground = self.ground(window, position, proof);
        match (self.kind, proof.winner) {
            (Kind::Kill, Side::Attacker) => ground.repairs(),
            (_, Side::Defender) => ground.ways_out(proof.open),
            _ => Bits::NONE,
        }
    }

    /// Where the defender could still have eyes.
    pub fn eye_space(&self, window: &Window<N>, position: &Position<N>) -> Bits<N> {
        match &self.proof {
            Some(Proof { bounds, .. }) => eye_space(bounds, &position.within(bounds), self.targets),
            None => eye_space(window, position, self.targets),
        }
    }

    fn bounded_verdict(&self, window: &Window<N>, position: &Position<N>) -> Verdict<N> {
        let targets = self.targets;
        match self.kind {
            Kind::Capture { escape } => capture::verdict(window, position, targets, escape),
            Kind::Kill => (life::safety(window, position, targets, self.given).map(|zone| (Side::Defender, zone)))
                .or_else(|| death::no_room(window, position, targets, self.given).map(|zone| (Side::Attacker, zone))),
            Kind::Enclose => flight::verdict(window, position, targets),
            Kind::Connect { corridor, escape } => {
                let links =
                    || (self.care == Care::Skim).then(|| connection::links(window, position, targets, corridor))?;
                let verdict = connection::verdict(window, position, targets, corridor, escape);
                verdict.or_else(|| Some((Side::Defender, links()?)))
            }
        }
    }

    /// The points that show that the holder has not lost yet.
    pub fn stake(&self, window: &Window<N>, position: &Position<N>) -> Bits<N> {
        match (self.kind, self.holder) {
            (_, Side::Defender) => self.targets,
            (Kind::Connect { .. }, _) => window.grow(window.flood(self.targets, position.of(Side::Defender))),
            _ => window.all,
        }
    }

    /// The moves that are worth trying before a zone says which ones matter.
    pub fn likely_moves(&self, window: &Window<N>, position: &Position<N>, last: Spot) -> Bits<N> {
        match self.kind {
            Kind::Capture { .. } => capture::likely_moves(window, position, self.targets),
            Kind::Kill => life::likely_moves(window, position, self.targets, self.eye_space(window, position), last),
            Kind::Enclose => flight::likely_moves(window, position, self.targets),
            Kind::Connect { corridor, escape } => {
                connection::likely_moves(window, position, self.targets, corridor, escape)
            }
        }
    }
}

/// The liberties of those chains that hold a seed and have at most so many.
fn short_liberties<const N: usize>(
    window: &Window<N>,
    position: &Position<N>,
    side: Side,
    seeds: Bits<N>,
    most: usize,
) -> Bits<N> {
    let empty = position.empty(window);
    let chains = window.parts(seeds, position.of(side)).filter(|chain| !chain.meets(window.anchors[side as usize]));
    let liberties = chains.map(|chain| window.grow(chain) & empty);
    liberties.filter(|liberties| liberties.count() <= most).fold(Bits::NONE, |all, liberties| all | liberties)
}
