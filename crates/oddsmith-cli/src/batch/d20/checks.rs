//! The ops `check`, `table`, `degrees`, `contest`, `group` and `death_saves`.

use std::cmp::Ordering;

use d20_odds::{Check, Contest, DeathSaves, Degree, DegreeCheck, Fate, Group, Mode, Roll, Table};
use oddsmith_core::{Budget, Result};

use super::Reader;
use super::reader::each;
use crate::batch::fields::Within;
use crate::batch::reply::{List, object};
use crate::batch::{Fields, Json, Reply, syntax};

pub(crate) fn read_check(request: &mut Fields<'_>, reader: &mut Reader<'_>) -> Result<Check> {
    let dc = match (request.optional("dc")?, request.optional::<&Json>("target")?) {
        (Some(dc), None) => dc,
        (None, None) => return Err(request.missing("dc` or `target")),
        (Some(_), Some(_)) => return Err(syntax("give `dc` or `target`, not both")),
        (None, Some(_)) if request.optional::<&Json>("modifier")?.is_some() => {
            return Err(syntax("`target` has the `modifier` taken off already; give `dc` with it"));
        }
        (None, Some(_)) => request.required::<Within<i32, 1, 20>>("target")?.0,
    };
    Ok(reader.roll(request)?.against(dc).naturals(request.flag("naturals")?))
}

pub(crate) fn check(
    request: &mut Fields<'_>,
    reply: &mut Reply<'_>,
    budget: &mut Budget,
) -> Result<()> {
    let mut reader = Reader::new(budget);
    let check = read_check(request, &mut reader)?;
    request.finish()?;
    reply.put("p", check.chance_within(reader.budget)?);
    reader.finish(reply)
}

pub(crate) fn read_table(request: &mut Fields<'_>, reader: &mut Reader<'_>) -> Result<Table> {
    Ok(Table::new(reader.options(request, Roll::new(0))?).naturals(request.flag("naturals")?))
}

pub(crate) fn table(
    request: &mut Fields<'_>,
    reply: &mut Reply<'_>,
    budget: &mut Budget,
) -> Result<()> {
    let mut reader = Reader::new(budget);
    let table = read_table(request, &mut reader)?;
    request.finish()?;

    let rows = table.rows_within(reader.budget)?.into_iter().map(|row| {
        object(move |cells| {
            cells
                .put("target", row.dc())
                .put("normal", row.normal_chance())
                .put("advantage", row.advantage_chance())
                .put("disadvantage", row.disadvantage_chance())
                .put("gain", row.gain());
        })
    });
    let mean = |mode| Ok((mode, table.mean_within(mode, reader.budget)?));
    let modes = [Mode::Normal, Mode::Advantage, Mode::Disadvantage];
    let means = modes.into_iter().map(mean).collect::<Result<Vec<_>>>()?;
    let means =
        object(|cells| means.iter().for_each(|(mode, mean)| _ = cells.put(mode.name(), mean)));
    reply.put("rows", List(rows)).put("means", means);
    reader.finish(reply)
}

pub(crate) fn read_degrees(
    request: &mut Fields<'_>,
    reader: &mut Reader<'_>,
) -> Result<DegreeCheck> {
    let (dc, shift) = (request.required("dc")?, request.optional("shift")?.unwrap_or(0));
    Ok(DegreeCheck::new(reader.roll(request)?, dc).shift(shift))
}

pub(crate) fn degrees(
    request: &mut Fields<'_>,
    reply: &mut Reply<'_>,
    budget: &mut Budget,
) -> Result<()> {
    let mut reader = Reader::new(budget);
    let check = read_degrees(request, &mut reader)?;
    request.finish()?;
    let degrees = check.distribution_within(reader.budget)?;
    for &degree in Degree::ALL {
        reply.put(degree.name(), degrees.chance(degree));
    }
    reader.finish(reply)
}

pub(crate) fn read_contest(request: &mut Fields<'_>, reader: &mut Reader<'_>) -> Result<Contest> {
    let mut side = |name| {
        request
            .required::<&Json>(name)?
            .fields(name, |side| reader.roll(side).map_err(|error| error.with_context(name)))
    };
    Ok(Contest::new(side("a")?, side("b")?))
}

pub(crate) fn contest(
    request: &mut Fields<'_>,
    reply: &mut Reply<'_>,
    budget: &mut Budget,
) -> Result<()> {
    let mut reader = Reader::new(budget);
    let contest = read_contest(request, &mut reader)?;
    request.finish()?;
    let order = contest.distribution_within(reader.budget)?;
    reply
        .put("win", order.chance(Ordering::Greater))
        .put("tie", order.chance(Ordering::Equal))
        .put("lose", order.chance(Ordering::Less));
    reader.finish(reply)
}

pub(crate) fn read_group(request: &mut Fields<'_>, reader: &mut Reader<'_>) -> Result<Group> {
    let (dc, naturals) = (request.required("dc")?, request.flag("naturals")?);
    let need = request.optional::<Within<u32, 0, 1000>>("need")?;
    let member = |member: &mut Fields<'_>| Ok(reader.roll(member)?.against(dc).naturals(naturals));
    let group = Group::new(each(request, "members", member)?);
    Ok(need.into_iter().fold(group, |group, need| group.need(need.0)))
}

pub(crate) fn group(
    request: &mut Fields<'_>,
    reply: &mut Reply<'_>,
    budget: &mut Budget,
) -> Result<()> {
    let mut reader = Reader::new(budget);
    let group = read_group(request, &mut reader)?;
    request.finish()?;
    let odds = group.odds_within(reader.budget)?;
    reply.put("p", odds.chance()).put_pmf("pmf", odds.passes(), reader.budget)?;
    reader.finish(reply)
}

pub(crate) fn read_death_saves(
    request: &mut Fields<'_>,
    reader: &mut Reader<'_>,
) -> Result<DeathSaves> {
    let mut so_far =
        |name| request.optional::<Within<u8, 0, 2>>(name).map(|n| n.map_or(0, |n| n.0));
    let (successes, failures) = (so_far("successes")?, so_far("failures")?);
    Ok(DeathSaves::new(reader.roll(request)?).successes(successes).failures(failures))
}

pub(crate) fn death_saves(
    request: &mut Fields<'_>,
    reply: &mut Reply<'_>,
    budget: &mut Budget,
) -> Result<()> {
    let mut reader = Reader::new(budget);
    let saves = read_death_saves(request, &mut reader)?;
    request.finish()?;
    let fates = saves.distribution_within(reader.budget)?;
    for fate in [Fate::Stable, Fate::Revived, Fate::Dead] {
        reply.put(fate.name(), fates.chance(fate));
    }
    reader.finish(reply)
}
