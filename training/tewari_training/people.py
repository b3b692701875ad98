"""From ranked games to the network that plays like people. The same command goes on from its checkpoint."""

import argparse
import lzma
import subprocess
from pathlib import Path

from . import command
from .generate import program

# Of each rank's positions, this share as many are taken to validate on.
HELD_OUT_SHARE = 0.01


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = command.parser("python -m tewari_training.people", __doc__, rate=0.002)
    parser.add_argument("--games", type=Path, nargs="+", required=True, help=".tsv.xz files of ranked games")
    parser.add_argument("--per-rank", type=int, nargs="+", required=True, help="each file's most positions of a rank")
    args = parser.parse_args(arguments)
    if len(args.games) != len(args.per_rank):
        parser.error("--per-rank needs one number for each file of --games")
    return args


def take(games: Path, per_rank: int, folder: Path, *options: str) -> None:
    """Makes a file's shards, unless an earlier run has."""
    name = games.name.partition(".")[0]
    finished = folder / f"{name}.finished"
    if not finished.exists():
        arguments = ["people", "--per-rank", str(per_rank), "--name", name, "--out", str(folder), *options]
        subprocess.run([*program(), *arguments], input=lzma.decompress(games.read_bytes()), check=True)
        finished.touch()


def run(args: argparse.Namespace) -> dict[str, float]:
    """Makes what shards are missing, trains, writes `network.bin.gz`, and returns that file's measures."""
    for games, per_rank in zip(args.games, args.per_rank):
        take(games, round(per_rank * HELD_OUT_SHARE), args.work / "validation", "--held-out")
        take(games, per_rank, args.work / "shards")
    return command.train(command.trainer(args), args)


if __name__ == "__main__":
    command.report(lambda arguments: run(parse(arguments)))
