//! Dice that do not look at each other, and the modifiers that keep them so.

use alloc::{vec, vec::Vec};

use oddsmith_core::internal::{Whole, product, product_work};
use oddsmith_core::{Budget, Pmf, Result};

use super::{Solver, for_each_case};
use crate::cost;
use crate::program::{Explosion, Faces, Pass, Reroll};

/// What a term's modifiers need to know about its die.
pub(super) struct Die<'a> {
    pub(super) solver: &'a Solver,
    pub(super) faces: &'a Faces,
    /// A face just drawn.
    pub(super) fresh: &'a Pmf,
    /// A value as tests see it.
    pub(super) half_steps: &'a dyn Fn(i64) -> i128,
}

/// Independent copies of one die and of all that it turns into.
///
/// A die that explodes becomes some dice that passed the test and at most one that did not. Within
/// such a kind the values are independent and alike, so it is enough to know how many there are.
#[derive(Clone)]
pub(super) struct Part {
    pub(super) copies: Pmf,
    /// The distribution of a value of each kind.
    pub(super) kinds: Vec<Pmf>,
    /// How many live dice of each kind one copy has.
    pub(super) bundle: Pmf<Vec<u32>>,
}

/// Whether the pass treats each die on its own.
pub(super) fn is_per_die(pass: &Pass) -> bool {
    match pass {
        Pass::Reroll(_) | Pass::Explode(_) | Pass::Clamp { .. } => true,
        Pass::Pick { selector, .. } => selector.by_value(),
        Pass::RerollPicked(_) | Pass::AddOne(_) | Pass::InTurn(_) => false,
    }
}

fn copy(pmf: &Pmf, budget: &mut Budget) -> Result<Pmf> {
    pmf.try_map_within(|&value| Ok(value), budget)
}

impl Die<'_> {
    fn rerolled(&self, values: &Pmf, reroll: &Reroll, budget: &mut Budget) -> Result<Pmf> {
        let passes = |value: &i64| reroll.test.passes(*value, self.faces);
        if !values.outcomes().any(|value| passes(&value)) {
            return copy(values, budget);
        }
        let redrawn = copy(self.fresh, budget)?.given(|face| reroll.once || !passes(face));
        let standing = copy(values, budget)?.given(|value| !passes(value));
        let branch = |&passed: &bool, _: &mut Budget| {
            Ok(if passed { &redrawn } else { &standing }.as_ref().unwrap_or(values))
        };
        values.map(passes).and_then_within(branch, budget)
    }

    /// The copies of a die with these values, once it has exploded.
    fn exploded(&self, values: &Pmf, explosion: &Explosion, budget: &mut Budget) -> Result<Part> {
        let mut part = Part::new(Pmf::constant(1), copy(values, budget)?);
        let passes = |value: &i64| explosion.test.passes(*value, self.faces);
        let depth = explosion.depth(self.solver.depth);
        if !values.outcomes().any(|value| passes(&value)) {
            return Ok(part);
        }
        let mut fresh = copy(self.fresh, budget)?;
        for reroll in &explosion.rerolls {
            fresh = self.rerolled(&fresh, reroll, budget)?;
        }
        let hit: Whole =
            fresh.whole_weights().filter(|(face, _)| passes(face)).map(|(_, weight)| weight).sum();
        let total = fresh.denominator();
        let miss = &total - &hit;
        if depth == 0 || !explosion.once && !hit.is_zero() {
            self.solver.truncated.set(true);
        }

        part.kinds.clear();
        let mut kind = |values: Option<Pmf>| {
            let values = values?;
            part.kinds.iter().position(|known| *known == values).or_else(|| {
                part.kinds.push(values);
                Some(part.kinds.len() - 1)
            })
        };
        let worth = |faces: Pmf| faces.map(|face| face - i64::from(explosion.penetrating));
        let (first_hit, first_miss) =
            (kind(values.given(passes)), kind(values.given(|v| !passes(v))));
        let (later_hit, later_miss) = match depth {
            0 => (None, None),
            _ => {
                (kind(fresh.given(passes).map(worth)), kind(fresh.given(|v| !passes(v)).map(worth)))
            }
        };
        let bundle = |dice: &[(Option<usize>, u32)]| {
            let mut bundle = vec![0; part.kinds.len()];
            for &(kind, count) in dice {
                if let Some(kind) = kind {
                    bundle[kind] += count;
                }
            }
            bundle
        };
        // So many new dice pass the test, and then one fails it, unless the depth is reached first.
        let words = total.bits() * u64::from(depth) / 64 + 1;
        budget.spend(product([depth.into(), 3, product_work(words, words)]))?;
        let chain = |hits: u32| {
            let ending =
                if hits < depth { &miss * &total.pow(depth - hits - 1) } else { Whole::ONE };
            let dice = [(first_hit, 1), (later_hit, hits), (later_miss, u32::from(hits < depth))];
            (bundle(&dice), hit.pow(hits) * &ending)
        };
        let chains = Pmf::from_whole_weights((0..=depth).map(chain), budget)?;
        let lone = Pmf::constant(bundle(&[(first_miss, 1)]));
        let branch = |&passed: &bool, _: &mut Budget| Ok(if passed { &chains } else { &lone });
        part.bundle = values.map(passes).and_then_within(branch, budget)?;
        Ok(part)
    }
}

impl Part {
    pub(super) fn new(copies: Pmf, values: Pmf) -> Self {
        Self { copies, kinds: vec![values], bundle: Pmf::constant(vec![1]) }
    }

    /// So many dice that all show one value.
    pub(super) fn showing(value: i64, copies: u32) -> Self {
        Self::new(Pmf::constant(copies.into()), Pmf::constant(value))
    }

    /// The values, if each copy is exactly one die.
    pub(super) fn plain(&self) -> Option<&Pmf> {
        self.kinds.first().filter(|_| self.bundle.whole_weights().all(|(bundle, _)| *bundle == [1]))
    }

    /// The values and the number of the dice, if each copy is one die and their number is fixed.
    pub(super) fn fixed(&self) -> Option<(&Pmf, u32)> {
        let count = u32::try_from(self.copies.min()).ok().filter(|_| self.copies.len() == 1);
        self.plain().zip(count)
    }

    /// Applies the passes, which are all [`is_per_die`].
    pub(super) fn apply(
        &mut self,
        passes: &[Pass],
        die: &Die<'_>,
        budget: &mut Budget,
    ) -> Result<()> {
        for pass in passes.iter().filter(|_| self.copies.max() > 0 || self.copies.min() < 0) {
            budget.spend(cost::PASS_OVER_KINDS)?;
            for kind in (0..self.kinds.len()).rev() {
                let values = &self.kinds[kind];
                match pass {
                    Pass::Reroll(reroll) => {
                        self.kinds[kind] = die.rerolled(values, reroll, budget)?
                    }
                    Pass::Clamp { low, high } => {
                        self.kinds[kind] =
                            values.try_map_within(|value| Ok(*value.clamp(low, high)), budget)?;
                    }
                    Pass::Explode(explosion) if explosion.compound => {
                        self.kinds[kind] =
                            die.exploded(values, explosion, budget)?.total(None, budget)?;
                    }
                    // A term has one explosion, so until then a copy is one die or none.
                    Pass::Explode(explosion) => {
                        let Part { kinds, bundle, .. } = die.exploded(values, explosion, budget)?;
                        let none = Pmf::constant(vec![0; kinds.len()]);
                        let branch = |dice: &Vec<u32>, _: &mut Budget| {
                            Ok(if dice[0] > 0 { &bundle } else { &none })
                        };
                        (self.bundle, self.kinds) =
                            (self.bundle.and_then_within(branch, budget)?, kinds);
                    }
                    Pass::Pick { keep, selector } => {
                        let stays =
                            |value: &i64| selector.test.holds((die.half_steps)(*value)) == *keep;
                        let survival =
                            values.try_map_within(|value| Ok(i64::from(stays(value))), budget)?;
                        (self.bundle, self.kinds) =
                            thinned(&self.bundle, &self.kinds, kind, &survival, stays, budget)?;
                    }
                    Pass::RerollPicked(_) | Pass::AddOne(_) | Pass::InTurn(_) => {}
                }
            }
        }
        Ok(())
    }

    /// The distribution of the live dice's values, or of their scores, added up.
    pub(super) fn total(
        mut self,
        score: Option<&dyn Fn(i64) -> i64>,
        budget: &mut Budget,
    ) -> Result<Pmf> {
        if let Some(score) = score {
            for values in &mut self.kinds {
                *values = values.try_map_within(|&value| Ok(score(value)), budget)?;
            }
        }
        let one = match self.plain() {
            Some(_) => self.kinds.swap_remove(0),
            None => {
                let sum = |bundle: &Vec<u32>, budget: &mut Budget| {
                    self.kinds.iter().zip(bundle).try_fold(
                        Pmf::constant(0),
                        |sum, (values, &count)| {
                            budget.spend(cost::SUM_OF_KIND)?;
                            if count == 0 {
                                Ok(sum)
                            } else {
                                sum.plus_within(&values.repeat_within(count, budget)?, budget)
                            }
                        },
                    )
                };
                for_each_case(&self.bundle, sum, budget)?
            }
        };
        match (self.copies.len(), u32::try_from(self.copies.min())) {
            (1, Ok(1)) => return Ok(one),
            (1, Ok(copies)) => return one.repeat_within(copies, budget),
            _ => {}
        }
        let by_sign = |&negative: &bool, budget: &mut Budget| {
            let copies = self.copies.given(|&copies| (copies < 0) == negative);
            let copies =
                copies.as_ref().unwrap_or(&self.copies).map(|copies| copies.unsigned_abs() as u32);
            let sum = one.repeat_randomly_within(&copies, budget)?;
            if negative {
                sum.try_map_within(|&total| crate::limits::total(-i128::from(total)), budget)
            } else {
                Ok(sum)
            }
        };
        for_each_case(&self.copies.map(|&copies| copies < 0), by_sign, budget)
    }

    /// How many live dice of each kind all the copies have together.
    pub(super) fn sizes(&self, budget: &mut Budget) -> Result<Pmf<Vec<u32>>> {
        if self.plain().is_some() {
            return Ok(self.copies.map(|&copies| vec![copies as u32]));
        }
        // As the digits of one number, the counts can be added by the fast sums.
        let most =
            |kind: usize| self.bundle.outcomes().map(|bundle| bundle[kind]).max().unwrap_or(0);
        let radices: Vec<i64> = (0..self.kinds.len())
            .map(|kind| i64::from(most(kind)) * self.copies.max() + 1)
            .collect();
        if radices.iter().try_fold(1i64, |product, &radix| product.checked_mul(radix)).is_none() {
            budget.spend(u64::MAX)?;
        }
        let pack = |bundle: &Vec<u32>| {
            bundle.iter().zip(&radices).rev().fold(0, |n, (&d, radix)| n * radix + i64::from(d))
        };
        let unpack = |&(mut packed): &i64| {
            let mut counts = Vec::with_capacity(radices.len());
            for radix in &radices {
                counts.push((packed % radix) as u32);
                packed /= radix;
            }
            Ok(counts)
        };
        let copies = self.copies.map(|&copies| copies as u32);
        self.bundle
            .map(pack)
            .repeat_randomly_within(&copies, budget)?
            .try_map_within(unpack, budget)
    }
}

/// The bundle and kinds that are left when each die of one kind stays only if its value does.
fn thinned(
    bundle: &Pmf<Vec<u32>>,
    kinds: &[Pmf],
    kind: usize,
    survival: &Pmf,
    stays: impl Fn(&i64) -> bool,
    budget: &mut Budget,
) -> Result<(Pmf<Vec<u32>>, Vec<Pmf>)> {
    let mut kinds = kinds.iter().map(|values| copy(values, budget)).collect::<Result<Vec<_>>>()?;
    let survivors = kinds.remove(kind).given(stays);
    let thin = |dice: &Vec<u32>, budget: &mut Budget| {
        let left = |&count: &i64| {
            let mut dice = dice.clone();
            dice.splice(kind..=kind, survivors.is_some().then_some(count as u32));
            Ok(dice)
        };
        survival.repeat_within(dice[kind], budget)?.try_map_within(left, budget)
    };
    let bundle = bundle.and_then_within(thin, budget)?;
    kinds.splice(kind..kind, survivors);
    Ok((bundle, kinds))
}
