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
# A segment is five points in line with two or three stones of one side, and no other. The mover's kinds come first.
SEGMENT_LENGTH = 5
SEGMENT_KINDS = 4
# Segments of two stones take this vector of their points' features, and those of three take the next.
SEGMENT_VECTOR = 2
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
# A position's totals are sums over many points or segments, so the hidden layer takes these shares of them.
TOTAL_SHARE = 1 / 16
SEGMENT_SHARE = 1 / 2
# The units of the engine's scores and policy for one log-odds, and that of its features.
SCORE_UNIT = 256
POLICY_UNIT = 512
FEATURE_UNIT = 128
