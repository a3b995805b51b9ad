use crate::rules::{Board, Ending, Foul, Game, IllegalMove, Move, Player, Point, Rule, Rules};

/// A board drawn from the top row down, in the corner of 15x15, and the point marked `*`.
fn diagram(rule: Rule, rows: &str) -> (Board, Point) {
    let mut board = Board::new(Rules::new(15, 15, 5, rule).unwrap());
    let mut star = None;
    for (text, row) in rows.split_whitespace().rev().zip(0..) {
        for (letter, column) in text.chars().zip(0..) {
            match letter {
                'x' => board.set(Point::new(column, row), Some(Player::X)),
                'o' => board.set(Point::new(column, row), Some(Player::O)),
                '*' => star = Some(Point::new(column, row)),
                _ => {}
            }
        }
    }
    (board, star.unwrap())
}

fn foul(rule: Rule, rows: &str) -> Option<Foul> {
    let (board, star) = diagram(rule, rows);
    board.foul(star, Player::X)
}

fn winning_rules(rows: &str) -> Vec<&'static str> {
    let wins = |&rule: &Rule| {
        let (board, star) = diagram(rule, rows);
        board.wins(star, Player::X)
    };
    Rule::ALL.into_iter().filter(wins).map(Rule::name).collect()
}

const CROSS: &str = "....... ....... ...x... ..x*x.. ...x... ....... .......";

#[test]
fn each_rule_judges_overlines_and_blocks_its_own_way() {
    assert_eq!(winning_rules("xx*xxo").len(), 6);
    assert_eq!(winning_rules("xxx*xx"), ["freestyle", "caro"]);
    assert_eq!(winning_rules("oxxx*xxo"), ["freestyle", "caro"]);
    assert_eq!(winning_rules("oxx*xxo"), ["freestyle", "standard", "renju", "omok"]);
    assert_eq!(winning_rules("x..... x..... x..... x..... *xxxxx").len(), 6);
}

#[test]
fn renju_names_each_foul() {
    assert_eq!(foul(Rule::Renju, "xxx*xx"), Some(Foul::Overline));
    assert_eq!(foul(Rule::Renju, CROSS), Some(Foul::DoubleThree));
    for two_fours in ["x.x*x.x", "xx.*x.xx", "xxx.*.xxx", "x... x... x... *xxx"] {
        assert_eq!(foul(Rule::Renju, two_fours), Some(Foul::DoubleFour), "{two_fours}");
    }
}

#[test]
fn renju_allows_what_only_looks_like_a_foul() {
    for legal in [
        ".xx*x.",
        "....... ...x... o.x*x.o ...x... ....... .......",
        "....... ...x... .xx*x.. ...x... ....... .......",
        "x..... x..... x..... x..... *xxxxx",
    ] {
        assert_eq!(foul(Rule::Renju, legal), None, "{legal}");
    }
}

#[test]
fn omok_bans_only_the_double_three_and_for_both_colours() {
    assert_eq!(foul(Rule::Omok, CROSS), Some(Foul::DoubleThree));
    assert_eq!([foul(Rule::Omok, "xxx*xx"), foul(Rule::Omok, "x.x*x.x")], [None, None]);
    let five_and_two_threes = "x...... .x..... ..xx... ..x*x.. ...xx.. ....... .......";
    assert_eq!(foul(Rule::Omok, five_and_two_threes), None);
    for (rule, expected) in [(Rule::Omok, Some(Foul::DoubleThree)), (Rule::Renju, None)] {
        let (board, star) = diagram(rule, &CROSS.replace('x', "o"));
        assert_eq!(board.foul(star, Player::O), expected);
    }
}

#[test]
fn a_recorded_foul_loses() {
    let (board, star) = diagram(Rule::Renju, CROSS);
    let mut game = Game::from_board(board, Player::X);
    assert_eq!(game.play(star), Err(IllegalMove::Forbidden(Foul::DoubleThree)));
    game.play_recorded(star.into()).unwrap();
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.winner, outcome.by), (Some(Player::O), Ending::Foul(Foul::DoubleThree)));
}

#[test]
fn only_renju_passes_by_choice_and_two_passes_draw() {
    let pass = |rule, rows| Game::from_board(diagram(rule, rows).0, Player::X).play(Move::Pass);
    assert_eq!(pass(Rule::Freestyle, "xoxo*"), Err(IllegalMove::NoPass));
    assert_eq!(pass(Rule::Renju, "xo*"), Err(IllegalMove::NoPass));
    let mut game = Game::from_board(diagram(Rule::Renju, "xox*").0, Player::O);
    game.play(Move::Pass).unwrap();
    assert_eq!(game.outcome(), None);
    game.play(Move::Pass).unwrap();
    assert_eq!(game.outcome().map(|outcome| (outcome.winner, outcome.by)), Some((None, Ending::Passes)));
}
