//! A game's details, as they cross to the page.

use super::Info;

/// An [`Info`] as a person edits it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub(crate) struct Details {
    pub(crate) title: String,
    pub(crate) players: [String; 2],
    pub(crate) ranks: [String; 2],
    pub(crate) event: String,
    pub(crate) date: String,
    /// As SGF writes it, such as `B+R`. Where it is empty, the stones alone tell the result.
    pub(crate) result: String,
}

impl Details {
    pub(crate) fn of(info: &Info) -> Self {
        let Info { title, players, ranks, event, date, .. } = info.clone();
        Self { title, players, ranks, event, date, result: info.stated_result().into() }
    }

    pub(super) fn into_info(self) -> Info {
        let Self { title, players, ranks, event, date, result } = self;
        let mut info = Info { title, players, ranks, event, date, ..Info::default() };
        info.state_result(&result);
        info
    }
}
