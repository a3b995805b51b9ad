//! One game between two entrants, and the pair of games that an opening gets.

use std::time::Duration;

use anyhow::{Context, Result};

use super::results::{ADJUDICATED, FORFEIT, GameResult, Pair, TimeUsed};
use crate::rules::{Game, Move, Player, list};

pub(crate) enum Reply {
    Play(Move),
    /// Ends the game with this winner, or in a draw. Only an engine in this process is trusted to say so.
    Adjudicate(Option<Player>),
}

pub(crate) trait Entrant {
    /// An error ends the match.
    fn new_game(&mut self, seed: u64) -> Result<()>;

    /// What the entrant does as the side to move, and how long it thought. An error forfeits the game.
    fn reply(&mut self, game: &Game) -> Result<(Reply, Duration)>;
}

pub(crate) struct Opening {
    /// Its place in the match, from 1.
    pub(crate) number: usize,
    pub(crate) game: Game,
    /// Both entrants get this seed in both games.
    pub(crate) seed: u64,
}

pub(crate) fn play_pair(entrants: &mut [impl Entrant; 2], opening: &Opening) -> Result<Pair> {
    let games = [play(entrants, opening, Player::X)?, play(entrants, opening, Player::O)?];
    Ok(Pair { opening: opening.number, games })
}

/// An entrant that crashes, hangs or plays on a stone forfeits. A foul stands, and loses.
fn play(entrants: &mut [impl Entrant; 2], opening: &Opening, first_plays: Player) -> Result<GameResult> {
    entrants.iter_mut().try_for_each(|entrant| entrant.new_game(opening.seed))?;
    let mut game = opening.game.clone();
    let mut time_used = [TimeUsed::default(); 2];
    let (winner, ending) = loop {
        if let Some(outcome) = game.outcome() {
            break (outcome.winner, outcome.by.name());
        }
        let mover = game.turn();
        let seat = usize::from(mover != first_plays);
        let played = match entrants[seat].reply(&game) {
            Ok((Reply::Adjudicate(winner), _)) => break (winner, ADJUDICATED),
            Ok((Reply::Play(play), time)) => {
                time_used[seat].add_move(time);
                game.play_recorded(play).with_context(|| format!("it played {play}"))
            }
            Err(fault) => Err(fault),
        };
        if let Err(fault) = played {
            eprintln!("the {} engine forfeits: {fault:#}", ["first", "second"][seat]);
            break (Some(mover.other()), FORFEIT);
        }
    };
    let half_points = winner.map_or(1, |winner| 2 * usize::from(winner == first_plays));
    Ok(GameResult { half_points, ending, time_used, moves: list::write(game.moves()) })
}
