"""Fills folders with shards, by running `crates/shards`."""

import os
import secrets
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

REPOSITORY = Path(__file__).resolve().parents[2]
SHARD_POSITIONS = 25_000


def program() -> list[str]:
    """The binary that TEWARI_SHARDS names, or else a release build."""
    if built := os.environ.get("TEWARI_SHARDS"):
        return [built]
    manifest = str(REPOSITORY / "Cargo.toml")
    return ["cargo", "run", "--quiet", "--release", "--manifest-path", manifest, "-p", "tewari-shards", "--"]


def positions_in(folder: Path) -> int:
    return sum(len(np.load(path, mmap_mode="r")) for path in folder.glob("*.npy"))


def fill(folder: Path, positions: int, options: list[str | Path], first_seed: int | None = None) -> None:
    """Makes shards on all cores until the folder has enough. Random seeds keep several machines' shards apart."""
    missing = positions - positions_in(folder)
    first = secrets.randbits(48) if first_seed is None else first_seed + len(list(folder.glob("*.npy")))

    def make(index: int, done: int) -> None:
        size = ["--positions", str(min(SHARD_POSITIONS, missing - done)), "--seed", str(first + index)]
        subprocess.run([*program(), "distil", *options, *size, "--out", folder], check=True)
        print(f"made shard {first + index} in {folder}", flush=True)

    starts = range(0, missing, SHARD_POSITIONS)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(make, range(len(starts)), starts))
