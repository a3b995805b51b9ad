//! Yixin-Board's save: the height, the width and the number of moves, then each move's row and column from 0.

use super::draft::{Draft, Step};
use super::error::{ReadError, Remark, excerpt};
use super::lines;
use super::quota::Quota;
use crate::rules::{Move, Rules};

/// `None` if the text is of another kind.
pub(super) fn parse(text: &str) -> Option<Result<Draft, ReadError>> {
    let mut words = lines(text).skip_while(|line| line.contains(char::is_alphabetic)).flat_map(str::split_whitespace);
    let mut side = || words.next()?.parse().ok().filter(|side| Rules::SIDES.contains(side));
    let (height, width) = (side()?, side()?);
    let count: u16 = words.next()?.parse().ok()?;
    let is_numbers = words.clone().all(|word| word.parse::<i16>().is_ok());
    is_numbers.then(|| {
        let mut draft = Quota::default().take_game()?;
        draft.size = Some((width, height));
        for _ in 0..count {
            let (row, column) = words.next().zip(words.next()).ok_or(ReadError::CutShort)?;
            draft.push(match (column.parse(), row.parse()) {
                (Ok(column), Ok(row)) => Step::FromTop { column, row },
                _ if (row, column) == ("-1", "-1") => Step::Play(Move::Pass),
                _ => Step::not_a_move(&format!("{row} {column}")),
            });
        }
        let extra: Vec<&str> = words.take(8).collect();
        draft.remarks.extend((!extra.is_empty()).then(|| Remark::TextIgnored(excerpt(&extra.join(" ")))));
        Ok(draft)
    })
}
