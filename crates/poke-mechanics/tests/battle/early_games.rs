//! Rules of gens 1 to 4 on which the disassemblies differ from the calculators.
//!
//! Each figure is worked by hand. At level 100 the base is 42 × power × attack ÷ defence ÷ 50.

use poke_mechanics::Rules::{self, Gen1, Gen2, Gen3, Gen4};
use poke_mechanics::Type::{self, *};
use poke_mechanics::{
    Ability, Attack, Category, ErrorKind, Field, Item, Move, MoveUse, Set, Stat, Status, Types,
};

use crate::{kind, named, top_roll};

/// Every stat 100, and of a type that gives no STAB here.
fn plain(rules: Rules) -> Set {
    Set::from_stats(rules, [100; 6]).types(Dragon)
}

/// A hit of 42 × 52 ÷ 50 + 2 = 45 before types. Halving it and then
/// doubling gives 44; the other order gives 45.
fn on_types(rules: Rules, attacking: Type, defending: [Type; 2]) -> u16 {
    let used = MoveUse::custom(attacking, 52);
    let used = if rules == Gen4 { used.category(Category::Special) } else { used };
    let reversed = Types::from([defending[1], defending[0]]);
    let damage = top_roll(plain(rules), plain(rules).types(defending), used);
    assert_eq!(damage, top_roll(plain(rules), plain(rules).types(reversed), used));
    damage
}

#[test]
fn gen1_types_apply_in_each_moves_own_order() {
    assert_eq!(on_types(Gen1, Fire, [Water, Ice]), 45);
    assert_eq!(on_types(Gen1, Fire, [Water, Bug]), 44);
    assert_eq!(on_types(Gen1, Grass, [Fire, Water]), 45);
    assert_eq!(on_types(Gen1, Psychic, [Poison, Psychic]), 44);
}

#[test]
fn gens_2_to_4_types_apply_in_chart_order() {
    for rules in [Gen2, Gen3, Gen4] {
        assert_eq!(on_types(rules, Fire, [Water, Ice]), 44, "{rules}");
        assert_eq!(on_types(rules, Grass, [Ground, Flying]), 45, "{rules}");
        // Fire comes last for Ice, and Ghost comes last for Ghost.
        assert_eq!(on_types(rules, Ice, [Fire, Flying]), 45, "{rules}");
        assert_eq!(on_types(rules, Ghost, [Ghost, Dark]), 44, "{rules}");
    }
}

#[test]
fn gens_3_and_4_modify_a_stat_before_its_stage() {
    for rules in [Gen3, Gen4] {
        // Attack 101 doubled and then ×3/2 is 303; the other way round it is 302.
        let attacker = plain(rules).stat(Stat::Atk, 101).ability(Ability::HugePower);
        let weak = plain(rules).stat(Stat::Def, 42);
        let used = MoveUse::new(Move::Tackle).power(50);
        assert_eq!(top_roll(attacker.boost(Stat::Atk, 1), weak, used), 303 + 2, "{rules}");

        // Defense 7 ×3/2 and then doubled is 20, not 21: 42 × 50 × 100 ÷ 20 ÷ 50 = 210.
        let scaled = plain(rules).stat(Stat::Def, 7).ability(Ability::MarvelScale);
        let scaled = scaled.status(Status::Sleep).boost(Stat::Def, 2);
        assert_eq!(top_roll(plain(rules), scaled, used), 210 + 2, "{rules}");
    }
}

#[test]
fn gen3_facade_doubles_the_damage_and_gen4_the_power() {
    let facade = |rules| top_roll(plain(rules).status(Status::Poison), plain(rules), Move::Facade);
    assert_eq!(facade(Gen3), (42 * 70 / 50 + 2) * 2);
    assert_eq!(facade(Gen4), 42 * 140 / 50 + 2);
}

#[test]
fn gen3_screens_in_doubles_divide_before_they_multiply() {
    let screened = |rules| {
        let pokemon = plain(rules).build().unwrap();
        let field = Field::new().doubles(true).reflect(true);
        let attack = Attack::new(&pokemon, &pokemon, MoveUse::new(Move::Tackle).power(60));
        *attack.field(field).damage().unwrap().range().end()
    };
    // The base is 50.
    assert_eq!(screened(Gen3), 50 / 3 * 2 + 2);
    assert_eq!(screened(Gen4), 50 * 2 / 3 + 2);
}

#[test]
fn gen2_attack_wraps_around() {
    // 999 × 2 ÷ 4 = 499, which wraps to 243; the defence becomes 25.
    let marowak = named(Gen2, "Marowak").stat(Stat::Atk, 999).item(Item::ThickClub);
    assert_eq!(
        top_roll(marowak, plain(Gen2), Move::Pound),
        (42 * 40 * 243_u32 / 25 / 50 + 2) as u16
    );
}

#[test]
fn a_defence_of_0_freezes_gen1_and_is_1_in_gen2() {
    let hit = |rules| {
        let (attacker, defender) =
            (plain(rules).build()?, plain(rules).stat(Stat::Def, 512).build()?);
        Attack::new(&attacker, &defender, Move::Pound).field(Field::new().reflect(true)).damage()
    };
    assert_eq!(kind(hit(Gen1)), Some(ErrorKind::Undefined));
    assert_eq!(*hit(Gen2).unwrap().range().end(), 42 * 40 * 25 / 50 + 2);
}
