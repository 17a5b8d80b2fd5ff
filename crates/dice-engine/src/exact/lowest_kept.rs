//! Ranking twice, without listing what the first ranking leaves.
//!
//! Say that of the highest 6 of 8d20 the lowest shows 9, and that 4 dice show more. Those 4 are
//! then independent dice with the faces 10 to 20, and the other 2 kept are 9s. So each case is a
//! pool of independent dice again, and there are 20 × 6 cases where there are 177,100 multisets.

use alloc::{vec, vec::Vec};

use oddsmith_core::internal::Whole;
use oddsmith_core::{Budget, Pmf, Result};

use super::pool::Part;
use super::sweep::{each_number_shown, times_power};
use super::window::Window;

/// The last value kept, and how many dice lie beyond it.
pub(super) type Case = (i64, u32);

/// So many like dice, of which a window at one end keeps at least one.
pub(super) struct KeptEnd<'a> {
    pub(super) values: &'a Pmf,
    pub(super) window: Window,
}

impl KeptEnd<'_> {
    fn is_high(&self) -> bool {
        self.window.above == 0
    }

    pub(super) fn cases(&self, budget: &mut Budget) -> Result<Pmf<Case>> {
        let Window { above, take, below } = self.window;
        let dice = above + take + below;
        let mut faces: Vec<_> = self.values.whole_weights().collect();
        if self.is_high() {
            faces.reverse();
        }
        let (mut cases, mut beyond) = (Vec::new(), Whole::ZERO);
        for (&value, weight) in faces {
            let short_of_it = self.values.denominator() - &beyond - &weight;
            each_number_shown((dice, take), (&beyond, false), budget, |further, ways, budget| {
                // Of the other dice, none lies beyond the value, and enough show it.
                let (others, needed) = (dice - further, take - further);
                let mut enough = (&short_of_it + &weight).pow_within(others, budget)?;
                each_number_shown(
                    (others, needed),
                    (&weight, false),
                    budget,
                    |shown, ways, budget| {
                        enough -= &times_power(ways.clone(), &short_of_it, others - shown, budget)?;
                        Ok(())
                    },
                )?;
                budget.spend_on_bytes(8 * (enough.words() + ways.words()))?;
                cases.push(((value, further), enough.times(ways, budget)?));
                Ok(())
            })?;
            beyond += &weight;
        }
        Pmf::from_whole_weights(cases, budget)
    }

    /// The kept dice of one case.
    pub(super) fn parts(&self, &(last, further): &Case) -> Vec<Part> {
        let mut parts = vec![Part::showing(last, self.window.take - further)];
        let is_beyond = |&value: &i64| if self.is_high() { value > last } else { value < last };
        if further > 0
            && let Some(values) = self.values.given(is_beyond)
        {
            parts.push(Part::new(Pmf::constant(further.into()), values));
        }
        parts
    }
}
