//! Quick matches inside one process, by nodes, so that a busy machine does not bias them.

use std::path::Path;
use std::time::Duration;

use fastrand::Rng;

use super::player::{self, Contender};
use super::weights_file;
use crate::engine::board::mix;
use crate::engine::score::{Score, is_win};
use crate::engine::search::Settings;
use crate::engine::weights::Weights;
use crate::rules::{Game, Player, Rule, Rules};
use crate::{Opponent, choose_move};

const OPENING_MARGIN: Score = 120;
/// A game of `engine` this long is called a draw, and a win that it sees is not played out.
const LONGEST_GAME: usize = 100;

#[derive(clap::Args)]
pub(super) struct Args {
    /// An opponent's name, or `engine` with changes, such as `engine,weights=FILE,nodes=9000,razor=60`
    first: String,
    /// The same, for the other side
    second: String,
    #[arg(long, default_value = "freestyle")]
    rule: Rule,
    /// Openings, each played from both sides
    #[arg(long, default_value_t = 200)]
    pairs: u32,
    /// Nodes for each move of `engine`
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
    /// Milliseconds for each move of `best`
    #[arg(long, default_value_t = 200)]
    think: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(super) enum Entrant {
    Engine(Contender),
    Bot(Opponent, Duration),
}

impl Entrant {
    fn parse(text: &str, rules: Rules, args: &Args) -> Result<Self, String> {
        let mut parts = text.split(',');
        if parts.next() != Some("engine") {
            let opponent = text.parse().map_err(|error| format!("{error}, or engine"))?;
            return Ok(Self::Bot(opponent, Duration::from_millis(args.think)));
        }
        let (mut weights, mut nodes, mut tuning) = (None, args.nodes, crate::engine::tuning::Tuning::SHIPPED);
        for part in parts {
            let bad = || format!("\"{part}\" is not weights=FILE, nodes=NUMBER, or a tuned number's NAME=NUMBER");
            match part.split_once('=').ok_or_else(bad)? {
                ("weights", path) => weights = Some(Path::new(path)),
                ("nodes", number) => nodes = number.parse().map_err(|_| bad())?,
                (name, number) => {
                    let (_, knob, _) = tuning.knobs().into_iter().find(|knob| knob.0 == name).ok_or_else(bad)?;
                    *knob = number.parse().map_err(|_| bad())?;
                }
            }
        }
        let mut engine = Contender::new(rules, &weights_file::read(weights)?, nodes);
        engine.tuning = tuning;
        Ok(Self::Engine(engine))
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
                let search = engine.search(&game, table, Settings { seed, ..Settings::default() });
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

/// The first entrant's points, from 0 to 2, for one fresh opening played from both sides.
pub(super) fn play_pair(judge: &Contender, rules: Rules, [first, second]: [&Entrant; 2], rng: &mut Rng) -> f64 {
    let (opening, seed) = (judge.opening(rules, OPENING_MARGIN, rng), rng.u64(..));
    let points = |entrants, side| play(opening.clone(), entrants, seed).map_or(0.5, |winner| f64::from(winner == side));
    points([first, second], Player::X) + points([second, first], Player::O)
}

pub(super) fn run(args: &Args) -> Result<(), String> {
    let rules = player::rules(args.rule)?;
    let (first, second) = (Entrant::parse(&args.first, rules, args)?, Entrant::parse(&args.second, rules, args)?);
    let judge = Contender::new(rules, &Weights::shipped(), args.nodes);
    let mut rng = Rng::with_seed(mix(args.seed));
    let pairs = f64::from(args.pairs.max(1));
    let shares: Vec<f64> =
        (0..args.pairs).map(|_| play_pair(&judge, rules, [&first, &second], &mut rng) / 2.0).collect();
    let share = shares.iter().sum::<f64>() / pairs;
    let margin = 1.96 * shares.iter().map(|pair| (pair - share).powi(2)).sum::<f64>().sqrt() / pairs;
    let elo = 400.0 * (share / (1.0 - share)).log10();
    println!(
        "{} v {}: {:.1}% ± {:.1} over {} games, {elo:+.0} Elo",
        args.first,
        args.second,
        100.0 * share,
        100.0 * margin,
        2 * args.pairs
    );
    Ok(())
}
