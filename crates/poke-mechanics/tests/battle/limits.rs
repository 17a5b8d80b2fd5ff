//! Extreme input gets an answer or a typed error. Overflow checks are on in tests.

use poke_mechanics::ErrorKind::{Undefined, Unsupported};
use poke_mechanics::Rules::{Gen2, Gen3, Gen4, Gen9};
use poke_mechanics::{
    Ability, Attack, Budget, Bulk, Category, Effectiveness, Error, ErrorKind, Field, Item, Move,
    MoveUse, Probability, RawAttack, Rules, Set, Stat, Status, Team, Terrain, Type, Uses, Weather,
};
use proptest::{option, prelude::*, sample::select};

use crate::{kind, named, seeded};

fn extreme(rules: Rules) -> impl Strategy<Value = Set> {
    let stats = prop::array::uniform6(select(&[1, 2, 255, 256, 999][..]));
    let stages = prop::array::uniform5(select(&[-6, 0, 6][..]));
    let species = select(&["Pikachu", "Marowak", "Ditto", "Gengar", "Parasect"][..]);
    let gear = (select(Item::ALL), select(Ability::ALL), option::of(select(Status::ALL)));
    (stats, stages, species, select(&[1u8, 100][..]), gear, any::<bool>()).prop_map(
        move |(stats, [atk, def, spa, spd, spe], species, level, (item, ability, status), hurt)| {
            let level = if rules == Rules::Champions { 50 } else { level };
            let set = named(rules, species).level(level).boosts([0, atk, def, spa, spd, spe]);
            let set =
                poke_mechanics::Stat::ALL.iter().zip(stats).fold(set, |s, (&k, v)| s.stat(k, v));
            let game = rules != Rules::Guide;
            set.hp(hurt.then_some(1))
                .item(Some(item).filter(|item| game && item.exists_in(rules)))
                .ability(Some(ability).filter(|ability| game && ability.exists_in(rules)))
                .ability_active(true)
                .status(status.filter(|_| game))
        },
    )
}

/// Whether an error is one of those that well-formed but extreme input may meet.
fn has_a_cause(error: &Error) -> bool {
    let causes: &[&str] = match error.kind() {
        Unsupported => &["is not covered", "does not have", "gives no numbers", "takes no `power`"],
        Undefined => &["needs a `p", "needs the `damage_taken`", "needs the gender"],
        _ => &[],
    };
    causes.iter().any(|cause| error.to_string().contains(cause))
}

/// Rules, and a damaging move that they have.
fn rules_and_move() -> impl Strategy<Value = (Rules, Move)> {
    let damaging = |&(rules, name): &(Rules, Move)| {
        name.data(rules).is_ok_and(|data| data.category() != Category::Status)
    };
    (select(Rules::ALL), select(Move::ALL)).prop_filter("a damaging move", damaging)
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn extreme_attacks_give_ordered_rolls_and_rising_odds(
        (attacker, defender, name) in rules_and_move().prop_flat_map(|(rules, name)| (extreme(rules), extreme(rules), Just(name))),
        (power, crit) in (option::weighted(0.3, select(&[1, 999][..])), any::<bool>()),
        (weather, terrain) in (option::weighted(0.2, select(Weather::ALL)), option::weighted(0.1, select(Terrain::ALL))),
        per_turn in select(&[-999, -1, 0, 999][..]),
    ) {
        let (attacker, defender) = (attacker.build()?, defender.build()?);
        let used = MoveUse::new(name).crit(crit).streak(u32::MAX);
        let attack = Attack::new(&attacker, &defender, power.map_or(used, |power| used.power(power)))
            .field(Field::new().weather(weather).terrain(terrain));
        let frozen = |error: &Error| attacker.rules() == Rules::Gen1 && error.kind() == Undefined;
        match attacker.self_hit(Field::new()) {
            Ok(damage) => prop_assert!(!damage.rolls().is_empty()),
            Err(error) => prop_assert!(frozen(&error) || has_a_cause(&error), "{error}"),
        }
        match (attack.damage(), attack.knock_out(Uses::new(2).hp_per_turn(per_turn))) {
            (Ok(damage), Ok(odds)) => {
                prop_assert_eq!(odds.damage(), &damage);
                let may_wrap = attacker.rules().generation() >= 5;
                prop_assert!(may_wrap || damage.hit_rolls().all(<[u16]>::is_sorted));
                prop_assert!(odds.chances().is_sorted() && odds.to_string().contains("KO"));
            }
            (Ok(_), Err(error)) => prop_assert!(frozen(&error) || has_a_cause(&error), "{error}"),
            (Err(error), odds) => {
                prop_assert!(frozen(&error) || has_a_cause(&error), "{error}");
                prop_assert_eq!(odds, Err(error));
            }
        }
    }

    #[test]
    fn any_text_is_a_team_or_a_fault_within_it(paste in "(Mew|EVs|Level|Nature|[-:/@()=é \r\n0-9]|HP){0,12}") {
        if let Err(fault) = Team::parse(Gen2, &paste) {
            prop_assert!(fault.span().is_some_and(|span| span.end <= paste.chars().count()));
        }
    }
}

#[test]
fn rolls_above_65535_are_refused_to_gen_4_and_then_wrap() {
    // The base is 42 × 50 × attack ÷ 50 + 2.
    let top = |rules, attack| {
        RawAttack::new(rules, 100, 50, attack, 1).damage().map(|d| *d.range().end())
    };
    let wrapped = RawAttack::new(Gen9, 100, 50, 1561, 1).damage().unwrap();
    assert_eq!(wrapped.rolls()[14..], [64_908, (65_564 % 65_536) as u16]);
    for rules in [Gen3, Gen4] {
        assert_eq!(top(rules, 1560), Ok(65522));
        assert_eq!(kind(top(rules, 1561)), Some(ErrorKind::Unsupported));
        let most = RawAttack::new(rules, 100, 999, 9999, 1).stab(true).crit(true);
        for effectiveness in [Effectiveness::Quarter, Effectiveness::Quadruple] {
            assert_eq!(
                kind(most.effectiveness(effectiveness).damage()),
                Some(ErrorKind::Unsupported)
            );
        }
    }
}

#[test]
fn a_huge_product_keeps_32_bits() {
    // 42 × 999 × 999 ÷ 50 + 2 = 838,322. STAB makes it 1,257,483, too big for 32-bit 4096ths.
    let attacker = Set::from_stats(Gen9, [999; 6]).types(Type::Normal).status(Status::Burn);
    let defender =
        Set::from_stats(Gen9, [1; 6]).types([Type::Rock, Type::Steel]).ability(Ability::Multiscale);
    let (attacker, defender) = (attacker.build().unwrap(), defender.build().unwrap());
    let attack = Attack::new(&attacker, &defender, MoveUse::new(Move::Tackle).power(999));
    let damage = attack.field(Field::new().reflect(true)).damage().unwrap();
    let after_stab = (838_322u64 * 6144 % (1 << 32) + 2047) / 4096;
    assert_eq!(u64::from(damage.rolls()[15]), (after_stab / 4 / 2 + 1) / 4);
}

#[test]
fn the_biggest_ordinary_questions_fit_the_default_budget() {
    let attacker = named(Gen9, "Mew").level(35).build().unwrap();
    let blissey = named(Gen9, "Blissey").build().unwrap();
    let bomb = Attack::new(&attacker, &blissey, Move::PopulationBomb);
    assert!(bomb.knock_out(Uses::new(10).auto_crit_chance().hp_per_turn(9)).is_ok());
    assert!(bomb.least_evs(10, &Probability::ONE).is_ok());
    assert!(
        Bulk::new(&blissey, Stat::Def, 510)
            .against(&attacker, Move::PopulationBomb, Field::new(), 10)
            .is_ok()
    );
}

#[test]
fn work_is_paid_for() {
    let mew = named(Gen9, "Mew").build().unwrap();
    let attack = Attack::new(&mew, &mew, Move::RockBlast);
    let small = || Budget::new(10_000);
    assert_eq!(kind(attack.knock_out_within(10, &mut small())), Some(ErrorKind::Limit));
    assert_eq!(
        kind(attack.least_evs_within(3, &Probability::ONE, &mut small())),
        Some(ErrorKind::Limit)
    );
    let bulk = Bulk::new(&mew, Stat::Def, 510).against_within(
        &mew,
        Move::RockBlast,
        Field::new(),
        5,
        &mut small(),
    );
    assert_eq!(kind(bulk), Some(ErrorKind::Limit));

    // A fraction of 50,000 digits is refused before any of the budget is spent.
    let (huge, mut budget) =
        (Probability::new(1, 10).unwrap().pow(50_000).unwrap(), Budget::default());
    let refused = attack.knock_out_within(Uses::new(10).crit_chance(huge), &mut budget);
    assert_eq!((kind(refused), budget), (Some(ErrorKind::Limit), Budget::default()));
}
