"""Fits the network to lessons."""
import math
import time

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.clip_grad import clip_grad_norm_

from tools.training.lessons import NO_POINT, Batch, Lessons
from tools.training.model import Network

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
# Every so manieth game is kept out of the training, to show how the network does on others.
HELD_OUT_EVERY = 64
POLICY_SHARE = 0.15
WEIGHT_DECAY = 0.1


def losses(network: Network, batch: Batch) -> Tensor:
    """The value's loss beyond the least possible, and the policy's."""
    value, policy = network(batch)
    least = functional.binary_cross_entropy(batch.chance, batch.chance)
    return torch.stack([functional.binary_cross_entropy_with_logits(value, batch.chance) - least,
                        functional.nll_loss(policy, batch.best, ignore_index=NO_POINT)])


def train(network: Network, lessons: Lessons, steps: int, batch_size: int, rate: float) -> None:
    held_out = lessons.game % HELD_OUT_EVERY == HELD_OUT_EVERY - 1
    studied, unseen = torch.nonzero(~held_out)[:, 0], torch.nonzero(held_out)[:, 0]
    print(f"{len(studied)} positions to train on, {len(unseen)} held out", flush=True)
    optimiser = torch.optim.AdamW(network.parameters(), rate, betas=(0.9, 0.98), weight_decay=WEIGHT_DECAY)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / 50, 1) * min(1.5 * (1 - step / steps), 1))
    network.train()
    start = time.monotonic()
    recent = []
    for step in range(1, steps + 1):
        picks = studied[torch.randint(len(studied), (batch_size,), device=DEVICE)]
        loss = losses(network, lessons.batch(picks))
        optimiser.zero_grad(set_to_none=True)
        torch.autograd.backward(loss[0] + POLICY_SHARE * loss[1])
        clip_grad_norm_(network.parameters(), 1)
        optimiser.step()
        schedule.step()
        recent.append(loss.detach())
        if step % math.ceil(steps / 5) == 0 or step == steps:
            value, policy = torch.stack(recent).mean(0).tolist()
            print(f"step {step} of {steps}, {time.monotonic() - start:.0f} s: "
                  f"value {value:.4f}, policy {policy:.3f}", flush=True)
            recent.clear()
    network.eval()
    if len(unseen):
        with torch.no_grad():
            parts = [losses(network, lessons.batch(picks)) * len(picks)
                     for picks in torch.split(unseen, batch_size)]
        value, policy = (torch.stack(parts).sum(0) / len(unseen)).tolist()
        print(f"held out: value {value:.4f}, policy {policy:.3f}", flush=True)


def new_network(seed: int) -> Network:
    torch.manual_seed(seed)
    torch.backends.cuda.matmul.allow_tf32 = True
    network = Network()
    network.to(DEVICE)
    return network
