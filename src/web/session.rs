//! One board's session.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::message::{Message, Notice};
use super::random_seed;
use super::view::View;
use super::wire::{Position, from_js, to_js};
use crate::notation::{self, Format};
use crate::rules::Move;
use crate::session::{self, Action, Options, Request, Snapshot};

#[derive(Clone, Copy, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
enum Purpose {
    Play,
    Study,
    Task,
}

/// How a game starts.
#[derive(Deserialize, Tsify)]
pub(super) struct Setup {
    /// The element's attributes that set up a game, as a person wrote them.
    attributes: Options,
    /// Takes the place of the attributes' board, stones and moves.
    #[tsify(optional)]
    position: Option<Position>,
    /// By default, to play.
    #[tsify(optional)]
    purpose: Option<Purpose>,
}

/// A share link's game, and whether it is one to study rather than to play on.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct LinkedGame {
    snapshot: Snapshot,
    is_for_study: bool,
}

#[wasm_bindgen]
pub(super) struct Session(pub(super) session::Session);

#[wasm_bindgen]
impl Session {
    pub fn start(setup: Ts<Setup>) -> Result<Self, Message> {
        let Setup { attributes: mut options, position, purpose } = from_js(setup)?;
        if let Some(position) = position {
            options.set_game(&position.game()?);
        }
        if purpose == Some(Purpose::Study) {
            options.set("study", &"yes");
        }
        let start = if purpose == Some(Purpose::Task) { session::Session::new_task } else { session::Session::new };
        Ok(Self(start(&options, random_seed())?))
    }

    pub fn restore(snapshot: Ts<Snapshot>) -> Result<Self, Message> {
        Ok(Self(from_js(snapshot)?.restore()?))
    }

    /// Opens a saved game to look through.
    pub fn study(snapshot: Ts<Snapshot>) -> Result<Self, Message> {
        Ok(Self(from_js(snapshot)?.study()?))
    }

    /// A snapshot's `state`. Its `sgf` is `save("sgf")`, which need be written only when the record has changed.
    pub fn state(&self) -> String {
        self.0.state().to_lines()
    }

    pub fn view(&self) -> Ts<View<'static>> {
        Ts::new_unchecked(to_js(&View::of(&self.0.view())).into())
    }

    pub fn act(&mut self, action: Ts<Action>) -> Result<(), Message> {
        Ok(self.0.act(from_js(action)?)?)
    }

    /// Plays a move as a person or a program wrote it.
    pub fn play(&mut self, text: &str) -> Result<(), Message> {
        Ok(self.0.act(Action::Play(text.trim().parse::<Move>()?))?)
    }

    pub fn request(&self) -> Result<Ts<Request>, Message> {
        Ok(to_js(&self.0.request()?))
    }

    pub fn rehearsal(&self) -> Ts<Request> {
        to_js(&Request::rehearsal(self.0.record().rules()))
    }

    pub fn reply(&mut self, number: u32, action: Ts<Action>) -> Result<(), Message> {
        Ok(self.0.reply(number, from_js(action)?)?)
    }

    /// Replaces the game with the first one in `text`.
    pub fn load(&mut self, text: &str) -> Result<(), Message> {
        Ok(self.0.load(text)?)
    }

    /// What a person should be told about the text that the game was read from.
    pub fn notices(&self) -> Vec<Ts<Notice>> {
        self.0.notices().iter().map(|notice| to_js(&Notice::of(notice))).collect()
    }

    pub fn save(&self, format: &str) -> Result<String, Message> {
        Ok(match format.parse()? {
            Format::Sgf => notation::write(self.0.record(), Format::Sgf),
            one_line => notation::write(&self.0.played_line(), one_line),
        }?)
    }

    /// The fields of a share link.
    pub fn link(&self) -> Ts<Options> {
        to_js(&self.0.link())
    }

    /// Whether this is the saved game with all its moves, and perhaps more.
    pub fn continues(&self, earlier: Ts<Snapshot>) -> bool {
        from_js(earlier).is_ok_and(|earlier| earlier.restore().is_ok_and(|earlier| self.0.continues(&earlier)))
    }
}

#[wasm_bindgen(js_name = openLink)]
pub fn open_link(fields: Ts<Options>) -> Result<Ts<LinkedGame>, Message> {
    let (session, is_for_study) = session::Session::from_link(&from_js(fields)?, random_seed())?;
    Ok(to_js(&LinkedGame { snapshot: session.snapshot(), is_for_study }))
}

/// The 26 renju openings, each as its number and its name.
#[wasm_bindgen(js_name = renjuOpenings)]
pub fn renju_openings() -> Ts<Options> {
    let mut names = Options::default();
    session::renju_openings::all().for_each(|(number, name, _)| names.set(&number, &name));
    to_js(&names)
}
