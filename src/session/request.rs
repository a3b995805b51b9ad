//! A question for the computer. It stands alone, so that a worker can answer it without the session.

use super::settings::THINK_MS;
use super::{Options, Phase, Refusal, Session};
use crate::bots::{DEFAULT_THINK_MS, KeptTable, Opponent, Question, Thinking};
use crate::rules::{Game, IllegalMove};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Request {
    /// To be given back with the answer.
    pub(crate) number: u32,
    pub(crate) game: Game,
    pub(crate) task: Question,
    pub(crate) opponent: Opponent,
    seed: u64,
    think_ms: u32,
}

impl Request {
    pub(crate) fn think(&self) -> Thinking {
        Thinking::new(&self.game, self.task, self.opponent, self.seed, self.think_ms)
    }

    /// The same, for a caller that keeps the table of `best` through a game.
    pub(crate) fn think_with(&self, table: &mut KeptTable) -> Thinking {
        Thinking::with_table(&self.game, self.task, self.opponent, self.seed, self.think_ms, table)
    }

    /// Whether the answer takes so little work that a worker would only slow it down.
    pub(crate) fn is_quick(&self) -> bool {
        let is_simple =
            matches!(self.opponent, Opponent::Random | Opponent::Blocker | Opponent::Corners | Opponent::Weights);
        self.game.rules().area() <= 9 || (is_simple && self.task == Question::Move)
    }

    pub(crate) fn to_options(&self) -> Options {
        let mut options = Options::default();
        options.set_game(&self.game);
        options.set("opponent", &self.opponent);
        options.set("seed", &self.seed);
        options.set("think", &self.think_ms);
        match self.task {
            Question::Move => {}
            Question::OpeningStone { remaining } => options.set("opening-stones", &remaining),
            Question::ChooseSide { may_add } => options.set("choices", &(2 + u8::from(may_add))),
        }
        options
    }

    /// The inverse of [`Self::to_options`]. The opponent defaults to `best`.
    pub(crate) fn from_options(options: &Options, fallback_seed: u64) -> Result<Self, Refusal> {
        let task = match (options.number("opening-stones", 1..=3)?, options.number("choices", 2..=3)?) {
            (Some(remaining), _) => Question::OpeningStone { remaining: remaining as u8 },
            (_, Some(choices)) => Question::ChooseSide { may_add: choices == 3 },
            _ => Question::Move,
        };
        Ok(Self {
            number: 0,
            task,
            opponent: options.parse("opponent")?.unwrap_or(Opponent::Best),
            seed: options.seed()?.unwrap_or(fallback_seed),
            think_ms: options.number("think", THINK_MS)?.unwrap_or(DEFAULT_THINK_MS),
            game: options.game()?,
        })
    }
}

impl Session {
    /// Asks the opponent to act where the game stands, for whichever seat is to act.
    pub(crate) fn request(&self) -> Result<Request, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::Illegal(IllegalMove::GameOver, Vec::new()));
        }
        let game = self.record.game_at(self.tip);
        let (seat, phase) = self.acting();
        // An odd multiplier keeps the seeds of all rounds and moves distinct.
        const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;
        let moment = u64::from(self.round) << 32 | game.moves().len() as u64;
        Ok(Request {
            number: self.request_number,
            task: match phase {
                Phase::Move => Question::Move,
                Phase::OpeningStone { remaining } => Question::OpeningStone { remaining },
                Phase::Choose { may_add } => Question::ChooseSide { may_add },
            },
            opponent: self.settings.opponent,
            seed: self.settings.seed.wrapping_add(moment.wrapping_mul(SPREAD)),
            think_ms: self.settings.think_ms.min(self.clock.map_or(u32::MAX, |clock| clock.budget_ms(seat))),
            game,
        })
    }
}
