"""How far a network is from its teacher, and from the moves that people played."""

import torch
from torch import Tensor
from torch.nn import functional

from .data import Batch
from .model import Logits

# The units of the score outputs in version 8 of the file format.
POINTS = 20
# At this temperature the teacher's order among unlikely moves counts too, which makes the whole board a lesson.
SOFTENING = 3.0
WEIGHTS = {"policy": 1.0, "soft": 3.0, "played": 0.8, "outcome": 3.0, "lead": 0.1, "score": 0.01, "ownership": 12.0}


def divergence(target: Tensor, logits: Tensor) -> Tensor:
    return (torch.xlogy(target, target) - target * logits.log_softmax(-1)).sum(-1)


def distance(points: Tensor, target: Tensor) -> Tensor:
    return functional.smooth_l1_loss(points, target, reduction="none", beta=2.0)


def legal_only(logits: Tensor, batch: Batch) -> Tensor:
    return logits.masked_fill(~batch.legal, -1e4)


def losses(logits: Logits, batch: Batch) -> dict[str, Tensor]:
    """Each part of the loss, for each position."""
    ours = legal_only(logits.policy, batch)
    played = functional.cross_entropy(ours, batch.played, ignore_index=-1, reduction="none")
    if not (labels := batch.labels):
        return {"played": played}
    theirs = legal_only(labels.policy, batch)
    mean, deviation, lead = labels.value[:, 3:].T
    owned = (labels.ownership + 1) / 2
    entropy = -torch.xlogy(owned, owned) - torch.xlogy(1 - owned, 1 - owned)
    ownership = functional.binary_cross_entropy_with_logits(2 * logits.ownership, owned, reduction="none")
    return {
        "policy": divergence(theirs.softmax(1), ours),
        "soft": divergence((theirs / SOFTENING).softmax(1), ours / SOFTENING),
        "played": played,
        "outcome": divergence(labels.value[:, :3], logits.outcome),
        "lead": distance(POINTS * logits.score[:, 2], lead),
        "score": distance(POINTS * logits.score[:, 0], mean)
        + distance(POINTS * functional.softplus(logits.score[:, 1]), deviation),
        "ownership": (ownership - entropy).mean(1),
    }


def total(parts: dict[str, Tensor]) -> Tensor:
    return torch.stack([WEIGHTS[name] * part for name, part in parts.items()]).sum(0)
