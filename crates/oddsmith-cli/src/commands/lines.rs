//! The lines of standard input, however they end.

use std::io::{self, BufRead};

/// Longer than any expression, so a longer line is refused without being held.
const LONGEST_LINE: usize = 1 << 16;

#[derive(Default)]
pub(super) struct Lines {
    /// Of the line last read, from 1.
    pub(super) number: u64,
    /// That line was not text in UTF-8.
    pub(super) was_garbled: bool,
    after_return: bool,
}

impl Lines {
    /// The next line, trimmed. It never waits for more input once a line has ended.
    pub(super) fn read(&mut self) -> io::Result<Option<String>> {
        let (mut input, mut line) = (io::stdin().lock(), Vec::new());
        self.number += 1;
        loop {
            let Some(&byte) = input.fill_buf()?.first() else {
                if line.is_empty() {
                    return Ok(None);
                }
                break;
            };
            input.consume(1);
            let completes_pair =
                std::mem::replace(&mut self.after_return, byte == b'\r') && byte == b'\n';
            match byte {
                _ if completes_pair => {}
                b'\n' | b'\r' => break,
                _ if line.len() == LONGEST_LINE => {
                    return Err(io::Error::other(format!(
                        "line {}: a line may have at most {LONGEST_LINE} bytes",
                        self.number
                    )));
                }
                _ => line.push(byte),
            }
        }
        self.was_garbled = line.contains(&0) || str::from_utf8(&line).is_err();
        Ok(Some(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned()))
    }
}
