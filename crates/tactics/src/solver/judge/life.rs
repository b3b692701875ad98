//! Benson's unconditional life, on bits.

use super::{Bits, Position, Side, Spot, Window, short_liberties};

/// The zone of a target that is on an anchor, or has two eyes.
pub fn safety<const N: usize>(
    window: &Window<N>,
    position: &Position<N>,
    targets: Bits<N>,
    given: Bits<N>,
) -> Option<Bits<N>> {
    let mut anchored = window.parts(window.anchors[Side::Defender as usize], position.of(Side::Defender));
    anchored.find(|chain| chain.meets(targets)).or_else(|| two_eyes(window, position, targets, given))
}

/// The zone of a target that lives even if its owner never plays again.
pub fn two_eyes<const N: usize>(
    window: &Window<N>,
    position: &Position<N>,
    targets: Bits<N>,
    given: Bits<N>,
) -> Option<Bits<N>> {
    let (stones, empty) = (position.of(Side::Defender), position.empty(window));
    let (rest, rim) = (window.all - stones, window.anchors[0] | window.anchors[1]);
    let small = rest - window.flood((empty - window.grow(stones)) | rim, rest);
    if window.flood(small.take(1), small) == small {
        return None;
    }
    let mut eyes: Vec<Bits<N>> = window.parts(small, small).collect();
    let mut chains: Vec<Bits<N>> = window.parts(window.grow(small), stones).collect();
    let is_vital = |eye: Bits<N>, chain: Bits<N>| (eye & empty).within(window.grow(chain));
    loop {
        let before = chains.len();
        chains.retain(|&chain| eyes.iter().filter(|&&eye| is_vital(eye, chain)).count() >= 2);
        let alive = chains.iter().fold(Bits::NONE, |all, &chain| all | chain);
        if !alive.meets(targets) {
            return None;
        }
        eyes.retain(|&eye| window.grow(eye).within(alive | eye));
        if chains.len() == before {
            break;
        }
    }
    eyes.sort_by_key(|&eye| (eye & empty).count());
    let (mut zone, mut wanted) = (Bits::NONE, targets);
    while let Some(index) = chains.iter().position(|chain| chain.meets(wanted)) {
        let chain = chains.swap_remove(index);
        zone = eyes.iter().filter(|&&eye| is_vital(eye, chain)).take(2).fold(zone | chain, |zone, &eye| zone | eye);
        wanted = window.grow(zone - stones);
    }
    // Stones that neither enclose an eye nor hold a chain together are left out, since each is a move to be tried.
    for spare in ((zone & stones) - window.grow(zone - stones) - given).spots() {
        let (rest, beside) = ((zone & stones) - Bits::one(spare), window.next_to(spare) & zone);
        if !targets.has(spare) && beside.within(window.flood(beside.take(1), rest)) {
            zone -= Bits::one(spare);
        }
    }
    Some(zone)
}

/// The points by the group and its eye space, by the last move, and by the weak chains there.
pub fn likely_moves<const N: usize>(
    window: &Window<N>,
    position: &Position<N>,
    targets: Bits<N>,
    eye_space: Bits<N>,
    last: Spot,
) -> Bits<N> {
    let (empty, stones) = (position.empty(window), position.of(Side::Defender));
    let body = window.flood(targets, stones);
    let theirs = window.grow(window.flood(window.anchors[Side::Attacker as usize], position.of(Side::Attacker)));
    let near = window.grow(body) | window.grow(window.grow(body) & (empty - theirs)) & empty;
    let eyes = near & eye_space;
    let by_last = window.around.get(usize::from(last)).map_or(Bits::NONE, |&around| around);
    let core = window.grow(eyes) | by_last;
    let weak = Side::BOTH.map(|side| short_liberties(window, position, side, window.grow(core) | window.grow(body), 3));
    (core | weak[0] | weak[1]) & empty
}
