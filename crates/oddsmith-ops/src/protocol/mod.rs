//! A request line in, a reply line out.
//!
//! serde_json reads the line straight into the op's request. Only if that fails is the line
//! compared with the schema, to name the field at fault.

mod envelope;
mod fault;
mod objects;
mod plain;
mod typed;
mod write;

use oddsmith_core::{Error, Result};

use crate::Context;
use crate::request::{Request, Visitor, visit_ops};

pub use envelope::{Envelope, LONGEST_LINE};
pub use fault::narrow;
pub(crate) use objects::flattened;
pub use typed::{Replier, ask, error_line};
pub(crate) use write::ErrorReply;
pub use write::{write_error, write_reply};

/// The reply to one request line, without a line end. An error is a reply too.
///
/// ```
/// use oddsmith_ops::{Context, answer};
///
/// let reply = answer(r#"{"id":"a","op":"guess"}"#, &mut Context::new());
/// assert!(reply.starts_with(r#"{"id":"a","error":{"kind":"unknown_name""#));
/// ```
pub fn answer(line: &str, context: &mut Context<'_>) -> String {
    let mut reply = Vec::with_capacity(256);
    reply_to(line, context, &mut reply);
    String::from_utf8(reply).unwrap_or_default()
}

/// Adds the reply to a line to `out`, and leaves the budget whole for the next.
pub fn reply_to(line: &str, context: &mut Context<'_>, out: &mut Vec<u8>) {
    let envelope = match Envelope::open(line) {
        Ok(envelope) => envelope,
        Err(error) => return write_error(None, &error, out),
    };
    let budget = context.budget.clone();
    let mut dispatch = Dispatch { envelope: &envelope, context, out, outcome: None };
    visit_ops(&mut dispatch);
    if let Err(error) = dispatch.outcome.unwrap_or_else(|| Err(envelope.unknown_op())) {
        write_error(envelope.id(), &error, out);
    }
    context.budget = budget;
}

/// Answers with the op that the envelope names.
struct Dispatch<'a, 'c> {
    envelope: &'a Envelope<'a>,
    context: &'a mut Context<'c>,
    out: &'a mut Vec<u8>,
    outcome: Option<Result<(), Error>>,
}

impl Visitor for Dispatch<'_, '_> {
    #[inline]
    fn op<R: Request>(&mut self) {
        if self.envelope.op() == Some(R::OP) {
            self.outcome = Some(self.answer::<R>());
        }
    }
}

impl Dispatch<'_, '_> {
    // Each op keeps its own frame, so that the stack holds one request and not all of them.
    #[inline(never)]
    fn answer<R: Request>(&mut self) -> Result<()> {
        let reply = self.envelope.request::<R>()?.answer(self.context)?;
        write_reply::<R>(self.envelope.id(), &reply, &mut self.context.budget, self.out)
    }
}
