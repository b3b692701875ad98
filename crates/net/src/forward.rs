//! One evaluation: the order in which the kernels run, and the memory that they run in.

use std::sync::Arc;

use fearless_simd::Simd;
use tewari_board::{Point, Symmetry, Topology};

use crate::description::{Conv, Dense, GLOBALS, Norm};
use crate::isa::with_simd;
use crate::kernels::Rows;
use crate::kernels::aligned::{Aligned, LINE};
use crate::kernels::finish::{Finish, Residual};
use crate::kernels::pool::{self, Summary};
use crate::kernels::product::{self, Shape};
use crate::kernels::stem::SetBits;
use crate::kernels::winograd::{self, SLOTS, Tiling};
use crate::network::{PackedBlock, PackedConv, PackedMiddle, PackedPooling};
use crate::{Logits, Network};

/// All the memory that one thread needs to run a network on one board of rows and columns.
pub struct Workspace {
    network: Arc<Network>,
    key: u64,
    /// Where each symmetry takes each point. One that the board lacks leaves them where they are.
    turns: [Vec<Point>; Symmetry::COUNT as usize],
    layers: Layers,
    planes: Vec<u32>,
    logits: Logits,
}

/// Where the last product left its results.
#[derive(Clone, Copy)]
enum Layout {
    Points { stride: usize },
    Slots { stride: usize, slot_len: usize },
}

/// What to do with the residual stream at some depth of nesting.
#[derive(Clone, Copy)]
enum Stream {
    Skip,
    Start(usize),
    Add(usize),
}

struct Layers {
    points: usize,
    tiling: Tiling,
    set_bits: SetBits,
    /// Of `active` and `streams`.
    stride: usize,
    /// The input of the next convolution, and a last row of zeros.
    active: Aligned,
    streams: Vec<Aligned>,
    products: Aligned,
    /// Room for the vectors of the small layers.
    pooled: Vec<f32>,
    hidden: Vec<f32>,
    bias: Vec<f32>,
    per_point: Vec<f32>,
}

impl Workspace {
    /// Allocates all that evaluations will need.
    pub fn new(network: Arc<Network>, topology: &Topology) -> Workspace {
        let (widest, points, tiling) = (network.needs.widest, topology.area(), Tiling::new(topology));
        // The extra line keeps rows from competing for the same sets of the cache.
        let stride = widest.next_multiple_of(LINE) + LINE;
        let layers = Layers {
            points,
            set_bits: SetBits::new(topology, &network.stem),
            stride,
            active: Aligned::zeros((points + 1) * stride),
            streams: vec![Aligned::zeros(points * stride); network.needs.streams],
            products: Aligned::zeros((SLOTS + 1) * tiling.tiles.len() * stride),
            tiling,
            pooled: vec![0.0; 3 * stride],
            hidden: vec![0.0; stride],
            bias: vec![0.0; stride],
            per_point: vec![0.0; points],
        };
        let turned =
            |bits: usize| topology.turned(Symmetry::new(bits as u8)).unwrap_or_else(|| topology.points().collect());
        let (key, turns) = (topology.key(), std::array::from_fn(turned));
        Workspace { network, key, turns, layers, planes: vec![0; points], logits: Logits::new(points) }
    }

    /// Whether it is for this board.
    pub fn fits(&self, topology: &Topology) -> bool {
        self.key == topology.key()
    }

    /// Runs the network on features seen under a symmetry. The results are turned back.
    pub fn run(&mut self, planes: &[u32], globals: &[f32; GLOBALS], symmetry: Symmetry) -> &Logits {
        let Workspace { network, layers, logits, .. } = self;
        let turn = &self.turns[symmetry.index()];
        turn.iter().zip(planes).for_each(|(image, &bits)| self.planes[image.index()] = bits);
        layers.set_bits.collect(&self.planes);
        with_simd!(network.isa(), simd => {
            layers.trunk(simd, network, globals);
            layers.heads(simd, network, turn, logits);
        });
        logits
    }
}

impl Layers {
    fn trunk<S: Simd>(&mut self, simd: S, network: &Network, globals: &[f32]) {
        self.bias.fill(0.0);
        pool::dense(simd, &network.globals, globals, &mut self.bias);
        network.stem.run(simd, &self.set_bits, &self.bias, &mut self.products);
        self.stack(simd, Layout::Points { stride: network.stem.outputs }, &network.blocks, 0, &network.tip);
        if let Some(rms) = network.rms {
            let len = self.points * self.stride;
            self.products[..len].copy_from_slice(&self.streams[0][..len]);
            pool::divide_by_rms(rms, &mut self.products[..len], self.stride, network.globals.bias.len());
            self.finish(simd, Layout::Points { stride: self.stride }, 0, Stream::Skip, &network.tip, false);
        }
    }

    /// Runs residual blocks on the last product, and leaves their sum in `active` after the norm `last`.
    fn stack<S: Simd>(&mut self, simd: S, input: Layout, blocks: &[PackedBlock], depth: usize, last: &Norm) {
        let (mut product, mut stream) = (input, Stream::Start(depth));
        for block in blocks {
            self.finish(simd, product, 0, stream, &block.first_norm, false);
            let half = self.convolve(simd, &block.first_conv);
            match &block.middle {
                PackedMiddle::Plain => self.finish(simd, half, 0, Stream::Skip, &block.second_norm, false),
                PackedMiddle::Pooled(pooling) => self.finish_pooled(simd, half, pooling, &block.second_norm),
                PackedMiddle::Nested(inner) => self.stack(simd, half, inner, depth + 1, &block.second_norm),
            }
            (product, stream) = (self.convolve(simd, &block.second_conv), Stream::Add(depth));
        }
        self.finish(simd, product, 0, stream, last, false);
    }

    fn heads<S: Simd>(&mut self, simd: S, network: &Network, turn: &[Point], logits: &mut Logits) {
        let heads = &network.heads;
        let product = self.convolve(simd, &heads.conv);

        self.finish_pooled(simd, product, &heads.pooling, &heads.policy_norm);
        self.project(&heads.moves, turn, &mut logits.moves);
        for layer in &heads.pass {
            let output = pool::dense(simd, layer, &self.pooled, &mut self.hidden);
            self.pooled[..output.len()].copy_from_slice(output);
        }
        logits.pass = self.pooled[0];

        let first = heads.conv.outputs - heads.value_norm.scale.len();
        self.finish(simd, product, first, Stream::Skip, &heads.value_norm, false);
        self.project(&heads.ownership, turn, &mut logits.ownership);
        self.summarise(simd, heads.ownership.inputs, Summary::SizeSquared, &heads.hidden);
        pool::dense(simd, &heads.outcome, &self.hidden, &mut logits.outcome);
        pool::dense(simd, &heads.score, &self.hidden, &mut logits.score);
    }

    /// Multiplies `active` by a convolution's weights, into `products`.
    fn convolve<S: Simd>(&mut self, simd: S, conv: &PackedConv) -> Layout {
        let &PackedConv { inputs, outputs, .. } = conv;
        let input = Rows { values: &self.active, stride: self.stride };
        if !conv.is_winograd {
            let shape = Shape { rows: self.points, inputs, outputs };
            product::multiply(simd, shape, input, &conv.weights, &mut self.products);
            return Layout::Points { stride: outputs };
        }
        let slot_len = (self.tiling.tiles.len() * inputs.max(outputs)).next_multiple_of(LINE) + LINE;
        // Each slot's product overwrites the input of the slot before it, which halves the cache that they take.
        winograd::transform_input(simd, &self.tiling.tiles, input, inputs, &mut self.products[slot_len..], slot_len);
        for (slot, weights) in conv.weights.chunks_exact(inputs * outputs).enumerate() {
            let (output, values) = self.products[slot * slot_len..].split_at_mut(slot_len);
            let tiles = self.tiling.needing(slot);
            if !tiles.is_empty() {
                let shape = Shape { rows: tiles.len(), inputs, outputs };
                let input = Rows { values: &values[tiles.start * inputs..], stride: inputs };
                product::multiply(simd, shape, input, weights, &mut output[tiles.start * outputs..]);
            }
        }
        Layout::Slots { stride: outputs, slot_len }
    }

    /// Turns the last product's channels from `first` on into `active`; if `rebiased`, with `bias` for the norm's own.
    fn finish<S: Simd>(&mut self, simd: S, product: Layout, first: usize, stream: Stream, norm: &Norm, rebiased: bool) {
        let finish = Finish {
            residual: match stream {
                Stream::Skip => Residual::Skip,
                Stream::Start(depth) => Residual::Start(&mut self.streams[depth]),
                Stream::Add(depth) => Residual::Add(&mut self.streams[depth]),
            },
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
                winograd::transform_output(simd, &self.tiling.tiles, Rows { values, stride }, slot_len, finish);
            }
        }
    }

    /// Finishes a product whose later channels are pooled into a bias for its first.
    fn finish_pooled<S: Simd>(&mut self, simd: S, product: Layout, pooling: &PackedPooling, norm: &Norm) {
        self.finish(simd, product, norm.scale.len(), Stream::Skip, &pooling.norm, false);
        self.summarise(simd, pooling.channels, Summary::Maximum, &pooling.to_bias);
        for channel in 0..norm.scale.len() {
            self.bias[channel] = norm.bias[channel] + norm.scale[channel] * self.hidden[channel];
        }
        self.finish(simd, product, 0, Stream::Skip, norm, true);
    }

    /// Pools `active` into `pooled`, and runs a layer from there into `hidden`.
    fn summarise<S: Simd>(&mut self, simd: S, channels: usize, summary: Summary, layer: &Dense) {
        let input = Rows { values: &self.active, stride: self.stride };
        pool::pool(simd, input, self.points, summary, &mut self.pooled[..3 * channels]);
        pool::dense(simd, layer, &self.pooled, &mut self.hidden);
    }

    fn project(&mut self, conv: &Conv, turn: &[Point], output: &mut [f32]) {
        pool::project(conv, Rows { values: &self.active, stride: self.stride }, &mut self.per_point);
        output.iter_mut().zip(turn).for_each(|(value, image)| *value = self.per_point[image.index()]);
    }
}
