"""A network's losses on held-out games, and how often it guesses a professional's move."""

from collections import defaultdict

import torch

from .data import Shards, area, to_batch
from .loss import legal_only, losses, total
from .model import Network

POINTS_AT_ONCE = 16 * 361


@torch.no_grad()
def evaluate(net: Network, shards: Shards) -> dict[str, float]:
    """`guessed` and `teacher_guessed` are shares of the `professional` moves on 19x19; the rest are mean losses."""
    sums: dict[str, float] = defaultdict(float)
    professional = guessed = teacher_guessed = 0
    for index, rows in enumerate(shards.in_order(POINTS_AT_ONCE)):
        batch = to_batch(rows, index % 8, net.stem.weight.device)
        logits = net(batch.planes, batch.globals)
        parts = losses(logits, batch)
        for name, part in (parts | {"total": total(parts)}).items():
            sums[name] += float(part.sum()) / shards.positions
        if area(rows) == 361:
            professional += int((batch.played >= 0).sum())
            guessed += int((legal_only(logits.policy, batch).argmax(1) == batch.played).sum())
            teacher_guessed += int((batch.policy.argmax(1) == batch.played).sum())
    shares = {"guessed": guessed, "teacher_guessed": teacher_guessed}
    return (
        sums | {name: count / max(professional, 1) for name, count in shares.items()} | {"professional": professional}
    )
