"""The network in PyTorch, layer for layer as KataGo's file format has it."""

import math
import re
from typing import NamedTuple

import torch
from torch import Tensor, nn

PLANES = 22
GLOBALS = 19
# The widest kernels work on 32 channels at once, so a narrower layer would be no faster.
PANEL = 32
HIDDEN = 64


class Logits(NamedTuple):
    """The last layers' outputs, for the player to move."""

    policy: Tensor  # each point, then the pass
    outcome: Tensor  # win, loss, no result
    score: Tensor  # mean, deviation, lead, and one that Tewari does not use
    ownership: Tensor


def conv(size: int, inputs: int, outputs: int, gain: float = 1.4) -> nn.Conv2d:
    layer = nn.Conv2d(inputs, outputs, size, padding=size // 2, bias=False)
    nn.init.normal_(layer.weight, std=gain / math.sqrt(inputs * size * size))
    return layer


def pool(x: Tensor, with_maximum: bool) -> Tensor:
    size = (math.sqrt(x.shape[2] * x.shape[3]) - 14) / 10
    points = x.flatten(2).transpose(1, 2)
    mean = points.mean(1)
    # Unlike amax, max_pool2d keeps the index, which makes its gradient cheap.
    last = nn.functional.max_pool2d(x, x.shape[2:]).flatten(1) if with_maximum else mean * (size * size - 0.1)
    return torch.cat([mean, mean * size, last], 1)


class Rectifier(nn.Module):
    """The bias before a ReLU. There is no batch norm, since one step mixes small batches of different boards."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.bias = nn.Parameter(torch.zeros(channels))


def biased(layer: nn.Conv2d, x: Tensor, bias: Tensor) -> Tensor:
    """A convolution adds a bias for nothing, while a sum of its own costs half as much as the convolution."""
    return torch.conv2d(x, layer.weight, bias, padding=layer.kernel_size[0] // 2)


def add_everywhere(x: Tensor, channels: Tensor) -> Tensor:
    return x.add_(channels[..., None, None])


class Pooling(nn.Module):
    """A side branch that sums up the whole board."""

    def __init__(self, size: int, inputs: int, outputs: int) -> None:
        super().__init__()
        self.conv = conv(size, inputs, PANEL)
        self.rectifier = Rectifier(PANEL)
        self.to_bias = nn.Linear(3 * PANEL, outputs, bias=False)

    def forward(self, x: Tensor) -> Tensor:
        return pool(biased(self.conv, x, self.rectifier.bias).relu_(), with_maximum=True)


class Stack(nn.Module):
    """Residual blocks and the ReLU after them. Between blocks, the stream holds the next rectifier's bias."""

    def __init__(self, kinds: str, width: int) -> None:
        super().__init__()
        self.blocks = nn.ModuleList(Block(kind, width) for kind in kinds)
        self.rectifier = Rectifier(width)

    def forward(self, layer: nn.Conv2d, x: Tensor, extra: Tensor | None) -> Tensor:
        biases = [block.get_parameter("rectifier.bias") for block in self.blocks] + [self.rectifier.bias]
        x = biased(layer, x, biases[0])
        if extra is not None:
            x = add_everywhere(x, extra)
        for block, before, after in zip(self.blocks, biases, biases[1:], strict=False):
            x = block(x, after - before)
        return x.relu_()


class Block(nn.Module):
    """A residual block: `r` is plain, `p` pools the board, and `n` nests two plain blocks of half the width."""

    def __init__(self, kind: str, width: int) -> None:
        super().__init__()
        size, inner = {"r": (3, width), "p": (1, width), "n": (1, width // 2)}[kind]
        self.rectifier = Rectifier(width)
        self.first_conv = conv(size, width, inner)
        self.pooling = Pooling(size, width, inner) if kind == "p" else None
        self.inner = Stack("rr" if kind == "n" else "", inner)
        self.second_conv = conv(size, inner, width, gain=0.3)

    def forward(self, x: Tensor, bias: Tensor) -> Tensor:
        active = x.relu()
        pooled = self.pooling.to_bias(self.pooling(active)) if self.pooling else None
        return biased(self.second_conv, self.inner(self.first_conv, active, pooled), bias).add_(x)


class Network(nn.Module):
    """`shape` is the trunk's width and a letter for each block, such as `64rrprr`."""

    def __init__(self, shape: str) -> None:
        super().__init__()
        parts = re.fullmatch(r"([1-9]\d+)([rpn]+)", shape)
        if not parts:
            raise ValueError(f"{shape!r} is no shape: give a width and blocks r, p or n, such as 64rrprr")
        self.shape = shape
        self.samples = 0
        self.width = width = int(parts[1])
        self.stem = conv(3, PLANES, width, gain=2.0)
        self.globals = nn.Linear(GLOBALS, width, bias=False)
        self.trunk = Stack(parts[2], width)

        self.policy_conv = conv(1, width, PANEL)
        self.policy_pooling = Pooling(1, width, PANEL)
        self.policy_rectifier = Rectifier(PANEL)
        self.moves = nn.Linear(PANEL, 1, bias=False)
        self.passing = nn.Linear(3 * PANEL, 1, bias=False)

        self.value_conv = conv(1, width, PANEL)
        self.value_rectifier = Rectifier(PANEL)
        self.hidden = nn.Linear(3 * PANEL, HIDDEN)
        self.outcome = nn.Linear(HIDDEN, 3)
        self.score = nn.Linear(HIDDEN, 4)
        self.ownership = nn.Linear(PANEL, 1, bias=False)

    def forward(self, planes: Tensor, globals_: Tensor) -> Logits:
        trunk = self.trunk(self.stem, planes, self.globals(globals_))
        pooled = self.policy_pooling(trunk)
        policy = biased(self.policy_conv, trunk, self.policy_rectifier.bias)
        policy = add_everywhere(policy, self.policy_pooling.to_bias(pooled)).relu_()
        value = biased(self.value_conv, trunk, self.value_rectifier.bias).relu_()
        hidden = self.hidden(pool(value, with_maximum=False)).relu()
        return Logits(
            torch.cat([self.moves(policy.permute(0, 2, 3, 1)).flatten(1), self.passing(pooled)], 1),
            self.outcome(hidden),
            self.score(hidden),
            self.ownership(value.permute(0, 2, 3, 1)).flatten(1),
        )
