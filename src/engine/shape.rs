//! What a stone would make along all four lines together.

use std::sync::OnceLock;

use super::pattern::Pattern;

/// The strongest thing that a stone on an empty point would make, weakest first.
///
/// It takes no account of fouls that need two lines: ask the board about those.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub(crate) enum Threat {
    None,
    /// A foul on a single line.
    Foul,
    ClosedThree,
    Three,
    DoubleThree,
    // The top bit of four marks the threats that make a four.
    Four = 8,
    /// A four, and an open two or a closed three on another line.
    FourPlus,
    FourThree,
    OpenFour,
    DoubleFour,
    Five,
}

impl Threat {
    fn of([first, second, third, fourth]: [Pattern; 4]) -> Self {
        match first {
            Pattern::Five => Self::Five,
            _ if [first, second, third, fourth].contains(&Pattern::Foul) => Self::Foul,
            _ if second >= Pattern::Four => Self::DoubleFour,
            Pattern::OpenFour => Self::OpenFour,
            Pattern::Four if second.is_open_three() => Self::FourThree,
            Pattern::Four if second >= Pattern::OpenTwo => Self::FourPlus,
            Pattern::Four => Self::Four,
            _ if second.is_open_three() => Self::DoubleThree,
            _ if first.is_open_three() => Self::Three,
            _ if first >= Pattern::ClosedThree => Self::ClosedThree,
            _ => Self::None,
        }
    }
}

/// The four patterns of a point, whatever their directions, and the threat that they amount to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shape(u16);

impl Shape {
    /// One more than the largest [`Shape::index`], rounded up to a power of two.
    pub(crate) const SLOTS: usize = 1 << 12;

    /// The shape's place in [`all_patterns`].
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % Self::SLOTS
    }

    pub(crate) const fn threat(self) -> Threat {
        match self.0 >> 12 {
            1 => Threat::Foul,
            2 => Threat::ClosedThree,
            3 => Threat::Three,
            4 => Threat::DoubleThree,
            8 => Threat::Four,
            9 => Threat::FourPlus,
            10 => Threat::FourThree,
            11 => Threat::OpenFour,
            12 => Threat::DoubleFour,
            13 => Threat::Five,
            _ => Threat::None,
        }
    }

    /// Whether the threat is `floor` or stronger.
    pub(crate) const fn reaches(self, floor: Threat) -> bool {
        self.0 >= (floor as u16) << 12
    }

    /// The shape of four patterns, strongest first.
    pub(crate) fn of(patterns: [Pattern; 4]) -> Self {
        Self((Threat::of(patterns) as u16) << 12 | rank(&patterns) as u16)
    }
}

/// The place of some patterns, strongest first, among all such lists of that length.
pub(crate) fn rank(patterns: &[Pattern]) -> usize {
    let weakest_first = patterns.iter().rev().enumerate();
    weakest_first.map(|(i, &pattern)| lists(pattern as usize, i + 1)).sum()
}

/// How many sorted lists of `length` can be made from `kinds` patterns.
pub(crate) const fn lists(kinds: usize, length: usize) -> usize {
    match length {
        1 => kinds,
        2 => kinds * (kinds + 1) / 2,
        3 => kinds * (kinds + 1) * (kinds + 2) / 6,
        _ => kinds * (kinds + 1) * (kinds + 2) * (kinds + 3) / 24,
    }
}

/// The patterns of every shape, strongest first, in order of [`Shape::index`].
pub(crate) fn all_patterns() -> Vec<[Pattern; 4]> {
    let mut all = Vec::with_capacity(Shape::SLOTS);
    for a in 0..Pattern::COUNT {
        for b in 0..=a {
            for c in 0..=b {
                all.extend((0..=c).map(|d| [a, b, c, d].map(Pattern::from_bits)));
            }
        }
    }
    all
}

/// The shape for each four patterns, packed four bits a direction.
pub(crate) type ShapeTable = [Shape; 1 << 16];

pub(crate) fn shape_table() -> &'static ShapeTable {
    static TABLE: OnceLock<Box<ShapeTable>> = OnceLock::new();
    TABLE.get_or_init(|| {
        let mut table: Box<ShapeTable> = filled(Shape::default());
        for packed in 0..table.len() {
            // Swapping a pair that is out of order gives a smaller index, already filled in.
            let pattern = |direction: usize| packed >> (4 * direction) & 15;
            table[packed] = match (0..3).find(|&i| pattern(i) < pattern(i + 1)) {
                Some(i) => table[packed ^ ((pattern(i) ^ pattern(i + 1)) * 0x11) << (4 * i)],
                None => Shape::of([0, 1, 2, 3].map(|i| Pattern::from_bits(pattern(i)))),
            };
        }
        table
    })
}

/// An array made on the heap, for those too large for the stack.
pub(crate) fn filled<T: Clone, const N: usize>(value: T) -> Box<[T; N]> {
    vec![value; N].try_into().unwrap_or_else(|_| unreachable!())
}
