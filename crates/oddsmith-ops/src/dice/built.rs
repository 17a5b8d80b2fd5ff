//! Dice that a language package parses once.

use dice_engine::Expr;
use oddsmith_core::Result;

use super::{DistRequest, Notation, RollRequest, SimulateRequest};
use crate::Context;
use crate::protocol::{Envelope, Replier};
use crate::request::Request;

/// A parsed expression.
#[derive(Clone, Debug)]
pub struct BuiltExpr {
    expr: Expr,
}

impl BuiltExpr {
    /// Reads the fields of a `dist` request.
    ///
    /// # Errors
    /// As that op, but for those of solving.
    pub fn read(fields: &str) -> Result<Self> {
        let notation = Envelope::open(fields)?.read::<DistRequest>()?.notation;
        Ok(Self { expr: notation.parse()? })
    }

    /// The total of a fresh roll.
    ///
    /// # Errors
    /// As [`Expr::roll_total`].
    pub fn total(&self, context: &mut Context<'_>) -> Result<i64> {
        context.play(None, |source, _| self.expr.roll_total(source))
    }

    /// Answers a line of `roll`, `dist` or `simulate`, with these dice in place of its notation.
    ///
    /// # Errors
    /// As that op.
    pub fn ask<P: Replier>(
        &self,
        line: &str,
        context: &mut Context<'_>,
        replier: P,
    ) -> Result<P::Output> {
        let envelope = Envelope::open(line)?;
        let notation = Notation::from(self.expr.clone());
        match envelope.op() {
            Some(RollRequest::OP) => {
                replier.answer(&RollRequest { notation, ..envelope.read()? }, context)
            }
            Some(SimulateRequest::OP) => {
                replier.answer(&SimulateRequest { notation, ..envelope.read()? }, context)
            }
            _ => {
                let mut request: DistRequest = envelope.read()?;
                request.notation = notation;
                replier.answer(&request, context)
            }
        }
    }
}

/// The total of one fresh roll, with no breakdown.
///
/// # Errors
/// As the op `roll`.
pub fn roll_total(text: &str, dialect: Option<&str>, context: &mut Context<'_>) -> Result<i64> {
    let dialect = dialect.map_or_else(|| Ok(Default::default()), str::parse)?;
    let expr = Expr::parse(text, dialect)?;
    context.play(None, |source, _| expr.roll_total(source))
}
