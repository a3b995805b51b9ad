//! The choices of Soosyrv-8 and Taraguchi-10.
//!
//! Most follow from Black's best fifth moves, in order. White keeps the worst of those on offer, so offering n of them
//! is worth the nth. Whoever acts before a swap looks for a position in which neither colour is worth taking.

use fastrand::Rng;

use super::decision::Decision;
use super::judge::{Judge, Weighed, draw, near_stones, unlike};
use crate::engine::score::Score;
use crate::rules::{BEFORE_THE_FIFTH, Choice, Game, Move, Phase, Player, Point, Procedure};

/// Within this, which is about 55 to 45, either colour will do, and chance picks so that games vary.
const EVEN: Score = 80;
/// Each offer is one more chance for the search to have overrated a move, and White keeps that one.
const RISK_PER_OFFER: Score = 40;
/// How many third or fourth stones are tried in the search for an even one.
const TRIES: usize = 5;

pub(super) async fn step(judge: &Judge, procedure: &Procedure, game: &Game, rng: &mut Rng) -> Decision {
    let (ply, most) = (game.moves().len(), procedure.opening().most_fifths());
    let take = |is_black| Decision::Choose(Choice::Take(if is_black { Player::X } else { Player::O }));
    let play = |chosen: Option<&Weighed>| Decision::Play(chosen.map_or(Move::Pass, |&(point, _)| point.into()), None);
    let (places, phase) = (places(procedure, game), procedure.phase(game));
    match (phase, ply) {
        // The third stone can make up for any first two.
        (_, 0 | 1) | (Phase::Choose, 2) => at_random(procedure, game, rng),
        (Phase::Choose, 3) => take(imbalance(judge, game.clone(), most, 1).await > EVEN || rng.bool()),
        (Phase::OpeningStone { .. }, 2 | 3) => {
            let parts = TRIES as u64 + 1;
            // A fourth stone is one of White's best, as a player's would be.
            let likely = if ply == 2 { places } else { points_of(&judge.rank(game, &places, TRIES, parts).await) };
            let mut best: Option<Weighed> = None;
            for point in draw(likely, TRIES, rng) {
                let cost = imbalance(judge, game.after(point.into()), most, parts).await;
                best = best.filter(|&(_, least)| least <= cost).or(Some((point, cost)));
                if cost <= EVEN || judge.is_hurried.get() {
                    break;
                }
            }
            play(best.as_ref())
        }
        (Phase::OpeningStone { .. }, _) => play(judge.most_even(game, places).await.first()),
        (Phase::Keep, _) => play(judge.rank(game, &places, places.len(), 1).await.last()),
        (Phase::Offer { remaining }, _) => {
            let best = points_of(&judge.rank(game, &places, remaining.into(), 1).await);
            // In reading order, which gives nothing away.
            Decision::Offer(places.into_iter().filter(|point| best.contains(point)).collect())
        }
        (_, BEFORE_THE_FIFTH) => {
            let fifths = worth_of_fifths(judge, game, procedure.declared().unwrap_or(most), 1).await;
            let (last, (count, gap)) = (fifths.last().map_or(0, |&(_, score)| score), most_even_number(&fifths));
            match (phase, procedure.declared()) {
                (Phase::Declare, _) => Decision::Choose(Choice::Declare(count)),
                (_, Some(_)) => take(last > 0),
                _ if last > 0 => Decision::Choose(Choice::Declare(most)),
                // Black would have to find an even fifth move.
                _ => take(gap <= EVEN && rng.bool()),
            }
        }
        _ => super::swap::side(judge, game, false).await,
    }
}

/// Any allowed choice, and any allowed point near the stones.
pub(super) fn at_random(procedure: &Procedure, game: &Game, rng: &mut Rng) -> Decision {
    let (options, places) = (procedure.options(game), places(procedure, game));
    match procedure.phase(game) {
        Phase::Choose | Phase::Declare => Decision::Choose(options[rng.u32(..options.len() as u32) as usize]),
        Phase::Offer { remaining } => Decision::Offer(draw(places, remaining.into(), rng)),
        _ => Decision::Play(draw(places, 1, rng).pop().map_or(Move::Pass, Move::from), None),
    }
}

/// What the better colour is worth after three or four stones, if the rest of the opening is played well.
async fn imbalance(judge: &Judge, mut game: Game, most_fifths: u8, mut parts: u64) -> Score {
    if game.moves().len() < BEFORE_THE_FIFTH {
        if let Some(&(fourth, _)) = judge.rank(&game, &[], 1, 3 * parts).await.first() {
            game = game.after(fourth.into());
        }
        parts = parts * 3 / 2;
    }
    let fifths = worth_of_fifths(judge, &game, most_fifths, parts).await;
    most_even_number(&fifths).1.max(fifths.last().map_or(0, |&(_, score)| score))
}

/// Black's best fifth moves, each with the worth of offering it and all those before it.
async fn worth_of_fifths(judge: &Judge, game: &Game, count: u8, parts: u64) -> Vec<Weighed> {
    let mut fifths = judge.rank(game, &unlike(game, near_stones(game, true)), count.into(), parts).await;
    (1..).zip(&mut fifths).for_each(|(offers, (_, score))| *score -= offers * RISK_PER_OFFER);
    fifths
}

/// The number of fifth moves that leaves the most even game, and how far from even that is.
fn most_even_number(fifths: &[Weighed]) -> (u8, Score) {
    (1..).zip(fifths).map(|(count, (_, score))| (count, score.abs())).min_by_key(|&(_, gap)| gap).unwrap_or((1, 0))
}

/// The points worth weighing for the next stone or offer.
fn places(procedure: &Procedure, game: &Game) -> Vec<Point> {
    let (phase, ply) = (procedure.phase(game), game.moves().len());
    let mut places = match (phase, ply) {
        (Phase::Keep, _) => return procedure.offers(),
        (_, 0) => return vec![game.rules().centre()],
        _ => near_stones(game, ply == BEFORE_THE_FIFTH),
    };
    places.retain(|&point| procedure.check(game, point.into()).is_ok());
    if ply == BEFORE_THE_FIFTH { unlike(game, places) } else { places }
}

fn points_of(ranked: &[Weighed]) -> Vec<Point> {
    ranked.iter().map(|&(point, _)| point).collect()
}
