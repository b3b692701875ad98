"""A network's losses on held-out games, and how often it guesses a person's move."""

from collections import Counter, defaultdict

import torch

from .data import Batch, Shards, area, to_batch
from .loss import legal_only, losses, total
from .model import Network

POINTS_AT_ONCE = 16 * 361


def hits(policy: torch.Tensor, batch: Batch) -> int:
    return int((legal_only(policy, batch).argmax(1) == batch.played).sum())


@torch.no_grad()
def evaluate(net: Network, shards: Shards) -> dict[str, float]:
    """`guessed` and `teacher_guessed` are shares of the `moves` played on 19x19; the rest are mean losses."""
    sums: dict[str, float] = defaultdict(float)
    guesses: Counter[str] = Counter()
    moves = 0
    for index, rows in enumerate(shards.in_order(POINTS_AT_ONCE)):
        batch = to_batch(rows, index % 8, net.stem.weight.device)
        logits = net(batch.planes, batch.globals)
        parts = losses(logits, batch)
        for name, part in (parts | {"total": total(parts)}).items():
            sums[name] += float(part.sum()) / shards.positions
        if area(rows) == 361:
            moves += int((batch.played >= 0).sum())
            guesses["guessed"] += hits(logits.policy, batch)
            if batch.labels:
                guesses["teacher_guessed"] += hits(batch.labels.policy, batch)
    return sums | {name: count / max(moves, 1) for name, count in guesses.items()} | {"moves": moves}
