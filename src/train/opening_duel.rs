//! What the computer's choices in an opening are worth: `best` plays a copy of itself that makes them at random.
//!
//! Each pair of games has either side open once. All limits are in nodes, so any machine gives the same games.

use anyhow::{Result, anyhow};

use super::arena::game::{Entrant, Reply};
use super::arena::local::Local;
use super::arena::statistics::Tally;
use super::contender::Contender;
use crate::bots::{KeptTable, Opponent};
use crate::rules::{Game, Opening, Phase, Player};
use crate::session::{Options, Seat, Session};

#[derive(clap::Args)]
pub(super) struct Args {
    /// swap, swap2, soosyrv-8 or taraguchi-10
    opening: Opening,
    /// Who makes the second side's choices: `random` picks among those allowed, and among the points near the stones
    #[arg(long, default_value = "random")]
    against: Opponent,
    #[arg(long, default_value_t = 100)]
    pairs: u32,
    /// The time that `best` plans each choice for, in milliseconds
    #[arg(long, default_value_t = 200)]
    think: u32,
    /// Nodes for each move after the opening
    #[arg(long, default_value_t = 20_000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

impl Args {
    /// The game once its opening is over, and the colour of `best`.
    fn open(&self, seed: u64, side: Player) -> Result<(Game, Player)> {
        let (opening, think) = (self.opening, self.think);
        let options = format!("game gomoku\nrule renju\nopponent human\nopening {opening}\nside {side}\nthink {think}");
        let mut session = Session::new(&Options::from_lines(&options), seed).map_err(|why| anyhow!("{why}"))?;
        while session.view().phase != Phase::Move {
            let mut request = session.request().map_err(|why| anyhow!("{why}"))?;
            request.opponent = if session.view().seat == Seat::First { Opponent::Best } else { self.against };
            let mut thinking = request.think(&mut KeptTable::default());
            let decision = std::iter::repeat_with(|| thinking.step(u32::MAX, 0)).flatten().next();
            session.act(decision.expect("it repeats for ever").into()).map_err(|why| anyhow!("{why}"))?;
        }
        let view = session.view();
        Ok((view.game, view.side))
    }

    /// The winner, and the colour of `best`.
    fn play(&self, seed: u64, side: Player) -> Result<(Option<Player>, Player)> {
        let (mut game, side) = self.open(seed, side)?;
        let mut engine = Local::engine(Contender::parse("network", game.rules(), self.nodes)?);
        engine.new_game(seed)?;
        let winner = loop {
            match game.outcome() {
                Some(outcome) => break outcome.winner,
                None => match engine.reply(&game)?.0 {
                    Reply::Play(play) => game.play(play)?,
                    Reply::Adjudicate(winner) => break winner,
                },
            }
        };
        Ok((winner, side))
    }
}

pub(super) fn run(args: &Args) -> Result<()> {
    anyhow::ensure!(args.opening != Opening::Free, "a free opening has no choices to test");
    let half_points = |winner: Option<Player>, side| winner.map_or(1, |winner| 2 * usize::from(winner == side));
    let (mut tally, mut of_black) = (Tally::default(), 0);
    for pair in 0..args.pairs {
        let seed = u64::from(args.seed) << 32 | u64::from(pair);
        let games = [args.play(seed, Player::X)?, args.play(seed, Player::O)?];
        tally.add(games.map(|(winner, side)| half_points(winner, side)));
        of_black += games.iter().map(|&(winner, _)| half_points(winner, Player::X)).sum::<usize>();
    }
    println!("{tally}\nBlack scored {:.1}%", 25.0 * of_black as f64 / f64::from(args.pairs));
    Ok(())
}
