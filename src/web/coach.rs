//! The coach's jobs. `www/element/coach/types.ts` has the shapes of their answers.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use super::describe;
use super::job::Work;
use super::json::{Json, object};
use crate::coach::review::review;
use crate::coach::slices::Sliced;
use crate::coach::task::{self, Ruling, Task};
use crate::coach::threats::{Sight, winning_points};
use crate::coach::{Reason, exact};
use crate::engine::board::Board;
use crate::engine::evaluator::Evaluator;
use crate::engine::search::{Search, SearchOptions, Variation};
use crate::engine::transposition::TranspositionTable;
use crate::rules::{Game, Move, Player};
use crate::session::{Options, Refusal};

/// For proving the forced win in a reason: a few hundredths of a second.
pub(super) const REASON_NODES: u64 = 20_000;
/// A long analysis gets no larger table than a search of this many nodes.
const TABLE_NODES: u64 = 2_000_000;

/// The job of this kind, if the coach has one.
pub(super) fn work(kind: &str, options: &Options) -> Result<Option<Box<dyn Work>>, Refusal> {
    let game = options.game()?;
    let nodes = options.number("nodes", 1..=u32::MAX)?.map_or(task::EFFORTS[0], u64::from);
    let steps = Rc::new(Cell::new(0));
    let answer = match kind {
        "analyse" if game.outcome().is_none() => {
            let lines = options.number("lines", 1..=9)?.unwrap_or(1) as usize;
            let settings = SearchOptions { nodes, multi_pv: lines, wants_score: true, ..SearchOptions::default() };
            let table = Arc::new(TranspositionTable::for_nodes(nodes.min(TABLE_NODES)));
            let evaluator = Evaluator::strongest(game.rules());
            let calibration = evaluator.calibration;
            let search = Search::with_table(Board::new(&game), table, settings, evaluator);
            return Ok(Some(Box::new(Analysis { search, calibration })));
        }
        "threats" => Sliced::new(async move { threats(game) }),
        "task" => Sliced::new(pose(game)),
        "judge-win" | "judge-defend" => Sliced::new(judge(game, kind == "judge-win", nodes)),
        "review" => Sliced::new(findings(game, Rc::clone(&steps))),
        _ => return Ok(None),
    };
    Ok(Some(Box::new(Coaching { answer, steps })))
}

struct Coaching {
    answer: Sliced<'static, Json>,
    steps: Rc<Cell<usize>>,
}

impl Work for Coaching {
    fn step(&mut self, _nodes: u32, _elapsed_ms: u32) -> Option<Json> {
        self.answer.advance()
    }

    /// Half a proof is no answer.
    fn finish(&mut self) -> Json {
        self.answer.complete()
    }

    fn progress(&mut self) -> Option<Json> {
        Some(self.steps.get().into())
    }
}

struct Analysis {
    search: Search,
    calibration: i32,
}

impl Work for Analysis {
    fn step(&mut self, nodes: u32, _elapsed_ms: u32) -> Option<Json> {
        self.search.step(nodes.into()).then(|| self.finish())
    }

    fn finish(&mut self) -> Json {
        let describe =
            |line: &Variation| object! { "score": line.score * self.calibration / 100, "moves": line.moves.clone() };
        object! { "depth": self.search.depth(), "lines": Json::list(self.search.variations().iter().map(describe)) }
    }

    fn progress(&mut self) -> Option<Json> {
        Some(self.finish())
    }
}

/// Each side's threats and, on a small board, every cell's value for the side to move.
fn threats(mut game: Game) -> Json {
    let side = |player| {
        let mut sight = Sight::new(game.board(), player);
        let lines: Vec<_> = sight.threats().into_iter().map(|threat| threat.line).collect();
        object! { "lines": lines, "forks": sight.forks(), "wins": winning_points(game.board(), player) }
    };
    let (x, o) = (side(Player::X), side(Player::O));
    let mut values = Vec::new();
    for point in game.rules().points() {
        if exact::is_small(&game) && game.play(point).is_ok() {
            values.push(object! { "point": point, "value": -i32::from(exact::solve(&game).0.signum()) });
            game.undo();
        }
    }
    object! { "x": x, "o": o, "values": values }
}

async fn pose(game: Game) -> Json {
    let (task, nodes) = task::pose(&game).await;
    let (goal, play, turns) = match task {
        Task::Win(proof) => ("win", proof.line[0], proof.turns),
        Task::Defend(play) => ("defend", play, 0),
        Task::Lost => return object! { "goal": "lost" },
        Task::Nothing => return object! { "goal": "nothing" },
    };
    let reason = describe::reason(Reason::of(&game, play, nodes / 4).await);
    object! { "goal": goal, "move": play, "turns": u32::from(turns), "nodes": nodes as u32, "reason": reason }
}

async fn judge(game: Game, is_to_win: bool, nodes: u64) -> Json {
    let (ruling, line): (_, Vec<Move>) = match task::judge(&game, is_to_win, nodes).await {
        Ruling::Solved => ("solved", Vec::new()),
        Ruling::Right(reply) => ("right", vec![reply]),
        Ruling::Loses(proof) => ("loses", proof.line),
        Ruling::Fizzles(reply) => ("fizzles", vec![reply]),
    };
    let reason = match line.first() {
        Some(&reply) => Some(describe::reason(Reason::of(&game, reply, REASON_NODES).await)),
        None => None,
    };
    object! { "ruling": ruling, "line": line, "reason": reason }
}

async fn findings(game: Game, steps: Rc<Cell<usize>>) -> Json {
    let review = review(&game, &steps).await;
    let findings = review.findings.into_iter().map(|finding| {
        object! {
            "ply": finding.ply,
            "isMissedWin": finding.is_missed_win,
            "better": finding.better,
            "turns": u32::from(finding.proof.turns),
            "proof": finding.proof.line,
        }
    });
    object! { "winners": review.winners, "findings": Json::list(findings), "losingPly": review.losing_ply }
}
