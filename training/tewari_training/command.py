"""What both training commands do: their options, the run with its checkpoints, and the figures at the end."""

import argparse
import json
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import torch

from . import netfile
from .data import Shards
from .evaluate import evaluate
from .model import Network
from .trainer import Trainer

CHECKPOINT_SECONDS = 120


def parser(name: str, description: str | None, rate: float) -> argparse.ArgumentParser:
    options = argparse.ArgumentParser(name, description=description)
    options.add_argument("--work", type=Path, required=True, help="the folder for shards, checkpoint and network")
    options.add_argument("--minutes", type=float, required=True, help="how long to train; 0 only measures")
    begin = options.add_mutually_exclusive_group()
    begin.add_argument("--start", type=Path, help="one of Tewari's networks to go on from")
    begin.add_argument("--shape", default="64nnpn", help="a new network's width and blocks (%(default)s)")
    options.add_argument("--batch", type=int, help="19x19 positions in a step (128, or 768 on a GPU)")
    options.add_argument("--rate", type=float, default=rate, help="the highest learning rate (%(default)s)")
    return options


def trainer(args: argparse.Namespace) -> Trainer:
    """The run in the work folder, or else a new one."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    checkpoint = args.work / "checkpoint.pt"
    if checkpoint.exists():
        print(f"going on from {checkpoint}", flush=True)
        return Trainer.load(checkpoint, device)
    return Trainer(netfile.read(args.start) if args.start else Network(args.shape), device)


def train(trainer: Trainer, args: argparse.Namespace) -> dict[str, float]:
    """Trains on the work folder's shards, writes `network.bin.gz`, and returns that file's measures."""
    output = args.work / "network.bin.gz"
    seconds = 60 * args.minutes
    batch = args.batch or (128 if trainer.device.type == "cpu" else 768)
    while trainer.seconds < seconds:
        # Shards from other machines may have come in.
        shards = Shards(args.work / "shards")
        until = min(seconds, trainer.seconds + CHECKPOINT_SECONDS)
        while trainer.seconds < until:
            trainer.step(shards, batch, args.rate, seconds)
        trainer.save(args.work / "checkpoint.pt")
        netfile.write(trainer.average, output)
        print(
            f"{trainer.seconds / 60:.0f} minutes ({trainer.cpu_seconds / 60:.0f} of CPU time): "
            f"{trainer.net.samples} samples from {shards.positions} positions",
            flush=True,
        )
    netfile.write(trainer.average, output)
    return evaluate(netfile.read(output).to(trainer.device), Shards(args.work / "validation"))


def report(run: Callable[[list[str]], dict[str, float]]) -> None:
    """Runs a command on the program's arguments, and prints its measures or its error."""
    try:
        measures = run(sys.argv[1:])
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}")
    print(json.dumps({name: round(value, 4) for name, value in measures.items()}))
