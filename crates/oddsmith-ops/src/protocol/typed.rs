//! Replies that a language package puts into its own form.

use oddsmith_core::{Budget, Error, Result};

use super::{Envelope, write_error};
use crate::Context;
use crate::request::{Request, Visitor, visit_ops};

/// Takes the typed reply of any op.
pub trait Replier: Sized {
    /// What it makes of one.
    type Output;

    /// Takes a reply.
    ///
    /// # Errors
    /// If the budget does not cover writing it.
    fn reply<R: Request>(self, reply: R::Reply, budget: &mut Budget) -> Result<Self::Output>;

    /// Answers a request, and takes its reply.
    ///
    /// # Errors
    /// The op's, or as [`reply`](Self::reply).
    fn answer<R: Request>(self, request: &R, context: &mut Context<'_>) -> Result<Self::Output> {
        let reply = request.answer(context)?;
        self.reply::<R>(reply, &mut context.budget)
    }
}

/// Answers a request line, and hands the reply to `replier`.
///
/// # Errors
/// Those that [`answer`](crate::answer) reports in its reply.
pub fn ask<P: Replier>(line: &str, context: &mut Context<'_>, replier: P) -> Result<P::Output> {
    let envelope = Envelope::open(line)?;
    let mut search = Search { op: envelope.op(), found: None };
    visit_ops(&mut search);
    let answer = search.found.ok_or_else(|| envelope.unknown_op())?;
    answer(&envelope, context, replier)
}

type Answer<P> = fn(&Envelope<'_>, &mut Context<'_>, P) -> Result<<P as Replier>::Output>;

struct Search<'a, P: Replier> {
    op: Option<&'a str>,
    found: Option<Answer<P>>,
}

impl<P: Replier> Visitor for Search<'_, P> {
    fn op<R: Request>(&mut self) {
        if self.op == Some(R::OP) {
            self.found = Some(|envelope, context, replier| {
                replier.answer(&envelope.request::<R>()?, context)
            });
        }
    }
}

/// The reply line that reports an error.
pub fn error_line(error: &Error) -> String {
    let mut line = Vec::new();
    write_error(None, error, &mut line);
    String::from_utf8(line).unwrap_or_default()
}
