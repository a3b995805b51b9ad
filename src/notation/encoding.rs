//! Bytes to text, in the encoding that a person names or else the one that chardetng detects.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
pub(crate) use encoding_rs::Encoding;

use crate::rules::UnknownName;

/// The detector takes its hint as a country's domain. These are the countries that each encoding is at home in.
/// Latin-1 has none, because programs declare it without meaning it.
const HOMES: [(&str, &str); 14] = [
    ("GBK", "cn"),
    ("gb18030", "cn"),
    ("Big5", "tw"),
    ("Shift_JIS", "jp"),
    ("EUC-JP", "jp"),
    ("EUC-KR", "kr"),
    ("windows-1250", "cz"),
    ("ISO-8859-2", "pl"),
    ("windows-1251", "ru"),
    ("KOI8-R", "ru"),
    ("IBM866", "ru"),
    ("windows-1254", "tr"),
    ("windows-1257", "lv"),
    ("windows-1258", "vn"),
];

/// Any name that a browser knows, such as `gbk`, `Shift_JIS` or `latin1`.
pub(crate) fn encoding_named(name: &str) -> Result<&'static Encoding, UnknownName> {
    let choices = "utf-8, utf-16le, gbk, big5, shift_jis, euc-kr, windows-1251, windows-1252 or another web encoding";
    Encoding::for_label_no_replacement(name.as_bytes()).ok_or_else(|| UnknownName::new("encoding", name, choices))
}

pub(crate) struct Decoded<'a> {
    pub(crate) text: Cow<'a, str>,
    pub(crate) encoding: &'static Encoding,
    /// Some bytes are no letters in that encoding.
    pub(crate) is_damaged: bool,
}

/// A byte-order mark outranks the name, as on the web.
pub(crate) fn decode<'a>(bytes: &'a [u8], named: Option<&'static Encoding>) -> Decoded<'a> {
    let (text, encoding, is_damaged) = named.unwrap_or_else(|| detect(bytes)).decode(bytes);
    Decoded { text, encoding, is_damaged }
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(hint(bytes).map(str::as_bytes), Utf8Detection::Allow)
}

/// SGF's `CA` is often wrong, so it only tilts the guess.
fn hint(bytes: &[u8]) -> Option<&'static str> {
    let value = &bytes[bytes.windows(3).position(|window| window == b"CA[")? + 3..];
    let declared = Encoding::for_label(value.split(|&byte| byte == b']').next()?)?;
    HOMES.iter().find(|(name, _)| *name == declared.name()).map(|&(_, country)| country)
}
