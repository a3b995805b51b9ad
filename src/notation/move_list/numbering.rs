//! Move numbers, which give the order of a sheet written in columns and betray a missing move.

use super::colours::Turns;
use crate::notation::error::Remark;

/// Puts the moves in the order of their numbers, if that makes the numbers right. Otherwise it names the first wrong one.
pub(super) fn follow(turns: &mut Turns) -> Option<Remark> {
    let (place, written) = first_misnumbered(turns)?;
    match by_number(turns).filter(|sorted| first_misnumbered(sorted).is_none()) {
        Some(sorted) => {
            *turns = sorted;
            None
        }
        None => Some(Remark::Misnumbered { number: place + 1, written }),
    }
}

/// A list may count each move or each pair, from any number. Whichever count holds for longer is taken as meant.
fn first_misnumbered(turns: &Turns) -> Option<(usize, usize)> {
    let numbered = || turns.iter().enumerate().filter_map(|(place, (entry, _))| Some((place, entry.number?)));
    let (start, first) = numbered().next()?;
    let first_wrong = |per_number: usize| {
        numbered().find(|&(place, number)| number.checked_sub(first) != Some(place / per_number - start / per_number))
    };
    Some(first_wrong(1)?.max(first_wrong(2)?))
}

/// A move with no number stays behind the one before it.
fn by_number(turns: &Turns) -> Option<Turns> {
    let least = turns.iter().filter_map(|(entry, _)| entry.number).min()?;
    let mut shelves = vec![Turns::new(); turns.len()];
    let mut number = None;
    for turn in turns {
        number = turn.0.number.or(number);
        shelves.get_mut(number? - least)?.push(turn.clone());
    }
    Some(shelves.concat())
}
