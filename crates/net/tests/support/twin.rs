//! The kernels' naive twin: each layer straight from its definition.

use tewari_board::Topology;
use tewari_net::Logits;
use tewari_net::description::*;

/// By point and channel.
type Values = Vec<Vec<f32>>;

fn convolve(topology: &Topology, conv: &Conv, input: &Values) -> Values {
    let reach = (conv.size / 2) as isize;
    let at = |point| {
        let mut sums = vec![0.0; conv.outputs];
        for tap in 0..conv.size * conv.size {
            let (dx, dy) = ((tap % conv.size) as isize - reach, (tap / conv.size) as isize - reach);
            let Some(source) = topology.offset(point, dx, dy) else { continue };
            for (channel, x) in input[source.index()].iter().enumerate() {
                for (output, sum) in sums.iter_mut().enumerate() {
                    *sum += x * conv.weights[(tap * conv.inputs + channel) * conv.outputs + output];
                }
            }
        }
        sums
    };
    topology.points().map(at).collect()
}

fn each(input: &Values, change: impl Fn(usize, usize, f32) -> f32) -> Values {
    let row = |(point, row): (usize, &Vec<f32>)| row.iter().enumerate().map(|(c, &x)| change(point, c, x)).collect();
    input.iter().enumerate().map(row).collect()
}

fn normalise(norm: &Norm, input: &Values) -> Values {
    each(input, |_, channel, x| norm.activation.apply(x * norm.scale[channel] + norm.bias[channel]))
}

fn dense(layer: &Dense, input: &[f32]) -> Vec<f32> {
    let outputs = layer.bias.len();
    let sum =
        |output: usize| input.iter().enumerate().map(|(i, x)| x * layer.weights[i * outputs + output]).sum::<f32>();
    (0..outputs).map(|output| layer.activation.apply(layer.bias[output] + sum(output))).collect()
}

fn pool(input: &Values, with_maximum: bool) -> Vec<f32> {
    let (points, channels) = (input.len() as f32, 0..input[0].len());
    let mean = |channel: usize| input.iter().map(|row| row[channel]).sum::<f32>() / points;
    let size = if points > 625.0 { 19.0 } else { points.sqrt() } - 14.0;
    let last = |channel: usize| match with_maximum {
        true => input.iter().map(|row| row[channel]).fold(-1.0, f32::max),
        false => mean(channel) * (size * size * 0.01 - 0.1),
    };
    let scaled = channels.clone().map(|channel| mean(channel) * size * 0.1);
    channels.clone().map(mean).chain(scaled).chain(channels.map(last)).collect()
}

/// The convolution with the pooling's bias, and the pooled values.
fn convolve_pooled(topology: &Topology, conv: &Conv, pooling: &Pooling, input: &Values) -> (Values, Vec<f32>) {
    let pooled = pool(&normalise(&pooling.norm, &convolve(topology, &pooling.conv, input)), true);
    let bias = dense(&pooling.to_bias, &pooled);
    (each(&convolve(topology, conv, input), |_, channel, x| x + bias[channel]), pooled)
}

fn divide(norm: &PointNorm, input: &Values) -> Values {
    let root = |row: &[f32]| (row.iter().map(|x| x * x).sum::<f32>() / row.len() as f32 + norm.epsilon).sqrt();
    each(input, |point, channel, x| x / root(&input[point]) * norm.scale[channel])
}

fn attend(topology: &Topology, block: &Attention, input: &Values) -> Values {
    let Heads { count, groups, key_width, value_width, turns } = &block.heads;
    let turned = |conv: &Conv| {
        let plain = convolve(topology, conv, input);
        each(&plain, |point, channel, value| {
            let (group, own) = (channel / key_width * groups / (conv.outputs / key_width), channel % key_width);
            let (x, y) = topology.xy(tewari_board::Point::new(point));
            let [across, down] = turns[group * key_width.div_ceil(2) + own / 2];
            let (sin, cos) = (x as f32 * across + y as f32 * down).sin_cos();
            let other =
                if own % 2 == 1 { plain[point][channel - 1] } else { -plain[point].get(channel + 1).unwrap_or(&0.0) };
            value * cos + other * sin
        })
    };
    let (queries, keys, values) =
        (turned(&block.queries), turned(&block.keys), convolve(topology, &block.values, input));
    let gather = |query: &[f32], head: usize| {
        let group = head / (count / groups);
        let score =
            |key: &Vec<f32>| (0..*key_width).map(|c| query[head * key_width + c] * key[group * key_width + c]).sum();
        let weights = Vec::from_iter(keys.iter().map(score).map(|x: f32| (x / (*key_width as f32).sqrt()).exp()));
        let sum = |c: usize| values.iter().zip(&weights).map(|(row, w)| w * row[group * value_width + c]).sum::<f32>();
        Vec::from_iter((0..*value_width).map(|channel| sum(channel) / weights.iter().sum::<f32>()))
    };
    queries.iter().map(|query| (0..*count).flat_map(|head| gather(query, head)).collect()).collect()
}

fn change(topology: &Topology, block: &Block, trunk: &Values) -> Values {
    match block {
        Block::Conv(block) => {
            let input = normalise(&block.first_norm, trunk);
            let half = match &block.middle {
                Middle::Plain => convolve(topology, &block.first_conv, &input),
                Middle::Pooled(pooling) => convolve_pooled(topology, &block.first_conv, pooling, &input).0,
                Middle::Nested(inner) => stack(topology, inner, convolve(topology, &block.first_conv, &input)),
            };
            convolve(topology, &block.second_conv, &normalise(&block.second_norm, &half))
        }
        Block::Attention(block) => {
            convolve(topology, &block.output, &attend(topology, block, &divide(&block.norm, trunk)))
        }
        Block::FeedForward(block) => {
            let input = divide(&block.norm, trunk);
            let (hidden, gate) = (convolve(topology, &block.hidden, &input), convolve(topology, &block.gate, &input));
            convolve(topology, &block.output, &each(&hidden, |point, c, x| Activation::Silu.apply(x) * gate[point][c]))
        }
    }
}

fn stack(topology: &Topology, blocks: &[Block], trunk: Values) -> Values {
    blocks.iter().fold(trunk, |trunk, block| {
        let change = change(topology, block, &trunk);
        each(&trunk, |point, channel, x| x + change[point][channel])
    })
}

pub fn run(network: &Description, topology: &Topology, planes: &[u32], globals: &[f32]) -> Logits {
    let input = planes.iter().map(|bits| (0..PLANES).map(|plane| (bits >> plane & 1) as f32).collect()).collect();
    let bias = dense(&network.globals, globals);
    let mut trunk =
        stack(topology, &network.blocks, each(&convolve(topology, &network.stem, &input), |_, c, x| x + bias[c]));
    if let Some(rms) = network.rms {
        let squares: Vec<f32> =
            trunk.iter().map(|row| row.iter().map(|x| x * x).sum::<f32>() / row.len() as f32).collect();
        let overall = squares.iter().sum::<f32>() / squares.len() as f32;
        trunk = each(&trunk, |p, _, x| x / (if rms.whole_board { overall } else { squares[p] } + rms.epsilon).sqrt());
    }
    let (trunk, policy, value) = (normalise(&network.tip, &trunk), &network.policy, &network.value);
    let first_channel = |conv, input| convolve(topology, conv, input).iter().map(|row| row[0]).collect();

    let (biased, pooled) = convolve_pooled(topology, &policy.conv, &policy.pooling, &trunk);
    let (moves, judged) =
        (normalise(&policy.norm, &biased), normalise(&value.norm, &convolve(topology, &value.conv, &trunk)));
    let hidden = dense(&value.hidden, &pool(&judged, false));
    let score = dense(&value.score, &hidden);
    Logits {
        moves: first_channel(&policy.moves, &moves),
        pass: policy.pass.iter().fold(pooled, |values, layer| dense(layer, &values))[0],
        outcome: dense(&value.outcome, &hidden).try_into().unwrap(),
        score: std::array::from_fn(|index| score.get(index).copied().unwrap_or(0.0)),
        ownership: first_channel(&value.ownership, &judged),
    }
}
