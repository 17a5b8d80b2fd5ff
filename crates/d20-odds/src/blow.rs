//! The damage of one hit, miss or save. One formula serves both the odds and play.

use alloc::collections::BTreeMap;
use alloc::{vec, vec::Vec};

use oddsmith_core::{Budget, Pmf, RandomSource, Result};

use crate::exact::{self, narrow};
use crate::{Damage, Defenses, Dice};

/// The work of sorting one part of the damage by type and setting up its sums.
const PART_WORK: u64 = 2000;

keywords! {
    /// What a critical hit deals, where an ordinary hit deals dice D and a flat number F.
    /// An attack's [`crit_damage`](crate::Attack::crit_damage) is then added once.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum CritRule("critical rule") {
        /// D + a second roll of D + F, as in the SRD.
        #[default]
        DoubleDice = "double_dice",
        /// 2 × (D + F): a house rule, and how Pathfinder 2e doubles.
        DoubleTotal = "double_total",
        /// The greatest value of D + D + F: a house rule.
        MaxPlusRoll = "max_plus_roll",
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Force {
    Half,
    Full,
    Critical(CritRule),
}

/// A way to work with amounts: as whole distributions, or one roll at a time.
pub(crate) trait Amounts {
    type Amount;

    fn budget(&mut self) -> &mut Budget;
    /// A fresh roll of the dice, without their flat number.
    fn roll(&mut self, dice: &Dice) -> Result<Self::Amount>;
    fn sum(&mut self, parts: Vec<Self::Amount>) -> Result<Self::Amount>;
    fn map(&mut self, of: Self::Amount, by: impl Fn(i128) -> Result<i64>) -> Result<Self::Amount>;
}

impl Amounts for Budget {
    type Amount = Pmf;

    fn budget(&mut self) -> &mut Budget {
        self
    }

    fn roll(&mut self, dice: &Dice) -> Result<Pmf> {
        dice.rolled(self)
    }

    fn sum(&mut self, parts: Vec<Pmf>) -> Result<Pmf> {
        exact::sum(parts, self)
    }

    fn map(&mut self, of: Pmf, by: impl Fn(i128) -> Result<i64>) -> Result<Pmf> {
        of.try_map_within(|&amount| by(amount.into()), self)
    }
}

pub(crate) struct Player<'a, R: ?Sized> {
    pub(crate) source: &'a mut R,
    pub(crate) budget: Budget,
}

impl<'a, R: ?Sized> Player<'a, R> {
    pub(crate) fn new(source: &'a mut R) -> Self {
        Self { source, budget: Budget::default() }
    }
}

impl<R: RandomSource + ?Sized> Amounts for Player<'_, R> {
    type Amount = i64;

    fn budget(&mut self) -> &mut Budget {
        &mut self.budget
    }

    fn roll(&mut self, dice: &Dice) -> Result<i64> {
        narrow(dice.play(self.source, &mut self.budget)?)
    }

    fn sum(&mut self, parts: Vec<i64>) -> Result<i64> {
        narrow(parts.into_iter().map(i128::from).sum())
    }

    fn map(&mut self, of: i64, by: impl Fn(i128) -> Result<i64>) -> Result<i64> {
        by(of.into())
    }
}

/// Everything that lands at once.
pub(crate) struct Blow<'a> {
    pub(crate) damage: &'a Damage,
    pub(crate) rider: Option<&'a Damage>,
    /// Added as it is, whatever the force.
    pub(crate) extra: Option<&'a Damage>,
    pub(crate) force: Force,
}

/// A named type, or the unnamed damage of the blow's first, second or third source.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind<'a> {
    Unnamed(u8),
    Named(&'a str),
}

#[derive(Default)]
struct OneType<'a> {
    own: Vec<&'a Dice>,
    extra: Vec<&'a Dice>,
}

impl<'a> Blow<'a> {
    pub(crate) fn plain(damage: &'a Damage, force: Force) -> Self {
        Self { damage, rider: None, extra: None, force }
    }

    /// The damage that a target with these defenses takes.
    pub(crate) fn taken<A: Amounts>(&self, by: &Defenses, amounts: &mut A) -> Result<A::Amount> {
        let mut each = Vec::new();
        for (kind, parts) in self.by_type(amounts.budget())? {
            let name = if let Kind::Named(name) = kind { Some(name) } else { None };
            if let Some(taken) = by.taken(name, self.force == Force::Half) {
                let (rolled, flat) = parts.amount(self.force, amounts)?;
                each.push(amounts.map(rolled, |rolled| taken(rolled + flat))?);
            }
        }
        amounts.sum(each)
    }

    fn by_type(&self, budget: &mut Budget) -> Result<BTreeMap<Kind<'a>, OneType<'a>>> {
        let mut types = BTreeMap::<_, OneType>::new();
        // Unnamed additions take the type of the main damage, if that has exactly one.
        let mut only = None;
        for (source, damage) in (0..).zip([Some(self.damage), self.rider, self.extra]) {
            for (name, dice) in damage.iter().flat_map(|damage| &damage.parts) {
                budget.spend(PART_WORK + name.as_ref().map_or(0, |name| name.len() as u64))?;
                let kind = name.as_deref().map(Kind::Named).or(only);
                let parts = types.entry(kind.unwrap_or(Kind::Unnamed(source))).or_default();
                if source == 2 { &mut parts.extra } else { &mut parts.own }.push(dice);
            }
            if source == 0 && types.len() == 1 {
                only = types.keys().next().copied();
            }
        }
        Ok(types)
    }
}

impl OneType<'_> {
    /// The rolled part and the fixed part.
    fn amount<A: Amounts>(&self, force: Force, amounts: &mut A) -> Result<(A::Amount, i128)> {
        let flat_of = |parts: &[&Dice]| parts.iter().map(|dice| dice.flat).sum::<i128>();
        let (own, flat) = (roll_all(&self.own, amounts)?, flat_of(&self.own));
        let (mut rolled, flat) = match force {
            Force::Half | Force::Full => (vec![own], flat),
            Force::Critical(CritRule::DoubleDice) => {
                (vec![own, roll_all(&self.own, amounts)?], flat)
            }
            Force::Critical(CritRule::DoubleTotal) => {
                (vec![amounts.map(own, |rolled| narrow(2 * rolled))?], 2 * flat)
            }
            Force::Critical(CritRule::MaxPlusRoll) => {
                (vec![own], flat + self.own.iter().map(|dice| dice.greatest()).sum::<i128>())
            }
        };
        if !self.extra.is_empty() {
            rolled.push(roll_all(&self.extra, amounts)?);
        }
        Ok((amounts.sum(rolled)?, flat + flat_of(&self.extra)))
    }
}

fn roll_all<A: Amounts>(parts: &[&Dice], amounts: &mut A) -> Result<A::Amount> {
    let rolled = parts.iter().map(|dice| amounts.roll(dice)).collect::<Result<_>>()?;
    amounts.sum(rolled)
}
