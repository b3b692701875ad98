"""One run of training: its steps, its schedule and its checkpoint."""

import copy
import os
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from .data import Rows, Shards, area, to_batch
from .loss import losses, total
from .model import Logits, Network
from .soap import Soap

# A step sums the gradients of this many batches, each of one size of board.
PARTS = 4
WARM_UP_STEPS = 200
# The rate holds, then falls to nothing over this share of the run.
COOLING_SHARE = 0.7
WEIGHT_DECAY = 0.01
LARGEST_GRADIENT = 10.0
AVERAGE_MEMORY = 0.995
# On a GPU, a step that takes longer was paused, and the pause is no part of the run.
LONGEST_STEP_SECONDS = 5.0


class Trainer:
    def __init__(self, net: Network, device: torch.device) -> None:
        self.device = device
        self.net = net.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        # A running mean of the weights, which is better than the last of them.
        self.average = copy.deepcopy(net)
        self.weights = list(net.parameters())
        self.optimizer = Soap(self.weights)
        # Where the hardware has bfloat16, it nearly halves the time of a step.
        on_cpu = device.type == "cpu"
        self.is_halved = bool(
            torch.cpu.get_capabilities().get("avx512_bf16") if on_cpu else torch.cuda.is_bf16_supported(False)
        )
        self.seconds = 0.0
        self.cpu_seconds = 0.0
        # On layers this small, a thread for each batch beats threads within each layer, most of all on a busy machine.
        self.threads = min(PARTS, os.cpu_count() or 1) if on_cpu else 1
        self.pool = ThreadPoolExecutor(self.threads, initializer=torch.set_flush_denormal, initargs=(True,))

    def gradients(self, rows: Rows, symmetry: int) -> tuple[Tensor, ...]:
        batch = to_batch(rows, symmetry, self.device)
        with torch.autocast(self.device.type, torch.bfloat16, enabled=self.is_halved):
            logits = self.net(batch.planes, batch.globals)
        loss = total(losses(Logits(*(part.float() for part in logits)), batch)).mean()
        # A batch of a small board has more positions, so it counts for more.
        weighted = loss * (361 / max(area(rows), 81)) ** 0.5 / PARTS
        # Without a teacher, the value head has no gradient.
        return torch.autograd.grad(weighted, self.weights, materialize_grads=True)

    def step(self, shards: Shards, batch: int, rate: float, total_seconds: float) -> None:
        """`batch` counts positions of 19x19, or as many points on other boards."""
        start, cpu_start = time.monotonic(), time.process_time()
        rng = np.random.default_rng(self.net.samples)
        parts = [shards.draw(rng, batch * 361 // PARTS) for _ in range(PARTS)]
        each = self.pool.map(self.gradients, parts, rng.integers(8, size=PARTS).tolist())
        gradients = [sum(rest, first) for first, *rest in zip(*each)]
        norm = float(torch.nn.utils.get_total_norm(gradients, error_if_nonfinite=True))
        if norm > LARGEST_GRADIENT:
            gradients = [gradient * (LARGEST_GRADIENT / norm) for gradient in gradients]

        steps = self.optimizer.steps
        share = min(1.0, (steps + 1) / WARM_UP_STEPS, (1 - self.seconds / total_seconds) / COOLING_SHARE)
        self.optimizer.step(gradients, rate * share, WEIGHT_DECAY)
        for mean, weight in zip(self.average.parameters(), self.weights):
            mean.data.lerp_(weight.data, max(1 - AVERAGE_MEMORY, 10 / (steps + 10)))
        self.net.samples = self.average.samples = self.net.samples + sum(map(len, parts))
        cpu_seconds = time.process_time() - cpu_start
        self.cpu_seconds += cpu_seconds
        if self.device.type == "cpu":
            # The schedule waits while other programs have the cores.
            self.seconds += cpu_seconds / self.threads
        else:
            self.seconds += min(time.monotonic() - start, LONGEST_STEP_SECONDS)

    def save(self, path: Path) -> None:
        partial = path.with_suffix(".partial")
        networks = {"shape": self.net.shape, "net": self.net.state_dict(), "average": self.average.state_dict()}
        counts = (self.net.samples, self.optimizer.steps, self.seconds, self.cpu_seconds)
        torch.save(networks | {"optimizer": self.optimizer.states, "counts": counts}, partial)
        partial.replace(path)

    @staticmethod
    def load(path: Path, device: torch.device) -> "Trainer":
        saved = torch.load(path, map_location=device)
        trainer = Trainer(Network(saved["shape"]), device)
        trainer.net.load_state_dict(saved["net"])
        trainer.average.load_state_dict(saved["average"])
        trainer.optimizer.states = saved["optimizer"]
        trainer.net.samples, trainer.optimizer.steps, trainer.seconds, trainer.cpu_seconds = saved["counts"]
        trainer.average.samples = trainer.net.samples
        return trainer
