//! `oddsmith batch`: one JSON request a line in, one JSON reply a line out.

mod lines;

use std::io::{self, Read, Write};

use oddsmith_core::{Budget, Error, ErrorKind};
use oddsmith_ops::internal::{reply_to, write_error};
use oddsmith_ops::{Context, LONGEST_LINE};

use lines::{Line, Lines};

/// Replies are held back until this many bytes are waiting, or the next read could block.
const OUTPUT_BYTES: usize = 1 << 16;

/// Answers requests until the input ends. Each gets the whole `budget`.
pub(crate) fn serve(input: impl Read, mut output: impl Write, budget: Budget) -> io::Result<()> {
    let (mut lines, mut replies) = (Lines::new(input), Vec::new());
    let mut context = Context::new().budget(budget);
    loop {
        if replies.len() >= OUTPUT_BYTES || !lines.has_line_waiting() {
            output.write_all(&replies)?;
            output.flush()?;
            replies.clear();
            replies.shrink_to(2 * OUTPUT_BYTES);
        }
        let Some(line) = lines.next()? else { return Ok(()) };
        match text(line) {
            Ok(text) if text.trim_start_matches('\u{feff}').trim().is_empty() => continue,
            Ok(text) => reply_to(text, &mut context, &mut replies),
            Err(error) => write_error(None, &error, &mut replies),
        }
        replies.push(b'\n');
    }
}

fn text(line: Line<'_>) -> Result<&str, Error> {
    match line {
        Line::Whole(bytes) => str::from_utf8(bytes).map_err(|cause| {
            let message = format!("the line is not UTF-8 ({cause}); send the requests as UTF-8");
            Error::new(ErrorKind::Syntax, message)
        }),
        Line::TooLong => Err(Error::new(
            ErrorKind::Limit,
            format!("a line may have at most {LONGEST_LINE} bytes; send a smaller request"),
        )),
    }
}
