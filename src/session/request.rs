//! A question for the computer. It stands alone, so that a worker can answer it without the session.

use super::settings::THINK_MS;
use super::{Options, Refusal, Session};
use crate::bots::{DEFAULT_THINK_MS, KeptTable, Opponent, Question, Thinking};
use crate::rules::{Choice, Game, IllegalMove, Phase, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub(crate) struct Request {
    /// To be given back with the answer.
    pub(crate) number: u32,
    #[cfg_attr(feature = "web", serde(rename = "position"))]
    pub(crate) game: Game,
    pub(crate) question: Question,
    pub(crate) opponent: Opponent,
    /// The high half, then the low: a JavaScript number cannot hold 64 bits.
    seed: [u32; 2],
    think_ms: u32,
    /// What the game's clock allows.
    clock_ms: Option<u32>,
}

const fn halves(seed: u64) -> [u32; 2] {
    [(seed >> 32) as u32, seed as u32]
}

impl Request {
    /// A request for a move in the game that `options` set up. The opponent defaults to `best`.
    pub(crate) fn from_options(options: &Options, fallback_seed: u64) -> Result<Self, Refusal> {
        Ok(Self {
            number: 0,
            question: Question::Move,
            opponent: options.parse("opponent")?.unwrap_or(Opponent::Best),
            seed: halves(options.seed()?.unwrap_or(fallback_seed)),
            think_ms: options.number("think", THINK_MS)?.unwrap_or(DEFAULT_THINK_MS),
            clock_ms: None,
            game: options.game()?,
        })
    }

    /// A small question under `rules`. Answering it builds and compiles all that `best` needs for a real one.
    pub(crate) fn rehearsal(rules: Rules) -> Self {
        let mut game = Game::new(rules);
        _ = game.play(rules.centre());
        Self {
            number: 0,
            game,
            question: Question::Move,
            opponent: Opponent::Best,
            seed: [0; 2],
            think_ms: 1,
            clock_ms: None,
        }
    }

    /// `best` builds on what `table` holds from its earlier moves.
    pub(crate) fn think(&self, table: &mut KeptTable) -> Thinking {
        let seed = u64::from(self.seed[0]) << 32 | u64::from(self.seed[1]);
        Thinking::with_table(&self.game, &self.question, self.opponent, seed, self.think_ms, self.clock_ms, table)
    }

    /// Whether the answer takes so little work that a worker would only slow it down.
    pub(crate) fn is_quick(&self) -> bool {
        let is_simple =
            matches!(self.opponent, Opponent::Random | Opponent::Blocker | Opponent::Corners | Opponent::Weights);
        self.game.rules().area() <= 9 || (is_simple && self.question == Question::Move)
    }
}

impl Session {
    /// Asks the opponent to act where the game stands, for whichever seat is to act.
    pub(crate) fn request(&self) -> Result<Request, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::Illegal(IllegalMove::GameOver, Vec::new()));
        }
        let game = self.record.game_at(self.tip);
        let ((seat, phase), procedure) = (self.acting(), &self.seats.procedure);
        // An odd multiplier keeps the seeds of all rounds and moves distinct.
        const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;
        let moment = u64::from(self.round) << 32 | game.moves().len() as u64;
        let clock_ms = self.clock.map(|clock| clock.budget_ms(seat));
        Ok(Request {
            number: self.request_number,
            question: match phase {
                Phase::Move => Question::Move,
                _ if procedure.opening().is_renju() => Question::RenjuOpening(procedure.clone()),
                Phase::OpeningStone { remaining } => Question::OpeningStone { remaining },
                _ => Question::ChooseSide { may_add: procedure.options(&game).contains(&Choice::AddTwo) },
            },
            opponent: self.settings.opponent,
            seed: halves(self.settings.seed.wrapping_add(moment.wrapping_mul(SPREAD))),
            think_ms: self.settings.think_ms.min(clock_ms.unwrap_or(u32::MAX)),
            clock_ms,
            game,
        })
    }
}
