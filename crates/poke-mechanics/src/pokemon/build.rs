//! Checks a [`Set`] against its rules.

use alloc::format;
use core::fmt::Display;
use core::ops::RangeInclusive;

use super::formula::{Training, hp_dv};
use super::set::{BEST_DV, BEST_DYNAMAX_LEVEL, BEST_IV, CHAMPIONS_LEVEL, Listing};
use super::{Nature, Pokemon, Set, hidden_power};
use crate::check::{in_range, not_champions, only_in, option_not_in, unsupported};
use crate::{Error, ErrorKind, Level, PerStat, Result, Rules, Species, Stat, Type, dex::national};

pub(crate) const MOST_MOVES: usize = 4;
pub(crate) const EV_TOTAL: u16 = 510;
pub(crate) const MOST_STAT_POINTS: u8 = 32;
const STAT_POINT_TOTAL: u16 = 66;

pub(super) fn build(mut set: Set) -> Result<Pokemon> {
    let rules = set.rules;
    let training = training(&set)?;
    let level = Level::new(set.level)?;
    each_in_range("base stat", set.base_stats.unwrap_or(PerStat::splat(1)), 1..=255)?;
    each_in_range("stat", set.stats.map(|stat| stat.unwrap_or(1)), 1..=999)?;
    check_stages(set.boosts)?;
    in_range("the number of fainted allies", set.fainted_allies, 0..=5)?;
    check_moves(rules, &set.listing().moves)?;
    if let Some(types) = set.types {
        types.check(rules)?;
    }

    only_in(rules, 2..=9, "held items", set.item.is_some())?;
    only_in(rules, 3..=9, "abilities", set.ability.or(set.ally_ability).is_some())?;
    if set.tera.or(set.tera_type).is_some() {
        only_in(rules, 9..=9, "Terastallization", true)?;
        not_champions(rules, "Terastallization")?;
    }
    check_particulars(&set)?;

    let stats = PerStat::from_fn(
        #[inline(always)]
        |stat| set.stats[stat].unwrap_or(set.grow(&training, stat)),
    );
    if let Some(hp) = set.hp {
        check_hp(hp, stats.hp)?;
    }
    if let Some(item) = set.item {
        item.row(rules)?;
    }
    for ability in [set.ability, set.ally_ability].into_iter().flatten() {
        ability.row(rules)?;
    }
    set.fill_defaults(&training);
    Ok(Pokemon { level, training, stats, set })
}

/// What a few moves and items ask.
#[inline]
fn check_particulars(set: &Set) -> Result<()> {
    let rules = set.rules;
    only_in(rules, 2..=9, "happiness", set.happiness.is_some())?;
    if let Some(kind) = set.hidden_power_type {
        only_in(rules, 2..=9, "Hidden Power", true)?;
        check_hidden_power(kind)?;
    }
    if set.gigantamax || set.dynamax_level.is_some() {
        check_dynamax(set)?;
    }
    if let Some(weight) = set.weight_hg {
        in_range("weight_hg", weight, 1..=9999)?;
    }
    match (rules, set.weight_hg, set.evolves) {
        (Rules::Guide, Some(_), _) => Err(option_not_in(rules, "weight_hg")),
        (Rules::Guide, _, Some(true)) => Err(option_not_in(rules, "evolves")),
        _ => Ok(()),
    }
}

#[cold]
fn check_dynamax(set: &Set) -> Result<()> {
    only_in(set.rules, 8..=9, "Dynamax", true)?;
    not_champions(set.rules, "Dynamax")?;
    in_range("the Dynamax level", set.dynamax_level.unwrap_or(0), 0..=BEST_DYNAMAX_LEVEL)?;
    if set.gigantamax && !set.species.is_some_and(Species::can_gigantamax) {
        let name = set.species.map_or("a Pokémon without a species", Species::name);
        let message = format!("{name} has no G-Max move, so it cannot Gigantamax");
        return Err(Error::new(ErrorKind::Undefined, message));
    }
    Ok(())
}

pub(crate) fn check_hidden_power(kind: Type) -> Result<Type> {
    if !hidden_power::TYPES.contains(&kind) {
        return Err(Error::new(ErrorKind::UnknownName, format!("Hidden Power is never {kind}")));
    }
    Ok(kind)
}

#[inline(always)]
pub(super) fn check_stages(stages: PerStat<i8>) -> Result<()> {
    each_in_range("stage", stages, -6..=6)?;
    if stages.hp != 0 {
        return Err(Error::new(ErrorKind::OutOfRange, "HP has no stage"));
    }
    Ok(())
}

#[inline]
pub(super) fn check_hp(hp: u16, max_hp: u16) -> Result<u16> {
    in_range("the current HP", hp, 1..=max_hp)
}

impl Set {
    /// A stat as the base stats give it. A set without them has all six stats given instead.
    #[inline(always)]
    pub(super) fn grow(&self, training: &Training, stat: Stat) -> u16 {
        let shedinja = self.species.is_some_and(|species| species.number() == national::SHEDINJA);
        // The guide makes no exception for Shedinja.
        if stat == Stat::Hp && shedinja && self.rules != Rules::Guide {
            return 1;
        }
        training.stat(stat, self.base_stats.map_or(0, |base| base[stat]), self.level)
    }

    /// Spells the defaults out, so that Pokémon that are alike compare equal.
    fn fill_defaults(&mut self, training: &Training) {
        self.listing.take_if(|listing| **listing == Listing::default());
        self.dynamax_level.take_if(|level| *level == BEST_DYNAMAX_LEVEL);
        match *training {
            Training::GameBoy { dvs, stat_exp } => {
                self.dvs = PerStat { hp: None, ..dvs.map(Some) };
                self.stat_exp = Some(stat_exp);
            }
            Training::Modern { ivs, evs, nature } => {
                (self.ivs, self.evs, self.nature) = (Some(ivs), Some(evs), Some(nature));
            }
            Training::Points { points, nature } => {
                (self.stat_points, self.nature) = (Some(points), Some(nature));
            }
        }
    }
}

fn training(set: &Set) -> Result<Training> {
    let rules = set.rules;
    only_in(rules, 3..=9, "natures", set.nature.is_some())?;
    only_in(rules, 3..=9, "IVs", set.ivs.is_some())?;
    only_in(rules, 3..=9, "EVs", set.evs.is_some())?;
    only_in(rules, 1..=2, "DVs", set.dvs != PerStat::splat(None))?;
    only_in(rules, 1..=2, "stat experience", set.stat_exp.is_some())?;

    let nature = set.nature.unwrap_or(Nature::Serious);
    if rules == Rules::Champions {
        return champions_training(set, nature);
    }
    if set.stat_points.is_some() {
        return Err(unsupported(format_args!("{rules} does not have stat points: champions does")));
    }
    if rules.generation() >= 3 {
        let ivs = check_ivs(set.ivs.unwrap_or(PerStat::splat(BEST_IV)))?;
        let evs = check_evs(rules, set.evs.unwrap_or_default())?;
        return Ok(Training::Modern { ivs, evs, nature });
    }
    let mut dvs = each_in_range("DV", set.dvs.map(|dv| dv.unwrap_or(BEST_DV)), 0..=BEST_DV)?;
    dvs.hp = hp_dv(dvs);
    if let Some(given) = set.dvs.hp.filter(|&given| given != dvs.hp) {
        let message = format!("the other DVs make the HP DV {}, not {given}", dvs.hp);
        return Err(Error::new(ErrorKind::OutOfRange, message));
    }
    Ok(Training::GameBoy { dvs, stat_exp: set.stat_exp.unwrap_or(PerStat::splat(u16::MAX)) })
}

fn champions_training(set: &Set, nature: Nature) -> Result<Training> {
    if set.ivs.is_some() || set.evs.is_some() {
        return Err(unsupported("champions has stat points in place of IVs and EVs"));
    }
    if set.level != CHAMPIONS_LEVEL {
        let message =
            format!("the level is always {CHAMPIONS_LEVEL} in champions, not {}", set.level);
        return Err(Error::new(ErrorKind::OutOfRange, message));
    }
    Ok(Training::Points { points: check_stat_points(set.stat_points.unwrap_or_default())?, nature })
}

pub(crate) fn check_stat_points(points: PerStat<u8>) -> Result<PerStat<u8>> {
    each_in_range("stat points", points, 0..=MOST_STAT_POINTS)?;
    in_range("the total of stat points", points.total(), 0..=STAT_POINT_TOTAL)?;
    Ok(points)
}

pub(crate) fn check_ivs(ivs: PerStat<u8>) -> Result<PerStat<u8>> {
    each_in_range("IV", ivs, 0..=BEST_IV)
}

/// The most EVs that one stat can have.
pub(crate) fn most_evs(rules: Rules) -> u8 {
    if rules.generation() >= 6 { 252 } else { 255 }
}

pub(crate) fn check_evs(rules: Rules, evs: PerStat<u8>) -> Result<PerStat<u8>> {
    each_in_range("EVs", evs, 0..=most_evs(rules))?;
    in_range("the EV total", evs.total(), 0..=EV_TOTAL).map(|_| evs)
}

pub(crate) fn check_moves(rules: Rules, moves: &[crate::Move]) -> Result<()> {
    if moves.len() > MOST_MOVES {
        return Err(Error::new(ErrorKind::OutOfRange, "a Pokémon knows at most four moves"));
    }
    moves.iter().try_for_each(|known| known.row(rules).map(drop))
}

#[inline(always)]
fn each_in_range<T>(what: &str, values: PerStat<T>, range: RangeInclusive<T>) -> Result<PerStat<T>>
where
    T: Copy + PartialOrd + Display,
{
    match <[T; 6]>::from(values).iter().position(|value| !range.contains(value)) {
        Some(at) => Err(outside(what, Stat::ALL[at], values[Stat::ALL[at]], range)),
        None => Ok(values),
    }
}

#[cold]
fn outside<T: Display>(what: &str, stat: Stat, value: T, range: RangeInclusive<T>) -> Error {
    Error::out_of_range(&format!("the `{stat}` {what}"), value, range)
}
