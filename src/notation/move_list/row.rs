//! What one line of a move list says: a label, its moves, and perhaps the result.

use super::tokens::{Kind, Token, folded, tokens};
use super::words::{Meaning, is_in_word};
use crate::notation::draft::Step;
use crate::notation::error::ReadError;
use crate::notation::quota::Quota;
use crate::record::Glyph;
use crate::rules::Player;

const SCORES: [(&str, &str); 7] =
    [("1-0", "B+"), ("1:0", "B+"), ("0-1", "W+"), ("0:1", "W+"), ("1/2-1/2", "0"), ("0.5-0.5", "0"), ("½-½", "0")];

/// A step, with the number that is written before it and the verdict after it.
#[derive(Clone, PartialEq)]
pub(super) struct Entry {
    pub(super) step: Step,
    pub(super) number: Option<usize>,
    pub(super) glyph: Option<Glyph>,
}

#[derive(Clone, PartialEq)]
pub(super) enum Item {
    Step(Entry),
    Colour(Player),
}

#[derive(Default)]
pub(super) struct Row {
    pub(super) items: Vec<Item>,
    /// The one colour that a label of other words names, as in "Black (Ann):" or "Black wins:".
    pub(super) labelled: Option<Player>,
    /// As SGF writes it.
    pub(super) result: &'static str,
    /// Its label, if that holds something that looks like a move.
    pub(super) skipped: Option<String>,
    /// How many steps are moves or look like mistyped ones, and how many are plain words.
    pub(super) move_like: usize,
    pub(super) words: usize,
    pub(super) opens_with_move: bool,
    /// The move number that the line starts with.
    number: Option<usize>,
    /// How many move numbers it has.
    numbers: usize,
}

impl Row {
    pub(super) fn scan(typed: &str, quota: &mut Quota) -> Result<Self, ReadError> {
        let line = folded(typed);
        let trimmed = line.trim_end_matches(['.', ' ', ')', ']']);
        let scored = SCORES.iter().find_map(|&(score, result)| {
            let before = trimmed.strip_suffix(score)?;
            (!before.ends_with(is_in_word)).then_some((before, result))
        });
        let (text, result) = scored.unwrap_or((&line, ""));
        let tokens = tokens(text, quota)?;
        let (label, tokens) = tokens.split_at(label_length(&tokens));
        let mut row = Self { result, ..Self::default() };
        if let Some(last) = label.last().filter(|_| label.iter().any(Token::is_move)) {
            // Folding keeps the count of letters, but not of bytes.
            let letters = line[..last.gap.as_ptr().addr() - line.as_ptr().addr()].chars().count();
            row.skipped = Some(typed.chars().take(letters).collect());
        }
        let mut colours = label.iter().filter_map(Token::colour);
        row.labelled = colours.next().filter(|_| colours.next().is_none());

        let (moves, closing) = tokens.split_at(tokens.iter().rposition(Token::is_move).map_or(0, |last| last + 1));
        match stated_result(closing) {
            Some(stated) => {
                row.result = if stated.is_empty() { result } else { stated };
                row.add(moves);
            }
            None => row.add(tokens),
        }
        Ok(row)
    }

    fn add(&mut self, tokens: &[Token<'_>]) {
        // Where the first number has no full stop, bracket or colon, the others need none.
        let mut numbers_are_bare = false;
        let mut next_number = None;
        for (place, token) in tokens.iter().enumerate() {
            let is_first = self.move_like + self.words == 0;
            match token.kind {
                Kind::Move(ref step) => {
                    self.opens_with_move |= is_first && matches!(step, Step::Play(_));
                    self.move_like += 1;
                    let entry = Entry { step: step.clone(), number: next_number.take(), glyph: token.glyph() };
                    self.items.push(Item::Step(entry));
                    continue;
                }
                Kind::Known(Meaning::Colour(player)) => self.items.push(Item::Colour(player)),
                Kind::Known(Meaning::Filler) => {}
                Kind::Number(number) => {
                    let (before, after) = (place.checked_sub(1).map(|place| &tokens[place]), tokens.get(place + 1));
                    let is_counted = [before, after].iter().flatten().any(|it| matches!(it.kind, Kind::Known(_)));
                    let has_stop = token.gap.starts_with(['.', ')', ':'])
                        && (token.gap.len() > 1 || after.is_some() || self.numbers > 0);
                    let leads = is_first && after.is_some();
                    // Any other bare number is a point that lost its letter.
                    if leads || has_stop || is_counted || numbers_are_bare {
                        numbers_are_bare |= leads && !has_stop && !is_counted;
                        self.number = self.number.or(leads.then_some(number));
                        self.numbers += 1;
                        // Of a range such as "6-10:", the first counts.
                        next_number = next_number.or(Some(number));
                    } else {
                        self.add_word(token.text);
                    }
                }
                Kind::Known(_) | Kind::Word => self.add_word(token.text),
            }
        }
    }

    fn add_word(&mut self, word: &str) {
        self.words += 1;
        self.items.push(Item::Step(Entry { step: Step::not_a_move(word), number: None, glyph: None }));
    }

    pub(super) fn steps(&self) -> impl Iterator<Item = &Step> {
        self.items.iter().filter_map(|item| if let Item::Step(entry) = item { Some(&entry.step) } else { None })
    }

    /// Whether this is prose, even if it happens to name a point.
    pub(super) fn is_prose(&self) -> bool {
        self.words > 0 && self.words + usize::from(!self.opens_with_move) > self.move_like
    }

    /// Whether it carries on the numbering of an earlier line, rather than numbering a game.
    pub(super) fn continues(&self) -> bool {
        self.number.is_some_and(|number| number > 1) && (self.numbers > 1 || self.move_like + self.words <= 2)
    }
}

/// How many tokens stand before the moves as a label, as in "Opening: h8 i9", "I7: h8 i9" or "D4 1. h8 2. h9".
fn label_length(tokens: &[Token<'_>]) -> usize {
    let is_word = |token: &Token<'_>| match token.kind {
        Kind::Known(meaning) => !matches!(meaning, Meaning::Colour(_) | Meaning::Filler),
        ref kind => *kind == Kind::Word,
    };
    let moves = |tokens: &[Token<'_>]| tokens.iter().filter(|token| token.is_move()).count();
    let first_move = tokens.iter().position(Token::is_move).unwrap_or(tokens.len());
    let is_divider = |token: &Token<'_>| token.gap.contains([':', '|', '=', '–', '—']) || token.gap.contains(" - ");
    // In "h8 (1) i9 (2)" each number follows its move.
    let numbers_lead = !tokens.last().is_some_and(|last| matches!(last.kind, Kind::Number(_)));
    let is_move_one =
        |token: &Token<'_>| numbers_lead && token.kind == Kind::Number(1) && token.gap.starts_with(['.', ')']);
    let dividers: Vec<usize> = (0..tokens.len()).filter(|&place| is_divider(&tokens[place])).collect();
    let before_moves = dividers.iter().rfind(|&&place| place < first_move).map_or(0, |place| place + 1);
    let worded = if tokens[..before_moves].iter().any(is_word) { before_moves } else { 0 };
    // A mark that recurs between the moves only divides them.
    let among_moves = match dividers[dividers.partition_point(|&place| place < first_move)..] {
        [place] if !matches!(tokens[place].kind, Kind::Known(_) | Kind::Number(_)) => Some(place + 1),
        _ => tokens.iter().position(is_move_one).filter(|&place| place > first_move),
    };
    let is_label = |&length: &usize| {
        let (label, rest) = tokens.split_at(length);
        moves(rest) >= 2 && (moves(label) == 1 || label.iter().any(is_word)) && !rest.iter().take(1).any(is_word)
    };
    among_moves.filter(is_label).unwrap_or(worded)
}

/// What closing words such as "White resigns" say, as SGF writes it. It is empty if they name no side.
fn stated_result(closing: &[Token<'_>]) -> Option<&'static str> {
    let place_of = |meaning| closing.iter().position(|token| token.kind == Kind::Known(meaning));
    let (wins, resigns) = (place_of(Meaning::Wins), place_of(Meaning::Resigns));
    let Some(verb) = wins.or(resigns).or(place_of(Meaning::Loses)) else {
        return place_of(Meaning::Draw).map(|_| "0");
    };
    let (before, after) = closing.split_at(verb);
    let Some(subject) = before.iter().rev().chain(after).find_map(Token::colour) else { return Some("") };
    let winner = if wins.is_some() { subject } else { subject.other() };
    Some([["B+", "B+R"], ["W+", "W+R"]][usize::from(winner == Player::O)][usize::from(resigns.is_some())])
}
