use super::{session, try_session};
use crate::rules::Player;

#[test]
fn a_bad_option_is_named_with_the_valid_choices() {
    for (options, named, choice) in [
        ("game chess", "game \"chess\"", "tic-tac-toe or gomoku"),
        ("size 23", "size \"23\"", "3 to 22"),
        ("size 6x", "size \"6x\"", "6x5"),
        ("run 7", "run \"7\"", "3 to 6"),
        ("run 4", "run 4", "3x3"),
        ("rule pente", "rule \"pente\"", "caro-exact"),
        ("size 15 | run 4 | rule renju", "renju", "run of 5"),
        ("opponent level-13", "opponent \"level-13\"", "level-12 or best"),
        ("side black", "side \"black\"", "x or o"),
        ("to-move z", "to-move \"z\"", "x or o"),
        ("think -1", "think \"-1\"", "0 to 600000"),
        ("seed 1.5", "seed \"1.5\"", "integer"),
        ("opening sicilian", "opening \"sicilian\"", "swap2"),
        ("opening swap | x a1", "opening \"swap\"", "empty board"),
        ("x a1 | o a1", "a1", "two stones"),
        ("x d1", "d1", "off the board"),
        ("o 5", "o: \"5\"", "such as h8"),
        ("game gomoku | moves h8 i9 h8 j10", "move 3, h8", "taken"),
    ] {
        let message = try_session(options).err().unwrap().to_string();
        assert!(message.contains(named) && message.contains(choice), "{options}: {message}");
    }
}

#[test]
fn a_message_quotes_only_the_start_of_a_long_value() {
    for name in ["rule", "moves", "x", "seed", "opening"] {
        let message = try_session(&format!("{name} {}", "z".repeat(20_000))).err().unwrap().to_string();
        assert!(message.len() < 300, "{name}");
    }
}

#[test]
fn moves_may_be_joined_or_in_capitals() {
    assert_eq!(session("game gomoku | moves H8i9j10, pass").shown(), "h8 i9 j10 pass");
}

#[test]
fn the_side_with_fewer_stones_moves_unless_told_otherwise() {
    assert_eq!(session("x a1").view().game.turn(), Player::O);
    assert_eq!(session("x a1 | to-move x").view().game.turn(), Player::X);
}
