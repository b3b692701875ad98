//! Connecting and cutting two stones.

use super::{Bits, Position, Side, Verdict, Window, short_liberties};

/// A chain counts as linked to another only with this many liberties.
const LINKED_LIBERTIES: usize = 3;

pub fn verdict<const N: usize>(
    window: &Window<N>,
    position: &Position<N>,
    ends: Bits<N>,
    corridor: Bits<N>,
    escape: usize,
) -> Verdict<N> {
    let (stones, empty) = (position.of(Side::Defender), position.empty(window));
    if !ends.within(stones) {
        return Some((Side::Attacker, (ends - stones).take(1)));
    }
    let chain = window.flood(ends.take(1), stones);
    if ends.within(chain) {
        let (liberties, enough) = (window.grow(chain) & empty, if position.mover == Side::Defender { 2 } else { 3 });
        return (liberties.count() >= enough).then(|| (Side::Defender, chain | liberties.take(enough)));
    }
    // Most positions have an open path, which is quicker to find than the cutting stones' liberties.
    if ends.within(window.flood(chain & corridor, corridor - position.of(Side::Attacker))) {
        return None;
    }
    let cutters = window.parts(corridor, position.of(Side::Attacker));
    let safe = cutters.filter(|&cutter| (window.grow(cutter) & empty).count() >= escape).fold(Bits::NONE, |a, b| a | b);
    let [one, other] = [ends.take(1), ends - ends.take(1)].map(|end| window.flood(end, corridor - safe));
    if one.meets(other) {
        return None;
    }
    let wall = window.grow(one) & window.grow(window.flood(other, corridor - window.grow(one))) & corridor & safe;
    let wall = if window.flood(one, corridor - wall).meets(other) { window.grow(one) & corridor & safe } else { wall };
    let with_liberties = |chain: Bits<N>| chain | (window.grow(chain) & empty).take(escape);
    Some((Side::Attacker, window.parts(wall, safe).map(with_liberties).fold(Bits::NONE, |a, b| a | b)))
}

/// The zone in which the ends are linked through chains with two liberties in common. An atari might yet break that.
pub fn links<const N: usize>(
    window: &Window<N>,
    position: &Position<N>,
    ends: Bits<N>,
    corridor: Bits<N>,
) -> Option<Bits<N>> {
    let (stones, empty) = (position.of(Side::Defender), position.empty(window));
    let air = |chain: Bits<N>| {
        Some((window.grow(chain) & empty).take(LINKED_LIBERTIES)).filter(|air| air.count() == LINKED_LIBERTIES)
    };
    let mut linked = window.flood(ends.take(1), stones);
    let mut zone = linked | air(linked)?;
    let mut doors = window.grow(linked) & empty;
    let mut used = Bits::NONE;
    while !ends.within(linked) {
        let link = |chain: Bits<N>| {
            let pair = (window.grow(chain) & doors).take(2);
            Some((chain, pair, air(chain).filter(|_| pair.count() == 2)?))
        };
        let near = window.parts(window.grow(doors) & corridor, stones - linked);
        let (chain, pair, liberties) = near.filter_map(link).max_by_key(|(chain, ..)| chain.meets(ends))?;
        linked |= chain;
        used |= pair;
        zone |= chain | pair | liberties;
        doors = (doors | window.grow(chain) & empty) - used;
    }
    Some(zone)
}

pub fn likely_moves<const N: usize>(
    window: &Window<N>,
    position: &Position<N>,
    ends: Bits<N>,
    corridor: Bits<N>,
    escape: usize,
) -> Bits<N> {
    let cutters = short_liberties(window, position, Side::Attacker, corridor, escape - 1);
    let near = window.grow(cutters) | corridor | ends;
    (corridor | cutters | short_liberties(window, position, Side::Defender, near, 2)) & position.empty(window)
}
