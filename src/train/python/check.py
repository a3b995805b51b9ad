"""Holds the compiled kernels against the same network written with tensors alone."""

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from kernels import BASE_LOGIT_WEIGHT
from model import POLICY_WEIGHT, Learner, Network, value_loss
from samples import CANDIDATES, CHOSEN, CLASSICAL_POLICY, HAS_STONE, POINTS, SPOT, TWIN, Samples
from shape import FEATURES, HALF, LANES, POLICY_UNIT, REACH, REFINEMENT_MARGIN, SIDE_FEATURES, SPOTS, STEPS, Indexes


def plain_loss(network: Network, samples: Samples, start: int) -> Tensor:
    position, windows = samples.rows[start], torch.from_numpy(samples.windows).long()
    points = torch.from_numpy(samples.rows[start + 1 : start + 1 + position[POINTS]]).long()
    own, other = windows[points[:, :4]], windows[windows[points[:, :4], TWIN]]
    sums = [network.terms[side[..., :TWIN]].sum(2) for side in (own, other)]
    halves = [
        (side[..., :SIDE_FEATURES] * own[..., HAS_STONE, None]).sum(1).view(len(points), -1, HALF) for side in sums
    ]
    features = torch.relu(torch.cat(halves, 2).flatten(1) + network.both_blanks())
    log_odds, (weights,) = network.heads(features.sum(0, keepdim=True), position[None])
    loss = value_loss(log_odds, position[None])
    if position[CHOSEN] < 0:
        return loss

    moves = int(position[CANDIDATES])
    base_logits = features[:moves] @ weights[:FEATURES] + weights[-1] * points[:moves, CLASSICAL_POLICY] / POLICY_UNIT
    board = torch.zeros(SPOTS, LANES).index_put((points[:, SPOT],), features[:, :LANES])
    offsets = torch.from_numpy(STEPS[:, None, None] * np.arange(1, REACH + 1)[:, None] * np.array([1, -1]))
    pairs = board[(points[:moves, SPOT, None, None, None] + offsets) % SPOTS].sum(3)
    along = (pairs * network.by_distance.view(2, REACH, LANES).repeat_interleave(2, 0)).sum(2)
    seen = (along * (network.gate_bias + sums[0][:moves, :, SIDE_FEATURES:])).sum(1) + network.neighbour_bias
    is_refined = base_logits > base_logits.max() - REFINEMENT_MARGIN
    logits = base_logits + is_refined * (torch.relu(seen) @ weights[FEATURES:-1])
    chosen = torch.tensor(int(position[CHOSEN]))
    policy_loss = cross_entropy(logits, chosen) + BASE_LOGIT_WEIGHT * cross_entropy(base_logits, chosen)
    return loss + POLICY_WEIGHT * policy_loss


def check_gradients(learner: Learner, starts: Indexes) -> None:
    network = learner.network
    learner.backward(starts)
    losses = torch.stack([plain_loss(network, learner.samples, start) for start in starts])
    expected = torch.autograd.grad(losses.mean(), list(network.parameters()), materialize_grads=True)
    for (name, parameter), gradient in zip(network.named_parameters(), expected, strict=True):
        # Rounding can tip a feature that is all but zero, so the comparison is of whole arrays.
        if not (parameter.grad - gradient).norm() <= 0.02 * gradient.norm():
            raise ValueError(f"the kernels' gradient for {name} differs from PyTorch's")
