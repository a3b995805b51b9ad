//! What stands among the moves without being part of the game: comment lines, brackets and web addresses.

use super::tokens::{Kind, folded, holds_move, tokens};
use super::words::fold;
use crate::notation::draft::Step;
use crate::notation::error::ReadError;
use crate::notation::lines;
use crate::notation::quota::Quota;

/// The text with its asides taken out.
#[derive(Default)]
pub(super) struct Sifted {
    pub(super) text: String,
    /// Those asides that a person should hear of.
    pub(super) skipped: Vec<String>,
    pub(super) has_address: bool,
}

pub(super) fn is_comment(line: &str) -> bool {
    line.starts_with('#') || line.starts_with("//")
}

/// After the start of a line the sign must stand alone, since `#2` may number a move.
fn remark_start(line: &str) -> usize {
    if is_comment(line) { 0 } else { line.find(" # ").or_else(|| line.find(" // ")).unwrap_or(line.len()) }
}

pub(super) fn sift(text: &str, quota: &mut Quota) -> Result<Sifted, ReadError> {
    let mut sifted = Sifted::default();
    let mut addresses = Vec::new();
    for line in lines(text) {
        quota.take_note()?;
        let (line, remark) = line.split_at(remark_start(line));
        sifted.skipped.extend(holds_move(remark).then(|| remark.trim().into()));
        let is_address = |word: &&str| word.contains("://") || word.starts_with("www.");
        for word in line.split_inclusive(char::is_whitespace) {
            if is_address(&word) { addresses.push(word.trim()) } else { sifted.text.push_str(word) }
        }
        sifted.text.push('\n');
    }
    sifted.drop_brackets(quota)?;
    sifted.has_address = !addresses.is_empty();
    let has_own_moves = lines(&sifted.text).any(holds_move);
    for address in addresses {
        let (moves, has_others) = moves_in_address(address, quota)?;
        if !has_own_moves {
            sifted.text.extend([moves.as_str(), "\n"]);
        }
        sifted.skipped.extend((has_others || has_own_moves && !moves.is_empty()).then(|| address.into()));
    }
    Ok(sifted)
}

impl Sifted {
    /// The game is at the outermost depth that has a move, since a whole list may stand in brackets.
    /// Deeper moves are variations.
    fn drop_brackets(&mut self, quota: &mut Quota) -> Result<(), ReadError> {
        let text = std::mem::take(&mut self.text);
        let (mut pieces, mut depth) = (Vec::new(), 0_usize);
        for piece in text.split_inclusive(|letter| "([{}])".contains(fold(letter))) {
            quota.take_note()?;
            pieces.push((depth, piece));
            let opens = piece.ends_with(|letter| "([{".contains(fold(letter)));
            depth = if opens { depth + 1 } else { depth.saturating_sub(1) };
        }
        let with_moves = pieces.iter().filter(|(_, piece)| holds_move(piece));
        let outermost = if pieces.len() > 1 { with_moves.map(|&(depth, _)| depth).min() } else { None };
        let is_deep = |&(depth, _): &(usize, &str)| outermost.is_some_and(|outermost| depth > outermost);
        for group in pieces.chunk_by(|one, other| is_deep(one) == is_deep(other)) {
            let words: String = group.iter().map(|&(_, piece)| piece).collect();
            let says_more = |words: &str, quota: &mut Quota| {
                let says_more = |kind: &Kind| matches!(kind, Kind::Move(_) | Kind::Word);
                tokens(&folded(words), quota).map(|tokens| tokens.iter().any(|token| says_more(&token.kind)))
            };
            if is_deep(&group[0]) && says_more(&words, quota)? {
                // A label may have words in brackets, as "Black (Ann):" has.
                let line = self.text.rsplit('\n').next().unwrap_or("");
                if holds_move(&words) || line.len() > 200 || holds_move(line) {
                    self.skipped.push(words.trim().trim_end_matches([')', ']', '}']).into());
                }
                self.text.push(if words.contains('\n') { '\n' } else { ' ' });
            } else {
                self.text.push_str(&words);
            }
        }
        Ok(())
    }
}

/// The longest run of moves after the host, and whether the address has others too.
fn moves_in_address(address: &str, quota: &mut Quota) -> Result<(String, bool), ReadError> {
    let after_scheme = address.split_once("://").map_or(address, |(_, rest)| rest);
    let path = folded(after_scheme.split_once(['/', '?', '#']).map_or("", |(_, path)| path));
    let path = ["%20", "%2c", "%2b"].iter().fold(path, |path, escape| path.replace(escape, "+"));
    let (mut runs, mut has_others) = (vec![(0, String::new())], false);
    for piece in path.split_inclusive(['/', '?', '#', '&', '=', '+', ',']) {
        let tokens = tokens(piece, quota)?;
        let is_moves = tokens.iter().all(|token| matches!(token.kind, Kind::Move(Step::Play(_))));
        has_others |= !is_moves && tokens.iter().any(|token| token.is_move());
        if let Some((count, run)) = runs.last_mut().filter(|_| is_moves) {
            *count += tokens.len();
            run.extend([piece.trim_end_matches(['/', '?', '#', '&', '=']), " "]);
        }
        if !is_moves || !piece.ends_with(['+', ',']) {
            runs.push((0, String::new()));
        }
    }
    // One name alone may be anything, as the `v2` of `/v2/` is, unless it ends the address.
    let is_last = |run: &str| path.ends_with(run.trim());
    has_others |= runs.iter().filter(|(count, _)| *count > 0).count() > 1;
    runs.retain(|(count, run)| *count > 1 || *count == 1 && is_last(run));
    Ok((runs.into_iter().max().map(|(_, run)| run).unwrap_or_default(), has_others))
}
