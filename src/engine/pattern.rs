//! What a stone would make along one line, derived from the rule.
//!
//! The names are gomoku's, and count back from the winning run: where three in a row wins, a
//! "five" is three stones and a "four" is two.

use crate::rules::{Player, Rule};

/// What a stone on an empty point would make along one line, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub(crate) enum Pattern {
    /// No five can ever pass through the point.
    Dead,
    /// An overline or two fours on the one line, for Black in renju.
    Foul,
    ClosedOne,
    OpenOne,
    ClosedTwo,
    /// A closed two with many ways to grow.
    WideClosedTwo,
    /// One or two points make an open three.
    OpenTwo,
    /// Three points make an open three.
    WideOpenTwo,
    /// Four or more points make an open three.
    WidestOpenTwo,
    ClosedThree,
    /// A closed three with more than two ways to a four.
    WideClosedThree,
    /// One point makes an open four.
    OpenThree,
    /// Two or more points make an open four.
    WideOpenThree,
    /// A five is threatened, and one stone stops it.
    Four,
    /// A five is threatened, and no stone stops it.
    OpenFour,
    Five,
}

impl Pattern {
    pub(crate) const COUNT: usize = 16;
    const ALL: [Self; Self::COUNT] = [
        Self::Dead,
        Self::Foul,
        Self::ClosedOne,
        Self::OpenOne,
        Self::ClosedTwo,
        Self::WideClosedTwo,
        Self::OpenTwo,
        Self::WideOpenTwo,
        Self::WidestOpenTwo,
        Self::ClosedThree,
        Self::WideClosedThree,
        Self::OpenThree,
        Self::WideOpenThree,
        Self::Four,
        Self::OpenFour,
        Self::Five,
    ];

    /// The pattern in the low four bits.
    pub(crate) const fn from_bits(bits: usize) -> Self {
        Self::ALL[bits % Self::COUNT]
    }

    pub(crate) const fn is_open_three(self) -> bool {
        matches!(self, Self::OpenThree | Self::WideOpenThree)
    }
}

/// What a rule says about one player's rows.
#[derive(Clone, Copy, PartialEq, Eq)]
struct LineRule {
    run: u32,
    overline_wins: bool,
    /// An overline, or two fours on the line, is a foul.
    has_fouls: bool,
    /// A five between two opposing stones does not win.
    ends_matter: bool,
}

impl LineRule {
    fn new(rule: Rule, run: u32, player: Player) -> Self {
        Self {
            run,
            overline_wins: rule.overline_wins(player),
            has_fouls: rule == Rule::Renju && rule.restricts(player),
            ends_matter: rule.blocks_void_a_run(),
        }
    }
}

/// The points on one side of the centre that a player could use, nearest first.
#[derive(Clone, Copy)]
struct Arm {
    length: u32,
    stones: u32,
    /// It ends at an opposing stone, under a rule where that differs from the edge.
    blocked: bool,
}

impl Arm {
    /// One more than the largest [`Arm::id`] of arms up to `reach` long.
    const fn ids(reach: u32) -> usize {
        4 << reach
    }

    fn id(self) -> usize {
        ((1 << self.length | self.stones) * 2 + u32::from(self.blocked)) as usize
    }

    fn unbroken(self) -> u32 {
        self.stones.trailing_ones()
    }

    fn with_stone(self, at: u32) -> Self {
        Self { stones: self.stones | 1 << at, ..self }
    }

    fn cut(self, at: u32, blocked: bool) -> Self {
        Self { length: at, stones: self.stones & ((1 << at) - 1), blocked }
    }
}

type Arms = [Arm; 2];

/// Every line that one more stone on `arms` gives, where `change` says what the stone does.
fn successors(arms: Arms, change: impl Fn(Arm, u32) -> Arm + Copy) -> impl Iterator<Item = Arms> {
    (0..2).flat_map(move |side| {
        let arm = arms[side];
        let empty = (0..arm.length).filter(move |at| arm.stones >> at & 1 == 0);
        empty.map(move |at| [change(arm, at), arms[1 - side]])
    })
}

/// Works out patterns for one player, each from those that one more stone would make.
struct Classifier {
    rule: LineRule,
    reach: u32,
    known: Vec<Option<Pattern>>,
}

impl Classifier {
    fn new(rule: LineRule, reach: u32) -> Self {
        Self { rule, reach, known: vec![None; Arm::ids(reach).pow(2)] }
    }

    /// The arm in a key of two bits a point, nearest first.
    fn arm(&self, key: usize, player: Player) -> Arm {
        let mut arm = Arm { length: self.reach, stones: 0, blocked: false };
        for at in 0..self.reach {
            match (key >> (2 * at) & 3) as u64 {
                EMPTY => {}
                point if point == stone_bits(player) => arm = arm.with_stone(at),
                point => return arm.cut(at, self.rule.ends_matter && point != WALL),
            }
        }
        arm
    }

    fn row(arms: Arms) -> u32 {
        1 + arms[0].unbroken() + arms[1].unbroken()
    }

    fn is_five(&self, arms: Arms) -> bool {
        let shut_in = arms.iter().all(|arm| arm.blocked && arm.unbroken() == arm.length);
        let row = Self::row(arms);
        (row == self.rule.run && !shut_in) || (row > self.rule.run && self.rule.overline_wins)
    }

    fn five_points(&self, arms: Arms) -> usize {
        successors(arms, Arm::with_stone).filter(|&next| self.is_five(next)).count()
    }

    #[inline]
    fn pattern(&mut self, arms: Arms) -> Pattern {
        let slot = arms[0].id() * Arm::ids(self.reach) + arms[1].id();
        self.known[slot].unwrap_or_else(|| {
            let pattern = self.classify(arms);
            self.known[slot] = Some(pattern);
            pattern
        })
    }

    fn classify(&mut self, arms: Arms) -> Pattern {
        if self.is_five(arms) {
            return Pattern::Five;
        }
        if Self::row(arms) > self.rule.run {
            return if self.rule.has_fouls { Pattern::Foul } else { Pattern::Dead };
        }
        let mut made = [0u8; Pattern::COUNT];
        for next in successors(arms, Arm::with_stone) {
            made[self.pattern(next) as usize] += 1;
        }
        let ways = |from: Pattern, to: Pattern| made[from as usize..=to as usize].iter().sum::<u8>();
        if ways(Pattern::Five, Pattern::Five) > 0 {
            return self.classify_four(arms);
        }
        let open_fours = ways(Pattern::OpenFour, Pattern::OpenFour);
        let fours = ways(Pattern::Four, Pattern::Four);
        let open_threes = ways(Pattern::OpenThree, Pattern::WideOpenThree);
        let closed_threes = ways(Pattern::ClosedThree, Pattern::WideClosedThree);
        match (open_fours, fours, open_threes, closed_threes) {
            (2.., ..) => Pattern::WideOpenThree,
            (1, ..) => Pattern::OpenThree,
            (_, 3.., ..) => Pattern::WideClosedThree,
            (_, 1.., ..) => Pattern::ClosedThree,
            (_, _, 4.., _) => Pattern::WidestOpenTwo,
            (_, _, 3, _) => Pattern::WideOpenTwo,
            (_, _, 1.., _) => Pattern::OpenTwo,
            (.., 4..) => Pattern::WideClosedTwo,
            (.., 1..) => Pattern::ClosedTwo,
            _ if ways(Pattern::OpenTwo, Pattern::WidestOpenTwo) > 0 => Pattern::OpenOne,
            _ if ways(Pattern::ClosedOne, Pattern::WideClosedTwo) > 0 => Pattern::ClosedOne,
            _ => Pattern::Dead,
        }
    }

    fn classify_four(&self, arms: Arms) -> Pattern {
        let blocked = self.rule.ends_matter;
        let mut defences = successors(arms, move |arm, at| arm.cut(at, blocked));
        if defences.any(|next| self.five_points(next) == 0) {
            Pattern::Four
        } else if self.rule.has_fouls && Self::row(arms) + 1 != self.rule.run {
            Pattern::Foul
        } else {
            Pattern::OpenFour
        }
    }
}

/// The two bits of an empty point in a line.
pub(crate) const EMPTY: u64 = 0;
/// The two bits of a point beyond the edge.
pub(crate) const WALL: u64 = 3;
/// The low bit of every point in a line.
pub(crate) const LOW_BITS: u64 = 0x5555_5555_5555_5555;

/// The two bits of a player's stone in a line.
pub(crate) const fn stone_bits(player: Player) -> u64 {
    player as u64 + 1
}

/// The most points on each side that bear on a pattern.
pub(crate) const MOST_REACH: u32 = 6;
/// Keys of the longest arm, at two bits a point.
const ARM_KEYS: usize = 1 << (2 * MOST_REACH);

/// Both players' patterns for every neighbourhood of a point.
///
/// Whatever lies beyond a wall is the same, so each arm's key is first folded to a small number.
pub(crate) struct PatternTable {
    reach: u32,
    /// The start of a row of `patterns`, for each arm before the point.
    before: [u32; ARM_KEYS],
    /// The column, for each key of the point itself and the arm after it. Column 0 is for a point that is not empty.
    after: [u16; 4 * ARM_KEYS],
    /// X's pattern in the low four bits, O's in the high four.
    patterns: Vec<u8>,
}

impl PatternTable {
    pub(crate) fn new(rule: Rule, run: u32) -> Self {
        // Every rule but freestyle looks at the point just past a five.
        let reach = if rule == Rule::Freestyle { run - 1 } else { run };
        let keys: usize = 1 << (2 * reach);
        let mut table = Self { reach, before: [0; ARM_KEYS], after: [0; 4 * ARM_KEYS], patterns: Vec::new() };
        let mut distinct = Vec::new();
        for key in 0..keys {
            let wall = (key & key >> 1 & 0x555 | keys).trailing_zeros();
            let up_to_wall = key & ((4 << wall) - 1);
            table.after[key << 2] = if up_to_wall == key {
                distinct.push(key);
                distinct.len() as u16
            } else {
                table.after[up_to_wall << 2]
            };
        }
        let columns = distinct.len() + 1;
        for key in 0..keys {
            let reversed = (0..reach).fold(0, |flipped, at| flipped << 2 | key >> (2 * at) & 3);
            table.before[key] = u32::from(table.after[reversed << 2] - 1) * columns as u32;
        }
        table.patterns = vec![0; distinct.len() * columns];
        for player in Player::BOTH {
            let mut classifier = Classifier::new(LineRule::new(rule, run, player), reach);
            let arms: Vec<Arm> = distinct.iter().map(|&key| classifier.arm(key, player)).collect();
            // Many keys are the same arm to one player, so each arm's row is worked out once.
            let mut rows: Vec<Option<Vec<u8>>> = vec![None; Arm::ids(reach)];
            for (row, &first) in table.patterns.chunks_mut(columns).zip(&arms) {
                let own = rows[first.id()].get_or_insert_with(|| {
                    arms.iter()
                        .map(|&second| (classifier.pattern([first, second]) as u8) << (4 * player as u8))
                        .collect()
                });
                row[1..].iter_mut().zip(own).for_each(|(both, own)| *both |= *own);
            }
        }
        table
    }

    /// How many points on each side of a point bear on its pattern.
    pub(crate) fn reach(&self) -> u32 {
        self.reach
    }

    /// Both patterns of the point that lies [`reach`](Self::reach) points into `window`.
    #[inline(always)]
    pub(crate) fn both(&self, window: u64) -> u8 {
        let mask = ((1 << (2 * self.reach)) - 1) % ARM_KEYS;
        self.look_up(window as usize & mask, (window >> (2 * self.reach)) as usize & mask << 2)
    }

    /// The same, but dead for both unless the point is empty. It is for a caller that has the reach as a constant.
    #[inline(always)]
    pub(crate) fn both_if_empty(&self, window: u64, reach: u32) -> u8 {
        let mask = ((1 << (2 * reach)) - 1) % ARM_KEYS;
        self.look_up(window as usize & mask, (window >> (2 * reach)) as usize & (mask << 2 | 3))
    }

    #[inline(always)]
    fn look_up(&self, before: usize, after: usize) -> u8 {
        self.patterns[self.before[before] as usize + usize::from(self.after[after])]
    }

    #[inline(always)]
    pub(crate) fn pattern(&self, window: u64, player: Player) -> Pattern {
        Pattern::from_bits(usize::from(self.both(window)) >> (4 * player as usize))
    }
}
