//! Quick matches inside one process. By nodes, they come out the same on any machine, busy or not.

use std::time::Duration;

use fastrand::Rng;

use super::player::{self, Contender};
use super::statistics::{Sprt, Tally, Verdict};
use crate::engine::board::mix;
use crate::engine::score::{Score, is_win};
use crate::engine::search::SearchOptions;
use crate::rules::{Game, Player, Rule, Rules};
use crate::{Opponent, choose_move};

const OPENING_MARGIN: Score = 120;
/// A game of an engine this long is called a draw, and a win that it sees is not played out.
const LONGEST_GAME: usize = 100;
const REPORT_EVERY: u32 = 250;

#[derive(clap::Args)]
pub(super) struct Args {
    /// An opponent's name, or an engine: `tables` or `network`, either with `=FILE`, then any changes,
    /// as in `network=FILE,nodes=9000,razor=60` or `tables,microseconds=5000`
    pub(super) first: String,
    /// The same, for the other side
    pub(super) second: String,
    #[arg(long, default_value = "freestyle")]
    pub(super) rule: Rule,
    /// The board's side
    #[arg(long, default_value_t = player::SIDE, value_parser = clap::value_parser!(u8).range(9..=22))]
    pub(super) size: u8,
    /// Openings, each played from both sides
    #[arg(long, default_value_t = 200)]
    pub(super) pairs: u32,
    /// Stop once it is clear which of two Elo gains is nearer the truth, such as 0,10
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    pub(super) sprt: Option<Sprt>,
    /// Nodes for each move of an engine
    #[arg(long, default_value_t = 10_000)]
    pub(super) nodes: u64,
    /// Milliseconds for each move of `best`
    #[arg(long, default_value_t = 200)]
    pub(super) think: u64,
    #[arg(long, default_value_t = 1)]
    pub(super) seed: u64,
}

pub(super) enum Entrant {
    Engine(Contender),
    Bot(Opponent, Duration),
}

impl Entrant {
    fn parse(text: &str, rules: Rules, args: &Args) -> Result<Self, String> {
        match text.parse() {
            Ok(opponent) => Ok(Self::Bot(opponent, Duration::from_millis(args.think))),
            Err(_) => Contender::parse(text, rules, args.nodes).map(Self::Engine),
        }
    }
}

/// Plays on from an opening, with X's entrant first, and returns the winner.
fn play(mut game: Game, entrants: [&Entrant; 2], seed: u64) -> Option<Player> {
    let mut tables = [None, None];
    while game.outcome().is_none() {
        let side = game.turn() as usize;
        let chosen = match entrants[side] {
            Entrant::Bot(opponent, think) => choose_move(&game, *opponent, seed, *think).ok()?,
            Entrant::Engine(_) if game.moves().len() >= LONGEST_GAME => return None,
            Entrant::Engine(engine) => {
                let table = tables[side].get_or_insert_with(|| engine.table());
                let search = engine.search(&game, table, SearchOptions { seed, ..SearchOptions::default() });
                if is_win(search.score()) {
                    return Some(game.turn());
                }
                search.best_move()
            }
        };
        if game.play(chosen).is_err() {
            return Some(game.turn().other());
        }
    }
    game.outcome()?.winner
}

/// The first entrant's half points in each game, for one fresh opening played from both sides.
pub(super) fn play_pair(rules: Rules, [first, second]: [&Entrant; 2], rng: &mut Rng) -> [usize; 2] {
    let (opening, seed) = (Contender::by_tables(rules, 0).opening(rules, OPENING_MARGIN, rng), rng.u64(..));
    let half_points =
        |entrants, side| play(opening.clone(), entrants, seed).map_or(1, |winner| 2 * usize::from(winner == side));
    [half_points([first, second], Player::X), half_points([second, first], Player::O)]
}

/// Plays the match, prints its result, and says whether the first entrant passed the sequential test.
pub(super) fn run(args: &Args) -> Result<bool, String> {
    let rules = player::rules(args.rule, args.size)?;
    let (first, second) = (Entrant::parse(&args.first, rules, args)?, Entrant::parse(&args.second, rules, args)?);
    let (mut rng, mut tally) = (Rng::with_seed(mix(args.seed)), Tally::default());
    let verdict = |tally: &Tally| args.sprt.map(|sprt| sprt.verdict(tally));
    while tally.pairs() < args.pairs && matches!(verdict(&tally), None | Some(Verdict::Open { .. })) {
        tally.add(play_pair(rules, [&first, &second], &mut rng));
        if tally.pairs() % REPORT_EVERY == 0 && tally.pairs() < args.pairs {
            eprintln!("{tally}");
        }
    }
    let sprt = verdict(&tally).map(|verdict| format!("; {verdict}")).unwrap_or_default();
    println!("{} v {}: {tally}{sprt}", args.first, args.second);
    Ok(verdict(&tally) == Some(Verdict::Passed))
}
