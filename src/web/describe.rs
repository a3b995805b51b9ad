//! The session's values as the page sees them.

use super::json::{Json, object};
use crate::coach::Reason;
use crate::rules::{Ending, IllegalMove, Outcome, Player, VoidRow};
use crate::session::{Phase, Refusal, Request, View};

pub(super) fn view(view: &View<'_>) -> Json {
    let (game, rules, settings) = (&view.game, view.game.rules(), view.settings);
    let cells: String = rules.points().map(|point| game.stone(point).map_or(".", Player::name)).collect();
    let line = view.line().into_iter().map(|listed| object! { "move": listed.play, "variations": listed.variations });
    let void_row = view.void_row().map(|(why, line)| {
        object! { "why": if why == VoidRow::Overline { "overline" } else { "blocked" }, "line": line }
    });
    let clock = view.remaining_ms.map(|remaining| {
        object! { "remaining": Json::list(remaining), "running": view.timed_seat.map(|seat| seat as u8) }
    });
    let info = &view.record.info;
    object! {
        "game": Json::text(&settings.preset),
        "width": rules.width(),
        "height": rules.height(),
        "run": rules.run(),
        "rule": rules.rule().name(),
        "opponent": Json::text(&settings.opponent),
        "opening": Json::text(&settings.opening),
        "study": settings.study,
        "cells": cells,
        "forbidden": view.forbidden(),
        "turn": game.turn(),
        "firstMover": view.record.start().turn(),
        "side": view.side,
        "seat": view.seat as u8,
        "phase": phase(view.phase),
        "outcome": view.outcome.as_ref().map(outcome),
        "voidRow": void_row,
        "line": Json::list(line),
        "ply": game.moves().len(),
        "comment": view.comment(),
        "title": info.title.as_str(),
        "players": Json::list(info.players.iter().map(String::as_str)),
        "isAway": view.is_away,
        "isOver": view.is_over,
        "isComputerTurn": view.is_computer_turn,
        "canUndo": view.can_undo,
        "canRedo": view.can_redo,
        "canPass": view.can_pass(),
        "mustPass": view.must_pass(),
        "score": Json::list(view.score.counts()),
        "assisted": view.assisted,
        "round": view.round,
        "clock": clock,
        "requestNumber": view.request_number,
        "recordRevision": view.record_revision,
    }
}

fn phase(phase: Phase) -> Json {
    match phase {
        Phase::Move => object! { "name": "move" },
        Phase::OpeningStone { remaining } => object! { "name": "opening", "remaining": remaining },
        Phase::Choose { may_add } => object! { "name": "choose", "mayAdd": may_add },
    }
}

pub(super) fn outcome(outcome: &Outcome) -> Json {
    let foul = if let Ending::Foul(foul) = outcome.by { Some(foul.name()) } else { None };
    object! { "winner": outcome.winner, "by": outcome.by.name(), "lines": outcome.lines.clone(), "foul": foul }
}

pub(super) fn reason(reason: Reason) -> Json {
    let (turns, proof) = reason.proof.map_or((0, Vec::new()), |proof| (u32::from(proof.turns) + 1, proof.line));
    object! { "code": reason.code, "lines": reason.lines, "turns": turns, "proof": proof }
}

pub(super) fn request(request: &Request) -> Json {
    object! { "number": request.number, "isQuick": request.is_quick(), "options": request.to_options().to_lines() }
}

pub(super) fn refusal(refusal: &Refusal) -> Json {
    let (foul, lines) = match refusal {
        Refusal::Illegal(IllegalMove::Forbidden(foul), lines) => (Some(foul.name()), lines.clone()),
        _ => (None, Vec::new()),
    };
    object! { "code": refusal.code(), "message": Json::text(refusal), "foul": foul, "lines": lines }
}
