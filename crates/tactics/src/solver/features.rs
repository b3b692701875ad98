//! The legal moves of a position, each described by a few numbered features. Only the 3x3 shape needs a grid.

use std::sync::LazyLock;

use tewari_board::Board;

use super::bits::{Bits, Spot};
use super::judge::{Judge, Kind};
use super::position::Position;
use super::window::{NOWHERE, Side, Window};

/// Features of a move that mean the same in every fight, and those that name its point.
pub const GENERAL: usize = 10;
pub const PARTICULAR: usize = 2;
pub const GENERAL_WEIGHTS: usize = 4096;
pub const ALL_WEIGHTS: usize = 16384;

pub type Features = [u16; GENERAL + PARTICULAR];

const RING: [(isize, isize); 8] = [(-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)];
const EDGE: u16 = 3;
const SHAPE_COUNT: usize = 1200;
/// The liberties of a chain on an anchor.
const PLENTY: usize = 9;

/// A number for each ring of eight points, shared with its turns and reflections. 0 is for rings on a map, or by a deleted point.
static SHAPES: LazyLock<Vec<u16>> = LazyLock::new(|| {
    let (mut numbers, mut count) = (vec![0; 1 << 16], 0);
    for edges in [0, 0b11_11_11, 0b11_11_11_11_11] {
        for digits in 0..3u16.pow(8) {
            let ring = (0..8).fold(edges, |ring, place| ring | (digits / 3u16.pow(place) % 3) << (2 * place));
            if numbers[usize::from(ring)] == 0 {
                count += 1;
                let mirror = (0..8).fold(0u16, |mirror, i| mirror | (ring >> (2 * i) & 3) << (2 * ((8 - i) % 8)));
                for turn in 0..8 {
                    numbers[usize::from([ring, mirror][turn % 2].rotate_left(turn as u32 / 2 * 4))] = count;
                }
            }
        }
    }
    assert!(usize::from(count) < SHAPE_COUNT);
    numbers
});

/// For each spot, the part of its ring that never changes, and the spots of the rest.
pub struct Rings(Vec<(u16, [Spot; 8])>);

impl Rings {
    pub fn new<const N: usize>(window: &Window<N>, board: &Board) -> Rings {
        let ring = |&point| {
            let (mut fixed, mut spots) = (0, [NOWHERE; 8]);
            for (place, (dx, dy)) in RING.into_iter().enumerate() {
                let next = board.topology().offset(point, dx, dy);
                spots[place] = next.map_or(NOWHERE, |next| window.spot(next));
                let content = match next {
                    None => EDGE,
                    Some(_) if spots[place] != NOWHERE => 0,
                    Some(outside) => 1 + u16::from(board.stone(outside) == Some(window.defender)),
                };
                fixed |= content << (2 * place);
            }
            (fixed, spots)
        };
        Rings(window.points.iter().map(ring).collect())
    }

    fn shape<const N: usize>(&self, position: &Position<N>, spot: Spot) -> usize {
        let (fixed, spots) = &self.0[usize::from(spot)];
        let content = |spot| u16::from(position.stones[0].has(spot)) | u16::from(position.stones[1].has(spot)) << 1;
        SHAPES[usize::from((0..8).fold(*fixed, |ring, place| ring | content(spots[place]) << (2 * place)))].into()
    }
}

pub struct Chain<const N: usize> {
    stones: Bits<N>,
    liberties: Bits<N>,
    count: usize,
    size: usize,
    side: Side,
    /// 2 for a target, 1 for a chain that touches one.
    closeness: usize,
}

/// Packs small numbers into one feature, and keeps each feature's range apart from the others'.
struct Packer {
    features: Features,
    done: usize,
    base: usize,
}

impl Packer {
    /// Each digit is a value and how many values it may take; a greater one counts as the last.
    #[inline(always)]
    fn add<const K: usize>(&mut self, digits: [(usize, usize); K]) {
        let pack =
            |(number, range), (value, radix): (usize, usize)| (number * radix + value.min(radix - 1), range * radix);
        let (number, range) = digits.into_iter().fold((0, 1), pack);
        self.features[self.done] = (self.base + number) as u16;
        (self.done, self.base) = (self.done + 1, self.base + range);
    }

    #[inline(always)]
    fn finish(mut self, spot: Spot, last: Spot) -> Features {
        debug_assert!(self.done == GENERAL && self.base < GENERAL_WEIGHTS - PASS_WEIGHTS);
        self.features[GENERAL..].copy_from_slice(&particular(spot, last));
        self.features
    }
}

const PASS_WEIGHTS: usize = 32;

fn particular(spot: Spot, last: Spot) -> [u16; PARTICULAR] {
    let (spot, last) = (usize::from(spot), usize::from(last));
    [GENERAL_WEIGHTS + spot % 4096, 2 * GENERAL_WEIGHTS + (last * 397 + spot) % 8192].map(|index| index as u16)
}

/// What is the same for all the moves of a position.
pub struct Survey<'a, const N: usize> {
    window: &'a Window<N>,
    rings: &'a Rings,
    position: &'a Position<N>,
    chains: &'a [Chain<N>],
    last: Spot,
    empty: Bits<N>,
    /// The points within one and two steps of the targets.
    near: [Bits<N>; 2],
    /// The fewest liberties that a target has.
    air: usize,
    /// The eye space of a group, or the way between the ends of a connection.
    space: Bits<N>,
    /// How much of that there is, or how far the targets are from escaping.
    stage: usize,
}

impl<'a, const N: usize> Survey<'a, N> {
    pub fn new(
        (window, rings, judge): (&'a Window<N>, &'a Rings, &Judge<N>),
        position: &'a Position<N>,
        last: Spot,
        moves: Bits<N>,
        chains: &'a mut Vec<Chain<N>>,
    ) -> Self {
        let (empty, seeds) = (position.empty(window), window.grow(moves) | judge.targets);
        let body = window.flood(judge.targets, position.of(Side::Defender));
        let border = window.grow(body);
        chains.clear();
        for side in Side::BOTH {
            chains.extend(window.parts(seeds, position.of(side)).map(|stones| {
                let liberties = window.grow(stones) & empty;
                let count = if stones.meets(window.anchors[side as usize]) { PLENTY } else { liberties.count() };
                let closeness = usize::from(stones.meets(border)) + usize::from(stones.meets(body));
                Chain { stones, liberties, count, size: stones.count(), side, closeness }
            }));
        }
        let air = chains.iter().filter(|chain| chain.closeness == 2).map(|chain| chain.count).min().unwrap_or(0);
        let (space, stage) = match judge.kind {
            Kind::Capture { escape } => {
                (border & empty, if escape == usize::MAX { 3 } else { escape.saturating_sub(air + 1).min(2) })
            }
            Kind::Kill => {
                let space = judge.eye_space(window, position);
                (space, space.count() / 3)
            }
            Kind::Enclose => (judge.likely_moves(window, position, last), 2),
            Kind::Connect { .. } => {
                let step = |set| window.grow(set) & empty | set;
                let reach = |set| window.flood(window.grow(step(set)), position.of(Side::Defender)) | step(set);
                let one = window.flood(judge.targets.take(1), body);
                let (mut ends, mut steps) = ([step(one), step(body - one)], 0);
                while steps < 3 && !ends[0].meets(ends[1] & empty) {
                    (ends, steps) = (ends.map(|end| step(reach(end) - empty) | step(end)), steps + 1);
                }
                (ends[0] & ends[1], steps)
            }
        };
        let near = [border, window.grow(border & empty)];
        Survey { window, rings, position, chains, last, empty, near, air, space, stage }
    }

    /// In a capture, the moves that give atari or run from it.
    pub fn rungs(&self) -> Bits<N> {
        let is_forced = self.air == if self.position.mover == Side::Attacker { 2 } else { 1 };
        if is_forced { self.space } else { Bits::NONE }
    }

    pub fn pass(&self) -> Features {
        let context =
            4 * self.stage.min(3) + 2 * usize::from(self.last == NOWHERE) + usize::from(self.position.ko != NOWHERE);
        // The last weight is never used otherwise, and the same context gets all that is learned.
        let mut features = [(GENERAL_WEIGHTS - 1) as u16; GENERAL + PARTICULAR];
        features[0] = (GENERAL_WEIGHTS - PASS_WEIGHTS + context) as u16;
        features[GENERAL..].copy_from_slice(&particular(NOWHERE, self.last));
        features
    }

    /// What a move on an empty point captures, and its features; `None` if it is suicide.
    #[inline]
    pub fn describe(&self, spot: Spot) -> Option<(Bits<N>, Features)> {
        let (window, mover, around) = (self.window, self.position.mover, self.window.next_to(spot));
        let (mut captured, mut reach) = (Bits::NONE, [around & self.empty; 2]);
        let (mut weakest, mut touched, mut size) = ([None::<&Chain<N>>; 2], [0; 2], 1);
        let mut is_safe = [mover, mover.other()].map(|side| window.anchors[side as usize].has(spot));
        for chain in self.chains.iter().filter(|chain| chain.liberties.has(spot)) {
            let whose = usize::from(chain.side != mover);
            reach[whose] |= chain.liberties;
            touched[whose] += 1;
            is_safe[whose] |= chain.count == PLENTY;
            size += if whose == 0 { chain.size } else { 0 };
            if whose == 1 && chain.count == 1 {
                captured |= chain.stones;
            }
            let rank = |chain: &Chain<N>| (chain.count.min(5), 2 - chain.closeness);
            if weakest[whose].is_none_or(|other| rank(chain) < rank(other)) {
                weakest[whose] = Some(chain);
            }
        }
        reach[0] |= captured & around;
        let [ours, theirs] = [0, 1].map(|i| if is_safe[i] { PLENTY } else { (reach[i] - Bits::one(spot)).count() });
        if ours == 0 {
            return None;
        }
        let [friend, foe] = weakest.map(|chain| chain.map_or((0, 0, 0), |c| (c.count, c.closeness, c.size - 1)));
        let (taken, in_space) = (captured.count(), usize::from(self.space.has(spot)));
        let distance = 2 - usize::from(self.near[0].has(spot)) - usize::from((self.near[0] | self.near[1]).has(spot));
        let defenders = if mover == Side::Defender { ours } else { theirs };
        let from_last = match window.around.get(usize::from(self.last)) {
            None => 0,
            Some(last) if last.has(spot) => 1,
            Some(&last) => 2 + (last & around).count(),
        };
        let answers = weakest.map(|chain| usize::from(chain.is_some_and(|c| self.is_by_last(c))));
        let (beside_space, risk) = ((around & self.space).count(), ours - 1);

        let mut packer = Packer { features: [0; GENERAL + PARTICULAR], done: 0, base: 0 };
        packer.add([(self.rings.shape(self.position, spot), SHAPE_COUNT)]);
        packer.add([(risk, 5), (size - 1, 5), (taken, 3), (in_space, 2), (friend.1, 3)]);
        packer.add([(friend.0, 6), (friend.1, 3), (risk, 5), (touched[0].max(1) - 1, 2), (answers[0], 2)]);
        packer.add([(foe.0, 6), (foe.1, 3), (risk, 3), (foe.2, 3), (answers[1], 2)]);
        packer.add([(distance, 3), (self.air.max(1) - 1, 4), (defenders, 7), (risk, 3)]);
        packer.add([(in_space, 2), (beside_space, 5), (self.stage, 4), ((around & self.empty).count(), 4), (risk, 2)]);
        packer.add([(from_last, 5), (in_space, 2), (risk, 3), (usize::from(spot == self.position.ko), 2)]);
        packer.add([(theirs, 5), (touched[1], 3), (touched[0], 3), (is_safe[0].into(), 2), (is_safe[1].into(), 2)]);
        packer.add([(friend.0, 5), (foe.0, 5), (self.air.max(1) - 1, 4), (friend.1.max(foe.1), 3)]);
        packer.add([(self.room_of(spot), 8), (in_space, 2), (beside_space, 4), (risk, 3)]);
        Some((captured, packer.finish(spot, self.last)))
    }

    fn is_by_last(&self, chain: &Chain<N>) -> bool {
        let beside = self.window.around.get(usize::from(self.last));
        chain.stones.has(self.last) || beside.is_some_and(|&beside| beside.meets(chain.stones))
    }

    /// How much of the space is within two steps of a point.
    fn room_of(&self, spot: Spot) -> usize {
        (self.window.grow(self.window.next_to(spot) - self.position.of(Side::Defender)) & self.space).count()
    }
}
