//! Rolls groups and pools, and shows on their dice what became of them.

use core::ops::Range;

use oddsmith_core::Result;
use smallvec::SmallVec;

use super::passes::{Candidate, pick};
use super::term::{score, scoring_work};
use super::{Die, INLINE_DICE, Roller};
use crate::cost;
use crate::number::{Number, Operator};
use crate::program::{
    Dice, Entry, Group, Measure, Members, Modifiers, Node, Pass, Pool, Reading, Rules,
};

/// A plain group's members, and the dice that each stands for.
type Listed = (SmallVec<[Candidate<Number>; 4]>, SmallVec<[Range<usize>; 4]>);

impl<'a> Roller<'a> {
    pub(super) fn group(&mut self, group: &'a Group) -> Result<Number> {
        match &group.members {
            Members::Values(members) => self.members(members, &group.modifiers),
            Members::Dice(terms) => self.pooled(terms, &group.modifiers),
        }
    }

    #[inline(never)]
    fn members(&mut self, members: &'a [Node], modifiers: &Modifiers) -> Result<Number> {
        let mut listed = Listed::default();
        for (index, member) in members.iter().enumerate() {
            let start = self.dice.len();
            listed.0.push(Candidate::new(self.value(member)?, index));
            listed.1.push(start..self.dice.len());
        }
        self.add_up_members(&mut listed, modifiers)
    }

    #[inline(never)]
    fn add_up_members(
        &mut self,
        (members, owned): &mut Listed,
        modifiers: &Modifiers,
    ) -> Result<Number> {
        let comparisons = 2 * u64::from(members.len().max(1).ilog2()).max(1);
        let work: u64 =
            members.iter().map(|member| cost::MEMBER + comparisons * member.value.work()).sum();
        for pass in &modifiers.passes {
            let Pass::Pick { keep, selector } = pass else { continue };
            self.budget.spend(work)?;
            pick(members, selector, Number::half_steps);
            for member in members.iter().filter(|member| member.picked != *keep) {
                discard_all(&mut self.dice[owned[member.index].clone()]);
            }
            members.retain(|member| member.picked == *keep);
        }
        let (scoring, mut sum) = (&modifiers.scoring, Number::ZERO);
        self.budget.spend(work + scoring_work(scoring, members.len()))?;
        for Candidate { value, .. } in members.iter() {
            let count =
                scoring.is_count().then(|| Number::Whole(scoring.count(value.half_steps())));
            self.budget.spend(sum.work())?;
            sum = sum.operate(Operator::Add, count.as_ref().unwrap_or(value))?;
        }
        Ok(sum)
    }

    /// A group whose list is its terms' live dice.
    #[inline(never)]
    fn pooled(&mut self, terms: &'a [Dice], modifiers: &Modifiers) -> Result<Number> {
        let mut owned = SmallVec::<[Range<usize>; 4]>::new();
        for term in terms {
            let (_, start) = self.term(term, true)?;
            self.budget
                .spend_on_bytes((self.dice.len() - start) as u64 * cost::LISTED_DIE_BYTES)?;
            owned.push(start..self.dice.len());
        }
        self.add_up_dice(&owned, modifiers).map(Number::Whole)
    }

    #[inline(never)]
    fn add_up_dice(&mut self, owned: &[Range<usize>], modifiers: &Modifiers) -> Result<i64> {
        let mut live: SmallVec<[_; INLINE_DICE]> =
            owned.iter().flat_map(|dice| self.live(dice.clone())).collect();
        for pass in &modifiers.passes {
            let Pass::Pick { keep, selector } = pass else { continue };
            self.budget.spend(cost::DIE_IN_PASS * live.len() as u64)?;
            self.keep_or_drop(&mut live, *keep, selector);
            live.retain(|die| die.picked == *keep);
        }
        self.budget.spend(scoring_work(&modifiers.scoring, live.len()))?;
        crate::limits::total(
            live.iter().map(|die| score(&mut self.dice[die.index], &modifiers.scoring)).sum(),
        )
    }

    #[inline(never)]
    pub(super) fn read(&mut self, Reading { pool, measure }: &'a Reading) -> Result<Number> {
        let start = self.entries.len();
        self.pool(pool)?;
        let own = self.entries.len() - start;
        if let Some(rival) = measure.rival() {
            self.pool(rival)?;
        }
        let amounts = self.amounts(measure.amounts())?;
        self.measure(measure, (start, own), &amounts)
    }

    /// Reads the entries from `start` on, and takes them off the stack.
    #[inline(never)]
    fn measure(
        &mut self,
        measure: &Measure,
        (start, own): (usize, usize),
        amounts: &[Number],
    ) -> Result<Number> {
        let entries = &mut self.entries[start..];
        self.budget.spend(measure.work(entries, amounts))?;
        let value = measure.read(entries, own, amounts)?;
        if let (Measure::Total(rules), Some(_)) = (measure, &self.record) {
            self.show_fates(start, rules, amounts)?;
        }
        self.entries.truncate(start);
        Ok(value)
    }

    /// Puts the pool's entries on the stack.
    pub(super) fn pool(&mut self, pool: &'a Pool) -> Result<()> {
        self.budget.spend(cost::NODE)?;
        let start = self.entries.len();
        match pool {
            Pool::Dice(dice) => {
                let (_, first_die) = self.term(dice, true)?;
                self.enter_dice(dice, first_die)
            }
            Pool::Values(members) => {
                members.iter().try_for_each(|member| self.enter_member(member))
            }
            Pool::Name(slot) => self.enter_name(*slot),
            Pool::Joined(pools) => pools.iter().try_for_each(|pool| self.pool(pool)),
            Pool::Picked(pool, rules) => {
                self.pool(pool)?;
                self.pick_entries(start, rules)
            }
        }
    }

    #[inline(never)]
    fn enter_dice(&mut self, dice: &'a Dice, first_die: usize) -> Result<()> {
        cost::make_room(self.entries.len(), self.dice.len() - first_die, self.budget)?;
        for (index, die) in
            (first_die as u32..).zip(&self.dice[first_die..]).filter(|(_, die)| die.is_kept())
        {
            let entry = Entry::new(Number::Whole(die.value), dice.symbols.as_deref());
            self.entries.push(Entry { dice: index..index + 1, is_die: true, ..entry });
        }
        if self.record.is_none() {
            self.dice.truncate(first_die);
        }
        Ok(())
    }

    #[inline(never)]
    fn enter_member(&mut self, member: &'a Node) -> Result<()> {
        let first_die = self.dice.len() as u32;
        let entry = Entry::new(self.value(member)?, None);
        self.entries.push(Entry { dice: first_die..self.dice.len() as u32, ..entry });
        Ok(())
    }

    /// Reading a name marks no dice.
    #[inline(never)]
    fn enter_name(&mut self, slot: usize) -> Result<()> {
        let named = self.names[slot].entries.clone();
        cost::make_room(self.entries.len(), named.len(), self.budget)?;
        for index in named {
            let Entry { value, symbols, .. } = &self.entries[index];
            self.budget.spend(value.work())?;
            self.entries.push(Entry::new(value.clone(), *symbols));
        }
        Ok(())
    }

    #[inline(never)]
    fn pick_entries(&mut self, start: usize, rules: &'a Rules) -> Result<()> {
        let amounts = self.amounts(&rules.amounts)?;
        self.budget.spend(rules.work(&self.entries[start..], &amounts))?;
        rules.keep(&mut self.entries[start..], &amounts)?;
        if self.record.is_some() {
            self.show_fates(start, rules, &amounts)?;
        }
        self.entries.extract_if(start.., |entry| !entry.live).for_each(drop);
        Ok(())
    }

    #[inline(never)]
    fn show_fates(&mut self, start: usize, rules: &Rules, amounts: &[Number]) -> Result<()> {
        let scores_each = rules.is_counted() && rules.matches(amounts)?.is_none();
        for entry in &self.entries[start..] {
            let dice = &mut self.dice[entry.dice.start as usize..entry.dice.end as usize];
            if !entry.live {
                discard_all(dice);
            } else if entry.is_die && scores_each {
                dice[0].note_score(rules.worth(entry, amounts)?.saturated());
            }
        }
        Ok(())
    }
}

fn discard_all(dice: &mut [Die]) {
    dice.iter_mut().filter(|die| die.is_kept()).for_each(Die::discard);
}
