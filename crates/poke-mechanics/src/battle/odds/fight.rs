//! Follows every way that the uses of a move can go, in whole weights over one total.

use alloc::{vec, vec::Vec};
use core::mem::swap;

use super::Uses;
use super::carry::Carry;
use super::weights::{Weights, add_product, from_words, to_words};
use crate::battle::hit::{Action, Hit};
use crate::battle::state::State;
use crate::{Budget, Fraction, Probability, Result, Rules};

/// Units of work for the rolls of one hit, and for one transition beside its arithmetic.
const HIT_WORK: u64 = 150;
const TRANSITION_WORK: u64 = 10;
/// For each pair of words, the work of bringing one answer to lowest terms and printing it.
const REDUCING_WORK: u64 = 24;

/// One use, as a series of draws: one for each hit, but in gen 1 one for them all.
struct Draws {
    /// For each draw, and first for a miss, the weight with which the use ends there.
    endings: Vec<Vec<u64>>,
    /// How many hits repeat the damage of one draw, with weights.
    repeats: Vec<(u8, u32)>,
    /// The weights of an ordinary and of a lucky hit.
    luck: [Vec<u64>; 2],
    rolls: u32,
    /// The ways of one draw once its luck is known: for each roll, those of the repeats.
    ways: u32,
    /// The sum of the weights of one draw.
    draw_total: Vec<u64>,
    /// The sum of the weights of one use.
    total: Fraction,
}

pub(super) fn chances(
    action: &Action<'_>,
    start: &State,
    uses: &Uses,
    budget: &mut Budget,
) -> Result<Vec<Probability>> {
    let first = action.hit(start, action.first_strike());
    uses.check(&first)?;
    let draws = Draws::new(&first, uses, budget)?;
    let mut fight = Fight {
        draws: &draws,
        carry: Carry::new(action, start, uses.hp_per_turn),
        weights: Weights::new(),
        ended: Weights::new(),
        spare: Weights::new(),
        width: 1,
    };
    fight.weights.add(fight.carry.start(), &[1], &[1]);

    let (mut chances, mut total) = (Vec::with_capacity(uses.count.into()), Fraction::ONE);
    while chances.len() < uses.count.into() && chances.last() != Some(&Probability::ONE) {
        total = total * &draws.total;
        fight.width = total.bits().div_ceil(64) as usize;
        fight.use_move(budget)?;
        budget.spend(REDUCING_WORK * (fight.width as u64).pow(2))?;
        let fainted = fight.weights.iter().find(|(state, _)| state.has_fainted());
        let fainted = fainted.map_or(Fraction::ZERO, |(_, weight)| from_words(weight));
        chances.push(fainted.checked_div(&total).unwrap_or_default().try_into()?);
    }
    chances.resize(uses.count.into(), Probability::ONE);
    Ok(chances)
}

impl Draws {
    fn new(first: &Hit<'_>, uses: &Uses, budget: &Budget) -> Result<Self> {
        let (accuracy, luck) = (uses.hit_chance(first)?, uses.lucky_chance(first)?);
        let (accuracy, luck) = (accuracy.as_fraction(), luck.as_fraction());
        let (counts, once) = (first.hit_counts().collect::<Vec<_>>(), vec![(1, 1)]);
        let (counts, repeats) = if first.generation == 1 { (once, counts) } else { (counts, once) };
        let most_draws = counts[counts.len() - 1].0;

        // Huge fractions are refused before any arithmetic is done with them.
        let bits = u64::from(uses.count) * (accuracy.bits() + u64::from(most_draws) * luck.bits());
        budget.afford((bits / 64).saturating_pow(2).saturating_mul(REDUCING_WORK))?;

        let rolls =
            if first.action.rules == Rules::Guide || first.generation <= 2 { 39 } else { 16 };
        let sum = |weighted: &[(u8, u32)]| weighted.iter().map(|(_, weight)| weight).sum::<u32>();
        let ways = rolls * sum(&repeats);
        let draw_total = luck.denominator() * Fraction::from(ways);
        let miss = (accuracy.denominator() - accuracy.numerator()) * Fraction::from(sum(&counts));
        let mut endings = vec![Vec::new(); usize::from(most_draws) + 1];
        endings[0] = to_words(&miss);
        for &(draws, weight) in &counts {
            endings[usize::from(draws)] =
                to_words(&(accuracy.numerator() * Fraction::from(weight)));
        }
        let total = accuracy.denominator() * Fraction::from(sum(&counts));
        Ok(Self {
            endings,
            repeats,
            luck: [luck.denominator() - luck.numerator(), luck.numerator()].map(|n| to_words(&n)),
            rolls,
            ways,
            draw_total: to_words(&draw_total),
            total: total * draw_total.pow(most_draws.into())?,
        })
    }

    /// Each damage that one draw can do, with its number of ways.
    fn outcomes(&self, rolls: &[u16]) -> impl Iterator<Item = (u32, u32)> {
        // A single value stands for every random factor.
        let ways_each = self.rolls / rolls.len() as u32;
        rolls.chunk_by(u16::eq).flat_map(move |equal| {
            let (damage, ways) = (u32::from(equal[0]), equal.len() as u32 * ways_each);
            self.repeats
                .iter()
                .map(move |&(hits, weight)| (damage * u32::from(hits), ways * weight))
        })
    }
}

struct Fight<'a> {
    draws: &'a Draws,
    carry: Carry<'a>,
    /// The states between uses, and within a use those that go on to the next draw.
    weights: Weights,
    /// The states in which this use has ended.
    ended: Weights,
    spare: Weights,
    /// The words that hold any weight of this use.
    width: usize,
}

impl Fight<'_> {
    fn use_move(&mut self, budget: &mut Budget) -> Result<()> {
        let draws = self.draws;
        self.ended.reset(self.width);
        self.ended.add_all(&self.weights, &draws.endings[0]);
        for ending in &draws.endings[1..] {
            self.draw(budget)?;
            let factors = (draws.draw_total.len() + ending.len()) as u64;
            let states = (self.ended.len() + self.weights.len()) as u64;
            budget.spend(states * (TRANSITION_WORK + factors * self.width as u64))?;
            // Uses that ended earlier are brought over the same total as those that end here.
            self.spare.reset(self.width);
            self.spare.add_all(&self.ended, &draws.draw_total);
            self.spare.add_all(&self.weights, ending);
            swap(&mut self.ended, &mut self.spare);
        }
        self.weights.reset(self.width);
        for (state, weight) in self.ended.iter() {
            self.weights.add(self.carry.after_use(state), weight, &[1]);
        }
        Ok(())
    }

    /// Moves `weights` on by one draw.
    fn draw(&mut self, budget: &mut Budget) -> Result<()> {
        let (draws, width) = (self.draws, self.width as u64);
        let mut share = vec![0; self.width];
        self.spare.reset(self.width);
        for (lucky, luck) in [false, true].into_iter().zip(&draws.luck) {
            let (mut known, mut outcomes) = (None, Vec::new());
            for (state, weight) in self.weights.iter().filter(|_| !luck.is_empty()) {
                share.fill(0);
                add_product(&mut share, weight, luck);
                if state.has_fainted() {
                    self.spare.add(state, &share, &[draws.ways.into()]);
                    continue;
                }
                let alike = self.carry.alike(state);
                let landing = match known {
                    Some((position, landing)) if position == alike => landing,
                    _ => {
                        budget.spend(HIT_WORK)?;
                        let (rolls, landing) = self.carry.hit(alike, lucky)?;
                        outcomes.clear();
                        outcomes.extend(draws.outcomes(rolls.as_slice()));
                        known = Some((alike, landing));
                        landing
                    }
                };
                let transitions = outcomes.len() as u64;
                budget
                    .spend(transitions * (TRANSITION_WORK + width) + luck.len() as u64 * width)?;
                for &(damage, ways) in &outcomes {
                    self.spare.add(
                        self.carry.after_hit(state, &landing, damage),
                        &share,
                        &[ways.into()],
                    );
                }
            }
        }
        swap(&mut self.weights, &mut self.spare);
        Ok(())
    }
}
