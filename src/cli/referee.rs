//! Judges games for `cargo xtask match`, so that the rules have one copy. Not a public interface.
//!
//! Each line of input is a whole game so far, such as `h8 i9`. The answer is `open`,
//! `over WINNER ENDING` with `x`, `o` or `draw` as the winner, or `illegal REASON`.

use std::io::{self, BufRead, Write};

use crate::rules::{Game, Move, Rule, Rules};

#[derive(clap::Args)]
pub(super) struct Args {
    rule: Rule,
    size: u8,
}

pub(super) fn run(Args { rule, size }: Args) -> Result<(), String> {
    let rules = Rules::new(size, size, 5, rule).map_err(|error| error.to_string())?;
    let answer = |line: io::Result<String>| {
        let verdict = judge(rules, &line?).unwrap_or_else(|reason| format!("illegal {reason}"));
        writeln!(io::stdout(), "{verdict}")
    };
    io::stdin().lock().lines().try_for_each(answer).map_err(|error| error.to_string())
}

fn judge(rules: Rules, moves: &str) -> Result<String, String> {
    let mut game = Game::new(rules);
    for word in moves.split_whitespace() {
        let play = word.parse::<Move>().map_err(|error| error.to_string())?;
        game.play_recorded(play).map_err(|error| format!("{word}: {error}"))?;
    }
    Ok(game.outcome().map_or("open".into(), |outcome| {
        let winner = outcome.winner.map_or("draw".into(), |winner| winner.to_string());
        format!("over {winner} {}", outcome.by.name())
    }))
}
