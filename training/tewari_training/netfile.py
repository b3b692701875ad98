"""Networks as version 8 of KataGo's file format. One layout serves both writing and reading."""

import gzip
import io
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from .model import GLOBALS, PANEL, PLANES, Block, Network, Pooling, Rectifier, Stack

MARK = b"@BIN@"

# Words, and views of the network's weights in the file's order.
Layout = Iterator[str | Tensor]


def conv(name: str, layer: nn.Conv2d | nn.Linear) -> Layout:
    weight = layer.weight if layer.weight.dim() == 4 else layer.weight[..., None, None]
    outputs, inputs, size, _ = weight.shape
    yield f"{name} {size} {size} {inputs} {outputs} 1 1"
    yield weight.permute(2, 3, 1, 0)


def product(name: str, layer: nn.Linear) -> Layout:
    yield f"{name} {layer.in_features} {layer.out_features}"
    yield layer.weight.T
    if layer.bias is not None:
        yield f"{name}.bias {layer.out_features}"
        yield layer.bias


def rectifier(name: str, layer: Rectifier) -> Layout:
    # A batch norm that only adds its bias. KataGo refuses an epsilon of 0.
    yield f"{name}.norm {len(layer.bias)} 1e-20 0 1"
    yield from (torch.zeros_like(layer.bias), torch.ones_like(layer.bias), layer.bias)
    yield f"{name}.relu"


def pooling(name: str, layer: Pooling) -> Layout:
    yield from conv(f"{name}.conv", layer.conv)
    yield from rectifier(name, layer.rectifier)
    yield from product(f"{name}.to_bias", layer.to_bias)


def blocks(name: str, stack: Stack) -> Layout:
    for index, block in enumerate(stack.blocks):
        assert isinstance(block, Block)
        own = f"{name}.{index}"
        if block.inner.blocks:
            yield f"nested_bottleneck_block {own} {len(block.inner.blocks)}"
        else:
            yield f"{'gpool' if block.pooling else 'ordinary'}_block {own}"
        yield from rectifier(f"{own}.first", block.rectifier)
        yield from conv(f"{own}.first", block.first_conv)
        if block.pooling:
            yield from pooling(f"{own}.pooling", block.pooling)
        yield from blocks(own, block.inner)
        yield from conv(f"{own}.second", block.second_conv)
    yield from rectifier(f"{name}.last", stack.rectifier)


def layout(net: Network) -> Layout:
    yield f"tewari-{net.shape}-s{net.samples} 8 {PLANES} {GLOBALS}"
    yield f"trunk {len(net.trunk.blocks)} {net.width} {net.width} {net.width} {PANEL} {PANEL}"
    yield from conv("stem", net.stem)
    yield from product("globals", net.globals)
    yield from blocks("block", net.trunk)
    yield "policy"
    yield from conv("policy.conv", net.policy_conv)
    yield from pooling("policy.pooling", net.policy_pooling)
    yield from rectifier("policy", net.policy_rectifier)
    yield from conv("moves", net.moves)
    yield from product("pass", net.passing)
    yield "value"
    yield from conv("value.conv", net.value_conv)
    yield from rectifier("value", net.value_rectifier)
    yield from product("hidden", net.hidden)
    yield "hidden.relu"
    yield from product("outcome", net.outcome)
    yield from product("score", net.score)
    yield from conv("ownership", net.ownership)


def lines(words: str) -> bytes:
    return words.replace(" ", "\n").encode() + b"\n"


def write(net: Network, path: Path) -> None:
    """Weights are rounded to half precision, which costs no accuracy and lets gzip drop the rest."""
    parts = (lines(item) if isinstance(item, str) else MARK + floats(item) + b"\n" for item in layout(net))
    partial = path.with_name(path.name + ".partial")
    partial.write_bytes(gzip.compress(b"".join(parts), mtime=0))
    partial.replace(path)


def floats(weights: Tensor) -> bytes:
    return weights.detach().half().cpu().numpy().astype("<f4").tobytes()


@torch.no_grad()
def read(path: Path) -> Network:
    """Reads what `write` wrote. The network's name gives its shape."""
    content = gzip.decompress(path.read_bytes())
    name = content.partition(b"\n")[0].decode(errors="replace").split("-")
    if len(name) != 3 or name[0] != "tewari":
        raise ValueError(f"{path} is not one of Tewari's own networks")
    net = Network(name[1])
    net.samples = int(name[2].removeprefix("s"))
    stream = io.BytesIO(content)
    for item in layout(net):
        expected = lines(item) if isinstance(item, str) else MARK
        if stream.read(len(expected)) != expected:
            raise ValueError(f"{path} does not have the layers that its name gives")
        if isinstance(item, Tensor):
            item.copy_(torch.tensor(np.frombuffer(stream.read(4 * item.numel()), "<f4")).view(item.shape))
            stream.read(1)
    return net
