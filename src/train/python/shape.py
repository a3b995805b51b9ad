"""The network's dimensions. `src/engine/network` must agree, or it refuses the file."""

# A vector has sixteen lanes: eight of the mover's features, then eight of the waiter's.
LANES = 16
HALF = LANES // 2
FEATURES = 4 * LANES
SIDE_FEATURES = FEATURES // 2
HIDDEN = 2 * LANES
# A term has one side's features, then a vector of gates.
TERM_WIDTH = SIDE_FEATURES + LANES
THREAT_SETS = 16
# The value and its spread.
OUTPUTS = 2

# For each role, that of its opponent. Only renju's two colours differ.
OPPONENTS = (0, 1, 3, 2, 4, 5, 6)
ROLES = len(OPPONENTS)
# Steps in rows and columns: two straight lines, then two diagonals.
DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))
# Points on each side of a window's centre.
REACH = 4
WINDOWS = 14_762
TERMS = 2_050
TERMS_EACH = 10

# Moves within this many log-odds of the best are refined.
REFINEMENT_MARGIN = 4.0
# A position's total is a sum over many points, so the hidden layer takes this share of it.
TOTAL_SHARE = 1 / 16
# The units of the engine's scores and policy for one log-odds, and that of its features.
SCORE_UNIT = 256
POLICY_UNIT = 512
FEATURE_UNIT = 128
