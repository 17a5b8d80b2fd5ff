//! A request in a TOML or JSON file, and the line at which a mistake in it stands.
//!
//! A message names the part at fault, as in "steps[1]: unknown mastery `vexx`". Following its
//! words down the file's keys leads to `steps`, its entry 1, and that entry's `mastery`.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use oddsmith_core::{Error, Result};
use oddsmith_ops::internal::{Envelope, Request};
use serde_json::value::RawValue;
use toml::de::{DeTable, DeValue};

use crate::commands::Output;
use crate::commands::flags::misuse;
use crate::commands::paste::read_text;
use crate::failure::{Failure, Outcome};

/// No field of a request lies deeper than this.
const DEEPEST: usize = 6;

pub(super) struct RequestFile {
    label: String,
    text: String,
    is_json: bool,
    root: Place,
}

/// Where a value starts, and where those inside it do, by key or by index.
#[derive(Default)]
struct Place {
    offset: usize,
    inside: BTreeMap<String, Place>,
}

impl RequestFile {
    /// A file is JSON if its name ends in `.json`, and otherwise TOML.
    pub(super) fn open(path: &Path) -> Outcome<Self> {
        let is_json = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"));
        Ok(Self { is_json, ..Self::toml(&path.display().to_string(), &read_text(path)?) })
    }

    pub(super) fn toml(label: &str, text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').into();
        Self { label: label.into(), text, is_json: false, root: Place::default() }
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn read<R: Request>(&mut self, output: &Output) -> Outcome<R> {
        let json = if self.is_json { self.scan_json() } else { self.scan_toml() };
        let json = output.checked(json).map_err(in_its_own_words)?;
        let read = || {
            let envelope = Envelope::open(&json)?;
            match envelope.op() {
                Some(op) if op != R::OP => Err(misuse(format!("`op` must be `{}` here", R::OP))),
                _ => envelope.read::<R>(),
            }
        };
        output.checked(read().map_err(|error| self.locate(error).0)).map_err(in_its_own_words)
    }

    /// A flag has taken this field's place, so the file is not to blame for it.
    pub(super) fn overrule(&mut self, field: &str) {
        self.root.inside.remove(field);
    }

    /// Reports an error that came of answering the file's request.
    pub(super) fn blame<T>(&self, answer: Result<T>, output: &Output) -> Outcome<T> {
        match answer.map_err(|error| self.locate(error)) {
            Ok(answer) => Ok(answer),
            Err((error, true)) => output.checked(Err(error)).map_err(in_its_own_words),
            Err((error, false)) => output.checked(Err(error)),
        }
    }

    /// Puts the file and line before a message. Also tells whether a line was found.
    fn locate(&self, error: Error) -> (Error, bool) {
        let words =
            error.message().split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        let mut place = None::<&Place>;
        for word in words {
            place = place.unwrap_or(&self.root).inside.get(word).or(place);
        }
        match place {
            Some(place) => (self.at(place.offset, error), true),
            None => (error.with_context(&self.label), false),
        }
    }

    fn at(&self, offset: usize, error: Error) -> Error {
        let line = 1 + self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        error.with_context(format_args!("{}, line {line}", self.label))
    }

    fn scan_json(&mut self) -> Result<String> {
        let root: &RawValue = serde_json::from_str(&self.text)
            .map_err(|cause| misuse(format!("{}: {cause}{}", self.label, self.advice())))?;
        self.root = json_places(root, &self.text, DEEPEST);
        Ok(self.text.clone())
    }

    fn scan_toml(&mut self) -> Result<String> {
        let malformed = |cause: toml::de::Error| {
            let error = misuse(format!("{}{}", cause.message(), self.advice()));
            self.at(cause.span().map_or(0, |span| span.start), error)
        };
        let table = DeValue::Table(DeTable::parse(&self.text).map_err(malformed)?.into_inner());
        let root = self.toml_places(&table, 0, DEEPEST)?;
        let table: toml::Table = self.text.parse().map_err(malformed)?;
        self.root = root;
        serde_json::to_string(&table).map_err(|cause| misuse(cause.to_string()))
    }

    /// The usual causes of a file that looks right and does not parse.
    fn advice(&self) -> &'static str {
        if self.text.contains(['“', '”', '‘', '’']) {
            "; quotes must be straight"
        } else if self.text.contains(['\u{a0}', '\u{200b}', '\u{202f}', '\u{3000}']) {
            "; the file has no-break or invisible spaces, so retype them"
        } else if self.text.contains('\0') {
            "; it looks like UTF-16, so save it as UTF-8"
        } else if !self.is_json && self.text.trim_start().starts_with('{') {
            "; the name of a JSON file must end in .json"
        } else {
            ""
        }
    }

    fn toml_places(&self, value: &DeValue<'_>, offset: usize, depth: usize) -> Result<Place> {
        let mut inside = BTreeMap::new();
        match value {
            DeValue::Table(table) if depth > 0 => {
                for (key, value) in table {
                    let place = self.toml_places(value.get_ref(), key.span().start, depth - 1)?;
                    inside.insert(key.get_ref().to_string(), place);
                }
            }
            DeValue::Array(items) if depth > 0 => {
                for (index, item) in items.iter().enumerate() {
                    let place = self.toml_places(item.get_ref(), item.span().start, depth - 1)?;
                    inside.insert(index.to_string(), place);
                }
            }
            // JSON would turn `nan` into null, which means that a field is left out.
            DeValue::Float(_) | DeValue::Datetime(_) => {
                return Err(self.at(offset, misuse("no field takes a decimal number or a date")));
            }
            _ => {}
        }
        Ok(Place { offset, inside })
    }
}

/// `value` is a slice of `text`.
fn json_places(value: &RawValue, text: &str, depth: usize) -> Place {
    let (json, mut inside) = (value.get(), BTreeMap::new());
    if depth > 0 {
        let fields = serde_json::from_str::<BTreeMap<String, &RawValue>>(json).unwrap_or_default();
        let items = serde_json::from_str::<Vec<&RawValue>>(json).unwrap_or_default();
        let items = items.into_iter().enumerate().map(|(index, item)| (index.to_string(), item));
        let values = fields.into_iter().chain(items);
        inside.extend(values.map(|(key, value)| (key, json_places(value, text, depth - 1))));
    }
    Place { offset: json.as_ptr().addr() - text.as_ptr().addr(), inside }
}

/// Keeps a message about a file from having its fields reworded as flags.
fn in_its_own_words(failure: Failure) -> Failure {
    match failure {
        Failure::Refused(error, _) => io::Error::other(error.to_string()).into(),
        other => other,
    }
}
