//! The game in the terminal: a loop around the same session as the page's.

use std::io::{self, BufRead, IsTerminal, Write};

use super::screen::Screen;
use crate::bots::{KeptTable, Opponent};
use crate::rules::{Choice, Move, Phase, Player, Rules, quotable};
use crate::session::{Action, Options, Request, Session, View};

/// The values are checked by the session, so that the page and the terminal give the same messages.
#[derive(clap::Args)]
pub(super) struct Args {
    /// tic-tac-toe (the default) or gomoku: a preset that the other flags override
    #[arg(long)]
    game: Option<String>,
    /// freestyle, standard, renju, omok, caro or caro-exact
    #[arg(long)]
    rule: Option<String>,
    /// 3 to 22, or columns by rows such as 6x5
    #[arg(long)]
    size: Option<String>,
    /// How many in a row win: 3 to 6
    #[arg(long)]
    run: Option<String>,
    /// human, random, blocker, corners, weights, level-1 to level-12 (the default is level-4) or best
    #[arg(long)]
    opponent: Option<String>,
    /// Your mark: x, who starts (the default), or o
    #[arg(long)]
    side: Option<String>,
    /// free, swap, swap2, soosyrv-8, taraguchi-10, or a renju opening such as kagetsu
    #[arg(long)]
    opening: Option<String>,
    /// Seconds for each player, plus seconds added a move, such as 300+5
    #[arg(long)]
    clock: Option<String>,
    /// Milliseconds that best thinks
    #[arg(long)]
    think: Option<String>,
    /// An integer that makes the computer's choices repeatable
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<String>,
}

impl Args {
    fn options(self) -> Options {
        let Self { game, rule, size, run, opponent, side, opening, clock, think, seed } = self;
        let flags = [
            ("game", game),
            ("rule", rule),
            ("size", size),
            ("run", run),
            ("opponent", opponent),
            ("side", side),
            ("opening", opening),
            ("clock", clock),
            ("think", think),
            ("seed", seed),
            ("starter", Some("keep".into())),
        ];
        let mut options = Options::default();
        for (name, value) in flags {
            options.set(name, &value.unwrap_or_default());
        }
        options
    }
}

pub(super) fn run(args: Args) -> Result<(), String> {
    let session = Session::new(&args.options(), getrandom::u64().unwrap_or_default()).map_err(|why| why.to_string())?;
    let view = session.view();
    if view.settings.opponent == Opponent::Best {
        Request::rehearsal(view.game.rules()).think(&mut KeptTable::default()).finish();
    }
    let screen = Screen {
        colour: io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
    };
    match (Terminal { session, screen, table: KeptTable::default() }).play() {
        // Whoever read the output has seen enough, as with `| head`.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.to_string()),
        _ => Ok(()),
    }
}

struct Terminal {
    session: Session,
    screen: Screen,
    table: KeptTable,
}

/// What was typed.
enum Entry {
    Do(Action),
    Help,
    Quit,
}

impl Terminal {
    fn play(&mut self) -> io::Result<()> {
        let mut out = io::stdout().lock();
        writeln!(out, "{}", Screen::introduction(&self.session.view()))?;
        loop {
            while self.session.view().is_computer_turn {
                self.computer_acts(&mut out)?;
            }
            write!(out, "\n{}", self.screen.position(&self.session.view()))?;
            if !self.person_acts(&mut out)? {
                return writeln!(out, "Goodbye.");
            }
        }
    }

    fn computer_acts(&mut self, out: &mut impl Write) -> io::Result<()> {
        let request = self.session.request().map_err(|why| io::Error::other(why.to_string()))?;
        let phase = self.session.view().phase;
        let action = Action::from(self.timed(|table| request.think(table).finish()));
        // A stale reply means that the computer's clock ran out, which the next screen shows.
        if self.session.reply(request.number, action.clone()).is_ok() {
            writeln!(out, "{}", Screen::computer_did(action, phase, request.game.rules()))?;
        }
        Ok(())
    }

    /// Asks until something is done. Returns whether to go on.
    fn person_acts(&mut self, out: &mut impl Write) -> io::Result<bool> {
        if self.session.view().must_pass() {
            writeln!(out, "No point may be played, so the turn passes.")?;
            return Ok(self.session.act(Action::Play(Move::Pass)).is_ok());
        }
        let was_over = self.session.view().is_over;
        loop {
            write!(out, "{} ", Screen::prompt(&self.session.view()))?;
            out.flush()?;
            let line = self.timed(|_| read_line())?;
            if line.is_none() || !io::stdin().is_terminal() {
                writeln!(out)?;
            }
            let Some(line) = line else { return Ok(false) };
            if self.session.view().is_over != was_over {
                return Ok(true);
            }
            let refusal = match read_entry(&line, &self.session.view()) {
                Ok(Entry::Quit) => return Ok(false),
                Ok(Entry::Help) => {
                    writeln!(out, "{}", Screen::introduction(&self.session.view()))?;
                    continue;
                }
                Ok(Entry::Do(action)) => match self.session.act(action) {
                    Ok(()) => return Ok(true),
                    Err(refusal) => format!("{}: {refusal}", quotable(&line)),
                },
                Err(refusal) => refusal,
            };
            eprintln!("{refusal}. Try again.");
        }
    }

    /// Charges the time that `wait` takes to whoever's clock runs.
    fn timed<T>(&mut self, wait: impl FnOnce(&mut KeptTable) -> T) -> T {
        let started = std::time::Instant::now();
        let result = wait(&mut self.table);
        let ticked = self.session.act(Action::Tick(started.elapsed().as_millis().try_into().unwrap_or(u32::MAX)));
        debug_assert!(ticked.is_ok(), "a tick is never refused");
        result
    }
}

fn read_line() -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    let count = io::stdin().lock().read_until(b'\n', &mut bytes)?;
    let is_padding = |letter: char| letter.is_whitespace() || letter == '\u{feff}';
    Ok((count > 0).then(|| String::from_utf8_lossy(&bytes).trim_matches(is_padding).to_lowercase()))
}

fn read_entry(line: &str, view: &View<'_>) -> Result<Entry, String> {
    Ok(Entry::Do(match line {
        "q" | "quit" | "exit" => return Ok(Entry::Quit),
        "?" | "help" => return Ok(Entry::Help),
        "u" | "undo" if view.can_undo => Action::Undo,
        "u" | "undo" => return Err("There is no move to take back".into()),
        "redo" if view.can_redo => Action::Redo,
        "redo" => return Err("There is no move to play again".into()),
        "y" | "yes" | "" if view.is_over => Action::NextRound,
        "n" | "no" if view.is_over => return Ok(Entry::Quit),
        _ if view.is_over => return Err("Type y or n".into()),
        "resign" => Action::Resign,
        _ if matches!(view.phase, Phase::Choose | Phase::Declare) => Action::Choose(read_choice(line, view)?),
        _ => Action::Play(read_move(line, view.game.rules())?),
    }))
}

fn read_choice(line: &str, view: &View<'_>) -> Result<Choice, String> {
    let choice = match line {
        "black" => Some(Choice::Take(Player::X)),
        "white" => Some(Choice::Take(Player::O)),
        "add" => Some(Choice::AddTwo),
        _ => line.parse().ok(),
    };
    choice
        .filter(|choice| view.procedure.options(&view.game).contains(choice))
        .ok_or_else(|| format!("\"{}\" is not one of the choices", quotable(line)))
}

fn read_move(line: &str, rules: Rules) -> Result<Move, String> {
    if !Screen::has_digits(rules) {
        return line.parse().map_err(|why| format!("{why}"));
    }
    let by_digit = line.parse::<usize>().ok().and_then(|digit| rules.point_at(digit.checked_sub(1)?));
    by_digit
        .map(Move::Place)
        .or_else(|| line.parse().ok())
        .ok_or_else(|| format!("\"{}\" is not a cell; type a number from 1 to 9", quotable(line)))
}
