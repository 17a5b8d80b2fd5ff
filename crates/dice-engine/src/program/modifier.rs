use alloc::vec::Vec;

use super::Test;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Modifiers {
    /// It comes before every pass.
    pub(crate) best_of: Option<BestOf>,
    /// In the order in which they apply.
    pub(crate) passes: Vec<Pass>,
    pub(crate) scoring: Scoring,
    pub(crate) display: Display,
}

/// One left-to-right pass over the live dice.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Pass {
    Reroll(Reroll),
    Explode(Explosion),
    Clamp {
        low: i64,
        high: i64,
    },
    /// Keeps only what is picked, or else drops it.
    Pick {
        keep: bool,
        selector: Selector,
    },
    /// Redraws once each die that is picked, some of them by rank.
    RerollPicked(Selector),
    /// Adds one die after the first that is picked.
    AddOne(Selector),
    /// It is never in a plain node.
    InTurn(InTurn),
}

/// A pass in which what happens to a die hangs on the dice before it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum InTurn {
    /// Redraws a die that passes and equals an earlier live one.
    Unique(Reroll),
    /// With the most dice that it draws for the whole term.
    Reroll(Reroll, u32),
    /// Likewise.
    Explode(Explosion, u32),
}

/// So many sets of first faces, of which the first with the highest or lowest sum is kept.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BestOf {
    pub(crate) sets: u32,
    pub(crate) high: bool,
}

/// Counts the values that pass a test, if there is one, and that at least so many dice show.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Matches {
    pub(crate) least: u32,
    pub(crate) test: Option<Test>,
}

impl Matches {
    pub(crate) fn passes(&self, value: i64) -> bool {
        self.test.as_ref().is_none_or(|test| test.holds(2 * i128::from(value)))
    }
}

impl Modifiers {
    pub(crate) fn are_plain(&self) -> bool {
        let Scoring { failure, matches, .. } = &self.scoring;
        let plain_scoring = matches.is_none() && (self.scoring.is_count() || failure.is_empty());
        plain_scoring && !self.depend_on_order()
    }

    pub(crate) fn depend_on_order(&self) -> bool {
        self.best_of.is_some() || self.passes.iter().any(|pass| matches!(pass, Pass::InTurn(_)))
    }
}

impl Pass {
    pub(crate) fn test(&self) -> Option<&Test> {
        match self {
            Self::Reroll(Reroll { test, .. }) | Self::Explode(Explosion { test, .. }) => Some(test),
            Self::Pick { selector, .. } | Self::RerollPicked(selector) | Self::AddOne(selector) => {
                Some(&selector.test)
            }
            Self::Clamp { .. } | Self::InTurn(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reroll {
    pub(crate) test: Test,
    pub(crate) once: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Explosion {
    pub(crate) test: Test,
    pub(crate) once: bool,
    /// The chain is added up into one die.
    pub(crate) compound: bool,
    /// Each new die is worth one less than its face.
    pub(crate) penetrating: bool,
    /// What each new die goes through before it is tested.
    pub(crate) rerolls: Vec<Reroll>,
}

impl Explosion {
    /// The most new dice that one die can gain.
    pub(crate) fn depth(&self, explode_depth: u32) -> u32 {
        if self.once { explode_depth.min(1) } else { explode_depth }
    }
}

/// Picks the dice that pass a test, along with so many of the highest and of the lowest.
/// Among equals it picks the earlier die.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Selector {
    pub(crate) test: Test,
    pub(crate) highest: u32,
    pub(crate) lowest: u32,
}

/// So many dice from one end of the sorted list.
#[derive(Clone, Copy)]
pub(crate) struct End {
    pub(crate) high: bool,
    pub(crate) count: u32,
}

impl Selector {
    pub(crate) fn join(&mut self, other: Self) {
        self.test.join(other.test);
        self.highest = self.highest.max(other.highest);
        self.lowest = self.lowest.max(other.lowest);
    }

    /// Whether a die's own value decides if it is picked.
    pub(crate) fn by_value(&self) -> bool {
        self.highest == 0 && self.lowest == 0
    }

    /// How many it picks of so many equal dice, with so many others above and below them.
    pub(crate) fn picks(&self, half_steps: i128, above: u32, equal: u32, below: u32) -> u32 {
        // Both ends start from the earliest of equal dice, so their picks overlap.
        let by_rank = self.highest.saturating_sub(above).max(self.lowest.saturating_sub(below));
        if self.test.holds(half_steps) { equal } else { by_rank.min(equal) }
    }

    /// The end that it picks, if that is all it picks.
    pub(crate) fn end(&self) -> Option<End> {
        let one_end = self.test.is_empty() && (self.highest == 0) != (self.lowest == 0);
        one_end.then_some(End { high: self.highest > 0, count: self.highest + self.lowest })
    }
}

/// What each live die adds to the term: its value, unless there are counts.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Scoring {
    /// Each test, with what a die that passes it scores.
    pub(crate) counts: Vec<(Test, i8)>,
    /// A die that passes this scores −1, whatever the counts say.
    pub(crate) failure: Test,
    /// If there is this, there is nothing else.
    pub(crate) matches: Option<Matches>,
}

impl Scoring {
    #[inline]
    pub(crate) fn is_count(&self) -> bool {
        !self.counts.is_empty()
    }

    /// Whether each die is worth its value.
    #[inline]
    pub(crate) fn is_sum(&self) -> bool {
        !self.is_count() && self.failure.is_empty() && self.matches.is_none()
    }

    pub(crate) fn count(&self, half_steps: i128) -> i64 {
        if self.failure.holds(half_steps) {
            return -1;
        }
        let passed = self.counts.iter().filter(|(test, _)| test.holds(half_steps));
        passed.map(|&(_, score)| i64::from(score)).sum()
    }

    #[inline]
    pub(crate) fn score(&self, value: i64) -> i64 {
        let half_steps = 2 * i128::from(value);
        if self.is_count() || self.failure.holds(half_steps) {
            self.count(half_steps)
        } else {
            value
        }
    }
}

/// Modifiers that change only how a roll is shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Display {
    pub(crate) sort_descending: Option<bool>,
    pub(crate) critical_success: Test,
    pub(crate) critical_failure: Test,
}
