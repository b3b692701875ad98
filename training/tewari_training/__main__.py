"""From games to a network file. Run the same command again to go on from its checkpoint."""

import argparse
import json
import subprocess
import sys
from pathlib import Path

import torch

from . import netfile
from .data import Shards
from .evaluate import evaluate
from .generate import fill
from .model import Network
from .trainer import Trainer

CHECKPOINT_SECONDS = 120


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m tewari_training", description=__doc__)
    parser.add_argument("--teacher", type=Path, required=True, help="the KataGo network that labels positions")
    parser.add_argument("--games", type=Path, nargs="+", required=True, help="folders of SGF files")
    parser.add_argument("--work", type=Path, required=True, help="the folder for shards, checkpoint and network")
    parser.add_argument("--minutes", type=float, required=True, help="how long to train; 0 only measures")
    begin = parser.add_mutually_exclusive_group()
    begin.add_argument("--start", type=Path, help="one of Tewari's networks to go on from")
    begin.add_argument("--shape", default="64nnpn", help="a new network's width and blocks (%(default)s)")
    parser.add_argument("--positions", type=int, default=1_000_000, help="to train on (%(default)s)")
    parser.add_argument("--held-out", type=int, default=25_000, help="positions to validate on (%(default)s)")
    parser.add_argument("--batch", type=int, help="19x19 positions in a step (128, or 768 on a GPU)")
    parser.add_argument("--rate", type=float, default=0.004, help="the highest learning rate (%(default)s)")
    return parser.parse_args(arguments)


def run(args: argparse.Namespace) -> dict[str, float]:
    """Makes what shards are missing, trains, writes `network.bin.gz`, and returns that file's measures."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    checkpoint, output = args.work / "checkpoint.pt", args.work / "network.bin.gz"
    if checkpoint.exists():
        print(f"going on from {checkpoint}", flush=True)
        trainer = Trainer.load(checkpoint, device)
    else:
        trainer = Trainer(netfile.read(args.start) if args.start else Network(args.shape), device)

    sources = ["--teacher", args.teacher, "--games", *args.games]
    fill(args.work / "validation", args.held_out, [*sources, "--held-out"], first_seed=1)
    seconds, batch = 60 * args.minutes, args.batch or (128 if device.type == "cpu" else 768)
    if trainer.seconds < seconds:
        fill(args.work / "shards", args.positions, sources + (["--student", args.start] if args.start else []))
    while trainer.seconds < seconds:
        # Shards from other machines may have come in.
        shards, until = Shards(args.work / "shards"), min(seconds, trainer.seconds + CHECKPOINT_SECONDS)
        while trainer.seconds < until:
            trainer.step(shards, batch, args.rate, seconds)
        trainer.save(checkpoint)
        netfile.write(trainer.average, output)
        print(
            f"{trainer.seconds / 60:.0f} minutes ({trainer.cpu_seconds / 60:.0f} of CPU time): "
            f"{trainer.net.samples} samples from {shards.positions} positions",
            flush=True,
        )
    netfile.write(trainer.average, output)
    return evaluate(netfile.read(output).to(device), Shards(args.work / "validation"))


if __name__ == "__main__":
    try:
        measures = run(parse(sys.argv[1:]))
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}")
    print(json.dumps({name: round(value, 4) for name, value in measures.items()}))
