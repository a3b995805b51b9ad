//! Who plays each move, where a list names colours.

use super::row::{Entry, Item, Row};
use crate::rules::Player;

pub(super) type Turns = Vec<(Entry, Option<Player>)>;

/// The moves in the order of play. One list for each side is dealt out in turn.
pub(super) fn turns(rows: &[&Row]) -> Turns {
    let items = |with_labels: bool| -> Vec<Item> {
        let label = |row: &Row| row.labelled.filter(|_| with_labels).map(Item::Colour);
        rows.iter().flat_map(|row| label(row).into_iter().chain(row.items.iter().cloned())).collect()
    };
    if let Some(turns) = groups(items(true)).and_then(dealt) {
        return turns;
    }
    match groups(items(false)) {
        Some(groups) => {
            let coloured =
                |(colour, steps): (Player, Vec<Entry>)| steps.into_iter().map(move |step| (step, Some(colour)));
            groups.into_iter().flat_map(coloured).collect()
        }
        None => {
            let colourless = |item: &Item| if let Item::Step(step) = item { Some((step.clone(), None)) } else { None };
            rows.iter().flat_map(|row| &row.items).filter_map(colourless).collect()
        }
    }
}

/// Each colour with the moves after it or, in a list that ends in a colour, before it.
/// `None` if some moves have no colour, or colours stand together as the headings of two columns do.
fn groups(mut items: Vec<Item>) -> Option<Vec<(Player, Vec<Entry>)>> {
    let is_reversed = matches!(items.first(), Some(Item::Step(_)));
    if is_reversed {
        items.reverse();
    }
    let mut groups: Vec<(Player, Vec<Entry>)> = Vec::new();
    for item in items {
        match item {
            Item::Colour(colour) => groups.push((colour, Vec::new())),
            Item::Step(step) => groups.last_mut()?.1.push(step),
        }
    }
    if is_reversed {
        groups.reverse();
        groups.iter_mut().for_each(|(_, steps)| steps.reverse());
    }
    let is_heading = groups.len() > 1 && groups[..groups.len() - 1].iter().any(|(_, steps)| steps.is_empty());
    groups.retain(|(_, steps)| !steps.is_empty());
    (!(is_heading || is_reversed && groups.len() == 1)).then_some(groups)
}

/// Two lists, one for each side, as one game. The longer list starts, or else Black's.
fn dealt(groups: Vec<(Player, Vec<Entry>)>) -> Option<Turns> {
    let mut lists: [(Player, Vec<Entry>); 2] = groups.try_into().ok()?;
    let longest = lists[0].1.len().max(lists[1].1.len());
    if lists[0].0 == lists[1].0 || longest < 2 {
        return None;
    }
    let rank = |(colour, steps): &(Player, Vec<Entry>)| (steps.len(), *colour == Player::X);
    if rank(&lists[1]) > rank(&lists[0]) {
        lists.reverse();
    }
    let pair =
        |place| lists.iter().filter_map(move |(colour, steps)| Some((Entry::clone(steps.get(place)?), Some(*colour))));
    Some((0..longest).flat_map(pair).collect())
}
