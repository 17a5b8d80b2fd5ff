//! Chat lines.

use alloc::{string::String, sync::Arc, vec::Vec};
use core::ops::Range;

use oddsmith_core::{Budget, RandomSource, Result};

use crate::expr::Compiled;
use crate::lower::Variables;
use crate::program::roller::Script;
use crate::sheet::Lent;
use crate::{Dialect, Expr, Mode, Rewrite, Roll, Sheet, Warning, syntax};

/// A line of chat: rolls with their repeats, modes and comments, such as `/r 2x d20+5 adv stealth;
/// 1d8 damage`, or prose with rolls in `[[ ]]`. Every span that comes from it is in its text.
///
/// ```
/// use dice_engine::{Dialect, Message};
///
/// let message = Message::parse("/r 2x d20+@dex adv stealth", Dialect::Standard, &[("dex", 5)])?;
/// let item = message.items().next().unwrap();
/// assert_eq!((item.text(), item.repeat(), item.comment()), ("d20+@dex", 2, Some("stealth")));
///
/// let rolls = message.replay([3, 9, 20, 1])?;
/// assert_eq!(rolls[0].iter().map(|roll| roll.total()).collect::<Vec<_>>(), [14, 25]);
/// # Ok::<(), dice_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message(Vec<Item>);

/// One expression of a [`Message`], and how to roll it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Item {
    expr: Expr,
    span: Range<usize>,
    text: String,
    repeat: u32,
    mode: Option<Mode>,
    comment: String,
}

impl Message {
    /// Reads every item, with its variables from a sheet; `&()` is the empty one.
    ///
    /// # Errors
    /// The first fault of any item, as from [`Formula::bind`](crate::Formula::bind);
    /// [`OutOfRange`](crate::ErrorKind::OutOfRange) for a repeat of 0;
    /// [`Limit`](crate::ErrorKind::Limit) for over 100 rolls.
    pub fn parse(text: &str, dialect: Dialect, sheet: &(impl Sheet + ?Sized)) -> Result<Self> {
        Self::read(text, dialect, &Lent(sheet))
    }

    fn read(text: &str, dialect: Dialect, sheet: &dyn Sheet) -> Result<Self> {
        let (mut items, parsed) = (Vec::new(), syntax::message(text, dialect)?);
        let mut characters = text.chars().count();
        for syntax::Item { mut input, repeat, mode } in parsed {
            let variables = Variables::bind(&input, sheet, &mut characters)?;
            let (span, comment) = (input.span.range(), core::mem::take(&mut input.comment.text));
            let text = text.chars().take(span.end).skip(span.start).collect();
            let compiled = Compiled::new(
                Arc::new(input),
                Arc::new(variables),
                mode.unwrap_or_default().into(),
            )?;
            items.push(Item { expr: Expr::new(compiled, None), span, text, repeat, mode, comment });
        }
        Ok(Self(items))
    }

    /// [`Expr::rewrite`] for every item. An item's own `adv` or `dis` replaces the mode.
    ///
    /// # Errors
    /// As [`Expr::rewrite`].
    pub fn rewrite(mut self, rewrite: impl Into<Rewrite>) -> Result<Self> {
        let rewrite = rewrite.into();
        for item in &mut self.0 {
            item.expr = item.expr.rewrite(item.mode.map_or(rewrite, |mode| rewrite.mode(mode)))?;
        }
        Ok(self)
    }

    /// [`Expr::explode_depth`] for every item.
    ///
    /// # Errors
    /// As [`Expr::explode_depth`].
    pub fn explode_depth(mut self, depth: u32) -> Result<Self> {
        for item in &mut self.0 {
            item.expr = item.expr.clone().explode_depth(depth)?;
        }
        Ok(self)
    }

    /// Its items in order. There is at least one.
    pub fn items(&self) -> impl DoubleEndedIterator<Item = &Item> + ExactSizeIterator {
        self.0.iter()
    }

    /// The warnings of all its items, in order.
    pub fn warnings(&self) -> Vec<Warning> {
        self.items().flat_map(|item| item.expr.warnings()).collect()
    }

    /// Itself, if it has no warning.
    ///
    /// # Errors
    /// As [`Expr::strict`].
    pub fn strict(self) -> Result<Self, Warning> {
        self.warnings().into_iter().next().map_or(Ok(self), Err)
    }

    /// For each item in order, a roll for each repeat.
    ///
    /// # Errors
    /// As [`Expr::roll`].
    pub fn roll(&self, source: &mut (impl RandomSource + ?Sized)) -> Result<Vec<Vec<Roll>>> {
        self.roll_within(source, &mut Budget::default())
    }

    /// [`roll`](Self::roll) within one budget for all the rolls.
    ///
    /// # Errors
    /// As [`Expr::roll`].
    pub fn roll_within(
        &self,
        source: &mut (impl RandomSource + ?Sized),
        budget: &mut Budget,
    ) -> Result<Vec<Vec<Roll>>> {
        self.each_roll(|expr| expr.roll_within(source, budget))
    }

    /// The rolls that draw exactly these faces, one roll after another.
    ///
    /// # Errors
    /// As [`Expr::replay`].
    pub fn replay(&self, faces: impl IntoIterator<Item = i64>) -> Result<Vec<Vec<Roll>>> {
        self.replay_within(faces, &mut Budget::default())
    }

    /// [`replay`](Self::replay) within one budget for all the rolls.
    ///
    /// # Errors
    /// As [`Expr::replay`].
    pub fn replay_within(
        &self,
        faces: impl IntoIterator<Item = i64>,
        budget: &mut Budget,
    ) -> Result<Vec<Vec<Roll>>> {
        let mut script = Script::new(faces.into_iter());
        let rolls = self.each_roll(|expr| Roll::new(expr, &mut script, budget))?;
        script.finish().map(|()| rolls)
    }

    fn each_roll(&self, mut roll: impl FnMut(&Expr) -> Result<Roll>) -> Result<Vec<Vec<Roll>>> {
        self.items().map(|item| (0..item.repeat).map(|_| roll(&item.expr)).collect()).collect()
    }
}

impl Item {
    /// What it rolls, with its mode applied and without its comment.
    pub fn expr(&self) -> &Expr {
        &self.expr
    }

    /// Its notation, exactly as typed.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Where its notation stands in the message, counted in characters.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// How many times it is rolled: 1, unless it starts like `3x` or `3#`.
    pub fn repeat(&self) -> u32 {
        self.repeat
    }

    /// The mode that its `adv` or `dis` gives.
    pub fn mode(&self) -> Option<Mode> {
        self.mode
    }

    /// Its comment, without any mark or mode.
    pub fn comment(&self) -> Option<&str> {
        Some(&*self.comment).filter(|comment| !comment.is_empty())
    }
}
