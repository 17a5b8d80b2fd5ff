//! The ops `exp_at`, `level_at` and `exp_gain`.

use oddsmith_core::{Budget, Result};
use poke_mechanics::{Curve, ExpGain, Rules};

use super::pokemon::{Level, rules, with};
use crate::batch::fields::Within;
use crate::batch::{Fields, Reply};

pub(crate) fn read_curve(request: &mut Fields<'_>) -> Result<(Rules, Curve)> {
    Ok((rules(request)?, request.required::<&str>("curve")?.parse()?))
}

pub(crate) fn read_gain(request: &mut Fields<'_>) -> Result<ExpGain> {
    type Party<const LEAST: i128> = Within<u8, LEAST, 6>;
    let rules = rules(request)?;
    let Within(base_exp) = request.required::<Within<u16, 1, 999>>("base_exp")?;
    let mut gain = ExpGain::new(rules, base_exp, request.required::<Level>("level")?.0);

    // Each field has the name of its setter.
    macro_rules! set {
        ($($number:ident: $range:ty),*; $($flag:ident),*) => {
            $(gain = with(gain, request.optional(stringify!($number))?, |g, n: $range| g.$number(n.0));)*
            $(gain = with(gain, request.optional(stringify!($flag))?, ExpGain::$flag);)*
        };
    }
    set!(
        user_level: Level, participants: Party<1>, exp_share_holders: Party<0>, party_size: Party<1>;
        trainer, traded, foreign, participated, exp_share, lucky_egg, overdue, affection, exp_charm
    );
    Ok(gain)
}

pub(crate) fn exp_at(
    request: &mut Fields<'_>,
    reply: &mut Reply<'_>,
    _: &mut Budget,
) -> Result<()> {
    let ((rules, curve), Within(level)) =
        (read_curve(request)?, request.required::<Level>("level")?);
    request.finish()?;
    reply.put("exp", curve.exp_at(rules, level)?);
    Ok(())
}

pub(crate) fn level_at(
    request: &mut Fields<'_>,
    reply: &mut Reply<'_>,
    _: &mut Budget,
) -> Result<()> {
    let ((rules, curve), exp) = (read_curve(request)?, request.required("exp")?);
    request.finish()?;
    let progress = curve.level_at(rules, exp)?;
    reply.put("level", progress.level().get()).put("to_next", progress.to_next());
    Ok(())
}

pub(crate) fn exp_gain(
    request: &mut Fields<'_>,
    reply: &mut Reply<'_>,
    _: &mut Budget,
) -> Result<()> {
    let gain = read_gain(request)?;
    request.finish()?;
    reply.put("exp", gain.exp()?);
    Ok(())
}
