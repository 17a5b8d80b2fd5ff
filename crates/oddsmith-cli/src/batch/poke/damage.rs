//! The ops `damage` and `confusion`.

use oddsmith_core::{Budget, Probability, Result};
use poke_mechanics::{Attack, Damage, Field, KnockOut, Move, MoveUse, RawAttack, Rules, Uses};
use poke_mechanics::{Error, ErrorKind, Pokemon};

use super::pokemon::{Level, battler, rules, with};
use crate::batch::fields::{FromJson, Within};
use crate::batch::reply::{List, Text};
use crate::batch::{Fields, Json, Reply, syntax};

pub(super) type UseCount = Within<u8, 1, 10>;
type Power = Within<u16, 1, 999>;
type RawStat = Within<u16, 1, 9999>;

pub(crate) fn damage(
    request: &mut Fields<'_>,
    reply: &mut Reply<'_>,
    budget: &mut Budget,
) -> Result<()> {
    let (rules, uses) = (rules(request)?, request.object("ko", uses)?);
    let self_hit = request.flag("self_hit")?;

    if let Some(raw) = request.object("raw", |fields| raw(fields, rules))? {
        exclude(request, "raw", &["attacker", "defender", "move", "field"])?;
        if self_hit {
            return Err(syntax("`raw` and `self_hit` exclude each other"));
        }
        request.finish()?;
        match uses {
            Some(uses) => put_knock_out(reply, &raw.knock_out_within(uses, budget)?),
            None => put_damage(reply, &raw.damage()?),
        }
        return Ok(());
    }

    let (attacker, field) = (battler(request, "attacker", rules)?, field(request)?);
    if self_hit {
        exclude(request, "self_hit", &["defender", "move"])?;
        request.finish()?;
        if uses.is_some() {
            return Err(Error::new(ErrorKind::Unsupported, "`ko` is not covered for a `self_hit`"));
        }
        put_damage(reply, &attacker.self_hit(field)?);
        return Ok(());
    }

    let defender = battler(request, "defender", rules)?;
    let attack = Attack::new(&attacker, &defender, move_use(request, rules)?).field(field);
    request.finish()?;
    match uses {
        Some(uses) => put_knock_out(reply, &attack.knock_out_within(uses, budget)?),
        None => put_damage(reply, &attack.damage()?),
    }
    reply.put("max_hp", defender.stats().hp);
    Ok(())
}

/// A `damage` request of the first shape: the attacker, the defender, and the rest.
pub(crate) fn read_attack(
    request: &mut Fields<'_>,
) -> Result<(Pokemon, Pokemon, MoveUse, Field, Option<Uses>)> {
    let rules = rules(request)?;
    let (attacker, defender) =
        (battler(request, "attacker", rules)?, battler(request, "defender", rules)?);
    Ok((
        attacker,
        defender,
        move_use(request, rules)?,
        field(request)?,
        request.object("ko", uses)?,
    ))
}

pub(crate) fn confusion(
    request: &mut Fields<'_>,
    reply: &mut Reply<'_>,
    budget: &mut Budget,
) -> Result<()> {
    let rules = rules(request)?;
    let attacker = battler(request, "attacker", rules)?;
    request.finish()?;
    let confusion = attacker.confusion()?;
    reply.put_pmf("hits", confusion.hits(), budget)?.put_pmf("pmf", confusion.damage(), budget)?;
    Ok(())
}

fn put_damage(reply: &mut Reply<'_>, damage: &Damage) {
    reply.put("rolls", List(damage.rolls().iter().copied()));
    if damage.is_multi_hit() {
        reply.put("hit_rolls", List(damage.hit_rolls().map(|rolls| List(rolls.iter().copied()))));
    }
}

fn put_knock_out(reply: &mut Reply<'_>, knock_out: &KnockOut) {
    put_damage(reply, knock_out.damage());
    reply.put("ko", List(knock_out.chances())).put("summary", Text(knock_out));
}

/// Refuses the fields that have no place beside `given`.
pub(super) fn exclude(fields: &mut Fields<'_>, given: &str, others: &[&'static str]) -> Result<()> {
    for other in others {
        if fields.optional::<&Json>(other)?.is_some() {
            return Err(syntax(format!("`{given}` and `{other}` exclude each other")));
        }
    }
    Ok(())
}

pub(super) fn move_use(request: &mut Fields<'_>, rules: Rules) -> Result<MoveUse> {
    let json = request.required::<&Json>("move")?;
    match json {
        Json::Text(name) => return Move::named(rules, name).map(MoveUse::new),
        Json::Object(_) => {}
        _ => return Err(json.mistyped("move", "a name or an object")),
    }
    json.fields("move", |fields| {
        let power = fields.optional::<Power>("power")?.map(|power| power.0);
        let used = match (fields.optional("name")?, fields.parsed("type")?) {
            (Some(_), Some(_)) => return Err(syntax("a move has a `name` or a `type`, not both")),
            (Some(name), None) => with(Move::named(rules, name)?.into(), power, MoveUse::power),
            (None, Some(kind)) => {
                MoveUse::custom(kind, power.ok_or_else(|| fields.missing("power"))?)
            }
            (None, None) => return Err(fields.missing("name")),
        };
        let used = with(used, fields.parsed("category")?, MoveUse::category);
        Ok(with(used, fields.optional::<Within<u8, 1, 10>>("hits")?, |used, hits| {
            used.hits(hits.0)
        })
        .crit(fields.flag("crit")?)
        .doubled(fields.flag("doubled")?)
        .streak(fields.optional("streak")?.unwrap_or(0))
        .single_target(fields.flag("single_target")?))
    })
}

pub(super) fn field(request: &mut Fields<'_>) -> Result<Field> {
    let field = request.object("field", |fields| {
        Ok(Field::new()
            .weather(fields.parsed("weather")?)
            .terrain(fields.parsed("terrain")?)
            .reflect(fields.flag("reflect")?)
            .light_screen(fields.flag("light_screen")?)
            .aurora_veil(fields.flag("aurora_veil")?)
            .doubles(fields.flag("doubles")?)
            .helping_hand(fields.flag("helping_hand")?)
            .charge(fields.flag("charge")?)
            .gravity(fields.flag("gravity")?))
    });
    Ok(field?.unwrap_or_default())
}

fn raw(fields: &mut Fields<'_>, rules: Rules) -> Result<RawAttack> {
    let raw = RawAttack::new(
        rules,
        fields.required::<Level>("level")?.0,
        fields.required::<Power>("power")?.0,
        fields.required::<RawStat>("attack")?.0,
        fields.required::<RawStat>("defense")?.0,
    );
    Ok(with(raw, fields.optional::<RawStat>("hp")?, |raw, hp| raw.max_hp(hp.0))
        .effectiveness(fields.parsed("effectiveness")?.unwrap_or_default())
        .stab(fields.flag("stab")?)
        .crit(fields.flag("crit")?))
}

/// A fraction, or `"auto"`.
enum Chance {
    Given(Probability),
    Auto,
}

impl<'a> FromJson<'a> for Chance {
    fn from_json(json: &'a Json<'a>, name: &'a str) -> Result<Self> {
        match json {
            Json::Text(text) if text == "auto" => Ok(Self::Auto),
            _ => Probability::from_json(json, name).map(Self::Given),
        }
    }
}

fn uses(fields: &mut Fields<'_>) -> Result<Uses> {
    let uses = Uses::new(fields.required::<UseCount>("uses")?.0);
    let uses = with(uses, fields.optional("accuracy")?, |uses, chance| match chance {
        Chance::Given(chance) => uses.accuracy(chance),
        Chance::Auto => uses.auto_accuracy(),
    });
    let uses = with(uses, fields.optional("crit_chance")?, |uses, chance| match chance {
        Chance::Given(chance) => uses.crit_chance(chance),
        Chance::Auto => uses.auto_crit_chance(),
    });
    let per_turn = fields.optional::<Within<i16, -999, 999>>("hp_per_turn")?;
    Ok(uses.hp_per_turn(per_turn.map_or(0, |hp| hp.0)))
}
