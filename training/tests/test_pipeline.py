"""The whole pipeline on a few positions, with the built-in network as the teacher."""

import gzip
import lzma
import random
import shutil

import numpy as np
import pytest
import torch

from tewari_training import netfile, people
from tewari_training.__main__ import parse, run
from tewari_training.data import STEPS_PER_NAT, Shards, to_batch
from tewari_training.generate import REPOSITORY, fill
from tewari_training.loss import POINTS, legal_only, losses, total
from tewari_training.model import Network
from tewari_training.trainer import Trainer

BUILT_IN = REPOSITORY / "crates/net/built-in.bin.gz"
CPU = torch.device("cpu")


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    """Enough random games for some to be held out. No two stones touch, so every move is legal."""
    folder, rng = tmp_path_factory.mktemp("games"), random.Random(0)
    points = [x + y for x in "bdfhjlnpr" for y in "bdfhjlnpr"]
    for number in range(200):
        moves = "".join(f";{'BW'[index % 2]}[{point}]" for index, point in enumerate(rng.sample(points, 32)))
        (folder / f"{number}.sgf").write_text(f"(;SZ[19]KM[6.5]{moves})")
    return folder


def train(games, work, *options):
    sources = ["--teacher", BUILT_IN, "--games", games, "--work", work]
    return run(parse([*map(str, [*sources, "--positions", 1500, "--held-out", 300, "--batch", 8, *options])]))


@pytest.fixture(scope="module")
def work(games, tmp_path_factory):
    folder = tmp_path_factory.mktemp("work")
    train(games, folder, "--shape", "32rpn", "--minutes", 0.02)
    return folder


def test_a_second_run_goes_on_from_the_checkpoint(games, work, tmp_path):
    shutil.copytree(work, tmp_path, dirs_exist_ok=True)
    before = Trainer.load(work / "checkpoint.pt", CPU)
    measures = train(games, tmp_path, "--minutes", before.seconds / 60 + 0.01)
    after = netfile.read(tmp_path / "network.bin.gz")
    assert after.shape == "32rpn" and after.samples > before.net.samples > 0
    assert measures["moves"] > 0 and np.isfinite(measures["total"])


def test_a_run_can_start_from_the_committed_network_alone(games, tmp_path):
    train(games, tmp_path, "--start", BUILT_IN, "--minutes", 0)
    assert gzip.decompress((tmp_path / "network.bin.gz").read_bytes()) == gzip.decompress(BUILT_IN.read_bytes())


def test_steps_lower_the_loss(work):
    torch.manual_seed(0)
    trainer, shards = Trainer(Network("32rp"), CPU), Shards(work / "shards")
    batch = to_batch(max(shards.in_order(64 * 361), key=lambda rows: rows.nbytes), 0, CPU)

    def loss():
        return total(losses(trainer.average(batch.planes, batch.globals), batch)).mean().item()

    before = loss()
    for _ in range(120):
        trainer.step(shards, 8, 0.01, 1e9)
    assert loss() < 0.9 * before


def test_symmetries_turn_inputs_and_labels_alike(work):
    rows = np.concatenate([np.load(path) for path in (work / "shards").glob("*-19x19.npy")])
    rows = rows[rows["played"] >= 0]
    for symmetry in range(8):
        batch = to_batch(rows, symmetry, CPU)
        stones = batch.planes[:, 1:3].sum(1).flatten(1) > 0
        assert torch.equal(stones, ~batch.legal[:, :-1])
        assert torch.equal(
            batch.labels.policy.gather(1, batch.played[:, None])[:, 0],
            -torch.tensor(rows["policy"][np.arange(len(rows)), rows["played"]]).float() / STEPS_PER_NAT,
        )


@torch.no_grad()
def disagreement(net, rows, symmetry):
    """For each row, the largest difference from its labels, as a share of what rounding allows."""
    batch = to_batch(rows, symmetry, CPU)
    logits = net(batch.planes, batch.globals)
    policy = legal_only(logits.policy, batch).log_softmax(1).clamp(min=-255 / STEPS_PER_NAT)
    win, loss, no_result, mean, _, lead = batch.labels.value.T
    decided = 1 - no_result
    differences = [
        ((policy - batch.labels.policy) * batch.legal).abs().amax(1) / (0.5 / STEPS_PER_NAT + 1e-3),
        (logits.ownership.tanh() - batch.labels.ownership).abs().amax(1) / (0.5 / 127 + 1e-4),
        (logits.outcome[:, :2].softmax(1)[:, 0] - win / (win + loss)).abs() / 1e-4,
        (POINTS * logits.score[:, 0] * decided - mean).abs() / 0.01,
        (POINTS * logits.score[:, 2] * decided - lead).abs() / 0.01,
    ]
    return torch.stack(differences).amax(0)


@pytest.mark.parametrize("is_built_in", [False, True])
def test_rust_and_pytorch_give_the_same_outputs_from_an_exported_file(games, work, tmp_path, is_built_in):
    path = BUILT_IN if is_built_in else work / "network.bin.gz"
    fill(tmp_path, 3000, ["--teacher", path, "--games", games], first_seed=1)
    net, shards = netfile.read(path), Shards(tmp_path)
    assert len(shards.groups) >= 3
    for rows in shards.in_order(32 * 361):
        # Rust labels each position under a symmetry that it does not record.
        assert torch.stack([disagreement(net, rows[:4], symmetry) for symmetry in range(8)]).amin(0).max() <= 1


def test_a_file_that_is_not_ours_is_refused(tmp_path):
    path = tmp_path / "other.bin.gz"
    path.write_bytes(gzip.compress(b"g170-b6c96\n8\n"))
    with pytest.raises(ValueError, match="not one of Tewari's own"):
        netfile.read(path)


def test_a_network_learns_that_ranks_play_differently(tmp_path):
    """Here 20 kyu always opens in the corner, and 5 dan in the centre."""
    rng, points = random.Random(0), [x + y for x in "bdfh" for y in "bdfh"]
    lines = []
    for rank, first in [(-19, "aa"), (5, "ee")] * 150:
        lines.append(f"\t9\t{rank}\t{rank}\t6.5\t\t\t\t{first}{''.join(rng.sample(points, 2))}\n")
    games = tmp_path / "ranked.tsv.xz"
    games.write_bytes(lzma.compress("".join(lines).encode()))
    options = ["--games", games, "--per-rank", 9000, "--work", tmp_path, "--shape", "32r", "--minutes", 0]
    assert people.run(people.parse([*map(str, options)]))["played"] > 0

    trainer, shards = Trainer(Network("32rp"), CPU), Shards(tmp_path / "shards")
    for _ in range(150):
        trainer.step(shards, 8, 0.02, 1e9)
    batch = to_batch(next(shards.in_order(10**6)), 0, CPU)
    is_first = batch.planes[:, 1:3].sum((1, 2, 3)) == 0
    corners = trainer.net(batch.planes, batch.globals).policy.softmax(1)[:, [0, 8, 72, 80]].sum(1)
    assert corners[is_first & (batch.played == 0)].min() > 0.7
    assert corners[is_first & (batch.played == 40)].max() < 0.3
