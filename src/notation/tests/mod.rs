mod lists;
mod notes;

use super::error::{BadMove, Cause};
use super::limits::{MAX_BYTES, MAX_NODES};
use super::{Assume, Format, ReadError, Reading, WriteError, encoding_named, link, read, read_bytes, write};
use crate::record::{Forfeit, NodeId, Record};
use crate::rules::{Ending, Foul, Player, Rule, Rules};
use crate::test_support::{outside_bytes, outside_text};

const SGF_V1: &str = include_str!("../../../tests/fixtures/formats/v1.sgf");
const LINK_V1: &str = include_str!("../../../tests/fixtures/formats/v1.link");
const LIBRARY_HEADER: &[u8] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";

fn reading(bytes: impl AsRef<[u8]>) -> Reading {
    let bytes = bytes.as_ref();
    read_bytes(bytes, None, &Assume::default()).unwrap_or_else(|error| panic!("{}: {error}", bytes.escape_ascii()))
}

fn game(bytes: impl AsRef<[u8]>) -> Record {
    reading(bytes).games.remove(0)
}

fn moves(bytes: impl AsRef<[u8]>) -> String {
    super::move_list::write(&game(bytes))
}

fn notices(bytes: impl AsRef<[u8]>) -> Vec<&'static str> {
    reading(bytes).notices.iter().map(super::Notice::code).collect()
}

fn refusal(bytes: impl AsRef<[u8]>) -> ReadError {
    read_bytes(bytes.as_ref(), None, &Assume::default()).unwrap_err()
}

fn read_as(encoding: &str, bytes: &[u8]) -> Record {
    read_bytes(bytes, Some(encoding_named(encoding).unwrap()), &Assume::default()).unwrap().games.remove(0)
}

fn library(nodes: &[u8]) -> Vec<u8> {
    [LIBRARY_HEADER, nodes].concat()
}

fn under(rule: Rule) -> Assume {
    Assume { rule: Some(rule), ..Assume::default() }
}

#[test]
fn move_lists_read_as_people_type_them() {
    for text in [
        "h8 i9 j10 g7",
        "H8I9J10G7",
        "h8, i9; j10,g7.",
        "\u{feff}h8\u{a0}i9\u{3000}j10\u{2009}g7!",
        "1. h8 2. i9 3. j10 4. g7",
        "1.h8 i9 2.j10 g7 1-0",
        "1) H8\r\n\r\n2) I9\r\n3) J10\r\n4) G7\r\n",
        "1 h8 i9\r2 j10 g7",
        "h8-i9-j10-g7",
        "[\"h8\", \"i9\", \"j10\", \"g7\"]",
        "Club final, 3 May 2024\n\nh8 i9\nj10 g7",
        "B2 league final\nh8 i9 j10 g7",
        "Round A1\n=====\n2024-05-03\nOpening: h8 i9 j10 g7 resign",
        "# h7 was better\nBlack: h8\nWhite: i9\nBlack: j10\nWhite: g7",
        "五子棋\nＨ８，Ｉ９、Ｊ１０，Ｇ７。",
        "h8 i9 j10 g7\nThanks for the game",
    ] {
        assert_eq!(moves(text), "h8 i9 j10 g7", "{text}");
    }
    assert_eq!(notices("Final\nh8 i9"), ["assumed-rule"]);
    assert_eq!(notices("hh i9\nj10 g7"), ["assumed-rule", "text-ignored"]);
    assert_eq!(moves("h8 PASS i9 A0 j10passk11"), "h8 pass i9 pass j10 pass k11");
}

#[test]
fn a_bad_move_is_refused_by_number_and_cause() {
    for (text, number, cause) in [
        ("h8 i9 h8 j10", "3", "occupied"),
        ("h8\ni9\nh8\nj10", "3", "occupied"),
        ("1. h8 i9\n2. h8 j10", "3", "occupied"),
        ("h8 i9 j10\nk11 k11 g7", "5", "occupied"),
        ("h8 i9 j10\nk11 z30 g7", "5", "off-board"),
        ("h8 9 j10", "2", "not-a-move"),
        ("1. h8 9 2. j10", "2", "not-a-move"),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n9,x,0\n-1", "2", "not-a-move"),
        ("h8 ii9\nj10 g7", "2", "not-a-move"),
        ("h8\nxx\nj10", "2", "not-a-move"),
        ("h8 i9 p8", "3", "off-board"),
        ("a1 a2 b1 b2 c1 c2 d1 d2 e1 h8", "10", "game-over"),
        ("(;B[hh];B[ii])", "2", "wrong-turn"),
        ("(;B[hh];W[zz])", "2", "off-board"),
        ("(;B[hh];W[h8])", "2", "not-a-move"),
        ("(;B[hh];AW[aa];W[ii])", "2", "late-set-up"),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n9,x,0\n7,7,0", "2", "not-a-move"),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n0,3,0", "2", "off-board"),
        ("[Black \"a\"]\n1. h8 i9 2. h8 j10", "3", "occupied"),
    ] {
        let fields = refusal(text).fields();
        assert_eq!((fields[0].1.as_str(), fields[2].1.as_str()), (number, cause), "{text}");
    }
    assert_eq!(refusal("h8 i9 h8 j10").to_string(), "move 3 (h8): that point is taken");
}

#[test]
fn other_faults_name_their_cause() {
    for (text, code) in [
        ("", "no-game"),
        ("Dear all, see you on Friday", "no-game"),
        ("5 1 9", "no-game"),
        ("(;B[hh];W[i", "cut-short"),
        ("(;B[hh](;W[ii])", "cut-short"),
        ("(;B[hh]\n?)", "syntax"),
        ("(;SZ[99];B[hh])", "bad-size"),
        ("(;SZ[big])", "bad-size"),
        ("(;SZ[4]RU[renju])", "bad-rules"),
        ("(;SZ[9]AB[mm])", "bad-set-up"),
        ("v3.AAAAAAAAAAAA", "newer-link"),
    ] {
        assert_eq!(refusal(text).code(), code, "{text}");
    }
    assert_eq!(refusal(library(b"\x78\x08no end")), ReadError::CutShort);
    assert!(!refusal("(;B[\x1b[2J])").to_string().contains('\x1b'));
}

#[test]
fn lines_that_cannot_be_one_game_are_a_game_each() {
    assert_eq!(reading("h8 i9 j10\ng7 f6 e5").games.len(), 1);
    let text = "First\nh8 i9 j10\nSecond\nh8 h9 h9\nThird\nh8 i9 g7";
    assert_eq!(reading(text).games.len(), 2);
    assert_eq!(notices(text), ["assumed-rule", "game-left-out", "assumed-rule", "game-per-line"]);
}

#[test]
fn each_format_has_its_origin_in_the_right_corner() {
    let expected = "h8 b15 o2";
    assert_eq!(moves("(;GM[1];B[hh];W[ba];B[on])"), expected);
    assert_eq!(moves("My game\n(;gm[5]sz[15]b[HH]w[BA]b[ON])"), expected);
    assert_eq!(moves("Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n\r\n2,1\r\n15,14,7\r\n-1\r\n"), expected);
    assert_eq!(moves("Title\nPISKVORKY 15X15; 11:11; 0\n8;8;0\n2; 1; 3\n15\t14\t7."), expected);
    assert_eq!(moves(library(b"\0\0\x78\0\x02\0\xdf\x40")), expected);
    assert_eq!(moves(b"\x78\0\x02\0\xdf\x40"), expected);
    assert_eq!(moves("(;SZ[6:4];B[fa])"), "f4");
    assert_eq!(moves("(;SZ[19];B[tt])"), "pass");
    assert_eq!(moves("(;SZ[20];B[tt])"), "t1");
}

#[test]
fn a_library_keeps_its_tree_and_comments() {
    let nodes = b"\x78\x08Title\x08Body\0\0\x69\x81\0\x01A\0\x67\x50\x78\xc0\x68\x48\xcc\xec\xd4\xaa\xca\xa4\0\0\n";
    let expected = "(;RU[renju];B[hh]C[Title\nBody]LB[ig:A](;W[ig];B[gg]TR[gg])(;W[hg]C[天元胜]))";
    assert_eq!(read_as("gbk", &library(nodes)), game(expected));
    assert_eq!(notices(library(nodes)), ["assumed-rule", "variations-left-out", "guessed-encoding"]);
    assert_eq!(game(library(b"\x78\x60Black win\xf3")), game("(;RU[renju];B[hh]C[Black wins])"));
}

#[test]
fn playok_turns_that_are_not_stones_are_skipped() {
    let tags = "[Black \"Opener\"]\n[White \"Chooser\"]\n[GameType \"60,15\"]\n\n";
    assert_eq!(moves(format!("{tags}1. g5 m8 2. h10 white 3. -- k9 4.\nj8 k10 0-1")), "g5 m8 h10 k9 j8 k10");
    assert_eq!(game(format!("{tags}1. g5 m8 2. h10 black 3. k9 j8")).info.players, ["Chooser", "Opener"]);
    let renju = format!("{tags}1. h8 -- 2. i9 -- 3. j10 white 4. -- g7 5. g9 -- 6. i7 g9 7. -- i7 1-0\n");
    assert_eq!((moves(&renju).as_str(), game(&renju).rules().rule()), ("h8 i9 j10 g7 g9 i7", Rule::Renju));
    assert_eq!(reading(renju.repeat(2)).games.len(), 2);
}

#[test]
fn the_assumed_rule_makes_every_move_legal() {
    let overline = "b1 b3 c1 c3 d1 e3 f1 f3 g1 h3 e1";
    let blocked = "b1 a1 c1 g1 d1 e3 e1 f3 f1";
    assert_eq!(game(overline).rules().rule(), Rule::Freestyle);
    assert_eq!(game(format!("{overline} h8")).rules().rule(), Rule::Standard);
    assert_eq!(game(format!("{blocked} h8")).rules().rule(), Rule::Caro);
    assert_eq!(notices("(;RU[Renju];B[hh])"), [""; 0]);
    assert_eq!(read("(;RU[renju];B[hh])", &under(Rule::Omok)).unwrap().games[0].rules().rule(), Rule::Omok);
    let on_a_small_board = Assume { prefer: Some(Rules::TIC_TAC_TOE), ..Assume::default() };
    assert_eq!(read("b2 a1", &on_a_small_board).unwrap().games[0].rules(), Rules::TIC_TAC_TOE);
    assert_eq!(read("(;SZ[15];B[hh])", &on_a_small_board).unwrap().games[0].rules(), Rules::GOMOKU);
}

#[test]
fn a_final_foul_opens_as_a_loss() {
    let foul = "h8 a1 i8 a3 j9 a5 j10 a7 j8";
    let record = read(foul, &under(Rule::Renju)).unwrap().games.remove(0);
    let outcome = record.game_at(record.line_end(NodeId::ROOT)).outcome().cloned().unwrap();
    assert_eq!((outcome.winner, outcome.by), (Some(Player::O), Ending::Foul(Foul::DoubleThree)));
    let after = BadMove { number: 10, text: "a9".into(), cause: Cause::AfterFoul(Foul::DoubleThree) };
    assert_eq!(read(&format!("{foul} a9"), &under(Rule::Renju)).unwrap_err(), ReadError::BadMove(after));
}

#[test]
fn an_illegal_variation_is_left_out_whole() {
    let text = "(;RU[standard];B[hh](;W[ii])(;W[jj];B[kk];W[hh];B[aa])(;W[gg]))";
    assert_eq!(game(text), game("(;RU[standard];B[hh](;W[ii])(;W[gg]))"));
    assert_eq!(notices(text), ["variations-left-out"]);
}

#[test]
fn set_up_stones_may_be_ranges_and_may_follow_the_root() {
    assert_eq!(game("(;AB[aa:bb];AE[bb]AddWhite[hh];W[ii])"), game("(;AB[aa][ba][ab]AW[hh];W[ii])"));
}

#[test]
fn any_encoding_reads_like_utf8() {
    for (label, comment) in [
        ("gbk", "黑棋必胜，白棋没有办法防守这个局面"),
        ("big5", "黑棋必勝，許多功夫都在這個局面"),
        ("shift_jis", "この表の局面は黒の勝ちです。白は受けがありません。"),
        ("euc-jp", "この表の局面は黒の勝ちです"),
        ("euc-kr", "흑이 이기는 국면입니다"),
        ("windows-1251", "Чёрные выигрывают в этой позиции"),
        ("windows-1252", "Noir gagne très facilement, même après ça"),
    ] {
        let text = format!("(;CA[UTF-8];B[hh]C[{comment}];W[ii])\r\n");
        let bytes = encoding_rs::Encoding::for_label(label.as_bytes()).unwrap().encode(&text).0;
        assert_eq!(write(&game(&bytes), Format::Sgf), write(&game(&text), Format::Sgf), "{label}");
        assert_eq!(notices(&bytes), ["assumed-rule", "guessed-encoding"]);
    }
}

#[test]
fn a_declaration_is_only_a_hint_and_a_named_encoding_is_obeyed() {
    assert_eq!(game(b"(;CA[ISO-8859-1]PB[\xc5sa]PW[M\xe4ki])").info.players, ["Åsa", "Mäki"]);
    assert_eq!(game("(;CA[gb2312]PB[Åsa]PW[天元])").info.players, ["Åsa", "天元"]);
    assert_eq!(read_as("koi8-r", b"(;CA[gbk]C[\xc4\xc1])").notes(NodeId::ROOT).comment, "да");
    let damaged = read_bytes(b"(;RU[renju]C[\xe5\xa4\xa9\xff])", encoding_named("utf-8").ok(), &Assume::default());
    assert_eq!(damaged.unwrap().notices[0].code(), "damaged-text");
    assert!(encoding_named("klingon").is_err());
}

#[test]
fn utf16_opens_by_its_mark_or_by_its_name() {
    for (name, unit) in [("utf-16le", u16::to_le_bytes as fn(u16) -> [u8; 2]), ("utf-16be", u16::to_be_bytes)] {
        let encode = |text: &str| text.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
        for text in ["(;B[hh]C[é\r\n天])", "h8 i9", "x-files\nh8 i9"] {
            assert_eq!(game(encode(&format!("\u{feff}{text}"))), game(text), "{text}");
            assert_eq!(read_as(name, &encode(text)), game(text), "{text}");
        }
        for text in ["(;B[hh])", "h8 i9", "1. h10 i11"] {
            assert_eq!(refusal(encode(text)), ReadError::NotText, "{text}");
        }
    }
}

#[test]
fn version_1_of_the_saved_sgf_and_of_the_link_stays_readable() {
    let record = game(SGF_V1);
    assert_eq!(record.rules(), Rules::new(7, 6, 4, Rule::Caro).unwrap());
    assert_eq!((record.start().turn(), record.start().board().stone_count()), (Player::O, 3));
    assert_eq!(moves(SGF_V1), "c4 e4 pass b4");
    assert_eq!(record.notes(NodeId::ROOT).comment, "Start ] \\ here");
    assert_eq!(record.info.forfeit, Some(Forfeit { winner: Player::O, by: Ending::Resignation }));
    assert_eq!(write(&record, Format::Sgf).unwrap(), SGF_V1.replace('\r', ""));
    assert_eq!(link::encode(&record), LINK_V1.trim());
    assert_eq!(link::decode(LINK_V1.trim()).unwrap(), record);
    assert_eq!(game(format!("https://example.org/play/#game={LINK_V1}")), record);
}

#[test]
fn a_link_that_is_cut_or_mistyped_is_refused() {
    let code = LINK_V1.trim();
    for at in 0..code.len() {
        assert_eq!(link::decode(&code[..at]).unwrap_err(), ReadError::DamagedLink);
        let wrong = if code[at..].starts_with('A') { "B" } else { "A" };
        assert!(link::decode(&[&code[..at], wrong, &code[at + 1..]].concat()).is_err());
    }
}

#[test]
fn a_format_refuses_what_it_cannot_hold() {
    assert_eq!(write(&game("(;AB[hh];W[ii])"), Format::Moves), Err(WriteError::SetUp));
    assert_eq!(write(&game("(;W[ii])"), Format::Psq), Err(WriteError::SetUp));
    assert_eq!(write(&game("h8 pass"), Format::Psq), Err(WriteError::Pass));
    assert_eq!(write(&game("h8 b15"), Format::Psq).unwrap(), "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n2,1,0\r\n-1\r\n");
}

#[test]
fn limits_are_refused_and_deep_nesting_is_not() {
    assert_eq!(refusal(vec![b' '; MAX_BYTES + 1]), ReadError::TooManyBytes);
    assert_eq!(refusal(format!("(;{})", ";".repeat(MAX_NODES + 1))), ReadError::TooManyMoves);
    assert_eq!(refusal("(;)".repeat(100_001)), ReadError::TooManyGames);
    let depth = 300_000;
    assert_eq!(moves(format!("{}B[hh]{}", "(;".repeat(depth), ")".repeat(depth))), "h8");
}

#[test]
#[cfg_attr(not(outside_cases), ignore = "../shared is absent")]
fn outside_records_open_with_their_indexed_moves() {
    for line in outside_text("records/index.jsonl").lines() {
        let entry: serde_json::Value = serde_json::from_str(line).unwrap();
        let bytes = outside_bytes(&format!("records/{}", entry["file"].as_str().unwrap()));
        for rule in [None, entry["rule"].as_str().map(|rule| rule.parse().unwrap())] {
            let record = read_bytes(&bytes, None, &Assume { rule, ..Assume::default() }).unwrap().games.remove(0);
            assert!(entry["moves"].is_null() || entry["moves"] == super::move_list::write(&record), "{line}");
            assert_eq!(game(write(&record, Format::Sgf).unwrap()), record, "{line}");
            assert_eq!(link::decode(&link::encode(&record)).unwrap(), record, "{line}");
        }
    }
}
