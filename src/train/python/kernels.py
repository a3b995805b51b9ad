"""The layers that touch every point of a position, compiled with Numba.

Written with tensors they are many times slower. `check.py` holds their gradients against such a
version. A name that starts with `d_` is the loss's gradient for that array.
"""

import numpy as np
from numba import njit

from losses import BASE_SHARE
from point_rows import CANDIDATES, CHOICE, CLASSICAL_POLICY, POINTS, SPOT, SPOTS, STEPS, Floats, Indexes
from shape import FEATURES, LANES, POLICY_UNIT, REACH, REFINEMENT_MARGIN, TERM_WIDTH, TERMS_EACH
from vectors import add_to, high_halves, load, low_halves, splat, store, total, where_positive

kernel = njit(fastmath=True, error_model="numpy")
VECTORS = FEATURES // LANES
TERM_VECTORS = TERM_WIDTH // LANES
# The rows of `fixed`, after one for each slant and distance.
GATE_BIAS, NEIGHBOUR_BIAS = 2 * REACH, 2 * REACH + 1
# The columns of `windows`, after its terms.
TWIN, HAS_STONE = TERMS_EACH, TERMS_EACH + 1


@kernel
def expand(rows: Indexes, starts: Indexes, windows: Indexes, terms: Floats, sums: Floats, table: Floats) -> Indexes:
    """Adds up the terms of the windows in use, and returns those. A row of `table` is features, then gates."""
    used = np.zeros(len(windows), np.bool_)
    for start in starts:
        for row in range(start + 1, start + 1 + rows[start, POINTS]):
            for direction in range(4):
                used[rows[row, direction]] = True
    in_use = np.flatnonzero(used | used[windows[:, TWIN]]).astype(np.int32)
    for window in in_use:
        for at in range(TERM_VECTORS):
            vector = splat(0)
            for term in range(TWIN):
                vector += load(terms, windows[window, term], at)
            store(sums, window, at, vector)
    for window in in_use:
        has_stone = splat(windows[window, HAS_STONE])
        for at in range(VECTORS // 2):
            own, other = has_stone * load(sums, window, at), has_stone * load(sums, windows[window, TWIN], at)
            store(table, window, 2 * at, low_halves(own, other))
            store(table, window, 2 * at + 1, high_halves(own, other))
        store(table, window, VECTORS, has_stone * load(sums, window, TERM_VECTORS - 1))
    return in_use


@kernel
def expand_back(in_use: Indexes, windows: Indexes, d_table: Floats, d_terms: Floats) -> None:
    """It leaves `d_table` zero."""
    for window in in_use:
        twin, has_stone = windows[window, TWIN], splat(windows[window, HAS_STONE])
        for at in range(TERM_VECTORS):
            if at < VECTORS // 2:
                own = low_halves(load(d_table, window, 2 * at), load(d_table, window, 2 * at + 1))
                d_sum = has_stone * (own + high_halves(load(d_table, twin, 2 * at), load(d_table, twin, 2 * at + 1)))
            else:
                d_sum = has_stone * load(d_table, window, VECTORS)
            for term in range(TWIN):
                add_to(d_terms, windows[window, term], at, d_sum)
    for window in in_use:
        for at in range(VECTORS + 1):
            store(d_table, window, at, splat(0))


@kernel
def pool(rows: Indexes, starts: Indexes, table: Floats, blank: Floats, active: Floats, totals: Floats) -> None:
    """Writes every point's features to `active`, end to end, and adds them to its position's total."""
    point = 0
    for position, start in enumerate(starts):
        for row in range(start + 1, start + 1 + rows[start, POINTS]):
            a, b, c, d = rows[row, 0], rows[row, 1], rows[row, 2], rows[row, 3]
            for at in range(VECTORS):
                sums = load(table, a, at) + load(table, b, at) + load(table, c, at) + load(table, d, at)
                sums += load(blank, 0, at)
                store(active, point, at, where_positive(sums, sums))
                add_to(totals, position, at, where_positive(sums, sums))
            point += 1


@kernel
def pool_back(
    rows: Indexes,
    starts: Indexes,
    layers: tuple[Floats, Floats],
    gradients: tuple[Floats, Floats, Floats, Floats, Floats],
) -> None:
    """`d_near` is for each point as a neighbour and in segments. It and `d_base_logits` are left zero."""
    active, weights = layers
    d_totals, d_base_logits, d_near, d_table, d_blank = gradients
    point = 0
    for position, start in enumerate(starts):
        for row in range(start + 1, start + 1 + rows[start, POINTS]):
            a, b, c, d = rows[row, 0], rows[row, 1], rows[row, 2], rows[row, 3]
            d_base_logit = splat(d_base_logits[point])
            for at in range(VECTORS):
                d_active = load(d_totals, position, at) + d_base_logit * load(weights, position, at)
                d_active += load(d_near, point, at)
                store(d_near, point, at, splat(0))
                d_sums = where_positive(load(active, point, at), d_active)
                add_to(d_blank, 0, at, d_sums)
                add_to(d_table, a, at, d_sums)
                add_to(d_table, b, at, d_sums)
                add_to(d_table, c, at, d_sums)
                add_to(d_table, d, at, d_sums)
            d_base_logits[point] = 0
            point += 1


@kernel
def cross_entropy(logits: Floats, chosen: int, d_logits: Floats) -> float:
    top, whole = logits.max(), np.float32(0)
    for move in range(len(logits)):
        d_logits[move] = np.exp(logits[move] - top)
        whole += d_logits[move]
    for move in range(len(logits)):
        d_logits[move] /= whole
    d_logits[chosen] -= 1
    return float(np.log(whole) + top - logits[chosen])


@kernel
def policy(
    rows: Indexes,
    starts: Indexes,
    layers: tuple[Floats, Floats, Floats, Floats],
    gradients: tuple[Floats, Floats, Floats, Floats, Floats],
    scale: float,
) -> float:
    """The summed loss. Adds `scale` times its gradients.

    `weights` has a row for each position: for a point's features, for its neighbours, and for the classical policy.
    """
    table, active, weights, fixed = layers
    d_table, d_base_logits, d_near, d_weights, d_fixed = gradients
    logits, d_logits, d_alone = np.empty(SPOTS, np.float32), np.empty(SPOTS, np.float32), np.empty(SPOTS, np.float32)
    # For each move that is refined: what it sees along each line, then along all four.
    seen = np.empty((SPOTS, 5 * LANES), np.float32)
    # The last row of `active` is zeros, and stands for every spot without a point.
    point_at = np.full(SPOTS, len(active) - 1)
    loss, end = 0.0, 0
    for position, start in enumerate(starts):
        points, moves = rows[start + 1 : start + 1 + rows[start, POINTS]], rows[start, CANDIDATES]
        first, end, chosen = end, end + len(points), rows[start, CHOICE]
        if chosen < 0:
            continue
        for move in range(moves):
            sums = splat(0)
            for at in range(VECTORS):
                sums += load(active, first + move, at) * load(weights, position, at)
            logits[move] = total(sums) + weights[position, -1] * points[move, CLASSICAL_POLICY] / POLICY_UNIT
        cross_entropy(logits[:moves], chosen, d_alone)

        close = np.flatnonzero(logits[:moves] > logits[:moves].max() - REFINEMENT_MARGIN)
        for index in range(len(points)):
            point_at[points[index, SPOT]] = first + index
        for refined in range(len(close)):
            move = int(close[refined])
            sums, spot = load(fixed, NEIGHBOUR_BIAS, 0), points[move, SPOT]
            for direction in range(4):
                along = splat(0)
                for step in range(REACH):
                    offset = (step + 1) * STEPS[direction]
                    ahead, behind = point_at[spot + offset & SPOTS - 1], point_at[spot - offset & SPOTS - 1]
                    pair = load(active, ahead, 0) + load(active, behind, 0)
                    along += pair * load(fixed, direction // 2 * REACH + step, 0)
                store(seen, refined, direction, along)
                sums += along * (load(fixed, GATE_BIAS, 0) + load(table, points[move, direction], VECTORS))
            store(seen, refined, 4, where_positive(sums, sums))
            logits[move] += total(load(seen, refined, 4) * load(weights, position, VECTORS))
        loss += cross_entropy(logits[:moves], chosen, d_logits)

        for refined in range(len(close)):
            move = int(close[refined])
            spot, d_logit = points[move, SPOT], splat(scale * d_logits[move])
            add_to(d_weights, position, VECTORS, d_logit * load(seen, refined, 4))
            d_sums = where_positive(load(seen, refined, 4), d_logit * load(weights, position, VECTORS))
            add_to(d_fixed, NEIGHBOUR_BIAS, 0, d_sums)
            for direction in range(4):
                window, d_gate = points[move, direction], d_sums * load(seen, refined, direction)
                add_to(d_table, window, VECTORS, d_gate)
                add_to(d_fixed, GATE_BIAS, 0, d_gate)
                d_along = d_sums * (load(fixed, GATE_BIAS, 0) + load(table, window, VECTORS))
                for step in range(REACH):
                    offset, slot = (step + 1) * STEPS[direction], direction // 2 * REACH + step
                    ahead, behind = point_at[spot + offset & SPOTS - 1], point_at[spot - offset & SPOTS - 1]
                    add_to(d_fixed, slot, 0, d_along * (load(active, ahead, 0) + load(active, behind, 0)))
                    add_to(d_near, ahead, 0, d_along * load(fixed, slot, 0))
                    add_to(d_near, behind, 0, d_along * load(fixed, slot, 0))
        for move in range(moves):
            d_base_logit = d_base_logits[first + move] = scale * (d_logits[move] + BASE_SHARE * d_alone[move])
            d_weights[position, -1] += d_base_logit * points[move, CLASSICAL_POLICY] / POLICY_UNIT
            for at in range(VECTORS):
                add_to(d_weights, position, at, splat(d_base_logit) * load(active, first + move, at))
        for index in range(len(points)):
            point_at[points[index, SPOT]] = len(active) - 1
    return loss
