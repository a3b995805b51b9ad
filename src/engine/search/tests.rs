use super::{Search, SearchOptions};
use crate::engine::board::Board;
use crate::engine::moves::{Candidates, Features};
use crate::engine::score::{is_loss, is_win, turns_to_five};
use crate::rules::{Game, Move, Player, Point, Rule, Rules};
use crate::test_support::after;

fn within(nodes: u64) -> SearchOptions {
    SearchOptions { nodes, wants_score: true, ..SearchOptions::default() }
}

const MIDDLE_GAME: &str = "h8 h7 i7 g9 h6 g5 j8 i8 k9 l10";

#[test]
fn the_size_of_the_slices_changes_nothing() {
    let game = after(Rules::GOMOKU, "c3 e4 d6 f5");
    let whole = Search::new(&game, within(20_000)).finish();
    for slice in [1, 7, 1_000] {
        let mut search = Search::new(&game, within(20_000));
        let mut steps = 0;
        while !search.step(slice) {
            steps += 1;
        }
        assert!(steps > 10);
        assert_eq!(
            (search.variations(), search.nodes(), search.depth()),
            (whole.variations(), whole.nodes(), whole.depth())
        );
    }
}

#[test]
fn several_lines_are_distinct_legal_and_in_order() {
    let game = after(Rules::GOMOKU, MIDDLE_GAME);
    let search = Search::new(&game, SearchOptions { multi_pv: 4, depth: 5, ..within(1_000_000) }).finish();
    let lines = search.variations();
    assert_eq!(lines.len(), 4);
    assert!(lines.is_sorted_by_key(|line| -line.score));
    for (rank, line) in lines.iter().enumerate() {
        assert!(lines[..rank].iter().all(|better| better.moves[0] != line.moves[0]));
        let mut game = game.clone();
        line.moves.iter().for_each(|&point| game.play(point).unwrap());
    }
}

#[test]
fn a_forced_move_takes_no_nodes() {
    let search = Search::new(&after(Rules::GOMOKU, "h8 g8 i8 a1 j8 a3 k8"), SearchOptions::default()).finish();
    assert_eq!((search.best_move().to_string().as_str(), search.nodes()), ("l8", 0));
}

#[test]
fn an_open_three_left_alone_wins_in_three_and_its_line_ends_in_five() {
    let mut game = after(Rules::GOMOKU, "h8 a1 i8 a3 j8 a5");
    let search = Search::new(&game, within(10_000)).finish();
    assert!(is_win(search.score()));
    assert_eq!(turns_to_five(search.score()), Some(3));
    search.variations()[0].moves.iter().for_each(|&point| game.play(point).unwrap());
    assert_eq!(game.outcome().unwrap().winner, Some(Player::X));
}

#[test]
fn white_wins_by_forcing_a_foul() {
    let renju = Rules::new(15, 15, 5, Rule::Renju).unwrap();
    let before = Search::new(&after(renju, "h8 g6 f6 g5 f7 g4 h7 a1 g2"), within(10_000)).finish();
    assert!(["g3", "g8"].contains(&before.best_move().to_string().as_str()));
    assert_eq!(turns_to_five(before.score()), Some(3));
    let lost = Search::new(&after(renju, "h8 g6 f6 g5 f7 g4 h7 a1 g2 g3"), within(10_000)).finish();
    assert!(is_loss(lost.score()));
}

#[test]
fn a_win_never_takes_more_turns_than_there_are_empty_points() {
    let mut decided = 0;
    for seed in 0..60 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut game = Game::new(Rules::new(6, 6, 4 + seed as u8 % 2, Rule::Freestyle).unwrap());
        while game.outcome().is_none() {
            let legal: Vec<Point> = game.legal_points().collect();
            if legal.len() < 16 {
                let search = Search::new(&game, within(1_000)).finish();
                assert!(matches!(search.best_move(), Move::Place(point) if legal.contains(&point)));
                assert!(turns_to_five(search.score()).is_none_or(|turns| turns <= legal.len()), "{game:?}");
                decided += usize::from(turns_to_five(search.score()).is_some_and(|turns| turns > 1));
            }
            game.play(legal[rng.usize(..legal.len())]).unwrap();
        }
    }
    assert!(decided > 20);
}

#[test]
fn the_policy_of_a_move_is_the_sum_that_training_fits() {
    let wide = Rules::new(22, 22, 5, Rule::Renju).unwrap();
    for game in [after(wide, "a1 v22 b2 v1 a22"), after(wide, "h8 a1 i8 a3 j8"), after(Rules::GOMOKU, "h8")] {
        let board = Board::new(&game);
        let (candidates, tables) = (Candidates::new(&board), board.tables());
        let lane = 2 * usize::from(candidates.must_parry());
        for spot in board.empty_spots() {
            let Features { shapes: [own, other], others } = candidates.features(&board, spot);
            let attack = tables.sides[game.turn() as usize].order[own][lane];
            let defence = tables.sides[game.turn().other() as usize].order[other][lane + 1];
            let terms = others.map(|index| tables.weights[index]).into_iter().chain([attack, defence]);
            assert_eq!(candidates.policy(&board, spot), terms.map(i32::from).sum::<i32>());
        }
    }
}
