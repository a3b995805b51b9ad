"""What the network is trained to make small."""

from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, relu
from torch.special import entr

from samples import CERTAIN, CHANCE

# The policy's loss is far larger than the value's, and would otherwise take over the shared features.
POLICY_WEIGHT = 0.05
# A shallow node orders most of its moves by their base logits, so those learn to stand alone too.
BASE_SHARE = 0.25
SPREAD_WEIGHT = 0.004
# The spread foretells the error within these log-odds, since one won position is as good as another.
SURE = 5.0
# The engine's totals wrap round at 256, so those beyond this are penalised.
LARGEST_TOTAL = 160


def position_loss(facts: Tensor, outputs: Tensor, totals: Tensor) -> tuple[Tensor, float]:
    """The loss for all but the policy, and the value's part of it, which is zero for a perfect fit."""
    (log_odds, spread), chances = outputs.unbind(1), facts[:, CHANCE] / CERTAIN
    value = binary_cross_entropy_with_logits(log_odds, chances) - (entr(chances) + entr(1 - chances)).mean()
    error = (chances.logit().clamp(-SURE, SURE) - log_odds.detach().clamp(-SURE, SURE)).abs()
    excess = relu(totals / LARGEST_TOTAL - 1).square().sum(1).mean()
    return value + SPREAD_WEIGHT * (spread - error).square().mean() + excess, value.item()
