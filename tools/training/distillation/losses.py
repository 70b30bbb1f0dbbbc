"""Cross entropies, as train-network reports them: the value's is what lies beyond the least possible."""
from typing import Callable, Iterable

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from .positions import NO_POINT, POINTS, Batch


def played_policy(batch: Batch) -> Tensor:
    return (torch.arange(POINTS, device=batch.best.device) == batch.best[:, None]).float()


def summed_losses(opinion: tuple[Tensor, Tensor], batch: Batch, chance: Tensor, policy: Tensor) -> Tensor:
    """The value's and the policy's. Where every move loses there is no policy to learn."""
    value, ratings = opinion
    least = -torch.xlogy(chance, chance) - torch.xlogy(1 - chance, 1 - chance)
    by_value = binary_cross_entropy_with_logits(value, chance, reduction="none") - least
    by_policy = -(policy * ratings.log_softmax(1)).sum(1) * (batch.best != NO_POINT)
    return torch.stack([by_value.sum(), by_policy.sum()])


@torch.no_grad()
def report(title: str, judge: Callable[[Batch], tuple[Tensor, Tensor]], batches: Iterable[Batch]) -> None:
    sums, counts = torch.zeros(2), torch.zeros(2)
    for batch in batches:
        sums += summed_losses(judge(batch), batch, batch.chance, played_policy(batch)).cpu()
        counts += torch.tensor([len(batch.best), int((batch.best != NO_POINT).sum())])
    value, policy = (sums / counts.clamp(min=1)).tolist()
    print(f"{title}: value {value:.4f}, policy {policy:.3f}", flush=True)
