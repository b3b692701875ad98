//! Groups that are shut in by safe stones, and could not make two eyes even if the attacker never played again.

use super::{Bits, Position, Side, Window};

/// More room than this always holds two eyes, or so nearly always that looking does not pay.
pub const MOST_ROOM: usize = 7;

/// The attacker's chains that reach an anchor, or can always be joined to one, and the pairs of points that join them.
pub fn safe_stones<const N: usize>(window: &Window<N>, stones: Bits<N>, empty: Bits<N>) -> (Bits<N>, Bits<N>) {
    let anchors = window.anchors[Side::Attacker as usize];
    let safe = window.flood(anchors, stones);
    let (mut linked, mut links) = (safe, Bits::NONE);
    let open = (window.grow(safe) | anchors) & empty;
    for chain in window.parts(window.grow(open), stones - safe) {
        let pair = (window.grow(chain) & (open - links)).take(2);
        if pair.count() == 2 {
            (linked, links) = (linked | chain, links | pair);
        }
    }
    (linked, links)
}

/// The points that the targets can reach, and those of them that could be eyes.
fn room<const N: usize>(window: &Window<N>, safe: Bits<N>, targets: Bits<N>) -> (Bits<N>, Bits<N>) {
    let inside = window.flood(targets, window.all - safe);
    (inside, inside - window.grow(safe) - window.anchors[Side::Attacker as usize])
}

/// Where the defender could still have eyes.
pub fn eye_space<const N: usize>(window: &Window<N>, position: &Position<N>, targets: Bits<N>) -> Bits<N> {
    room(window, safe_stones(window, position.of(Side::Attacker), position.empty(window)).0, targets).1
        - position.of(Side::Defender)
}

/// Whether two real eyes could be made in `eyes`: each needs the stones on all its sides to reach another.
pub fn holds_two_eyes<const N: usize>(window: &Window<N>, inside: Bits<N>, mut eyes: Bits<N>) -> bool {
    let is_false = |eyes: Bits<N>, eye| {
        let (sides, others) = (window.next_to(eye), eyes - window.next_to(eye) - Bits::one(eye));
        !others.any() || !sides.within(window.flood(others, inside - Bits::one(eye)))
    };
    while eyes.any() {
        let before = eyes;
        eyes = eyes.spots().fold(eyes, |eyes, eye| if is_false(eyes, eye) { eyes - Bits::one(eye) } else { eyes });
        if eyes == before {
            return true;
        }
    }
    false
}

/// The zone that shows the targets to be captured, or to have no room for two eyes.
pub fn no_room<const N: usize>(
    window: &Window<N>,
    position: &Position<N>,
    targets: Bits<N>,
    given: Bits<N>,
) -> Option<Bits<N>> {
    let stones = position.of(Side::Defender);
    if !targets.meets(stones) {
        return Some(targets);
    }
    // Other chains may be given up, and an eye made under the stones.
    let body = window.parts(targets, stones).max_by_key(|chain| chain.count())?;
    let zone_with = |attackers: Bits<N>, empty: Bits<N>| {
        let (safe, links) = safe_stones(window, attackers, empty);
        let (inside, room) = room(window, safe, targets);
        let is_large = (room - stones).count() > MOST_ROOM || inside.meets(window.anchors[Side::Defender as usize]);
        (!is_large && !holds_two_eyes(window, inside, room - body)).then(|| {
            let wall = window.flood(window.grow(inside | links) | targets, safe);
            wall | links | if room.meets(body) { body } else { Bits::NONE }
        })
    };
    let (attackers, empty) = (position.of(Side::Attacker), position.empty(window));
    let mut zone = zone_with(attackers, empty)?;
    // Each point that can be left out is a move that the defender need not try.
    for spare in (zone - stones - given).spots() {
        if zone.has(spare) {
            let rest = zone - Bits::one(spare);
            zone = zone_with(attackers & rest, empty & rest).unwrap_or(zone);
        }
    }
    Some(zone)
}
