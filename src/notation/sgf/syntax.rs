//! SGF's brackets, names and escaped values.

use crate::notation::error::ReadError;

pub(super) enum Token {
    Open,
    Close,
    Node,
    /// One value of the property in [`Lexer::name`].
    Value(String),
}

pub(super) struct Lexer<'a> {
    text: &'a str,
    pub(super) rest: &'a str,
    pub(super) name: String,
}

impl<'a> Lexer<'a> {
    pub(super) const fn new(text: &'a str) -> Self {
        Self { text, rest: text, name: String::new() }
    }

    /// `None` at the end of the text.
    pub(super) fn token(&mut self) -> Result<Option<Token>, ReadError> {
        self.rest = self.rest.trim_start();
        if self.rest.starts_with(|letter: char| letter.is_ascii_alphanumeric()) {
            self.read_name()?;
        }
        let mut letters = self.rest.chars();
        let Some(letter) = letters.next() else { return Ok(None) };
        self.rest = letters.as_str();
        let token = match letter {
            '(' => Token::Open,
            ')' => Token::Close,
            ';' => Token::Node,
            '[' if !self.name.is_empty() => return Ok(Some(Token::Value(self.value()?))),
            _ => return Err(self.syntax_error()),
        };
        self.name.clear();
        Ok(Some(token))
    }

    /// Old SGF spells `AB` as `AddBlack`; a name all in small letters is taken as it stands.
    fn read_name(&mut self) -> Result<(), ReadError> {
        let (name, rest) = self.rest.split_at(self.rest.bytes().take_while(u8::is_ascii_alphanumeric).count());
        self.rest = rest.trim_start();
        if self.rest.chars().next().is_some_and(|next| next != '[') {
            return Err(self.syntax_error());
        }
        let is_spelled_out = name.len() > 2 && name.bytes().any(|byte| byte.is_ascii_uppercase());
        let kept = name.chars().filter(|letter| !(is_spelled_out && letter.is_ascii_lowercase()));
        self.name.clear();
        self.name.extend(kept.map(|letter| letter.to_ascii_uppercase()));
        Ok(())
    }

    fn value(&mut self) -> Result<String, ReadError> {
        let mut value = String::new();
        let mut letters = self.rest.chars();
        loop {
            let mut letter = letters.next().ok_or(ReadError::CutShort)?;
            let is_escaped = letter == '\\';
            if is_escaped {
                letter = letters.next().ok_or(ReadError::CutShort)?;
            }
            if letter == '\r' {
                letter = '\n';
                letters = letters.as_str().strip_prefix('\n').unwrap_or(letters.as_str()).chars();
            }
            match (letter, is_escaped) {
                (']', false) => break,
                ('\n', true) => {}
                _ => value.push(letter),
            }
        }
        self.rest = letters.as_str();
        Ok(value)
    }

    fn syntax_error(&self) -> ReadError {
        let read = &self.text[..self.text.len() - self.rest.len()];
        ReadError::Syntax { line: read.bytes().filter(|&byte| byte == b'\n').count() + 1 }
    }
}

/// A column, and a row from the top.
pub(super) fn parse_point(word: &str) -> Option<(u8, u8)> {
    let index = |letter: u8| letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() - b'a');
    match *word.trim().as_bytes() {
        [column, row] => index(column).zip(index(row)),
        _ => None,
    }
}

/// The top left and bottom right corners of `aa:cc`, or of a single point.
pub(super) fn parse_rectangle(word: &str) -> Option<[(u8, u8); 2]> {
    let (from, to) = word.split_once(':').unwrap_or((word, word));
    let (from, to) = parse_point(from).zip(parse_point(to))?;
    Some([(from.0.min(to.0), from.1.min(to.1)), (from.0.max(to.0), from.1.max(to.1))])
}
