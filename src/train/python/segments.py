"""The kernels for segments, which join the features of their empty points."""

import numpy as np

from kernels import kernel
from point_rows import POINTS, SPOT, SPOTS, STEPS, STRIDE, Floats, Indexes
from samples import STONE
from shape import REACH, SEGMENT_LENGTH, SEGMENT_VECTOR
from vectors import VectorType, add_to, load, where_positive

# A segment's row has its position, its kind, and its three empty points. With three stones, the last is no point.
POSITION, KIND, FIRST_POINT, WIDTH = 0, 1, 2, 5
# A point counts one for the mover's stone, this for the waiter's, and both for a wall.
WAITER = 8


@kernel
def find(rows: Indexes, starts: Indexes, cells: Indexes, no_point: int) -> Indexes:
    """The segments of these positions. Points are numbered as in `kernels.pool`."""
    count, side, _ = cells.shape
    found, end, point = np.empty((count * len(STEPS) * side * side, WIDTH), np.int32), 0, 0
    point_at, stones, sums = np.empty(SPOTS, np.int32), np.full(SPOTS, 1 + WAITER, np.uint8), np.empty(SPOTS, np.uint8)
    first, length = REACH * (STRIDE + 1), side * STRIDE
    for position, start in enumerate(starts):
        for row in range(start + 1, start + 1 + rows[start, POINTS]):
            point_at[rows[row, SPOT]] = point
            point += 1
        for y in range(side):
            for x in range(side):
                stone = cells[position, y, x] & STONE
                stones[first + y * STRIDE + x] = (stone & 1) + WAITER * (stone >> 1)
        for step in STEPS:
            sums[:length] = 0
            for at in range(SEGMENT_LENGTH):
                shifted = stones[first + at * step :]
                for spot in range(length):
                    sums[spot] += shifted[spot]
            for spot in range(length):
                held = sums[spot]
                if held not in (2, 3, 2 * WAITER, 3 * WAITER):
                    continue
                found[end, POSITION], found[end, WIDTH - 1], column = position, no_point, FIRST_POINT
                found[end, KIND] = held - 2 if held < WAITER else held // WAITER
                for at in range(SEGMENT_LENGTH):
                    if stones[first + spot + at * step] == 0:
                        found[end, column] = point_at[first + spot + at * step]
                        column += 1
                end += 1
    return found[:end]


@kernel
def features(segments: Indexes, number: int, active: Floats) -> VectorType:
    at, points = SEGMENT_VECTOR + segments[number, KIND] % 2, segments[number, FIRST_POINT:]
    sums: VectorType = load(active, points[0], at) + load(active, points[1], at) + load(active, points[2], at)
    return sums


@kernel
def pool(segments: Indexes, active: Floats, fixed: Floats, totals: Floats) -> None:
    """`fixed` has a row for each kind: its weights, then its biases."""
    for number in range(len(segments)):
        kind = segments[number, KIND]
        joined = features(segments, number, active) * load(fixed, kind, 0) + load(fixed, kind, 1)
        add_to(totals, segments[number, POSITION], kind, where_positive(joined, joined))


@kernel
def pool_back(segments: Indexes, active: Floats, fixed: Floats, gradients: tuple[Floats, Floats, Floats]) -> None:
    d_totals, d_fixed, d_near = gradients
    for number in range(len(segments)):
        kind, sums = segments[number, KIND], features(segments, number, active)
        joined = sums * load(fixed, kind, 0) + load(fixed, kind, 1)
        d_joined = where_positive(joined, load(d_totals, segments[number, POSITION], kind))
        add_to(d_fixed, kind, 0, d_joined * sums)
        add_to(d_fixed, kind, 1, d_joined)
        for column in range(FIRST_POINT, WIDTH):
            add_to(d_near, segments[number, column], SEGMENT_VECTOR + kind % 2, d_joined * load(fixed, kind, 0))
