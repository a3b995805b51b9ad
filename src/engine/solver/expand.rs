//! Which moves each side is given. This file is the definition of VCF and VCT.

use super::fours::Probe;
use super::goal::Kind;
use crate::engine::pattern::Pattern;
use crate::engine::rule_tables::Counted;
use crate::engine::shape::Threat;
use crate::engine::spot::{DIRECTIONS, Spot, Spots};

/// A threat is a move after which a second move in a row would start a win by fours this long, the five included.
pub(super) const THREAT_TURNS: u16 = 4;
/// A three, an open four and a five.
const FEWEST_TURNS_WITH_A_THREAT: u16 = 3;

/// One look for quiet threats stops after this many nodes, so that a slice can end on time.
const PREPARE_NODES: u64 = 4_000;

// Guesses at the work to prove a choice, in the units of a proof number. They set the order of search, never a verdict.
const FORCING_WORK: u16 = 4;
const QUIET_WORK: u16 = 12;
const PREPARE_WORK: u16 = 20;
const DEFENCE_WORK: u16 = 4;
/// Added for a move that is in line with neither of the attacker's last two.
const UNRELATED_WORK: u16 = 4;
/// Added for a move that builds nothing, and lessened by what it builds.
const BARREN_WORK: u16 = 8;
/// A point that has won this often elsewhere in the graph takes half the work.
const HALVING_SUCCESSES: u16 = 4;
const MOST_SUCCESSES: u16 = 16;

/// Whose choice a node is, and among what.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// The attacker, among fours and threes.
    Attack,
    /// The attacker, among the other threats. They are dear to find, so they wait in nodes of their own,
    /// each of which tries some points, from this one on.
    Prepare(Spot),
    Defend,
}

/// An option of the side to move.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) spot: Spot,
    /// Not a move, but a step to the [`Role::Prepare`] node that starts at `spot`.
    pub(super) looks_further: bool,
    /// A guess at the work to prove it.
    pub(super) work: u8,
}

impl Choice {
    const fn play(spot: Spot, work: u16) -> Self {
        Self { spot, looks_further: false, work: work as u8 }
    }

    const fn look_from(spot: Spot) -> Self {
        Self { spot, looks_further: true, work: PREPARE_WORK as u8 }
    }
}

/// What a look at a position settles.
pub(super) enum Finding {
    /// The attacker wins in this many moves.
    Won(u16),
    /// It depends on the choices; defences not among them lose within `floor` moves. With no choice, the mover loses.
    Open {
        floor: u16,
    },
    Held,
}

/// Looks at the position on a probe, where the attacker has `turns` moves left.
pub(super) struct Expansion<'a> {
    pub(super) probe: &'a mut Probe,
    pub(super) kind: Kind,
    pub(super) turns: u16,
    pub(super) choices: &'a mut Vec<Choice>,
    /// How often each point has proven a win so far.
    pub(super) successes: &'a [u16],
}

impl Expansion<'_> {
    pub(super) fn run(mut self, role: Role) -> Finding {
        self.choices.clear();
        match role {
            Role::Attack => self.attack(),
            Role::Prepare(from) => self.prepare(from),
            Role::Defend => self.defend(),
        }
    }

    fn strike_turns(&self) -> u16 {
        self.turns.min(if self.kind == Kind::Vcf { 2 } else { THREAT_TURNS })
    }

    fn attack(&mut self) -> Finding {
        if let Some(strike) = self.probe.strike(self.strike_turns()) {
            return Finding::Won(strike.turns);
        }
        if self.turns < 2 {
            return Finding::Held;
        }
        for four in self.probe.playable_fours() {
            self.offer(four, FORCING_WORK);
        }
        if self.kind == Kind::Vct && self.turns >= FEWEST_TURNS_WITH_A_THREAT {
            let mover = self.probe.board.mover();
            if self.probe.board.must_block() {
                let blocks: Spots = self.probe.board.blocks().collect();
                blocks
                    .without(self.probe.board.fours(mover))
                    .into_iter()
                    .for_each(|block| self.offer(block, FORCING_WORK));
            } else {
                for spot in self.probe.board.near_stones() {
                    if self.is_three(spot) && !self.probe.board.is_foul(spot, mover) {
                        self.offer(spot, FORCING_WORK);
                    }
                }
                self.choices.push(Choice::look_from(Spot::default()));
            }
        }
        Finding::Open { floor: 0 }
    }

    fn is_three(&self, spot: Spot) -> bool {
        matches!(self.probe.board.threat(spot, self.probe.board.mover()), Threat::Three | Threat::DoubleThree)
    }

    fn prepare(&mut self, from: Spot) -> Finding {
        let stop = self.probe.nodes + PREPARE_NODES;
        let mover = self.probe.board.mover();
        let turns = THREAT_TURNS.min(self.turns - 1);
        let candidates =
            if self.probe.is_thorough { self.probe.board.empty_spots() } else { self.probe.preparing_points() };
        let near = self.probe.board.near_stones();
        let untried = candidates.without(self.probe.board.fours(mover)).into_iter();
        for spot in untried.skip_while(|spot| spot.index() < from.index()) {
            if self.probe.nodes > stop && spot.index() > from.index() {
                self.choices.push(Choice::look_from(spot));
                break;
            }
            let board = &self.probe.board;
            let is_new = board.is_empty(spot) && !(self.is_three(spot) && near.contains(spot));
            if is_new
                && !board.is_foul(spot, mover)
                && self.probe.after(spot, |probe| probe.after_pass(|probe| probe.strike(turns))).is_some()
            {
                self.offer(spot, QUIET_WORK);
            }
        }
        Finding::Open { floor: 0 }
    }

    fn offer(&mut self, spot: Spot, work: u16) {
        let board = &self.probe.board;
        let built = DIRECTIONS.map(|direction| match board.pattern(spot, board.mover(), direction) {
            pattern if pattern >= Pattern::ClosedThree => 3,
            pattern if pattern >= Pattern::OpenTwo => 2,
            pattern => u16::from(pattern >= Pattern::ClosedTwo),
        });
        let span = usize::from(board.rules().run() - 1);
        let follows_on = [1, 3].into_iter().filter_map(|ago| board.recent(ago)).any(|last| last.lines_up(spot, span));
        let work = work + BARREN_WORK.saturating_sub(built.iter().sum()) + if follows_on { 0 } else { UNRELATED_WORK };
        let successes = self.successes[spot.index()].min(MOST_SUCCESSES);
        self.choices.push(Choice::play(spot, (work * HALVING_SUCCESSES / (HALVING_SUCCESSES + successes)).max(1)));
    }

    fn defend(&mut self) -> Finding {
        let defender = self.probe.board.mover();
        if self.turns == 0 || self.probe.board.has(defender, Counted::Five) {
            return Finding::Held;
        }
        if self.probe.board.must_block() {
            self.choices.extend(self.probe.board.blocks().map(|block| Choice::play(block, DEFENCE_WORK)));
            return Finding::Open { floor: 1 };
        }
        if self.kind == Kind::Vcf {
            return Finding::Held;
        }
        let turns = self.strike_turns();
        let threat = self.probe.after_pass(|probe| {
            probe.shortest_strike(turns).map(|strike| (strike.turns, probe.spoiling_points(strike)))
        });
        let Some((mut floor, candidates)) = threat else { return Finding::Held };
        for spot in candidates.intersection(self.probe.board.empty_spots()) {
            if !self.probe.board.is_foul(spot, defender) {
                match self.probe.after(spot, |probe| probe.shortest_strike(turns)) {
                    Some(strike) => floor = floor.max(strike.turns),
                    None => self.choices.push(Choice::play(spot, DEFENCE_WORK)),
                }
            }
        }
        Finding::Open { floor }
    }
}
