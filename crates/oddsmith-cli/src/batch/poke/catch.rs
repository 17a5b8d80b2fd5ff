//! The ops `catch`, `catch_sim` and `best_ball`.

use oddsmith_core::{Budget, Probability, Result, Simulation};
use poke_mechanics::{Ball, Catch, Species, Throw};

use super::pokemon::{self, FinishedStat, Level, rules, with};
use crate::batch::fields::Within;
use crate::batch::reply::{List, Text, object};
use crate::batch::{Fields, Reply};

/// The target and the battle: every field that the three ops share.
pub(crate) fn read_catch(request: &mut Fields<'_>) -> Result<Catch> {
    let rules = rules(request)?;
    let species = request.optional("species")?.map(|name| Species::named(rules, name));
    let rate = request.optional::<Within<u8, 1, 255>>("catch_rate")?.map(|rate| rate.0);
    let mut catch = match (species.transpose()?, rate) {
        (Some(species), _) => with(Catch::from_species(species), rate, Catch::catch_rate),
        (None, Some(rate)) => Catch::new(rules, rate),
        (None, None) => return Err(request.missing("catch_rate` or `species")),
    };
    let status = request.optional::<&str>("status")?;
    let status = status.filter(|status| !status.trim().eq_ignore_ascii_case("none"));
    catch = with(catch, status.map(str::parse).transpose()?, |c, s| c.status(Some(s)));
    catch = with(catch, pokemon::types(request)?, Catch::types);

    // Each field has the name of its setter.
    macro_rules! set {
        ($($number:ident: $range:ty),*; $($flag:ident),*; $($keyword:ident),*) => {
            $(catch = with(catch, request.optional(stringify!($number))?, |c, n: $range| c.$number(n.0));)*
            $(catch = with(catch, request.optional(stringify!($flag))?, Catch::$flag);)*
            $(catch = with(catch, request.parsed(stringify!($keyword))?, Catch::$keyword);)*
        };
    }
    set!(
        max_hp: FinishedStat, hp: FinishedStat, level: Level, user_level: Level,
        turn: Within<u16, 1, 9999>, weight_hg: Within<u16, 1, 9999>, base_speed: Within<u8, 1, 255>,
        dex_caught: Within<u16, 0, 9999>, badges: Within<u8, 0, 8>,
        safari_factor: Within<u8, 0, 20>, safari_stage: Within<i8, -6, 6>,
        capture_power: Within<u8, 0, 3>;
        dark, registered, moon_stone, flees, ultra_beast, same_species, catching_charm, off_guard;
        encounter, gender, user_gender, game
    );
    Ok(catch)
}

pub(crate) fn read_ball(request: &mut Fields<'_>) -> Result<Ball> {
    Ok(request.parsed("ball")?.unwrap_or_default())
}

pub(crate) fn catch(
    request: &mut Fields<'_>,
    reply: &mut Reply<'_>,
    budget: &mut Budget,
) -> Result<()> {
    let (catch, ball) = (read_catch(request)?, read_ball(request)?);
    let confidence = request.optional::<Probability>("confidence")?;
    let balls = request.optional::<Within<u32, 0, 999>>("balls")?;
    request.finish()?;

    let throw = catch.throw(ball)?;
    let throws = confidence.map(|confidence| throw.throws_for_within(&confidence, budget));
    reply
        .put("p", throw.chance())
        .put_some("a", throw.modified_rate())
        .put_some("b", throw.shake_threshold())
        .put_some("shakes", throw.shakes().as_ref().map(|shakes| List(shakes.iter())))
        .put_some("critical", throw.critical_chance())
        .put_some("mean_throws", throw.mean_throws())
        .put_some("throws", throws.transpose()?)
        .put_some("p_within", balls.map(|balls| throw.chance_in(balls.0)).transpose()?);
    Ok(())
}

pub(crate) fn catch_sim(
    request: &mut Fields<'_>,
    reply: &mut Reply<'_>,
    budget: &mut Budget,
) -> Result<()> {
    let (catch, ball) = (read_catch(request)?, read_ball(request)?);
    let (trials, clamped) = request.trials()?;
    let seed = request.seed_or_fresh()?;
    request.finish()?;

    let tally = catch.throw(ball)?.simulate_with(Simulation::new(trials, seed).budget(budget))?;
    reply
        .put("trials", tally.trials())
        .put("caught", tally.count(true))
        .put("seed", Text(seed))
        .put("algorithm", Throw::SIMULATION_ALGORITHM)
        .put_some("clamped", clamped.then_some(true));
    Ok(())
}

pub(crate) fn best_ball(
    request: &mut Fields<'_>,
    reply: &mut Reply<'_>,
    _: &mut Budget,
) -> Result<()> {
    let catch = read_catch(request)?;
    request.finish()?;

    let ranking = catch.rank_balls()?;
    let row = |(ball, throw): (Ball, Throw)| {
        object(move |row| {
            row.put("ball", ball.name()).put("p", throw.chance());
        })
    };
    let undefined = List(ranking.undefined().map(Ball::name));
    reply
        .put("balls", List(ranking.ranked().map(row)))
        .put("undecided", List(ranking.undecided().map(Ball::name)))
        .put_some("undefined", (undefined.0.len() > 0).then_some(undefined));
    Ok(())
}
