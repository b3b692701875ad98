//! What happens to a convolution's result while it is still in a register: the residual sum, and the next layer's
//! normalisation and activation.

use fearless_simd::prelude::*;

use super::{Rows, load, store};
use crate::description::Activation;

pub struct Finish<'a> {
    /// The residual stream that the result is added to, if any.
    pub stream: Option<&'a mut [f32]>,
    pub scale: &'a [f32],
    pub bias: &'a [f32],
    pub activation: Activation,
    /// The next layer's input.
    pub output: &'a mut [f32],
    /// Of both the stream and the output.
    pub stride: usize,
    pub points: usize,
}

impl Finish<'_> {
    /// Finishes results that have a row for each point.
    pub fn write_rows<S: Simd>(self, simd: S, results: Rows) {
        let Finish { mut stream, scale, bias, activation, output, stride, points } = self;
        let (lanes, channels) = (S::f32s::LEN, scale.len());
        simd.vectorize(
            #[inline(always)]
            move || {
                for (point, output) in output.chunks_exact_mut(stride).take(points).enumerate() {
                    let mut row = &results.values[point * results.stride..][..channels];
                    if let Some(stream) = &mut stream {
                        let sums = &mut stream[point * stride..][..channels];
                        sums.iter_mut().zip(row).for_each(|(sum, value)| *sum += value);
                        row = sums;
                    }
                    let norms = scale.chunks_exact(lanes).zip(bias.chunks_exact(lanes));
                    for ((to, value), (scale, bias)) in
                        output.chunks_exact_mut(lanes).zip(row.chunks_exact(lanes)).zip(norms)
                    {
                        let value = load(simd, value, 0).mul_add(load(simd, scale, 0), load(simd, bias, 0));
                        store::<S>(activate(simd, activation, value), to, 0);
                    }
                }
            },
        );
    }
}

/// Divides each row by the root mean square of its channels. Those that only pad it must be zeros.
pub fn divide_rows<S: Simd>(simd: S, rows: &mut [f32], stride: usize, channels: usize, epsilon: f32) {
    simd.vectorize(
        #[inline(always)]
        || {
            for row in rows.chunks_exact_mut(stride) {
                let mut squares = S::f32s::splat(simd, 0.0);
                for at in (0..channels).step_by(S::f32s::LEN) {
                    squares = load(simd, row, at).mul_add(load(simd, row, at), squares);
                }
                let factor = (squares.reduce_sum() / channels as f32 + epsilon).sqrt().recip();
                for at in (0..channels).step_by(S::f32s::LEN) {
                    store::<S>(load(simd, row, at) * factor, row, at);
                }
            }
        },
    );
}

/// SwiGLU: the first half of each row is activated, and multiplied by the second.
pub fn gate<S: Simd>(simd: S, input: Rows, output: &mut [f32], output_stride: usize) {
    let half = input.stride / 2;
    simd.vectorize(
        #[inline(always)]
        || {
            for (row, output) in input.values.chunks_exact(input.stride).zip(output.chunks_exact_mut(output_stride)) {
                for at in (0..half).step_by(S::f32s::LEN) {
                    let opened = activate(simd, Activation::Silu, load(simd, row, at));
                    store::<S>(opened * load(simd, row, half + at), output, at);
                }
            }
        },
    );
}

#[inline(always)]
pub fn activate<S: Simd>(simd: S, activation: Activation, x: S::f32s) -> S::f32s {
    match activation {
        Activation::Identity => x,
        Activation::Relu => x.max(0.0),
        Activation::Mish => {
            // tanh(ln(1 + e)) is a ratio of polynomials in e.
            let e = exp(simd, x);
            let above = e * (e + 2.0);
            x * above / (above + 2.0)
        }
        Activation::Silu => x / (exp(simd, -x) + 1.0),
    }
}

/// eˣ to about seven digits. Beyond ±20, where both activations are straight lines, it stays level.
#[inline(always)]
pub fn exp<S: Simd>(simd: S, x: S::f32s) -> S::f32s {
    // Adding 1.5 × 2²³ leaves a whole number in the low bits; the 127 is the bias of a float's exponent.
    const SHIFT: f32 = 12_582_912.0 + 127.0;
    let x = x.max(-20.0).min(20.0);
    let shifted = x.mul_add(std::f32::consts::LOG2_E, SHIFT);
    let rest = (shifted - SHIFT).mul_add(-std::f32::consts::LN_2, x);
    let mut series = S::f32s::splat(simd, 1.0 / 720.0);
    for coefficient in [1.0 / 120.0, 1.0 / 24.0, 1.0 / 6.0, 0.5, 1.0, 1.0] {
        series = series.mul_add(rest, coefficient);
    }
    series * S::f32s::from_bits(shifted.to_bits() << 23)
}
