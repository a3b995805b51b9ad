//! Turns the drafts of one file into its games.

use super::draft::{Assume, Draft};
use super::error::{Notice, ReadError, Remark};
use crate::record::Record;

/// The games in a file, at least one, and what a person should be told about them.
#[derive(Debug)]
pub(crate) struct Reading {
    pub(crate) games: Vec<Record>,
    pub(crate) notices: Vec<Notice>,
}

/// Opens every game that is legal. If none is, the first one's fault is the error.
pub(super) fn open(drafts: Vec<Draft>, assume: &Assume) -> Result<Reading, ReadError> {
    let mut reading = Reading { games: Vec::new(), notices: Vec::new() };
    let mut first_error = None;
    let (count, each) = (drafts.len(), Assume { on_progress: None, ..*assume });
    for (index, draft) in drafts.into_iter().enumerate() {
        assume.report(index, count);
        match draft.open(if count == 1 { assume } else { &each }) {
            Ok((record, remarks)) => {
                let game = Some(reading.games.len());
                reading.notices.extend(remarks.into_iter().map(|remark| Notice { game, remark }));
                reading.games.push(record);
            }
            Err(error) => {
                first_error.get_or_insert_with(|| error.clone());
                reading.notices.push(Notice { game: None, remark: Remark::GameLeftOut { number: index + 1, error } });
            }
        }
    }
    if reading.games.is_empty() { Err(first_error.unwrap_or(ReadError::NoGame)) } else { Ok(reading) }
}
