//! Catching and experience.

mod api;
mod exp;
mod plans;
mod played;
mod quirks;
mod refusals;

use poke_mechanics::{Ball, Catch, ErrorKind, Result, Rules};

/// The rules that have wild Pokémon: all but Champions.
const WILD: &[Rules] = Rules::ALL.split_at(Rules::Champions as usize).0;

fn kind<T>(result: Result<T>) -> Option<ErrorKind> {
    result.err().map(|error| error.kind())
}

/// A target for which every ball of every ruleset has the facts that it needs.
fn known(rules: Rules, catch_rate: u8) -> Catch {
    let water = poke_mechanics::Type::Water;
    let catch = Catch::new(rules, catch_rate).max_hp(120).level(25).user_level(60);
    catch.types(water).weight_hg(2500).base_speed(100)
}

fn balls(rules: Rules) -> impl Iterator<Item = Ball> {
    Ball::ALL.iter().copied().filter(move |ball| ball.exists_in(rules))
}
