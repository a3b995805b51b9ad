"""Finds the network's gradients: with the compiled kernels for its points, and with PyTorch for the rest."""

from typing import NamedTuple

import torch
from torch import Tensor

import kernels
import segments
from losses import POLICY_WEIGHT, position_loss
from model import Network, paired
from point_rows import POINTS, Floats, point_rows
from samples import ROLE, Windows
from shape import FEATURES, LANES, OPPONENTS, ROLES, SEGMENT_KINDS, TERM_WIDTH, WINDOWS


class Losses(NamedTuple):
    value: float
    policy: float


def zeros(*shape: int) -> Floats:
    """PyTorch aligns its memory to a cache line, as NumPy does not."""
    array: Floats = torch.zeros(shape).numpy()
    return array


class Learner:
    """It owns the arrays that the kernels work in."""

    def __init__(self, network: Network, windows: Windows) -> None:
        self.network = network
        twins = torch.tensor(OPPONENTS)[:, None] * WINDOWS + windows.twins
        columns = [windows.terms, twins[..., None], windows.has_stone.expand(ROLES, -1)[..., None]]
        self.windows, self.numbers = torch.cat(columns, 2).flatten(0, 1).int().numpy(), windows.numbers.int().numpy()
        self.sums = zeros(ROLES * WINDOWS, TERM_WIDTH)
        self.table, self.d_table = zeros(2, ROLES * WINDOWS, FEATURES + LANES)
        self._make_room(0)

    def _make_room(self, points: int) -> None:
        self.active, self.d_near = zeros(2, points + 1, FEATURES)
        self.d_base_logits = zeros(points)

    def backward(self, facts: Tensor, cells: Tensor) -> Losses:
        """Sets every parameter's gradient for these positions."""
        network = self.network
        network.zero_grad()
        rows, starts = point_rows(facts[:, ROLE].contiguous().numpy(), cells.numpy(), self.numbers)
        if (points := int(rows[starts, POINTS].sum())) >= len(self.active):
            self._make_room(2 * points)
        blank, totals = paired(network.blank, network.blank)[None], zeros(len(starts), FEATURES)
        fixed = torch.cat([network.by_distance.flatten(0, 1), network.gate_bias[None], network.neighbour_bias[None]])
        in_use = kernels.expand(rows, starts, self.windows, network.terms.detach().numpy(), self.sums, self.table)
        kernels.pool(rows, starts, self.table, blank.detach().numpy(), self.active, totals)
        found = segments.find(rows, starts, cells.numpy(), len(self.active) - 1)
        by_kind = torch.cat([network.segment_weights, network.segment_biases], 1)
        segment_totals = zeros(len(starts), SEGMENT_KINDS * LANES)
        segments.pool(found, self.active, by_kind.detach().numpy(), segment_totals)
        pooled, joined = (torch.from_numpy(array).requires_grad_() for array in (totals, segment_totals))
        outputs, weights = network.heads(facts, pooled, joined)

        plain_weights, d_weights, d_fixed = weights.detach().numpy(), zeros(*weights.shape), zeros(*fixed.shape)
        layers = (self.table, self.active, plain_weights, fixed.detach().numpy())
        gradients = (self.d_table, self.d_base_logits, self.d_near, d_weights, d_fixed)
        policy = kernels.policy(rows, starts, layers, gradients, POLICY_WEIGHT / len(starts))
        loss, value = position_loss(facts, outputs, torch.cat([pooled, joined], 1))
        torch.autograd.backward([loss, weights, fixed], [None, torch.from_numpy(d_weights), torch.from_numpy(d_fixed)])

        d_blank, d_terms, d_by_kind = zeros(1, FEATURES), zeros(*network.terms.shape), zeros(*by_kind.shape)
        segments.pool_back(found, self.active, by_kind.detach().numpy(), (joined.grad.numpy(), d_by_kind, self.d_near))
        gradients = (pooled.grad.numpy(), self.d_base_logits, self.d_near, self.d_table, d_blank)
        kernels.pool_back(rows, starts, (self.active, plain_weights), gradients)
        kernels.expand_back(in_use, self.windows, self.d_table, d_terms)
        torch.autograd.backward(
            [blank, network.terms, by_kind], list(map(torch.from_numpy, [d_blank, d_terms, d_by_kind]))
        )
        return Losses(value, policy / len(starts))
