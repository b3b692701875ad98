"""From games and a teacher to a network file. Run the same command again to go on from its checkpoint."""

import argparse
from pathlib import Path

from . import command
from .generate import fill


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = command.parser("python -m tewari_training", __doc__, rate=0.004)
    parser.add_argument("--teacher", type=Path, required=True, help="the KataGo network that labels positions")
    parser.add_argument("--games", type=Path, nargs="+", required=True, help="folders of SGF files")
    parser.add_argument("--positions", type=int, default=1_000_000, help="to train on (%(default)s)")
    parser.add_argument("--held-out", type=int, default=25_000, help="positions to validate on (%(default)s)")
    return parser.parse_args(arguments)


def run(args: argparse.Namespace) -> dict[str, float]:
    """Makes what shards are missing, trains, writes `network.bin.gz`, and returns that file's measures."""
    trainer = command.trainer(args)
    sources = ["--teacher", args.teacher, "--games", *args.games]
    fill(args.work / "validation", args.held_out, [*sources, "--held-out"], first_seed=1)
    if trainer.seconds < 60 * args.minutes:
        fill(args.work / "shards", args.positions, sources + (["--student", args.start] if args.start else []))
    return command.train(trainer, args)


if __name__ == "__main__":
    command.report(lambda arguments: run(parse(arguments)))
