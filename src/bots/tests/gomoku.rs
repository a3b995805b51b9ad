use super::{THINK_MS, after, decide_in, drawn, replies, reply, reply_in, searchers, share};
use crate::bots::{Decision, KeptTable, Opponent, Question, Thinking, Work, choose_move};
use crate::engine::search::{Search, SearchOptions};
use crate::rules::{Game, IllegalMove, Move, Player, Rule, Rules};

fn renju(side: u8) -> Rules {
    Rules::new(side, side, 5, Rule::Renju).unwrap()
}

#[test]
fn no_level_overlooks_a_four() {
    let game = after(Rules::GOMOKU, "h8 h7 i7 g9 h6 g5 g7 i6 g8 f8 f6 e5 f5 j10 i10 i11 k9 h10 j12 l10");
    for opponent in searchers().chain([Opponent::Blocker, Opponent::Weights]) {
        assert_eq!(replies(&game, opponent, 20), "e7", "{opponent}");
        assert!(Thinking::new(&game, &Question::Move, opponent, 0, 60_000).step(1, 0).is_some(), "{opponent} waits");
    }
}

#[test]
fn every_opponent_moves_when_the_only_block_is_a_foul() {
    let game = after(renju(15), "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1");
    for opponent in Opponent::ALL {
        let play = reply_in(&game, opponent, 0, u32::MAX);
        assert!(play != Move::Pass && game.check(play).is_ok(), "{opponent} played {play}");
    }
}

#[test]
fn every_opponent_passes_when_only_fouls_are_left() {
    let game = drawn(renju(6), "XXX.XX OOXOOX XXOXXO OOXOOX XXOXXO OOXOOX", Player::X);
    assert_eq!((game.outcome(), game.legal_points().next()), (None, None));
    for opponent in Opponent::ALL {
        assert_eq!(replies(&game, opponent, 5), "pass", "{opponent}");
    }
}

#[test]
fn black_opens_at_the_centre() {
    for (side, centre) in [(15, "h8"), (19, "j10")] {
        for opponent in searchers().chain([Opponent::Weights]) {
            assert_eq!(replies(&Game::new(renju(side)), opponent, 10), centre, "{opponent}");
        }
    }
}

#[test]
fn openings_vary_by_seed() {
    for opponent in [Opponent::Level(2), Opponent::Level(6), Opponent::Best] {
        assert!(replies(&after(Rules::GOMOKU, "h8"), opponent, 12).split(' ').count() >= 3, "{opponent}");
    }
}

#[test]
fn a_level_heeds_neither_the_clock_nor_the_slices() {
    let game = after(Rules::GOMOKU, "c3 e4 d6 f5 f3 d3");
    for (level, seed) in (1..=7).zip(0..) {
        let mut thinking = Thinking::new(&game, &Question::Move, Opponent::Level(level), seed, 0);
        let sliced = std::iter::repeat_with(|| thinking.step(3, u32::MAX)).flatten().next();
        assert_eq!(sliced, Some(Decision::Play(reply(&game, Opponent::Level(level), seed), None)));
    }
}

#[test]
fn best_builds_on_its_last_search_and_a_level_does_not() {
    let game = after(Rules::GOMOKU, "c3 e4 d6 f5 f3 d3");
    let searched = |opponent, table: &mut KeptTable| {
        let mut thinking = Thinking::with_table(&game, &Question::Move, opponent, 0, 100, None, table);
        thinking.step(20_000, 0);
        let Work::Move(search) = thinking.work else { panic!("{opponent} did not search") };
        (search.depth(), search.variations().to_vec())
    };
    let mut table = KeptTable::default();
    let (fresh, _) = searched(Opponent::Best, &mut table);
    let (again, _) = searched(Opponent::Best, &mut table);
    assert!(again > fresh, "depth {again} against {fresh}");
    let first = searched(Opponent::Level(8), &mut KeptTable::default());
    for _ in 0..2 {
        assert_eq!(searched(Opponent::Level(8), &mut table), first);
    }
}

#[test]
fn with_no_time_best_still_meets_an_open_three() {
    let game = after(Rules::GOMOKU, "h8 a1 i8 a3 j8");
    let mut thinking = Thinking::new(&game, &Question::Move, Opponent::Best, 0, 0);
    for decision in [Some(thinking.decide_now()), thinking.step(1_000_000, 0)] {
        assert!(matches!(decision, Some(Decision::Play(play, _)) if ["g8", "k8"].contains(&&*play.to_string())));
    }
}

#[test]
fn a_weak_level_errs_by_overlooking_and_stays_near_the_stones() {
    let game = after(Rules::GOMOKU, "h8 h9 i8 i9 j8");
    let near =
        |play: Move| play.point().is_some_and(|point| point.row().abs_diff(7).max(point.column().abs_diff(8)) <= 4);
    let plays: Vec<Move> = (0..60).map(|seed| reply(&game, Opponent::Level(2), seed)).collect();
    let blocks = plays.iter().filter(|play| ["g8", "k8"].contains(&&*play.to_string())).count();
    assert!(plays.iter().copied().all(near) && (10..55).contains(&blocks), "{plays:?}");
}

#[test]
fn weights_beats_the_first_level_and_loses_to_best() {
    let start = after(Rules::GOMOKU, "g5 g6 e3");
    assert!(share(&start, Opponent::Level(1), Opponent::Weights, 0..15) < 50);
    assert!(share(&start, Opponent::Best, Opponent::Weights, 0..5) >= 90);
}

#[test]
fn the_side_that_stands_better_is_taken() {
    let choose =
        |moves| decide_in(&after(Rules::GOMOKU, moves), &Question::ChooseSide { may_add: true }, Opponent::Best, 0, 5);
    assert_eq!(choose("h8 a1 i9"), Decision::Choose(crate::rules::Choice::Take(Player::X)));
    assert_eq!(choose("a1 h8 o15"), Decision::Choose(crate::rules::Choice::Take(Player::O)));
}

#[test]
fn the_stones_of_a_swap_leave_a_nearly_even_game() {
    let imbalance = |game: &Game| {
        Search::new(game, SearchOptions { nodes: 10_000, ..SearchOptions::default() }).finish().score().abs()
    };
    let usual = imbalance(&after(Rules::GOMOKU, "h8 h9 i9"));
    let placed = |seed| {
        let mut game = Game::new(Rules::GOMOKU);
        for remaining in [3, 2, 1] {
            match decide_in(&game, &Question::OpeningStone { remaining }, Opponent::Best, seed, 10 * THINK_MS) {
                Decision::Play(play, _) => game.play(play).unwrap(),
                other => panic!("{other:?} is not a stone"),
            }
        }
        imbalance(&game)
    };
    let mean = (0..4).map(placed).sum::<i32>() / 4;
    assert!(2 * mean < usual, "{mean} against {usual}");
}

#[test]
fn a_finished_game_has_no_move() {
    let game = after(Rules::TIC_TAC_TOE, "a1 b1 a2 b2 a3");
    assert_eq!(choose_move(&game, Opponent::Best, 0, std::time::Duration::ZERO), Err(IllegalMove::GameOver));
}
