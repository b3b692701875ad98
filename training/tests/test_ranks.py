"""The fit of ranks to signs."""

import numpy as np

from tewari_training.ranks import Seat, fit_game, fit_phase


def seats():
    """The first sign is a fifth of the rank, give or take 4 for each move and 0.6 for each game. The second is noise."""
    rng = np.random.default_rng(0)

    def seat(rank):
        form = rank / 5 + rng.normal(0, 0.6)
        return Seat(rank, [np.column_stack([rng.normal(form, 4, 40), rng.normal(0, 1, 40)]) for _ in range(3)])

    return [seat(rank) for rank in range(-24, 8) for _ in range(40)]


def test_weighted_signs_are_not_drawn_to_the_middle():
    fit = fit_phase(seats(), 0)
    assert abs(fit.weights[0] - 5) < 0.3 and abs(fit.constant) < 0.6


def test_errors_that_the_phases_share_widen_the_range():
    assert 4 < fit_game(seats())["variance"] < 9
