//! A quick reader for the plain JSON that nearly every request is: `op` first, and no escapes, no
//! fractions and no space but one after a comma or a colon. It gives up on anything else, faults
//! included, and serde_json then reads the line.
//!
//! Only `damage` uses it, because there reading the line outlasts answering it.

use std::fmt::{self, Display};

use serde::de::value::BorrowedStrDeserializer;
use serde::de::{DeserializeOwned, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserializer, forward_to_deserialize_any};

/// So many digits always fit `i64`.
const MOST_DIGITS: usize = 18;

/// The request of a plain line. Its type must not be recursive, for the depth is not counted.
pub(super) fn read<R: DeserializeOwned>(line: &str) -> Option<R> {
    let mut plain = Plain { rest: line.strip_prefix(r#"{"op":"#)? };
    plain.take(b' ');
    plain.string().ok()?;
    let fields = Members { plain: &mut plain, is_first: false };
    let request = R::deserialize(serde::de::value::MapAccessDeserializer::new(fields)).ok()?;
    plain.rest.is_empty().then_some(request)
}

#[derive(Debug)]
struct GiveUp;

impl Display for GiveUp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the line is not plain")
    }
}

impl std::error::Error for GiveUp {}

impl serde::de::Error for GiveUp {
    fn custom<T: Display>(_: T) -> Self {
        Self
    }
}

struct Plain<'a> {
    rest: &'a str,
}

impl<'a> Plain<'a> {
    /// Moves past `byte`, if that is next.
    #[inline(always)]
    fn take(&mut self, byte: u8) -> bool {
        let rest = self.rest.strip_prefix(char::from(byte));
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    #[inline(always)]
    fn take_word(&mut self, word: &str) -> bool {
        let rest = self.rest.strip_prefix(word);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    #[inline(always)]
    fn expect(&mut self, byte: u8) -> Result<(), GiveUp> {
        if self.take(byte) { Ok(()) } else { Err(GiveUp) }
    }

    #[inline(always)]
    fn string(&mut self) -> Result<&'a str, GiveUp> {
        self.expect(b'"')?;
        let length = plain_length(self.rest.as_bytes());
        let (text, rest) = self.rest.split_at_checked(length).ok_or(GiveUp)?;
        self.rest = rest;
        self.expect(b'"').map(|()| text)
    }

    /// A fraction or an exponent after it is no comma or bracket, so the caller gives up.
    #[inline(always)]
    fn integer(&mut self) -> Result<i64, GiveUp> {
        let negative = self.take(b'-');
        let (mut number, mut length) = (0i64, 0);
        for digit in self.rest.bytes().take_while(u8::is_ascii_digit).take(MOST_DIGITS) {
            number = 10 * number + i64::from(digit - b'0');
            length += 1;
        }
        let stray_zero = self.rest.starts_with('0') && (length > 1 || negative);
        if length == 0 || stray_zero {
            return Err(GiveUp);
        }
        self.rest = self.rest.get(length..).ok_or(GiveUp)?;
        Ok(if negative { -number } else { number })
    }
}

/// The bytes before a quote, a backslash or a control character, searched eight at a time.
#[inline(always)]
fn plain_length(bytes: &[u8]) -> usize {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    // The high bit of each byte under `limit`. Only the lowest such bit is reliable.
    let under =
        |word: u64, limit: u8| word.wrapping_sub(ONES * u64::from(limit)) & !word & (ONES << 7);
    let (mut rest, mut length) = (bytes, 0);
    while let Some((&word, after)) = rest.split_first_chunk() {
        let word = u64::from_le_bytes(word);
        let equal = |byte: u8| under(word ^ (ONES * u64::from(byte)), 1);
        match equal(b'"') | equal(b'\\') | under(word, b' ') {
            0 => (rest, length) = (after, length + 8),
            stops => return length + stops.trailing_zeros() as usize / 8,
        }
    }
    length + rest.iter().take_while(|byte| !matches!(byte, b'"' | b'\\' | ..b' ')).count()
}

macro_rules! integers {
    ($($method:ident)*) => {$(
        #[inline(always)]
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, GiveUp> {
            visitor.visit_i64(self.integer()?)
        }
    )*};
}

impl<'de> Deserializer<'de> for &mut Plain<'de> {
    type Error = GiveUp;

    #[inline]
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, GiveUp> {
        if self.rest.starts_with('"') {
            self.deserialize_str(visitor)
        } else if self.take(b'[') {
            visitor.visit_seq(Members { plain: self, is_first: true })
        } else {
            self.deserialize_map(visitor)
        }
    }

    #[inline(always)]
    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, GiveUp> {
        let value = self.take_word("true");
        if value || self.take_word("false") { visitor.visit_bool(value) } else { Err(GiveUp) }
    }

    #[inline(always)]
    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, GiveUp> {
        visitor.visit_borrowed_str(self.string()?)
    }

    #[inline(always)]
    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, GiveUp> {
        if self.take_word("null") { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    #[inline(always)]
    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, GiveUp> {
        self.expect(b'{')?;
        visitor.visit_map(Members { plain: self, is_first: true })
    }

    #[inline(always)]
    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        _fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, GiveUp> {
        self.deserialize_map(visitor)
    }

    integers! {
        deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64
    }

    forward_to_deserialize_any! {
        f32 f64 char string bytes byte_buf unit unit_struct newtype_struct seq tuple tuple_struct
        enum identifier ignored_any
    }
}

/// The members of an object or a list, whose opening bracket has been read.
struct Members<'a, 'de> {
    plain: &'a mut Plain<'de>,
    is_first: bool,
}

impl Members<'_, '_> {
    /// Moves to the next member, or past the closing bracket.
    #[inline(always)]
    fn has_next(&mut self, closing: u8) -> Result<bool, GiveUp> {
        if self.plain.take(closing) {
            return Ok(false);
        }
        if !std::mem::take(&mut self.is_first) {
            self.plain.expect(b',')?;
            self.plain.take(b' ');
        }
        Ok(true)
    }
}

impl<'de> MapAccess<'de> for Members<'_, 'de> {
    type Error = GiveUp;

    #[inline(always)]
    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, GiveUp> {
        if !self.has_next(b'}')? {
            return Ok(None);
        }
        let key = self.plain.string()?;
        self.plain.expect(b':')?;
        self.plain.take(b' ');
        seed.deserialize(BorrowedStrDeserializer::new(key)).map(Some)
    }

    #[inline(always)]
    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, GiveUp> {
        seed.deserialize(&mut *self.plain)
    }
}

impl<'de> SeqAccess<'de> for Members<'_, 'de> {
    type Error = GiveUp;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, GiveUp> {
        if self.has_next(b']')? { seed.deserialize(&mut *self.plain).map(Some) } else { Ok(None) }
    }
}

#[cfg(all(test, feature = "poke"))]
mod tests {
    use serde::Deserialize;

    use super::super::objects::RequestFields;
    use crate::poke::DamageRequest;

    /// Every edit of one character to a request that uses the whole grammar.
    #[test]
    fn whatever_it_accepts_serde_json_reads_alike() {
        let line = concat!(
            r#"{"op": "damage","rules":"gen9", "attacker":{"species":"Flabébé-Blue","level":10,"#,
            r#""boosts":{"atk":-1,"def":0},"types":["Fire", "Ice"],"moves":[],"evs":{},"item":null},"#,
            r#""move":{"name":"Cut","crit":true,"streak":4000000000},"self_hit":false}"#,
        );
        assert!(super::read::<DamageRequest>(line).is_some());
        for (at, letter) in line.char_indices() {
            let (before, after) = (&line[..at], &line[at + letter.len_utf8()..]);
            let mut edits = vec![before.to_owned(), format!("{before}{after}")];
            for other in "{}[],:\"\\-.e09n \t\u{1}é".chars() {
                edits.push(format!("{before}{other}{after}"));
                edits.push(format!("{before}{other}{letter}{after}"));
            }
            for text in edits {
                let Some(ours) = super::read::<DamageRequest>(&text) else { continue };
                let mut reader = serde_json::Deserializer::from_str(&text);
                let theirs = DamageRequest::deserialize(RequestFields(&mut reader)).expect(&text);
                reader.end().expect(&text);
                assert_eq!(format!("{ours:?}"), format!("{theirs:?}"), "{text}");
            }
        }
    }
}
