//! Chat lines: a command, items with their repeats and modes, and rolls inside prose.

use alloc::{sync::Arc, vec::Vec};

use oddsmith_core::{Error, Result};

use super::cursor::{Cursor, END, malformed};
use super::{Edition, Input, Parser, Setting, Source};
use crate::span::Span;
use crate::{Dialect, Mode, limits};

pub(crate) struct Item {
    pub(crate) input: Input,
    pub(crate) repeat: u32,
    pub(crate) mode: Option<Mode>,
}

pub(crate) fn message(text: &str, dialect: Dialect) -> Result<Vec<Item>> {
    let source = Arc::new(Source::new(text)?);
    let (mut items, mut rolls) = (Vec::new(), 0);
    for span in parts_to_read(&source)? {
        let mut parser = Parser::new(&source, span, dialect, Setting::Message);
        eat_command(&mut parser.cursor);
        loop {
            items.push(parser.item(&mut rolls)?);
            if !parser.cursor.eat(";") && !parser.cursor.eat(",") {
                break;
            }
        }
    }
    Ok(items)
}

fn eat_command(cursor: &mut Cursor<'_>) -> bool {
    ["/r ", "/roll ", "!r ", "!roll "].into_iter().any(|command| cursor.eat_spaced(command))
}

/// The insides of each outermost `[[ ]]` if the text is prose, and otherwise all of it.
fn parts_to_read(source: &Source) -> Result<Vec<Span>> {
    let (mut cursor, mut parts) = (Cursor::new(source, source.all()), Vec::new());
    let is_command = eat_command(&mut cursor);
    while !is_command && cursor.peek() != END {
        if !cursor.eat("[[") {
            cursor.at += 1;
            continue;
        }
        let (start, mut depth) = (cursor.at, 2);
        while depth > 2 || cursor.peek() != ']' {
            match cursor.peek() {
                END => {
                    return Err(malformed(
                        Span { start: start - 2, end: start },
                        "this `[[` is never closed by `]]`",
                    ));
                }
                '[' => depth += 1,
                ']' => depth -= 1,
                _ => {}
            }
            cursor.at += 1;
        }
        parts.push(cursor.since(start));
        if !cursor.eat("]]") {
            cursor.at += 1;
            return Err(cursor.expected("a second `]` to end the roll"));
        }
    }
    Ok(if parts.is_empty() { Vec::from([source.all()]) } else { parts })
}

impl Parser<'_> {
    /// `rolls` counts those of the message so far.
    fn item(&mut self, rolls: &mut i64) -> Result<Item> {
        self.cursor.skip_spaces();
        let start = self.cursor.at;
        let repeat = self.repeat()?;
        let span = self.cursor.since(start);
        *rolls = rolls.saturating_add(repeat);
        if repeat == 0 {
            return Err(span.blame(Error::out_of_range(
                "a repeat",
                0,
                1..=limits::MOST_ROLLS_IN_MESSAGE,
            )));
        } else if *rolls > limits::MOST_ROLLS_IN_MESSAGE {
            return Err(span.blame(limits::exceeded(
                "the rolls in a message",
                limits::MOST_ROLLS_IN_MESSAGE,
                "send fewer",
            )));
        }
        let mut input = self.input()?;
        let mut mode = self.mode();
        input.comment = self.comment(&input)?;
        let comment = &mut input.comment;
        if mode.is_some() {
            comment.like_modifiers = None;
        } else if comment.mark.is_none()
            && let Some((rest, last)) = comment.text.rsplit_once(' ')
        {
            mode = Mode::of_word(&last.to_ascii_lowercase());
            if mode.is_some() {
                comment.text.truncate(rest.len());
            }
        }
        if self.dialect == Dialect::Avrae {
            // Stored on its own, the item must not take a word in one of its labels for its mode.
            let has_word = self.source.mode_word(input.span).is_some();
            input.edition = if mode.is_some() {
                Some(Edition::Current)
            } else {
                has_word.then_some(Edition::First)
            };
            input.mode = mode;
        }
        Ok(Item { input, repeat: repeat as u32, mode })
    }

    fn repeat(&mut self) -> Result<i64> {
        let mut ahead = self.cursor;
        match ahead.integer()? {
            Some(repeat) if ahead.eat("x") || ahead.eat("#") => {
                self.cursor = ahead;
                Ok(repeat)
            }
            _ => Ok(1),
        }
    }

    /// Reads a space and a lone `adv` or `dis`.
    fn mode(&mut self) -> Option<Mode> {
        self.cursor.attempt(|cursor| {
            let spaced = cursor.skip_spaces();
            let word = cursor.skip_while(|letter| !" ;,#\\".contains(letter));
            Mode::of_word(&cursor.text(word).to_ascii_lowercase()).filter(|_| spaced)
        })
    }
}
