"""Reads shards, which `crates/shards` writes, as batches of one board size each."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from .model import PLANES

STEPS_PER_NAT = 12

Rows = NDArray[np.void]


class Labels(NamedTuple):
    """A teacher's opinion, for the player to move."""

    policy: Tensor  # logits of each point and the pass
    value: Tensor  # win, loss, no result; the score's mean and deviation; the lead
    ownership: Tensor


class Batch(NamedTuple):
    """Inputs, and what is to be learnt from them."""

    planes: Tensor
    globals: Tensor
    legal: Tensor  # each point and the pass
    played: Tensor  # a person's move, or -1
    labels: Labels | None  # people's games have no teacher


def area(rows: Rows) -> int:
    return int(np.prod(rows.dtype["planes"].shape))


def to_batch(rows: Rows, symmetry: int, device: torch.device) -> Batch:
    """Turns the rows by one of the eight symmetries, and unpacks them."""

    def field(name: str, dtype: type) -> Tensor:
        return torch.from_numpy(rows[name].astype(dtype)).to(device)

    order = torch.arange(area(rows), device=device).view(rows.dtype["planes"].shape)
    order = order.flip([axis for axis in (0, 1) if symmetry >> axis & 1])
    order = order.T if symmetry & 4 else order
    moves = torch.cat([order.flatten(), order.new_tensor([area(rows)])])

    bits = field("planes", np.int32).flatten(1)[:, order, None] >> torch.arange(PLANES, device=device).int()
    played = field("played", np.int64)
    labels = None
    if "policy" in (rows.dtype.names or ()):
        labels = Labels(
            policy=-field("policy", np.float32)[:, moves] / STEPS_PER_NAT,
            value=field("value", np.float32),
            ownership=field("ownership", np.float32).flatten(1)[:, moves[:-1]] / 127,
        )
    return Batch(
        planes=(bits & 1).float().permute(0, 3, 1, 2),
        globals=field("globals", np.float32),
        legal=field("legal", np.bool_)[:, moves],
        played=torch.where(played < 0, -1, moves.argsort()[played]),
        labels=labels,
    )


class Shards:
    """All the shards in a folder, mapped from disk."""

    def __init__(self, folder: Path) -> None:
        by_size: dict[tuple[int, ...], list[Rows]] = defaultdict(list)
        for path in sorted(folder.glob("*.npy")):
            rows = np.load(path, mmap_mode="r")
            # Each mapping holds a file open, and most files are a single game on an odd board.
            by_size[rows.dtype["planes"].shape].append(rows if len(rows) > 1000 else np.array(rows))
        if not by_size:
            raise ValueError(f"{folder} has no shards")
        self.groups = list(by_size.values())
        self.ends = [np.cumsum([len(rows) for rows in group]) for group in self.groups]
        self.positions = int(sum(ends[-1] for ends in self.ends))
        # A batch of a small board holds more positions, so it is drawn less often.
        weights = np.array([ends[-1] * area(group[0]) ** 0.5 for group, ends in zip(self.groups, self.ends)])
        self.shares = weights / weights.sum()

    def draw(self, rng: np.random.Generator, points: int) -> Rows:
        """Random positions of one size, with about this many points in all."""
        index = rng.choice(len(self.groups), p=self.shares)
        group, ends = self.groups[index], self.ends[index]
        size = area(group[0])
        picks = rng.integers(ends[-1], size=max(1, points // max(size, 81)))
        files = np.searchsorted(ends, picks, side="right")
        return np.concatenate([group[file][pick - ends[file], None] for file, pick in zip(files, picks)])

    def in_order(self, points: int) -> Iterator[Rows]:
        """Every position once."""
        for rows in (rows for group in self.groups for rows in group):
            step = max(1, points // area(rows))
            yield from (rows[start : start + step] for start in range(0, len(rows), step))
