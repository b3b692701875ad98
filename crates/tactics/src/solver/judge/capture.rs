//! Capturing and saving chains.

use super::{Bits, Position, Side, Verdict, Window, short_liberties};

pub fn verdict<const N: usize>(
    window: &Window<N>,
    position: &Position<N>,
    targets: Bits<N>,
    escape: usize,
) -> Verdict<N> {
    let (stones, empty) = (position.of(Side::Defender), position.empty(window));
    if let Some(lost) = (targets - stones).first() {
        // A lone stone may still come back, by a ko or a snapback.
        let beside = (window.next_to(lost) & empty).take(1);
        return match position.mover {
            Side::Attacker => Some((Side::Attacker, Bits::one(lost))),
            Side::Defender => beside.any().then(|| (Side::Attacker, Bits::one(lost) | beside)),
        };
    }
    let mut zone = Bits::NONE;
    for chain in window.parts(targets, stones) {
        let liberties = window.grow(chain) & empty;
        if chain.meets(window.anchors[Side::Defender as usize]) {
            zone |= chain;
        } else if liberties.count() >= escape {
            zone |= chain | liberties.take(escape);
        } else {
            return None;
        }
    }
    Some((Side::Defender, zone))
}

pub fn likely_moves<const N: usize>(window: &Window<N>, position: &Position<N>, targets: Bits<N>) -> Bits<N> {
    let (empty, mut moves) = (position.empty(window), targets);
    for chain in window.parts(targets, position.of(Side::Defender)) {
        let (border, is_defending) = (window.grow(chain), position.mover == Side::Defender);
        let (liberties, count) = (border & empty, (border & empty).count());
        if count == 1 {
            let rescues = short_liberties(window, position, Side::Attacker, border, 1);
            return if is_defending { liberties | rescues } else { liberties };
        }
        let near = window.grow(liberties);
        let counters = short_liberties(window, position, Side::Attacker, border, count + usize::from(is_defending));
        moves |= near | counters;
        moves |= short_liberties(window, position, Side::Attacker, near, 2);
        moves |= short_liberties(window, position, Side::Defender, near | window.grow(counters), 2);
    }
    moves & empty
}
