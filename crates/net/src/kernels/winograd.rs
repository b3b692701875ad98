//! Winograd's F(4x4, 3x3), at the points 0, ±1, ±2 and infinity (Lavin and Gray, 2015).
//!
//! A 3x3 convolution of a 4x4 tile takes 144 products. Transformed, its 6x6 surroundings need 36, one for each
//! *slot*, and each slot is one matrix product over all tiles and channels.
#![expect(unsafe_code, reason = "a bounds check costs as much as the arithmetic on the value that it guards")]

use std::array::from_fn;
use std::ops::Range;

use fearless_simd::prelude::*;
use tewari_board::{Point, Topology};

use super::Rows;
use super::finish::{Finish, activate};
use crate::description::Activation;

/// The products that each tile needs.
pub const SLOTS: usize = 36;
/// A transform takes so many channels down a tile and then across it. Both steps at once would need more registers
/// than there are.
const BAND: usize = 128;
/// The room for what is between the steps.
pub const HALFWAY: usize = SLOTS * BAND;

/// The points that a tile reads, by columns, and the inner 4x4 that it writes. A place with no point reads the row after the last
/// point, which must hold zeros, and writes the one after that. That is all that masks a deleted point, and all that wraps a side around.
pub struct Tile {
    reads: [[u16; 6]; 6],
    writes: [[u16; 4]; 4],
}

/// Tiles that cover a board.
pub struct Tiling {
    /// Those that overhang the right edge, the whole ones, those that overhang the bottom, and one that does both.
    tiles: Vec<Tile>,
    whole: Range<usize>,
    /// Where the tile that overhangs both edges would be.
    corner: usize,
    /// No tile names a row beyond these.
    rows: usize,
}

impl Tiling {
    pub fn new(topology: &Topology) -> Tiling {
        let (width, height) = (topology.frame().width(), topology.frame().height());
        let kind = |&(x, y): &(usize, usize)| match (x + 4 <= width, y + 4 <= height) {
            (false, true) => 0,
            (true, true) => 1,
            (true, false) => 2,
            (false, false) => 3,
        };
        let mut firsts =
            Vec::from_iter((0..height).step_by(4).flat_map(|y| (0..width).step_by(4).map(move |x| (x, y))));
        firsts.sort_by_key(kind);
        let [start, end, corner] = [1, 2, 3].map(|limit| firsts.partition_point(|first| kind(first) < limit));
        // A tile that overhangs a seam reads one line past it, and leaves the writing there to another.
        let row = |x: usize, y: usize, rim: usize| {
            let point = topology.at(x as isize - rim as isize, y as isize - rim as isize);
            point
                .filter(|_| x < width + 2 * rim && y < height + 2 * rim)
                .map_or(topology.area() + 1 - rim, Point::index) as u16
        };
        let tile = |&(left, top): &(usize, usize)| Tile {
            reads: from_fn(|x| from_fn(|y| row(left + x, top + y, 1))),
            writes: from_fn(|x| from_fn(|y| row(left + x, top + y, 0))),
        };
        Tiling { tiles: firsts.iter().map(tile).collect(), whole: start..end, corner, rows: topology.area() + 2 }
    }

    pub fn count(&self) -> usize {
        self.tiles.len()
    }

    /// The tiles that need a slot. The last column of slots adds only to a tile's last column of points, which is off
    /// the board if it overhangs; and so for rows.
    pub fn needing(&self, slot: usize) -> Range<usize> {
        match (slot % 6 == 5, slot / 6 == 5) {
            (false, false) => 0..self.tiles.len(),
            (false, true) => 0..self.whole.end,
            (true, false) => self.whole.start..self.corner,
            (true, true) => self.whole.clone(),
        }
    }

    /// The products for one pair of channels.
    pub fn products(&self) -> usize {
        (0..SLOTS).map(|slot| self.needing(slot).len()).sum()
    }
}

/// The weight in each slot, for the nine weights between one input and one output.
pub fn transform_weights(window: [[f32; 3]; 3]) -> [f32; SLOTS] {
    let spread = |[a, b, c]: [f64; 3]| {
        [
            a / 4.0,
            -(a + b + c) / 6.0,
            -(a - b + c) / 6.0,
            (a + 2.0 * b + 4.0 * c) / 24.0,
            (a - 2.0 * b + 4.0 * c) / 24.0,
            c,
        ]
    };
    let rows = window.map(|row| spread(row.map(f64::from)));
    let columns: [[f64; 6]; 6] = from_fn(|x| spread(rows.map(|row| row[x])));
    from_fn(|slot| columns[slot % 6][slot / 6] as f32)
}

#[inline(always)]
fn spread<S: Simd>(d: [S::f32s; 6]) -> [S::f32s; 6] {
    let (even, odd) = (d[2].mul_add(-4.0, d[4]), d[1].mul_add(-4.0, d[3]));
    let (far_even, far_odd) = (d[4] - d[2], d[3] - d[1]);
    [
        d[0].mul_add(4.0, d[2].mul_add(-5.0, d[4])),
        even + odd,
        even - odd,
        far_odd.mul_add(2.0, far_even),
        far_odd.mul_add(-2.0, far_even),
        d[1].mul_add(4.0, d[3].mul_add(-5.0, d[5])),
    ]
}

#[inline(always)]
fn gather<S: Simd>(m: [S::f32s; 6]) -> [S::f32s; 4] {
    let (sum, difference, far_sum, far_difference) = (m[1] + m[2], m[1] - m[2], m[3] + m[4], m[3] - m[4]);
    [
        m[0] + sum + far_sum,
        far_difference.mul_add(2.0, difference),
        far_sum.mul_add(4.0, sum),
        far_difference.mul_add(8.0, difference) + m[5],
    ]
}

/// An array of something for each index, written out so that no loop and no closure is left to the compiler's mercy.
macro_rules! each {
    ($name:ident in [$($index:literal)*] => $value:expr) => {
        [$({
            let $name: usize = $index;
            $value
        }),*]
    };
}

/// # Safety
///
/// A whole vector from `at` on must be inside the slice.
#[inline(always)]
unsafe fn read<S: Simd>(simd: S, values: &[f32], at: usize) -> S::f32s {
    // SAFETY: the caller vouches for the range.
    S::f32s::from_slice(simd, unsafe { values.get_unchecked(at..at + S::f32s::LEN) })
}

/// # Safety
///
/// As for [`read`].
#[inline(always)]
unsafe fn write<S: Simd>(vector: S::f32s, values: &mut [f32], at: usize) {
    // SAFETY: the caller vouches for the range.
    vector.store_slice(unsafe { values.get_unchecked_mut(at..at + S::f32s::LEN) });
}

/// The first channel of each band, and its width.
#[inline(always)]
fn bands(channels: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..channels).step_by(BAND).map(move |first| (first, BAND.min(channels - first)))
}

/// Transforms `channels` of the input. Each slot gets a row for each tile, and starts `slot_len` after the last.
pub fn transform_input<S: Simd>(
    simd: S,
    tiling: &Tiling,
    Rows { values, stride }: Rows,
    channels: usize,
    (slots, slot_len): (&mut [f32], usize),
    halfway: &mut [f32],
) {
    assert!(channels.is_multiple_of(S::f32s::LEN) && channels <= stride && tiling.rows * stride <= values.len());
    assert!((SLOTS - 1) * slot_len + tiling.count() * channels <= slots.len() && HALFWAY <= halfway.len());
    simd.vectorize(
        #[inline(always)]
        move || {
            for (index, Tile { reads, .. }) in tiling.tiles.iter().enumerate() {
                for (first, width) in bands(channels) {
                    for (x, column) in reads.iter().enumerate() {
                        let starts = each!(y in [0 1 2 3 4 5] => usize::from(column[y]) * stride + first);
                        for at in (0..width / S::f32s::LEN).map(|vector| vector * S::f32s::LEN) {
                            // SAFETY: the assertions cover every channel of every row.
                            unsafe {
                                let down = spread::<S>(each!(y in [0 1 2 3 4 5] => read(simd, values, starts[y] + at)));
                                each!(y in [0 1 2 3 4 5] => write::<S>(down[y], halfway, (6 * y + x) * BAND + at));
                            }
                        }
                    }
                    for y in 0..6 {
                        let starts = each!(x in [0 1 2 3 4 5] => (6 * y + x) * slot_len + index * channels + first);
                        for at in (0..width / S::f32s::LEN).map(|vector| vector * S::f32s::LEN) {
                            // SAFETY: the assertions cover every channel of every tile in every slot.
                            unsafe {
                                let row = each!(x in [0 1 2 3 4 5] => read(simd, halfway, (6 * y + x) * BAND + at));
                                let across = spread::<S>(row);
                                each!(x in [0 1 2 3 4 5] => write::<S>(across[x], slots, starts[x] + at));
                            }
                        }
                    }
                }
            }
        },
    );
}

/// Transforms the products back, and finishes each value.
pub fn transform_output<S: Simd>(simd: S, tiling: &Tiling, slots: (Rows, usize), halfway: &mut [f32], finish: Finish) {
    macro_rules! by_activation {
        ($($name:ident)*) => {
            match finish.activation {
                $(Activation::$name => simd.vectorize(#[inline(always)] move || {
                    finish_tiles(simd, tiling, slots, halfway, Finish { activation: Activation::$name, ..finish })
                }),)*
            }
        };
    }
    by_activation!(Identity Relu Mish Silu);
}

#[inline(always)]
fn finish_tiles<S: Simd>(
    simd: S,
    tiling: &Tiling,
    (slots, slot_len): (Rows, usize),
    halfway: &mut [f32],
    finish: Finish,
) {
    let Finish { mut stream, scale, bias, activation, output, stride, .. } = finish;
    let channels = scale.len();
    assert!(channels.is_multiple_of(S::f32s::LEN) && channels <= stride.min(bias.len()) && HALFWAY <= halfway.len());
    assert!(tiling.rows * stride <= stream.as_ref().map_or(usize::MAX, |all| all.len()).min(output.len()));
    assert!((SLOTS - 1) * slot_len + (tiling.count() - 1) * slots.stride + channels <= slots.values.len());
    for (index, Tile { writes, .. }) in tiling.tiles.iter().enumerate() {
        for (first, width) in bands(channels) {
            for y in 0..6 {
                let starts = each!(x in [0 1 2 3 4 5] => (6 * y + x) * slot_len + index * slots.stride + first);
                for at in (0..width / S::f32s::LEN).map(|vector| vector * S::f32s::LEN) {
                    // SAFETY: the assertions cover every channel of every tile in every slot.
                    unsafe {
                        let across = gather::<S>(each!(x in [0 1 2 3 4 5] => read(simd, slots.values, starts[x] + at)));
                        each!(x in [0 1 2 3] => write::<S>(across[x], halfway, (4 * y + x) * BAND + at));
                    }
                }
            }
            for (x, column) in writes.iter().enumerate() {
                let starts = each!(y in [0 1 2 3] => usize::from(column[y]) * stride + first);
                for at in (0..width / S::f32s::LEN).map(|vector| vector * S::f32s::LEN) {
                    // SAFETY: the assertions cover every channel of every row.
                    unsafe {
                        let mut down =
                            gather::<S>(each!(y in [0 1 2 3 4 5] => read(simd, halfway, (4 * y + x) * BAND + at)));
                        if let Some(stream) = &mut stream {
                            down = each!(y in [0 1 2 3] => down[y] + read(simd, stream, starts[y] + at));
                            each!(y in [0 1 2 3] => write::<S>(down[y], stream, starts[y] + at));
                        }
                        let (scale, bias) = (read(simd, scale, first + at), read(simd, bias, first + at));
                        each!(y in [0 1 2 3] => {
                            write::<S>(activate(simd, activation, down[y].mul_add(scale, bias)), output, starts[y] + at)
                        });
                    }
                }
            }
        }
    }
}
