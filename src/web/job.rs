//! Long work, done a slice at a time in a worker or on the page.

use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::bench::Bench;
use super::json::{Json, object};
use super::{describe, random_seed};
use crate::bots::{Decision, Thinking};
use crate::coach::Reason;
use crate::rules::Game;
use crate::session::{Options, Refusal, Request};

/// One kind of job.
pub(super) trait Work {
    /// Does about `nodes` nodes of work, and gives the answer once there is one.
    fn step(&mut self, nodes: u32, elapsed_ms: u32) -> Option<Json>;

    /// The best answer so far.
    fn finish(&mut self) -> Json;

    /// What has changed since this was last asked, if anything.
    fn progress(&mut self) -> Option<Json> {
        None
    }
}

#[wasm_bindgen]
pub struct Job(Box<dyn Work>);

#[wasm_bindgen]
impl Job {
    #[wasm_bindgen(constructor)]
    pub fn new(kind: &str, options: &str) -> Result<Self, JsValue> {
        let options = Options::from_lines(options);
        Ok(Self(match kind {
            "move" => Box::new(ChooseMove::new(&options)?),
            "bench" => Box::new(Bench::new()),
            _ => return Err(Refusal::Invalid(format!("\"{kind}\" is not a kind of job")).into()),
        }))
    }

    pub fn step(&mut self, nodes: u32, elapsed_ms: u32) -> Option<String> {
        self.0.step(nodes, elapsed_ms).map(|answer| answer.0)
    }

    pub fn finish(&mut self) -> String {
        self.0.finish().0
    }

    pub fn progress(&mut self) -> Option<String> {
        self.0.progress().map(|progress| progress.0)
    }
}

struct ChooseMove {
    game: Game,
    thinking: Thinking,
}

impl ChooseMove {
    fn new(options: &Options) -> Result<Self, Refusal> {
        let request = Request::from_options(options, random_seed())?;
        Ok(Self { thinking: request.think(), game: request.game })
    }

    fn answer(&self, decision: Decision) -> Json {
        match decision {
            Decision::Take(side) => object! { "action": format!("choose {side}") },
            Decision::AddTwo => object! { "action": "choose add-two" },
            Decision::Play(play, habit) => {
                let mut after = self.game.clone();
                let outcome = after.play(play).ok().and(after.outcome());
                object! {
                    "action": format!("play {play}"),
                    "move": play,
                "mark": self.game.turn(),
                    "index": play.point().map(|point| self.game.rules().index_of(point)),
                    "reason": describe::reason(Reason::of(&self.game, play, habit)),
                    "outcome": outcome.map(describe::outcome),
                }
            }
        }
    }
}

impl Work for ChooseMove {
    fn step(&mut self, nodes: u32, elapsed_ms: u32) -> Option<Json> {
        self.thinking.step(nodes, elapsed_ms).map(|decision| self.answer(decision))
    }

    fn finish(&mut self) -> Json {
        let decision = self.thinking.decide_now();
        self.answer(decision)
    }
}
