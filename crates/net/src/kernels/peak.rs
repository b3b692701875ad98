//! The speed that the kernels are judged against.

use std::hint::black_box;
use std::time::Instant;

use fearless_simd::prelude::*;

/// Enough independent sums to keep every multiplier busy.
const SUMS: usize = if cfg!(target_arch = "aarch64") { 24 } else { 12 };
const ROUNDS: usize = 1_000_000;
const TRIALS: usize = 30;

/// Multiply-adds a second on values in registers, in the best of several short trials.
pub fn measure<S: Simd>(simd: S) -> f64 {
    let trial = |_| {
        let start = Instant::now();
        simd.vectorize(
            #[inline(always)]
            || {
                let half = black_box(S::f32s::splat(simd, 0.5));
                let mut sums = black_box([half; SUMS]);
                for _ in 0..ROUNDS {
                    for sum in &mut sums {
                        *sum = sum.mul_add(half, half);
                    }
                }
                for sum in sums {
                    black_box(sum.reduce_sum());
                }
            },
        );
        (ROUNDS * SUMS * S::f32s::LEN) as f64 / start.elapsed().as_secs_f64()
    };
    (0..TRIALS).map(trial).fold(0.0, f64::max)
}
