use std::time::Duration;

use anyhow::{Context, Result};

use super::game::{Entrant, Opening, Reply, play_pair};
use super::match_file::MatchFile;
use super::results::Results;
use super::runner::Match;
use super::statistics::Verdict;
use super::{openings, pbrain};
use crate::rules::{Game, Move, Point, Rule, Rules, list};
use crate::test_support::after;
use crate::train::scratch::Scratch;

/// Plays the same moves in every game, and crashes when they run out.
struct Scripted {
    script: Vec<Move>,
    played: usize,
}

impl Entrant for Scripted {
    fn new_game(&mut self, _seed: u64) -> Result<()> {
        self.played = 0;
        Ok(())
    }

    fn reply(&mut self, _game: &Game) -> Result<(Reply, Duration)> {
        self.played += 1;
        Ok((Reply::Play(*self.script.get(self.played - 1).context("it has exited")?), Duration::from_millis(5)))
    }
}

const FIVE: &str = "a1 b1 c1 d1 e1";
const OTHER_FIVE: &str = "a3 b3 c3 d3 e3";
const SCATTERED: &str = "a15 c15 e15 g15 i15";

fn scripted(scripts: [&str; 2]) -> [Scripted; 2] {
    scripts.map(|script| Scripted { script: list::read(script).unwrap(), played: 0 })
}

fn opening(number: usize) -> Opening {
    Opening { number, game: after(Rules::GOMOKU, "h8 i9"), seed: 0 }
}

fn new_match(results: Results, file: Option<MatchFile>) -> Match<'static> {
    Match { names: ["a", "b"], sprt: None, minutes: None, report_every: usize::MAX, results, file }
}

#[test]
fn each_entrant_starts_one_game_of_a_pair() {
    let pair = play_pair(&mut scripted([FIVE, OTHER_FIVE]), &opening(1)).unwrap();
    assert_eq!(pair.half_points(), [2, 0]);
    let moves = pair.games.each_ref().map(|game| game.moves.as_str());
    assert_eq!(moves, ["h8 i9 a1 a3 b1 b3 c1 c3 d1 d3 e1", "h8 i9 a3 a1 b3 b1 c3 c1 d3 d1 e3"]);
    assert_eq!(pair.games[0].time_used.map(|time| time.moves), [5, 4]);
}

#[test]
fn a_crash_or_a_move_on_a_stone_forfeits_and_a_foul_loses() {
    for script in ["a15", "h8", "p1"] {
        let pair = play_pair(&mut scripted([script, FIVE]), &opening(1)).unwrap();
        assert_eq!((pair.half_points(), pair.games[0].ending), ([0, 0], "forfeit"), "{script}");
    }
    let game = after(Rules::new(15, 15, 5, Rule::Renju).unwrap(), "h8 a1 i8 a3 j9 a5 j10 a7");
    let pair = play_pair(&mut scripted(["j8", "j8"]), &Opening { number: 1, game, seed: 0 }).unwrap();
    assert_eq!((pair.half_points(), pair.games[1].ending), ([0, 2], "foul"));
}

#[test]
fn two_boards_share_the_openings() {
    let mut contest = new_match(Results::default(), None);
    contest.run(&mut [(); 2].map(|()| scripted([FIVE, SCATTERED])), (1..21).map(opening)).unwrap();
    let mut played: Vec<usize> = contest.results.pairs().iter().map(|pair| pair.opening).collect();
    played.sort_unstable();
    assert_eq!(played, (1..21).collect::<Vec<_>>());
    assert!(contest.results.summary().starts_with("40 won, 0 lost, 0 drawn"));
}

#[test]
fn the_sequential_test_ends_a_match_early() {
    for (scripts, verdict) in [([FIVE, SCATTERED], Verdict::Passed), ([SCATTERED, FIVE], Verdict::Failed)] {
        let mut contest = Match { sprt: Some("0,20".parse().unwrap()), ..new_match(Results::default(), None) };
        contest.run(&mut [scripted(scripts)], (1..1_000).map(opening)).unwrap();
        assert_eq!(contest.verdict(), Some(verdict));
        assert!(contest.results.pairs().len() < 50);
    }
}

const VERSION_1: &str = "# inarow match 1: a v b\n\
    opening\tfirst plays\tfirst scores\tending\tfirst moves,ms,longest\tsecond moves,ms,longest\tmoves\n\
    1\tx\t1\tline\t2,300,200\t2,100,60\th8 i9\n1\to\t0.5\tfull-board\t2,100,50\t2,100,70\th8 i9\n\
    2\tx\t1\tforfeit\t0,0,0\t0,0,0\th8\n2\to\t1\tline\t0,0,0\t0,0,0\th8\n\
    3\tx\t0\tforfeit\t0,0,0\t0,0,0\th8\n3\to\t0\tline\t0,0,0\t0,0,0\th8\n";

fn saved(file: &Scratch) -> Results {
    MatchFile::open(file.path(), "a v b").unwrap().1
}

#[test]
fn only_the_first_engines_forfeits_count() {
    let summary = saved(&Scratch::new(VERSION_1)).summary();
    assert!(summary.starts_with("1 won, 2 lost, 1 drawn; 37.5%"), "{summary}");
    assert!(summary.contains("first engine: 100 ms a move, 200 ms at most"), "{summary}");
    assert!(summary.ends_with("forfeited: 1"), "{summary}");
}

#[test]
fn games_are_written_as_they_are_read() {
    let copy = Scratch::new("");
    std::fs::remove_file(copy.path()).unwrap();
    let (mut file, _) = MatchFile::open(copy.path(), "a v b").unwrap();
    saved(&Scratch::new(VERSION_1)).pairs().iter().for_each(|pair| file.add(pair).unwrap());
    assert_eq!(copy.text(), VERSION_1);
}

#[test]
fn a_match_carries_on_from_its_file_even_after_an_editor_has_saved_it() {
    let on_windows = format!("\u{feff}{}\r\n", VERSION_1.replace('\n', "\r\n"));
    for text in [VERSION_1, VERSION_1.trim_end(), &on_windows] {
        let scratch = Scratch::new(text);
        let (file, results) = MatchFile::open(scratch.path(), "a v b").unwrap();
        new_match(results, Some(file)).run(&mut [scripted([FIVE, SCATTERED])], [opening(4)].into_iter()).unwrap();
        assert!(saved(&scratch).summary().starts_with("3 won, 2 lost, 1 drawn"), "{text}");
    }
}

#[test]
fn a_damaged_pair_or_another_match_is_refused_and_left_alone() {
    let half = VERSION_1.rsplit_once("3\to").unwrap().0;
    let edited = VERSION_1.replacen("forfeit", "Forfeit", 1);
    for (text, description, reason) in [
        (half, "a v b", "pair 3 is damaged"),
        (&edited, "a v b", "pair 2 is damaged"),
        (VERSION_1, "a v c", "header of this match"),
    ] {
        let scratch = Scratch::new(text);
        let error = MatchFile::open(scratch.path(), description).err().unwrap();
        assert!(format!("{error:#}").contains(reason), "{error:#}");
        assert_eq!(scratch.text(), text);
    }
}

fn read_openings(bytes: impl AsRef<[u8]>, skip: usize) -> Result<Vec<(usize, String)>> {
    let openings = openings::read(bytes.as_ref(), Rules::GOMOKU, skip, None)?;
    Ok(openings.iter().map(|opening| (opening.number, list::write(opening.game.moves()))).collect())
}

#[test]
fn openings_are_move_lists_however_they_are_spaced() {
    for text in ["h8i12", " H8 i12\r", "h8,i12,,", "1. h8 2. i12", "h 8 i12", "h08i12", "\u{feff}# Even\n,,\nh8 i12"] {
        assert_eq!(read_openings(text, 0).unwrap(), [(1, "h8 i12".into())], "{text}");
    }
    let utf16: Vec<u8> = "\u{feff}a1\r\n\r\nb2 c3\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read_openings(utf16, 1).unwrap(), [(2, "b2 c3".into())]);
}

#[test]
fn a_bad_opening_is_named() {
    let over = "a1 a2 b1 b2 c1 c2 d1 d2 e1";
    for bad in ["h", "h0", "7,7", "0,0, 1,1", "h8 é9", "h8 pass", "h8 h8", "p1", "moves", over] {
        let error = read_openings(format!("h8\n{bad}"), 0).unwrap_err();
        assert!(error.to_string().starts_with("opening 2 "), "{bad}: {error:#}");
    }
}

/// A saved match names its openings by number alone.
#[test]
fn the_random_openings_never_change() {
    let moves = [1, 2].map(|number| list::write(openings::random(number, Rules::GOMOKU).game.moves()));
    assert_eq!(moves, ["m8 h8 m9 l9", "e5 f5 e8 c5"]);
}

#[test]
fn the_protocol_counts_rows_from_the_top() {
    let corner: Point = "c15".parse().unwrap();
    assert_eq!((pbrain::read_point("2, 0", 15), pbrain::write_point(corner, 15)), (Some(corner), "2,0".into()));
    for bad in ["15,0", "0,15", "-1,3", "7", "7,7,1", ""] {
        assert_eq!(pbrain::read_point(bad, 15), None, "{bad}");
    }
}
