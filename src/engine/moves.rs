//! Move generation, and the classical policy that orders the moves.

use super::board::Board;
use super::classical::PARRY;
use super::rule_tables::Counted;
use super::shape::Threat;
use super::spot::{SPOTS, Spot, Spots};
use crate::rules::Player;

/// With this few empty points the search tries every move to the end of the game.
pub(crate) const EXHAUSTIVE_EMPTIES: usize = 10;

/// Far from every point of any board.
const NOWHERE: Spot = Spot::new(31, 31);

/// A move with its priority in the high bits, so that the greatest is tried first. A priority is the
/// policy's logit, to which the search adds its history.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ranked(i32);

impl Ranked {
    pub(crate) const LEAST: Self = Self(i32::MIN);

    pub(crate) fn new(spot: Spot, priority: i32) -> Self {
        Self(priority * SPOTS as i32 + spot.index() as i32)
    }

    pub(crate) fn spot(self) -> Spot {
        Spot::from_bits(self.0 as usize)
    }

    pub(crate) fn priority(self) -> i32 {
        self.0 >> SPOTS.ilog2()
    }

    pub(crate) fn raised(self, priority: i32) -> Self {
        Self(self.0 + priority * SPOTS as i32)
    }

    /// Moves those of `moves` with at least `priority` to the front, and counts them.
    pub(crate) fn keep_from(moves: &mut [Self], priority: i32) -> usize {
        let mut kept = 0;
        for at in 0..moves.len() {
            let ranked = moves[at];
            moves[kept] = ranked;
            kept += usize::from(ranked.priority() >= priority);
        }
        kept
    }

    /// Moves the greatest of `moves` to the front, and returns it.
    pub(crate) fn pull_best(moves: &mut [Self]) -> Option<Self> {
        let mut best = (moves.first()?.0, 0);
        for (at, ranked) in moves.iter().enumerate() {
            best = std::hint::select_unpredictable(ranked.0 > best.0, (ranked.0, at), best);
        }
        moves.swap(0, best.1);
        Some(Self(best.0))
    }
}

/// The moves to consider where neither side has a five to play. They may include fouls.
pub(crate) struct Candidates {
    pub(crate) spots: Spots,
    /// The moves that stop the waiting player's threat, if there is one.
    parries: Option<Spots>,
    /// The last two moves: the opponent's, then the mover's own.
    recent: [Spot; 2],
}

/// Where a move's order weights are.
#[cfg(any(test, feature = "train"))]
pub(crate) struct Features {
    /// The mover's shape on the point and the waiter's.
    pub(crate) shapes: [usize; 2],
    pub(crate) others: [usize; 3],
}

/// Ranks `spots` into `list`.
#[inline(never)]
fn fill(list: &mut [Ranked], spots: &Spots, priority: impl Fn(Spot) -> i32) {
    let mut spots = spots.into_iter();
    for ranked in list {
        let Some(spot) = spots.next() else { break };
        *ranked = Ranked::new(spot, priority(spot));
    }
}

impl Candidates {
    pub(crate) fn new(board: &Board) -> Self {
        let (mover, waiter) = (board.mover(), board.mover().other());
        let few_left = board.empty_count() <= EXHAUSTIVE_EMPTIES;
        let (spots, parries) = if let Some(defences) = board.defences() {
            (defences.union(board.fours(mover)), Some(defences))
        } else if few_left || board.stone_count() == 0 {
            (board.empty_spots(), None)
        } else if let Some(target) = board.winning_four_three(waiter) {
            // A three of one's own may turn a forced block into a four.
            let parries = board.spoilers(target, Threat::FourThree);
            let counters = board.near_stones().into_iter();
            let counters = counters.filter(|&spot| board.shape(spot, mover).reaches(Threat::ClosedThree));
            (parries.union(counters.collect()), Some(parries))
        } else {
            (board.near_stones(), None)
        };
        let recent = |ago| board.recent(ago).unwrap_or(NOWHERE);
        Self { spots, parries, recent: [recent(0), recent(1)] }
    }

    /// Fills `list`, which has a place for each of `spots`, with those and their policy.
    pub(crate) fn rank(&self, board: &Board, spots: &Spots, list: &mut [Ranked]) {
        match (board.mover(), self.must_parry()) {
            (mover, true) => fill(list, spots, |spot| self.policy_for(board, spot, mover, true)),
            (Player::X, _) => fill(list, spots, |spot| self.policy_for(board, spot, Player::X, false)),
            (Player::O, _) => fill(list, spots, |spot| self.policy_for(board, spot, Player::O, false)),
        }
    }

    /// Whether the waiting player has a threat that narrows the moves.
    pub(crate) fn must_parry(&self) -> bool {
        self.parries.is_some()
    }

    /// The weights that [`policy`](Self::policy) adds up.
    #[cfg(any(test, feature = "train"))]
    pub(crate) fn features(&self, board: &Board, spot: Spot) -> Features {
        use super::classical::{NEAR_LAST, NEAR_OWN, OFFSETS, offset_class};
        let own = board.shape(spot, board.mover());
        let offset = |ago: usize| {
            let (dx, dy) = spot.offset(self.recent[ago]);
            offset_class(dx, dy)
        };
        Features {
            shapes: [own.index(), board.shape(spot, board.mover().other()).index()],
            others: [
                NEAR_LAST + OFFSETS * usize::from(self.parries.is_some()) + offset(0),
                NEAR_OWN + OFFSETS * usize::from(own.reaches(Threat::Three)) + offset(1),
                PARRY + usize::from(self.parries.as_ref().is_some_and(|parries| parries.contains(spot))),
            ],
        }
    }

    /// The log-odds that a move is best, up to a constant, in the unit of the weights.
    #[cfg(any(test, feature = "train"))]
    pub(crate) fn policy(&self, board: &Board, spot: Spot) -> i32 {
        self.policy_for(board, spot, board.mover(), self.parries.is_some())
    }

    /// The same, for a loop that has the last two arguments as constants.
    #[inline(always)]
    fn policy_for(&self, board: &Board, spot: Spot, mover: Player, must_parry: bool) -> i32 {
        let (tables, lane) = (board.tables(), 2 * usize::from(must_parry));
        let (own, other) = (board.shape(spot, mover), board.shape(spot, mover.other()));
        let is_parry = must_parry && matches!(&self.parries, Some(parries) if parries.contains(spot));
        i32::from(tables.sides[mover as usize].order[own.index()][lane])
            + i32::from(tables.sides[mover.other() as usize].order[other.index()][lane + 1])
            + i32::from(tables.nearness[spot.slot_from(self.recent[0])][usize::from(must_parry)])
            + i32::from(tables.nearness[spot.slot_from(self.recent[1])][2 + usize::from(own.reaches(Threat::Three))])
            + i32::from(tables.weights[PARRY + usize::from(is_parry)])
    }
}

/// The legal moves that a search should choose among. Empty only if no move is legal.
pub(crate) fn root_moves(board: &Board) -> Spots {
    let (mover, waiter) = (board.mover(), board.mover().other());
    let legal = |spots: Spots| spots.into_iter().filter(|&spot| !board.is_foul(spot, mover)).collect::<Spots>();
    let fives = |player| board.points_reaching(player, Threat::Five).collect::<Spots>();
    let centre = || Spots::from_iter([board.rules().centre().into()]);
    let choices: [&dyn Fn() -> Spots; 6] = [
        &|| fives(mover),
        &|| match board.has(waiter, Counted::Five) {
            true => board.blocks().collect(),
            false if board.stone_count() == 0 && board.rules().run() >= 5 => centre(),
            false => Candidates::new(board).spots,
        },
        // The game is lost, but a person might still miss the win.
        &|| fives(waiter),
        &|| board.points_reaching(waiter, Threat::OpenFour).collect(),
        &|| board.near_stones(),
        &|| board.empty_spots(),
    ];
    choices.iter().map(|choice| legal(choice())).find(|spots| !spots.is_empty()).unwrap_or_default()
}
