//! Facts that are missing, out of range or of another generation, and the ends of every range.

use poke_mechanics::ErrorKind::{OutOfRange, Syntax, Undefined, UnknownName, Unsupported};
use poke_mechanics::{Ball, Catch, Encounter, Game, Gender, Probability, Rules, Status, Type};

use crate::{balls, kind, known};

#[test]
fn each_ruleset_has_its_balls() {
    let counts = crate::WILD.iter().map(|&rules| balls(rules).count());
    assert_eq!(counts.collect::<Vec<_>>(), [15, 5, 12, 12, 25, 15, 15, 23, 24, 24]);
    assert_eq!(kind(known(Rules::Guide, 45).throw(Ball::Safari)), Some(UnknownName));
}

#[test]
fn numbers_are_checked_even_for_a_master_ball() {
    let c = known(Rules::Gen4, 45);
    let faults = [
        c.catch_rate(0),
        c.max_hp(0),
        c.max_hp(1000),
        c.hp(0),
        c.hp(121),
        c.level(0),
        c.user_level(101),
        c.turn(0),
        c.turn(10_000),
        c.weight_hg(0),
        c.weight_hg(10_000),
        c.base_speed(0),
        c.dex_caught(10_000),
        c.badges(9),
        c.safari_stage(7),
        c.safari_stage(i8::MIN),
        known(Rules::Gen3, 45).safari_factor(21),
        known(Rules::Gen5, 45).capture_power(4),
    ];
    for catch in faults {
        let kinds = [
            kind(catch.throw(Ball::Master)),
            kind(catch.rank_balls()),
            kind(catch.chances_by_hp(Ball::Poke)),
        ];
        assert_eq!(kinds, [Some(OutOfRange); 3], "{catch:?}");
    }
    assert_eq!(kind(c.throw(Ball::Poke).unwrap().chance_in(1000)), Some(OutOfRange));
}

#[test]
fn options_belong_to_their_generations() {
    let having = |set: fn(Catch) -> Catch, refusal| -> String {
        let has = |rules: &&Rules| match kind(set(known(**rules, 45)).throw(Ball::Poke)) {
            None => true,
            Some(kind) => {
                assert_eq!(kind, refusal);
                false
            }
        };
        crate::WILD.iter().filter(has).map(|rules| rules.name().replace("gen", "")).collect()
    };
    assert_eq!(having(|c| c.safari_factor(3), Unsupported), "3");
    assert_eq!(having(|c| c.safari_stage(0), Unsupported), "4");
    assert_eq!(having(|c| c.capture_power(1), Unsupported), "5679");
    assert_eq!(having(|c| c.catching_charm(true), Unsupported), "89");
    assert_eq!(having(|c| c.off_guard(true), Unsupported), "9");
    assert_eq!(having(|c| c.game(Game::RubySapphire), UnknownName), "3");
    assert_eq!(having(|c| c.game(Game::SunMoon), UnknownName), "7");
    assert_eq!(having(|c| c.types(Type::Fairy), UnknownName), "6789");
}

#[test]
fn a_fact_is_needed_only_where_it_is_read() {
    let undecided = |catch: Catch| -> Vec<_> {
        catch.rank_balls().unwrap().undecided().map(Ball::name).collect()
    };
    let bare = |rules| Catch::new(rules, 45).max_hp(50);
    assert_eq!(undecided(bare(Rules::Gen2)), ["heavy", "level"]);
    assert_eq!(
        undecided(bare(Rules::Gen4).same_species(true)),
        ["fast", "heavy", "level", "love", "nest", "net"]
    );
    assert_eq!(undecided(bare(Rules::Gen7).ultra_beast(true)), ["heavy"]);
    assert_eq!(undecided(Catch::new(Rules::Gen1, 45)), ["great", "poke", "safari", "ultra"]);
    assert_eq!(kind(bare(Rules::Gen8).throw(Ball::Master)), Some(Syntax));
    assert_eq!(kind(bare(Rules::Gen8).level(9).badges(7).throw(Ball::Poke)), Some(Syntax));
    assert_eq!(kind(bare(Rules::Gen8).level(9).throw(Ball::Poke)), None);
}

#[test]
fn nothing_overflows_at_the_ends_of_the_ranges() {
    for (&rules, corner) in crate::WILD.iter().flat_map(|rules| (0..256).map(move |n| (rules, n))) {
        let high = |bit: u8| corner >> bit & 1 == 1;
        let pick = |bit, least: u16, most: u16| if high(bit) { most } else { least };
        let max_hp = pick(0, 1, 999);
        let mut catch = known(rules, pick(1, 1, 255) as u8)
            .max_hp(max_hp)
            .hp(pick(2, 1, max_hp))
            .level(pick(3, 1, 100) as u8)
            .status(high(4).then_some(Status::Sleep))
            .ultra_beast(high(5))
            .encounter(if high(6) { Encounter::Fish } else { Encounter::DarkGrass })
            .turn(pick(7, 1, 9999))
            .weight_hg(pick(7, 1, 9999))
            .dex_caught(pick(7, 0, 9999))
            .badges(pick(7, 0, 8) as u8)
            .same_species(true)
            .gender(Gender::Male)
            .user_gender(Gender::Female);
        catch = match rules {
            Rules::Gen3 => catch.safari_factor(pick(7, 0, 20) as u8),
            Rules::Gen4 => catch.safari_stage(if high(7) { 6 } else { -6 }),
            Rules::Gen5 | Rules::Gen6 | Rules::Gen7 => catch.capture_power(pick(7, 0, 3) as u8),
            Rules::Gen9 => catch.capture_power(3).catching_charm(true).off_guard(high(7)),
            _ => catch,
        };
        for ball in balls(rules) {
            match catch.throw(ball) {
                Ok(throw) => {
                    let chance = throw.chance();
                    assert!(throw.shakes().is_none_or(|shakes| shakes.chance(4) == chance));
                    let sure = throw.shake_threshold().is_none_or(|b| b == 65536);
                    assert!(rules.generation() <= 2 || sure == (chance == Probability::ONE));
                }
                Err(error) => assert_eq!((rules, error.kind()), (Rules::Gen3, Undefined)),
            }
        }
    }
}

#[test]
fn a_long_confidence_on_a_boundary_is_exact() {
    let throw = known(Rules::Gen4, 45).throw(Ball::Poke).unwrap();
    let boundary = throw.chance_in(50).unwrap();
    assert_eq!(throw.throws_for(&boundary), Ok(50));
    let hair: poke_mechanics::Fraction = format!("0.{}1", "0".repeat(997)).parse().unwrap();
    let throws = |level: poke_mechanics::Fraction| throw.throws_for(&level.try_into().unwrap());
    assert_eq!(throws(boundary.as_fraction() - &hair), Ok(50));
    assert_eq!(throws(boundary.as_fraction() + &hair), Ok(51));
}

#[test]
fn champions_has_no_catching_and_no_experience() {
    use poke_mechanics::{Bag, Curve, ExpGain};

    let catch = known(Rules::Champions, 45);
    let kinds = [
        kind(catch.throw(Ball::Master)),
        kind(catch.rank_balls()),
        kind(catch.plan(&Bag::new([(Ball::Poke, 1)]))),
        kind(Curve::Fast.exp_at(Rules::Champions, 50)),
        kind(ExpGain::new(Rules::Champions, 100, 50).user_level(50).exp()),
    ];
    assert_eq!(kinds, [Some(Unsupported); 5]);
}
