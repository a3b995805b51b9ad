mod history;
mod openings;
mod options;
mod rounds;
mod snapshots;

use super::{Action, Options, Refusal, Session};

/// A session from options such as `"game gomoku | side o"`.
fn try_session(options: &str) -> Result<Session, Refusal> {
    Session::new(&Options::from_lines(&options.replace(" | ", "\n")), 1)
}

fn session(options: &str) -> Session {
    try_session(options).unwrap()
}

impl Session {
    /// Carries out comma-separated actions, where a bare list of points plays them.
    fn run(&mut self, script: &str) -> &mut Self {
        for step in script.split(", ") {
            match step.parse::<Action>() {
                Ok(action) => self.act(action).unwrap(),
                Err(_) => step.split(' ').for_each(|play| self.act(Action::Play(play.parse().unwrap())).unwrap()),
            }
        }
        self
    }

    fn let_computer_act(&mut self) {
        while self.view().is_computer_turn {
            let request = self.request().unwrap();
            self.reply(request.number, request.think().finish().into()).unwrap();
        }
    }

    fn shown(&self) -> String {
        self.view().game.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }

    fn counts(&self) -> [u32; 3] {
        self.view().score.counts()
    }
}

/// On 3x3, whoever moves first wins with these moves.
const STARTER_WINS: &str = "a1 a2 b1 b2 c1";
const STARTER_LOSES: &str = "a1 a2 b1 b2 a3 c2";
const DRAW: &str = "a3 b3 c3 b2 a2 c2 b1 a1 c1";
