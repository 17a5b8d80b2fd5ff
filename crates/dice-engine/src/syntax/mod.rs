//! Text to tree, by recursive descent. This file has the outline of an input: its definitions, its
//! results and its comment. The dialects differ only here and in [`crate::lower`].

mod atom;
mod cursor;
mod message;
mod modifier;
mod operation;
mod source;
mod sum;
mod target;
mod term;
mod tree;
mod words;

use alloc::{format, string::String, sync::Arc, vec::Vec};
use core::mem;

use oddsmith_core::Result;

use crate::span::Span;
use crate::{Dialect, limits};
use cursor::{Cursor, END, malformed};
pub(crate) use message::{Item, message};
pub(crate) use source::Source;
pub(crate) use sum::sum;
pub(crate) use tree::{
    Callee, Comment, DiceTerm, Die, Edition, Form, Group, Input, Joint, Key, Level, Link,
    Modifiers, Phrase, Use,
};

/// What kind of text is being read.
#[derive(Clone, Copy, PartialEq)]
enum Setting {
    Alone,
    Message,
    Variable,
}

struct Parser<'a> {
    source: &'a Arc<Source>,
    cursor: Cursor<'a>,
    dialect: Dialect,
    setting: Setting,
    edition: Edition,
    edition_matters: bool,
    /// The names defined so far, in lower case.
    names: Vec<String>,
    in_definition: bool,
    uses: Vec<Use>,
    nesting: u32,
    deepest: u32,
}

pub(crate) fn parse(text: &str, dialect: Dialect, edition: Edition) -> Result<Input> {
    let mut source = Source::new(text)?;
    let word = if dialect == Dialect::Avrae { source.take_mode() } else { None };
    let edition_matters = word.is_some();
    let (source, word) = match edition {
        Edition::First if edition_matters => (Arc::new(Source::new(text)?), None),
        _ => (Arc::new(source), word),
    };
    let mut parser = Parser::new(&source, source.all(), dialect, Setting::Alone);
    (parser.edition, parser.edition_matters) = (edition, edition_matters);
    let mut input = parser.input()?;
    input.comment = parser.comment(&input)?;
    if let Some((mode, word)) = word {
        input.mode = Some(mode);
        let start = source.all().end
            - source.letters[input.span.end..].iter().skip_while(|&&letter| letter == ' ').count();
        let start = input.comment.mark.map_or(start, |mark| mark.end);
        if word.start >= start {
            let before = source.text(Span { start, end: word.start }).trim();
            let after = source.text(Span { start: word.end, end: source.all().end });
            input.comment.text = format!("{before}{after}").trim().into();
        }
    }
    Ok(input)
}

/// Reads a variable's string, which is one expression and nothing more.
pub(crate) fn variable(text: &str, dialect: Dialect) -> Result<Input> {
    let source = Arc::new(Source::new(text)?);
    let mut parser = Parser::new(&source, source.all(), dialect, Setting::Variable);
    let input = parser.input()?;
    parser.cursor.skip_spaces();
    match parser.cursor.peek() {
        END => Ok(input),
        _ => Err(parser.cursor.expected("an operator, a modifier or the end")),
    }
}

impl<'a> Parser<'a> {
    fn new(source: &'a Arc<Source>, span: Span, dialect: Dialect, setting: Setting) -> Self {
        Self {
            source,
            cursor: Cursor::new(source, span),
            dialect,
            setting,
            edition: Edition::Current,
            edition_matters: false,
            names: Vec::new(),
            in_definition: false,
            uses: Vec::new(),
            nesting: 0,
            deepest: 0,
        }
    }

    fn is_standard(&self) -> bool {
        self.dialect == Dialect::Standard
    }

    /// Whether to read by the current edition, at a place where the first read otherwise.
    fn is_corrected(&mut self) -> bool {
        self.edition_matters = true;
        self.edition == Edition::Current
    }

    /// Whether a letter after a space may start a comment here.
    fn in_chat(&self) -> bool {
        self.setting == Setting::Message && self.nesting == 0 && !self.in_definition
    }

    /// All of an input but its comment.
    fn input(&mut self) -> Result<Input> {
        self.cursor.skip_spaces();
        let start = self.cursor.at;
        let has_outline = self.is_standard() && self.setting != Setting::Variable;
        let definitions = if has_outline { self.definitions()? } else { Vec::new() };
        let mut results = if has_outline { self.titled_results()? } else { Vec::new() };
        if results.is_empty() {
            results.push((None, self.expression()?));
        }
        self.names.clear();
        Ok(Input {
            source: self.source.clone(),
            dialect: self.dialect,
            edition: mem::take(&mut self.edition_matters).then_some(self.edition),
            in_message: self.setting == Setting::Message,
            span: self.cursor.since(start),
            definitions,
            results,
            comment: Comment::default(),
            mode: None,
            uses: mem::take(&mut self.uses),
            depth: mem::take(&mut self.deepest),
        })
    }

    fn definitions(&mut self) -> Result<Vec<Phrase>> {
        let mut definitions = Vec::new();
        while let Some((name, span)) = self.new_name() {
            if definitions.len() == limits::MOST_DEFINITIONS {
                return Err(span.blame(limits::exceeded(
                    "definitions",
                    limits::MOST_DEFINITIONS,
                    "use fewer names",
                )));
            }
            self.in_definition = true;
            definitions.push(self.expression()?);
            self.in_definition = false;
            self.close(";", "an operator, or `;` and then what to do with the name")?;
            self.names.push(name);
        }
        Ok(definitions)
    }

    /// Reads `$name =`, if the name is not defined yet.
    fn new_name(&mut self) -> Option<(String, Span)> {
        let mut ahead = self.cursor;
        let span = if ahead.eat_spaced("$") { ahead.title()? } else { return None };
        let name = ahead.text(span).to_ascii_lowercase();
        if !ahead.eat_spaced("=") || ahead.peek() == '=' || self.names.contains(&name) {
            return None;
        }
        self.cursor = ahead;
        Some((name, span))
    }

    fn titled_results(&mut self) -> Result<Vec<(Option<String>, Phrase)>> {
        let mut results: Vec<(Option<String>, Phrase)> = Vec::new();
        while let Some(span) = self.title(if results.is_empty() { "" } else { "," }) {
            let title = self.cursor.text(span);
            if results
                .iter()
                .flat_map(|(earlier, _)| earlier)
                .any(|earlier| earlier.eq_ignore_ascii_case(title))
            {
                return Err(malformed(span, format!("two results have the title `{title}`")));
            }
            if results.len() == limits::MOST_RESULTS {
                return Err(span.blame(limits::exceeded(
                    "results",
                    limits::MOST_RESULTS,
                    "ask for fewer",
                )));
            }
            results.push((Some(title.into()), self.expression()?));
        }
        Ok(results)
    }

    /// Reads the separator, a title and `:`, or else nothing.
    fn title(&mut self, separator: &str) -> Option<Span> {
        self.cursor.attempt(|cursor| {
            if !cursor.eat_spaced(separator) {
                return None;
            }
            cursor.skip_spaces();
            cursor.title().filter(|_| cursor.eat_spaced(":"))
        })
    }

    /// What follows an input: a comment, or nothing.
    fn comment(&mut self, input: &Input) -> Result<Comment> {
        let in_message = self.setting == Setting::Message;
        let spaced = self.cursor.skip_spaces();
        let (start, first) = (self.cursor.at, self.cursor.peek());
        if first == END || in_message && matches!(first, ';' | ',') {
            return Ok(Comment::default());
        }
        let mut comment = Comment::default();
        if self.cursor.eat("#") || self.dialect == Dialect::Roll20 && self.cursor.eat("\\") {
            comment.mark = Some(self.cursor.since(start));
        } else if self.starts_comment(spaced) {
            comment.like_modifiers = self.like_modifiers(input);
        } else {
            return Err(self.cursor.expected(match first {
                ';' if !input.definitions.is_empty() => "the end (a name cannot be defined twice)",
                ',' if self.is_standard() => {
                    "the end (several results need titles: `hit: 1d20, damage: 1d8`)"
                }
                _ if first.is_alphabetic() => {
                    "an operator, a modifier or the end (a comment starts with `#`)"
                }
                _ => "an operator, a modifier or the end",
            }));
        }
        let text = self.cursor.skip_while(|letter| !in_message || letter != ';');
        comment.text = self.cursor.text(text).trim().into();
        Ok(comment)
    }

    /// Whether a comment with no mark starts here.
    fn starts_comment(&self, spaced: bool) -> bool {
        let word = spaced && self.cursor.peek().is_alphabetic();
        match self.dialect {
            Dialect::Roll20 => word || self.cursor.looking_at("&{"),
            Dialect::Avrae => {
                spaced
                    && !"+-*/%<>=≤≥≠[]),;@".contains(self.cursor.peek())
                    && !self.cursor.looking_at("!=")
            }
            _ => word && self.setting == Setting::Message,
        }
    }

    /// Reads what follows an opening bracket.
    #[inline(always)]
    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.descend()?;
        let inside = read(self);
        self.nesting -= 1;
        inside
    }

    fn descend(&mut self) -> Result<()> {
        self.nesting += 1;
        self.deepest = self.deepest.max(self.nesting);
        limits::nesting(self.nesting)
            .map_err(|error| self.cursor.since(self.cursor.at - 1).blame(error))
    }

    fn close(&mut self, bracket: &str, wanted: &str) -> Result<()> {
        self.cursor.skip_spaces();
        if self.cursor.eat(bracket) { Ok(()) } else { Err(self.cursor.expected(wanted)) }
    }

    fn phrase(&self, start: usize, form: Form) -> Phrase {
        Phrase { form, span: self.cursor.since(start) }
    }
}
