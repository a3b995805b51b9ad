"""The network in whole numbers, as `src/engine/network/parameters.rs` reads it."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from model import Network
from shape import HALF, LANES, SCORE_UNIT, TOTAL_SHARE

HEADER = b"inarow-network 1"
LARGEST = 32_767
FEATURE_UNIT = 128


def order_of_use(matrix: Tensor) -> Tensor:
    """The places of a matrix's weights: for each pair of inputs, that pair of every output."""
    outputs, inputs = matrix.shape
    return torch.arange(outputs * inputs).view(outputs, inputs // 2, 2).transpose(0, 1).flatten()


def layout(network: Network) -> list[tuple[Tensor, Tensor, float]]:
    """In the file's order: each parameter, the places in it that are stored, and the unit that they are in."""

    def whole(parameter: Tensor, unit: float) -> tuple[Tensor, Tensor, float]:
        return parameter, torch.arange(parameter.numel()), unit

    both_sides = torch.arange(network.blank.numel()).view(-1, 1, HALF).expand(-1, 2, -1).flatten()
    return [
        whole(network.terms, FEATURE_UNIT),
        (network.blank, both_sides, FEATURE_UNIT),
        whole(network.gate_bias, FEATURE_UNIT),
        whole(network.by_distance, 2**15),
        whole(network.neighbour_bias, FEATURE_UNIT),
        (network.hidden.weight, order_of_use(network.hidden.weight), 2**12 * TOTAL_SHARE),
        whole(network.hidden_biases, FEATURE_UNIT),
        whole(network.value.weight, 2**10),
        (network.policy.weight, order_of_use(network.policy.weight), 2**10),
        whole(network.policy.bias, 2**9),
        whole(network.value.bias, SCORE_UNIT),
        whole(network.shares, 2**8),
    ]


def write(network: Network, path: Path) -> None:
    parts = [(parameter.detach().flatten()[places] * unit).round() for parameter, places, unit in layout(network)]
    numbers = torch.cat(parts).numpy()
    if not np.all(np.abs(numbers) <= LARGEST):
        raise ValueError("the weights have grown past 16 bits; try a lower --rate")
    stored = np.pad(2 * np.abs(numbers) - (numbers < 0), (0, -len(numbers) % LANES)).astype(np.uint16)
    unfinished = path.with_suffix(".part")
    unfinished.write_bytes(HEADER + np.concatenate([stored & 0xFF, stored >> 8]).astype(np.uint8).tobytes())
    unfinished.replace(path)


def read_into(network: Network, path: Path) -> None:
    data, parts = path.read_bytes(), layout(network)
    count = sum(len(places) for _, places, _ in parts)
    if not data.startswith(HEADER) or len(data) != len(HEADER) + 2 * (count + -count % LANES):
        raise ValueError(f"{path} is not a network of this version and shape")
    low, high = np.frombuffer(data, np.uint8, offset=len(HEADER)).astype(np.int32).reshape(2, -1)
    stored = low | high << 8
    numbers = torch.from_numpy(stored >> 1 ^ -(stored & 1))
    for parameter, places, unit in parts:
        parameter.data.view(-1)[places] = numbers[: len(places)] / unit
        numbers = numbers[len(places) :]
