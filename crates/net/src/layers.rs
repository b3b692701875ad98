//! The order in which the kernels run, and the memory that they run in.

use fearless_simd::Simd;
use tewari_board::{Point, Topology};

use crate::description::{Conv, Dense, Norm};
use crate::kernels::Rows;
use crate::kernels::aligned::{Aligned, LINE};
use crate::kernels::attention::Attender;
use crate::kernels::finish::{self, Finish};
use crate::kernels::integer;
use crate::kernels::pool::{self, Summary};
use crate::kernels::product::{self, Shape};
use crate::kernels::stem::SetBits;
use crate::kernels::winograd::{self, SLOTS, Tiling};
use crate::network::{PackedBlock, PackedConv, PackedMiddle, PackedPooling, PointRms};
use crate::profile::{Kernel, Part, Profile};
use crate::{Logits, Network};

/// Where the last product left its results.
#[derive(Clone, Copy)]
enum Layout {
    Points { stride: usize },
    Slots { stride: usize, slot_len: usize },
}

pub(crate) struct Layers {
    points: usize,
    tiling: Tiling,
    set_bits: SetBits,
    /// Of `active` and `streams`.
    stride: usize,
    /// The input of the next convolution, a row of zeros, and one for what falls off the board.
    active: Aligned,
    streams: Vec<Aligned>,
    products: Aligned,
    halfway: Aligned,
    integers: Aligned,
    /// Room for the vectors of the small layers.
    pooled: Vec<f32>,
    hidden: Vec<f32>,
    bias: Vec<f32>,
    per_point: Vec<f32>,
    attention: Attender,
    pub profile: Option<Profile>,
}

impl Layers {
    pub fn new(network: &Network, topology: &Topology) -> Layers {
        let (widest, points, tiling) = (network.needs.widest, topology.area(), Tiling::new(topology));
        // The extra line keeps rows from competing for the same sets of the cache.
        let stride = widest.next_multiple_of(LINE) + LINE;
        Layers {
            points,
            set_bits: SetBits::new(topology, &network.stem),
            stride,
            active: Aligned::zeros((points + 2) * stride),
            streams: vec![Aligned::zeros((points + 2) * stride); network.needs.streams],
            products: Aligned::zeros((SLOTS + 1) * tiling.count() * stride),
            halfway: Aligned::zeros(winograd::HALFWAY),
            integers: Aligned::zeros(if network.blocks[0].first_conv.is_integer { points * stride } else { 0 }),
            tiling,
            pooled: vec![0.0; 3 * stride],
            hidden: vec![0.0; stride],
            bias: vec![0.0; stride],
            per_point: vec![0.0; points],
            attention: Attender::new(&network.attentions, topology, network.isa().panel()),
            profile: None,
        }
    }

    fn lap(&mut self, kernel: Kernel, multiply_adds: usize) {
        self.profile.iter_mut().for_each(|profile| profile.lap(kernel, multiply_adds));
    }

    fn enter(&mut self, part: Part) {
        self.profile.iter_mut().for_each(|profile| profile.part = part);
    }

    pub fn trunk<S: Simd>(&mut self, simd: S, network: &Network, planes: &[u32], globals: &[f32]) {
        self.set_bits.collect(planes);
        self.bias.fill(0.0);
        pool::dense(simd, &network.globals, globals, &mut self.bias);
        network.stem.run(simd, &self.set_bits, &self.bias, &mut self.products);
        self.lap(Kernel::Stem, 0);
        self.stack(simd, Layout::Points { stride: network.stem.outputs }, &network.blocks, 0, &network.tip);
        if let Some(rms) = network.rms {
            let len = self.points * self.stride;
            self.products[..len].copy_from_slice(&self.streams[0][..len]);
            pool::divide_by_rms(rms, &mut self.products[..len], self.stride, network.globals.bias.len());
            self.finish(simd, Layout::Points { stride: self.stride }, 0, None, &network.tip, false);
        }
    }

    /// Runs residual blocks on the last product, and leaves their sum in `active` after the norm `last`.
    fn stack<S: Simd>(&mut self, simd: S, input: Layout, blocks: &[PackedBlock], depth: usize, last: &Norm) {
        let (mut product, stream, channels) = (input, Some(depth), blocks[0].first_norm.scale.len());
        self.streams[depth].chunks_mut(self.stride).for_each(|row| row[..channels].fill(0.0));
        for (index, block) in blocks.iter().enumerate() {
            self.finish(simd, product, 0, stream, &block.first_norm, false);
            if depth == 0 {
                self.enter(Part::Block(index));
            }
            if let Some(PointRms { channels, epsilon }) = block.rms {
                let rows = &mut self.active[..self.points * self.stride];
                finish::divide_rows(simd, rows, self.stride, channels, epsilon);
                self.lap(Kernel::Rest, 0);
            }
            let (half, stride) = (self.convolve(simd, &block.first_conv), block.first_conv.outputs);
            match &block.middle {
                PackedMiddle::Plain(norm) => self.finish(simd, half, 0, None, norm, false),
                PackedMiddle::Pooled(pooling, norm) => self.finish_pooled(simd, half, pooling, norm),
                PackedMiddle::Nested(inner, norm) => self.stack(simd, half, inner, depth + 1, norm),
                &PackedMiddle::Attention(layer) => {
                    let input = Rows { values: &self.products, stride };
                    let work = self.attention.run(simd, layer, input, &mut self.active, self.stride);
                    self.lap(Kernel::Attention, work);
                }
                PackedMiddle::Gate => {
                    let input = Rows { values: &self.products[..self.points * stride], stride };
                    finish::gate(simd, input, &mut self.active, self.stride);
                    self.lap(Kernel::Rest, 0);
                }
            }
            product = self.convolve(simd, &block.second_conv);
        }
        self.finish(simd, product, 0, stream, last, false);
    }

    pub fn heads<S: Simd>(&mut self, simd: S, network: &Network, turn: &[Point], logits: &mut Logits) {
        let heads = &network.heads;
        self.enter(Part::Heads);
        let product = self.convolve(simd, &heads.conv);

        self.finish_pooled(simd, product, &heads.pooling, &heads.policy_norm);
        self.project(&heads.moves, turn, &mut logits.moves);
        for layer in &heads.pass {
            let output = pool::dense(simd, layer, &self.pooled, &mut self.hidden);
            self.pooled[..output.len()].copy_from_slice(output);
        }
        logits.pass = self.pooled[0];

        let first = heads.conv.outputs - heads.value_norm.scale.len();
        self.finish(simd, product, first, None, &heads.value_norm, false);
        self.project(&heads.ownership, turn, &mut logits.ownership);
        self.summarise(simd, heads.ownership.inputs, Summary::SizeSquared, &heads.hidden);
        pool::dense(simd, &heads.outcome, &self.hidden, &mut logits.outcome);
        pool::dense(simd, &heads.score, &self.hidden, &mut logits.score);
        self.lap(Kernel::Rest, 0);
    }

    /// Multiplies `active` by a convolution's weights, into `products`.
    fn convolve<S: Simd>(&mut self, simd: S, conv: &PackedConv) -> Layout {
        let &PackedConv { inputs, outputs, .. } = conv;
        let input = Rows { values: &self.active, stride: self.stride };
        let room = &mut self.integers;
        let mut multiply = |slot: usize, shape: Shape, input: Rows, output: &mut [f32]| match conv.is_integer {
            true => {
                let weights = &conv.weights[slot * integer::matrix_len(inputs, outputs)..];
                integer::multiply(simd.level(), shape, input, weights, room, output);
            }
            false => product::multiply(simd, shape, input, &conv.weights[slot * inputs * outputs..], output),
        };
        if !conv.is_winograd {
            let shape = Shape { rows: self.points, inputs, outputs };
            multiply(0, shape, input, &mut self.products);
            self.lap(Kernel::PointProducts, self.points * conv.pairs);
            return Layout::Points { stride: outputs };
        }
        let slot_len = (self.tiling.count() * inputs.max(outputs)).next_multiple_of(LINE) + LINE;
        // Each slot's product overwrites the input of the slot before it, which halves the cache that they take.
        winograd::transform_input(
            simd,
            &self.tiling,
            input,
            inputs,
            (&mut self.products[slot_len..], slot_len),
            &mut self.halfway,
        );
        self.profile.iter_mut().for_each(|profile| profile.lap(Kernel::InputTransform, 0));
        let mut rows = 0;
        for slot in 0..SLOTS {
            let (output, values) = self.products[slot * slot_len..].split_at_mut(slot_len);
            let tiles = self.tiling.needing(slot);
            rows += tiles.len();
            if !tiles.is_empty() {
                let shape = Shape { rows: tiles.len(), inputs, outputs };
                let input = Rows { values: &values[tiles.start * inputs..], stride: inputs };
                multiply(slot, shape, input, &mut output[tiles.start * outputs..]);
            }
        }
        self.lap(Kernel::WinogradProducts, rows * conv.pairs);
        Layout::Slots { stride: outputs, slot_len }
    }

    /// Turns the last product's channels from `first` on into `active`, after adding them to the stream at some depth of
    /// nesting; if `rebiased`, with `bias` for the norm's own.
    fn finish<S: Simd>(
        &mut self,
        simd: S,
        product: Layout,
        first: usize,
        stream: Option<usize>,
        norm: &Norm,
        rebiased: bool,
    ) {
        let finish = Finish {
            stream: stream.map(|depth| &mut *self.streams[depth]),
            scale: &norm.scale,
            bias: if rebiased { &self.bias } else { &norm.bias },
            activation: norm.activation,
            output: &mut self.active,
            stride: self.stride,
            points: self.points,
        };
        let values = &self.products[first..];
        match product {
            Layout::Points { stride } => finish.write_rows(simd, Rows { values, stride }),
            Layout::Slots { stride, slot_len } => {
                winograd::transform_output(
                    simd,
                    &self.tiling,
                    (Rows { values, stride }, slot_len),
                    &mut self.halfway,
                    finish,
                );
            }
        }
        self.lap(if let Layout::Slots { .. } = product { Kernel::OutputTransform } else { Kernel::Rest }, 0);
    }

    /// Finishes a product whose later channels are pooled into a bias for its first.
    fn finish_pooled<S: Simd>(&mut self, simd: S, product: Layout, pooling: &PackedPooling, norm: &Norm) {
        self.finish(simd, product, norm.scale.len(), None, &pooling.norm, false);
        self.summarise(simd, pooling.channels, Summary::Maximum, &pooling.to_bias);
        for channel in 0..norm.scale.len() {
            self.bias[channel] = norm.bias[channel] + norm.scale[channel] * self.hidden[channel];
        }
        self.finish(simd, product, 0, None, norm, true);
    }

    /// Pools `active` into `pooled`, and runs a layer from there into `hidden`.
    fn summarise<S: Simd>(&mut self, simd: S, channels: usize, summary: Summary, layer: &Dense) {
        let input = Rows { values: &self.active, stride: self.stride };
        pool::pool(simd, input, self.points, summary, &mut self.pooled[..3 * channels]);
        pool::dense(simd, layer, &self.pooled, &mut self.hidden);
        self.lap(Kernel::Rest, 0);
    }

    fn project(&mut self, conv: &Conv, turn: &[Point], output: &mut [f32]) {
        pool::project(conv, Rows { values: &self.active, stride: self.stride }, &mut self.per_point);
        output.iter_mut().zip(turn).for_each(|(value, image)| *value = self.per_point[image.index()]);
    }
}
