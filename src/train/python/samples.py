"""Reads the files that `inarow-train export` writes; `src/train/export.rs` describes them."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from shape import ROLES, TERMS_EACH, WINDOWS

HEADER = b"inarow-samples 3"
CANVASES = (15, 22)
# A position's facts.
ROLE, OWN_THREATS, OTHER_THREATS, ESTIMATE, CHANCE, FACTS = 0, 1, 2, 3, 4, 6
CERTAIN = 32_767
# The parts of a cell, which is read as one number with its classical policy.
STONE, CANDIDATE, CHOSEN = 3, 4, 8
POLICY_SHIFT = 16
EMPTY, WALL = 0, 3
TABLE_SIZES = (1 << 16, 2 * WINDOWS, ROLES * WINDOWS * TERMS_EACH)


@dataclass
class Windows:
    numbers: Tensor
    twins: Tensor
    has_stone: Tensor
    terms: Tensor


@dataclass
class Canvas:
    side: int
    # A row for each position: its facts, then its cells.
    rows: Tensor

    def split(self, picked: Tensor) -> tuple[Tensor, Tensor]:
        cells = self.rows[picked, FACTS:].view(torch.int32)
        return self.rows[picked, :FACTS].int(), cells.view(-1, self.side, self.side)


def sections(path: Path) -> Iterator[Tensor]:
    """A file's three tables, then the rows of each canvas."""
    with path.open("rb") as file:
        if file.read(len(HEADER)) != HEADER:
            raise ValueError(f"{path} is not a file of samples of this version")
    rest = torch.from_numpy(np.memmap(path, "<i2", "c", len(HEADER), (path.stat().st_size - len(HEADER)) // 2))

    def take(count: int) -> Tensor:
        nonlocal rest
        if len(rest) < count:
            raise ValueError(f"{path} is cut short; delete it and export its games again")
        taken, rest = rest[:count], rest[count:]
        return taken

    yield from map(take, TABLE_SIZES)
    for side in CANVASES:
        count, width = int(take(2).numpy().view("<u4")[0]), FACTS + 2 * side * side
        yield take(count * width).view(count, width)


def read(paths: list[Path]) -> tuple[Windows, list[Canvas]]:
    """The canvases that have positions, each with those of all the files in order."""
    files = [list(sections(path)) for path in paths]
    numbers, twins, terms = (table.long() for table in files[0][: len(TABLE_SIZES)])
    windows = Windows(numbers, twins[0::2], twins[1::2].bool(), terms.view(ROLES, WINDOWS, TERMS_EACH))
    canvases = []
    for at, side in enumerate(CANVASES, len(TABLE_SIZES)):
        parts = [file[at] for file in files]
        lengths = [len(part) for part in parts]
        rows = torch.empty(sum(lengths), FACTS + 2 * side * side, dtype=torch.int16)
        for room, part in zip(rows.split(lengths), parts, strict=True):
            room.copy_(part)
        canvases.append(Canvas(side, rows))
    if not any(len(canvas.rows) for canvas in canvases):
        raise ValueError("the files hold no position")
    return windows, [canvas for canvas in canvases if len(canvas.rows)]
