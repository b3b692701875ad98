"""Times everyday commands beside another build of Tewari, to show what a change to the release profile costs.

python3 bench/commands.py collection.sgf --peer path/to/another/tewari
"""

import subprocess
import tempfile
import time
from pathlib import Path

from programs import ENVIRONMENT, ROOT, parser_for

GAME = ROOT / "examples/game.sgf"
PROBLEM = ROOT / "examples/problem.sgf"

Command = list[str | Path]


def commands(collection: Path) -> dict[str, Command]:
    """In order, since the library that one fills is read by the next."""
    return {
        "review": ["review", GAME, "-o", "review.html"],
        "explain": ["explain", GAME, "--move", "87"],
        "solve": ["solve", PROBLEM],
        "score": ["score", GAME],
        "diagram": ["diagram", GAME, "--moves", "1-50", "-o", "opening.png"],
        "gomoku": ["gomoku", "solve", "h8h9i9g7i8i7j8g8"],
        "convert": ["convert", collection],
        "library-add": ["library", "add", collection, "--library", "games.sqlite"],
        "library-list": ["library", "list", "--library", "games.sqlite"],
    }


def seconds_of_each(binary: Path, chosen: dict[str, Command]) -> dict[str, float]:
    seconds = {}
    with tempfile.TemporaryDirectory() as folder:
        for name, command in chosen.items():
            start = time.perf_counter()
            subprocess.run([binary.resolve(), *command], cwd=folder, env=ENVIRONMENT, capture_output=True, check=True)
            seconds[name] = time.perf_counter() - start
    return seconds


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("collection", type=Path, help="a file of many games")
    parser.add_argument("--peer", type=Path, required=True, help="the other build")
    parser.add_argument("--runs", type=int, default=3, help="how often each takes a turn; its best time counts")
    parser.add_argument("--only", nargs="+", metavar="NAME", help="some of the commands, such as solve")
    args = parser.parse_args()

    every = commands(args.collection.resolve())
    chosen = {name: every[name] for name in args.only or every}
    turns = [(seconds_of_each(args.tewari, chosen), seconds_of_each(args.peer, chosen)) for _ in range(args.runs)]
    for name in chosen:
        own = min(ours[name] for ours, _ in turns)
        peer = min(theirs[name] for _, theirs in turns)
        print(f"{name}: {own:.3f} s, {own / peer:.2f} of the peer's time")


if __name__ == "__main__":
    main()
