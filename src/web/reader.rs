//! Lets serde read a JavaScript value.
//!
//! serde-wasm-bindgen can do this too, but it words every mismatch, floats included, which adds over 10 KB to
//! `inarow.js`. TypeScript has checked the shapes already, so here a mismatch has no words. What a person typed
//! crosses as a string and is read afterwards, where the message can name it.

use std::fmt;

use js_sys::{Array, Reflect};
use serde::de::value::{SeqDeserializer, U32Deserializer};
use serde::de::{self, DeserializeSeed, Deserializer, EnumAccess, IntoDeserializer, VariantAccess, Visitor};
use wasm_bindgen::{JsCast, JsValue};

#[derive(Debug)]
pub(super) struct Mismatch;

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value is not of the kind that is needed")
    }
}

impl de::StdError for Mismatch {}

impl de::Error for Mismatch {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self
    }
}

pub(super) struct Reader(pub(super) JsValue);

type Items = SeqDeserializer<std::vec::IntoIter<Reader>, Mismatch>;

impl Reader {
    /// `undefined` if there is none.
    fn property(&self, name: &str) -> Self {
        Self(if self.0.is_object() {
            Reflect::get(&self.0, &name.into()).unwrap_or_default()
        } else {
            JsValue::UNDEFINED
        })
    }

    fn whole_number(self) -> Result<u32, Mismatch> {
        self.0.as_f64().filter(|&number| f64::from(number as u32) == number).map(|number| number as u32).ok_or(Mismatch)
    }

    fn items(self) -> Result<Items, Mismatch> {
        let array = self.0.dyn_ref::<Array>().ok_or(Mismatch)?;
        Ok(Items::new(array.iter().map(Self).collect::<Vec<_>>().into_iter()))
    }

    /// A struct's fields in their order, so that no type needs code to match their names.
    fn fields(self, names: &[&str]) -> Items {
        Items::new(names.iter().map(|name| self.property(name)).collect::<Vec<_>>().into_iter())
    }

    /// A variant is its name alone, or an object that has its contents under its name.
    fn variant(self, names: &[&str]) -> Result<Variant, Mismatch> {
        let text = self.0.as_string();
        let mut variants = names.iter().zip(0..).map(|(name, index)| (name, Variant(index, self.property(name))));
        let found = variants.find(|(name, variant)| text.as_deref() == Some(name) || !variant.1.0.is_undefined());
        found.map(|(_, variant)| variant).ok_or(Mismatch)
    }
}

impl IntoDeserializer<'_, Mismatch> for Reader {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

type Read<'de, V> = Result<<V as Visitor<'de>>::Value, Mismatch>;
type Names = &'static [&'static str];

impl<'de> Deserializer<'de> for Reader {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Read<'de, V> {
        Err(Mismatch)
    }

    // No type that crosses the boundary asks for these.
    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u16 u64 f32 f64 char str bytes byte_buf unit_struct tuple_struct map identifier ignored_any
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        visitor.visit_unit()
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        visitor.visit_bool(self.0.as_bool().ok_or(Mismatch)?)
    }

    fn deserialize_u8<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        self.deserialize_u32(visitor)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        visitor.visit_u32(self.whole_number()?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        visitor.visit_string(self.0.as_string().ok_or(Mismatch)?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        if self.0.is_null() || self.0.is_undefined() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Read<'de, V> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        visitor.visit_seq(self.items()?)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Read<'de, V> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, fields: Names, visitor: V) -> Read<'de, V> {
        visitor.visit_seq(self.fields(fields))
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, variants: Names, visitor: V) -> Read<'de, V> {
        visitor.visit_enum(self.variant(variants)?)
    }
}

/// A variant's number, and its contents.
struct Variant(u32, Reader);

impl<'de> EnumAccess<'de> for Variant {
    type Error = Mismatch;
    type Variant = Reader;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Reader), Mismatch> {
        Ok((seed.deserialize(U32Deserializer::new(self.0))?, self.1))
    }
}

impl<'de> VariantAccess<'de> for Reader {
    type Error = Mismatch;

    fn unit_variant(self) -> Result<(), Mismatch> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Mismatch> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Read<'de, V> {
        self.deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: Names, visitor: V) -> Read<'de, V> {
        visitor.visit_seq(self.fields(fields))
    }
}
