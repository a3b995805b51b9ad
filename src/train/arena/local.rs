//! Entrants in this process. Under a node limit they play the same games on any machine, busy or not.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::game::{Entrant, Reply};
use crate::bots::{Opponent, choose_move};
use crate::engine::score::is_win;
use crate::engine::transposition::TranspositionTable;
use crate::rules::Game;
use crate::train::contender::Contender;

/// An engine calls a game of this length a draw. Nor does it play out a win that it sees.
const LONGEST_GAME: usize = 100;

#[derive(Clone)]
enum Mover {
    /// An engine, with its table and the nodes that it has spent in the current game.
    Engine(Box<Contender>, Option<(Arc<TranspositionTable>, u64)>),
    /// An opponent, with its time for a move.
    Bot(Opponent, Duration),
}

#[derive(Clone)]
pub(crate) struct Local {
    mover: Mover,
    seed: u64,
}

impl Local {
    pub(crate) fn engine(engine: Contender) -> Self {
        Self { mover: Mover::Engine(engine.into(), None), seed: 0 }
    }

    pub(crate) const fn bot(opponent: Opponent, think: Duration) -> Self {
        Self { mover: Mover::Bot(opponent, think), seed: 0 }
    }
}

impl Entrant for Local {
    fn new_game(&mut self, seed: u64) -> Result<()> {
        self.seed = seed;
        if let Mover::Engine(_, playing) = &mut self.mover {
            *playing = None;
        }
        Ok(())
    }

    fn reply(&mut self, game: &Game) -> Result<(Reply, Duration)> {
        let (asked, seed) = (Instant::now(), self.seed);
        let reply = match &mut self.mover {
            Mover::Bot(opponent, think) => Reply::Play(choose_move(game, *opponent, seed, *think)?),
            Mover::Engine(..) if game.moves().len() >= LONGEST_GAME => Reply::Adjudicate(None),
            Mover::Engine(engine, playing) => {
                let (table, spent) = playing.get_or_insert_with(|| (engine.table(), 0));
                let search = engine.take_turn(game, table, seed, *spent);
                *spent += search.nodes();
                if is_win(search.score()) {
                    Reply::Adjudicate(Some(game.turn()))
                } else {
                    Reply::Play(search.best_move())
                }
            }
        };
        Ok((reply, asked.elapsed()))
    }
}
