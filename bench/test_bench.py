"""Each script gives the right figure on a case whose answer is known."""

import json
import subprocess
import sys

from programs import ROOT

TEWARI = ROOT / "target/debug/tewari"
# Black's corner lives with B1 or E1. Black plays E8 instead, and White kills it.
BLUNDER = "(;SZ[9]KM[6.5]RU[Chinese]AB[ah:eh][ad:id]AW[ag:fg][fh:fi][ae:ie];B[eb];W[ei])"


def run(script, *arguments):
    command = [sys.executable, ROOT / "bench" / script, "--tewari", TEWARI, *arguments]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def test_a_count_is_right_only_if_it_is_the_recorded_one(tmp_path):
    games = [tmp_path / "true.sgf", tmp_path / "false.sgf"]
    for game, result in zip(games, ["W+5.5", "B+5.5"]):
        game.write_text(f"(;SZ[5]KM[0.5]RU[Chinese]RE[{result}]AB[ba:be]AW[ca:ce];B[];W[])")
    assert run("scores.py", *games) == "The recorded result: 1 of 2 (50%)\n"


def test_a_problem_is_right_only_with_one_of_its_correct_moves(tmp_path):
    problem = {"size": 9, "black": ["D5", "F5", "E6"], "white": ["E5"], "targets": ["E5"], "to_play": "W"}
    problems = tmp_path / "problems.jsonl"
    problems.write_text("\n".join(json.dumps(problem | {"correct": [answer]}) for answer in ["E4", "A1"]))
    assert run("problems.py", problems, "--seconds", "1").startswith("Right: 1 of 2 (50%)\n")


def test_a_review_agrees_with_its_own_network_on_a_plain_blunder(tmp_path):
    game = tmp_path / "a game.sgf"
    game.write_text(BLUNDER)
    figures = run("reviews.py", game, "--reference", f"{TEWARI} gtp", "--options=--visits 12")
    assert "Lessons confirmed: 1 of 1 (100%)" in figures


def test_speed_is_taken_on_three_positions_of_each_game():
    figure = run("speed.py", ROOT / "examples/game.sgf", "--net", "built-in", "--peer", f"{TEWARI} gtp")
    assert figure.endswith("on 3 positions\n")


def test_the_peer_gets_the_same_commands_in_each_run(tmp_path):
    peer = tmp_path / "peer"
    peer.write_text(f"#!/bin/sh\necho $1 >> {tmp_path}/asked")
    peer.chmod(0o755)
    figures = run("commands.py", ROOT / "examples/game.sgf", "--peer", peer, "--only", "convert", "--runs", "2")
    assert figures.startswith("convert: ") and figures.endswith(" of the peer's time\n")
    assert (tmp_path / "asked").read_text() == "convert\nconvert\n"
