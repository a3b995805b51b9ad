"""Positions as the kernels take them: a row for the position, then one for each point that counts.

A point counts if it is a candidate or sees a stone, and the candidates come first.
"""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from samples import CANDIDATE, CHOSEN, EMPTY, POLICY_SHIFT, STONE, WALL
from shape import DIRECTIONS, REACH, WINDOWS

Floats = NDArray[np.float32]
Indexes = NDArray[np.int32]

# A position's row. Its choice is the number of a candidate, or -1.
POINTS, CANDIDATES, CHOICE = 0, 1, 2
# A point's row has its four windows, numbered through all roles, then its spot and its classical policy.
SPOT, CLASSICAL_POLICY = 4, 5
# Spots are numbered in rows this long, so a step off the board lands on no point.
STRIDE = 32
SPOTS = STRIDE * STRIDE
STEPS = np.array([rows * STRIDE + columns for rows, columns in DIRECTIONS])


@njit
def point_rows(roles: Indexes, cells: Indexes, numbers: Indexes) -> tuple[Indexes, Indexes]:
    """The rows of these positions, and where each starts."""
    count, side, _ = cells.shape
    rows, starts, end = (
        np.empty((count * (1 + side * side), CLASSICAL_POLICY + 1), np.int32),
        np.empty(count, np.int32),
        0,
    )
    stones, lines = np.full(SPOTS, WALL, np.uint16), np.empty((4, SPOTS), np.uint16)
    first, length = REACH * (STRIDE + 1), side * STRIDE
    for position in range(count):
        for y in range(side):
            for x in range(side):
                stones[first + y * STRIDE + x] = cells[position, y, x] & STONE
        for direction in range(4):
            line = lines[direction, first : first + length]
            line[:] = 0
            for at in range(2 * REACH):
                shifted = stones[first + (at - REACH + at // REACH) * STEPS[direction] :]
                for spot in range(length):
                    line[spot] |= shifted[spot] << 2 * at
        start = starts[position] = end
        rows[start, CHOICE], end = -1, end + 1
        for kind in (CANDIDATE, EMPTY):
            rows[start, CANDIDATES] = end - start - 1
            for y in range(side):
                for x in range(side):
                    cell, spot, sees = cells[position, y, x], first + y * STRIDE + x, 0
                    if cell & (STONE | CANDIDATE) != kind:
                        continue
                    for direction in range(4):
                        points = lines[direction, spot]
                        sees |= (points ^ points >> 1) & 0x5555
                        rows[end, direction] = numbers[points] + direction // 2 * (WINDOWS // 2)
                        rows[end, direction] += roles[position] * WINDOWS
                    rows[end, SPOT], rows[end, CLASSICAL_POLICY] = spot, cell >> POLICY_SHIFT
                    if cell & CHOSEN and kind == CANDIDATE:
                        rows[start, CHOICE] = end - start - 1
                    end += kind == CANDIDATE or sees != 0
        rows[start, POINTS] = end - start - 1
    return rows, starts
