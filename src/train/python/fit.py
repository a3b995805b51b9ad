"""Trains the network on files of samples, and writes it in whole numbers."""

import argparse
import random
import sys
import time
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

import network_file
import samples
from check import check_gradients
from learner import Learner, Losses
from model import Network
from samples import Canvas

BATCH = 2048
# The end of the last file is held out, in whole games but for one, to report the loss on.
HELD_OUT_SHARE = 0.03
MOST_HELD_OUT = 32 * BATCH
WARM_UP_SHARE = 0.02
CHECKED_POSITIONS = 24
REPORTS = 5
# A fit forgets some of what its start knew, and the network halfway between the two is stronger than either.
KEPT_SHARE = 0.5

Batch = tuple[Canvas, Tensor]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("samples", type=Path, nargs="+", help="oldest first")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--start", type=Path, help="a network to go on from [default: random weights]")
    parser.add_argument("--epochs", type=int, default=1)
    parser.add_argument("--rate", type=float, help="the highest learning rate [default: 0.001, or 0.01 with no start]")
    parser.add_argument("--decay", type=float, default=0.02, help="weight decay")
    parser.add_argument("--keep", type=float, default=KEPT_SHARE, help="the start's share in the result")
    parser.add_argument("--seed", type=int, default=1)
    return parser.parse_args()


def split(canvases: list[Canvas], epochs: int) -> tuple[list[Batch], list[Batch]]:
    """The batches to train on, in order, and those that are held out."""
    counts = [len(canvas.rows) for canvas in canvases]
    held_out = max(min(int(HELD_OUT_SHARE * counts[0]), MOST_HELD_OUT), 1)
    testing = [(canvases[0], picked) for picked in torch.arange(counts[0])[-held_out:].split(BATCH)]
    counts[0] = max(counts[0] - held_out, 1)
    training: list[Batch] = []
    for _ in range(epochs):
        epoch = [
            (canvas, picked)
            for canvas, count in zip(canvases, counts, strict=True)
            for picked in torch.randperm(count).tensor_split(max(count // BATCH, 1))
        ]
        training += random.sample(epoch, len(epoch))
    return training, testing


def describe(losses: Iterable[Losses]) -> str:
    value, policy = np.mean(list(losses), 0)
    return f"value {value:.4f}, policy {policy:.4f}"


def fit(arguments: argparse.Namespace) -> None:
    random.seed(arguments.seed)
    torch.manual_seed(arguments.seed)
    windows, canvases = samples.read(arguments.samples)
    network = Network()
    if arguments.start:
        network_file.read_into(network, arguments.start)
    at_start = [weights.detach().clone() for weights in network.parameters()]
    learner, (training, testing) = Learner(network, windows), split(canvases, arguments.epochs)
    check_gradients(learner, windows, *canvases[0].split(testing[0][1][:CHECKED_POSITIONS]))

    def tested() -> str:
        return describe(learner.backward(*canvas.split(picked)) for canvas, picked in testing)

    rate, steps = arguments.rate or (0.001 if arguments.start else 0.01), len(training)
    optimiser = torch.optim.AdamW(network.parameters(), rate, (0.9, 0.99), weight_decay=arguments.decay, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (WARM_UP_SHARE * steps + 1), 1 - step / (steps + 1))
    )
    print(f"{sum(len(canvas.rows) for canvas in canvases):,} positions; held out: {tested()}", flush=True)
    began, losses = time.monotonic(), []
    for step, (canvas, picked) in enumerate(training, 1):
        losses.append(learner.backward(*canvas.split(picked)))
        optimiser.step()
        schedule.step()
        network.keep_in_range()
        if step * REPORTS // steps > (step - 1) * REPORTS // steps:
            took = f"{time.monotonic() - began:.0f} s"
            print(f"{step / steps:.0%}, {took}: {describe(losses)}; held out: {tested()}", flush=True)
            losses = []
    if arguments.start:
        for weights, earlier in zip(network.parameters(), at_start, strict=True):
            weights.data.lerp_(earlier, arguments.keep)
        print(f"with the start's share; held out: {tested()}")
    network_file.write(network, arguments.out)


if __name__ == "__main__":
    # One thread gives the same weights for the same seed, and leaves a core for playing.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    try:
        fit(parse_arguments())
    except (OSError, ValueError) as error:
        sys.exit(f"error: {error}")
