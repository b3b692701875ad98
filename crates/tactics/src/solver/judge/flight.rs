//! Shutting a group in, and getting out.

use super::death::safe_stones;
use super::{Bits, Position, Side, Verdict, Window, short_liberties};

pub fn verdict<const N: usize>(window: &Window<N>, position: &Position<N>, targets: Bits<N>) -> Verdict<N> {
    let stones = position.of(Side::Defender);
    let exits = window.anchors[Side::Defender as usize];
    if !targets.meets(stones) {
        return Some((Side::Attacker, targets));
    }
    if let Some(chain) = window.parts(exits, stones).find(|chain| chain.meets(targets)) {
        return Some((Side::Defender, chain));
    }
    let (safe, links) = safe_stones(window, position.of(Side::Attacker), position.empty(window));
    let inside = window.flood(targets, window.all - safe);
    let wall = window.flood(window.grow(inside | links) | targets, safe);
    (!inside.meets(exits)).then_some((Side::Attacker, wall | links))
}

/// The empty points within two steps of the group that lead to an exit without passing it again.
fn ways<const N: usize>(window: &Window<N>, position: &Position<N>, targets: Bits<N>) -> Bits<N> {
    let empty = position.empty(window);
    let body = window.flood(targets, position.of(Side::Defender));
    let outside =
        window.flood(window.anchors[Side::Defender as usize], window.all - body - position.of(Side::Attacker));
    window.grow(window.grow(body) & empty) & outside & empty
}

pub fn likely_moves<const N: usize>(window: &Window<N>, position: &Position<N>, targets: Bits<N>) -> Bits<N> {
    let body = window.flood(targets, position.of(Side::Defender));
    ways(window, position, targets) | short_liberties(window, position, Side::Attacker, window.grow(body), 2)
}
