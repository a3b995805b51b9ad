//! A whole session as two texts: its record as SGF, and its state as options. `docs/storage.md` has the format.
//! They are apart because the state changes at every step, and a large record is slow to write.

use super::seats::Seats;
use super::{Options, Refusal, Score, Session, Settings};
use crate::record::{NodeId, Record};
use crate::rules::Move;

const VERSION: u32 = 1;

impl Session {
    pub(crate) const fn record(&self) -> &Record {
        &self.record
    }

    /// The game as played, for the formats that hold a single line: moves taken back are no part of it.
    pub(crate) fn played_line(&self) -> Record {
        let end = if self.settings.study { self.line_end } else { self.tip };
        let mut line = super::settings::record_of(self.record.start(), &self.record.moves_to(end));
        line.info = self.record.info.clone();
        line
    }

    pub(crate) fn state(&self) -> Options {
        let settings = &self.settings;
        let mut state = Options::default();
        state.set("version", &VERSION);
        state.set("game", &settings.preset);
        state.set("opponent", &settings.opponent);
        state.set("side", &settings.side);
        state.set("first-mover", &settings.first_mover);
        state.set("opening", &settings.opening);
        state.set("book", &settings.book.len());
        state.set("starter", &settings.starter);
        state.set("think", &settings.think_ms);
        state.set("seed", &settings.seed);
        state.set("round", &self.round);
        state.set("request", &self.request_number);
        state.set("round-side", &self.seats.first_side());
        state.set_list("choices", self.seats.choices());
        self.banked.write(&mut state);
        if let (Some(control), Some(clock)) = (settings.clock, self.clock) {
            state.set("clock", &control);
            state.set_list("remaining", clock.remaining_ms);
        }
        for (name, is_set) in [("study", settings.study), ("assisted", self.assisted)] {
            if is_set {
                state.set(name, &"yes");
            }
        }
        for (name, node) in [("tip", self.tip), ("cursor", self.cursor), ("line", self.line_end)] {
            state.set_list(name, self.record.moves_to(node));
        }
        state
    }

    /// The inverse of [`Self::state`] and [`Self::record`].
    pub(crate) fn restore(state: &Options, record: Record) -> Result<Self, Refusal> {
        state.number("version", VERSION..=VERSION)?.ok_or_else(|| damaged("version"))?;
        let node = |name: &str| {
            let moves: Vec<Move> = state.list(name)?;
            moves.into_iter().try_fold(NodeId::ROOT, |node, play| record.child(node, play)).ok_or_else(|| damaged(name))
        };
        let (tip, cursor, line_end) = (node("tip")?, node("cursor")?, node("line")?);

        let mut settings = Settings::read(state, record.start(), 0)?;
        settings.first_mover = state.player("first-mover")?.unwrap_or(settings.first_mover);
        let book_length = state.number("book", 0..=3)?.unwrap_or(0) as usize;
        settings.book = record.main_line().into_iter().take(book_length).collect();

        let mut session = Self::with_record(settings, record);
        (session.tip, session.cursor, session.line_end) = (tip, cursor, line_end);
        if !session.settings.study {
            session.forfeit_at = session.forfeit_at.map(|_| tip);
        }
        session.seats = Seats::new(state.player("round-side")?.unwrap_or(session.settings.side));
        for word in state.words("choices") {
            session.seats.choose(word.parse()?);
        }
        if let Some(clock) = &mut session.clock {
            for (remaining, word) in clock.remaining_ms.iter_mut().zip(state.words("remaining")) {
                *remaining = word.parse().map_err(|_| damaged("remaining"))?;
            }
        }
        session.banked = Score::read(state)?;
        session.round = state.number("round", 0..=u32::MAX / 2)?.unwrap_or(0);
        session.request_number = state.number("request", 0..=u32::MAX / 2)?.unwrap_or(0);
        session.assisted = state.text("assisted").is_some();
        Ok(session)
    }
}

fn damaged(field: &str) -> Refusal {
    Refusal::Invalid(format!("the saved game is damaged: its \"{field}\" cannot be read"))
}
