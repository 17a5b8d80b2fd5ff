//! A short cut for the plain JSON that nearly every request is: no escapes, no fractions, no long
//! integers, no space before a comma or colon. It gives up on anything else, faults included, and
//! leaves that line to serde_json.
//!
//! Each function takes the offset of what it reads, and returns the offset after it.

use std::borrow::Cow;

use super::json::{Json, Request};

/// Deeper than any request needs.
const DEEPEST: u8 = 8;
/// So many digits always fit `i64`.
const MOST_DIGITS: usize = 18;

pub(super) fn parse(text: &str) -> Option<Request<'_>> {
    let (mut entries, mut id) = (Vec::with_capacity(8), None);
    let start = expect(text, 0, b'{')?;
    let end = members(text, start, &mut entries, Some(&mut id), DEEPEST)?;
    (end == text.len()).then_some(Request { id, body: Json::Object(entries) })
}

/// The members of an object. Its first `id` goes to `id`, as written, if there is such a place.
fn members<'a>(
    text: &'a str,
    mut at: usize,
    entries: &mut Vec<(Cow<'a, str>, Json<'a>)>,
    mut id: Option<&mut Option<&'a str>>,
    depth: u8,
) -> Option<usize> {
    if let Some(end) = expect(text, at, b'}') {
        return Some(end);
    }
    loop {
        let (key, after_key) = string(text, expect(text, skip_space(text, at), b'"')?)?;
        let start = skip_space(text, expect(text, after_key, b':')?);
        at = value(text, start, depth, |value| entries.push((Cow::Borrowed(key), value)))?;
        if let Some(id) = id.take_if(|_| key == "id") {
            *id = text.get(start..at);
            entries.pop();
        }
        match expect(text, at, b',') {
            Some(next) => at = next,
            None => return expect(text, at, b'}'),
        }
    }
}

fn items<'a>(text: &'a str, mut at: usize, items: &mut Vec<Json<'a>>, depth: u8) -> Option<usize> {
    if let Some(end) = expect(text, at, b']') {
        return Some(end);
    }
    loop {
        at = value(text, skip_space(text, at), depth, |value| items.push(value))?;
        match expect(text, at, b',') {
            Some(next) => at = next,
            None => return expect(text, at, b']'),
        }
    }
}

/// Hands the value to `keep` rather than returning it, so that it is built where it will stay.
#[inline(always)]
fn value<'a>(text: &'a str, at: usize, depth: u8, keep: impl FnOnce(Json<'a>)) -> Option<usize> {
    let rest = text.as_bytes().get(at..)?;
    let (value, end) = match rest {
        [b'"', ..] => {
            string(text, at + 1).map(|(text, end)| (Json::Text(Cow::Borrowed(text)), end))?
        }
        [b'0'..=b'9', ..] => {
            digits(text, at).map(|(value, end)| (Json::Integer(value.into()), end))?
        }
        [b'-', b'1'..=b'9', ..] => {
            digits(text, at + 1).map(|(value, end)| (Json::Integer((-value).into()), end))?
        }
        [b'{', ..] => {
            let mut entries = Vec::with_capacity(8);
            let end = members(text, at + 1, &mut entries, None, depth.checked_sub(1)?)?;
            (Json::Object(entries), end)
        }
        [b'[', ..] => {
            let mut list = Vec::new();
            let end = items(text, at + 1, &mut list, depth.checked_sub(1)?)?;
            (Json::List(list), end)
        }
        _ if rest.starts_with(b"true") => (Json::Bool(true), at + 4),
        _ if rest.starts_with(b"false") => (Json::Bool(false), at + 5),
        _ if rest.starts_with(b"null") => (Json::Null, at + 4),
        _ => return None,
    };
    keep(value);
    Some(end)
}

#[inline(always)]
fn expect(text: &str, at: usize, byte: u8) -> Option<usize> {
    (*text.as_bytes().get(at)? == byte).then_some(at + 1)
}

/// The one space that many writers put after a comma or a colon.
#[inline(always)]
fn skip_space(text: &str, at: usize) -> usize {
    expect(text, at, b' ').unwrap_or(at)
}

/// The rest of a string, searched eight bytes at a time.
#[inline(always)]
fn string(text: &str, start: usize) -> Option<(&str, usize)> {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    // The high bit of each byte under `limit`. Only the lowest such bit is reliable.
    let under =
        |word: u64, limit: u8| word.wrapping_sub(ONES * u64::from(limit)) & !word & (ONES << 7);
    let (bytes, mut at) = (text.as_bytes(), start);
    let end = loop {
        let rest = bytes.get(at..)?;
        let Some(&word) = rest.first_chunk() else {
            break at + rest.iter().position(|byte| matches!(byte, b'"' | b'\\' | ..b' '))?;
        };
        let word = u64::from_le_bytes(word);
        let equal = |byte: u8| under(word ^ (ONES * u64::from(byte)), 1);
        match equal(b'"') | equal(b'\\') | under(word, b' ') {
            0 => at += 8,
            stops => break at + stops.trailing_zeros() as usize / 8,
        }
    };
    Some((text.get(start..end)?, expect(text, end, b'"')?))
}

/// A fraction or an exponent after them is no comma or bracket, so the caller gives up.
#[inline(always)]
fn digits(text: &str, start: usize) -> Option<(i64, usize)> {
    let (bytes, mut at, mut value) = (text.as_bytes(), start, 0i64);
    while let digit @ b'0'..=b'9' = *bytes.get(at)? {
        value = value.wrapping_mul(10).wrapping_add((digit - b'0').into());
        at += 1;
    }
    let leading_zero = bytes[start] == b'0' && at > start + 1;
    (at - start <= MOST_DIGITS && !leading_zero).then_some((value, at))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every edit of one character to a request that uses the whole grammar.
    #[test]
    fn whatever_it_accepts_serde_json_reads_alike() {
        let line = concat!(
            r#"{"id": [1, {"id":2}],"a":{"b":-10,"é and more than eight":[true,false,null,[]],"":{}},"#,
            r#" "id":0,"n":123456789012345678,"z":"end"}"#,
        );
        assert!(parse(line).is_some());
        for (at, letter) in line.char_indices() {
            let (before, after) = (&line[..at], &line[at + letter.len_utf8()..]);
            for other in "{}[],:\"\\-+.e09tn \t\r\u{1}é".chars() {
                let edits = [
                    before.to_owned(),
                    format!("{before}{after}"),
                    format!("{before}{other}{after}"),
                    format!("{before}{other}{letter}{after}"),
                ];
                for (text, ours) in edits.iter().filter_map(|text| Some((text, parse(text)?))) {
                    let theirs = Request::parse_fully(text).unwrap();
                    assert_eq!(
                        format!("{:?}", (ours.id, ours.body)),
                        format!("{:?}", (theirs.id, theirs.body))
                    );
                }
            }
        }
    }
}
