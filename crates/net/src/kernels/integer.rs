//! The matrix product in 16-bit integers, of which AVX2 multiplies twice as many at once.
//!
//! Each row of inputs and each column of weights is scaled to the same length. A sum of products is at most the product
//! of the lengths, so none can overflow.
#![cfg_attr(target_arch = "x86_64", expect(unsafe_code, reason = "the portable vectors have no multiply-add of pairs"))]

use super::Rows;
use super::aligned::Aligned;
use super::product::Shape;

/// The outputs in a panel.
const PANEL: usize = 16;
/// The length of a row or a column, with room for rounding.
const LENGTH: f32 = 32_000.0;

/// Packed weights with the same layout, but with two inputs in each word. Each panel ends in its columns' units.
pub fn quantise(weights: &[f32], inputs: usize) -> Aligned {
    let mut packed = Aligned::zeros(weights.len() / (inputs * PANEL) * panel_len(inputs));
    for (from, to) in weights.chunks_exact(inputs * PANEL).zip(packed.chunks_exact_mut(panel_len(inputs))) {
        for column in 0..PANEL {
            let weight = |input: usize| from[input * PANEL + column];
            let unit = (0..inputs).map(|input| weight(input).powi(2)).sum::<f32>().sqrt().max(1e-12) / LENGTH;
            let half = |input: usize| u32::from((weight(input) / unit).round() as i16 as u16);
            for pair in 0..inputs / 2 {
                bytemuck::cast_slice_mut(to)[pair * PANEL + column] = half(2 * pair) | half(2 * pair + 1) << 16;
            }
            to[inputs / 2 * PANEL + column] = unit;
        }
    }
    packed
}

/// The words that a panel takes.
pub fn panel_len(inputs: usize) -> usize {
    (inputs / 2 + 1) * PANEL
}

/// The words that a matrix takes.
pub fn matrix_len(inputs: usize, outputs: usize) -> usize {
    outputs / PANEL * panel_len(inputs)
}

/// As the product of floats, with weights from [`quantise`]. `room` must be as large as the input.
pub fn multiply(
    level: fearless_simd::Level,
    shape: Shape,
    input: Rows,
    weights: &[f32],
    room: &mut [f32],
    output: &mut [f32],
) {
    #[cfg(target_arch = "x86_64")]
    if level.as_avx2().is_some() {
        // SAFETY: the level proves that the processor has AVX2 and FMA.
        return unsafe { avx2::multiply(shape, input, weights, room, output) };
    }
    let _ = (level, shape, input, weights, room, output);
    unreachable!("only networks for AVX2 are packed as integers");
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use bytemuck::{cast, cast_slice, cast_slice_mut};

    use super::{LENGTH, PANEL, Rows, Shape, panel_len};

    /// With a register for each product on its way to a sum, there are no more.
    const MOST_ROWS: usize = 5;

    /// Writes a row as integers, and then its unit.
    #[target_feature(enable = "avx2,fma")]
    fn quantise(row: &[f32], packed: &mut [f32]) {
        let vectors: &[[[f32; 8]; 2]] = cast_slice(row);
        let mut squares = [_mm256_setzero_ps(); 2];
        for pair in vectors {
            squares = [0, 1].map(|half| _mm256_fmadd_ps(cast(pair[half]), cast(pair[half]), squares[half]));
        }
        let [a, b, c, d, e, f, g, h]: [f32; 8] = cast(_mm256_add_ps(squares[0], squares[1]));
        let length = (((a + e) + (c + g)) + ((b + f) + (d + h))).sqrt().max(1e-12);
        let (factor, (words, unit)) = (_mm256_set1_ps(LENGTH / length), packed.split_at_mut(row.len() / 2));
        for (to, pair) in cast_slice_mut::<f32, [f32; 8]>(words).iter_mut().zip(vectors) {
            let [low, high] = pair.map(|half| _mm256_cvtps_epi32(_mm256_mul_ps(cast(half), factor)));
            *to = cast(_mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi32(low, high)));
        }
        unit[0] = length * (1.0 / LENGTH);
    }

    #[target_feature(enable = "avx2,fma")]
    pub fn multiply(
        Shape { rows, inputs, outputs }: Shape,
        input: Rows,
        weights: &[f32],
        room: &mut [f32],
        output: &mut [f32],
    ) {
        let stride = inputs / 2 + 8;
        for (row, packed) in room[..rows * stride].chunks_exact_mut(stride).enumerate() {
            quantise(&input.values[row * input.stride..][..inputs], packed);
        }
        let blocks = rows.div_ceil(MOST_ROWS);
        let (short, longer, share) = (rows / blocks, rows % blocks, PANEL.div_ceil(blocks));
        for (index, weights) in weights.chunks_exact(panel_len(inputs)).take(outputs / PANEL).enumerate() {
            let mut row = 0;
            for block in 0..blocks {
                let count = short + usize::from(block < longer);
                let (input, output) = (&room[row * stride..], &mut output[row * outputs + index * PANEL..]);
                // Each block fetches its share of the next panel.
                let ahead = (weights.as_ptr().wrapping_add(weights.len() + block * share * inputs / 2), share);
                match count {
                    1 => run::<1>(input, weights, ahead, output, outputs),
                    2 => run::<2>(input, weights, ahead, output, outputs),
                    3 => run::<3>(input, weights, ahead, output, outputs),
                    4 => run::<4>(input, weights, ahead, output, outputs),
                    _ => run::<5>(input, weights, ahead, output, outputs),
                }
                row += count;
            }
        }
    }

    #[target_feature(enable = "avx2,fma")]
    fn run<const ROWS: usize>(
        input: &[f32],
        weights: &[f32],
        (mut ahead, share): (*const f32, usize),
        output: &mut [f32],
        outputs: usize,
    ) {
        let Some((units, weights)) = cast_slice::<f32, [[f32; 8]; 2]>(weights).split_last() else { return };
        let (stride, mut at) = (weights.len() + 8, input.as_ptr().cast::<i32>());
        assert!(ROWS * stride <= input.len());
        let mut sums = [[_mm256_setzero_si256(); 2]; ROWS];
        for turn in weights.as_chunks::<2>().0 {
            _mm_prefetch::<_MM_HINT_T0>(ahead.cast());
            ahead = ahead.wrapping_add(2 * share);
            for &[left, right] in turn {
                for (row, sum) in sums.iter_mut().enumerate() {
                    // SAFETY: the assertion covers the last pair of the last row.
                    let x = _mm256_set1_epi32(unsafe { *at.add(row * stride) });
                    sum[0] = _mm256_add_epi32(sum[0], _mm256_madd_epi16(x, cast(left)));
                    sum[1] = _mm256_add_epi32(sum[1], _mm256_madd_epi16(x, cast(right)));
                }
                at = at.wrapping_add(1);
                std::sync::atomic::compiler_fence(std::sync::atomic::Ordering::SeqCst);
            }
        }
        for (row, sum) in sums.into_iter().enumerate() {
            let unit = _mm256_set1_ps(input[row * stride + weights.len()]);
            let scaled =
                [0, 1].map(|half| _mm256_mul_ps(_mm256_cvtepi32_ps(sum[half]), _mm256_mul_ps(unit, cast(units[half]))));
            output[row * outputs..][..PANEL].copy_from_slice(&cast::<_, [f32; PANEL]>(scaled));
        }
    }
}
