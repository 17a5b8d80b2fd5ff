//! Modifiers as they were written, which both the syntax tree and the program hold.
//!
//! A rule keeps no numbers, only their places in a list of amounts, since an amount may have to be
//! rolled. `4d6r<2kh(1d3)` has the amounts `2` and `1d3`, and two rules: reroll what is less than
//! amount 0, and keep the amount-1 highest.

use alloc::boxed::Box;

use crate::number::Comparison;
use crate::span::Span;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Rule {
    pub(crate) word: Word,
    /// A bound, a cap, or the N of `mt` or `adv`.
    pub(crate) number: Option<usize>,
    pub(crate) target: Option<Target>,
    /// A count without its `cs`.
    pub(crate) bare: bool,
    /// It never joins the rule before it.
    pub(crate) apart: bool,
    pub(crate) span: Span,
}

/// What a modifier does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Word {
    Reroll {
        once: bool,
    },
    Explode {
        once: bool,
        compound: bool,
        penetrating: bool,
    },
    /// Redraws a die that equals an earlier one.
    Unique {
        once: bool,
    },
    /// Keeps or drops.
    Pick {
        keep: bool,
    },
    AddOne,
    AtLeast,
    AtMost,
    Count,
    /// After a count, takes 1 off for each die that passes.
    Failure,
    /// Makes each die that passes score −1.
    FailureInstead,
    /// Counts the values that several dice show, or only points them out.
    Matches {
        counted: bool,
    },
    /// Draws several sets of dice, and keeps the one with the highest or lowest sum.
    BestOf {
        high: bool,
    },
    Sort {
        descending: bool,
    },
    Critical {
        success: bool,
    },
}

/// The dice that a modifier acts on.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Target {
    Compare(Comparison, usize),
    Rank {
        high: bool,
        count: usize,
    },
    /// Those that bear a word, which is in lower case.
    Symbol(Box<str>),
}

impl Rule {
    pub(crate) fn new(word: Word, span: Span) -> Self {
        Self { word, number: None, target: None, bare: false, apart: false, span }
    }

    /// The same rule, for a list with so many more amounts at its start.
    pub(crate) fn shifted(&self, by: usize) -> Self {
        let mut rule = self.clone();
        rule.number = rule.number.map(|number| number + by);
        if let Some(Target::Compare(_, amount) | Target::Rank { count: amount, .. }) =
            &mut rule.target
        {
            *amount += by;
        }
        rule
    }
}

impl Word {
    /// Whether it makes the dice score something other than their values.
    pub(crate) fn is_count(self) -> bool {
        matches!(
            self,
            Self::Count | Self::Failure | Self::FailureInstead | Self::Matches { counted: true }
        )
    }

    pub(crate) fn is_pick(self) -> bool {
        matches!(self, Self::Pick { .. })
    }

    pub(crate) fn explodes(self) -> bool {
        matches!(self, Self::Explode { .. } | Self::AddOne)
    }

    /// Whether it may draw a die after the first ones.
    pub(crate) fn redraws(self) -> bool {
        self.explodes() || matches!(self, Self::Reroll { .. } | Self::Unique { .. })
    }

    /// Whether it may take a die above its highest face.
    pub(crate) fn raises(self) -> bool {
        matches!(self, Self::Explode { compound: true, .. } | Self::AtLeast)
    }
}
