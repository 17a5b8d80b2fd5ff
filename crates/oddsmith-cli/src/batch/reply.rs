//! Writes replies straight into the output buffer.

use std::cell::RefCell;
use std::collections::hash_map::Entry;
use std::fmt::{self, Display, Write};
use std::ops::Range;

use oddsmith_core::{Budget, Fraction, Pmf, Probability, Result};
use rustc_hash::FxHashMap;

/// A JSON object that is being written.
pub(crate) struct Reply<'a> {
    out: &'a mut String,
}

/// A value that can stand in a reply.
pub(crate) trait ToJson {
    fn write(self, out: &mut String);
}

/// Anything printable, as a JSON string.
pub(crate) struct Text<T>(pub(crate) T);

/// The items of an iterator, as a JSON list.
pub(crate) struct List<I>(pub(crate) I);

/// A nested object whose keys `fill` writes.
pub(crate) fn object(fill: impl FnOnce(&mut Reply<'_>)) -> impl ToJson {
    struct Object<F>(F);
    impl<F: FnOnce(&mut Reply<'_>)> ToJson for Object<F> {
        fn write(self, out: &mut String) {
            out.push('{');
            self.0(&mut Reply { out });
            out.push('}');
        }
    }
    Object(fill)
}

impl Reply<'_> {
    /// Writes one whole reply. If `fill` fails, the error replaces whatever it wrote.
    pub(crate) fn line(
        out: &mut String,
        id: Option<&str>,
        fill: impl FnOnce(&mut Reply<'_>) -> Result<()>,
    ) -> Result<()> {
        out.push('{');
        if let Some(id) = id {
            // A bare carriage return is only space in JSON, but ends a line for some readers.
            out.extend(["\"id\":"].into_iter().chain(id.split('\r')));
        }
        let start = out.len();
        let outcome = fill(&mut Reply { out });
        if let Err(error) = &outcome {
            out.truncate(start);
            let details = object(|details| {
                details.put("kind", Text(error.kind())).put("message", error.message());
                details.put_some("span", error.span().map(|span| (span.start, span.end)));
            });
            Reply { out }.put("error", details);
        }
        out.push('}');
        outcome
    }

    /// Adds a key. Keys are the protocol's own words, so they need no escaping.
    #[inline]
    pub(crate) fn put(&mut self, key: &str, value: impl ToJson) -> &mut Self {
        self.out.push_str(if self.out.ends_with('{') { "\"" } else { ",\"" });
        self.out.push_str(key);
        self.out.push_str("\":");
        value.write(self.out);
        self
    }

    /// Adds a key only if there is a value for it.
    pub(crate) fn put_some(&mut self, key: &str, value: Option<impl ToJson>) -> &mut Self {
        if let Some(value) = value {
            self.put(key, value);
        }
        self
    }

    /// Adds a distribution, after paying for its text.
    pub(crate) fn put_pmf<T>(
        &mut self,
        key: &str,
        pmf: &Pmf<T>,
        budget: &mut Budget,
    ) -> Result<&mut Self>
    where
        T: ToJson + Ord + Clone,
    {
        budget
            .spend(pmf.printing_work())
            .map_err(|error| error.with_context("writing the reply"))?;
        let written = RefCell::default();
        Ok(self.put(
            key,
            List(pmf.iter().map(|(outcome, chance)| (outcome, Chance(chance, &written)))),
        ))
    }
}

/// A chance, with where each long number of its distribution already stands in the output.
/// Denominators repeat, as do the numerators of a symmetric one, and copying beats printing.
struct Chance<'a>(Probability, &'a RefCell<FxHashMap<Fraction, Range<usize>>>);

impl ToJson for Chance<'_> {
    fn write(self, out: &mut String) {
        let (fraction, mut written) = (self.0.as_fraction(), self.1.borrow_mut());
        if fraction.bits() <= 384 {
            return fraction.write(out);
        }
        for (before, part) in [('"', fraction.numerator()), ('/', fraction.denominator())] {
            out.push(before);
            match written.entry(part) {
                Entry::Occupied(text) => out.extend_from_within(text.get().clone()),
                Entry::Vacant(place) => {
                    let start = out.len();
                    let _ = write!(out, "{}", place.key());
                    place.insert(start..out.len());
                }
            }
        }
        out.push('"');
    }
}

impl ToJson for bool {
    fn write(self, out: &mut String) {
        out.push_str(if self { "true" } else { "false" });
    }
}

macro_rules! integers {
    ($($integer:ty),*) => {$(
        impl ToJson for $integer {
            #[inline]
            fn write(self, out: &mut String) {
                out.push_str(itoa::Buffer::new().format(self));
            }
        }
    )*};
}

integers!(u8, u16, u32, u64, usize, i8, i16, i32, i64);

macro_rules! fractions {
    ($($fraction:ty),*) => {$(
        impl ToJson for $fraction {
            fn write(self, out: &mut String) {
                // Writing to a string cannot fail.
                let _ = write!(out, "\"{self}\"");
            }
        }
    )*};
}

fractions!(Fraction, &Fraction, Probability, &Probability);

impl ToJson for &str {
    fn write(self, out: &mut String) {
        Text(self).write(out);
    }
}

impl<T: Display> ToJson for Text<T> {
    fn write(self, out: &mut String) {
        out.push('"');
        let _ = write!(Escaped(out), "{}", self.0);
        out.push('"');
    }
}

struct Escaped<'a>(&'a mut String);

impl Write for Escaped<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for letter in text.chars() {
            match letter {
                '"' | '\\' => self.0.extend(['\\', letter]),
                // Some readers take the two Unicode separators for line ends.
                _ if letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}') => {
                    write!(self.0, "\\u{:04x}", u32::from(letter))?;
                }
                _ => self.0.push(letter),
            }
        }
        Ok(())
    }
}

impl<I: IntoIterator<Item: ToJson>> ToJson for List<I> {
    fn write(self, out: &mut String) {
        out.push('[');
        for (index, item) in self.0.into_iter().enumerate() {
            if index > 0 {
                out.push(',');
            }
            item.write(out);
        }
        out.push(']');
    }
}

impl<A: ToJson, B: ToJson> ToJson for (A, B) {
    fn write(self, out: &mut String) {
        out.push('[');
        self.0.write(out);
        out.push(',');
        self.1.write(out);
        out.push(']');
    }
}
