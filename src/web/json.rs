//! Just enough JSON to answer the page: serde_json would add 35 KB to the download.

use std::fmt::{Display, Write};

use wasm_bindgen::JsValue;

use crate::rules::{Move, Player, Point};

/// Valid JSON text.
pub(super) struct Json(pub(super) String);

/// `object! { "name": value, ... }`, for values that convert into [`Json`].
macro_rules! object {
    ($($name:literal: $value:expr),* $(,)?) => {
        $crate::web::json::Json::object(&[$(($name, $value.into())),*])
    };
}
pub(super) use object;

impl Json {
    pub(super) fn object(fields: &[(&str, Self)]) -> Self {
        let fields: Vec<String> = fields.iter().map(|(name, value)| format!("\"{name}\":{}", value.0)).collect();
        Self(format!("{{{}}}", fields.join(",")))
    }

    pub(super) fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        let items: Vec<String> = items.into_iter().map(|item| item.into().0).collect();
        Self(format!("[{}]", items.join(",")))
    }

    /// A value as the string that it prints as.
    pub(super) fn text(value: &dyn Display) -> Self {
        value.to_string().as_str().into()
    }
}

impl From<&str> for Json {
    fn from(text: &str) -> Self {
        let mut quoted = String::with_capacity(text.len() + 2);
        quoted.push('"');
        for letter in text.chars() {
            match letter {
                '"' | '\\' => quoted.extend(['\\', letter]),
                '\0'..='\x1f' => drop(write!(quoted, "\\u{:04x}", u32::from(letter))),
                _ => quoted.push(letter),
            }
        }
        quoted.push('"');
        Self(quoted)
    }
}

macro_rules! from_display {
    (bare: $($bare:ty),*; quoted: $($quoted:ty),*) => {
        $(impl From<$bare> for Json {
            fn from(value: $bare) -> Self {
                Self(value.to_string())
            }
        })*
        $(impl From<$quoted> for Json {
            fn from(value: $quoted) -> Self {
                Self::text(&value)
            }
        })*
    };
}
from_display!(bare: bool, u8, u32, i32, usize; quoted: String, Point, Move, Player);

impl<T: Into<Self>> From<Option<T>> for Json {
    fn from(value: Option<T>) -> Self {
        value.map_or_else(|| Self("null".into()), T::into)
    }
}

impl<T: Into<Self>> From<Vec<T>> for Json {
    fn from(items: Vec<T>) -> Self {
        Self::list(items)
    }
}

impl From<Json> for JsValue {
    fn from(json: Json) -> Self {
        json.0.into()
    }
}
