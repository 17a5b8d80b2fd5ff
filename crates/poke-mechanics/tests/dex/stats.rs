//! Stats, and the IVs that fit them.

use std::collections::BTreeSet;

use poke_mechanics::Rules::{self, Gen1, Gen2, Gen4, Gen6, Guide};
use poke_mechanics::{ErrorKind, IvSearch, Nature, Observation, PerStat, Ratio, Species, Stat};
use proptest::prelude::*;

use crate::{kind, named, seeded};

#[test]
fn the_guides_own_examples_hold() {
    let tyranitar =
        named(Guide, "Tyranitar").level(61).nature(Nature::Adamant).evs([6, 252, 0, 0, 0, 0]);
    let stats = tyranitar.build().unwrap().stats();
    assert_eq!((stats.hp, stats.atk, stats.spa), (212, 247, 125));

    // Swift Swim with one Agility is ×4; two Agilities alone are ×3.
    let kingdra = |stage| named(Guide, "Kingdra").boost(Stat::Spe, stage).build().unwrap();
    let speed = kingdra(0).stats().spe;
    assert_eq!(kingdra(2).multiplied(Stat::Spe, Ratio::of::<2, 1>()), 4 * u32::from(speed));
    assert_eq!(kingdra(4).boosted().spe, 3 * speed);
}

#[test]
fn shedinja_has_1_hp_in_the_games_only() {
    let hp = |rules| named(rules, "Shedinja").build().unwrap().stats().hp;
    assert_eq!((hp(Gen4), hp(Guide)), (1, 2 + 31 + 110));
}

#[test]
fn stat_experience_rounds_its_root_up() {
    // At level 100 the stat is 2 × (100 + 15) + 5, and a quarter of the root.
    let speed =
        |exp| named(Gen1, "Mew").stat_exp(Stat::Spe, exp).build().unwrap().stats().spe - 235;
    assert_eq!([0, 9, 10, 63001, 63002, 65535].map(speed), [0, 0, 1, 62, 63, 63]);
}

#[test]
fn an_hp_dv_must_agree_with_the_others() {
    let mew = named(Gen2, "Mew").dv(Stat::Atk, 14).dv(Stat::Spd, 8);
    assert_eq!(
        mew.clone().dv(Stat::Hp, 6).build().unwrap().dvs(),
        Some([6, 14, 15, 8, 8, 15].into())
    );
    assert_eq!(kind(mew.dv(Stat::Hp, 15).build()), Some(ErrorKind::OutOfRange));
}

#[test]
fn spelling_a_default_out_changes_nothing() {
    let spelled = named(Gen6, "Mew").nature(Nature::Serious).ivs([31; 6]).moves([]).build();
    assert_eq!(spelled, named(Gen6, "Mew").build());
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn dvs_equal_trying_every_set(dvs in any::<u16>(), level in 5..60u8, error in 0..2u16) {
        let build = |dvs: u16| {
            let stats = [Stat::Atk, Stat::Def, Stat::Spe, Stat::Spa].into_iter().zip([0, 4, 8, 12]);
            let set = named(Gen2, "Snorlax").level(level);
            stats.fold(set, |set, (stat, shift)| set.dv(stat, (dvs >> shift) as u8 & 15)).build().unwrap()
        };
        let seen = PerStat { hp: build(dvs).stats().hp + error, ..build(dvs).stats() };
        let mut expected = PerStat::<BTreeSet<u8>>::default();
        for candidate in (0..=u16::MAX).map(build).filter(|candidate| candidate.stats() == seen) {
            candidate.dvs().unwrap().iter().for_each(|(stat, &dv)| _ = expected[stat].insert(dv));
        }
        let search = IvSearch::new(Species::named(Gen2, "Snorlax")?);
        let ours = search.observation(Observation::new(level).stats(seen)).solve()?;
        prop_assert_eq!(ours, expected.map(Vec::from_iter));
    }
}

#[test]
fn a_change_in_place_equals_building_again() {
    let mut mew = named(Rules::Gen9, "Mew").build().unwrap();
    mew.set_hp(100).unwrap();
    mew.set_boost(Stat::Spe, -2).unwrap();
    mew.set_status(poke_mechanics::Status::Burn);
    let built = named(Rules::Gen9, "Mew").hp(100).boost(Stat::Spe, -2);
    let built = built.status(poke_mechanics::Status::Burn).build().unwrap();
    let refused = [mew.set_hp(342), mew.set_boost(Stat::Atk, 7), mew.set_boost(Stat::Hp, 1)];
    assert_eq!((refused.map(kind), mew), ([Some(ErrorKind::OutOfRange); 3], built));
}

#[test]
fn each_particular_belongs_to_its_rules() {
    let having = |change: fn(poke_mechanics::Set) -> poke_mechanics::Set| -> String {
        let builds = |rules: &&Rules| match kind(change(named(**rules, "Pikachu")).build()) {
            None => true,
            Some(ErrorKind::Unsupported) => false,
            Some(other) => panic!("{other:?} in {rules}"),
        };
        Rules::ALL
            .iter()
            .filter(builds)
            .map(|rules| &rules.name().trim_start_matches("gen")[..1])
            .collect()
    };
    assert_eq!(having(|set| set.stat_point(Stat::Hp, 1)), "c");
    assert_eq!(having(|set| set.ev(Stat::Hp, 1)), "g3456789");
    assert_eq!(having(|set| set.happiness(1)), "g23456789c");
    assert_eq!(having(|set| set.gigantamax(true)), "89");
    assert_eq!(having(|set| set.dynamax_level(10)), "89");
    assert_eq!(having(|set| set.weight_hg(1)), "123456789c");
    assert_eq!(having(|set| set.terastallized(poke_mechanics::Type::Fire)), "9");
    assert_eq!(
        kind(named(Rules::Gen8, "Mew").gigantamax(true).build()),
        Some(ErrorKind::Undefined)
    );
}
