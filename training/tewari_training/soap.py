"""SOAP (Vyas and others, 2024): Adam in the eigenbasis of each layer's gradients.

On layers this small it costs little more than Adam for each step, and needs far fewer steps.
"""

from collections.abc import Sequence

import torch
from torch import Tensor

MOMENTUM = 0.9
SQUARE_MEMORY = 0.99
STEPS_PER_BASIS = 40

State = dict[str, Tensor]


class Soap:
    def __init__(self, weights: Sequence[Tensor]) -> None:
        self.weights = weights
        self.steps = 0
        self.states = [fresh_state(weight.reshape(len(weight), -1)) for weight in weights]

    @torch.no_grad()
    def step(self, gradients: Sequence[Tensor], rate: float, decay: float) -> None:
        self.steps += 1
        correction = (1 - SQUARE_MEMORY**self.steps) ** 0.5 / (1 - MOMENTUM**self.steps)
        for weight, whole, state in zip(self.weights, gradients, self.states):
            gradient = whole.reshape(len(whole), -1)
            turned = state["left"].T @ gradient @ state["right"]
            state["mean"].lerp_(turned, 1 - MOMENTUM)
            state["square"].lerp_(turned * turned, 1 - SQUARE_MEMORY)
            update = state["left"] @ (state["mean"] / (state["square"].sqrt() + 1e-12)) @ state["right"].T
            if weight.dim() > 1:
                weight.mul_(1 - rate * decay)
            weight.sub_(update.view(weight.shape), alpha=rate * correction)

            state["rows"].addmm_(gradient, gradient.T, beta=SQUARE_MEMORY)
            state["columns"].addmm_(gradient.T, gradient, beta=SQUARE_MEMORY)
            if self.steps % STEPS_PER_BASIS == 0 or self.steps in (1, 4, 16):
                renew_basis(state)


def fresh_state(matrix: Tensor) -> State:
    left, right = (torch.eye(side, device=matrix.device) for side in matrix.shape)
    zeros = {"mean": matrix, "square": matrix, "rows": left, "columns": right}
    return {"left": left, "right": right} | {name: torch.zeros_like(like) for name, like in zeros.items()}


def renew_basis(state: State) -> None:
    """Finds the eigenvectors anew, and carries both of Adam's averages over to them."""
    # Inputs that are always zero give repeated eigenvalues, on which single precision can fail to converge.
    left, right = (torch.linalg.eigh(state[side].double())[1].float() for side in ("rows", "columns"))
    from_left, from_right = left.T @ state["left"], state["right"].T @ right
    state["mean"] = from_left @ state["mean"] @ from_right
    state["square"] = from_left.square() @ state["square"] @ from_right.square()
    state["left"], state["right"] = left, right
