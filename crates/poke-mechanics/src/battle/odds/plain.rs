//! The fast path of knock-out odds, for when nothing but the defender's HP carries over.
//!
//! Every use then has the same damage, and no position is needed. With rolls of 54 to 64 against
//! 118 HP, one use is plainly too little and three are plainly enough. For two, the chance is the
//! weight of the pairs of rolls that reach 118, which one pass over the rolls gives.

use alloc::vec::Vec;

use oddsmith_core::internal::{Row, Whole};

use crate::Ability::{Multiscale, ShadowShield, Sturdy, TeraShell};
use crate::battle::effects::{Luck, Scope, Script, is_answered};
use crate::battle::era::{self, Rolls};
use crate::battle::hit::{Hit, Strike};
use crate::battle::state::State;
use crate::{Budget, Item, Probability, Result};

/// Whether each use is one hit, and the same as the first.
#[inline]
pub(super) fn applies(first: &Hit<'_>) -> bool {
    let defender = &first.defender.side;
    let minds_hp = matches!(defender.ability, Some(Multiscale | ShadowShield | Sturdy | TeraShell))
        || matches!(defender.item, Some(Item::FocusSash | Item::SitrusBerry))
        || first.follows_defender_hp()
        || first.holds_back();
    let tires = first.row.self_drop > 0 || first.spends_gem();
    !(minds_hp || tires || first.is_multi_hit() || is_answered(first))
}

/// The chance that the defender has fainted after each use.
pub(super) fn chances(
    script: &Script<'_>,
    start: &State,
    rolls: &Rolls,
    budget: &mut Budget,
) -> Result<Vec<Probability>> {
    let hp = i64::from(start.defender.hp);
    match (&script.accuracy, &script.crits, script.scope) {
        (Luck::Off, Luck::Off, Scope::Hits { hp_per_turn: 0 }) => {
            by_rolls_alone(rolls, hp, script.turns, budget)
        }
        _ => use_by_use(script, start, rolls, budget),
    }
}

/// The sum of the damage decides, so each chance is the tail of a sum of two halves.
#[inline]
fn by_rolls_alone(
    rolls: &Rolls,
    hp: i64,
    uses: u8,
    budget: &mut Budget,
) -> Result<Vec<Probability>> {
    let values = rolls.as_slice();
    let (least, most) =
        values.iter().fold((u16::MAX, 0), |(least, most), &roll| (least.min(roll), most.max(roll)));
    let mut chances = Vec::with_capacity(uses.into());
    // The damage of one use, of two, and so on, as far as they are needed.
    let mut sums: Vec<Row> = Vec::new();
    for count in 1..=usize::from(uses) {
        chances.push(if count as i64 * i64::from(most) < hp {
            Probability::ZERO
        } else if count as i64 * i64::from(least) >= hp {
            Probability::ONE
        } else if count == 1 {
            let fatal = values.iter().filter(|&&roll| i64::from(roll) >= hp).count();
            Probability::new(fatal as u128, values.len() as u128)?
        } else {
            while sums.len() < count.div_ceil(2) {
                sums.push(match (sums.first(), sums.last()) {
                    (Some(one), Some(last)) => last.plus(one, budget)?,
                    _ => damage_row(rolls, hp, budget)?,
                });
            }
            let (half, rest) = (&sums[count / 2 - 1], &sums[count.div_ceil(2) - 1]);
            let fatal = half.weight_of_sum_at_least(rest, hp, budget)?;
            fatal.chance_in(&(half.total() * rest.total()), budget)?
        });
    }
    Ok(chances)
}

/// With misses, critical hits or HP after each use. The row holds the HP that has been lost.
fn use_by_use(
    script: &Script<'_>,
    start: &State,
    rolls: &Rolls,
    budget: &mut Budget,
) -> Result<Vec<Probability>> {
    let action = &script.actions[0];
    let max_hp = i64::from(start.defender.max_hp(action.defender));
    let mut damage = damage_row(rolls, max_hp, budget)?;
    if let Luck::Given(crit) = &script.crits {
        let lucky = action.hit(start, Strike { lucky: true, ..action.first_strike() });
        let critical = damage_row(&era::rolls(&lucky)?, max_hp, budget)?;
        damage = either([(&critical, &crit.ways), (&damage, &crit.other_ways())], budget)?;
    }
    if let Luck::Given(hit) = &script.accuracy {
        damage = either([(&damage, &hit.ways), (&Row::constant(0), &hit.other_ways())], budget)?;
    }
    let gain = if let Scope::Hits { hp_per_turn } = script.scope { hp_per_turn } else { 0 };

    let mut lost = Row::constant(max_hp - i64::from(start.defender.hp));
    let (mut chances, mut total) = (Vec::with_capacity(script.turns.into()), Whole::ONE);
    while chances.len() < script.turns.into() && !lost.is_empty() {
        lost = lost.plus(&damage, budget)?;
        lost.split_off(max_hp);
        lost.shift((-gain).into())?;
        lost.split_off(max_hp);
        lost.clamp(0, max_hp);
        total = total.times(damage.total(), budget)?;
        chances.push((&total - lost.total()).chance_in(&total, budget)?);
    }
    chances.resize(script.turns.into(), Probability::ONE);
    Ok(chances)
}

/// All rolls from `fatal` up are alike.
#[inline]
fn damage_row(rolls: &Rolls, fatal: i64, budget: &mut Budget) -> Result<Row> {
    Row::from_ways(rolls.as_slice().iter().map(|&roll| (fatal.min(roll.into()), 1)), budget)
}

/// One of two rows, by their odds.
fn either(rows: [(&Row, &Whole); 2], budget: &mut Budget) -> Result<Row> {
    let common = rows[0].0.total().lcm(rows[1].0.total());
    let mut mixed = Row::default();
    for (row, ways) in rows {
        mixed.add(row, 0, &(&common / row.total()).times(ways, budget)?, budget)?;
    }
    Ok(mixed)
}
