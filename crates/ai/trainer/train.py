"""Trains the doodle recogniser on one CPU core for a set time. docs/recognizer.md has the command."""

import argparse
import json
import subprocess
import time
from pathlib import Path
from typing import cast

import torch
from network import Network, export
from torch import Tensor
from torch.nn import functional
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn, update_bn

BATCH = 690
# A batch goes through in parts that fit the processor's cache.
PART = 138
STEPS_BETWEEN_CHECKPOINTS = 300
# Twice as fast where the processor has it, and many times slower where it has not.
HAS_BFLOAT16: bool = torch.cpu._is_avx512_bf16_supported()


class Feed:
    """Samples from the `feed` example, which shares its preprocessing with play."""

    def __init__(self, program: Path, data: Path, *mode: str) -> None:
        self.process = subprocess.Popen([program, data, *mode], stdout=subprocess.PIPE)
        assert self.process.stdout is not None
        self.pipe = self.process.stdout
        header = json.loads(self.pipe.readline())
        self.categories: list[str] = header["categories"]
        self.side: int = header["side"]
        self.planes: int = header["planes"]

    def take(self, count: int | None = None) -> tuple[Tensor, Tensor]:
        """The next `count` samples, or all that are left."""
        size = 2 + self.side * self.side * self.planes
        data = bytearray(self.pipe.read(-1 if count is None else count * size))
        rows = torch.frombuffer(data, dtype=torch.uint8).view(-1, size)
        labels = rows[:, 0].long() + 256 * rows[:, 1].long()
        return rows[:, 2:].reshape(-1, self.side, self.side, self.planes), labels


class Muon:
    """Momentum whose step is made orthogonal, which learns in far fewer passes than Adam.

    PyTorch's own takes no convolutions and always computes in bfloat16.
    """

    def __init__(self, weights: list[Tensor]) -> None:
        self.weights = weights
        self.momenta = [torch.zeros_like(weight) for weight in weights]

    @torch.no_grad()
    def step(self, rate: float) -> None:
        for weight, momentum in zip(self.weights, self.momenta, strict=True):
            assert weight.grad is not None
            momentum.lerp_(weight.grad, 0.1)
            update = orthogonal(weight.grad.lerp(momentum, 0.9).flatten(1)).reshape(weight.shape)
            # Batch norm ignores a layer's scale, so holding it makes `rate` a relative step.
            weight.mul_(len(weight) ** 0.5 / weight.norm()).sub_(update, alpha=rate)


def orthogonal(matrix: Tensor) -> Tensor:
    """Newton-Schulz iteration, with the coefficients from Keller Jordan's description of Muon."""
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonal(matrix.T).T
    matrix = (matrix / (matrix.norm() + 1e-7)).to(torch.bfloat16 if HAS_BFLOAT16 else torch.float32)
    for _ in range(4):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (-4.7750 * square + 2.0315 * square @ square) @ matrix
    return matrix.float()


@torch.no_grad()
def accuracy(network: Network, samples: tuple[Tensor, Tensor]) -> float:
    planes, labels = samples
    picks = torch.cat([network.eval()(part).argmax(1) for part in planes.split(PART)])
    return float((picks == labels).float().mean())


def learn(network: Network, planes: Tensor, labels: Tensor) -> float:
    """Leaves the batch's gradient on the weights, and returns its loss."""
    network.train().zero_grad()
    total = 0.0
    for part in torch.randperm(len(labels)).split(PART):
        with torch.autocast("cpu", torch.bfloat16, enabled=HAS_BFLOAT16):
            loss = functional.cross_entropy(network(planes[part]), labels[part], label_smoothing=0.05)
        (loss * len(part) / len(labels)).backward()
        total += loss.item() * len(part) / len(labels)
    return total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--feed", type=Path, required=True, help="the built `feed` example")
    parser.add_argument("--data", type=Path, required=True, help="the folder with train.ndjson.gz")
    parser.add_argument("--out", type=Path, required=True, help="a folder for checkpoints and weights")
    parser.add_argument("--minutes", type=float, default=100, help="counted across restarts")
    args = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)

    # Only watched, to see that training works: nothing is fitted to it or picked by it.
    watched = Feed(args.feed, args.data / "validation.ndjson.gz", "whole")
    watched_samples = watched.take()
    network = Network(watched.planes, len(watched.categories))
    network.to(memory_format=torch.channels_last)  # pyright: ignore[reportCallIssue]
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.99))
    averaged = cast(Network, average.module)
    muon = Muon([block.conv.weight for block in network.blocks])
    others = [weight for name, weight in network.named_parameters() if ".conv." not in name]
    adam = torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0.02)

    args.out.mkdir(parents=True, exist_ok=True)
    checkpoint = args.out / "checkpoint.pt"
    parts = {"network": network, "average": average, "adam": adam}
    step, spent = 0, 0.0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        step, spent, muon.momenta = saved["step"], saved["spent"], saved["momenta"]
        for name, part in parts.items():
            part.load_state_dict(saved[name])

    feed = Feed(args.feed, args.data / "train.ndjson.gz", "varied", str(step))
    start, done = time.monotonic() - spent, False
    while not done:
        loss = learn(network, *feed.take(BATCH))
        step, spent = step + 1, time.monotonic() - start
        left = 1 - spent / (args.minutes * 60)
        done = left <= 0
        pace = min(step / 20, max(left, 0.01))
        muon.step(0.05 * pace)
        adam.param_groups[0]["lr"] = 0.006 * pace
        adam.step()
        average.update_parameters(network)
        if step % 10 == 0:
            print(f"step {step}  {spent / 60:.1f} min  loss {loss:.3f}", flush=True)
        if done or step % STEPS_BETWEEN_CHECKPOINTS == 0:
            state = {name: part.state_dict() for name, part in parts.items()}
            torch.save({**state, "step": step, "spent": spent, "momenta": muon.momenta}, checkpoint)
            # Averaged weights need batch statistics of their own.
            update_bn((feed.take(BATCH)[0] for _ in range(6)), averaged)
            export(averaged, feed.categories, args.out / "doodles.weights")
            print(f"step {step}  top-1 {accuracy(averaged, watched_samples):.4f}", flush=True)
    feed.process.kill()


if __name__ == "__main__":
    main()
