//! Why a move was played: the first of a list of claims that is true of it.

use super::exact;
use super::prover::{Prover, forced_block};
use super::threats::{Sight, Threat, winning_points};
use crate::bots::Habit;
use crate::engine::solver::{Order, Proof};
use crate::rules::{Game, Line, Move, Point};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reason {
    pub(crate) code: &'static str,
    /// The rows that show it.
    pub(crate) lines: Vec<Line>,
    /// For a forced win: the proof from the position after the move.
    pub(crate) proof: Option<Proof>,
    /// The move threatens to win, but is proven to lose once that is blocked.
    pub(crate) only_delays: bool,
}

impl Reason {
    pub(crate) const fn new(code: &'static str, lines: Vec<Line>) -> Self {
        Self { code, lines, proof: None, only_delays: false }
    }

    /// The reason that the rules alone give: a pass, a win, a block, or the `habit` of a simple bot.
    pub(crate) fn evident(game: &Game, play: Move, habit: Option<Habit>) -> Option<Self> {
        let Move::Place(point) = play else { return Some(Self::new("pass", Vec::new())) };
        let (board, other) = (game.board(), game.turn().other());
        let code = match habit {
            Some(Habit::Corner) => "corner",
            Some(Habit::Centre) => "centre",
            Some(Habit::Edge) => "edge",
            Some(Habit::Anywhere) => "random",
            _ if board.wins(point, game.turn()) => {
                return Some(Self::new("win", board.winning_lines(point, game.turn())));
            }
            _ => {
                // In caro a row is also stopped from beyond its end.
                let blocked = game.after(play);
                let is_stopped = |&at: &Point| at == point || !blocked.board().wins(at, other);
                let stopped = winning_points(board, other).into_iter().find(is_stopped)?;
                return Some(Self::new("block", board.winning_lines(stopped, other)));
            }
        };
        Some(Self::new(code, Vec::new()))
    }

    /// The reason for a move of the engine's. A forced win is looked for with `nodes` nodes.
    pub(crate) async fn of(game: &Game, play: Move, nodes: u64) -> Self {
        let point = match (Self::evident(game, play, None), play) {
            (None, Move::Place(point)) => point,
            (evident, _) => return evident.unwrap_or(Self::new("pass", Vec::new())),
        };
        let next = game.after(play);
        let made = Sight::new(game.board(), game.turn()).threats_through(point);
        if made.len() > 1 {
            return Self::new("fork", rows(made));
        }
        let value = exact::is_small(&next).then(|| exact::solve(&next).0);
        let mut prover = Prover { nodes_each: nodes, nodes_left: 2 * nodes, order: Order::Guided };
        if value.is_none_or(|value| value < 0)
            && let Some(proof) = prover.win(&next, game.turn()).await
        {
            let end = proof.line.iter().fold(next, |game, &play| game.after(play));
            let lines = end.outcome().map(|outcome| outcome.lines.clone()).unwrap_or_default();
            return Self { proof: Some(proof), ..Self::new("forced-win", lines) };
        }
        let only_delays = match forced_block(&next) {
            Some(block) if winning_points(next.board(), next.turn()).is_empty() => {
                prover.win(&next.after(block), next.turn()).await.is_some()
            }
            _ => false,
        };
        let reason = Self::defensive(game, &next).unwrap_or_else(|| match made.first() {
            Some(threat) => Self::new(if threat.is_four { "threat" } else { "three" }, rows(made)),
            None if value == Some(0) => Self::new("draw", Vec::new()),
            None => Self::quiet(game, point),
        });
        Self { only_delays, ..reason }
    }

    /// What the move from `game` to `next` leaves the other side without.
    fn defensive(game: &Game, next: &Game) -> Option<Self> {
        let (mut before, mut now) = (Sight::new(game.board(), next.turn()), Sight::new(next.board(), next.turn()));
        let threats = before.threats();
        if !threats.is_empty() {
            // A four that was left standing is no defence of anything.
            return now.threats().is_empty().then(|| Self::new("block-three", rows(threats)));
        }
        let fork = *before.forks().first()?;
        let forks_left = now.forks();
        let code = match forced_block(next) {
            _ if forks_left.is_empty() => "stop-fork",
            Some(Move::Place(block)) if !forks_left.contains(&block) => {
                let lines = next.board().winning_lines(block, game.turn());
                return Some(Self::new("delay-fork", lines));
            }
            _ => return None,
        };
        Some(Self::new(code, rows(before.threats_through(fork))))
    }

    /// An estimate, with the fullest row that the move adds to or gets in the way of.
    fn quiet(game: &Game, point: Point) -> Self {
        let fullest = |player| Sight::new(game.board(), player).fullest_row(point);
        match (fullest(game.turn()), fullest(game.turn().other())) {
            ((_, own), (line, theirs)) if theirs > own => Self::new("hinder", vec![line]),
            ((line, own), _) if own > 0 => Self::new("build", vec![line]),
            _ => Self::new("estimate", Vec::new()),
        }
    }
}

/// Whether the move from `game` to `next` faced two threats, and leaves one that wins.
pub(crate) fn is_outnumbered(game: &Game, next: &Game) -> bool {
    let other = game.turn().other();
    let threats = |game: &Game| Sight::new(game.board(), other).threats().len();
    let wins = |game: &Game, player| winning_points(game.board(), player).len();
    // In caro an open four can still be stopped, from beyond its end.
    let three_wins = !game.rules().rule().blocks_void_a_run();
    next.outcome().is_none()
        && (threats(game) > 1 || wins(game, other) > 1)
        && (wins(next, other) > 0 || (three_wins && threats(next) > 0 && wins(next, game.turn()) == 0))
}

fn rows(threats: Vec<Threat>) -> Vec<Line> {
    threats.into_iter().map(|threat| threat.line).collect()
}
