"""Holds the compiled kernels against the same network written with tensors alone."""

import torch
from torch import Tensor
from torch.nn.functional import pad, relu

from learner import Learner
from losses import BASE_SHARE, POLICY_WEIGHT, position_loss
from model import Network, paired
from samples import CANDIDATE, CHOSEN, EMPTY, POLICY_SHIFT, ROLE, STONE, WALL, Windows
from shape import (
    DIRECTIONS,
    FEATURES,
    LANES,
    OPPONENTS,
    POLICY_UNIT,
    REACH,
    REFINEMENT_MARGIN,
    SEGMENT_KINDS,
    SEGMENT_LENGTH,
    SEGMENT_VECTOR,
    SIDE_FEATURES,
    WINDOWS,
)

# The logit of a point that is no candidate.
RULED_OUT = -1e4


def shifted(padded: Tensor, direction: tuple[int, int], steps: int) -> Tensor:
    """For each point of boards with a margin of `REACH`, what lies so many steps away."""
    side, (top, left) = padded.shape[1] - 2 * REACH, (REACH + steps * step for step in direction)
    return padded[:, top : top + side, left : left + side]


def points(network: Network, windows: Windows, roles: Tensor, stones: Tensor) -> tuple[Tensor, list[Tensor]]:
    """The features of every point, and its gates in each direction."""
    table = network.terms[windows.terms].sum(2) * windows.has_stone[:, None]
    walled, sums, gates = pad(stones, (REACH,) * 4, value=WALL), paired(network.blank, network.blank), []
    for number, direction in enumerate(DIRECTIONS):
        line = [shifted(walled, direction, steps) for steps in range(-REACH, REACH + 1) if steps]
        window = windows.numbers[sum(point << 2 * at for at, point in enumerate(line))] + number // 2 * (WINDOWS // 2)
        own, other = table[roles, window], table[torch.tensor(OPPONENTS)[roles], windows.twins[window]]
        sums = sums + paired(own[..., :SIDE_FEATURES], other[..., :SIDE_FEATURES])
        gates.append(own[..., SIDE_FEATURES:] + network.gate_bias)
    return relu(sums) * (stones == EMPTY)[..., None], gates


def neighbours(network: Network, features: Tensor, gates: list[Tensor]) -> Tensor:
    """What each point sees of the others along its four lines."""
    near, seen = pad(features[..., :LANES], (0, 0) + (REACH,) * 4), network.neighbour_bias
    for number, direction in enumerate(DIRECTIONS):
        for steps, weight in enumerate(network.by_distance[number // 2], 1):
            seen = seen + gates[number] * weight * (shifted(near, direction, steps) + shifted(near, direction, -steps))
    return relu(seen)


def segments(network: Network, features: Tensor, stones: Tensor) -> Tensor:
    """The total of each kind of segment."""
    walled, padded, totals = pad(stones, (REACH,) * 4, value=WALL), pad(features, (0, 0) + (REACH,) * 4), []
    for kind in range(SEGMENT_KINDS):
        owner, count, total = 1 + kind // 2, 2 + kind % 2, torch.zeros(len(stones), LANES)
        vectors = padded.split(LANES, 3)[SEGMENT_VECTOR + kind % 2]
        for direction in DIRECTIONS:
            line, along = (
                torch.stack([shifted(grid, direction, steps) for steps in range(SEGMENT_LENGTH)])
                for grid in (walled, vectors)
            )
            is_of_kind = ((line == owner).sum(0) == count) & ((line == EMPTY).sum(0) == SEGMENT_LENGTH - count)
            joined = relu(along.sum(0) * network.segment_weights[kind] + network.segment_biases[kind])
            total = total + (joined * is_of_kind[..., None]).sum((1, 2))
        totals.append(total)
    return torch.cat(totals, 1)


def plain_loss(network: Network, windows: Windows, facts: Tensor, cells: Tensor) -> Tensor:
    features, gates = points(network, windows, facts[:, ROLE, None, None], cells & STONE)
    totals, joined = features.sum((1, 2)), segments(network, features, cells & STONE)
    outputs, weights = network.heads(facts, totals, joined)
    own, near, share = weights[:, None, None].split([FEATURES, LANES, 1], 3)
    base = (features * own).sum(3) + share[..., 0] * (cells >> POLICY_SHIFT) / POLICY_UNIT
    base = base.masked_fill(cells & CANDIDATE == 0, RULED_OUT).flatten(1)
    more = (neighbours(network, features, gates) * near).sum(3).flatten(1)
    refined = base + more * (base > base.amax(1, keepdim=True) - REFINEMENT_MARGIN)
    is_chosen = cells.flatten(1) & (CHOSEN | CANDIDATE) == CHOSEN | CANDIDATE
    policy = -((refined.log_softmax(1) + BASE_SHARE * base.log_softmax(1)) * is_chosen).sum(1).mean()
    return position_loss(facts, outputs, torch.cat([totals, joined], 1))[0] + POLICY_WEIGHT * policy


def check_gradients(learner: Learner, windows: Windows, facts: Tensor, cells: Tensor) -> None:
    network = learner.network
    learner.backward(facts, cells)
    expected = torch.autograd.grad(plain_loss(network, windows, facts, cells), list(network.parameters()))
    for (name, parameter), gradient in zip(network.named_parameters(), expected, strict=True):
        # Rounding can tip a feature that is all but zero, so the comparison is of whole arrays.
        if not (parameter.grad - gradient).norm() <= 0.02 * gradient.norm():
            raise ValueError(f"the kernels' gradient for {name} differs from PyTorch's")
