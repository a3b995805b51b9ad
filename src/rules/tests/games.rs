//! Whole games, against known counts.

use std::collections::{HashMap, HashSet};

use crate::rules::{Ending, Game, IllegalMove, Player, Point, Rule, Rules};
use crate::test_support::{image, outside_text, points};

fn winner(game: &Game) -> Option<Player> {
    game.outcome().and_then(|outcome| outcome.winner)
}

/// A 3x3 board in reading order, with `b` for a blank.
fn letters(game: &Game) -> String {
    let cell = |index: u8| game.stone(Point::new(index % 3, 2 - index / 3)).map_or("b".into(), |mark| mark.to_string());
    (0..9).map(cell).collect()
}

#[derive(Default)]
struct Census {
    /// By winner and length.
    games: HashMap<(Option<Player>, usize), usize>,
    /// The winner under perfect play.
    positions: HashMap<String, Option<Player>>,
    finals: HashMap<String, Option<Player>>,
}

impl Census {
    fn of_tic_tac_toe() -> Self {
        let mut census = Self::default();
        census.visit(&mut Game::new(Rules::TIC_TAC_TOE));
        census
    }

    fn visit(&mut self, game: &mut Game) -> Option<Player> {
        let value = if game.outcome().is_some() {
            *self.games.entry((winner(game), game.moves().len())).or_default() += 1;
            self.finals.insert(letters(game), winner(game));
            winner(game)
        } else {
            let mut values = Vec::new();
            for point in game.legal_points().collect::<Vec<_>>() {
                game.play(point).unwrap();
                values.push(self.visit(game));
                game.undo();
            }
            [Some(game.turn()), None].into_iter().find(|wish| values.contains(wish)).unwrap_or(values[0])
        };
        self.positions.insert(letters(game), value);
        value
    }
}

const RESULTS: [Option<Player>; 3] = [Some(Player::X), Some(Player::O), None];

fn tally(values: &HashMap<String, Option<Player>>) -> [usize; 3] {
    RESULTS.map(|result| values.values().filter(|&&value| value == result).count())
}

fn count_up_to_symmetry(positions: &HashMap<String, Option<Player>>) -> usize {
    let turned = |board: &str, symmetry: u8| -> Vec<u8> {
        let source = (0..9).map(|index| image(Point::new(index % 3, index / 3), 3, symmetry));
        source.map(|point| board.as_bytes()[usize::from(point.row() * 3 + point.column())]).collect()
    };
    let canonical = positions.keys().map(|board| (0..8).map(|symmetry| turned(board, symmetry)).min());
    canonical.collect::<HashSet<_>>().len()
}

#[test]
fn tic_tac_toe_has_the_known_counts() {
    let census = Census::of_tic_tac_toe();
    let games = |keep: &dyn Fn(Option<Player>, usize) -> bool| -> usize {
        census.games.iter().filter(|&(&(winner, length), _)| keep(winner, length)).map(|(_, count)| count).sum()
    };
    assert_eq!(RESULTS.map(|result| games(&|winner, _| winner == result)), [131_184, 77_904, 46_080]);
    let won_on = [5, 6, 7, 8, 9].map(|ply| games(&|winner, length| winner.is_some() && length == ply));
    assert_eq!(won_on, [1_440, 5_328, 47_952, 72_576, 81_792]);
    assert_eq!(tally(&census.finals), [626, 316, 16]);
    assert_eq!(tally(&census.positions), [2_936, 1_474, 1_068]);
    assert_eq!([count_up_to_symmetry(&census.positions), count_up_to_symmetry(&census.finals)], [765, 138]);
    let with_stones =
        |stones: usize| census.positions.keys().filter(|board| board.matches('b').count() == 9 - stones).count();
    assert_eq!((0..10).map(with_stones).collect::<Vec<_>>(), [1, 9, 72, 252, 756, 1260, 1520, 1140, 390, 78]);
}

#[test]
#[cfg_attr(not(outside_cases), ignore = "../shared is absent")]
fn outside_uci_endgames_agree() {
    let table = outside_text("uci-tic-tac-toe.csv");
    let theirs: HashMap<String, bool> = table
        .lines()
        .skip(1)
        .map(|row| row.rsplit_once(',').unwrap())
        .map(|(cells, x_wins)| (cells.replace(',', ""), x_wins == "true"))
        .collect();
    let ours = Census::of_tic_tac_toe().finals.into_iter().map(|(board, winner)| (board, winner == Some(Player::X)));
    assert_eq!(theirs.len(), 958);
    assert_eq!(ours.collect::<HashMap<_, _>>(), theirs);
}

fn after_x_plays(rules: Rules, x: &[Point], o: &[Point], point: Point) -> Game {
    let mut game = Game::with_stones(rules, x, o, Player::X).unwrap();
    game.play(point).unwrap();
    game
}

#[test]
fn every_window_of_five_wins_whichever_stone_comes_last() {
    for (width, height, windows) in [(15, 15, 572), (19, 19, 1020), (22, 5, 148)] {
        let rules = Rules::new(width, height, 5, Rule::Freestyle).unwrap();
        let mut seen = 0;
        for start in Game::new(rules).legal_points() {
            for (right, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
                let step = |count: i8| {
                    let column = start.column().checked_add_signed(right * count).filter(|&column| column < width)?;
                    Some(Point::new(column, start.row().checked_add_signed(up * count).filter(|&row| row < height)?))
                };
                let Some(window) = (0..5).map(step).collect::<Option<Vec<Point>>>() else { continue };
                seen += 1;
                for last in 0..5 {
                    let mut four = window.clone();
                    let game = after_x_plays(
                        rules,
                        &{
                            four.remove(last);
                            four
                        },
                        &[],
                        window[last],
                    );
                    assert_eq!(game.outcome().unwrap().lines, std::slice::from_ref(&window));
                }
            }
        }
        assert_eq!(seen, windows);
    }
}

#[test]
fn a_row_does_not_wrap_round() {
    for next_row_start in points("a7 a8 a9") {
        assert_eq!(after_x_plays(Rules::GOMOKU, &points("l8 m8 n8 o8"), &[], next_row_start).outcome(), None);
    }
}

#[test]
fn a_win_on_the_last_cell_is_a_win() {
    let game = after_x_plays(Rules::TIC_TAC_TOE, &points("a3 c3 b2 b1"), &points("b3 a2 c2 a1"), points("c1")[0]);
    assert_eq!(winner(&game), Some(Player::X));
}

#[test]
fn a_full_gomoku_board_without_five_is_a_draw() {
    let (x, o): (Vec<Point>, Vec<Point>) =
        Game::new(Rules::GOMOKU).legal_points().partition(|point| (point.column() / 2 + point.row()) % 2 == 0);
    let game = after_x_plays(Rules::GOMOKU, &x[1..], &o, x[0]);
    assert_eq!(game.outcome().map(|outcome| (outcome.winner, outcome.by)), Some((None, Ending::FullBoard)));
}

#[test]
fn a_refused_move_names_its_cause_and_changes_nothing() {
    let mut game = after_x_plays(Rules::TIC_TAC_TOE, &[], &[], Point::new(1, 1));
    let before = game.clone();
    assert_eq!(game.play(Point::new(1, 1)), Err(IllegalMove::Occupied));
    assert_eq!(game.play(Point::new(3, 0)), Err(IllegalMove::OffBoard));
    assert_eq!(game.play(Point::new(255, 255)), Err(IllegalMove::OffBoard));
    assert_eq!(game, before);
}
