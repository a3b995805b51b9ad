//! What release 0.1.0 (commit a95cd87) promised to Rust programs and to scripts that run its binaries.
//!
//! This file compiles and passes on that commit. If it fails, mend the product.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::Write;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::process::{Command, Stdio};
use std::str::FromStr;
use std::time::Duration;

use inarow::{
    Ending, Foul, Game, IllegalMove, Line, Move, Opponent, Outcome, ParsePointError, Player, Point, Rule, Rules,
    RulesError, SetupError, UnknownName, choose_move,
};

/// Compiles only if each type has the traits in brackets, and those that every exported type has.
macro_rules! implement {
    ([$($bounds:tt)*] $($type:ty),+) => {
        const _: () = {
            const fn check<T>()
            where
                T: Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static + $($bounds)*,
            {
            }
            $(check::<$type>();)+
        };
    };
}

implement!([] Game, Outcome, Line);
implement!([Copy] Ending);
implement!([Copy + Display] Foul);
implement!([Copy + Hash] Rules);
implement!([Copy + Display + FromStr<Err = UnknownName>] Opponent);
implement!([Copy + Hash + Display + FromStr<Err = UnknownName>] Player, Rule);
implement!([Copy + Hash + Display + FromStr<Err = ParsePointError> + Ord] Point);
implement!([Copy + Hash + Display + FromStr<Err = ParsePointError> + From<Point>] Move);
implement!([Copy + Error] IllegalMove, RulesError, SetupError);
implement!([Error] ParsePointError, UnknownName);

type SetUp = fn(Rules, &[Point], &[Point], Player) -> Result<Game, SetupError>;

const _: fn(&Game, Opponent, u64, Duration) -> Result<Move, IllegalMove> = choose_move;
const _: fn(u8, u8, u8, Rule) -> Result<Rules, RulesError> = Rules::new;
const _: fn(Rules) -> Game = Game::new;
const _: SetUp = Game::with_stones;
const _: fn(&Game, Point) -> Option<Player> = Game::stone;
const _: fn(&Game) -> &[Move] = Game::moves;
const _: fn(&mut Game, Point) -> Result<(), IllegalMove> = Game::play;
const _: fn(&mut Game, Move) -> Result<(), IllegalMove> = Game::play;
const _: fn(&mut Game) -> Option<Move> = Game::undo;
const _: fn(Line) -> Vec<Point> = |line| line;
const _: fn(Outcome) -> Option<Player> = |outcome| outcome.winner;
const _: fn(Outcome) -> Ending = |outcome| outcome.by;
const _: fn(Outcome) -> Vec<Line> = |outcome| outcome.lines;
const _: [Ending; 6] =
    [Ending::Line, Ending::FullBoard, Ending::Passes, Ending::Foul(Foul::Overline), Ending::Resignation, Ending::Time];

// A program may match these two with no wildcard, so they can gain no variant.
const _: fn(Player, Move) = |(Player::X | Player::O), (Move::Place(_) | Move::Pass)| ();

const fn state_of(game: &Game) -> (Rules, Player, Option<&Outcome>) {
    (game.rules(), game.turn(), game.outcome())
}

const fn shape_of(rules: Rules) -> (u8, u8, u8, Rule) {
    (rules.width(), rules.height(), rules.run(), rules.rule())
}

fn points(names: &str) -> Vec<Point> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

fn played(rules: Rules, moves: &str) -> Game {
    let mut game = Game::new(rules);
    for name in moves.split_whitespace() {
        game.play(name.parse::<Move>().unwrap()).unwrap();
    }
    game
}

fn assert_names<T: Display + FromStr<Err: Debug> + PartialEq + Debug>(values: &[T], names: &str) {
    assert_eq!(values.iter().map(T::to_string).collect::<Vec<_>>().join(" "), names);
    assert_eq!(names.split(' ').map(|name| name.parse().unwrap()).collect::<Vec<T>>(), values);
    assert!("no such name".parse::<T>().is_err());
}

#[test]
fn values_keep_their_names() {
    use Opponent::{Best, Blocker, Corners, Human, Level, Random, Weights};
    use Rule::{Caro, CaroExact, Freestyle, Omok, Renju, Standard};
    assert_names(&[Player::X, Player::O], "x o");
    assert_names(&[Point::new(0, 0), Point::new(8, 14)], "a1 i15");
    assert_names(&[Move::Place(Point::new(7, 7)), Move::Pass], "h8 pass");
    assert_names(&[Freestyle, Standard, Renju, Omok, Caro, CaroExact], "freestyle standard renju omok caro caro-exact");
    assert_names(
        &[Human, Random, Blocker, Corners, Weights, Level(1), Level(8), Best],
        "human random blocker corners weights level-1 level-8 best",
    );
    let fouls = [Foul::Overline, Foul::DoubleFour, Foul::DoubleThree];
    assert_eq!(fouls.map(|foul| foul.to_string()), ["overline", "double-four", "double-three"]);
}

#[test]
fn constant_functions_stay_constant() {
    const C2: Point = Point::new(2, 1);
    assert_eq!(const { (C2.column(), C2.row()) }, (2_u8, 1_u8));
    assert_eq!(const { [Move::Place(C2).point(), Move::Pass.point()] }, [Some(C2), None]);
    assert_eq!(const { Player::X.other() }, Player::O);
    assert_eq!(const { shape_of(Rules::TIC_TAC_TOE) }, (3, 3, 3, Rule::Freestyle));
    assert_eq!(const { shape_of(Rules::GOMOKU) }, (15, 15, 5, Rule::Freestyle));
    assert!(Point::new(1, 2) < C2, "points sort by column first");
}

#[test]
fn a_game_is_played_won_and_taken_back() {
    let mut game = played(Rules::TIC_TAC_TOE, "a1 a2 b1 b2");
    assert_eq!(state_of(&game), (Rules::TIC_TAC_TOE, Player::X, None));
    assert_eq!(game.legal_points().collect::<Vec<_>>(), points("a3 b3 c3 c2 c1"));
    assert_eq!([game.stone(Point::new(0, 1)), game.stone(Point::new(2, 2))], [Some(Player::O), None]);

    let win = choose_move(&game, Opponent::Best, 1, Duration::from_millis(10)).unwrap();
    game.play(win).unwrap();
    let Outcome { winner, by, lines, .. } = game.outcome().unwrap().clone();
    assert_eq!((winner, by, lines), (Some(Player::X), Ending::Line, vec![points("a1 b1 c1")]));
    assert_eq!(game.play(Point::new(2, 2)), Err(IllegalMove::GameOver));
    assert_eq!(choose_move(&game, Opponent::Random, 1, Duration::ZERO), Err(IllegalMove::GameOver));
    assert_eq!((game.undo(), game.moves().len(), game.outcome()), (Some(win), 4, None));
}

#[test]
fn refusals_keep_their_variants() {
    assert_eq!(Rules::new(2, 23, 3, Rule::Freestyle), Err(RulesError::Size { width: 2, height: 23 }));
    assert_eq!(Rules::new(9, 9, 7, Rule::Freestyle), Err(RulesError::Run(7)));
    assert_eq!(Rules::new(3, 4, 5, Rule::Freestyle), Err(RulesError::RunDoesNotFit { run: 5, width: 3, height: 4 }));
    assert_eq!(Rules::new(9, 9, 4, Rule::Renju), Err(RulesError::NeedsFive(Rule::Renju)));

    let (a1, d4) = (Point::new(0, 0), Point::new(3, 3));
    let set_up = |x, o| Game::with_stones(Rules::TIC_TAC_TOE, &[x], &[o], Player::O);
    assert_eq!(set_up(a1, d4), Err(SetupError::OffBoard(d4)));
    assert_eq!(set_up(a1, a1), Err(SetupError::Repeated(a1)));

    let mut game = set_up(a1, Point::new(1, 1)).unwrap();
    assert_eq!(game.play(a1), Err(IllegalMove::Occupied));
    assert_eq!(game.play(d4), Err(IllegalMove::OffBoard));
    assert_eq!(game.play(Move::Pass), Err(IllegalMove::NoPass));
    let mut renju = played(Rules::new(15, 15, 5, Rule::Renju).unwrap(), "g8 a1 f8 a3 h9 a5 h10 a7");
    assert_eq!(renju.play(Point::new(7, 7)), Err(IllegalMove::Forbidden(Foul::DoubleThree)));
}

const INAROW: &str = env!("CARGO_BIN_EXE_inarow");
const BRAIN: &str = env!("CARGO_BIN_EXE_pbrain-inarow");

/// What `program` prints, or `None` if it fails.
fn try_run(program: &str, arguments: &str, input: &str) -> Option<String> {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace()).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    output.status.success().then(|| String::from_utf8(output.stdout).unwrap())
}

fn run(program: &str, arguments: &str, input: &str) -> String {
    try_run(program, arguments, input).unwrap_or_else(|| panic!("{program} {arguments} failed"))
}

/// Arguments are read from the left, so a final `--help` succeeds only if all before it are understood.
fn assert_understood(program: &str, commands: &[&str]) {
    for command in commands {
        run(program, &format!("{command} --help"), "");
        assert_eq!(try_run(program, &format!("{command} --no-such-flag --help"), ""), None);
    }
}

#[test]
fn the_game_keeps_its_flags() {
    let flags = "--game gomoku --size 6x5 --run 4 --rule standard --opening free --clock 300+5 --opponent human";
    assert!(run(INAROW, flags, "a1\nf5\nb1\ne5\nc1\nd5\nd1\n").contains("Player 1 (X) wins!"));
    let flags = "--game gomoku --opponent best --side o --think 10 --seed 1";
    assert!(run(INAROW, flags, "help\nundo\nredo\nresign\nquit\n").contains("Computer plays h8."));
    for opening in ["swap", "swap2", "kagetsu", "d4"] {
        run(INAROW, &format!("--game gomoku --rule renju --opponent human --opening {opening}"), "");
    }
    assert_understood(INAROW, &["bench", "bench --network"]);
}

#[test]
fn a_seed_repeats_the_games_of_the_release() {
    for (flags, typed, replies) in [
        ("--opponent corners --seed 1", "5\n1\n9\n", "3 9"),
        ("--game gomoku --opponent random --seed 2", "h8\na1\n", "h13 k2"),
        ("--game gomoku --opponent weights --seed 3", "h8\na1\n", "i9 i8"),
    ] {
        let printed = run(INAROW, flags, typed);
        let played = printed.split("Computer plays ").skip(1).filter_map(|rest| rest.split('.').next());
        assert_eq!(played.collect::<Vec<_>>().join(" "), replies, "{flags}");
    }
}

#[test]
fn convert_and_solve_keep_their_flags() {
    let convert = |flags| run(INAROW, &format!("convert - {flags}"), "(;B[aa])(;B[bb];W[cc])");
    assert_eq!(convert("--to moves"), "a15\n");
    assert!(convert("--to psq --size 20").starts_with("Piskvorky 20x20"));
    assert_eq!(
        convert("--to sgf --game 2 --rule standard --size 6x5 --run 4"),
        "(;GM[4]FF[4]CA[UTF-8]AP[inarow:1]SZ[6:5]RU[standard]RUN[4];B[bb];W[cc])\n"
    );

    let position = "--rule standard --size 7 --run 4 --x a1,b1 --o g7 --to-move x --moves c1,g5";
    for kind in ["vcf", "vct"] {
        let answer = run(INAROW, &format!("solve {position} --kind {kind} --shortest --time 60000 --json"), "");
        assert_eq!(answer, "{\"result\": \"win\", \"line\": [\"d1\"]}\n");
    }
}

#[test]
fn both_binaries_give_their_help_and_version() {
    for (program, name) in [(INAROW, "inarow"), (BRAIN, "pbrain-inarow")] {
        for flag in ["-h", "--help"] {
            assert!(run(program, flag, "").contains(&format!("Usage: {name}")));
        }
        for flag in ["-V", "--version"] {
            assert_eq!(run(program, flag, ""), format!("{name} {}\n", env!("CARGO_PKG_VERSION")));
        }
    }
}

#[test]
fn the_brain_keeps_its_commands_and_keys() {
    let keys = "rule 1,timeout_turn 5000,timeout_match 0,time_left 60000,max_memory 0,max_node 100,thread_num 1";
    let settings = keys.split(',').map(|key| format!("INFO {key}\n")).collect::<Vec<_>>().concat();
    let commands = "START 15\nBOARD\n0,0,2\n1,0,2\n2,0,2\n3,0,2\nDONE\nTAKEBACK 4,0\nRESTART\n\
                    INFO opponent weights\nRECTSTART 9,7\nBEGIN\nEND\n";
    assert_eq!(run(BRAIN, "", &(settings + commands)), "OK\n4,0\nOK\nOK\nOK\n4,3\n");
}

/// `cargo xtask train` and `cargo xtask match` hand their arguments to this binary.
#[cfg(feature = "train")]
#[test]
fn training_keeps_its_flags() {
    assert_understood(
        env!("CARGO_BIN_EXE_inarow-train"),
        &[
            "generations --folder f --start s --generations 1 --games 1 --remember 1 --rule renju --nodes 1 \
             --epochs 1 --gate-pairs 1 --seed 1",
            "rounds --folder f --rounds 1 --games 1 --nodes 1",
            "play FILE --engine tables --rule renju --games 1 --nodes 1 --seed 1",
            "fit ONE TWO --out WEIGHTS --epochs 1",
            "export ONE TWO --out SAMPLES",
            "duel level-5 level-4 --rule renju --size 15 --pairs 1 --sprt 0,10 --nodes 1 --think 1 --seed 1",
            "tune tables --pairs 1 --nodes 1 --keep fours_depth --seed 1",
            "calibrate network --rule renju --games 1 --nodes 1 --seed 1",
            "openings --count 1 --rule renju --seed 1",
            "puzzles --out FILE --seed 1",
            "match A B --rule renju --size 15 --time 50 --pairs 2000 --sprt 0,10 --at-once 2 --referee inarow",
            "match A B --nodes 1000 --openings openings.txt --skip 1 --save games.tsv --minutes 5 --pause 10",
        ],
    );
}
