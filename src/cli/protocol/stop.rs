//! What cuts a command short.

/// Why a command has no ordinary answer.
pub(super) enum Stop {
    Refused(String),
    /// `END`, or the end of input.
    Ended,
}

impl<T: Into<String>> From<T> for Stop {
    fn from(reason: T) -> Self {
        Self::Refused(reason.into())
    }
}
