use std::sync::{Arc, LazyLock};

use fastrand::Rng;
use proptest::bool::weighted;
use proptest::collection::vec;
use proptest::sample::select;
use proptest::{prop_assert_eq, proptest};

use super::bench::Workload;
use super::parameters::{HEADER, NUMBERS, NotANetwork};
use super::segments::Segments;
use super::window::{ROLES, TERMS, WINDOWS, Windows};
use super::{Inference, Instructions, Network};
use crate::engine::board::Board;
use crate::engine::classical::UNIT;
use crate::engine::moves::{Candidates, Ranked};
use crate::engine::score::Opinion;
use crate::engine::spot::Spot;
use crate::engine::walks::{Step, step};
use crate::rules::{Game, Player, Point, Rule, Rules};
use crate::test_support::{points, seeded_cases};

const FILE: &[u8] = include_bytes!("network.bin");

fn shipped() -> Arc<Network> {
    Network::shipped().unwrap()
}

/// With `high_bytes` of 255 the sums overflow all the time.
fn random_network(high_bytes: u8, rng: &mut Rng) -> Arc<Network> {
    let body = (0..2 * NUMBERS).map(|at| if at < NUMBERS { rng.u8(..) } else { rng.u8(..=high_bytes) });
    Network::from_bytes(&HEADER.iter().copied().chain(body).collect::<Vec<_>>()).unwrap().into()
}

/// The opinion, and the logit of every empty point in order.
fn opinion(inference: &mut Inference, board: &Board) -> (Opinion, Vec<(usize, i32)>) {
    let mut moves = vec![Ranked::LEAST; board.empty_count()];
    Candidates::new(board).rank(board, &board.empty_spots(), &mut moves);
    inference.rank(board, &mut moves, 2_000);
    let mut logits: Vec<_> = moves.iter().map(|ranked| (ranked.spot().index(), ranked.priority())).collect();
    logits.sort_unstable();
    (inference.opinion(board), logits)
}

fn fresh_opinion(network: &Network, board: &Board) -> (Opinion, Vec<(usize, i32)>) {
    opinion(&mut Inference::with_instructions(network, board, Instructions::Portable), board)
}

fn board_with(rules: Rules, x: &[Point], o: &[Point], mover: Player) -> Board {
    Board::new(&Game::with_stones(rules, x, o, mover).unwrap())
}

/// The shipped network, one of small random numbers, and one whose sums overflow.
static NETWORKS: LazyLock<[Arc<Network>; 3]> = LazyLock::new(|| {
    let mut rng = Rng::with_seed(7);
    [shipped(), random_network(0, &mut rng), random_network(255, &mut rng)]
});

proptest! {
    #![proptest_config(seeded_cases(30))]

    /// Asking only now and then makes an inference catch up with several stones at once.
    #[test]
    fn vectors_through_play_and_undo_match_plain_code_from_scratch(
        network in 0..3usize,
        (width, height, rule) in select(&[(15, 15, Rule::Freestyle), (22, 22, Rule::Standard), (16, 20, Rule::Renju), (15, 16, Rule::Caro)]),
        steps in vec((step(), weighted(0.3)), ..220),
    ) {
        let network = &NETWORKS[network];
        let mut board = Board::new(&Game::new(Rules::new(width, height, 5, rule).unwrap()));
        let kinds = [Instructions::Portable, Instructions::fastest()];
        let mut inferences = kinds.map(|kind| Inference::with_instructions(network, &board, kind));
        for (step, asks) in steps {
            match step {
                Step::Play(index) => {
                    let spot = board.empty_spots().into_iter().nth(index.index(board.empty_count())).unwrap();
                    inferences.iter_mut().for_each(|inference| inference.play(&board, spot));
                    board.play(spot);
                }
                Step::Undo if board.stone_count() > 0 => {
                    board.undo();
                    inferences.iter_mut().for_each(Inference::undo);
                }
                Step::Undo => {}
            }
            if asks {
                let expected = fresh_opinion(network, &board);
                for inference in &mut inferences {
                    prop_assert_eq!(&opinion(inference, &board), &expected);
                }
            }
        }
    }
}

#[test]
fn turning_mirroring_and_recolouring_change_nothing() {
    let (network, mut rng) = (shipped(), Rng::with_seed(8));
    let mirror = |point: Point| Point::new(14 - point.column(), point.row());
    let transpose = |point: Point| Point::new(point.row(), point.column());
    for _ in 0..20 {
        let mut points: Vec<Point> = Rules::GOMOKU.points().collect();
        rng.shuffle(&mut points);
        let (x, o) = (&points[..12], &points[12..24]);
        let (value, logits) = fresh_opinion(&network, &board_with(Rules::GOMOKU, x, o, Player::X));
        assert_eq!(fresh_opinion(&network, &board_with(Rules::GOMOKU, o, x, Player::O)), (value, logits.clone()));
        for turn in [mirror, transpose] {
            let [x, o] = [x, o].map(|stones| stones.iter().copied().map(turn).collect::<Vec<_>>());
            let turned = |&(spot, logit)| (Spot::from(turn(Spot::from_bits(spot).into())).index(), logit);
            let mut expected: Vec<_> = logits.iter().map(turned).collect();
            expected.sort_unstable();
            assert_eq!(fresh_opinion(&network, &board_with(Rules::GOMOKU, &x, &o, Player::X)), (value, expected));
        }
    }
}

#[test]
fn the_shipped_network_likes_a_row_alike_on_every_board() {
    let (x, o) = (points("a1 b1"), points("e5 f5"));
    let values = [15, 17, 20].map(|side| {
        let rules = Rules::new(side, side, 5, Rule::Freestyle).unwrap();
        Player::BOTH.map(|mover| fresh_opinion(&shipped(), &board_with(rules, &x, &o, mover)).0.value())
    });
    assert!(values[0][0] < 0 && values[0][1] > 256, "{values:?}");
    assert_eq!(values, [values[0]; 3]);
}

#[test]
fn a_segment_has_two_or_three_stones_of_one_player_and_room_for_five() {
    // Black's pair on the first row is hemmed in by the edge and by White.
    let board = board_with(Rules::GOMOKU, &points("a1 b1 h8 h12"), &points("e1 m15 n15 o15"), Player::X);
    let (segments, span) = Segments::new(&board);
    let mut found: Vec<_> = (segments.get(span).iter())
        .map(|segment| {
            let spots = (0..3).map(|number| segment.empty_point(number)).filter(|spot| spot.y() < 15);
            let mut names: Vec<_> = spots.map(|spot| Point::from(spot).to_string()).collect();
            names.sort();
            format!("{} {}", segment.kind(), names.join(" "))
        })
        .collect();
    found.sort();
    assert_eq!(found, ["0 h10 h11 h9", "2 j15 k15 l15", "3 k15 l15"]);
}

#[test]
fn windows_pair_up_under_recolouring_and_name_real_terms() {
    for (rule, player) in ROLES {
        let board = Board::new(&Game::new(Rules::new(15, 15, 5, rule).unwrap()));
        let all = Windows::new().all(board.tables(), player);
        assert_eq!(all.len(), WINDOWS);
        for (number, window) in all.iter().enumerate() {
            assert_eq!(usize::from(all[usize::from(window.recoloured)].recoloured), number);
            assert!(window.terms.iter().all(|&term| usize::from(term) < TERMS));
        }
    }
}

#[test]
fn a_double_three_is_worth_less_to_black_in_renju() {
    let (own, other) = (points("g8 h8 i9 i10"), points("a1 a15 o1 o15"));
    let logit = |rule, mover| {
        let [x, o] = if mover == Player::X { [&own, &other] } else { [&other, &own] };
        let (_, logits) = fresh_opinion(&shipped(), &board_with(Rules::new(15, 15, 5, rule).unwrap(), x, o, mover));
        let fork = Spot::from(points("i8")[0]).index();
        logits.iter().find(|logit| logit.0 == fork).unwrap().1 - logits.iter().map(|logit| logit.1).max().unwrap()
    };
    assert!(logit(Rule::Renju, Player::X) < logit(Rule::Renju, Player::O) - 2 * UNIT);
}

#[test]
fn a_file_of_another_version_or_length_is_refused() {
    let other_version = [b"inarow-network 3", &FILE[HEADER.len()..]].concat();
    for bytes in [&[][..], &FILE[..FILE.len() - 1], &[FILE, &[0]].concat(), &other_version] {
        assert_eq!(Network::from_bytes(bytes).err(), Some(NotANetwork));
    }
}

#[test]
fn the_benchmarks_checksum_is_pinned() {
    let workload = Workload::new();
    for instructions in [Instructions::Portable, Instructions::fastest()] {
        assert_eq!(workload.run(&shipped(), instructions, 2), 977_446_894);
    }
}
