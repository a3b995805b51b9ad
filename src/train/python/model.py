"""The network's weights and last layers, in floating point. `src/engine/network` has the same sums in whole numbers."""

import torch
from torch import Tensor, nn
from torch.nn.functional import one_hot, pad, relu

from samples import ESTIMATE, OTHER_THREATS, OWN_THREATS, ROLE
from shape import (
    FEATURES,
    HALF,
    HIDDEN,
    LANES,
    OUTPUTS,
    REACH,
    ROLES,
    SCORE_UNIT,
    SEGMENT_KINDS,
    SEGMENT_SHARE,
    SIDE_FEATURES,
    TERM_WIDTH,
    TERMS,
    THREAT_SETS,
    TOTAL_SHARE,
)


class ByRole(nn.Module):
    """Weights that all roles share, and what each adds to them. So a rule with few games borrows from the others."""

    def __init__(self, common: Tensor) -> None:
        super().__init__()
        self.common = nn.Parameter(common.detach())
        self.own = nn.Parameter(torch.zeros(ROLES, *common.shape))

    def forward(self, roles: Tensor) -> Tensor:
        return self.common + (one_hot(roles, ROLES).float() @ self.own.flatten(1)).view(-1, *self.common.shape)


def paired(own: Tensor, other: Tensor) -> Tensor:
    """Two sides' features, as vectors that hold half of each."""
    return torch.cat([own.unflatten(-1, (-1, HALF)), other.unflatten(-1, (-1, HALF))], -1).flatten(-2)


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.terms = nn.Parameter(0.03 * torch.randn(TERMS, TERM_WIDTH))
        # What a point's features start from. It is never positive, so a point that sees no stone has none.
        self.blank = nn.Parameter(torch.full((SIDE_FEATURES,), -0.05))
        self.gate_bias = nn.Parameter(torch.full((LANES,), 0.3))
        self.by_distance = nn.Parameter(0.3 + 0.1 * torch.randn(2, REACH, LANES))
        self.neighbour_bias = nn.Parameter(torch.zeros(LANES))
        self.segment_weights = nn.Parameter(0.8 + 0.05 * torch.randn(SEGMENT_KINDS, LANES))
        self.segment_biases = nn.Parameter(-0.2 - 0.8 * torch.rand(SEGMENT_KINDS, LANES))
        self.from_segments = nn.Linear(SEGMENT_KINDS * LANES, HIDDEN, bias=False)
        self.hidden = nn.Linear(FEATURES, HIDDEN, bias=False)
        self.threat_biases = nn.Parameter(torch.zeros(2, THREAT_SETS, HIDDEN))
        self.policy = nn.Linear(HIDDEN, FEATURES + LANES, bias=False)
        self.hidden_bias = ByRole(torch.full((HIDDEN,), 0.05))
        self.output = ByRole(nn.Linear(HIDDEN, OUTPUTS).weight)
        self.policy_bias = ByRole(torch.zeros(FEATURES + LANES))
        # The bias of each output, then how much of the classical estimate and policy is kept.
        self.scalars = ByRole(torch.tensor([0.0, 0.5, 0.3, 0.6]))

    def heads(self, facts: Tensor, totals: Tensor, segments: Tensor) -> tuple[Tensor, Tensor]:
        """Each position's outputs, and the weights of its policy: for features, neighbours and the classical one."""
        roles = facts[:, ROLE].long()
        threats = self.threat_biases[0][facts[:, OWN_THREATS]] + self.threat_biases[1][facts[:, OTHER_THREATS]]
        products = self.hidden(TOTAL_SHARE * totals) + self.from_segments(SEGMENT_SHARE * segments)
        hidden = relu(products + threats + self.hidden_bias(roles))
        biases, share, policy_share = self.scalars(roles).split([OUTPUTS, 1, 1], 1)
        classical = pad(share * facts[:, ESTIMATE, None] / SCORE_UNIT, (0, OUTPUTS - 1))
        outputs = (self.output(roles) * hidden[:, None]).sum(2) + biases + classical
        return outputs, torch.cat([self.policy(hidden) + self.policy_bias(roles), policy_share], 1)

    @torch.no_grad()
    def keep_in_range(self) -> None:
        self.blank.clamp_(max=0)
        self.by_distance.clamp_(-0.999, 0.999)
        self.segment_weights.clamp_(-0.999, 0.999)
