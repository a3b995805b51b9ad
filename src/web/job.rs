//! Long work, done a slice at a time in a worker or on the page.

use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

#[cfg(feature = "network")]
use super::bench::{Bench, NetworkBench};
use super::json::{Json, object};
use super::{coach, describe, random_seed};
use crate::bots::{Decision, Opponent, Thinking};
use crate::coach::Reason;
use crate::coach::slices::Sliced;
use crate::rules::{Game, Move};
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

/// Whether a job would be done better with the network's weights.
#[wasm_bindgen(js_name = wantsNetwork)]
pub fn wants_network(kind: &str, options: &str) -> bool {
    let request = Request::from_options(&Options::from_lines(options), 0);
    // An analysis reads as a request for the best move.
    matches!(kind, "move" | "analyse")
        && request.is_ok_and(|request| Thinking::wants_network(&request.game, request.task, request.opponent))
}

#[wasm_bindgen]
pub struct Job(Box<dyn Work>);

#[wasm_bindgen]
impl Job {
    /// `network` is the file of weights, for a job that wants it.
    #[wasm_bindgen(constructor)]
    pub fn new(kind: &str, options: &str, network: Option<Vec<u8>>) -> Result<Self, JsValue> {
        if let Some(_bytes) = network {
            #[cfg(feature = "network")]
            crate::engine::network::Network::install(&_bytes);
        }
        let options = Options::from_lines(options);
        Ok(Self(match kind {
            "move" => Box::new(ChooseMove::new(&options)?),
            #[cfg(feature = "network")]
            "bench" => Box::new(Bench::new()),
            #[cfg(feature = "network")]
            "bench-network" => {
                Box::new(NetworkBench(options.number("rounds", 1..=u32::MAX).map_err(Refusal::from)?.unwrap_or(1)))
            }
            _ => coach::work(kind, &options)?
                .ok_or_else(|| Refusal::Invalid(format!("\"{kind}\" is not a job for this position")))?,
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
    opponent: Opponent,
    stage: Stage,
}

enum Stage {
    Thinking(Thinking),
    Explaining(Move, Sliced<'static, Reason>),
}

impl ChooseMove {
    fn new(options: &Options) -> Result<Self, Refusal> {
        let request = Request::from_options(options, random_seed())?;
        Ok(Self { stage: Stage::Thinking(request.think()), opponent: request.opponent, game: request.game })
    }

    /// Gives the answer, unless the move's reason has yet to be worked out with `nodes` nodes.
    fn decided(&mut self, decision: Decision, nodes: u64) -> Option<Json> {
        let (play, habit) = match decision {
            Decision::Take(side) => return Some(object! { "action": format!("choose {side}") }),
            Decision::AddTwo => return Some(object! { "action": "choose add-two" }),
            Decision::Play(play, habit) => (play, habit),
        };
        let by_score = (self.opponent == Opponent::Weights).then(|| Reason::new("top-score", Vec::new()));
        if let Some(reason) = Reason::evident(&self.game, play, habit).or(by_score) {
            return Some(self.answer(play, reason));
        }
        let game = self.game.clone();
        self.stage = Stage::Explaining(play, Sliced::new(async move { Reason::of(&game, play, nodes).await }));
        None
    }

    fn answer(&self, play: Move, reason: Reason) -> Json {
        let mut after = self.game.clone();
        let outcome = after.play(play).ok().and(after.outcome());
        object! {
            "action": format!("play {play}"),
            "move": play,
            "mark": self.game.turn(),
            "index": play.point().map(|point| self.game.rules().index_of(point)),
            "reason": describe::reason(reason),
            "outcome": outcome.map(describe::outcome),
        }
    }
}

impl Work for ChooseMove {
    fn step(&mut self, nodes: u32, elapsed_ms: u32) -> Option<Json> {
        match &mut self.stage {
            Stage::Thinking(thinking) => {
                let decision = thinking.step(nodes, elapsed_ms)?;
                self.decided(decision, coach::REASON_NODES)
            }
            Stage::Explaining(play, reason) => {
                let (play, reason) = (*play, reason.advance()?);
                Some(self.answer(play, reason))
            }
        }
    }

    fn finish(&mut self) -> Json {
        match &mut self.stage {
            Stage::Thinking(thinking) => {
                let decision = thinking.decide_now();
                self.decided(decision, 0).unwrap_or_else(|| self.finish())
            }
            Stage::Explaining(play, reason) => {
                let (play, reason) = (*play, reason.complete());
                self.answer(play, reason)
            }
        }
    }
}
