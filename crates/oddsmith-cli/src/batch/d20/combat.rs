//! The ops `attack`, `attack_sweep` and `save`.

use d20_odds::{Attack, Save, Turn, kill_chances_within};
use oddsmith_core::{Budget, Pmf, Result};

use super::Reader;
use super::reader::{defenses, each};
use crate::batch::fields::Within;
use crate::batch::reply::{List, object};
use crate::batch::{Fields, Reply, syntax};

type Positive = Within<u32, 1, { i32::MAX as i128 }>;

/// The fields of `attack` other than `ac`, `hp` and `rounds`.
pub(crate) fn read_turn(request: &mut Fields<'_>, reader: &mut Reader<'_>) -> Result<Turn> {
    let (rule, defenses) = (request.parsed("crit_rule")?.unwrap_or_default(), defenses(request)?);
    let attacks = each(request, "attacks", |attack| read_attack(attack, reader))?;
    let turn = Turn::new(attacks).crit_rule(rule).defenses(defenses);
    Ok(reader.damage(request, "rider", true)?.into_iter().fold(turn, Turn::rider))
}

fn read_attack(fields: &mut Fields<'_>, reader: &mut Reader<'_>) -> Result<Attack> {
    let roll = reader.roll(fields)?;
    let damage = reader.damage(fields, "damage", true)?.ok_or_else(|| fields.missing("damage"))?;
    Ok(Attack::new(roll, damage)
        .count(fields.optional::<Positive>("count")?.map_or(1, |count| count.0))
        .crit_on(fields.optional::<Within<u8, 2, 20>>("crit_on")?.map_or(20, |natural| natural.0))
        .auto_crit(fields.flag("auto_crit")?)
        .crit_damage(reader.damage(fields, "crit_damage", false)?.unwrap_or_default())
        .miss_damage(reader.damage(fields, "miss_damage", false)?.unwrap_or_default())
        .no_rider(fields.flag("no_rider")?))
}

/// `hp` and `rounds`, if the request asks for the chance to kill.
pub(crate) fn read_kill(request: &mut Fields<'_>) -> Result<Option<(u32, u32)>> {
    let (hp, rounds) = match (request.optional::<Positive>("hp")?, request.optional("rounds")?) {
        (None, None) => return Ok(None),
        (None, Some(_)) => return Err(syntax("`rounds` needs `hp`")),
        (Some(hp), rounds) => (hp.0, rounds.map_or(1, |rounds: Positive| rounds.0)),
    };
    // Without damage this is free, and it refuses too many rounds before any work is done.
    d20_odds::kill_chances(&Pmf::constant(0), hp, rounds).map(|_| Some((hp, rounds)))
}

fn put_damage(
    damage: &Pmf,
    kill: Option<(u32, u32)>,
    reply: &mut Reply<'_>,
    budget: &mut Budget,
) -> Result<()> {
    let kill =
        kill.map(|(hp, rounds)| kill_chances_within(damage, hp, rounds, budget)).transpose()?;
    reply
        .put_pmf("pmf", damage, budget)?
        .put("mean", damage.mean())
        .put_some("kill", kill.map(List));
    Ok(())
}

pub(crate) fn attack(
    request: &mut Fields<'_>,
    reply: &mut Reply<'_>,
    budget: &mut Budget,
) -> Result<()> {
    let mut reader = Reader::new(budget);
    let (ac, kill) = (request.required("ac")?, read_kill(request)?);
    let turn = read_turn(request, &mut reader)?;
    request.finish()?;

    let odds = turn.odds_within(ac, reader.budget)?;
    reply
        .put("hit", List(odds.hit_chances()))
        .put("crit", List(odds.crit_chances()))
        .put("any_hit", odds.any_hit_chance())
        .put("any_crit", odds.any_crit_chance());
    put_damage(odds.damage(), kill, reply, reader.budget)?;
    reader.finish(reply)
}

pub(crate) fn attack_sweep(
    request: &mut Fields<'_>,
    reply: &mut Reply<'_>,
    budget: &mut Budget,
) -> Result<()> {
    let mut reader = Reader::new(budget);
    let acs = request.required("ac_from")?..=request.required("ac_to")?;
    let turn = read_turn(request, &mut reader)?;
    request.finish()?;

    let rows = turn.sweep_within(acs, reader.budget)?.into_iter().map(|row| {
        object(move |cells| {
            cells
                .put("ac", row.ac())
                .put("mean", row.mean())
                .put("any_hit", row.any_hit_chance())
                .put("any_crit", row.any_crit_chance());
        })
    });
    reply.put("rows", List(rows));
    reader.finish(reply)
}

/// The fields of `save` other than `hp` and `rounds`.
pub(crate) fn read_save(request: &mut Fields<'_>, reader: &mut Reader<'_>) -> Result<Save> {
    let (dc, naturals) = (request.required("dc")?, request.flag("naturals")?);
    let check = reader.roll(request)?.against(dc).naturals(naturals);
    let damage =
        reader.damage(request, "damage", false)?.ok_or_else(|| request.missing("damage"))?;
    Ok(Save::new(check, damage)
        .on_success(request.parsed("on_success")?.unwrap_or_default())
        .evasion(request.flag("evasion")?)
        .defenses(defenses(request)?))
}

pub(crate) fn save(
    request: &mut Fields<'_>,
    reply: &mut Reply<'_>,
    budget: &mut Budget,
) -> Result<()> {
    let mut reader = Reader::new(budget);
    let (kill, save) = (read_kill(request)?, read_save(request, &mut reader)?);
    request.finish()?;

    let odds = save.odds_within(reader.budget)?;
    put_damage(odds.damage(), kill, reply.put("p", odds.pass_chance()), reader.budget)?;
    reader.finish(reply)
}
