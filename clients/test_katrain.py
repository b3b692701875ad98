"""KaTrain's own engine class and game, with Tewari in KataGo's place."""

import os
import time
from pathlib import Path

import pytest

os.environ |= {"KIVY_NO_ARGS": "1", "KIVY_NO_CONSOLELOG": "1", "KIVY_NO_FILELOG": "1", "KIVY_NO_CONFIG": "1"}

from katrain.core.ai import generate_ai_move
from katrain.core.base_katrain import KaTrainBase
from katrain.core.constants import AI_HUMAN, AI_PRO, OUTPUT_ERROR
from katrain.core.engine import KataGoEngine
from katrain.core.game import Game, KaTrainSGF

ROOT = Path(__file__).resolve().parents[1]
# White's second move is on the first line.
RECORD = "(;SZ[9]KM[7]RU[chinese];B[ee];W[ge];B[ec];W[aa];B[fg])"


class App(KaTrainBase):
    def __init__(self):
        self.errors = []
        super().__init__(force_package_config=True)

    def log(self, message, level=0):
        if level == OUTPUT_ERROR:
            self.errors.append(message)


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.fixture
def game(request):
    app = App()
    program, model = ROOT / "target/debug/tewari", ROOT / "crates/net/built-in.bin.gz"
    settings = {"katago": str(program), "model": str(model), "max_visits": 60}
    engine = KataGoEngine(app, app.config("engine") | settings | {"allow_recovery": False})
    game = Game(app, engine, move_tree=KaTrainSGF.parse_sgf(getattr(request, "param", RECORD)))
    game.redo(5)
    wait_for(lambda: all(node.analysis_complete for node in game.current_node.nodes_from_root))
    yield game
    assert app.errors == []
    engine.shutdown()


def test_it_analyses_every_move_and_finds_the_blunder(game):
    nodes = game.current_node.nodes_from_root
    assert max(nodes[1:], key=lambda node: node.points_lost).move.gtp() == "A9"
    assert nodes[-1].score > 5 and nodes[-1].winrate > 0.5
    assert (len(nodes[-1].ownership), len(nodes[-1].policy)) == (81, 82)
    assert nodes[-1].ownership[4 * 9 + 4] > 0


def test_it_finds_alternatives(game):
    node = game.current_node
    known = set(node.analysis["moves"])
    node.analyze(game.engines["B"], find_alternatives=True)
    wait_for(lambda: set(node.analysis["moves"]) > known)


def test_it_ponders_until_it_is_stopped(game):
    node, engine = game.current_node, game.engines["B"]
    node.analyze(engine, ponder=True, time_limit=False)
    wait_for(lambda: node.root_visits > 100)
    engine.stop_pondering()
    wait_for(engine.is_idle)


# KaTrain logs an error for people's moves on any other board.
@pytest.mark.parametrize("game", ["(;SZ[19]KM[7]RU[chinese];B[pd];W[dp];B[pq];W[dd];B[qk])"], indirect=True)
@pytest.mark.parametrize("strategy", [AI_HUMAN, AI_PRO])
def test_its_human_style_players_make_moves(game, strategy):
    settings = game.katrain.config(f"ai/{strategy}")
    for _ in range(4):
        move, node = generate_ai_move(game, strategy, settings)
        assert not move.is_pass and "top move" in node.ai_thoughts
    assert game.current_node.depth == 9
