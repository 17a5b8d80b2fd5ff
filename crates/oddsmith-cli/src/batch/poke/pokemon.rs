//! The fields that describe a Pokémon, which the stat and damage ops share.

use std::mem::replace;

use oddsmith_core::Result;
use poke_mechanics::{PerStat, Pokemon, Rules, Set, Species, Stat, TeraType, Type, Types};

use crate::batch::fields::{FromJson, Within};
use crate::batch::reply::{ToJson, object};
use crate::batch::{Fields, Json, syntax};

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
#[inline]
pub(super) fn some_stats<'a, T, const LEAST: i128, const MOST: i128>(
    fields: &mut Fields<'a>,
    name: &'a str,
    keys: Keys,
) -> Result<Option<PerStat<Option<T>>>>
where
    T: Copy,
    Within<T, LEAST, MOST>: FromJson<'a>,
{
    let Some(json) = fields.optional::<&Json>(name)? else { return Ok(None) };
    let Json::Object(entries) = json else { return Err(json.mistyped(name, "an object")) };
    // One pass over what is there, since these objects are most of a damage request.
    let (mut values, mut seen) = ([None; 6], [false; 6]);
    for (key, value) in entries {
        let known = keys.iter().find(|(known, _)| is_same(known, key));
        let stat = match known {
            Some(&(_, stat)) if !replace(&mut seen[stat as usize], true) => stat,
            _ => return stray_key(json, name, keys).map(|()| None),
        };
        if !matches!(value, Json::Null) {
            let value = Within::from_json(value, key).map_err(|error| error.with_context(name))?;
            values[stat as usize] = Some(value.0);
        }
    }
    Ok(Some(values.into()))
}

/// The reader's own error for a key that is unknown or repeated.
#[cold]
fn stray_key<'a>(json: &'a Json<'a>, name: &'a str, keys: Keys) -> Result<()> {
    json.fields(name, |fields| {
        keys.iter().try_for_each(|(key, _)| fields.optional::<&Json>(key).map(drop))
    })
}

/// Keys have two letters or three, and this spares a call to compare them.
#[inline]
fn is_same(known: &str, key: &str) -> bool {
    match (known.as_bytes(), key.as_bytes()) {
        ([a, b], [x, y]) => [a, b] == [x, y],
        ([a, b, c], [x, y, z]) => [a, b, c] == [x, y, z],
        _ => false,
    }
}

/// The values that were given, with their stats.
pub(super) fn given<T: Copy>(values: &PerStat<Option<T>>) -> impl Iterator<Item = (Stat, T)> {
    values.iter().filter_map(|(stat, &value)| Some((stat, value?)))
}

pub(super) fn evs(fields: &mut Fields<'_>) -> Result<Option<PerStat<u8>>> {
    Ok(some_stats::<u8, 0, 255>(fields, "evs", SIX)?.map(|evs| evs.map(Option::unwrap_or_default)))
}

pub(super) fn stat_exp(fields: &mut Fields<'_>) -> Result<Option<PerStat<u16>>> {
    let values = some_stats::<u16, 0, 65535>(fields, "stat_exp", GAME_BOY)?;
    Ok(values.map(|values| values.map(|value| value.unwrap_or(u16::MAX))))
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
#[inline(always)]
pub(super) fn upbringing(fields: &mut Fields<'_>) -> Result<impl FnOnce(Set) -> Set + use<>> {
    let (level, nature) = (fields.optional::<Level>("level")?, fields.parsed("nature")?);
    let ivs = some_stats::<u8, 0, 31>(fields, "ivs", SIX)?;
    Ok(move |set| {
        let set = with(with(set, level.map(|level| level.0), Set::level), nature, Set::nature);
        with(set, ivs.map(|ivs| ivs.map(|iv| iv.unwrap_or(31))), Set::ivs)
    })
}

/// `evs`, `dvs` and `stat_exp`.
#[inline(always)]
pub(super) fn training(fields: &mut Fields<'_>) -> Result<impl FnOnce(Set) -> Set + use<>> {
    let (evs, stat_exp) = (evs(fields)?, stat_exp(fields)?);
    let dvs = some_stats::<u8, 0, 15>(fields, "dvs", DVS)?;
    Ok(move |mut set: Set| {
        if let Some(dvs) = dvs {
            set = DVS.iter().fold(set, |set, &(_, stat)| set.dv(stat, dvs[stat].unwrap_or(15)));
        }
        if let Some(exp) = stat_exp {
            set = GAME_BOY.iter().fold(set, |set, &(_, stat)| set.stat_exp(stat, exp[stat]));
        }
        with(set, evs, Set::evs)
    })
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
    let json = request.required::<&Json>(name)?;
    let Json::Object(_) = json else { return Err(json.mistyped(name, "an object")) };
    json.fields("the Pokémon", |fields| read_battler(fields, rules))
        .map_err(|error| error.with_context(name))
}

/// Every field is read before the set is started, so that it is built in one piece.
fn read_battler(fields: &mut Fields<'_>, rules: Rules) -> Result<Pokemon> {
    let (origin, types) = (Origin::optional(fields, rules)?, types(fields)?);
    let stats = some_stats::<u16, 1, 999>(fields, "stats", SIX)?;
    let (upbringing, training, boosts) = (upbringing(fields)?, training(fields)?, boosts(fields)?);
    let hp = fields.optional::<FinishedStat>("hp")?.map(|hp| hp.0);
    let status = fields.optional::<&str>("status")?.filter(|&status| status != "none");
    let status = status.map(str::parse).transpose()?;
    let (item, ability) = (fields.parsed("item")?, fields.parsed("ability")?);
    let (active, ally) = (fields.flag("ability_active")?, fields.parsed("ally_ability")?);
    let (gender, tera) = (fields.parsed("gender")?, fields.parsed::<TeraType>("tera")?);
    let fainted = fields.optional::<Within<u8, 0, 5>>("fainted_allies")?.map_or(0, |count| count.0);
    // These let a set from `team` be passed as it is.
    fields.optional::<&str>("nickname")?;
    fields.optional::<Vec<&str>>("moves")?;
    fields.optional::<&str>("tera_type")?;
    fields.finish()?;

    let set = match (origin, stats.and_then(all_six)) {
        (Some(origin), _) => origin.into_set(rules),
        (None, Some(stats)) => Set::from_stats(rules, stats),
        (None, None) => return Err(syntax("give `species`, `base_stats` or all six `stats`")),
    };
    let set = with(set, stats, |set, stats| {
        given(&stats).fold(set, |set, (stat, value)| set.stat(stat, value))
    });
    let set = with(with(training(upbringing(set)), boosts, Set::boosts), types, Set::types);
    let set = with(with(set, gender, Set::gender), tera, Set::terastallized)
        .hp(hp)
        .status(status)
        .item(item);
    set.ability(ability).ability_active(active).ally_ability(ally).fainted_allies(fainted).build()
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
