//! The damage of one hit, miss or save. One formula serves both the odds and play.
//!
//! A critical hit with `1d8+4` of slashing and a rider of `2d6` of fire, on a target that resists
//! fire, has two types. The slashing is 2d8 + 4. The fire is 4d6, halved and rounded down. The two
//! are added only then.

use alloc::collections::BTreeMap;
use alloc::{vec, vec::Vec};

use oddsmith_core::internal::keywords;
use oddsmith_core::{Budget, Result};

use super::{Amounts, Damage, DamageType, Defenses, Dice};
use crate::cost;
use crate::exact::narrow;
use crate::rules::Rules;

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

/// How much of the damage reaches the target, as a save decides it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Share {
    Nothing,
    Half,
    Full,
    Double,
}

impl Share {
    /// The share of an amount that is 0 or more. Halving rounds down.
    pub(crate) fn of(self, amount: i128, rules: Rules) -> i128 {
        match self {
            Self::Nothing => 0,
            Self::Half if amount == 1 && rules == Rules::Pathfinder => 1,
            Self::Half => amount / 2,
            Self::Full => amount,
            Self::Double => 2 * amount,
        }
    }
}

/// How hard a blow lands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Force {
    Plain(Share),
    Critical(CritRule),
}

/// A weapon's dice that were rolled apart from the rest, those of a critical hit included.
pub(crate) struct RolledWeapon<'a, T> {
    pub(crate) damage_type: DamageType<&'a str>,
    pub(crate) rolled: T,
    /// What [`CritRule::MaxPlusRoll`] adds for it.
    pub(crate) greatest: i128,
}

/// Everything that lands at once, sorted by type.
pub(crate) struct Blow<'a> {
    rules: Rules,
    force: Force,
    types: BTreeMap<DamageType<&'a str>, OneType<'a>>,
}

#[derive(Default)]
struct OneType<'a> {
    /// What the critical rule covers.
    own: Vec<&'a Dice>,
    /// What is added after the critical rule.
    extra: Vec<&'a Dice>,
}

impl<'a> Blow<'a> {
    pub(crate) const fn new(rules: Rules, force: Force) -> Self {
        Self { rules, force, types: BTreeMap::new() }
    }

    /// Adds damage that the critical rule covers. Its parts without a type count as `untyped`.
    pub(crate) fn add(
        &mut self,
        damage: &'a Damage,
        untyped: DamageType<&'a str>,
        budget: &mut Budget,
    ) -> Result<()> {
        for (damage_type, dice) in damage.typed_parts(untyped) {
            self.of_type(damage_type, budget)?.own.push(dice);
        }
        Ok(())
    }

    /// Adds damage that the critical rule leaves as it is.
    pub(crate) fn add_extra(
        &mut self,
        damage: &'a Damage,
        untyped: DamageType<&'a str>,
        budget: &mut Budget,
    ) -> Result<()> {
        for (damage_type, dice) in damage.typed_parts(untyped) {
            self.of_type(damage_type, budget)?.extra.push(dice);
        }
        Ok(())
    }

    fn of_type(
        &mut self,
        damage_type: DamageType<&'a str>,
        budget: &mut Budget,
    ) -> Result<&mut OneType<'a>> {
        budget.spend(cost::DAMAGE_PART + damage_type.name().map_or(0, str::len) as u64)?;
        Ok(self.types.entry(damage_type).or_default())
    }

    /// The damage that a target with these defenses takes. Types that it is immune to are not
    /// rolled. The type of `weapon` must be one that was added.
    pub(crate) fn taken<A: Amounts>(
        &self,
        defenses: &Defenses,
        mut weapon: Option<RolledWeapon<'_, A::Amount>>,
        amounts: &mut A,
    ) -> Result<A::Amount> {
        let share = match self.force {
            Force::Plain(share) => share,
            Force::Critical(_) => Share::Full,
        };
        let mut each = Vec::new();
        for (damage_type, parts) in &self.types {
            let guard = defenses.against(damage_type.name());
            if guard.is_immune() || share == Share::Nothing {
                continue;
            }
            let weapon = weapon.take_if(|weapon| weapon.damage_type == *damage_type);
            let (rolled, flat) = self.amount(parts, weapon, amounts)?;
            let taken = |rolled| guard.taken(rolled + flat, share, self.rules);
            each.push(amounts.map(rolled, taken)?);
        }
        amounts.sum(each)
    }

    /// Each type's name, rolled part and fixed part, before any target has had its say.
    pub(crate) fn by_type<A: Amounts>(
        &self,
        amounts: &mut A,
    ) -> impl Iterator<Item = Result<(Option<&'a str>, A::Amount, i128)>> {
        self.types.iter().map(move |(damage_type, parts)| {
            let (rolled, flat) = self.amount(parts, None, amounts)?;
            Ok((damage_type.name(), rolled, flat))
        })
    }

    /// The rolled part and the fixed part of one type, with the critical rule applied.
    fn amount<A: Amounts>(
        &self,
        parts: &OneType<'_>,
        weapon: Option<RolledWeapon<'_, A::Amount>>,
        amounts: &mut A,
    ) -> Result<(A::Amount, i128)> {
        let has_dice = weapon.is_some() || parts.own.iter().any(|dice| !dice.is_flat());
        let mut flat = flat_of(&parts.own);
        let mut rolls = vec![roll_all(&parts.own, amounts)?];
        if self.force == Force::Critical(CritRule::DoubleDice) {
            rolls.push(roll_all(&parts.own, amounts)?);
        }
        if self.force == Force::Critical(CritRule::MaxPlusRoll) {
            flat += parts.own.iter().map(|dice| dice.greatest()).sum::<i128>();
            flat += weapon.as_ref().map_or(0, |weapon| weapon.greatest);
        }
        rolls.extend(weapon.map(|weapon| weapon.rolled));
        let mut rolled = amounts.sum(rolls)?;
        if self.rules == Rules::Pathfinder && has_dice {
            // A damage roll deals at least 1.
            rolled = amounts.map(rolled, |rolled| narrow(rolled.max(1 - flat)))?;
        }
        if self.force == Force::Critical(CritRule::DoubleTotal) {
            rolled = amounts.map(rolled, |rolled| narrow(2 * rolled))?;
            flat *= 2;
        }
        if !parts.extra.is_empty() {
            let extra = roll_all(&parts.extra, amounts)?;
            rolled = amounts.sum(vec![rolled, extra])?;
        }
        Ok((rolled, flat + flat_of(&parts.extra)))
    }
}

fn flat_of(parts: &[&Dice]) -> i128 {
    parts.iter().map(|dice| dice.flat).sum()
}

fn roll_all<A: Amounts>(parts: &[&Dice], amounts: &mut A) -> Result<A::Amount> {
    let rolled = parts.iter().map(|dice| amounts.roll(dice)).collect::<Result<_>>()?;
    amounts.sum(rolled)
}
