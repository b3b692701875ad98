//! Winograd's F(4x4, 3x3), at the points 0, ±1, ±2 and infinity (Lavin and Gray, 2015).
//!
//! A 3x3 convolution of a 4x4 tile takes 144 products. Transformed, its 6x6 surroundings need 36, one for each
//! *slot*, and each slot is one matrix product over all tiles and channels.

use std::array::from_fn;
use std::ops::Range;

use fearless_simd::prelude::*;
use tewari_board::{Point, Topology};

use super::finish::Finish;
use super::{Rows, load, store};

/// The products that each tile needs.
pub const SLOTS: usize = 36;

/// The points that a tile reads, and the inner 4x4 that it writes. A place with no point names the row after the last
/// point, which must hold zeros. That is all that masks a deleted point, and all that wraps a side around.
pub struct Tile {
    reads: [[u16; 6]; 6],
    writes: [[u16; 4]; 4],
}

/// Tiles that cover a board.
pub struct Tiling {
    /// Those that overhang the right edge, the whole ones, those that overhang the bottom, and one that does both.
    pub tiles: Vec<Tile>,
    whole: Range<usize>,
    /// Where the tile that overhangs both edges would be.
    corner: usize,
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
            point.filter(|_| x < width + 2 * rim && y < height + 2 * rim).map_or(topology.area(), Point::index) as u16
        };
        let tile = |&(left, top): &(usize, usize)| Tile {
            reads: from_fn(|y| from_fn(|x| row(left + x, top + y, 1))),
            writes: from_fn(|y| from_fn(|x| row(left + x, top + y, 0))),
        };
        Tiling { tiles: firsts.iter().map(tile).collect(), whole: start..end, corner }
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

/// Transforms `channels` of the input. Each slot gets a row for each tile, and starts `slot_len` after the last.
pub fn transform_input<S: Simd>(
    simd: S,
    tiles: &[Tile],
    input: Rows,
    channels: usize,
    slots: &mut [f32],
    slot_len: usize,
) {
    simd.vectorize(
        #[inline(always)]
        || {
            let zeros = [S::f32s::splat(simd, 0.0); 6];
            for (index, Tile { reads, .. }) in tiles.iter().enumerate() {
                for channel in (0..channels).step_by(S::f32s::LEN) {
                    let mut columns = [zeros; 6];
                    for x in 0..6 {
                        let mut column = zeros;
                        for y in 0..6 {
                            column[y] = load(simd, input.values, usize::from(reads[y][x]) * input.stride + channel);
                        }
                        columns[x] = spread::<S>(column);
                    }
                    let mut at = index * channels + channel;
                    for y in 0..6 {
                        let c = &columns;
                        for value in spread::<S>([c[0][y], c[1][y], c[2][y], c[3][y], c[4][y], c[5][y]]) {
                            store::<S>(value, slots, at);
                            at += slot_len;
                        }
                    }
                }
            }
        },
    );
}

/// Transforms the products back, and finishes each value that is on the board.
pub fn transform_output<S: Simd>(simd: S, tiles: &[Tile], slots: Rows, slot_len: usize, mut finish: Finish) {
    simd.vectorize(
        #[inline(always)]
        || {
            let zero = S::f32s::splat(simd, 0.0);
            for (index, Tile { writes, .. }) in tiles.iter().enumerate() {
                for channel in (0..finish.channels()).step_by(S::f32s::LEN) {
                    let mut rows = [[zero; 4]; 6];
                    let mut at = index * slots.stride + channel;
                    for gathered in &mut rows {
                        let mut row = [zero; 6];
                        for value in &mut row {
                            *value = load(simd, slots.values, at);
                            at += slot_len;
                        }
                        *gathered = gather::<S>(row);
                    }
                    let norm = finish.norm(simd, channel);
                    for x in 0..4 {
                        let r = &rows;
                        let column = gather::<S>([r[0][x], r[1][x], r[2][x], r[3][x], r[4][x], r[5][x]]);
                        for y in 0..4 {
                            let point = usize::from(writes[y][x]);
                            if point < finish.points {
                                finish.write(simd, point, channel, column[y], norm);
                            }
                        }
                    }
                }
            }
        },
    );
}
