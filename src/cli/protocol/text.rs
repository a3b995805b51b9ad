//! Pieces of the manager's lines.

pub(super) fn first_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()))
}

/// The start of the manager's text, safe to repeat on one line.
pub(super) fn quoted(text: &str) -> String {
    const LONGEST_QUOTE: usize = 40;
    let printable = |letter: char| if letter.is_ascii_graphic() || letter == ' ' { letter } else { '?' };
    format!("\"{}\"", text.chars().take(LONGEST_QUOTE).map(printable).collect::<String>())
}
