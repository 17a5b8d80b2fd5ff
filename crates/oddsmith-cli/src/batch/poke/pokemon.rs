//! The fields that describe a Pokémon, which the stat and damage ops share.

use oddsmith_core::Result;
use poke_mechanics::{PerStat, Pokemon, Rules, Set, Species, Stat, TeraType, Type, Types};

use crate::batch::fields::{FromJson, Within};
use crate::batch::reply::{ToJson, object};
use crate::batch::{Fields, syntax};

pub(super) type Level = Within<u8, 1, 100>;
pub(super) type FinishedStat = Within<u16, 1, 999>;

/// The keys of an object of stats.
pub(super) type Keys = &'static [(&'static str, Stat)];

pub(super) const SIX: Keys = &[
    ("hp", Stat::Hp),
    ("atk", Stat::Atk),
    ("def", Stat::Def),
    ("spa", Stat::Spa),
    ("spd", Stat::Spd),
    ("spe", Stat::Spe),
];
const STAGED: Keys = SIX.split_at(1).1;
pub(super) const GAME_BOY: Keys = &[
    ("hp", Stat::Hp),
    ("atk", Stat::Atk),
    ("def", Stat::Def),
    ("spe", Stat::Spe),
    ("spc", Stat::Spa),
];
pub(super) const DVS: Keys = GAME_BOY.split_at(1).1;

pub(super) fn rules(request: &mut Fields<'_>) -> Result<Rules> {
    request.required::<&str>("rules")?.parse()
}

/// An object with any of the keys.
pub(super) fn some_stats<'a, T, const LEAST: i128, const MOST: i128>(
    fields: &mut Fields<'a>,
    name: &'a str,
    keys: Keys,
) -> Result<Option<PerStat<Option<T>>>>
where
    T: Copy,
    Within<T, LEAST, MOST>: FromJson<'a>,
{
    fields.object(name, |fields| {
        let mut values = PerStat::splat(None);
        for &(key, stat) in keys {
            let value = fields.optional::<Within<T, LEAST, MOST>>(key);
            values[stat] = value.map_err(|error| error.with_context(name))?.map(|value| value.0);
        }
        Ok(values)
    })
}

/// The values that were given, with their stats.
pub(super) fn given<T: Copy>(values: &PerStat<Option<T>>) -> impl Iterator<Item = (Stat, T)> {
    values.iter().filter_map(|(stat, &value)| Some((stat, value?)))
}

pub(super) fn evs(fields: &mut Fields<'_>) -> Result<Option<PerStat<u8>>> {
    Ok(some_stats::<u8, 0, 255>(fields, "evs", SIX)?.map(|evs| evs.map(Option::unwrap_or_default)))
}

/// The stat experience in every stat that has one, if the field is there.
pub(super) fn stat_exp(
    fields: &mut Fields<'_>,
) -> Result<impl Iterator<Item = (Stat, u16)> + use<>> {
    let values = some_stats::<u16, 0, 65535>(fields, "stat_exp", GAME_BOY)?;
    let each = |values: PerStat<Option<u16>>| {
        GAME_BOY.iter().map(move |&(_, stat)| (stat, values[stat].unwrap_or(u16::MAX)))
    };
    Ok(values.into_iter().flat_map(each))
}

/// What a Pokémon's stats grow from.
pub(super) enum Origin {
    Species(Species),
    BaseStats(PerStat<u8>),
}

impl Origin {
    pub(super) fn required(fields: &mut Fields<'_>, rules: Rules) -> Result<Self> {
        Self::optional(fields, rules)?.ok_or_else(|| fields.missing("species` or `base_stats"))
    }

    fn optional(fields: &mut Fields<'_>, rules: Rules) -> Result<Option<Self>> {
        match (fields.optional("species")?, some_stats::<u8, 1, 255>(fields, "base_stats", SIX)?) {
            (None, None) => Ok(None),
            (Some(_), Some(_)) => Err(syntax("give `species` or `base_stats`, not both")),
            (Some(name), None) => Ok(Some(Self::Species(Species::named(rules, name)?))),
            (None, Some(base_stats)) => all_six(base_stats)
                .map(|base_stats| Some(Self::BaseStats(base_stats)))
                .ok_or_else(|| syntax("`base_stats` must have all six stats")),
        }
    }

    pub(super) fn into_set(self, rules: Rules) -> Set {
        match self {
            Self::Species(species) => Set::new(species),
            Self::BaseStats(base_stats) => Set::from_base_stats(rules, base_stats),
        }
    }
}

fn all_six<T>(values: PerStat<Option<T>>) -> Option<PerStat<T>> {
    let PerStat { hp, atk, def, spa, spd, spe } = values;
    Some([hp?, atk?, def?, spa?, spd?, spe?].into())
}

/// Calls a setter if its field was given.
#[inline]
pub(super) fn with<B, T>(builder: B, value: Option<T>, setter: impl FnOnce(B, T) -> B) -> B {
    match value {
        Some(value) => setter(builder, value),
        None => builder,
    }
}

/// `level`, `nature` and `ivs`.
#[inline]
pub(super) fn upbringing(fields: &mut Fields<'_>, mut set: Set) -> Result<Set> {
    set = with(set, fields.optional("level")?, |set, level: Level| set.level(level.0));
    set = with(set, fields.parsed("nature")?, Set::nature);
    let ivs = some_stats::<u8, 0, 31>(fields, "ivs", SIX)?;
    Ok(with(set, ivs, |set, ivs| set.ivs(ivs.map(|iv| iv.unwrap_or(31)))))
}

/// `evs`, `dvs` and `stat_exp`.
#[inline]
pub(super) fn training(fields: &mut Fields<'_>, mut set: Set) -> Result<Set> {
    set = with(set, evs(fields)?, Set::evs);
    if let Some(dvs) = some_stats::<u8, 0, 15>(fields, "dvs", DVS)? {
        set = DVS.iter().fold(set, |set, &(_, stat)| set.dv(stat, dvs[stat].unwrap_or(15)));
    }
    for (stat, value) in stat_exp(fields)? {
        set = set.stat_exp(stat, value);
    }
    Ok(set)
}

pub(super) fn boosts(fields: &mut Fields<'_>) -> Result<Option<PerStat<i8>>> {
    let stages = some_stats::<i8, -6, 6>(fields, "boosts", STAGED)?;
    Ok(stages.map(|stages| stages.map(Option::unwrap_or_default)))
}

pub(super) fn types(fields: &mut Fields<'_>) -> Result<Option<Types>> {
    Ok(match fields.optional::<Vec<&str>>("types")?.as_deref() {
        None => None,
        Some([only]) => Some(only.parse::<Type>()?.into()),
        Some([first, second]) => Some([first.parse()?, second.parse()?].into()),
        Some(_) => return Err(syntax("`types` must list one type or two")),
    })
}

/// The `attacker` or the `defender` of a hit.
pub(super) fn battler<'a>(
    request: &mut Fields<'a>,
    name: &'a str,
    rules: Rules,
) -> Result<Pokemon> {
    let read =
        |fields: &mut Fields<'_>| battle_set(fields, rules).map_err(|e| e.with_context(name));
    let set = request.object(name, read)?.ok_or_else(|| request.missing(name))?;
    set.build().map_err(|error| error.with_context(name))
}

fn battle_set(fields: &mut Fields<'_>, rules: Rules) -> Result<Set> {
    let stats = some_stats::<u16, 1, 999>(fields, "stats", SIX)?.unwrap_or_default();
    let mut set = match (Origin::optional(fields, rules)?, all_six(stats)) {
        (Some(origin), _) => origin.into_set(rules),
        (None, Some(stats)) => Set::from_stats(rules, stats),
        (None, None) => return Err(fields.missing("species`, `base_stats` or all six `stats")),
    };
    for (stat, value) in given(&stats) {
        set = set.stat(stat, value);
    }
    set = upbringing(fields, set)?;
    set = training(fields, set)?;
    set = with(set, boosts(fields)?, Set::boosts);
    set = with(set, types(fields)?, Set::types);
    set = with(set, fields.parsed("gender")?, Set::gender);
    set = with(set, fields.parsed::<TeraType>("tera")?, Set::tera);

    // These let a set from `team` be passed as it is.
    fields.optional::<&str>("nickname")?;
    fields.optional::<Vec<&str>>("moves")?;
    fields.optional::<&str>("tera_type")?;

    let status = fields.optional::<&str>("status")?.filter(|&status| status != "none");
    Ok(set
        .hp(fields.optional::<FinishedStat>("hp")?.map(|hp| hp.0))
        .status(status.map(str::parse).transpose()?)
        .item(fields.parsed("item")?)
        .ability(fields.parsed("ability")?)
        .ability_active(fields.flag("ability_active")?)
        .ally_ability(fields.parsed("ally_ability")?)
        .fainted_allies(fields.optional::<Within<u8, 0, 5>>("fainted_allies")?.map_or(0, |n| n.0)))
}

/// Some of a Pokémon's values, as a JSON object.
pub(super) fn stat_object<T: ToJson>(keys: Keys, value: impl Fn(Stat) -> T) -> impl ToJson {
    object(move |reply| {
        for &(key, stat) in keys {
            reply.put(key, value(stat));
        }
    })
}

pub(super) fn keyed<T: ToJson + Copy>(keys: Keys, values: PerStat<T>) -> impl ToJson {
    stat_object(keys, move |stat| values[stat])
}
