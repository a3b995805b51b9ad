//! Other sizes, runs and rules.

use super::{drawn, play_out, reply, searchers, winner};
use crate::bots::Opponent;
use crate::rules::{Game, Player, Rule, Rules};

fn empty(width: u8, height: u8, run: u8) -> Game {
    Game::new(Rules::new(width, height, run, Rule::Freestyle).unwrap())
}

#[test]
fn best_wins_the_first_player_wins_against_itself() {
    for (width, height, run) in [(4, 3, 3), (4, 4, 3), (6, 5, 4)] {
        for seed in 0..3 {
            let game = play_out(empty(width, height, run), [Opponent::Best; 2], seed, 50);
            assert_eq!(winner(&game), Some(Player::X), "{width}x{height}: {:?}", game.moves());
        }
    }
}

#[test]
fn best_loses_no_game_on_the_drawn_boards() {
    for (width, height, run) in [(4, 4, 4), (5, 4, 4), (5, 5, 4), (5, 5, 5), (6, 5, 5)] {
        for (rival, seed) in [Opponent::Best, Opponent::Level(5), Opponent::Weights].into_iter().zip(0..) {
            for (opponents, side) in [([Opponent::Best, rival], Player::X), ([rival, Opponent::Best], Player::O)] {
                let game = play_out(empty(width, height, run), opponents, seed, 10);
                assert_ne!(winner(&game), Some(side.other()), "{width}x{height}: {:?}", game.moves());
            }
        }
    }
}

#[test]
fn every_opponent_plays_legally_under_every_rule() {
    let boards = [(3, 3, 3), (22, 3, 3), (4, 7, 4), (7, 7, 5), (3, 22, 5), (9, 8, 6)];
    let quick =
        Opponent::ALL.into_iter().filter(|&opponent| !matches!(opponent, Opponent::Level(7..) | Opponent::Human));
    for (opponent, seed) in quick.zip(0..) {
        for rule in Rule::ALL {
            for rules in boards.into_iter().filter_map(|(width, height, run)| Rules::new(width, height, run, rule).ok())
            {
                let opponents =
                    if seed % 2 == 0 { [opponent, Opponent::Blocker] } else { [Opponent::Blocker, opponent] };
                play_out(Game::new(rules), opponents, seed, 0);
            }
        }
    }
}

#[test]
fn best_beats_blocker_on_the_largest_board_under_every_rule() {
    for (rule, run) in Rule::ALL.map(|rule| (rule, 5)).into_iter().chain([3, 4, 6].map(|run| (Rule::Standard, run))) {
        let start = Game::new(Rules::new(22, 22, run, rule).unwrap());
        assert_eq!(
            winner(&play_out(start, [Opponent::Best, Opponent::Blocker], 0, 2)),
            Some(Player::X),
            "{rule} {run}"
        );
    }
}

#[test]
fn any_numbers_of_stones_will_do() {
    let game = drawn(Rules::TIC_TAC_TOE, "OO. O.. ...", Player::O);
    for opponent in searchers() {
        let mut game = game.clone();
        game.play(reply(&game, opponent, 0)).unwrap();
        assert_eq!(winner(&game), Some(Player::O), "{opponent}");
    }
}
