//! Who plays which mark, and whose turn it is during a swap opening.

use super::values::named;
use crate::rules::{Game, Player};

/// A player, whatever their mark. Against the computer, the person is `First`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    First,
    Second,
}

impl Seat {
    pub(super) const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// How colours are settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub(crate) enum Swap {
    #[cfg_attr(feature = "web", serde(rename = "free"))]
    Free,
    /// The opener places three stones, and the other player picks a colour.
    #[cfg_attr(feature = "web", serde(rename = "swap"))]
    Once,
    /// As `Once`, but the other player may instead add two stones and let the opener pick.
    #[cfg_attr(feature = "web", serde(rename = "swap2"))]
    Twice,
}

named!(Swap, "opening", { Swap::Free => "free", Swap::Once => "swap", Swap::Twice => "swap2" });

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Take(Player),
    AddTwo,
}

named!(Choice, "choice", { Choice::Take(Player::X) => "x", Choice::Take(Player::O) => "o", Choice::AddTwo => "add-two" });

/// What the acting seat is to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), serde(tag = "name", rename_all = "camelCase"))]
pub(crate) enum Phase {
    Move,
    /// Place a stone of either colour; `remaining` counts this one.
    OpeningStone {
        remaining: u8,
    },
    #[cfg_attr(feature = "web", serde(rename_all = "camelCase"))]
    Choose {
        may_add: bool,
    },
}

/// The number of stones after which the first and the second choice are made.
const CHOICE_PLIES: [usize; 2] = [3, 5];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Seats {
    /// The first seat's mark until a choice settles it. Whoever has X opens.
    first_side: Player,
    choices: Vec<Choice>,
}

impl Seats {
    pub(super) const fn new(first_side: Player) -> Self {
        Self { first_side, choices: Vec::new() }
    }

    pub(super) const fn first_side(&self) -> Player {
        self.first_side
    }

    pub(super) fn choices(&self) -> &[Choice] {
        &self.choices
    }

    fn opener(&self) -> Seat {
        if self.first_side == Player::X { Seat::First } else { Seat::Second }
    }

    pub(super) fn seat_of(&self, side: Player) -> Seat {
        let (seat, its_side) = match self.choices[..] {
            [Choice::Take(taken), ..] => (self.opener().other(), taken),
            [Choice::AddTwo, Choice::Take(taken), ..] => (self.opener(), taken),
            _ => (Seat::First, self.first_side),
        };
        if side == its_side { seat } else { seat.other() }
    }

    pub(super) fn side_of(&self, seat: Seat) -> Player {
        if self.seat_of(Player::X) == seat { Player::X } else { Player::O }
    }

    /// Who acts in `game`. Moves given past a choice that was never made leave the colours as they were.
    pub(super) fn acting(&self, swap: Swap, game: &Game) -> (Seat, Phase) {
        let (opener, ply) = (self.opener(), game.moves().len());
        let stones_until = |goal: usize| Phase::OpeningStone { remaining: (goal - ply) as u8 };
        let [first, second] = CHOICE_PLIES;
        match self.choices[..] {
            _ if swap == Swap::Free => (self.seat_of(game.turn()), Phase::Move),
            _ if ply < first => (opener, stones_until(first)),
            [] if ply == first => (opener.other(), Phase::Choose { may_add: swap == Swap::Twice }),
            [Choice::AddTwo, ..] if ply < second => (opener.other(), stones_until(second)),
            [Choice::AddTwo] if ply == second => (opener, Phase::Choose { may_add: false }),
            _ => (self.seat_of(game.turn()), Phase::Move),
        }
    }

    pub(super) fn choose(&mut self, choice: Choice) {
        self.choices.push(choice);
    }

    /// Forgets the choices that were made after more than `ply` stones.
    pub(super) fn rewind_to(&mut self, ply: usize) {
        self.choices.truncate(CHOICE_PLIES.iter().filter(|&&made_at| made_at <= ply).count());
    }

    /// Takes back the last choice if it was made after exactly `ply` stones.
    pub(super) fn unchoose_at(&mut self, ply: usize) -> bool {
        let made_at = self.choices.len().checked_sub(1).and_then(|last| CHOICE_PLIES.get(last));
        made_at == Some(&ply) && self.choices.pop().is_some()
    }
}
