//! The ops `bulk` and `least_evs`.

use oddsmith_core::{Budget, Error, Probability, Result};
use poke_mechanics::{Attack, Bulk, Set, Spread, Stat};

use super::damage::{UseCount, exclude, field, move_use};
use super::pokemon::{self, Origin, battler, rules, with};
use crate::batch::fields::Within;
use crate::batch::reply::object;
use crate::batch::{Fields, Reply};

pub(crate) fn bulk(
    request: &mut Fields<'_>,
    reply: &mut Reply<'_>,
    budget: &mut Budget,
) -> Result<()> {
    let rules = rules(request)?;
    let set = Origin::required(request, rules)?.into_set(rules);
    let upbringing = pokemon::upbringing(request)?;
    let set = with(upbringing(set), pokemon::types(request)?, Set::types);
    let evs = request.required::<Within<u16, 0, 510>>("budget")?.0;
    let stat = match request.optional("stat")? {
        None | Some("def") => Stat::Def,
        Some("spd") => Stat::Spd,
        Some(other) => return Err(Error::unknown_name("defence", other, ["def", "spd"])),
    };
    let against = request.object("against", |fields| {
        let attacker = battler(fields, "attacker", rules)?;
        Ok((attacker, move_use(fields, rules)?, field(fields)?, count(fields, "uses")?))
    })?;

    if let Some((attacker, used, field, uses)) = against {
        exclude(request, "against", &["effectiveness", "stab", "hits"])?;
        request.finish()?;
        let defender = set.build()?;
        let bulk = Bulk::new(&defender, stat, evs);
        let best = bulk.against_within(&attacker, used, field, uses, budget)?;
        put_spread(reply, &best, stat).put("ko", best.chance());
    } else {
        let effectiveness = request.parsed("effectiveness")?.unwrap_or_default();
        let (hits, stab) = (count(request, "hits")?, request.flag("stab")?);
        request.finish()?;
        let best = Bulk::new(&set.build()?, stat, evs).by_measure(hits, effectiveness, stab)?;
        put_spread(reply, &best, stat).put("score", best.score());
    }
    Ok(())
}

pub(crate) fn least_evs(
    request: &mut Fields<'_>,
    reply: &mut Reply<'_>,
    budget: &mut Budget,
) -> Result<()> {
    let rules = rules(request)?;
    let attacker = battler(request, "attacker", rules)?;
    let defender = battler(request, "defender", rules)?;
    let attack =
        Attack::new(&attacker, &defender, move_use(request, rules)?).field(field(request)?);
    let uses = count(request, "uses")?;
    let chance = request.optional("chance")?.unwrap_or(Probability::ONE);
    request.finish()?;

    let least = attack.least_evs_within(uses, &chance, budget)?;
    reply.put("stat", least.stat().name()).put_some("evs", least.evs());
    Ok(())
}

fn count<'a>(fields: &mut Fields<'a>, name: &'a str) -> Result<u8> {
    Ok(fields.optional::<UseCount>(name)?.map_or(1, |count| count.0))
}

fn put_spread<'r, 'a, T>(
    reply: &'r mut Reply<'a>,
    best: &Spread<T>,
    stat: Stat,
) -> &'r mut Reply<'a> {
    let pair = |hp: u16, defense: u16| {
        object(move |reply| {
            reply.put("hp", hp).put(stat.name(), defense);
        })
    };
    let stats = best.pokemon().stats();
    reply
        .put("evs", pair(best.hp_evs().into(), best.defense_evs().into()))
        .put("stats", pair(stats.hp, stats[stat]))
}
