//! The matrix product, in blocks that stay in registers. Nearly all of a network's time is spent here.
#![expect(unsafe_code, reason = "the inner loop prefetches, and has no time for bounds checks")]

use std::sync::atomic::{Ordering, compiler_fence};

use fearless_simd::prelude::*;

use super::aligned::LINE;
use super::{PANEL_VECTORS, Rows, panel, store};

/// The inputs taken in one turn of the inner loop.
const UNROLL: usize = 4;

/// The size of a product.
#[derive(Clone, Copy)]
pub struct Shape {
    pub rows: usize,
    /// A multiple of the panel.
    pub inputs: usize,
    /// A multiple of the panel.
    pub outputs: usize,
}

/// Where a weight goes in a packed matrix: panel after panel, each input by input, as the product reads them.
pub fn packed_index(panel: usize, inputs: usize, input: usize, output: usize) -> usize {
    (output / panel * inputs + input) * panel + output % panel
}

/// Multiplies `input` by packed `weights`, and writes rows of `shape.outputs` values.
pub fn multiply<S: Simd>(simd: S, shape: Shape, input: Rows, weights: &[f32], output: &mut [f32]) {
    // AVX2 has vector registers for 6 rows. AVX-512 and NEON have more, but run out of registers for addresses.
    let most_rows = if S::f32s::LEN == 16 || cfg!(target_arch = "aarch64") { 9 } else { 6 };
    let blocks = shape.rows.div_ceil(most_rows);
    let (short, longer) = (shape.rows / blocks, shape.rows % blocks);
    let panel_len = shape.inputs * panel(simd);
    // Weights are too large for the near caches, so each block fetches its share of the next panel.
    let fetch_step = (UNROLL * panel(simd)).div_ceil(blocks);
    for (index, weights) in weights[..shape.inputs * shape.outputs].chunks_exact(panel_len).enumerate() {
        let (mut row, mut fetch_from) = (0, panel_len);
        for (rows, count) in [(short + 1, longer), (short, blocks - longer)] {
            if count == 0 {
                continue;
            }
            let task = Blocks {
                count,
                input: Rows { values: &input.values[row * input.stride..], ..input },
                weights,
                output: &mut output[row * shape.outputs + index * panel(simd)..],
                output_stride: shape.outputs,
                fetch_from,
                fetch_step,
            };
            macro_rules! by_rows {
                ($($count:literal)*) => {
                    match rows {
                        $($count if $count <= most_rows => simd.vectorize(#[inline(always)] || task.run::<S, $count>(simd)),)*
                        _ => unreachable!("blocks have at most {most_rows} rows"),
                    }
                };
            }
            by_rows!(1 2 3 4 5 6 7 8 9);
            (row, fetch_from) = (row + count * rows, fetch_from + count * fetch_step * shape.inputs / UNROLL);
        }
    }
}

/// Blocks of a few rows, times one panel.
struct Blocks<'a> {
    count: usize,
    input: Rows<'a>,
    weights: &'a [f32],
    output: &'a mut [f32],
    output_stride: usize,
    /// Where to start fetching ahead, counted from `weights`, and how much in each turn.
    fetch_from: usize,
    fetch_step: usize,
}

impl Blocks<'_> {
    #[inline(always)]
    fn run<S: Simd, const ROWS: usize>(self, simd: S) {
        let (lanes, Rows { values, stride }) = (S::f32s::LEN, self.input);
        let turns = self.weights.chunks_exact(UNROLL * panel(simd));
        assert!((self.count * ROWS - 1) * stride + turns.len() * UNROLL <= values.len());
        assert!((self.count * ROWS - 1) * self.output_stride + panel(simd) <= self.output.len());
        let mut ahead = self.weights.as_ptr().wrapping_add(self.fetch_from);
        for first in (0..self.count).map(|block| block * ROWS) {
            let mut sums = [[S::f32s::splat(simd, 0.0); PANEL_VECTORS]; ROWS];
            let mut inputs = values.as_ptr().wrapping_add(first * stride);
            for weights in turns.clone() {
                prefetch(ahead);
                if self.fetch_step > LINE {
                    (1..UNROLL * panel(simd) / LINE).for_each(|line| prefetch(ahead.wrapping_add(line * LINE)));
                }
                ahead = ahead.wrapping_add(self.fetch_step);
                for step in 0..UNROLL {
                    let left = super::load(simd, weights, step * panel(simd));
                    let right = super::load(simd, weights, step * panel(simd) + lanes);
                    for (row, sum) in sums.iter_mut().enumerate() {
                        // SAFETY: the first assertion covers the last input of the last row.
                        let x = S::f32s::splat(simd, unsafe { *inputs.add(row * stride + step) });
                        *sum = [x.mul_add(left, sum[0]), x.mul_add(right, sum[1])];
                    }
                    // Otherwise the compiler loads the later steps' inputs early, and spills the sums to make room.
                    compiler_fence(Ordering::SeqCst);
                }
                inputs = inputs.wrapping_add(UNROLL);
            }
            for (row, sum) in sums.iter().enumerate() {
                let at = (first + row) * self.output_stride;
                // SAFETY: the second assertion covers the last row.
                let output = unsafe { self.output.get_unchecked_mut(at..at + panel(simd)) };
                store::<S>(sum[0], output, 0);
                store::<S>(sum[1], output, lanes);
            }
        }
    }
}

#[inline(always)]
fn prefetch(address: *const f32) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has SSE, and a prefetch is a hint that never faults.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}
