//! An order of balls against a target whose HP is not known.
//!
//! A level 47 Dialga with a yellow bar is one of 1,577 pairs of an IV and an HP. The games round so
//! much that these share a handful of chances, so each list of chances is played once, and counted
//! as often as it occurs.

use alloc::{collections::BTreeMap, vec::Vec};

use oddsmith_core::internal::{Whole, product, product_work};
use oddsmith_core::{Budget, Error, ErrorKind, Probability, Result};

use super::checks::Ways;
use super::{Bag, Ball, Catch, WildHp};
use crate::cost;

/// The chance of a catch over every HP that a target may have, from [`Catch::range`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CatchRange {
    pairs: u32,
    least: Probability,
    greatest: Probability,
    mean: Probability,
}

/// The throws of an order. Most are alike, so each kind is worked out once for each target.
struct Throws {
    /// Each kind's ball, and how many throws precede its first.
    kinds: Vec<(Ball, usize)>,
    /// The kind of each throw.
    order: Vec<usize>,
}

impl Catch {
    /// The chance of a [`plan`](Self::plan) when the target's HP is not known: its least, greatest
    /// and mean over every pair of a hidden value and an HP that fits, each pair weighing the same.
    ///
    /// ```
    /// # #[cfg(feature = "dex")] {
    /// use poke_mechanics::{Bag, Ball, Catch, HpBar, Rules, Species, Status, WildHp};
    ///
    /// let dialga = Species::named(Rules::Gen4, "Dialga")?;
    /// let asleep = Catch::from_species(dialga).level(47).status(Status::Sleep);
    /// let seen = WildHp::of(dialga).bar(HpBar::Yellow);
    /// let range = asleep.range(seen, &Bag::in_order([(Ball::Ultra, 1)]))?;
    /// assert_eq!(range.pairs(), 1577);
    /// assert_eq!(range.mean().percent(2).to_string(), "38.75%");
    /// # }
    /// # Ok::<(), poke_mechanics::Error>(())
    /// ```
    ///
    /// # Errors
    /// - Those of [`plan`](Self::plan), for any pair.
    /// - [`Syntax`](ErrorKind::Syntax) for a bag that is not [in order](Bag::in_order), since the
    ///   best order depends on the HP; or for more than one clue to the HP.
    /// - [`Undefined`](ErrorKind::Undefined) if no HP fits.
    pub fn range(&self, hp: WildHp, bag: &Bag) -> Result<CatchRange> {
        self.range_within(hp, bag, &mut Budget::default())
    }

    /// [`range`](Self::range) within a budget.
    ///
    /// # Errors
    /// As [`range`](Self::range).
    pub fn range_within(&self, hp: WildHp, bag: &Bag, budget: &mut Budget) -> Result<CatchRange> {
        if !bag.is_in_order() {
            let message =
                "a range needs the balls in order, since the best order depends on the HP";
            return Err(Error::new(ErrorKind::Syntax, message));
        }
        let throws = Throws::new(self, bag)?;
        let targets = hp.targets(self)?;

        let kinds = throws.kinds.len() as u64;
        budget.spend(product([targets.len() as u64, kinds, cost::THROW + cost::CHANCE_VISIT]))?;
        let mut counts = BTreeMap::new();
        for target in &targets {
            let count = counts.entry(throws.each(target, bag, |ways| ways.ways)?).or_insert(0u64);
            if *count == 0 {
                budget.spend_on_bytes(kinds * cost::CHANCE_BYTES)?;
            }
            *count += 1;
        }

        let totals = throws.each(&targets[0], bag, |ways| ways.out_of)?;
        budget.spend(product([counts.len() as u64 + 1, throws.work(&totals, bag)]))?;
        // Balls that always catch give the denominator, which all the targets share.
        let (_, denominator) = throws.chance(&totals, &totals, bag);
        let (mut least, mut greatest, mut sum) = (denominator.clone(), Whole::ZERO, Whole::ZERO);
        for (ways, count) in counts {
            let (caught, _) = throws.chance(&ways, &totals, bag);
            sum += &(&caught * count);
            least = least.min(caught.clone());
            greatest = greatest.max(caught);
        }
        Ok(CatchRange {
            pairs: targets.len() as u32,
            least: least.chance_in(&denominator, budget)?,
            greatest: greatest.chance_in(&denominator, budget)?,
            mean: sum.chance_in(&(denominator * targets.len() as u64), budget)?,
        })
    }
}

impl Throws {
    fn new(catch: &Catch, bag: &Bag) -> Result<Self> {
        let balls = bag.unpack(catch)?;
        let (mut kinds, mut order, mut known) = (Vec::new(), Vec::new(), BTreeMap::new());
        for (thrown, ball) in balls.into_iter().enumerate() {
            let facts = bag.after(thrown, catch);
            let turn = ball.counts_turns().then_some(facts.turn);
            let kind = *known.entry((ball, turn, facts.status)).or_insert(kinds.len());
            if kind == kinds.len() {
                kinds.push((ball, thrown));
            }
            order.push(kind);
        }
        Ok(Self { kinds, order })
    }

    /// One part of each kind's chance against a target.
    fn each(&self, target: &Catch, bag: &Bag, part: fn(Ways) -> u128) -> Result<Vec<u128>> {
        let of_kind = |&(ball, thrown): &(Ball, usize)| {
            Ok(part(bag.after(thrown, target).throw_checked(ball)?.checks.ways()))
        };
        self.kinds.iter().map(of_kind).collect()
    }

    /// The chance of a catch, from the last throw backwards, and its denominator.
    fn chance(&self, ways: &[u128], totals: &[u128], bag: &Bag) -> (Whole, Whole) {
        let (stays, all) = bag.stays();
        let (mut caught, mut denominator) = (Whole::ZERO, Whole::ONE);
        for &kind in self.order.iter().rev() {
            let [catches, out_of] = [ways[kind], totals[kind]].map(Whole::from);
            let goes_on = (&out_of - &catches) * &stays;
            caught = goes_on * &caught + &(catches * &all * &denominator);
            denominator *= &(out_of * &all);
        }
        (caught, denominator)
    }

    /// What [`chance`](Self::chance) costs: three products for each throw.
    fn work(&self, totals: &[u128], bag: &Bag) -> u64 {
        let flee_bits = bag.stays().1.bits();
        let (mut bits, mut work) = (0, 0);
        for &kind in &self.order {
            let own = u64::from(totals[kind].ilog2()) + flee_bits;
            bits += own;
            work += 3 * product_work(bits.div_ceil(64), own.div_ceil(64));
        }
        work
    }
}

impl CatchRange {
    /// How many pairs of a hidden value and an HP fit.
    pub const fn pairs(&self) -> u32 {
        self.pairs
    }

    /// The chance in the worst case.
    pub const fn least(&self) -> &Probability {
        &self.least
    }

    /// The chance in the best case.
    pub const fn greatest(&self) -> &Probability {
        &self.greatest
    }

    /// The mean chance over the pairs.
    pub const fn mean(&self) -> &Probability {
        &self.mean
    }
}
