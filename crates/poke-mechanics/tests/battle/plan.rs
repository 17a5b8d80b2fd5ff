//! EV planning against trying every spread.

use std::cmp::Reverse;

use poke_mechanics::Rules::{Gen2, Gen3, Gen4, Gen5, Gen9, Guide};
use poke_mechanics::{
    Attack, Bulk, Effectiveness, ErrorKind, Field, Fraction, Item, Move, Pokemon, Probability, Stat,
};
use proptest::{prelude::*, sample::select};

use crate::{kind, named, seeded};

/// The EVs of the spread that makes `badness` least, by the rule for ties.
fn try_all<T: Ord>(
    pokemon: &Pokemon,
    stat: Stat,
    evs: u16,
    badness: impl Fn(&Pokemon) -> T,
) -> (T, u8, u8) {
    let steps = || (0..=252u8).step_by(4);
    let pairs = steps().flat_map(|hp| steps().map(move |defense| (hp, defense)));
    let scored = pairs.filter_map(|(hp, defense)| {
        let sum = Some(u16::from(hp) + u16::from(defense)).filter(|&sum| sum <= evs)?;
        let trained = pokemon.to_set().ev(Stat::Hp, hp).ev(stat, defense).build().ok()?;
        Some((badness(&trained), sum, Reverse(hp), defense))
    });
    let (least, _, Reverse(hp), defense) = scored.min().unwrap();
    (least, hp, defense)
}

const SPECIES: &[&str] = &["Blissey", "Shuckle", "Skarmory", "Pikachu", "Shedinja", "Swampert"];

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_guides_measure_equals_trying_all(
        (rules, species) in (select(&[Guide, Gen3, Gen9][..]), select(SPECIES)),
        (level, evs, speed_evs) in (1..=100u8, 0..=510u16, select(&[0, 252][..])),
        (hits, effectiveness, stab) in (1..=10u8, select(&Effectiveness::ALL[1..]), any::<bool>()),
    ) {
        let pokemon = named(rules, species).level(level).ev(Stat::Spe, speed_evs).build()?;
        let toll = Fraction::from(2 * hits)
            * effectiveness.name().parse::<Fraction>()?
            * if stab { Fraction::new(3, 2)? } else { Fraction::ONE };
        let (Reverse(score), hp, defense) = try_all(&pokemon, Stat::Spd, evs, |trained| {
            let stats = trained.stats();
            Reverse((Fraction::from(stats.hp - 1) - &toll) * Fraction::from(stats.spd))
        });
        let best = Bulk::new(&pokemon, Stat::Spd, evs).by_measure(hits, effectiveness, stab)?;
        prop_assert_eq!((best.score(), best.hp_evs(), best.defense_evs()), (score, hp, defense));
    }

    #[test]
    fn bulk_against_an_attack_equals_trying_all(
        (rules, species) in (select(&[Guide, Gen4, Gen5, Gen9][..]), select(SPECIES)),
        name in select(&[Move::Crunch, Move::RockBlast, Move::Superpower, Move::Brine][..]),
        (level, evs, berry) in (10..=50u8, 0..=400u16, prop::bool::weighted(0.2)),
    ) {
        let attacker = named(rules, "Tyranitar").level(level).build()?;
        let item = (berry && rules != Guide && name != Move::RockBlast).then_some(Item::SitrusBerry);
        let defender = named(rules, species).level(level).item(item).build()?;
        let stat = if name == Move::Brine { Stat::Spd } else { Stat::Def };
        // The first number of uses that threatens the untrained defender is where EVs matter.
        let threat = Attack::new(&attacker, &defender, name).knock_out(4)?;
        let uses = 1 + threat.chances().take(3).filter(|c| *c == Probability::ZERO).count() as u8;

        let expected = try_all(&defender, stat, evs, |trained| {
            Attack::new(&attacker, trained, name).knock_out(uses).unwrap().chance()
        });
        let best = Bulk::new(&defender, stat, evs).against(&attacker, name, Field::new(), uses)?;
        prop_assert_eq!((best.chance(), best.hp_evs(), best.defense_evs()), expected);
    }

    #[test]
    fn least_evs_equal_trying_all(
        (rules, species) in (select(&[Guide, Gen3, Gen9][..]), select(SPECIES)),
        (level, spent, tenths) in (20..=100u8, select(&[0, 60, 252][..]), 1..=10u128),
    ) {
        let attacker = named(rules, "Salamence").level(level).ev(Stat::Spe, 252).ev(Stat::Hp, spent);
        let (bare, defender) = (attacker.clone().build()?, named(rules, species).level(level).build()?);
        let attack = Attack::new(&bare, &defender, Move::Fly);
        let wanted = Probability::new(tenths, 10)?;
        // One use fewer than it needs untrained.
        let uses = attack.knock_out(10)?.chances().filter(|c| *c < wanted).count().max(1) as u8;

        let expected = (0..=252).step_by(4).find(|&evs| {
            attacker.clone().ev(Stat::Atk, evs).build().is_ok_and(|trained| {
                Attack::new(&trained, &defender, Move::Fly).knock_out(uses).unwrap().chance() >= wanted
            })
        });
        prop_assert_eq!(attack.least_evs(uses, &wanted)?.evs(), expected);
    }
}

#[test]
fn least_evs_go_into_the_stat_that_the_move_uses() {
    let mew = named(Gen9, "Mew").build().unwrap();
    let stat = |name| Attack::new(&mew, &mew, name).least_evs(1, &Probability::ONE).unwrap().stat();
    assert_eq!(
        [Move::Tackle, Move::Psyshock, Move::BodyPress].map(stat),
        [Stat::Atk, Stat::Spa, Stat::Def]
    );
}

#[test]
fn gens_1_and_2_have_no_evs_to_plan() {
    let mew = named(Gen2, "Mew").build().unwrap();
    let least = Attack::new(&mew, &mew, Move::Surf).least_evs(1, &Probability::ONE);
    assert_eq!(kind(least), Some(ErrorKind::Unsupported));
    let bulk = Bulk::new(&mew, Stat::Def, 252).by_measure(1, Effectiveness::Neutral, false);
    assert_eq!(kind(bulk), Some(ErrorKind::Unsupported));
}
