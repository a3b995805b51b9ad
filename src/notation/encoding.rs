//! Bytes to text: UTF-8, UTF-16, or a Windows code page that the file does not reliably name.

use std::borrow::Cow;

/// How much of a file is looked at to tell its encoding.
const SAMPLE_BYTES: usize = 1 << 16;

pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => String::from_utf8_lossy(rest),
        [0xff, 0xfe, rest @ ..] => decode_utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => decode_utf16(rest, u16::from_be_bytes),
        _ if is_mostly_zero(bytes, 1) => decode_utf16(bytes, u16::from_le_bytes),
        _ if is_mostly_zero(bytes, 0) => decode_utf16(bytes, u16::from_be_bytes),
        _ => decode_8_bit(bytes),
    }
}

/// Lines ended in any system's way, trimmed, without the blank ones.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']).map(str::trim).filter(|line| !line.is_empty())
}

/// Whether these bytes are ASCII text in little-endian UTF-16, which a library's first bytes can resemble.
pub(super) fn is_unmarked_utf16_text(bytes: &[u8]) -> bool {
    let units = bytes.as_chunks().0;
    units.iter().all(|&[low, high]| high == 0 && low.is_ascii()) && units.iter().any(|&[low, _]| low == b' ')
}

/// UTF-16 with no byte-order mark shows itself by the zero half of each ASCII letter.
fn is_mostly_zero(bytes: &[u8], half: usize) -> bool {
    let units = bytes[..bytes.len().min(SAMPLE_BYTES)].as_chunks::<2>().0;
    units.iter().filter(|unit| unit[half] == 0).count() * 2 > units.len()
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'static, str> {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    char::decode_utf16(units).map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Valid UTF-8 is taken as such whatever the file declares, and so is UTF-8 with a few damaged letters.
pub(super) fn decode_8_bit(bytes: &[u8]) -> Cow<'_, str> {
    const GOOD_LETTERS_PER_DAMAGED_ONE: usize = 8;
    let Some(first_high) = bytes.iter().position(|byte| !byte.is_ascii()) else {
        return String::from_utf8_lossy(bytes);
    };
    let (mut good, mut damaged) = (0, 0);
    for chunk in bytes[first_high..].utf8_chunks() {
        good += chunk.valid().chars().filter(|letter| !letter.is_ascii()).count();
        damaged += usize::from(!chunk.invalid().is_empty());
    }
    if good >= damaged * GOOD_LETTERS_PER_DAMAGED_ONE {
        return String::from_utf8_lossy(bytes);
    }
    let from = first_high.saturating_sub(16);
    let sample = &bytes[from..bytes.len().min(from + SAMPLE_BYTES)];
    let text = declared(bytes).and_then(|label| platform::decode(bytes, label));
    text.or_else(|| platform::decode(bytes, platform::detect(sample)))
        .map_or_else(|| String::from_utf8_lossy(bytes), Cow::Owned)
}

/// SGF's `CA`, unless it is one of the defaults that programs write without meaning it.
fn declared(bytes: &[u8]) -> Option<&str> {
    let head = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let value = &head[head.windows(3).position(|window| window == b"CA[")? + 3..];
    let label = str::from_utf8(value.split(|&byte| byte == b']').next()?).ok()?;
    let lower = label.to_ascii_lowercase();
    (!lower.contains("utf") && !lower.contains("ascii") && !lower.ends_with("8859-1")).then_some(label)
}

/// A guess from the ranges that each code page's common letters fall in. Browsers offer decoders but no detector.
pub(super) fn guess_code_page(sample: &[u8]) -> &'static str {
    let mut pairs = Vec::new();
    let mut rest = sample.iter().copied();
    while let Some(lead) = rest.find(|byte| !byte.is_ascii()) {
        pairs.push((lead, rest.next().unwrap_or(0)));
    }
    let percent = |test: fn(u8, u8) -> bool| {
        pairs.iter().filter(|&&(lead, trail)| test(lead, trail)).count() * 100 / pairs.len().max(1)
    };
    let is_long = pairs.len() >= 6;
    if percent(|lead, trail| matches!(lead, 0x81..=0x9f) && trail >= 0x40) > 60 {
        "shift_jis"
    } else if percent(|lead, trail| trail.is_ascii() && !(matches!(lead, 0xa4..=0xc6) && trail >= 0x40)) > 60 {
        "windows-1252"
    } else if percent(|lead, trail| lead >= 0xe0 && !matches!(trail, 0x80..=0xdf)) > 50 {
        "windows-1251"
    } else if percent(|_, trail| matches!(trail, 0x40..=0x7e)) > 15 {
        "big5"
    } else if is_long && percent(|lead, _| matches!(lead, 0xa4 | 0xa5)) > 30 {
        "euc-jp"
    } else if is_long && percent(|lead, _| lead > 0xc8) == 0 {
        "euc-kr"
    } else {
        "gbk"
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod platform {
    use encoding_rs::Encoding;

    pub(super) fn decode(bytes: &[u8], label: &str) -> Option<String> {
        let encoding = Encoding::for_label_no_replacement(label.as_bytes())?;
        Some(encoding.decode_without_bom_handling(bytes).0.into_owned())
    }

    pub(super) fn detect(sample: &[u8]) -> &'static str {
        let mut detector = chardetng::EncodingDetector::new(chardetng::Iso2022JpDetection::Deny);
        detector.feed(sample, false);
        let detected = detector.guess(None, chardetng::Utf8Detection::Deny);
        // The detector is made for whole pages, and can take a few East Asian letters for an alphabet.
        let is_better = |guess: &&'static Encoding| {
            detected.is_single_byte() && !guess.is_single_byte() && !guess.decode_without_bom_handling(sample).1
        };
        Encoding::for_label(super::guess_code_page(sample).as_bytes()).filter(is_better).unwrap_or(detected).name()
    }
}

#[cfg(target_arch = "wasm32")]
#[cfg_attr(feature = "site", warn(dead_code))]
mod platform {
    use wasm_bindgen::JsValue;
    use wasm_bindgen::prelude::wasm_bindgen;

    pub(super) use super::guess_code_page as detect;

    #[wasm_bindgen]
    extern "C" {
        type TextDecoder;

        #[wasm_bindgen(constructor, catch)]
        fn new(label: &str) -> Result<TextDecoder, JsValue>;

        #[wasm_bindgen(method, catch)]
        fn decode(this: &TextDecoder, bytes: &[u8]) -> Result<String, JsValue>;
    }

    pub(super) fn decode(bytes: &[u8], label: &str) -> Option<String> {
        TextDecoder::new(label).ok()?.decode(bytes).ok()
    }
}
