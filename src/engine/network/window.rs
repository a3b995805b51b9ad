//! What the network sees of one line through a point, and which learned terms add up to it.

use crate::engine::pattern::{EMPTY, LOW_BITS, Pattern, PatternTable, stone_bits};
use crate::engine::rule_tables::RuleTables;
use crate::engine::shape::{filled, lists};
use crate::rules::{Player, Rule};

/// A window has this many points on each side of its centre.
pub(crate) const REACH: u32 = 4;
/// Arms that differ before their first wall: 3⁴ + 3³ + 3² + 3 + 1.
const ARMS: usize = 121;
/// Pairs of arms, in either order.
const PAIRS: usize = lists(ARMS, 2);
/// Straight lines and diagonals have windows of their own.
pub(crate) const WINDOWS: usize = 2 * PAIRS;

/// The kinds of term, each with how many there are of it.
const BOTH_PATTERNS: usize = Pattern::COUNT * Pattern::COUNT;
const ONE_PATTERN: usize = 2 * Pattern::COUNT;
const USABLE_STRETCHES: usize = lists((2 << REACH) - 1, 2);
const ONE_ARM: usize = 2 * ARMS;
const NEAREST_FOUR: usize = 2 * lists(16, 2);
const PATTERN_IN_ROLE: usize = ROLES.len() * Pattern::COUNT;
pub(super) const TERMS: usize =
    2 * USABLE_STRETCHES + ONE_ARM + NEAREST_FOUR + BOTH_PATTERNS + 2 * ONE_PATTERN + 2 * PATTERN_IN_ROLE;
const TERMS_EACH: usize = 10;

/// The players that the network tells apart: one for each rule, and in renju one for each colour.
pub(crate) const ROLES: [(Rule, Player); 7] = [
    (Rule::Freestyle, Player::X),
    (Rule::Standard, Player::X),
    (Rule::Renju, Player::X),
    (Rule::Renju, Player::O),
    (Rule::Omok, Player::X),
    (Rule::Caro, Player::X),
    (Rule::CaroExact, Player::X),
];

/// A player's place in [`ROLES`].
pub(crate) fn role(rule: Rule, player: Player) -> usize {
    let alike = if rule == Rule::Renju { player } else { Player::X };
    ROLES.iter().position(|&role| role == (rule, alike)).expect("every rule has a role")
}

/// The points on one side of the centre, two bits each, nearest first. All past a wall are walls.
type Arm = u8;

/// The same line with the colours exchanged.
pub(crate) fn recoloured(line: u64) -> u64 {
    (line & LOW_BITS) << 1 | line >> 1 & LOW_BITS
}

/// The neighbours of the point that lies [`REACH`] points into `line`, in sixteen bits.
pub(super) fn neighbours(line: u64) -> u64 {
    line & 0xff | line >> 2 & 0xff00
}

fn joined(before: Arm, after: Arm) -> u64 {
    let reversed = before >> 6 | before >> 2 & 0x0c | before << 2 & 0x30 | before << 6;
    u64::from(reversed) | u64::from(after) << (2 * REACH + 2)
}

/// Numbers a player's stones on an arm, up to the first point that the player cannot use.
fn usable_stretch(arm: Arm, player: Player) -> usize {
    let mut stones = 0;
    for at in 0..REACH {
        match u64::from(arm >> (2 * at) & 3) {
            EMPTY => {}
            point if point == stone_bits(player) => stones |= 1 << at,
            _ => return (1 << at | stones) - 1,
        }
    }
    (1 << REACH | stones) - 1
}

fn unordered(first: usize, second: usize) -> usize {
    lists(first.max(second), 2) + first.min(second)
}

/// One window, as X sees it.
pub(crate) struct Window {
    pub(crate) terms: [u16; TERMS_EACH],
    /// The number of the window that O sees.
    pub(crate) recoloured: u16,
    pub(crate) has_stone: bool,
}

/// Numbers the windows. A line and its mirror image share a number.
pub(crate) struct Windows {
    numbers: Box<[u16; 1 << 16]>,
    arms: Vec<Arm>,
    /// For each arm, the [`usable_stretch`] of each player.
    stretches: Vec<[usize; 2]>,
}

impl Windows {
    pub(crate) fn new() -> Self {
        let walls = |arm: Arm| arm & arm >> 1 & 0x55;
        let arms: Vec<Arm> = (0..=Arm::MAX).filter(|&arm| walls(arm) << 2 & !walls(arm) == 0).collect();
        let mut numbers = filled(0);
        for (first, &before) in arms.iter().enumerate() {
            for (second, &after) in arms.iter().enumerate() {
                numbers[neighbours(joined(before, after)) as usize] = unordered(first, second) as u16;
            }
        }
        let stretches = arms.iter().map(|&arm| Player::BOTH.map(|player| usable_stretch(arm, player))).collect();
        Self { numbers, arms, stretches }
    }

    /// The number of the window round the point that lies [`REACH`] points into `line`.
    pub(crate) fn number(&self, line: u64, direction: usize) -> usize {
        usize::from(self.numbers[neighbours(line) as usize]) + direction / 2 * PAIRS
    }

    /// The number of the straight window for each value of [`neighbours`].
    #[cfg(feature = "train")]
    pub(crate) fn numbers(&self) -> &[u16; 1 << 16] {
        &self.numbers
    }

    /// Every window in order of number, with X's stones standing for those of `player`.
    pub(crate) fn all(&self, rules: &RuleTables, player: Player) -> Vec<Window> {
        let viewer = Viewer { patterns: &rules.patterns, player, role: role(rules.rule, player) };
        let mut all = Vec::with_capacity(WINDOWS);
        for slant in 0..2 {
            for first in 0..ARMS {
                for second in 0..=first {
                    all.push(self.window(slant, first, second, &viewer));
                }
            }
        }
        all
    }

    fn window(&self, slant: usize, first: usize, second: usize, viewer: &Viewer) -> Window {
        let (before, after) = (self.arms[first], self.arms[second]);
        let line = joined(before, after);
        let [own, other] = viewer.patterns(line);
        let stretches =
            |player| unordered(self.stretches[first][player as usize], self.stretches[second][player as usize]);
        let nearest = unordered(usize::from(before & 15), usize::from(after & 15));
        // Each term's number within its kind, and the room that the kind takes. The two arms share theirs.
        // The first five are the same under every rule.
        let kinds = [
            (stretches(Player::X), USABLE_STRETCHES),
            (stretches(Player::O), USABLE_STRETCHES),
            (2 * first + slant, 0),
            (2 * second + slant, ONE_ARM),
            (2 * nearest + slant, NEAREST_FOUR),
            (other * Pattern::COUNT + own, BOTH_PATTERNS),
            (2 * own + slant, ONE_PATTERN),
            (2 * other + slant, ONE_PATTERN),
            (viewer.role * Pattern::COUNT + own, PATTERN_IN_ROLE),
            (viewer.role * Pattern::COUNT + other, PATTERN_IN_ROLE),
        ];
        let (mut terms, mut start) = ([0; TERMS_EACH], 0);
        for (term, (number, room)) in terms.iter_mut().zip(kinds) {
            *term = (start + number) as u16;
            start += room;
        }
        let twin = recoloured(line);
        Window { terms, recoloured: self.number(twin, 2 * slant) as u16, has_stone: twin != line }
    }
}

/// The player whose view of the windows is wanted.
struct Viewer<'a> {
    patterns: &'a PatternTable,
    player: Player,
    role: usize,
}

impl Viewer<'_> {
    /// The player's pattern, then the opponent's. A rule that looks past the window finds empty points there.
    fn patterns(&self, line: u64) -> [usize; 2] {
        let in_real_colours = if self.player == Player::X { line } else { recoloured(line) };
        let window = in_real_colours << (2 * (self.patterns.reach().saturating_sub(REACH)));
        [self.player, self.player.other()].map(|player| self.patterns.pattern(window, player) as usize)
    }
}
