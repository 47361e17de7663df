"""The network, and the weights file that crates/ai/src/recognizer/network.rs reads."""

import json
import struct
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn

FORMAT = 1


class Layer(NamedTuple):
    outputs: int
    kernel: int
    stride: int
    residual: bool


LAYERS = [
    Layer(48, 4, 2, False),
    Layer(96, 3, 2, False),
    Layer(96, 3, 1, True),
    Layer(192, 3, 2, False),
    Layer(192, 3, 1, True),
    Layer(320, 3, 2, False),
    Layer(320, 3, 1, True),
    Layer(768, 1, 1, False),
]


class Block(nn.Module):
    def __init__(self, inputs: int, layer: Layer) -> None:
        super().__init__()
        self.layer = layer
        padding = (layer.kernel - 1) // 2
        self.conv = nn.Conv2d(inputs, layer.outputs, layer.kernel, layer.stride, padding, bias=False)
        self.norm = nn.BatchNorm2d(layer.outputs)

    def forward(self, cells: Tensor) -> Tensor:
        out = torch.relu_(self.norm(self.conv(cells)))
        return out + cells if self.layer.residual else out


class Network(nn.Module):
    def __init__(self, planes: int, categories: int) -> None:
        super().__init__()
        inputs = [planes] + [layer.outputs for layer in LAYERS[:-1]]
        self.blocks = [Block(count, layer) for count, layer in zip(inputs, LAYERS, strict=True)]
        self.body = nn.Sequential(*self.blocks)
        self.dropout = nn.Dropout(0.2)
        self.head = nn.Linear(LAYERS[-1].outputs, categories)

    def forward(self, planes: Tensor) -> Tensor:
        """Takes bytes, as (sample, row, column, plane)."""
        cells = self.body(planes.float().div_(255).permute(0, 3, 1, 2))
        logits: Tensor = self.head(self.dropout(cells.mean((2, 3))))
        return logits


def quantized(weights: Tensor, bias: Tensor) -> bytes:
    """One scale and one bias for each output, as f32, and then the weights as i8."""
    rows = weights.flatten(1)
    scales = rows.abs().amax(1).clamp_min(1e-12) / 127
    parts = [scales, bias, (rows / scales[:, None]).round().to(torch.int8)]
    return b"".join(part.contiguous().numpy().tobytes() for part in parts)


@torch.no_grad()
def export(network: Network, categories: list[str], path: Path) -> None:
    body = []
    for block in network.blocks:
        norm = block.norm
        assert norm.running_var is not None and norm.running_mean is not None
        gain = norm.weight / (norm.running_var + norm.eps).sqrt()
        weights = block.conv.weight.permute(0, 2, 3, 1) * gain[:, None, None, None]
        body.append(quantized(weights, norm.bias - norm.running_mean * gain))
    body.append(quantized(network.head.weight, network.head.bias))
    header = {"format": FORMAT, "categories": categories, "layers": [layer._asdict() for layer in LAYERS]}
    text = json.dumps(header).encode()
    path.write_bytes(struct.pack("<I", len(text)) + text + b"".join(body))
