use dice_engine::{Dialect, Expr};
use oddsmith_core::Result;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::Parsed;
use crate::values::{OptionalText, names};

names!(listed: Dialect);

/// The fields that say which dice are meant.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Notation {
    /// Dice notation, such as `4d6kh3`.
    pub expr: String,
    /// Whose notation it is. The default is `standard`.
    pub dialect: Option<Parsed<Dialect>>,
    /// The most dice that one die can gain by exploding: by default 9 for odds, and else 100.
    #[schemars(range(max = 1000))]
    pub explode_depth: Option<u64>,
}

impl Notation {
    /// The expression that these fields describe.
    ///
    /// # Errors
    /// As [`Expr::parse`].
    pub fn parse(&self) -> Result<Expr> {
        let expr = Expr::parse(&self.expr, self.dialect.get()?.unwrap_or_default())?;
        match self.explode_depth {
            Some(depth) => expr.explode_depth(depth.try_into().unwrap_or(u32::MAX)),
            None => Ok(expr),
        }
    }
}
