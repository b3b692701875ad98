//! The first convolution. Its inputs are bits, and few are set, so it adds up rows of weights and multiplies nothing.

use fearless_simd::prelude::*;
use tewari_board::Grid;

use super::aligned::Aligned;
use super::{load, store};
use crate::description::PLANES;

pub struct Stem {
    /// The side of its window.
    pub size: usize,
    /// A multiple of the panel.
    pub outputs: usize,
    /// By row, column, plane and output.
    pub weights: Aligned,
}

/// The set bits of a board, in the order of its points.
#[derive(Default)]
pub struct SetBits {
    /// `x * PLANES + plane`: along one row of a window, that is the bit's row of weights plus a constant.
    bits: Vec<u16>,
    /// Where each point's bits start, and where the last point's end.
    starts: Vec<usize>,
}

impl SetBits {
    pub fn with_room_for(points: usize) -> SetBits {
        SetBits { bits: Vec::with_capacity(points * PLANES), starts: Vec::with_capacity(points + 1) }
    }

    pub fn collect(&mut self, grid: Grid, planes: &[u32]) {
        self.bits.clear();
        self.starts.clear();
        for row in planes.chunks_exact(grid.width()) {
            for (x, mut rest) in row.iter().copied().enumerate() {
                self.starts.push(self.bits.len());
                while rest != 0 {
                    self.bits.push((x * PLANES) as u16 + rest.trailing_zeros() as u16);
                    rest &= rest - 1;
                }
            }
        }
        self.starts.push(self.bits.len());
    }
}

impl Stem {
    /// Writes a row of `outputs` values for each point: `bias` plus the convolution.
    pub fn run<S: Simd>(&self, simd: S, grid: Grid, input: &SetBits, bias: &[f32], output: &mut [f32]) {
        let mut channel = 0;
        while channel < self.outputs {
            let pass = match (self.outputs - channel) / S::f32s::LEN {
                2 => Stem::run_vectors::<S, 2>,
                4 => Stem::run_vectors::<S, 4>,
                6 | 10 => Stem::run_vectors::<S, 6>,
                12 => Stem::run_vectors::<S, 12>,
                _ => Stem::run_vectors::<S, 8>,
            };
            channel += pass(self, simd, grid, input, channel, bias, output);
        }
    }

    /// Does as many channels from `first` on as fill `N` registers, and returns how many that is.
    fn run_vectors<S: Simd, const N: usize>(
        &self,
        simd: S,
        grid: Grid,
        input: &SetBits,
        first: usize,
        bias: &[f32],
        output: &mut [f32],
    ) -> usize {
        let (lanes, reach, width, weights) = (S::f32s::LEN, self.size / 2, grid.width(), &self.weights[first..]);
        simd.vectorize(
            #[inline(always)]
            || {
                for (point, output) in output.chunks_exact_mut(self.outputs).take(grid.area()).enumerate() {
                    let (x, y) = (point % width, point / width);
                    let (left, right) = (x.saturating_sub(reach), (x + reach + 1).min(width));
                    let mut sums = [S::f32s::splat(simd, 0.0); N];
                    for (i, sum) in sums.iter_mut().enumerate() {
                        *sum = load(simd, bias, first + i * lanes);
                    }
                    for row in y.saturating_sub(reach)..(y + reach + 1).min(grid.height()) {
                        let window_row = ((row + reach - y) * self.size + reach) * PLANES;
                        for &bit in &input.bits[input.starts[row * width + left]..input.starts[row * width + right]] {
                            let at = (window_row + usize::from(bit) - x * PLANES) * self.outputs;
                            let weights = &weights[at..at + N * lanes];
                            for (i, sum) in sums.iter_mut().enumerate() {
                                *sum += load(simd, weights, i * lanes);
                            }
                        }
                    }
                    for (i, &sum) in sums.iter().enumerate() {
                        store::<S>(sum, output, first + i * lanes);
                    }
                }
            },
        );
        N * lanes
    }
}
