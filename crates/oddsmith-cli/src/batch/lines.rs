//! Splits the input into lines without ever holding an overlong one.

use std::io::{self, BufRead, BufReader, Read};

use oddsmith_ops::LONGEST_LINE;

pub(super) enum Line<'a> {
    Whole(&'a [u8]),
    TooLong,
}

pub(super) struct Lines<R> {
    input: BufReader<R>,
    line: Vec<u8>,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(input: R) -> Self {
        Self { input: BufReader::with_capacity(1 << 16, input), line: Vec::new() }
    }

    /// Whether the next line can be had without a read, which could block.
    pub(super) fn has_line_waiting(&self) -> bool {
        memchr::memchr(b'\n', self.input.buffer()).is_some()
    }

    pub(super) fn next(&mut self) -> io::Result<Option<Line<'_>>> {
        self.line.clear();
        // The buffer is shorter than the longest line, so a line that is all there fits.
        if let Some(end) = memchr::memchr(b'\n', self.input.buffer()) {
            self.line.extend_from_slice(&self.input.buffer()[..end]);
            self.input.consume(end + 1);
            return Ok(Some(Line::Whole(self.line.strip_suffix(b"\r").unwrap_or(&self.line))));
        }
        let with_line_end = LONGEST_LINE as u64 + 2;
        if (&mut self.input).take(with_line_end).read_until(b'\n', &mut self.line)? == 0 {
            return Ok(None);
        }
        let ended = self.line.strip_suffix(b"\n");
        let line = ended.map_or(&*self.line, |line| line.strip_suffix(b"\r").unwrap_or(line));
        if line.len() <= LONGEST_LINE {
            return Ok(Some(Line::Whole(line)));
        }
        if ended.is_none() {
            self.input.skip_until(b'\n')?;
        }
        Ok(Some(Line::TooLong))
    }
}
