//! Everything that can be done to a session, and the words that ask for it.

use std::str::FromStr;

use super::history::Symmetry;
use super::options::number;
use super::round::Starter;
use super::{Choice, Refusal};
use crate::bots::Decision;
use crate::rules::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// Plays at the position on show. If that is an earlier one, the game goes on from there and both lines are kept.
    Play(Move),
    /// Answers a swap opening.
    Choose(Choice),
    /// Goes back to the last position in which a person was to act.
    Undo,
    Redo,
    /// Shows the position after this many moves of the listed line.
    Show(usize),
    /// Shows the variation that has this move in place of the one after so many moves.
    Branch(usize, Move),
    /// Shows where the game stands or, in study, the last position shared with the main line.
    ShowGame,
    /// Lets the game go on from the position on show.
    ResumeHere,
    Resign,
    NextRound,
    SwapSides,
    ResetScore,
    SetStarter(Starter),
    SetThink(u32),
    Transform(Symmetry),
    /// Runs the clock for this many milliseconds.
    Tick(u32),
    /// Marks the round as played with help.
    NoteHint,
}

impl Action {
    /// Whether a search begun before this action would answer the wrong question.
    pub(super) const fn changes_the_game(self) -> bool {
        !matches!(
            self,
            Self::Show(_)
                | Self::Branch(..)
                | Self::ShowGame
                | Self::ResetScore
                | Self::SetStarter(_)
                | Self::SetThink(_)
                | Self::Tick(_)
                | Self::NoteHint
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

impl FromStr for Action {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let (verb, rest) = text.split_once(' ').unwrap_or((text, ""));
        Ok(match verb {
            "play" => Self::Play(rest.trim().parse()?),
            "choose" => Self::Choose(rest.parse()?),
            "undo" => Self::Undo,
            "redo" => Self::Redo,
            "show" => Self::Show(number("move number", rest, 0..=u32::MAX)? as usize),
            "branch" => {
                let (ply, play) = rest.split_once(' ').unwrap_or((rest, ""));
                Self::Branch(number("move number", ply, 0..=u32::MAX)? as usize, play.parse()?)
            }
            "show-game" => Self::ShowGame,
            "resume-here" => Self::ResumeHere,
            "resign" => Self::Resign,
            "next-round" => Self::NextRound,
            "swap-sides" => Self::SwapSides,
            "reset-score" => Self::ResetScore,
            "starter" => Self::SetStarter(rest.parse()?),
            "think" => Self::SetThink(number("think", rest, super::settings::THINK_MS)?),
            "rotate" => Self::Transform(Symmetry::QuarterTurn),
            "mirror" => Self::Transform(Symmetry::Mirror),
            "tick" => Self::Tick(number("time", rest, 0..=u32::MAX)?),
            "note-hint" => Self::NoteHint,
            _ => return Err(Refusal::Invalid(format!("\"{verb}\" is not an action"))),
        })
    }
}
