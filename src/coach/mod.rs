//! Explanations, as data for the front end to word.

mod reason;

pub(crate) use reason::Reason;
