//! The ops `species`, `stats`, `iv_range` and `team`.

use oddsmith_core::{Budget, Result};
use poke_mechanics::{IvSearch, Observation, Pokemon, Set, Species, Team, Type};

use super::pokemon::{self, DVS, GAME_BOY, Level, Origin, SIX, keyed, rules, stat_object, with};
use crate::batch::reply::{List, Text, ToJson, object};
use crate::batch::{Fields, Json, Reply};

pub(crate) fn species(
    request: &mut Fields<'_>,
    reply: &mut Reply<'_>,
    _: &mut Budget,
) -> Result<()> {
    let (rules, name) = (rules(request)?, request.required("name")?);
    request.finish()?;
    let species = Species::named(rules, name)?;
    reply
        .put("name", species.name())
        .put("number", species.number())
        .put("types", List(species.types().iter().map(Type::name)))
        .put("base_stats", keyed(SIX, species.base_stats()))
        .put("weight_hg", species.weight_hg())
        .put("catch_rate", species.catch_rate())
        .put("growth", species.curve().name())
        .put_some("ev_yield", species.ev_yield().map(|evs| keyed(SIX, evs)))
        .put_some("base_exp", species.base_exp());
    Ok(())
}

/// The Pokémon of op `stats`, and whether it was given stages.
pub(crate) fn read_stats(request: &mut Fields<'_>) -> Result<(Pokemon, bool)> {
    let rules = rules(request)?;
    let set = Origin::required(request, rules)?.into_set(rules);
    let (upbringing, training) = (pokemon::upbringing(request)?, pokemon::training(request)?);
    let boosts = pokemon::boosts(request)?;
    request.finish()?;
    Ok((with(training(upbringing(set)), boosts, Set::boosts).build()?, boosts.is_some()))
}

pub(crate) fn stats(request: &mut Fields<'_>, reply: &mut Reply<'_>, _: &mut Budget) -> Result<()> {
    let (pokemon, boosted) = read_stats(request)?;
    let hidden_power = pokemon.hidden_power().map(|hidden| {
        object(move |reply| {
            reply.put("type", hidden.kind().name()).put("power", hidden.power());
        })
    });
    reply
        .put("stats", keyed(SIX, pokemon.stats()))
        .put_some("boosted", boosted.then(|| keyed(SIX, pokemon.boosted())))
        .put_some("hidden_power", hidden_power);
    Ok(())
}

pub(crate) fn iv_range(
    request: &mut Fields<'_>,
    reply: &mut Reply<'_>,
    _: &mut Budget,
) -> Result<()> {
    let rules = rules(request)?;
    let search = match Origin::required(request, rules)? {
        Origin::Species(species) => IvSearch::new(species),
        Origin::BaseStats(base_stats) => IvSearch::from_base_stats(rules, base_stats),
    };
    let mut search = with(search, request.parsed("nature")?, IvSearch::nature);
    for seen in request.required::<Vec<&Json>>("observations")? {
        search = search.observation(seen.fields("an observation", observation)?);
    }
    request.finish()?;

    let fitting = search.solve()?;
    let (name, keys) = if rules.generation() <= 2 { ("dvs", GAME_BOY) } else { ("ivs", SIX) };
    reply.put(name, stat_object(keys, |stat| List(fitting[stat].iter().copied())));
    Ok(())
}

fn observation(fields: &mut Fields<'_>) -> Result<Observation> {
    let seen = Observation::new(fields.required::<Level>("level")?.0);
    let seen = with(seen, pokemon::evs(fields)?, Observation::evs);
    let seen = with(seen, pokemon::stat_exp(fields)?, |seen, exp| {
        GAME_BOY.iter().fold(seen, |seen, &(_, stat)| seen.stat_exp(stat, exp[stat]))
    });
    let stats = pokemon::some_stats::<u16, 1, 999>(fields, "stats", SIX)?.unwrap_or_default();
    Ok(pokemon::given(&stats).fold(seen, |seen, (stat, value)| seen.stat(stat, value)))
}

pub(crate) fn team(request: &mut Fields<'_>, reply: &mut Reply<'_>, _: &mut Budget) -> Result<()> {
    let (rules, paste) = (rules(request)?, request.required("paste")?);
    request.finish()?;
    reply.put("sets", List(Team::parse(rules, paste)?.iter().map(set)));
    Ok(())
}

fn set(pokemon: &Pokemon) -> impl ToJson {
    object(|reply| {
        reply
            .put_some("nickname", pokemon.nickname())
            .put_some("species", pokemon.species().map(Text))
            .put_some("gender", pokemon.gender().map(Text))
            .put_some("item", pokemon.item().map(Text))
            .put_some("ability", pokemon.ability().map(Text))
            .put_some("tera_type", pokemon.tera_type().map(Text))
            .put("level", pokemon.level().get())
            .put("moves", List(pokemon.moves().map(Text)))
            .put_some("nature", pokemon.nature().map(Text))
            .put_some("ivs", pokemon.ivs().map(|ivs| keyed(SIX, ivs)))
            .put_some("evs", pokemon.evs().map(|evs| keyed(SIX, evs)))
            .put_some("dvs", pokemon.dvs().map(|dvs| keyed(DVS, dvs)))
            .put_some("stat_exp", pokemon.stat_exp().map(|stat_exp| keyed(GAME_BOY, stat_exp)))
            .put("stats", keyed(SIX, pokemon.stats()));
    })
}
