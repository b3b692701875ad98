//! The small layers: summaries of the whole board, and what is computed from them.

use fearless_simd::prelude::*;

use super::Rows;
use crate::description::{Conv, Dense, Rms};
use crate::oversize::apparent_area;

/// The last third of a summary. The first two are each channel's mean, and its mean scaled by the board's size.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Summary {
    Maximum,
    SizeSquared,
}

/// Fills `output`, which holds three values for each channel.
pub fn pool<S: Simd>(simd: S, input: Rows, points: usize, summary: Summary, output: &mut [f32]) {
    let channels = output.len() / 3;
    let (means, rest) = output.split_at_mut(channels);
    let (scaled, last) = rest.split_at_mut(channels);
    means.fill(0.0);
    last.fill(-1.0);
    simd.vectorize(
        #[inline(always)]
        || {
            for row in input.values.chunks(input.stride).take(points) {
                for ((sum, most), &value) in means.iter_mut().zip(&mut *last).zip(row) {
                    *sum += value;
                    *most = if value > *most { value } else { *most };
                }
            }
        },
    );
    let size = ((apparent_area(points) as f32).sqrt() - 14.0) / 10.0;
    for channel in 0..channels {
        means[channel] /= points as f32;
        scaled[channel] = means[channel] * size;
        if summary == Summary::SizeSquared {
            last[channel] = means[channel] * (size * size - 0.1);
        }
    }
}

/// Runs a fully connected layer, and returns the part of `output` that it wrote.
pub fn dense<'a, S: Simd>(simd: S, layer: &Dense, input: &[f32], output: &'a mut [f32]) -> &'a [f32] {
    let output = &mut output[..layer.bias.len()];
    output.copy_from_slice(&layer.bias);
    simd.vectorize(
        #[inline(always)]
        || {
            for (&x, weights) in input.iter().zip(layer.weights.chunks_exact(layer.bias.len())) {
                for (sum, &weight) in output.iter_mut().zip(weights) {
                    *sum += x * weight;
                }
            }
        },
    );
    output.iter_mut().for_each(|value| *value = layer.activation.apply(*value));
    output
}

/// The first output channel of a 1x1 convolution, at each point.
pub fn project(conv: &Conv, input: Rows, output: &mut [f32]) {
    for (value, row) in output.iter_mut().zip(input.values.chunks(input.stride)) {
        *value = conv.weights.chunks_exact(conv.outputs).zip(row).map(|(weights, x)| weights[0] * x).sum();
    }
}

/// Divides the first `channels` of each row by their root mean square.
pub fn divide_by_rms(rms: Rms, values: &mut [f32], stride: usize, channels: usize) {
    let together = if rms.whole_board { values.len() } else { stride };
    for rows in values.chunks_mut(together) {
        let squares: f32 = rows.chunks(stride).map(|row| row[..channels].iter().map(|x| x * x).sum::<f32>()).sum();
        let factor = (squares / (rows.len() / stride * channels) as f32 + rms.epsilon).sqrt().recip();
        rows.chunks_mut(stride).flat_map(|row| &mut row[..channels]).for_each(|x| *x *= factor);
    }
}
