//! Turns a `damage` request of `batch` into library values.

use std::str::FromStr;

use poke_mechanics::{Attack, Error, Field, MoveUse, Pokemon, Rules, Set, Stat, TeraType, Type};
use serde_json::Value;

pub(crate) fn parsed<T: FromStr<Err = Error>>(value: &Value) -> T {
    value.as_str().unwrap().parse().unwrap()
}

fn number<T: TryFrom<i64, Error: std::fmt::Debug>>(value: &Value) -> T {
    value.as_i64().unwrap().try_into().unwrap()
}

fn entries(value: &Value) -> impl Iterator<Item = (&str, &Value)> {
    value.as_object().into_iter().flatten().map(|(key, value)| (key.as_str(), value))
}

fn each_stat<T>(set: Set, values: &Value, setter: fn(Set, Stat, T) -> Set) -> Set
where
    T: TryFrom<i64, Error: std::fmt::Debug>,
{
    entries(values).fold(set, |set, (key, value)| {
        setter(set, if key == "spc" { Stat::Spa } else { key.parse().unwrap() }, number(value))
    })
}

pub(crate) fn pokemon(rules: Rules, fields: &Value) -> Pokemon {
    fn six<T: TryFrom<i64, Error: std::fmt::Debug>>(values: &Value) -> [T; 6] {
        std::array::from_fn(|stat| number(&values[Stat::ALL[stat].name()]))
    }
    let start = match fields["species"].as_str() {
        Some(name) => Set::named(rules, name).unwrap(),
        None if fields["base_stats"].is_null() => Set::from_stats(rules, six(&fields["stats"])),
        None => Set::from_base_stats(rules, six(&fields["base_stats"])),
    };
    let set = entries(fields).fold(start, |set, (key, value)| match key {
        "species" | "base_stats" | "nickname" | "moves" | "tera_type" => set,
        "level" => set.level(number::<u8>(value)),
        "nature" => set.nature(parsed(value)),
        "ivs" => each_stat(set, value, Set::iv),
        "evs" => each_stat(set, value, Set::ev),
        "dvs" => each_stat(set, value, Set::dv),
        "stat_exp" => each_stat(set, value, Set::stat_exp),
        "stats" => each_stat(set, value, Set::stat),
        "boosts" => each_stat(set, value, Set::boost),
        "types" => {
            set.types([parsed::<Type>(&value[0]), parsed(value.get(1).unwrap_or(&value[0]))])
        }
        "hp" => set.hp(number::<u16>(value)),
        "status" => set.status(Some(parsed(value))),
        "item" => set.item(Some(parsed(value))),
        "ability" => set.ability(Some(parsed(value))),
        "ability_active" => set.ability_active(value == true),
        "ally_ability" => set.ally_ability(Some(parsed(value))),
        "gender" => set.gender(parsed(value)),
        "tera" => set.terastallized(parsed::<TeraType>(value)),
        "fainted_allies" => set.fainted_allies(number(value)),
        _ => panic!("unknown field {key}"),
    });
    set.build().unwrap()
}

pub(crate) fn attack<'a>(
    attacker: &'a Pokemon,
    defender: &'a Pokemon,
    request: &Value,
) -> Attack<'a> {
    Attack::new(attacker, defender, move_use(&request["move"])).field(field(&request["field"]))
}

fn move_use(fields: &Value) -> MoveUse {
    let start = match (fields.get("type"), fields.get("name")) {
        (Some(kind), _) => MoveUse::custom(parsed(kind), number(&fields["power"])),
        (None, name) => MoveUse::new(parsed(name.unwrap_or(fields))),
    };
    entries(fields).fold(start, |used, (key, value)| match key {
        "name" | "type" => used,
        "category" => used.category(parsed(value)),
        "power" => used.power(number(value)),
        "crit" => used.crit(value == true),
        "hits" => used.hits(number(value)),
        "doubled" => used.doubled(value == true),
        "streak" => used.streak(number(value)),
        "single_target" => used.single_target(value == true),
        _ => panic!("unknown field {key}"),
    })
}

fn field(fields: &Value) -> Field {
    entries(fields).fold(Field::new(), |field, (key, value)| match key {
        "weather" => field.weather(Some(parsed(value))),
        "terrain" => field.terrain(Some(parsed(value))),
        "reflect" => field.reflect(value == true),
        "light_screen" => field.light_screen(value == true),
        "aurora_veil" => field.aurora_veil(value == true),
        "doubles" => field.doubles(value == true),
        "helping_hand" => field.helping_hand(value == true),
        "charge" => field.charge(value == true),
        "gravity" => field.gravity(value == true),
        _ => panic!("unknown field {key}"),
    })
}
