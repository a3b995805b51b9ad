//! Makes the site's puzzles from games between the engine's levels.

use std::collections::HashSet;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use fastrand::Rng;

use crate::bots::{Opponent, choose_move};
use crate::coach::slices::at_once;
use crate::coach::task::{self, EFFORTS, Ruling, Task};
use crate::coach::{Prover, exact};
use crate::engine::board::mix;
use crate::engine::solver::Verdict;
use crate::rules::{Game, Move, Player, Point, Rule, Rules, list};

/// For each grade: the most moves in its combinations, and how many wins and defences it has room for.
const GRADES: [(u16, usize, usize); 5] = [(1, 28, 12), (3, 92, 18), (5, 104, 18), (7, 72, 8), (14, 64, 0)];
/// Fewer than there is room for, since the last few of a rare kind take very long to find.
const PUZZLES: usize = 320;
/// The first two grades each begin with this many wins, and as many defences, in tic-tac-toe.
const SMALL_PUZZLES: usize = 4;
const RULES: [Rule; 6] =
    [Rule::Freestyle, Rule::Freestyle, Rule::Renju, Rule::Freestyle, Rule::Standard, Rule::Freestyle];
/// Fuller boards are hard to read on a phone.
const MOST_STONES: usize = 50;
/// A puzzle must be settled with this, a fraction of what the page allows, so that the page answers promptly.
const NODES: u64 = EFFORTS[0] / 10;
const FIRST_LOOK_NODES: u64 = 3_000;
/// Combinations come near the end of a game.
const LAST_POSITIONS: usize = 22;
/// Up to this length, a win is proven to be the shortest by threats.
const MOST_EXACT_TURNS: u16 = 5;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(long, default_value = "www/site/puzzles/puzzles.json")]
    out: PathBuf,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct Puzzle {
    game: Game,
    is_win: bool,
    /// The length of the win to find, or to stop.
    turns: u16,
    solution: Move,
}

impl Puzzle {
    fn grade(&self) -> Option<usize> {
        GRADES.iter().position(|&(most_turns, ..)| self.turns <= most_turns)
    }

    fn is_small(&self) -> bool {
        self.game.rules() == Rules::TIC_TAC_TOE
    }

    /// The same for all eight images of a position.
    fn id(&self) -> u32 {
        let last = self.game.rules().width() - 1;
        let key = |symmetry: u8| {
            let stone_key = |(point, player): (Point, Player)| {
                let flip = |value: u8, bit: u8| u64::from(if symmetry & bit == 0 { value } else { last - value });
                let (column, row) = (flip(point.column(), 1), flip(point.row(), 2));
                mix(1 + player as u64 + 2 * if symmetry & 4 == 0 { column * 32 + row } else { row * 32 + column })
            };
            self.game.board().stones().map(stone_key).fold(0, u64::wrapping_add)
        };
        (0..8).map(key).min().unwrap_or_default() as u32
    }

    /// `docs/storage.md` describes the line.
    fn to_line(&self) -> String {
        format!(
            "  \"{:08x} {} {} {} {} {} {}\"",
            self.id(),
            self.grade().unwrap_or_default() + 1,
            if self.is_small() { "tic-tac-toe".into() } else { self.game.rules().rule().to_string() },
            if self.is_win { "win" } else { "defend" },
            self.turns,
            self.solution,
            list::write(self.game.moves())
        )
    }
}

#[derive(Default)]
struct Collection {
    puzzles: Vec<Puzzle>,
    ids: HashSet<u32>,
}

impl Collection {
    fn has_room(&self, puzzle: &Puzzle) -> bool {
        let Some(grade) = puzzle.grade() else { return false };
        let (_, wins, defences) = GRADES[grade];
        let room = match (puzzle.is_small(), puzzle.is_win) {
            (true, _) => SMALL_PUZZLES,
            (false, true) => wins,
            (false, false) => defences,
        };
        let taken = self.puzzles.iter().filter(|other| other.grade() == Some(grade) && other.is_win == puzzle.is_win);
        taken.count() < room && !self.ids.contains(&puzzle.id())
    }

    /// Takes at most one puzzle from a game, so that no two are stages of one combination.
    fn take_from(&mut self, played: &Game, rng: &mut Rng) {
        let mut positions = Vec::new();
        let mut game = played.clone();
        while positions.len() < LAST_POSITIONS && game.undo().is_some() {
            positions.extend((game.moves().len() <= MOST_STONES).then(|| game.clone()));
        }
        let mut drafts: Vec<Puzzle> = positions.into_iter().filter_map(draft).collect();
        // The rare kinds get the first chance: defences, and long wins.
        drafts.sort_by_cached_key(|draft| (draft.is_win, std::cmp::Reverse(draft.grade()), rng.u32(..)));
        for draft in drafts {
            if self.has_room(&draft)
                && let Some(puzzle) = if draft.is_win { confirm_win(draft) } else { confirm_defence(draft) }
                && self.has_room(&puzzle)
            {
                self.ids.insert(puzzle.id());
                return self.puzzles.push(puzzle);
            }
        }
    }
}

pub(super) fn run(args: &Args) -> Result<()> {
    let (mut collection, mut rng) = (Collection::default(), Rng::with_seed(mix(args.seed)));
    for number in 0.. {
        let rules = match collection.puzzles.len() {
            PUZZLES => break,
            count if count < 4 * SMALL_PUZZLES => Rules::TIC_TAC_TOE,
            _ => super::contender::rules(RULES[number % RULES.len()], super::contender::SIDE)?,
        };
        collection.take_from(&play(rules, &mut rng), &mut rng);
        if number % 25 == 0 {
            eprintln!("{} of {PUZZLES} puzzles after {number} games", collection.puzzles.len());
        }
    }
    let mut puzzles = collection.puzzles;
    puzzles.sort_by_key(|puzzle| {
        (puzzle.grade(), !puzzle.is_small(), puzzle.turns, !puzzle.is_win, puzzle.game.moves().len())
    });
    let lines: Vec<String> = puzzles.iter().map(Puzzle::to_line).collect();
    std::fs::write(&args.out, format!("[\n{}\n]\n", lines.join(",\n"))).with_context(|| args.out.display().to_string())
}

fn play(rules: Rules, rng: &mut Rng) -> Game {
    let levels = if rules == Rules::TIC_TAC_TOE { 1..=4 } else { 4..=6 };
    let sides = Player::BOTH.map(|_| Opponent::Level(rng.u8(levels.clone())));
    let mut game = Game::new(rules);
    while game.moves().len() <= MOST_STONES
        && let Ok(play) = choose_move(&game, sides[game.turn() as usize], rng.u64(..), Duration::ZERO)
    {
        game.play(play).ok();
    }
    game
}

const fn prover(nodes_each: u64) -> Prover {
    Prover { nodes_each, nodes_left: u64::MAX }
}

/// What a quick look suggests that a position could be.
fn draft(game: Game) -> Option<Puzzle> {
    let mut prover = prover(FIRST_LOOK_NODES);
    let win = at_once(prover.win(&game, game.turn()));
    let is_win = win.is_some();
    let proof = win.or_else(|| at_once(prover.threat(&game)))?;
    Some(Puzzle { game, is_win, turns: proof.turns, solution: proof.line[0] })
}

/// No shorter win may be found, and the page's judge must accept it to the end.
fn confirm_win(draft: Puzzle) -> Option<Puzzle> {
    let Task::Win(proof) = at_once(task::pose_with(&draft.game, NODES)) else { return None };
    let shorter = || at_once(prover(NODES).verdict(&draft.game, draft.game.turn(), proof.turns - 1, false));
    if proof.turns <= MOST_EXACT_TURNS && shorter() != Verdict::None {
        return None;
    }
    let (mut game, mut attack) = (draft.game.clone(), proof.line[0]);
    for turn in 1..=proof.turns {
        game.play(attack).ok()?;
        match at_once(task::judge(&game, true, NODES)) {
            Ruling::Solved if turn == proof.turns => {
                return Some(Puzzle { turns: turn, solution: proof.line[0], ..draft });
            }
            Ruling::Right(reply) => game.play(reply).ok()?,
            _ => return None,
        }
        attack = at_once(prover(NODES).win(&game, game.turn()))?.line[0];
    }
    None
}

/// Every move but one must lose by force, and after that one the attacker must have no win by threats.
fn confirm_defence(draft: Puzzle) -> Option<Puzzle> {
    let attacker = draft.game.turn().other();
    let mut holding = None;
    // A second defence is likeliest near the threat, and ends the search.
    let threat = draft.solution.point()?;
    let mut points: Vec<Point> = draft.game.legal_points().collect();
    points.sort_by_key(|point| point.column().abs_diff(threat.column()).max(point.row().abs_diff(threat.row())));
    for point in points {
        let mut game = draft.game.clone();
        game.play(point).ok()?;
        match at_once(prover(NODES).verdict(&game, attacker, u16::MAX, false)) {
            Verdict::Win(_) => {}
            Verdict::None if holding.is_none() => holding = Some((point, game)),
            _ => return None,
        }
    }
    let (point, held) = holding?;
    let is_solved = at_once(task::judge(&held, false, NODES)) == Ruling::Solved;
    // The page looks harder, and must not find that the defender can win instead.
    let is_posed = || at_once(task::pose_with(&draft.game, EFFORTS[0])) == Task::Defend(point.into());
    // With one point left there is nothing to find.
    let has_choice = !exact::is_small(&held) || held.outcome().is_none();
    (is_solved && has_choice && is_posed()).then_some(Puzzle { solution: point.into(), ..draft })
}
