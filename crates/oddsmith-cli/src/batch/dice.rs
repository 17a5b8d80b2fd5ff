//! The ops `dist`, `roll` and `simulate`.

use dice_engine::presets::TrialCount;
use dice_engine::{Die, Expr, Term};
use oddsmith_core::{Budget, Error, Result, Seeded, Simulation, System, Tally};

use super::fields::{Seed, Within};
use super::reply::{List, Text, ToJson, object};
use super::{Fields, Json, Reply, syntax};

pub(crate) fn read_expr(request: &mut Fields<'_>) -> Result<Expr> {
    let (text, dialect) =
        (request.required("expr")?, request.parsed("dialect")?.unwrap_or_default());
    let depth = request.optional::<i64>("explode_depth")?;
    let expr = Expr::parse(text, dialect)?;
    match depth {
        None => Ok(expr),
        Some(depth @ ..0) => Err(Error::out_of_range("`explode_depth`", depth, 0..=1000)),
        Some(depth) => expr.explode_depth(depth.try_into().unwrap_or(u32::MAX)),
    }
}

pub(super) fn dist(
    request: &mut Fields<'_>,
    reply: &mut Reply<'_>,
    budget: &mut Budget,
) -> Result<()> {
    let expr = read_expr(request)?;
    request.finish()?;
    let odds = expr.distribution_within(budget)?;
    reply.put_pmf("pmf", &odds, budget)?.put("mean", odds.mean()).put("variance", odds.variance());
    reply.put("min", odds.min()).put("max", odds.max());
    reply.put_some("truncated", odds.is_truncated().then_some(true));
    Ok(())
}

pub(super) fn roll(
    request: &mut Fields<'_>,
    reply: &mut Reply<'_>,
    budget: &mut Budget,
) -> Result<()> {
    let expr = read_expr(request)?;
    let source = (request.optional::<Vec<i64>>("faces")?, request.optional("seed")?);
    request.finish()?;
    let roll = match source {
        (Some(_), Some(_)) => Err(syntax("give `faces` or `seed`, but not both")),
        (Some(faces), None) => expr.replay_within(faces, budget),
        (None, Some(Seed(seed))) => expr.roll_within(&mut Seeded::new(seed), budget),
        (None, None) => expr.roll_within(&mut System::new(), budget),
    }?;
    let dice = roll.terms().flat_map(|term| term.dice());
    budget
        .spend_on_bytes(dice.map(text_bytes).sum())
        .map_err(|error| error.with_context("writing the reply"))?;
    reply.put("total", roll.total()).put("faces", List(roll.faces())).put("text", Text(&roll));
    reply
        .put("terms", List(roll.terms().map(term)))
        .put_some("truncated", roll.is_truncated().then_some(true));
    Ok(())
}

/// About how much of a reply a die takes: it stands in `faces`, `text` and `terms`.
fn text_bytes(die: Die) -> u64 {
    let digits = |number: i64| u64::from(number.unsigned_abs().checked_ilog10().unwrap_or(0));
    let keys = [
        !die.is_kept(),
        die.exploded(),
        die.is_extra(),
        die.face() != die.value(),
        die.successes().is_some(),
    ];
    12 + 2 * (digits(die.face()) + digits(die.value()))
        + 16 * keys.into_iter().map(u64::from).sum::<u64>()
}

fn term(term: Term<'_>) -> impl ToJson {
    object(move |reply| {
        reply.put("notation", term.notation()).put_some("label", term.label());
        reply.put("total", term.total()).put("dice", List(term.dice().map(die)));
    })
}

fn die(die: Die) -> impl ToJson {
    object(move |reply| {
        let flag = |set: bool| set.then_some(true);
        reply.put("value", die.value());
        reply.put_some("face", Some(die.face()).filter(|&face| face != die.value()));
        reply.put_some("fate", (!die.is_kept()).then(|| Text(die.fate())));
        reply.put_some("exploded", flag(die.exploded())).put_some("extra", flag(die.is_extra()));
        reply.put_some("successes", die.successes());
        reply.put_some("critical_success", flag(die.is_critical_success()));
        reply.put_some("critical_failure", flag(die.is_critical_failure()));
    })
}

pub(super) fn simulate(
    request: &mut Fields<'_>,
    reply: &mut Reply<'_>,
    budget: &mut Budget,
) -> Result<()> {
    let expr = read_expr(request)?;
    let (trials, clamped) = request.trials()?;
    let seed = request.seed_or_fresh()?;
    request.finish()?;
    write_tally(reply, &expr.simulate_with(Simulation::new(trials, seed).budget(budget))?, seed);
    reply.put_some("clamped", clamped.then_some(true));
    Ok(())
}

pub(crate) fn write_tally(reply: &mut Reply<'_>, tally: &Tally, seed: u64) {
    reply.put("trials", tally.trials()).put("counts", List(tally.iter()));
    reply.put("seed", Text(seed)).put("algorithm", Expr::SIMULATION_ALGORITHM);
}

impl Fields<'_> {
    /// The `trials` field, an integer or a text as typed into a form, and whether it was clamped.
    pub(crate) fn trials(&mut self) -> Result<(u64, bool)> {
        match self.required::<&Json>("trials")? {
            Json::Text(text) => {
                text.parse().map(|count: TrialCount| (count.get(), count.was_clamped()))
            }
            // More than any budget allows, which the run will say.
            Json::Float(huge) if *huge >= 2f64.powi(64) => Ok((u64::MAX, false)),
            _ => self
                .required("trials")
                .map(|Within::<u64, 1, { u64::MAX as i128 }>(trials)| (trials, false)),
        }
    }
}
