//! Points as the engine stores them, and sets of them.

use crate::rules::Point;

/// Rows lie this far apart, so that a row of any board fits one `u32`.
const STRIDE: usize = 32;
/// The longest side of any board.
pub(crate) const MAX_SIDE: usize = 22;
/// One more than the largest [`Spot::index`], rounded up to a power of two.
pub(crate) const SPOTS: usize = 1024;
/// Differences of [`Spot::spaced`] are distinct, modulo this, for distinct offsets.
pub(crate) const OFFSET_SLOTS: usize = 4 * SPOTS;
const WORDS: usize = MAX_SIDE / 2;

/// The four lines through a point, as indexes: across, down and the two diagonals.
pub(crate) const DIRECTIONS: [usize; 4] = [0, 1, 2, 3];
const STEPS: [i32; 4] = [1, STRIDE as i32, STRIDE as i32 + 1, 1 - STRIDE as i32];

/// A point of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spot(u16);

impl Spot {
    pub(crate) const fn new(x: usize, y: usize) -> Self {
        Self((y * STRIDE + x) as u16)
    }

    /// The spot whose index is in the low ten bits.
    pub(crate) const fn from_bits(bits: usize) -> Self {
        Self((bits % SPOTS) as u16)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize % SPOTS
    }

    pub(crate) const fn x(self) -> usize {
        self.index() % STRIDE
    }

    pub(crate) const fn y(self) -> usize {
        self.index() / STRIDE
    }

    /// The spot `distance` points along a line. Past an edge the result means nothing.
    pub(crate) const fn step(self, direction: usize, distance: i32) -> Self {
        Self((self.0 as i32 + STEPS[direction] * distance) as u16)
    }

    /// A number whose difference from another spot's tells their offset: see [`OFFSET_SLOTS`].
    pub(crate) const fn spaced(self) -> usize {
        self.index() + self.y() * STRIDE
    }

    /// How many columns and rows lie between two spots.
    pub(crate) const fn offset(self, other: Self) -> (usize, usize) {
        (self.x().abs_diff(other.x()), self.y().abs_diff(other.y()))
    }

    /// Whether both lie on one line, at most `reach` points apart.
    pub(crate) const fn lines_up(self, other: Self, reach: usize) -> bool {
        let (dx, dy) = self.offset(other);
        (dx == 0 || dy == 0 || dx == dy) && dx <= reach && dy <= reach
    }
}

impl From<Point> for Spot {
    fn from(point: Point) -> Self {
        Self::new(point.column().into(), point.row().into())
    }
}

impl From<Spot> for Point {
    fn from(spot: Spot) -> Self {
        Self::new(spot.x() as u8, spot.y() as u8)
    }
}

/// A set of spots. It iterates in order of index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spots([u64; WORDS]);

impl Spots {
    pub(crate) fn contains(&self, spot: Spot) -> bool {
        let word = self.0.get(spot.index() / 64);
        word.is_some_and(|word| word >> (spot.index() % 64) & 1 != 0)
    }

    pub(crate) fn insert(&mut self, spot: Spot) {
        self.0[spot.index() / 64] |= 1 << (spot.index() % 64);
    }

    #[inline(always)]
    pub(crate) fn toggle_if(&mut self, spot: Spot, condition: bool) {
        self.0[spot.index() / 64] ^= u64::from(condition) << (spot.index() % 64);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones()).sum::<u32>() as usize
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self(std::array::from_fn(|i| self.0[i] | other.0[i]))
    }

    pub(crate) fn intersection(self, other: Self) -> Self {
        Self(std::array::from_fn(|i| self.0[i] & other.0[i]))
    }

    pub(crate) fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|i| self.0[i] & !other.0[i]))
    }

    /// Everything within two points of a member, or three along a line. It may spill off the board.
    pub(crate) fn surroundings(&self) -> Self {
        const MARGIN: usize = 3;
        let mut rows = [0u32; MAX_SIDE + 2 * MARGIN];
        for (i, word) in self.0.iter().enumerate() {
            rows[MARGIN + 2 * i] = *word as u32;
            rows[MARGIN + 2 * i + 1] = (word >> 32) as u32;
        }
        let grown: [u32; MAX_SIDE] = std::array::from_fn(|y| {
            let square = rows[y + 1] | rows[y + 2] | rows[y + 3] | rows[y + 4] | rows[y + 5];
            let far = rows[y] | rows[y + 6];
            let star = far | rows[y + 3];
            square | square << 1 | square >> 1 | square << 2 | square >> 2 | far | star << 3 | star >> 3
        });
        Self(std::array::from_fn(|i| u64::from(grown[2 * i]) | u64::from(grown[2 * i + 1]) << 32))
    }
}

impl FromIterator<Spot> for Spots {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        let mut set = Self::default();
        spots.into_iter().for_each(|spot| set.insert(spot));
        set
    }
}

impl IntoIterator for Spots {
    type Item = Spot;
    type IntoIter = Members;

    #[inline]
    fn into_iter(self) -> Members {
        let filled = (0..WORDS).fold(0, |filled, i| filled | u32::from(self.0[i] != 0) << i);
        Members { words: self.0, filled, word: 0, base: 0 }
    }
}

/// The members of a [`Spots`].
pub(crate) struct Members {
    words: [u64; WORDS],
    /// One bit for each word that has members and is still to come.
    filled: u32,
    word: u64,
    base: usize,
}

impl Iterator for Members {
    type Item = Spot;

    #[inline]
    fn next(&mut self) -> Option<Spot> {
        if self.word == 0 {
            let next = self.filled.trailing_zeros() as usize;
            self.word = *self.words.get(next)?;
            self.filled &= self.filled - 1;
            self.base = next * 64;
        }
        let bit = self.word.trailing_zeros() as usize;
        self.word &= self.word - 1;
        Some(Spot::from_bits(self.base + bit))
    }
}
