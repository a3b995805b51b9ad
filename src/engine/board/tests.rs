//! The pattern board against the plain rules, on seeded random boards.

use fastrand::Rng;
use proptest::collection::vec;
use proptest::sample::select;
use proptest::{prop_assert, prop_assert_eq, proptest};

use super::Board;
use crate::engine::evaluate::evident_win;
use crate::engine::pattern::Pattern;
use crate::engine::rule_tables::Counted;
use crate::engine::search::fours::{MOST_FOURS, win_by_fours};
use crate::engine::shape::Threat;
use crate::engine::spot::{Spot, Spots};
use crate::engine::walks::{Step, step};
use crate::rules::{Game, Player, Point, Rule, Rules};
use crate::test_support::seeded_cases;

/// Random stones with no winning row, X's with `x_share` percent.
fn scattered(rules: Rules, stones: usize, x_share: u32, rng: &mut Rng) -> Game {
    let mut board = crate::rules::Board::new(rules);
    let mut points: Vec<Point> = rules.points().collect();
    rng.shuffle(&mut points);
    for point in points.into_iter().take(stones) {
        let player = if rng.u32(..100) < x_share { Player::X } else { Player::O };
        if !board.wins(point, player) {
            board.set(point, Some(player));
        }
    }
    Game::from_board(board, Player::BOTH[rng.usize(..2)])
}

fn every_kind_of_rules() -> impl Iterator<Item = Rules> {
    let sizes = [(3, 3, 3), (6, 5, 4), (9, 9, 5), (22, 22, 5), (3, 22, 6), (22, 7, 6)];
    let sized = move |rule| sizes.into_iter().filter_map(move |(w, h, run)| Rules::new(w, h, run, rule).ok());
    Rule::ALL.into_iter().flat_map(sized)
}

/// Sparse to crowded 9x9 positions under each rule.
fn positions(each: usize) -> impl Iterator<Item = Game> {
    let mut rng = Rng::with_seed(5);
    (0..each * Rule::ALL.len()).map(move |i| {
        let rules = Rules::new(9, 9, 5, Rule::ALL[i % Rule::ALL.len()]).unwrap();
        scattered(rules, rng.usize(10..45), 60, &mut rng)
    })
}

proptest! {
    #![proptest_config(seeded_cases(150))]

    #[test]
    fn play_and_undo_match_the_patterns_read_afresh(
        rules in select(every_kind_of_rules().collect::<Vec<_>>()),
        steps in vec(step(), ..100),
    ) {
        let mut game = Game::new(rules);
        let mut board = Board::new(&game);
        for step in steps {
            let legal: Vec<Point> = game.legal_points().collect();
            match step {
                Step::Play(index) if !legal.is_empty() => {
                    game.play(*index.get(&legal)).unwrap();
                    board.play((*index.get(&legal)).into());
                }
                _ if game.undo().is_some() => board.undo(),
                _ => {}
            }
            let fresh = Board::new(&game);
            prop_assert!(board.lines == fresh.lines);
            prop_assert_eq!((board.key(), board.empty_count()), (fresh.key(), fresh.empty_count()));
            prop_assert_eq!(board.empty_spots(), fresh.empty_spots());
            let (cells, summary) = board.read_lines();
            prop_assert!(board.cells == cells);
            prop_assert_eq!((board.summary.tallies, board.summary.fours), (summary.tallies, summary.fours));
        }
    }
}

#[test]
fn fives_agree_with_the_rules() {
    let mut rng = Rng::with_seed(2);
    let mut fives = 0;
    for rules in every_kind_of_rules().flat_map(|rules| [rules; 12]) {
        let game = scattered(rules, rules.area() * 3 / 4, rng.u32(25..75), &mut rng);
        let board = Board::new(&game);
        for player in Player::BOTH {
            let plain = game.board().empty_points().filter(|&point| game.board().wins(point, player));
            let plain: Spots = plain.map(Spot::from).collect();
            assert_eq!(board.points_reaching(player, Threat::Five).collect::<Spots>(), plain, "{game:?}");
            assert_eq!(board.count(player, Counted::Five) as usize, plain.into_iter().count());
            fives += plain.into_iter().count();
        }
    }
    assert!(fives > 1_000);
}

#[test]
fn fouls_agree_with_the_rules() {
    let mut rng = Rng::with_seed(3);
    let (mut fouls, mut false_alarms) = (0, 0);
    for rule in [Rule::Renju, Rule::Omok].repeat(400) {
        let game = scattered(Rules::new(15, 15, 5, rule).unwrap(), rng.usize(50..110), 85, &mut rng);
        let board = Board::new(&game);
        for point in game.board().empty_points() {
            let is_foul = game.board().foul(point, Player::X).is_some();
            assert_eq!(board.is_foul(point.into(), Player::X), is_foul, "{point} in {game:?}");
            fouls += usize::from(is_foul);
            false_alarms += usize::from(!is_foul && board.may_be_foul(point.into(), Player::X));
        }
    }
    assert!(fouls > 1_000 && false_alarms > 100, "{fouls} fouls, {false_alarms} false alarms");
}

#[test]
fn blocks_are_exactly_the_moves_that_stop_every_five() {
    let mut checked = 0;
    for game in positions(250) {
        let (mut board, mover) = (Board::new(&game), game.turn());
        if board.has(mover.other(), Counted::Five) && !board.has(mover, Counted::Five) {
            let blocks: Spots = board.blocks().collect();
            let stops = |&spot: &Spot| {
                board.play(spot);
                let stopped = !board.has(mover.other(), Counted::Five);
                board.undo();
                stopped
            };
            assert_eq!(blocks, game.legal_points().map(Spot::from).filter(stops).collect(), "{game:?}");
            checked += 1;
        }
    }
    assert!(checked > 100);
}

#[test]
fn a_move_outside_the_defences_loses_unless_it_is_a_four() {
    let mut checked = 0;
    for game in positions(250) {
        let (mut board, mover) = (Board::new(&game), game.turn());
        let is_quiet = Player::BOTH.iter().all(|&player| !board.has(player, Counted::Five));
        let Some(defences) = board.defences().filter(|_| is_quiet) else { continue };
        for spot in board.empty_spots().without(defences).without(board.fours(mover)) {
            board.play(spot);
            board.play(board.winning_four(mover.other()).expect("the threat stands"));
            assert!(board.has(mover.other(), Counted::Five) && board.blocks().next().is_none(), "{game:?}");
            board.undo();
            board.undo();
        }
        checked += 1;
    }
    assert!(checked > 100);
}

/// Whether the mover makes five within `turns`, by trying every reply.
fn wins_within(board: &mut Board, turns: usize) -> bool {
    let mover = board.mover();
    if board.has(mover, Counted::Five) || turns < 3 {
        return board.has(mover, Counted::Five);
    }
    let floor = if turns == 3 { Threat::OpenFour } else { Threat::DoubleThree };
    board.empty_spots().into_iter().any(|spot| {
        if !board.shape(spot, mover).reaches(floor) || board.is_foul(spot, mover) {
            return false;
        }
        board.play(spot);
        let wins = !board.has(mover.other(), Counted::Five)
            && board.empty_spots().into_iter().all(|reply| {
                board.play(reply);
                let wins = wins_within(board, turns - 2);
                board.undo();
                wins
            });
        board.undo();
        wins
    })
}

#[test]
fn an_evident_win_holds_against_every_reply() {
    let mut longer = 0;
    for game in positions(300) {
        let mut board = Board::new(&game);
        if let Some(turns) = evident_win(&board) {
            assert!(wins_within(&mut board, turns), "{game:?}");
            longer += usize::from(turns == 5);
        }
    }
    assert!(longer > 20, "{longer}");
}

/// X's pattern at the star, in a row as wide as the text.
fn pattern_at_star(rule: Rule, row: &str) -> Pattern {
    let marked = |mark| row.match_indices(mark).map(|(x, _)| Point::new(x as u8, 0)).collect::<Vec<_>>();
    let rules = Rules::new(row.len() as u8, 3, 5, rule).unwrap();
    let game = Game::with_stones(rules, &marked('x'), &marked('o'), Player::X).unwrap();
    Board::new(&game).pattern(marked('*')[0].into(), Player::X, 0)
}

#[test]
fn patterns_follow_the_rule() {
    for (rule, row, pattern) in [
        (Rule::Freestyle, "o.x*.o", Pattern::Dead),
        (Rule::Freestyle, "...x*...", Pattern::WidestOpenTwo),
        (Rule::Freestyle, "o.x*x.o", Pattern::ClosedThree),
        (Rule::Freestyle, "o.x*x..", Pattern::OpenThree),
        (Rule::Freestyle, "..x*x..", Pattern::WideOpenThree),
        (Rule::Freestyle, "x.x*x.x", Pattern::OpenFour),
        (Rule::Renju, "x.x*x.x", Pattern::Foul),
        (Rule::Freestyle, "xxx*xx.", Pattern::Five),
        (Rule::Standard, "xxx*xx.", Pattern::Dead),
        (Rule::Renju, "xxx*xx.", Pattern::Foul),
        (Rule::Standard, "x.xx*x..", Pattern::Four),
        (Rule::Caro, "oxx*xxo", Pattern::Dead),
        (Rule::Caro, "xx*xxo", Pattern::Five),
        (Rule::Caro, "..xx*x.o", Pattern::Four),
    ] {
        assert_eq!(pattern_at_star(rule, row), pattern, "{rule} {row}");
    }
}

#[test]
fn the_points_near_stones_are_a_square_and_a_star() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..200 {
        let game = scattered(Rules::new(22, 22, 5, Rule::Freestyle).unwrap(), 4, 50, &mut rng);
        let is_near = |&spot: &Spot| {
            game.board().stones().any(|(stone, _)| {
                let (dx, dy) = spot.offset(stone.into());
                dx.max(dy) <= 2 || spot.lines_up(stone.into(), 3)
            })
        };
        assert_eq!(
            Board::new(&game).near_stones(),
            game.board().empty_points().map(Spot::from).filter(is_near).collect()
        );
    }
}

/// Whether the mover makes five within `turns` by fours alone, trying every four and every block.
fn wins_by_fours(board: &mut Board, turns: usize) -> bool {
    let mover = board.mover();
    if board.has(mover, Counted::Five) || turns < 3 {
        return board.has(mover, Counted::Five);
    }
    board.fours(mover).into_iter().any(|spot| {
        if board.is_foul(spot, mover) {
            return false;
        }
        board.play(spot);
        let wins = !board.has(mover.other(), Counted::Five)
            && board.blocks().all(|block| {
                board.play(block);
                let wins = wins_by_fours(board, turns - 2);
                board.undo();
                wins
            });
        board.undo();
        wins
    })
}

#[test]
fn a_win_that_the_quick_search_of_fours_finds_is_real() {
    let mut long = 0;
    for game in positions(1_500) {
        let mut board = Board::new(&game);
        let is_quiet = Player::BOTH.iter().all(|&player| !board.has(player, Counted::Five));
        if is_quiet && let Some(turns) = win_by_fours(&mut board, MOST_FOURS, &mut 0) {
            assert!(board.lines == Board::new(&game).lines && wins_by_fours(&mut board, turns), "{game:?}");
            long += usize::from(turns > 5);
        }
    }
    assert!(long > 100, "{long}");
}
