//! The Gomocup protocol, as `docs/protocol.md` describes it.

mod dialect;
mod info;
mod input;
mod position;
mod request;
mod stop;
mod text;
mod think;
mod yixin;

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

use clap::Parser;

use crate::bots::{Decision, Question};
use crate::rules::{Choice, Game, Move, Player, Point};
use dialect::Dialect;
use info::Info;
use input::Input;
use position::{Owner, Position};
use request::Request;
use stop::Stop;
use text::quoted;
use think::{Limits, Thinker};
use yixin::LiveLines;

/// Plays gomoku through the Gomocup protocol on standard input and output, also for Yixin-Board.
#[derive(Parser)]
#[command(name = "pbrain-inarow", version)]
struct Cli {
    /// Yixin-Board passes this on Windows. All output is ASCII already.
    #[arg(long, hide = true)]
    force_utf8: bool,
}

/// Runs `pbrain-inarow`.
#[must_use]
pub fn main() -> ExitCode {
    Cli::parse();
    let mut brain = Brain {
        input: Input::from_stdin(),
        dialect: Dialect::Gomocup,
        info: Info::default(),
        position: None,
        thinker: Thinker::new(),
        asked: Instant::now(),
    };
    while let Some(request) = brain.input.next() {
        let answer = match brain.obey(&request) {
            Ok(None) => continue,
            Ok(Some(answer)) => answer,
            Err(Stop::Refused(reason)) if brain.is_watched() && yixin::awaits_a_move(&request.command) => {
                format!("ERROR {reason}\n{}", yixin::NO_MOVE)
            }
            Err(Stop::Refused(reason)) => format!("ERROR {reason}"),
            Err(Stop::Ended) => break,
        };
        // Standard output flushes each line.
        if writeln!(io::stdout(), "{answer}").is_err() {
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

/// A refused command changes nothing, so the manager can mend it and send it again.
struct Brain {
    input: Input,
    dialect: Dialect,
    info: Info,
    position: Option<Position>,
    thinker: Thinker,
    /// When the current command came.
    asked: Instant,
}

impl Brain {
    fn obey(&mut self, request: &Request) -> Result<Option<String>, Stop> {
        self.asked = Instant::now();
        self.dialect = self.dialect.after(request);
        match request.command.as_str() {
            "END" => Err(Stop::Ended),
            "INFO" => {
                self.info.set(&request.argument, self.dialect);
                Ok(None)
            }
            command if command.starts_with(yixin::PREFIX) => self.obey_yixin(request),
            _ => self.answer(request).map(Some),
        }
    }

    fn answer(&mut self, Request { command, argument, stones, .. }: &Request) -> Result<String, Stop> {
        self.info.report_bad_value()?;
        let is_yixin = self.dialect == Dialect::Yixin;
        match command.as_str() {
            "ABOUT" => Ok(format!("name=\"inarow\", version=\"{}\"", env!("CARGO_PKG_VERSION"))),
            "START" if is_yixin => self.start_for_yixin(argument),
            "START" => self.start(Position::square(argument)?),
            "RECTSTART" => self.start(Position::rectangle(argument)?),
            "RESTART" => self.start(self.position()?.emptied()),
            "BEGIN" => self.play(self.position()?.clone()),
            "TURN" => {
                let before = self.position()?.clone();
                let before = if is_yixin { before.with_opponent_to_move() } else { before };
                self.play(before.with_stone(argument, Owner::Opponent)?)
            }
            "BOARD" => self.play(self.position()?.with_board(stones)?),
            "SWAP2BOARD" => self.swap2(stones),
            "TAKEBACK" => self.set_up(self.position()?.clone().without_stone(argument)?),
            _ => Ok(unknown(command)),
        }
    }

    /// Whether the manager is a window that shows the engine's work.
    fn is_watched(&self) -> bool {
        self.dialect == Dialect::Yixin && self.info.detail().shows_anything()
    }

    fn position(&self) -> Result<&Position, Stop> {
        self.position.as_ref().ok_or("there is no board yet; send START first".into())
    }

    fn start(&mut self, empty: Position) -> Result<String, Stop> {
        self.info.reset_clock();
        self.thinker.new_game();
        self.set_up(empty)
    }

    fn set_up(&mut self, position: Position) -> Result<String, Stop> {
        self.position = Some(position);
        Ok("OK".into())
    }

    fn play(&mut self, position: Position) -> Result<String, Stop> {
        let game = position.game(self.info.rule()?)?;
        let point = point_of(self.decide(&game, &Question::Move, 1)?, &game)?;
        Ok(self.place(position, point))
    }

    fn place(&mut self, mut position: Position, point: Point) -> String {
        position.place(point, Owner::Engine);
        self.position.insert(position).name(point)
    }

    /// White is to move after three stones and after five, so `SWAP` takes Black.
    fn swap2(&mut self, stones: &[String]) -> Result<String, Stop> {
        let position = self.position()?.with_opening(stones)?;
        let game = position.game(self.info.rule()?)?;
        let questions = match stones.len() {
            0 => opening_stones(3),
            // Choosing leaves time for the one or two stones that may follow.
            count @ (3 | 5) => match self.decide(&game, &Question::ChooseSide { may_add: count == 3 }, 2)? {
                Decision::Choose(Choice::Take(Player::X)) => Vec::new(),
                Decision::Choose(Choice::AddTwo) => opening_stones(2),
                _ => vec![Question::Move],
            },
            count => return Err(format!("SWAP2BOARD takes 0, 3 or 5 stones, not {count}").into()),
        };
        let stones = self.place_in_turn(position, &questions)?;
        Ok(if stones.is_empty() { "SWAP".into() } else { stones })
    }

    /// Places a stone for each question, for alternate sides, and names them.
    fn place_in_turn(&mut self, mut position: Position, questions: &[Question]) -> Result<String, Stop> {
        let mut game = position.game(self.info.rule()?)?;
        let mut points = Vec::new();
        for (done, question) in questions.iter().enumerate() {
            let point = point_of(self.decide(&game, question, (questions.len() - done) as u32)?, &game)?;
            game.play(point).map_err(|refusal| refusal.to_string())?;
            points.push(point);
        }
        position.finish_opening(&points);
        Ok(self.position.insert(position).names(&points))
    }

    /// Thinks for an equal share of what is left of this command's time.
    fn decide(&mut self, game: &Game, question: &Question, decisions_left: u32) -> Result<Decision, Stop> {
        let limits = self.info.limits().for_one_of(decisions_left, self.asked.elapsed());
        let decision = self.think(game, question, limits)?;
        if decisions_left == 1 {
            self.info.charge(self.asked.elapsed());
        }
        Ok(decision)
    }

    fn think(&mut self, game: &Game, question: &Question, limits: Limits) -> Result<Decision, Stop> {
        let is_shown = self.is_watched() || limits.analysed_lines.is_some();
        let live = is_shown.then_some(LiveLines::new(self.position()?.emptied(), self.info.detail()));
        let mut backlog = self.input.since(self.asked, self.dialect);
        let decision = self.thinker.decide(game, question, limits, live, &mut backlog);
        if backlog.has_ended() { Err(Stop::Ended) } else { Ok(decision) }
    }
}

/// The protocol has no pass: with only fouls left, any empty point will do.
fn point_of(decision: Decision, game: &Game) -> Result<Point, Stop> {
    match decision {
        Decision::Play(Move::Place(point), ..) => Some(point),
        _ => game.legal_points().chain(game.board().empty_points()).next(),
    }
    .ok_or("the board is full".into())
}

fn unknown(command: &str) -> String {
    format!("UNKNOWN {} is not a command", quoted(command))
}

fn opening_stones(count: u8) -> Vec<Question> {
    (1..=count).rev().map(|remaining| Question::OpeningStone { remaining }).collect()
}
