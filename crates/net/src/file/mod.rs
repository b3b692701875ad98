//! Reads KataGo's network files, and checks that each layer fits the one before it.

mod inflate;
mod tokens;
mod transformer;

use std::io::{self, BufRead, BufReader, Read};
use std::ops::RangeInclusive;

use crate::description::*;
use crate::features::ADVANTAGE;
use inflate::Inflater;
use tokens::Tokens;

const VERSIONS: RangeInclusive<usize> = 8..=17;
const MAX_CHANNELS: usize = 4096;
/// With the nested ones.
const MAX_BLOCKS: usize = 1024;
const MAX_NESTING: usize = 4;
const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

/// Why a network file cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    /// It could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It is some other kind of file.
    #[error("this is not a KataGo network")]
    Foreign,
    /// It ends too soon.
    #[error("the network file is truncated (at {layer})")]
    Truncated {
        /// The last layer that had begun.
        layer: String,
    },
    /// Its content makes no sense.
    #[error("the network file is damaged (at {layer}): {fault}")]
    Damaged {
        /// The last layer that had begun.
        layer: String,
        /// What is wrong there.
        fault: String,
    },
    /// It is a kind of network that the kernels do not run.
    #[error("the network has {0}, which is not supported")]
    Unsupported(String),
}

type Result<T> = std::result::Result<T, LoadError>;

impl Description {
    /// Tewari's own network, which `training/` made.
    pub fn built_in() -> Description {
        let bytes = include_bytes!("../../built-in.bin.gz");
        let mut network = Description::read(&bytes[..]).expect("the built-in network is sound");
        // Training never shows it an advantage in playouts, so these weights are noise.
        let width = network.globals.bias.len();
        network.globals.weights[ADVANTAGE * width..][..2 * width].fill(0.0);
        network
    }

    /// Reads a `.bin` or `.txt` network, gzipped or not.
    pub fn read(input: impl Read) -> Result<Description> {
        let mut input = BufReader::new(input);
        if input.fill_buf()?.starts_with(&GZIP_MAGIC) {
            Reader::read(BufReader::new(Inflater::new(input)))
        } else {
            Reader::read(input)
        }
    }
}

struct Reader<R> {
    tokens: Tokens<R>,
    version: usize,
    /// So far.
    blocks: usize,
}

impl<R: BufRead> Reader<R> {
    fn read(input: R) -> Result<Description> {
        let mut tokens = Tokens::new(input);
        let opening = (|| Ok((tokens.parse()?, tokens.parse()?, tokens.parse()?, tokens.parse()?)))();
        let (name, version, planes, globals): (String, usize, usize, usize) =
            opening.map_err(|error| if let LoadError::Io(_) = error { error } else { LoadError::Foreign })?;
        if !VERSIONS.contains(&version) {
            let (oldest, newest) = VERSIONS.into_inner();
            return Err(LoadError::Unsupported(format!("model version {version} (outside {oldest} to {newest})")));
        }
        if (planes, globals) != (PLANES, GLOBALS) {
            return Err(LoadError::Unsupported(format!("{planes} and {globals} input features")));
        }
        let mut reader = Reader { tokens, version, blocks: 0 };
        let description = reader.network(name)?;
        reader.tokens.finish()?;
        Ok(description)
    }

    fn network(&mut self, name: String) -> Result<Description> {
        let header = self.header(name)?;
        self.tokens.begin_layer()?;
        let block_count = self.count(1..=MAX_BLOCKS)?;
        let width = self.count(1..=MAX_CHANNELS)?;
        // The other widths are repeated in the blocks.
        (0..4).try_for_each(|_| self.tokens.parse::<i64>().map(drop))?;
        let has_rms = self.version >= 15 && self.count(0..=1)? == 1;
        self.reserved(15, 5)?;

        let stem = self.conv(PLANES, Some(width), &[1, 3, 5, 7])?;
        let globals = self.product(GLOBALS, Some(width))?;
        let blocks = self.blocks(block_count, width, 0)?;
        let (rms, tip) = if has_rms { self.rms_norm(width)? } else { (None, self.norm(width)?) };
        let (policy, value) = (self.policy_head(width)?, self.value_head(width)?);
        Ok(Description { header, stem, globals, blocks, rms, tip, policy, value })
    }

    fn header(&mut self, name: String) -> Result<Header> {
        let mut score_units = [20.0, 20.0, 20.0, 40.0, 0.25, 30.0];
        if self.version >= 13 {
            // The first unit is of an output that only training has.
            score_units.copy_from_slice(&self.tokens.floats(7)?[1..]);
        }
        let mut assumes_suicide = false;
        if self.version >= 15 {
            if self.tokens.parse::<i64>()? != 0 {
                return Err(LoadError::Unsupported("inputs for imitating human players".to_owned()));
            }
            assumes_suicide = self.count(0..=1)? == 1;
        }
        self.reserved(15, 6)?;
        Ok(Header { name, version: self.version, score_units, assumes_suicide })
    }

    fn count(&mut self, range: RangeInclusive<usize>) -> Result<usize> {
        let found = self.tokens.parse()?;
        match range.into_inner() {
            (low, high) if (low..=high).contains(&found) => Ok(found),
            (low, high) if low == high => Err(self.tokens.damaged(format!("expected a size of {low}, found {found}"))),
            (low, high) => Err(self.tokens.damaged(format!("expected a size from {low} to {high}, found {found}"))),
        }
    }

    fn channels(&mut self, expected: Option<usize>) -> Result<usize> {
        self.count(expected.map_or(1..=MAX_CHANNELS, |channels| channels..=channels))
    }

    /// Fields that versions from `since` on keep for later use. One that is set would change the computation.
    fn reserved(&mut self, since: usize, fields: usize) -> Result<()> {
        for _ in 0..if self.version >= since { fields } else { 0 } {
            if self.tokens.parse::<i64>()? != 0 {
                return Err(LoadError::Unsupported("an option from a newer version of KataGo".to_owned()));
            }
        }
        Ok(())
    }

    fn conv(&mut self, inputs: usize, outputs: Option<usize>, sizes: &[usize]) -> Result<Conv> {
        self.tokens.begin_layer()?;
        let (size, columns): (usize, usize) = (self.tokens.parse()?, self.tokens.parse()?);
        self.channels(Some(inputs))?;
        let outputs = self.channels(outputs)?;
        if (self.tokens.parse::<usize>()?, self.tokens.parse::<usize>()?) != (1, 1) {
            return Err(LoadError::Unsupported("a dilated convolution".to_owned()));
        }
        if size != columns || !sizes.contains(&size) {
            return Err(LoadError::Unsupported(format!("a {size}x{columns} convolution")));
        }
        Ok(Conv { size, inputs, outputs, weights: self.tokens.floats(size * size * inputs * outputs)? })
    }

    fn activation(&mut self) -> Result<Activation> {
        self.tokens.begin_layer()?;
        if self.version < 11 {
            return Ok(Activation::Relu);
        }
        match self.tokens.parse::<String>()?.as_str() {
            "ACTIVATION_IDENTITY" => Ok(Activation::Identity),
            "ACTIVATION_RELU" => Ok(Activation::Relu),
            "ACTIVATION_MISH" => Ok(Activation::Mish),
            "ACTIVATION_SILU" => Ok(Activation::Silu),
            other => Err(LoadError::Unsupported(format!("the activation {other}"))),
        }
    }

    fn norm(&mut self, channels: usize) -> Result<Norm> {
        self.tokens.begin_layer()?;
        self.channels(Some(channels))?;
        let epsilon: f32 = self.tokens.parse()?;
        let (has_scale, has_bias) = (self.count(0..=1)? == 1, self.count(0..=1)? == 1);
        let (mean, variance) = (self.tokens.floats(channels)?, self.tokens.floats(channels)?);
        let mut scale = if has_scale { self.tokens.floats(channels)? } else { vec![1.0; channels] };
        let mut bias = if has_bias { self.tokens.floats(channels)? } else { vec![0.0; channels] };
        for channel in 0..channels {
            scale[channel] /= (variance[channel] + epsilon).sqrt();
            bias[channel] -= scale[channel] * mean[channel];
        }
        if !bias.iter().all(|x| x.is_finite()) {
            return Err(self.tokens.damaged("a variance is not positive"));
        }
        Ok(Norm { scale, bias, activation: self.activation()? })
    }

    fn rms_norm(&mut self, channels: usize) -> Result<(Option<Rms>, Norm)> {
        self.tokens.begin_layer()?;
        self.channels(Some(channels))?;
        let rms = Rms { epsilon: self.tokens.parse()?, whole_board: self.count(0..=1)? == 1 };
        self.reserved(15, 1)?;
        let (scale, bias) = (self.tokens.floats(channels)?, self.tokens.floats(channels)?);
        Ok((Some(rms), Norm { scale, bias, activation: self.activation()? }))
    }

    fn product(&mut self, inputs: usize, outputs: Option<usize>) -> Result<Dense> {
        self.tokens.begin_layer()?;
        self.channels(Some(inputs))?;
        let outputs = self.channels(outputs)?;
        let weights = self.tokens.floats(inputs * outputs)?;
        Ok(Dense { weights, bias: vec![0.0; outputs], activation: Activation::Identity })
    }

    fn biased_product(&mut self, inputs: usize, outputs: Option<usize>) -> Result<Dense> {
        let product = self.product(inputs, outputs)?;
        self.tokens.begin_layer()?;
        let outputs = self.channels(Some(product.bias.len()))?;
        Ok(Dense { bias: self.tokens.floats(outputs)?, ..product })
    }

    fn hidden_layer(&mut self, inputs: usize) -> Result<Dense> {
        let layer = self.biased_product(inputs, None)?;
        Ok(Dense { activation: self.activation()?, ..layer })
    }

    fn pooling(&mut self, beside: &Conv) -> Result<Pooling> {
        let conv = self.conv(beside.inputs, None, &[beside.size])?;
        let norm = self.norm(conv.outputs)?;
        Ok(Pooling { to_bias: self.product(3 * conv.outputs, Some(beside.outputs))?, conv, norm })
    }

    fn blocks(&mut self, count: usize, width: usize, depth: usize) -> Result<Vec<Block>> {
        self.blocks += count;
        if self.blocks > MAX_BLOCKS {
            return Err(LoadError::Unsupported(format!("more than {MAX_BLOCKS} blocks")));
        }
        (0..count).map(|_| self.block(width, depth)).collect()
    }

    fn block(&mut self, width: usize, depth: usize) -> Result<Block> {
        let kind: String = self.tokens.parse()?;
        let (pooled, nested) = match kind.as_str() {
            "ordinary_block" => (false, false),
            "gpool_block" => (true, false),
            "nested_bottleneck_block" if depth < MAX_NESTING => (false, true),
            "transformer_attention_block" => return self.attention(width).map(Block::Attention),
            "transformer_ffn_block" => return self.feed_forward(width).map(Block::FeedForward),
            _ => return Err(LoadError::Unsupported(format!("a block of the kind {kind}"))),
        };
        self.tokens.begin_layer()?;
        let inner_count = nested.then(|| self.count(1..=MAX_BLOCKS)).transpose()?;
        let (first_norm, first_conv) = (self.norm(width)?, self.conv(width, None, &[1, 3])?);
        let inner_width = first_conv.outputs;
        let middle = match inner_count {
            Some(count) => Middle::Nested(self.blocks(count, inner_width, depth + 1)?),
            None if pooled => Middle::Pooled(self.pooling(&first_conv)?),
            None => Middle::Plain,
        };
        let (second_norm, second_conv) = (self.norm(inner_width)?, self.conv(inner_width, Some(width), &[1, 3])?);
        Ok(Block::Conv(ConvBlock { first_norm, first_conv, middle, second_norm, second_conv }))
    }

    fn policy_head(&mut self, width: usize) -> Result<PolicyHead> {
        self.tokens.begin_layer()?;
        let stated = (self.version >= 17).then(|| self.channels(None)).transpose()?;
        self.reserved(17, 3)?;
        let conv = self.conv(width, None, &[1])?;
        let pooling = self.pooling(&conv)?;
        let (norm, moves) = (self.norm(conv.outputs)?, self.conv(conv.outputs, stated, &[1])?);
        let pooled = 3 * pooling.conv.outputs;
        let mut pass = if self.version >= 15 { vec![self.hidden_layer(pooled)?] } else { Vec::new() };
        pass.push(self.product(pass.first().map_or(pooled, |hidden| hidden.bias.len()), Some(moves.outputs))?);
        Ok(PolicyHead { conv, pooling, norm, moves, pass })
    }

    fn value_head(&mut self, width: usize) -> Result<ValueHead> {
        self.tokens.begin_layer()?;
        self.reserved(17, 3)?;
        let conv = self.conv(width, None, &[1])?;
        let (norm, hidden) = (self.norm(conv.outputs)?, self.hidden_layer(3 * conv.outputs)?);
        let outcome = self.biased_product(hidden.bias.len(), Some(3))?;
        let score = self.biased_product(hidden.bias.len(), Some(if self.version >= 9 { 6 } else { 4 }))?;
        let ownership = self.conv(conv.outputs, Some(1), &[1])?;
        Ok(ValueHead { conv, norm, hidden, outcome, score, ownership })
    }
}
