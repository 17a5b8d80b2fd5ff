//! The one denominator of a step whose branches each bring their own.

use super::Whole;
use crate::{Budget, Result, cost};

/// The least common multiple of the denominators that a step has met so far.
#[derive(Debug)]
pub(super) struct Denominator {
    common: Whole,
    /// The last one met, which is usually the next one too, and `common` over it.
    last: Whole,
    factor: Whole,
}

impl Denominator {
    pub(super) const fn new() -> Self {
        Self { common: Whole::ONE, last: Whole::ONE, factor: Whole::ONE }
    }

    pub(super) fn common(&self) -> &Whole {
        &self.common
    }

    /// What brings a weight from the denominator last met to the common one.
    pub(super) fn factor(&self) -> &Whole {
        &self.factor
    }

    /// Meets a denominator. If the common one must grow, it returns the factor by which every
    /// weight gathered so far must grow too.
    #[inline]
    pub(super) fn meet(&mut self, out_of: &Whole, budget: &mut Budget) -> Result<Option<Whole>> {
        if *out_of == self.last { Ok(None) } else { self.meet_another(out_of, budget) }
    }

    fn meet_another(&mut self, out_of: &Whole, budget: &mut Budget) -> Result<Option<Whole>> {
        self.last.clone_from(out_of);
        if self.common == Whole::ONE {
            self.common.clone_from(out_of);
            return Ok(Some(out_of.clone()));
        }
        budget.spend(cost::quotient_work(self.common.words(), out_of.words()))?;
        let (factor, rest) = self.common.div_rem(out_of);
        if rest.is_zero() {
            self.factor = factor;
            return Ok(None);
        }
        budget.spend(cost::gcd_work(out_of.words()))?;
        let shared = rest.gcd(out_of);
        let growth = out_of / &shared;
        self.factor = &self.common / &shared;
        self.common = self.common.times(&growth, budget)?;
        Ok(Some(growth))
    }
}
