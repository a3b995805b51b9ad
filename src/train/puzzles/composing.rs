//! Games seldom hold a long win by fours, or an only defence that can be proven. These are composed: the
//! stones of a likely position are moved about, and a change is kept only if it brings the puzzle nearer.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::mining::STONES;
use super::proving::{after, glance, passed};
use crate::engine::board::Board;
use crate::engine::shape::Threat;
use crate::engine::solver::{Kind, Proof};
use crate::rules::{Game, Move, Player, Point};

/// A position is given up after this many changes in a row that did not help.
const PATIENCE: u64 = 300;
/// A stone is put down at most this far from another.
const REACH: i8 = 2;
/// More fours in hand than this do not help a win to grow.
const SPARE_FOURS: usize = 12;
/// With more clutter than this, it takes too long to prove that a defence leaves no win.
const MOST_CLUTTER: usize = 14;
/// The cost of a second defence, or of a win that outlives the solution. One alone rules a position out.
const FLAW: usize = MOST_CLUTTER + 1;
/// A fork and a four before it.
const SHORT_WIN_TURNS: u16 = 4;

/// Makes the mover's shortest win by fours as long as `turns` asks. The other side keeps a three, which leaves
/// no time for a shorter win by threes.
pub(super) fn lengthen(game: Game, turns: RangeInclusive<u16>, rng: &mut Rng) -> Option<Game> {
    let (game, _) = improve(game, SPARE_FOURS, rng, |game, limit| {
        let board = Board::new(game);
        has_to_hurry(&board).then_some(())?;
        // Between two wins of one length, the position with more fours in hand is the likelier to grow.
        let lacking = SPARE_FOURS.saturating_sub(board.points_reaching(game.turn(), Threat::Four).count());
        let cost = usize::from(turns.end().saturating_sub(by_fours(game)?.turns)) * (SPARE_FOURS + 1) + lacking;
        (cost < limit).then_some(cost)
    });
    // Every needless three or four multiplies the work of proving that no win is shorter.
    let turns = by_fours(&game).filter(|proof| proof.turns >= *turns.start())?.turns;
    let (game, _) = improve(game, 0, rng, |game, limit| {
        let board = Board::new(game);
        let cost = clutter(&board, game.turn()) + board.points_reaching(game.turn(), Threat::Four).count();
        (cost < limit && has_to_hurry(&board) && by_fours(game)?.turns == turns).then_some(cost)
    });
    Some(game)
}

/// Makes `solution` the only move that stops a win by fours in `turns` moves, and thins out what is left.
pub(super) fn isolate(game: Game, solution: Point, turns: u16, rng: &mut Rng) -> Option<Game> {
    let (attacker, defender) = (game.turn().other(), game.turn());
    let (game, cost) = improve(game, MOST_CLUTTER, rng, |game, limit| {
        game.check(solution.into()).ok()?;
        let (board, held) = (Board::new(game), after(game, solution));
        // A four of the defender's gains time, and so counts as a second defence.
        let mut cost = FLAW * board.points_reaching(defender, Threat::Four).count() + clutter(&board, defender);
        (cost < limit).then_some(())?;
        cost += 2 * clutter(&Board::new(&held), attacker);
        (cost < limit).then_some(())?;
        let threat = by_fours(&passed(game)).filter(|threat| threat.turns == turns)?;
        let mut rivals: Vec<Point> = threat.line.iter().filter_map(|play| play.point()).collect();
        let others = board.points_reaching(attacker, Threat::Four).map(Point::from);
        rivals.extend(others.filter(|point| !threat.line.contains(&(*point).into())));
        for rival in rivals.into_iter().filter(|&rival| rival != solution && game.check(rival.into()).is_ok()) {
            cost += FLAW * usize::from(by_fours(&after(game, rival)).is_none());
            (cost < limit).then_some(())?;
        }
        by_fours(&held).is_none().then_some(())?;
        cost += FLAW * usize::from(glance(&held, Kind::Vct, SHORT_WIN_TURNS).is_some());
        (cost < limit).then_some(cost)
    });
    (cost <= MOST_CLUTTER).then_some(game)
}

/// Whether the waiting side has an open three, and no four.
fn has_to_hurry(board: &Board) -> bool {
    board.must_defend() && !board.must_block()
}

/// How many moves of the player's would make a three or a four.
fn clutter(board: &Board, player: Player) -> usize {
    board.near_stones().into_iter().filter(|&spot| board.shape(spot, player).reaches(Threat::Three)).count()
}

pub(super) fn by_fours(game: &Game) -> Option<Proof> {
    glance(game, Kind::Vcf, u16::MAX)
}

/// Lowers a position's cost until it is `enough`. `cost_below` gives the cost only if that is below the limit.
fn improve(
    mut game: Game,
    enough: usize,
    rng: &mut Rng,
    cost_below: impl Fn(&Game, usize) -> Option<usize>,
) -> (Game, usize) {
    let Some(mut cost) = cost_below(&game, usize::MAX) else { return (game, usize::MAX) };
    let mut failures = 0;
    while cost > enough && failures < PATIENCE {
        failures += 1;
        if let Some(changed) = change(&game, rng)
            && let Some(lower) = cost_below(&changed, cost)
        {
            (game, cost, failures) = (changed, lower, 0);
        }
    }
    (game, cost)
}

/// The game with one stone moved, or with a stone of each side added or taken out, if that is still a legal game.
/// The first stone stays in the centre.
fn change(game: &Game, rng: &mut Rng) -> Option<Game> {
    let mut moves = game.moves().to_vec();
    let ply = rng.u32(1..moves.len() as u32 - 1) as usize;
    match rng.u32(..4) {
        0 => drop(moves.drain(ply..ply + 2)),
        1 => drop(moves.splice(ply..ply, [near_a_stone(game, rng)?, near_a_stone(game, rng)?])),
        _ => moves[ply] = near_a_stone(game, rng)?,
    }
    let mut changed = Game::new(game.rules());
    moves.iter().try_for_each(|&play| changed.play(play)).ok()?;
    (STONES.contains(&moves.len()) && changed.outcome().is_none()).then_some(changed)
}

fn near_a_stone(game: &Game, rng: &mut Rng) -> Option<Move> {
    let stone = game.moves()[rng.u32(..game.moves().len() as u32) as usize].point()?;
    let offsets = (-REACH..=REACH).flat_map(|right| (-REACH..=REACH).map(move |up| (right, up)));
    let near = offsets.filter_map(|offset| game.board().step(stone, offset, 1));
    let free: Vec<Point> = near.filter(|&point| game.stone(point).is_none()).collect();
    free.get(rng.u32(..free.len().max(1) as u32) as usize).map(|&point| point.into())
}
