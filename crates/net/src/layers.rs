//! The order in which the kernels run, and the memory that they run in.

use fearless_simd::Simd;
use tewari_board::{Point, Topology};

use crate::convolution::{Convolver, PackedConv};
use crate::description::{Dense, Norm};
use crate::kernels::aligned::{Aligned, LINE};
use crate::kernels::attention::Attender;
use crate::kernels::finish::{self, Finish, Residual};
use crate::kernels::pool::{self, Summary};
use crate::kernels::quantise::{self, Span};
use crate::kernels::stem::SetBits;
use crate::kernels::{Rows, panel};
use crate::network::{PackedBlock, PackedMiddle, PackedPooling, PointRms};
use crate::profile::{Kernel, Part, Stopwatch};
use crate::{Logits, Network};

/// Results that have yet to go through a norm.
#[derive(Clone, Copy)]
enum Pending<'a> {
    /// The rows of `raw`, so far apart.
    Raw(usize),
    /// The outputs of the convolution that was last prepared, from a channel on.
    Conv(&'a PackedConv, usize),
}

/// What else is done with them.
#[derive(Clone, Copy)]
enum Step {
    Nothing,
    /// They begin the residual stream at a depth of nesting, or are added to it.
    Begin(usize),
    Add(usize),
    /// They get `bias` instead of the norm's own.
    Rebias,
}

pub(crate) struct Layers {
    points: usize,
    set_bits: SetBits,
    /// Of `active` and `streams`.
    stride: usize,
    /// The input of the next convolution, and a row of zeros.
    active: Aligned,
    /// Of that input.
    span: Span,
    streams: Vec<Aligned>,
    /// Results that are needed whole.
    raw: Aligned,
    convolver: Convolver,
    /// Room for the vectors of the small layers.
    pooled: Vec<f32>,
    hidden: Vec<f32>,
    bias: Vec<f32>,
    per_point: Vec<f32>,
    attention: Attender,
    pub stopwatch: Stopwatch,
}

impl Layers {
    pub fn new(network: &Network, topology: &Topology) -> Layers {
        let points = topology.area();
        // An odd number of lines keeps rows from competing for the same sets of the cache.
        let stride = (network.needs.widest.div_ceil(LINE) | 1) * LINE;
        Layers {
            points,
            set_bits: SetBits::new(topology, &network.stem),
            stride,
            active: Aligned::zeros((points + 1) * stride),
            span: Span::default(),
            streams: vec![Aligned::zeros(points * stride); network.needs.streams],
            raw: Aligned::zeros(points * stride),
            convolver: Convolver::new(topology, stride),
            pooled: vec![0.0; 3 * stride],
            hidden: vec![0.0; stride],
            bias: vec![0.0; stride],
            per_point: vec![0.0; points],
            attention: Attender::new(&network.attentions, topology, network.isa().panel(), network.numbers),
            stopwatch: Stopwatch::default(),
        }
    }

    pub fn trunk<S: Simd>(&mut self, simd: S, network: &Network, planes: &[u32], globals: &[f32]) {
        self.set_bits.collect(planes);
        self.bias.fill(0.0);
        pool::dense(simd, &network.globals, globals, &mut self.bias);
        network.stem.run(simd, &self.set_bits, &self.bias, &mut self.raw);
        self.stopwatch.lap(Kernel::Stem, 0);
        self.stack(simd, Pending::Raw(network.stem.outputs), &network.blocks, 0, &network.tip);
        if let Some(rms) = network.rms {
            self.raw.copy_from_slice(&self.streams[0]);
            let rows = &mut self.raw[..self.points * self.stride];
            pool::divide_by_rms(rms, rows, self.stride, network.globals.bias.len());
            self.finish(simd, Pending::Raw(self.stride), Step::Nothing, &network.tip);
        }
    }

    /// Runs residual blocks on some results, and leaves their sum in `active` after the norm `last`.
    fn stack<'a, S: Simd>(
        &mut self,
        simd: S,
        input: Pending<'a>,
        blocks: &'a [PackedBlock],
        depth: usize,
        last: &Norm,
    ) {
        let (mut pending, mut step) = (input, Step::Begin(depth));
        for (index, block) in blocks.iter().enumerate() {
            self.finish(simd, pending, step, &block.first_norm);
            if depth == 0 {
                self.stopwatch.enter(Part::Block(index));
            }
            self.first_half(simd, block, depth);
            (pending, step) = (self.prepare(simd, &block.second_conv), Step::Add(depth));
        }
        self.finish(simd, pending, step, last);
    }

    /// From the input of a block's first convolution to that of its second.
    fn first_half<S: Simd>(&mut self, simd: S, block: &PackedBlock, depth: usize) {
        let (conv, stride, len) = (&block.first_conv, self.stride, self.points * self.stride);
        if let Some(PointRms { channels, epsilon }) = block.rms {
            self.span = finish::divide_rows(simd, &mut self.active[..len], stride, channels, epsilon);
        }
        let pending = self.prepare(simd, conv);
        match &block.middle {
            PackedMiddle::Plain(norm) => self.finish(simd, pending, Step::Nothing, norm),
            PackedMiddle::Pooled(pooling, norm) => self.finish_pooled(simd, conv, pooling, norm),
            PackedMiddle::Nested(inner, norm) => self.stack(simd, pending, inner, depth + 1, norm),
            &PackedMiddle::Attention(layer) => {
                self.convolver.multiply(simd, conv, &mut self.raw, &mut self.stopwatch);
                let input = Rows { values: &self.raw, stride };
                let work = self.attention.run(simd, layer, input, &mut self.active, stride);
                // What an earlier evaluation left in the padding must not change the unit.
                let padding = block.second_conv.used_inputs..block.second_conv.inputs;
                self.active.chunks_exact_mut(stride).for_each(|row| row[padding.clone()].fill(0.0));
                let gathered = Rows { values: &self.active, stride };
                self.span = quantise::span(simd, gathered, self.points, block.second_conv.inputs);
                self.stopwatch.lap(Kernel::Attention, work);
            }
            PackedMiddle::Gate => self.span = self.convolver.gate(simd, conv, &mut self.active, &mut self.stopwatch),
        }
    }

    pub fn heads<S: Simd>(&mut self, simd: S, network: &Network, turn: &[Point], logits: &mut Logits) {
        let heads = &network.heads;
        self.stopwatch.enter(Part::Heads);
        self.prepare(simd, &heads.conv);

        self.finish_pooled(simd, &heads.conv, &heads.pooling, &heads.policy_norm);
        self.project(simd, &heads.moves, turn, &mut logits.moves);
        for layer in &heads.pass {
            let output = pool::dense(simd, layer, &self.pooled, &mut self.hidden);
            self.pooled[..output.len()].copy_from_slice(output);
        }
        logits.pass = self.pooled[0];

        let first = heads.conv.outputs - heads.value_norm.scale.len();
        self.finish(simd, Pending::Conv(&heads.conv, first), Step::Nothing, &heads.value_norm);
        self.project(simd, &heads.ownership, turn, &mut logits.ownership);
        self.summarise(simd, heads.value_channels, Summary::SizeSquared, &heads.hidden);
        pool::dense(simd, &heads.outcome, &self.hidden, &mut logits.outcome);
        pool::dense(simd, &heads.score, &self.hidden, &mut logits.score);
        self.stopwatch.lap(Kernel::Rest, 0);
    }

    /// Makes `active` the input of a convolution.
    fn prepare<'a, S: Simd>(&mut self, simd: S, conv: &'a PackedConv) -> Pending<'a> {
        self.convolver.prepare(simd, conv, &self.active, self.span, &mut self.stopwatch);
        Pending::Conv(conv, 0)
    }

    /// Takes results through a norm, into `active`.
    fn finish<S: Simd>(&mut self, simd: S, pending: Pending, step: Step, norm: &Norm) {
        let mut finish = Finish {
            residual: match step {
                Step::Begin(depth) => Residual::Begins(&mut self.streams[depth]),
                Step::Add(depth) => Residual::AddsTo(&mut self.streams[depth]),
                Step::Nothing | Step::Rebias => Residual::None,
            },
            scale: &norm.scale,
            bias: if let Step::Rebias = step { &self.bias } else { &norm.bias },
            activation: norm.activation,
            output: &mut self.active,
            stride: self.stride,
            points: self.points,
            span: Span::default(),
        };
        self.span = match pending {
            Pending::Conv(conv, first) => self.convolver.finish(simd, conv, first, finish, &mut self.stopwatch),
            Pending::Raw(stride) => {
                for channel in (0..norm.scale.len()).step_by(panel(simd)) {
                    finish.write_panel(simd, Rows { values: &self.raw[channel..], stride }, channel);
                }
                self.stopwatch.lap(Kernel::Rest, 0);
                finish.span
            }
        };
    }

    /// Finishes a convolution whose later channels are pooled into a bias for its first.
    fn finish_pooled<S: Simd>(&mut self, simd: S, conv: &PackedConv, pooling: &PackedPooling, norm: &Norm) {
        self.finish(simd, Pending::Conv(conv, norm.scale.len()), Step::Nothing, &pooling.norm);
        self.summarise(simd, pooling.channels, Summary::Maximum, &pooling.to_bias);
        for channel in 0..norm.scale.len() {
            self.bias[channel] = norm.bias[channel] + norm.scale[channel] * self.hidden[channel];
        }
        self.finish(simd, Pending::Conv(conv, 0), Step::Rebias, norm);
    }

    /// Pools `active` into `pooled`, and runs a layer from there into `hidden`.
    fn summarise<S: Simd>(&mut self, simd: S, channels: usize, summary: Summary, layer: &Dense) {
        let input = Rows { values: &self.active, stride: self.stride };
        pool::pool(simd, input, self.points, summary, &mut self.pooled[..3 * channels]);
        pool::dense(simd, layer, &self.pooled, &mut self.hidden);
        self.stopwatch.lap(Kernel::Rest, 0);
    }

    fn project<S: Simd>(&mut self, simd: S, weights: &[f32], turn: &[Point], output: &mut [f32]) {
        pool::project(simd, weights, Rows { values: &self.active, stride: self.stride }, &mut self.per_point);
        output.iter_mut().zip(turn).for_each(|(value, image)| *value = self.per_point[image.index()]);
    }
}
