"""The network in whole numbers, as `src/engine/network/parameters.rs` reads it."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from model import ByRole, Network, paired
from shape import FEATURE_UNIT, LANES, OUTPUTS, ROLES, SCORE_UNIT, SEGMENT_SHARE, TOTAL_SHARE

HEADER = b"inarow-network 4"
LARGEST = 32_767

# A parameter, the places in it that are stored, and the unit that they are in.
Part = tuple[Tensor, Tensor, float]


def places(parameter: Tensor) -> Tensor:
    return torch.arange(parameter.numel()).view_as(parameter)


def whole(parameter: Tensor, unit: float) -> Part:
    return parameter, places(parameter), unit


def order_of_use(matrix: Tensor) -> Tensor:
    """For each pair of inputs, that pair of every output."""
    return matrix.view(len(matrix), -1, 2).transpose(0, 1)


def of_role(network: Network, role: int) -> list[Part]:
    return [
        whole(network.hidden_bias.own[role], FEATURE_UNIT),
        whole(network.output.own[role], 2**10),
        whole(network.policy_bias.own[role], 2**9),
        whole(network.scalars.own[role], SCORE_UNIT),
        whole(torch.zeros(LANES - OUTPUTS - 2), 1),
    ]


def layout(network: Network) -> list[Part]:
    """In the file's order. It holds each role's weights whole, so they are first moved out of the common ones."""
    for part in network.children():
        if isinstance(part, ByRole):
            part.own += part.common
            part.common.zero_()
    hidden, from_segments, policy = network.hidden.weight, network.from_segments.weight, network.policy.weight
    return [
        whole(network.terms, FEATURE_UNIT),
        (network.blank, paired(places(network.blank), places(network.blank)), FEATURE_UNIT),
        whole(network.gate_bias, FEATURE_UNIT),
        whole(network.by_distance, 2**15),
        whole(network.neighbour_bias, FEATURE_UNIT),
        whole(network.segment_weights, 2**15),
        whole(network.segment_biases, FEATURE_UNIT),
        (hidden, order_of_use(places(hidden)), 2**14 * TOTAL_SHARE),
        (from_segments, order_of_use(places(from_segments)), 2**14 * SEGMENT_SHARE),
        whole(network.threat_biases, FEATURE_UNIT),
        (policy, order_of_use(places(policy)), 2**10),
        *(part for role in range(ROLES) for part in of_role(network, role)),
    ]


@torch.no_grad()
def write(network: Network, path: Path) -> None:
    parts = [weights.flatten()[stored.flatten()] * unit for weights, stored, unit in layout(network)]
    numbers = torch.cat(parts).round().numpy()
    if not np.all(np.abs(numbers) <= LARGEST):
        raise ValueError("the weights have grown past 16 bits; try a lower --rate")
    stored = (2 * np.abs(numbers) - (numbers < 0)).astype(np.uint16)
    unfinished = path.with_suffix(".part")
    unfinished.write_bytes(HEADER + np.concatenate([stored & 0xFF, stored >> 8]).astype(np.uint8).tobytes())
    unfinished.replace(path)


@torch.no_grad()
def read_into(network: Network, path: Path) -> None:
    data, parts = path.read_bytes(), layout(network)
    counts = [stored.numel() for _, stored, _ in parts]
    if not data.startswith(HEADER) or len(data) != len(HEADER) + 2 * sum(counts):
        raise ValueError(f"{path} is not a network of this version and shape")
    low, high = np.frombuffer(data, np.uint8, offset=len(HEADER)).astype(np.int32).reshape(2, -1)
    both = low | high << 8
    for (weights, stored, unit), numbers in zip(
        parts, torch.tensor(both >> 1 ^ -(both & 1)).split(counts), strict=True
    ):
        weights.view(-1)[stored.flatten()] = numbers / unit
