//! The words that stand beside moves, in each of the site's languages.

use crate::rules::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Colour(Player),
    /// It counts the moves, or says nothing.
    Filler,
    Pass,
    Wins,
    Resigns,
    Loses,
    Draw,
}

/// In small letters, with a space between words. A word that ends in `-` is a stem.
const WORDS: [(Meaning, &str); 8] = [
    (Meaning::Colour(Player::X), "black pret- negr- черн- чёрн- ч đen den mainty 黑 黒 흑 先手"),
    (Meaning::Colour(Player::O), "white branc- бел- б trắng trang fotsy 白 백 后手 後手"),
    (
        Meaning::Filler,
        "move moves st nd rd th stones lance lances jogada jogadas º ª ход ходы й nước quân đi thứ dingana \
         fihetsika vato ny 第 手 目 步 着 著 方 棋 子 番 の 수 번째 번 돌 제",
    ),
    (Meaning::Pass, "pass пас passa パス 패스 停一手"),
    (Meaning::Wins, "win wins won venc- ganh- vitória выигр- побед- thắng nandresy mandresy 胜 勝 赢 贏 승 이김"),
    (Meaning::Resigns, "resign- desist- abandon- сда- hàng nilavo milavo 认输 認輸 投了 기권"),
    (Meaning::Loses, "loses lost perd- проигр- thua resy 负 負 输 패"),
    (Meaning::Draw, "draw drawn empate ничья hòa hoà sahala 和 平局 引き分け 引分 満局 무승부"),
];

/// The meaning of the longest known word at the start of `text`, and its length. In a script with spaces between its
/// words, `text` is one word and must match whole.
pub(super) fn look_up(text: &str, is_whole: bool) -> Option<(Meaning, usize)> {
    let known = WORDS.iter().flat_map(|&(meaning, words)| words.split(' ').map(move |word| (meaning, word)));
    let length = |word: &str| match word.strip_suffix('-') {
        Some(stem) => text.starts_with(stem).then_some(text.len()),
        None => (text == word || !is_whole && text.starts_with(word)).then_some(word.len()),
    };
    known.filter_map(|(meaning, word)| Some((meaning, length(word)?))).max_by_key(|&(_, length)| length)
}

/// A letter or a digit. Unicode's own tables would add kilobytes to the element, so this leaves out its blocks of
/// punctuation and symbols instead.
pub(super) const fn is_in_word(letter: char) -> bool {
    match letter {
        'ª' | 'º' | 'Ⓐ'..='ⓩ' => true,
        '\0'..='¿' => letter.is_ascii_alphanumeric(),
        '×' | '÷' | '・' | '\u{2000}'..='\u{2e7f}' | '\u{3000}'..='\u{303f}' | '\u{1f000}'..='\u{1faff}' => false,
        _ => !matches!(letter, '\u{fe00}'..='\u{fe6f}' | '\u{feff}'..='\u{ff65}' | '\u{ffe0}'..='\u{ffff}'),
    }
}

/// Chinese, Japanese and Korean letters, which may touch a point's name.
pub(super) fn is_wide(letter: char) -> bool {
    letter >= '\u{2e80}'
}

/// A letter of the eight languages as a small one, and what East Asian keyboards type as ASCII.
pub(super) fn fold(letter: char) -> char {
    let code = u32::from(letter);
    let folded = match letter {
        '\u{ff01}'..='\u{ff5e}' => code - 0xfee0,
        '、' | '。' => '.'.into(),
        '【' | '〔' => '['.into(),
        '】' | '〕' => ']'.into(),
        'А'..='Я' | 'À'..='Ö' => code + 0x20,
        'Ё'..='Ј' => code + 0x50,
        'Đ' | 'Ư' => code + 1,
        'Ạ'..='ỹ' => code | 1,
        _ => code,
    };
    char::from_u32(folded).unwrap_or(letter).to_ascii_lowercase()
}

/// The column that a Latin letter names, or a Cyrillic or Greek one that cannot be told from it.
pub(super) fn column_of(letter: char) -> Option<u8> {
    const TWINS: (&str, &[u8]) = ("авсеніјкмортѕΑΒΕΗΙΚΜΝΟΡΤ", b"abcehijkmoptsabehikmnopt");
    let twin = || TWINS.0.chars().position(|twin| twin == letter).map(|place| TWINS.1[place]);
    (if letter.is_ascii_lowercase() { Some(letter as u8) } else { twin() }).map(|latin| latin - b'a')
}
