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
    // Weights are too large for the near caches, so each block fetches its share of the next panel.
    let fetch_step = (UNROLL * panel(simd)).div_ceil(blocks);
    let product = Product { shape, input, weights, output, fetch_step };
    macro_rules! by_rows {
        ($($short:literal $long:literal),*) => {
            match short {
                $($short if $short <= most_rows => simd.vectorize(#[inline(always)] move || {
                    product.run::<S, $short, $long>(simd, if $short < most_rows { longer } else { 0 }, blocks)
                }),)*
                _ => unreachable!("blocks have at most {most_rows} rows"),
            }
        };
    }
    by_rows!(1 2, 2 3, 3 4, 4 5, 5 6, 6 7, 7 8, 8 9, 9 9);
}

struct Product<'a> {
    shape: Shape,
    input: Rows<'a>,
    weights: &'a [f32],
    output: &'a mut [f32],
    /// How much to fetch ahead in each turn.
    fetch_step: usize,
}

impl Product<'_> {
    /// Takes each panel through all blocks, of which the first few are longer.
    #[inline(always)]
    fn run<S: Simd, const SHORT: usize, const LONG: usize>(mut self, simd: S, longer: usize, blocks: usize) {
        let Shape { rows, inputs, outputs } = self.shape;
        assert!(longer * LONG + (blocks - longer) * SHORT == rows && outputs.is_multiple_of(panel(simd)));
        assert!(
            (rows - 1) * self.input.stride + inputs <= self.input.values.len() && rows * outputs <= self.output.len()
        );
        for column in (0..outputs).step_by(panel(simd)) {
            let weights = &self.weights[column * inputs..][..inputs * panel(simd)];
            let mut ahead = weights.as_ptr_range().end;
            // SAFETY: the assertions show that the blocks are inside the input and the output.
            unsafe {
                for block in 0..longer {
                    self.block::<S, LONG>(simd, [block * LONG, column], weights, &mut ahead);
                }
                for block in longer..blocks {
                    self.block::<S, SHORT>(simd, [block * SHORT + longer, column], weights, &mut ahead);
                }
            }
        }
    }

    /// A few rows times one panel.
    ///
    /// # Safety
    ///
    /// The rows must be inside the input, and with the panel's columns inside the output.
    #[inline(always)]
    unsafe fn block<S: Simd, const ROWS: usize>(
        &mut self,
        simd: S,
        [first, column]: [usize; 2],
        weights: &[f32],
        ahead: &mut *const f32,
    ) {
        let (lanes, Rows { values, stride }) = (S::f32s::LEN, self.input);
        let mut sums = [[S::f32s::splat(simd, 0.0); PANEL_VECTORS]; ROWS];
        let mut inputs = values.as_ptr().wrapping_add(first * stride);
        for weights in weights.chunks_exact(UNROLL * panel(simd)) {
            for line in 0..UNROLL * panel(simd) / LINE {
                if line == 0 || line * LINE < self.fetch_step {
                    prefetch(ahead.wrapping_add(line * LINE));
                }
            }
            *ahead = ahead.wrapping_add(self.fetch_step);
            for step in 0..UNROLL {
                let left = super::load(simd, weights, step * panel(simd));
                let right = super::load(simd, weights, step * panel(simd) + lanes);
                for (row, sum) in sums.iter_mut().enumerate() {
                    // SAFETY: the caller vouches for the rows, and the weights have as many inputs as a row.
                    let x = S::f32s::splat(simd, unsafe { *inputs.add(row * stride + step) });
                    *sum = [x.mul_add(left, sum[0]), x.mul_add(right, sum[1])];
                }
                // Otherwise the compiler loads the later steps' inputs early, and spills the sums to make room.
                compiler_fence(Ordering::SeqCst);
            }
            inputs = inputs.wrapping_add(UNROLL);
        }
        for (row, sum) in sums.iter().enumerate() {
            let at = (first + row) * self.shape.outputs + column;
            // SAFETY: the caller vouches for the rows and the columns.
            let output = unsafe { self.output.get_unchecked_mut(at..at + panel(simd)) };
            store::<S>(sum[0], output, 0);
            store::<S>(sum[1], output, lanes);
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
