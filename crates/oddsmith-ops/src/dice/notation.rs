use dice_engine::{Dialect, Expr, Formula, Message, Mode, Rewrite};
use oddsmith_core::Result;
use schemars::JsonSchema;
use serde::Deserialize;

use super::Vars;
use crate::request::Given;
use crate::values::{OptionalText, Parsed, names};

names!(listed: Dialect, Mode);

/// Defines a struct with its own fields and then those that say how dice are read.
macro_rules! with_reading_fields {
    ($(#[$attribute:meta])* pub struct $name:ident { $($own:tt)* }) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
        #[serde(deny_unknown_fields)]
        #[non_exhaustive]
        pub struct $name {
            $($own)*
            /// Whose notation it is. The default is `standard`.
            pub dialect: Option<Parsed<Dialect>>,
            /// The most dice that one die can gain by exploding: by default 9 for odds, and else 100.
            #[schemars(range(max = 1000))]
            pub explode_depth: Option<u64>,
            /// The values of variables such as `@str`: numbers, or strings of notation. The keys of
            /// nested objects join with `.`, and only those that are used are checked.
            pub vars: Option<Vars>,
            /// Rolls the first plain `1d20` twice, and keeps the higher or the lower.
            pub mode: Option<Parsed<Mode>>,
            /// Rolls each dice term twice and adds the two.
            pub critical: Option<bool>,
            /// Makes every die show its highest face.
            pub maximize: Option<bool>,
            /// Turns the first warning into a `syntax` error.
            pub strict: Option<bool>,
        }

        impl $name {
            fn rewrite(&self) -> Result<Rewrite> {
                let rewrite = Rewrite::new().given(self.mode.get()?, Rewrite::mode);
                Ok(rewrite.given(self.critical, Rewrite::critical).given(self.maximize, Rewrite::maximize))
            }

            fn depth(&self) -> Option<u32> {
                self.explode_depth.map(|depth| depth.try_into().unwrap_or(u32::MAX))
            }
        }
    };
}

with_reading_fields! {
    /// The fields that say which dice are meant.
    pub struct Notation {
        /// Dice notation, such as `4d6kh3`.
        pub expr: String,
        /// What the fields describe, if that is known already.
        #[serde(skip)]
        parsed: Option<Expr>,
    }
}

with_reading_fields! {
    /// The fields that say which line of chat is meant.
    pub struct ChatLine {
        /// A line such as `/r 2x d20+5 adv stealth; 1d8`, or prose with rolls in `[[ ]]`.
        pub text: String,
    }
}

impl Notation {
    /// The expression that these fields describe.
    ///
    /// # Errors
    /// As [`Formula::bind`] and [`Expr::rewrite`], and with `strict` the first warning.
    pub fn parse(&self) -> Result<Expr> {
        if let Some(expr) = &self.parsed {
            return Ok(expr.clone());
        }
        let (dialect, rewrite) = (self.dialect.get()?.unwrap_or_default(), self.rewrite()?);
        let mut expr = match &self.vars {
            Some(vars) => Formula::parse(&self.expr, dialect)?.bind(vars)?,
            None => Expr::parse(&self.expr, dialect)?,
        };
        if let Some(depth) = self.depth() {
            expr = expr.explode_depth(depth)?;
        }
        let expr = expr.rewrite(rewrite)?;
        Ok(if self.strict == Some(true) { expr.strict()? } else { expr })
    }
}

/// Dice that are parsed already. The other fields are then not read.
impl From<Expr> for Notation {
    fn from(expr: Expr) -> Self {
        Self { parsed: Some(expr), ..Self::default() }
    }
}

impl ChatLine {
    /// The message that these fields describe.
    ///
    /// # Errors
    /// As [`Message::parse`] and [`Message::rewrite`], and with `strict` the first warning.
    pub fn parse(&self) -> Result<Message> {
        let (dialect, rewrite) = (self.dialect.get()?.unwrap_or_default(), self.rewrite()?);
        let mut message =
            Message::parse(&self.text, dialect, self.vars.as_ref().unwrap_or(&Vars::default()))?;
        if let Some(depth) = self.depth() {
            message = message.explode_depth(depth)?;
        }
        let message = message.rewrite(rewrite)?;
        Ok(if self.strict == Some(true) { message.strict()? } else { message })
    }
}
