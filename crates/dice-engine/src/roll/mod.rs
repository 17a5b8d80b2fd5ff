mod die;
mod line;
mod passes;
mod roller;
mod source;

use alloc::vec::Vec;

use oddsmith_core::{Budget, Result};

use crate::Expr;
pub use die::{Die, Fate};
use roller::Record;
pub(crate) use roller::Roller;
pub(crate) use source::{FaceSource, Random, Script};

/// One roll of an [`Expr`]: its total, and every die that was drawn.
///
/// It prints as one line of plain text. For any other layout, walk its [`terms`](Self::terms):
///
/// ```
/// use dice_engine::Expr;
///
/// let roll = "4d6kh3".parse::<Expr>()?.replay([5, 3, 1, 6])?;
/// assert_eq!(roll.to_string(), "4d6kh3 (5 + 3 + 6, dropped 1) = 14");
///
/// let markdown: Vec<String> = roll
///     .terms()
///     .flat_map(|term| term.dice())
///     .map(|die| if die.is_kept() { die.value().to_string() } else { format!("~~{}~~", die.value()) })
///     .collect();
/// assert_eq!(markdown.join(" "), "5 3 ~~1~~ 6");
/// # Ok::<(), dice_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Roll {
    expr: Expr,
    total: i64,
    dice: Vec<Die>,
    record: Record,
    truncated: bool,
}

/// One dice term of a [`Roll`], such as the `2d6[fire]` of `2d6[fire] + 3`.
#[derive(Clone, Copy, Debug)]
pub struct Term<'a> {
    notation: &'a str,
    label: Option<&'a str>,
    dice: &'a [Die],
    total: i64,
}

impl Roll {
    pub(crate) fn new(expr: &Expr, source: impl FaceSource, budget: &mut Budget) -> Result<Self> {
        let mut roller = Roller::new(source, expr.rolling_depth(), budget);
        roller.record = Some(Record::default());
        let total = roller.total(&expr.parsed.program)?;
        let Roller { dice, record, truncated, .. } = roller;
        let (dice, record) = (dice.into_vec(), record.unwrap_or_default());
        Ok(Self { expr: expr.clone(), total, dice, record, truncated })
    }

    /// The result.
    pub fn total(&self) -> i64 {
        self.total
    }

    /// The expression that was rolled.
    pub fn expr(&self) -> &Expr {
        &self.expr
    }

    /// Every face in the order drawn. [`Expr::replay`] makes the same roll from them.
    pub fn faces(&self) -> impl DoubleEndedIterator<Item = i64> + ExactSizeIterator {
        self.record.faces.iter().copied()
    }

    /// The dice terms from left to right, except that those which compute a term's count or sides
    /// come before it.
    pub fn terms(&self) -> impl DoubleEndedIterator<Item = Term<'_>> + ExactSizeIterator {
        let parsed = &*self.expr.parsed;
        parsed.terms.iter().zip(&self.record.terms).map(|(text, (dice, total))| Term {
            notation: &parsed.text[text.bytes.clone()],
            label: text.label.map(|label| &*parsed.labels[label]),
            dice: &self.dice[dice.clone()],
            total: *total,
        })
    }

    /// Whether [`Expr::explode_depth`] stopped a die that would have exploded again.
    pub fn is_truncated(&self) -> bool {
        self.truncated
    }
}

impl<'a> Term<'a> {
    /// The term as it was written, without its label.
    pub fn notation(&self) -> &'a str {
        self.notation
    }

    /// Its label, or else that of the nearest brackets around it. Several are joined by `, `.
    pub fn label(&self) -> Option<&'a str> {
        self.label
    }

    /// Its dice, each followed by those that it led to; in order of value if it has a sort.
    pub fn dice(
        &self,
    ) -> impl DoubleEndedIterator<Item = Die> + ExactSizeIterator + Clone + use<'a> {
        self.dice.iter().copied()
    }

    /// Its sum or count, before any group around it keeps or drops.
    pub fn total(&self) -> i64 {
        self.total
    }
}
