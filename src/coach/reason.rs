//! Why a move was played.

use crate::bots::Habit;
use crate::rules::{Game, Line, Move};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reason {
    pub(crate) code: &'static str,
    /// The rows that show it.
    pub(crate) lines: Vec<Line>,
}

impl Reason {
    /// The reason for `play` in `game`. A simple bot's is the `habit` that fired.
    pub(crate) fn of(game: &Game, play: Move, habit: Option<Habit>) -> Self {
        let Move::Place(point) = play else { return Self { code: "pass", lines: Vec::new() } };
        let made = game.board().winning_lines(point, game.turn());
        let stopped = game.board().winning_lines(point, game.turn().other());
        let (code, lines) = match habit {
            Some(Habit::Corner) => ("corner", Vec::new()),
            Some(Habit::Centre) => ("centre", Vec::new()),
            Some(Habit::Edge) => ("edge", Vec::new()),
            Some(Habit::Anywhere) => ("random", Vec::new()),
            _ if !made.is_empty() => ("win", made),
            _ if !stopped.is_empty() => ("block", stopped),
            _ => ("estimate", Vec::new()),
        };
        Self { code, lines }
    }
}
