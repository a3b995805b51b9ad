//! Everything that can be done to a session.

#[cfg(any(feature = "site", test))]
use super::history::Symmetry;
use super::round::Starter;
use super::seats::Choice;
use super::task::{Judgement, Posed};
use crate::bots::Decision;
use crate::rules::Move;
#[cfg(any(feature = "web", test))]
use crate::rules::Player;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub(crate) enum Action {
    /// Plays at the position on show. If that is an earlier one, the game goes on from there and both lines are kept.
    Play(Move),
    /// Answers a swap opening.
    Choose(Choice),
    /// Goes back to the last position in which a person was to act.
    Undo,
    Redo,
    /// Shows the position after this many moves of the listed line.
    Show(u32),
    /// Shows the variation that has `play` in place of the move that follows `ply` moves.
    Branch {
        ply: u32,
        play: Move,
    },
    /// Shows where the game stands or, in study, the last position shared with the main line.
    ShowGame,
    /// Lets the game go on from the position on show.
    ResumeHere,
    /// Against the computer it is the person who resigns; between people, whoever is to act.
    Resign,
    /// The player of this side resigns, whoever is to act.
    #[cfg(any(feature = "web", test))]
    ResignAs(Player),
    NextRound,
    SwapSides,
    SetStarter(Starter),
    SetThink(u32),
    /// Turns or mirrors the whole record. Only the site's build has it.
    #[cfg(any(feature = "site", test))]
    Transform(Symmetry),
    /// Runs the clock for this many milliseconds.
    Tick(u32),
    /// Marks the round as played with help.
    NoteHint,
    /// Gives a task the goal that the solver found for it.
    Pose(Posed),
    /// Rules on the last move of a task, and plays the reply if there is one.
    Judge(Judgement),
}

impl Action {
    /// Whether a search begun before this action would answer the wrong question.
    pub(super) const fn changes_the_game(&self) -> bool {
        !matches!(
            self,
            Self::Show(_)
                | Self::Branch { .. }
                | Self::ShowGame
                | Self::SetStarter(_)
                | Self::SetThink(_)
                | Self::Tick(_)
                | Self::NoteHint
                | Self::Pose(_)
        )
    }
}

impl From<Decision> for Action {
    fn from(decision: Decision) -> Self {
        match decision {
            Decision::Play(play, _) => Self::Play(play),
            Decision::Take(side) => Self::Choose(Choice::Take(side)),
            Decision::AddTwo => Self::Choose(Choice::AddTwo),
        }
    }
}
