//! Cases from other programs' test suites. Some boards hold a five already, so these ask the board directly.
//! They are read from `../shared`, and skipped where that is absent.

use serde_json::Value;

use crate::rules::{Board, Player, Point, Rule, Rules};
use crate::test_support::{image, outside_text};

/// Checks each case of a JSON Lines file, under all eight symmetries, with its board and point.
fn check_cases(name: &str, check: impl Fn(&Value, &Board, Point)) {
    for line in outside_text(name).lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let side = case["size"].as_u64().unwrap() as u8;
        let rule = case["rule"].as_str().map_or(Rule::Renju, |rule| rule.parse().unwrap());
        for symmetry in 0..8 {
            let point = |name: &Value| image(name.as_str().unwrap().parse().unwrap(), side, symmetry);
            let mut board = Board::new(Rules::new(side, side, 5, rule).unwrap());
            for (colour, player) in [("black", Player::X), ("white", Player::O)] {
                case[colour].as_array().unwrap().iter().for_each(|name| board.set(point(name), Some(player)));
            }
            check(&case, &board, point(&case["point"]));
        }
    }
}

#[test]
#[cfg_attr(not(outside_cases), ignore = "../shared is absent")]
fn outside_forbidden_points_agree() {
    check_cases("forbidden.jsonl", |case, board, point| {
        assert_eq!(board.foul(point, Player::X).map(crate::rules::Foul::name), case["forbidden"].as_str(), "{case}");
    });
}

#[test]
#[cfg_attr(not(outside_cases), ignore = "../shared is absent")]
fn outside_wins_agree() {
    let player = |name: &Value| name.as_str().map(|name| if name == "black" { Player::X } else { Player::O });
    check_cases("wins.jsonl", |case, board, point| {
        let mover = player(&case["to_move"]).unwrap();
        let by_foul = board.foul(point, mover).map(|_| mover.other());
        assert_eq!(board.wins(point, mover).then_some(mover).or(by_foul), player(&case["winner"]), "{case}");
    });
}
