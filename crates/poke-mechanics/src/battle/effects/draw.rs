//! Where luck decides.

use oddsmith_core::internal::Whole;

use super::Slot;
use crate::battle::era::Rolls;
use crate::{Probability, RandomSource, Result};

/// A chance, not in lowest terms.
#[derive(Clone)]
pub(crate) struct Chance {
    pub(crate) ways: Whole,
    pub(crate) out_of: Whole,
}

impl Chance {
    pub(crate) const SURE: Self = Self { ways: Whole::ONE, out_of: Whole::ONE };

    pub(crate) fn new(ways: u32, out_of: u32) -> Self {
        Self { ways: ways.into(), out_of: out_of.into() }
    }

    /// The ways in which it does not come true.
    pub(crate) fn other_ways(&self) -> Whole {
        &self.out_of - &self.ways
    }

    pub(crate) fn is_sure(&self) -> bool {
        self.ways == self.out_of
    }
}

impl From<&Probability> for Chance {
    fn from(chance: &Probability) -> Self {
        let (ways, out_of) = Whole::parts_of(chance.as_fraction());
        Self { ways, out_of }
    }
}

pub(crate) enum Draw {
    Accuracy(Chance),
    /// The number of hits, from the fewest up, by weight.
    Hits {
        fewest: u8,
        weights: [u32; 7],
    },
    Critical(Chance),
    Roll {
        rolls: Rolls,
        /// How many hits repeat the roll, as they do in gen 1.
        times: u8,
        /// Whether the roll changes nothing but the defender's HP, by plain subtraction.
        only_hp: bool,
    },
    /// The turns that a trap hurts for, each number alike.
    Trap {
        fewest: u8,
        most: u8,
    },
    Harvest(Slot),
}

#[derive(Clone, Copy)]
pub(crate) enum Outcome {
    Accuracy(bool),
    Hits(u8),
    Critical(bool),
    Damage(u16),
    Trap(u8),
    Harvest(Slot, bool),
}

impl Draw {
    /// The sum of the outcomes' ways.
    pub(crate) fn out_of(&self) -> Whole {
        match self {
            Self::Accuracy(chance) | Self::Critical(chance) => chance.out_of.clone(),
            Self::Hits { weights, .. } => weights.iter().sum::<u32>().into(),
            Self::Roll { rolls, .. } => (rolls.as_slice().len() as u32).into(),
            Self::Trap { fewest, most } => u32::from(most - fewest + 1).into(),
            Self::Harvest(_) => 2u32.into(),
        }
    }

    /// Visits each outcome that can happen, with its ways. Seeded plays depend on the order.
    pub(crate) fn each(&self, mut visit: impl FnMut(Outcome, Whole) -> Result<()>) -> Result<()> {
        let mut visit = |outcome, ways: Whole| match ways.is_zero() {
            true => Ok(()),
            false => visit(outcome, ways),
        };
        match self {
            Self::Accuracy(chance) => {
                visit(Outcome::Accuracy(true), chance.ways.clone())?;
                visit(Outcome::Accuracy(false), chance.other_ways())
            }
            Self::Critical(chance) => {
                visit(Outcome::Critical(false), chance.other_ways())?;
                visit(Outcome::Critical(true), chance.ways.clone())
            }
            Self::Hits { fewest, weights } => (*fewest..)
                .zip(*weights)
                .try_for_each(|(hits, ways)| visit(Outcome::Hits(hits), ways.into())),
            Self::Roll { rolls, times, .. } => {
                rolls.as_slice().chunk_by(u16::eq).try_for_each(|equal| {
                    let damage = equal[0].saturating_mul((*times).into());
                    visit(Outcome::Damage(damage), (equal.len() as u32).into())
                })
            }
            Self::Trap { fewest, most } => {
                (*fewest..=*most).try_for_each(|turns| visit(Outcome::Trap(turns), Whole::ONE))
            }
            Self::Harvest(slot) => [true, false]
                .into_iter()
                .try_for_each(|grows| visit(Outcome::Harvest(*slot, grows), Whole::ONE)),
        }
    }

    /// One outcome at random. The ways of a fight's draws all fit 32 bits.
    pub(crate) fn pick(&self, source: &mut (impl RandomSource + ?Sized)) -> Result<Outcome> {
        let small = |ways: Whole| ways.to_u64().unwrap_or_default() as u32;
        let drawn = match small(self.out_of()) {
            1 => 0,
            out_of => source.below(out_of)?,
        };
        let (mut picked, mut passed) = (Outcome::Accuracy(true), 0);
        self.each(|outcome, ways| {
            if passed <= drawn {
                picked = outcome;
            }
            passed += small(ways);
            Ok(())
        })?;
        Ok(picked)
    }
}
