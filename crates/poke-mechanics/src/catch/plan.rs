//! A bag of balls thrown turn after turn.

use alloc::vec::Vec;

use oddsmith_core::internal::{States, Whole};
use oddsmith_core::{Budget, Fraction, Probability, Result};

use super::{Bag, Ball, Catch, best_order};
use crate::cost;

/// What comes of throwing a [`Bag`], from [`Catch::plan`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CatchPlan {
    /// Never empty.
    throws: Vec<(Ball, Probability)>,
    mean_balls: Fraction,
    fled: Probability,
}

/// Where the target is between throws.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Target {
    Wild,
    Caught,
    Fled,
    /// Not a place, but a count: each throw adds the chance that it is made.
    BallsUsed,
}

impl Catch {
    /// Throws a bag of balls, one on each turn from this one on, until the target is caught or gone.
    ///
    /// Unless the bag has [an order](Bag::in_order), this finds the one with the greatest chance;
    /// of several, the one that uses the fewest balls on average, then the first by the balls' names.
    ///
    /// Only the turn and the status change between throws. A plan leaves out sleep of random
    /// length, turns spent on moves, bait or rocks, and damage between throws.
    ///
    /// ```
    /// use poke_mechanics::{Bag, Ball::*, Catch, Rules, Status};
    ///
    /// let mewtwo = Catch::new(Rules::Gen5, 3).max_hp(239).hp(1).status(Status::Sleep);
    /// let plan = mewtwo.plan(&Bag::new([(Quick, 1), (Ultra, 10), (Timer, 5)]))?;
    /// assert!(plan.order().eq([(Quick, 1), (Ultra, 9), (Timer, 5), (Ultra, 1)]));
    /// assert_eq!(plan.chance().percent(2).to_string(), "92.99%");
    /// # Ok::<(), poke_mechanics::Error>(())
    /// ```
    ///
    /// # Errors
    /// - Those of [`throw`](Self::throw), for any ball on any turn where it could stand, even one
    ///   that is never reached.
    /// - [`OutOfRange`](crate::ErrorKind::OutOfRange) unless there are 1 to 999 balls.
    /// - [`Syntax`](crate::ErrorKind::Syntax) if a bag without an order names a ball twice.
    /// - [`Limit`](crate::ErrorKind::Limit) beyond the default budget, as for a large bag of many
    ///   kinds with a status that wears off late.
    pub fn plan(&self, bag: &Bag) -> Result<CatchPlan> {
        self.plan_within(bag, &mut Budget::default())
    }

    /// [`plan`](Self::plan) within a budget.
    ///
    /// # Errors
    /// As [`plan`](Self::plan).
    pub fn plan_within(&self, bag: &Bag, budget: &mut Budget) -> Result<CatchPlan> {
        let mut order = bag.unpack(self)?;
        self.check()?;
        if !bag.is_in_order() {
            order = best_order::find(self, bag, order.len(), budget)?;
        }
        let mut throws = Vec::new();
        for (thrown, ball) in order.into_iter().enumerate() {
            throws.push((ball, bag.after(thrown, self).throw_checked(ball)?.chance()));
        }
        let flees_at_once = *bag.get_flee() == Probability::ONE;
        let last =
            throws.iter().position(|(_, chance)| flees_at_once || *chance == Probability::ONE);
        throws.truncate(last.map_or(usize::MAX, |last| last + 1));
        play(throws, bag, budget)
    }
}

/// Replaces each throw's own chance by the chance of a catch so far.
fn play(mut throws: Vec<(Ball, Probability)>, bag: &Bag, budget: &mut Budget) -> Result<CatchPlan> {
    let (stays, all) = bag.stays();
    // The engine's price of reducing is for any fraction, so these are paid for here, and at once.
    budget.spend(price_of_chances(&throws, &all))?;
    let paid = &mut Budget::unlimited();

    let mut target = States::new(Target::Wild);
    for (_, chance) in &mut throws {
        let (catches, out_of) = Whole::parts_of(chance.as_fraction());
        let (fails, both) = (&out_of - &catches, &out_of * &all);
        target.step(budget, |&target, next| {
            if target != Target::Wild {
                return next.go(target);
            }
            next.go(Target::BallsUsed)?;
            next.add_whole(Target::Caught, &(&catches * &all), &both)?;
            next.add_whole(Target::Wild, &(&fails * &stays), &both)?;
            next.add_whole(Target::Fled, &(&fails * &(&all - &stays)), &both)
        })?;
        *chance = target.chance_that(|&target| target == Target::Caught, paid)?;
    }
    Ok(CatchPlan {
        throws,
        mean_balls: target.mean_of(|&target| (target == Target::BallsUsed).into(), paid)?,
        fled: target.chance_that(|&target| target == Target::Fled, paid)?,
    })
}

/// One chance for each throw, and two more at the end.
fn price_of_chances(throws: &[(Ball, Probability)], flee_denominator: &Whole) -> u64 {
    let sizes = |number: &Whole| {
        let twos = number.gcd(&Whole::from(2u32).pow(number.bits() as u32));
        [number.bits() - 1, (number / &twos).bits()]
    };
    let [flee_bits, odd_flee_bits] = sizes(flee_denominator);
    let (mut bits, mut odd_bits, mut price) = (0, 0, 0u64);
    for (_, chance) in throws {
        let [own, odd] = sizes(&Whole::parts_of(chance.as_fraction()).1);
        bits += own + flee_bits;
        odd_bits += odd + odd_flee_bits;
        price = price.saturating_add(cost::plan_chance(bits, odd_bits));
    }
    price.saturating_add(2 * cost::plan_chance(bits, odd_bits))
}

impl CatchPlan {
    /// The chance that the target is caught.
    pub fn chance(&self) -> &Probability {
        &self.throws[self.throws.len() - 1].1
    }

    /// The runs of balls, in the order of throwing. It ends with a throw that none can follow.
    pub fn order(&self) -> impl DoubleEndedIterator<Item = (Ball, u32)> {
        self.throws.chunk_by(|a, b| a.0 == b.0).map(|run| (run[0].0, run.len() as u32))
    }

    /// Each ball in turn, with the chance that it or an earlier one has caught the target.
    pub fn by_throw(
        &self,
    ) -> impl DoubleEndedIterator<Item = (Ball, &Probability)> + ExactSizeIterator + Clone {
        self.throws.iter().map(|(ball, so_far)| (*ball, so_far))
    }

    /// The balls used on average, whether it is caught or not.
    pub const fn mean_balls(&self) -> &Fraction {
        &self.mean_balls
    }

    /// The chance that the target flees.
    pub const fn fled(&self) -> &Probability {
        &self.fled
    }
}
