//! Each thing that a caller can say of a fight changes its answer, or is refused.

use poke_mechanics::ErrorKind::{Syntax, Undefined, Unsupported};
use poke_mechanics::Move::*;
use poke_mechanics::Rules::{Gen7, Gen8, Gen9};
use poke_mechanics::{
    Ability, Attack, Battler, Category, Effect, Field, Fight, Fighter, Gender, Hazards, Move,
    MoveFlag, MoveUse, Pokemon, Rules, Set, Stat, Status, Terrain, Type, Weather,
};

use crate::{kind, pokemon};

/// The chance of each HP that the defender is left with, as text.
fn ending(fight: Fight<'_>) -> String {
    format!("{:?}", fight.odds().unwrap().hp().iter().collect::<Vec<_>>())
}

fn effects(fight: Fight<'_>) -> Vec<&'static str> {
    fight.odds().unwrap().effects().map(Effect::name).collect()
}

#[test]
fn every_option_of_a_fight_counts() {
    type Change = for<'a> fn(Fight<'a>) -> Fight<'a>;
    fn with(fight: Fight<'_>, change: fn(Field) -> Field) -> Fight<'_> {
        let field = change(fight.get_field());
        fight.field(field)
    }

    let mew = pokemon(Gen9, "Mew; Level: 40");
    // Hurt, so that healing never evens two fights out.
    let wall = pokemon(Gen9, "Snorlax; EVs: 252 Def").to_set().hp(300).build().unwrap();
    let field = Field::new().weather(Weather::Sand).terrain(Terrain::Grassy).reflect(true);
    let moves = [Thunderbolt, GyroBall, RockSlide, GravApple];
    let plain = moves.into_iter().fold(Fight::new(&mew, &wall).field(field), Fight::turn);
    let changes: [Change; 20] = [
        |fight| fight.repeat(2),
        |fight| fight.accuracy(true),
        |fight| fight.crits(true),
        |fight| fight.weather_turns(2),
        |fight| fight.terrain_turns(2),
        |fight| fight.screen_turns(2),
        |fight| fight.hazards(Hazards::STEALTH_ROCK),
        |fight| fight.hazards(Hazards::new().spikes(2)),
        |fight| fight.hazards(Hazards::new().spikes(3)),
        |fight| fight.hazards(Hazards::new().sticky_web(true)),
        |fight| with(fight, |field| field.weather(None)),
        |fight| with(fight, |field| field.terrain(None)),
        |fight| with(fight, |field| field.reflect(false)),
        |fight| with(fight, |field| field.light_screen(true)),
        |fight| with(fight, |field| field.doubles(true)),
        |fight| with(fight, |field| field.helping_hand(true)),
        |fight| with(fight, |field| field.charge(true)),
        |fight| with(fight, |field| field.gravity(true)),
        |fight| with(fight, |field| field.wonder_room(true)),
        |fight| fight,
    ];
    let endings: Vec<String> = changes.iter().map(|change| ending(change(plain.clone()))).collect();
    for (place, ending) in endings.iter().enumerate() {
        assert!(!endings[..place].contains(ending), "change {place}");
    }
    assert_eq!(kind(with(plain, |field| field.magic_room(true)).odds()), Some(Unsupported));

    let poisoned = |layers| {
        ending(Fight::new(&mew, &mew).hazards(Hazards::new().toxic_spikes(layers)).turn(Splash))
    };
    assert!(poisoned(0) != poisoned(1) && poisoned(1) != poisoned(2));
}

/// Whether a change to the attacker's set, or else the defender's, changes what a move does.
fn set_counts(sets: [&str; 2], used: Move, attacks: bool, change: fn(Set) -> Set) -> bool {
    let given = sets.map(|set| pokemon(Gen9, set));
    let mut changed = given.clone();
    changed[usize::from(!attacks)] = change(given[usize::from(!attacks)].to_set()).build().unwrap();
    let end = |[attacker, defender]: &[Pokemon; 2]| {
        ending(Fight::new(attacker, defender).field(Field::new().doubles(true)).turn(used))
    };
    end(&given) != end(&changed)
}

#[test]
fn every_field_of_a_pokemon_counts() {
    type Case = (&'static str, Move, fn(Set) -> Set);

    let attackers: [Case; 11] = [
        ("Mew", Tackle, |set| set.level(50)),
        ("Mew", Tackle, |set| set.ev(Stat::Atk, 252)),
        ("Mew", Tackle, |set| set.stat(Stat::Atk, 500)),
        ("Mew", Tackle, |set| set.boost(Stat::Atk, 1)),
        ("Mew", Tackle, |set| set.types(Type::Normal)),
        ("Mew", Tackle, |set| set.status(Status::Burn)),
        ("Mew", Tackle, |set| set.terastallized(Type::Normal)),
        ("Mew", Tackle, |set| set.ally_ability(Ability::PowerSpot)),
        ("Mew", Return, |set| set.happiness(10)),
        ("Mew", LastRespects, |set| set.fainted_allies(2)),
        ("Mew; Ability: Analytic", Tackle, |set| set.ability_active(true)),
    ];
    for (place, (set, used, change)) in attackers.into_iter().enumerate() {
        assert!(set_counts([set, "Slowbro"], used, true, change), "attacker {place}");
    }
    let defenders: [Case; 4] = [
        ("Slowbro", Tackle, |set| set.hp(100)),
        ("Slowbro", LowKick, |set| set.weight_hg(1)),
        ("Slowbro @ Eviolite", Tackle, |set| set.evolves(true)),
        ("Slowbro (M)", Tackle, |set| set.gender(Gender::Female)),
    ];
    for (place, (set, used, change)) in defenders.into_iter().enumerate() {
        let rival = "Haxorus (M); Ability: Rivalry";
        let attacker = if set.ends_with("(M)") { rival } else { "Mew" };
        assert!(set_counts([attacker, set], used, false, change), "defender {place}");
    }
}

#[test]
fn every_condition_of_a_fighter_counts() {
    let tusk = pokemon(Gen9, "Great Tusk @ Booster Energy; EVs: 252 Atk");
    let hit = |attacker: Battler<'_>, defender: Fighter<'_>, used: Move| {
        ending(Fight::new(attacker, defender).hazards(Hazards::STEALTH_ROCK).turn(used))
    };
    let ghost = pokemon(Gen9, "Dusknoir; Ability: Pressure").to_set().status(Status::Toxic);
    let ghost = ghost.build().unwrap();
    let (attacker, target) = (Battler::new(&tusk), Fighter::new(&ghost));
    for (changed, defender, used) in [
        (attacker.best_stat(Stat::Spe), target, Bite),
        (attacker.power_trick(true), target, Bite),
        (attacker.ally_abilities([Ability::PowerSpot]), target, Bite),
        (attacker.tailwind(true), target, ElectroBall),
        (attacker.hp(1), target, Eruption),
        (attacker, Battler::new(&ghost).foresight(true).into(), Tackle),
        (attacker, target.already_in(true), Bite),
        (attacker, target.toxic_turns(2), Bite),
    ] {
        assert_ne!(
            hit(changed, defender, used),
            hit(attacker, target, used),
            "{changed:?} {defender:?}"
        );
    }

    let gengar = pokemon(Rules::Gen4, "Gengar");
    let quake = |defender| ending(Fight::new(&gengar, defender).turn(Earthquake));
    assert_ne!(quake(Fighter::new(&gengar)), quake(Fighter::new(&gengar).no_ability(true)));

    let mew = pokemon(Gen8, "Mew");
    let battler = Battler::new(&mew);
    for refused in
        [battler.dynamax(true), battler.protected(true), battler.ally_abilities([Ability::Drizzle])]
    {
        assert_eq!(kind(Fight::new(&mew, refused).turn(Tackle).odds()), Some(Unsupported));
    }
}

#[test]
fn every_option_of_a_move_counts() {
    let stellar = pokemon(Gen9, "Mew; Ability: Iron Fist").to_set();
    let stellar = stellar.terastallized(poke_mechanics::TeraType::Stellar).build().unwrap();
    let wall = pokemon(Gen9, "Slowbro");
    let fight = Fight::new(&stellar, &wall).field(Field::new().doubles(true));
    let (tackle, used) = (MoveUse::new(Tackle), MoveUse::new);
    for changed in [
        tackle.power(100),
        tackle.crit(true),
        tackle.kind(Type::Grass),
        tackle.category(Category::Special),
        used(Slash).flags([MoveFlag::Punch]),
        tackle.z_move(true),
        tackle.stellar_spent(true),
        used(RockBlast).hits(2),
        used(Payback).doubled(true),
        used(RockSlide).single_target(true),
    ] {
        let plain = changed.name().unwrap();
        assert_ne!(
            ending(fight.clone().turn(changed)),
            ending(fight.clone().turn(plain)),
            "{changed:?}"
        );
    }
    assert_eq!(kind(fight.clone().turn(tackle.streak(1)).odds()), Some(Syntax));
    assert_eq!(kind(fight.turn(used(SwordsDance).crit(true)).odds()), Some(Undefined));
}

#[test]
fn a_move_that_tracks_its_target_is_not_drawn_to_the_partner() {
    let (drain, mew) = (pokemon(Gen9, "Gastrodon; Ability: Storm Drain"), pokemon(Gen9, "Mew"));
    for (ability, refusal) in
        [("Pressure", Some(Unsupported)), ("Stalwart", None), ("Propeller Tail", None)]
    {
        let user = pokemon(Gen9, &format!("Mew; Ability: {ability}"));
        let fight = Fight::together([&user, &drain], &mew).unwrap().turn_of([WaterGun, Splash]);
        assert_eq!(kind(fight.odds()), refusal);
    }
}

#[test]
fn forms_change_at_the_end_of_a_turn() {
    let (morpeko, sandslash) = (pokemon(Gen9, "Morpeko; Level: 50"), pokemon(Gen9, "Sandslash"));
    let wheel = Fight::new(&morpeko, &sandslash);
    assert_eq!(wheel.clone().turn(AuraWheel).odds().unwrap().rolls(), Some(&[0][..]));
    assert_ne!(wheel.turn(Splash).turn(AuraWheel).odds().unwrap().rolls(), Some(&[0][..]));

    // Its base HP goes from 108 to 216.
    let zygarde =
        pokemon(Gen9, "Zygarde; Ability: Power Construct").to_set().hp(100).build().unwrap();
    assert_eq!(Fight::new(&morpeko, &zygarde).turn(Splash).odds().unwrap().hp().min(), 100 + 216);
}

#[test]
fn terapagos_comes_in_with_its_shell() {
    let (mew, terapagos) = (pokemon(Gen9, "Mew"), pokemon(Gen9, "Terapagos; Ability: Tera Shift"));
    assert_eq!(effects(Fight::new(&mew, &terapagos).turn(Tackle)), ["Tera Shell"]);
}

#[test]
fn stats_that_only_repeat_the_set_do_not_stop_a_change_of_form() {
    let (mawile, mew) = (pokemon(Gen7, "Mawile @ Mawilite"), pokemon(Gen7, "Mew"));
    let with_attack = |attack| mawile.to_set().stat(Stat::Atk, attack).build().unwrap();
    let (repeated, replaced) = (with_attack(mawile.stats().atk), with_attack(300));
    assert_eq!(
        ending(Fight::new(&repeated, &mew).turn(Tackle)),
        ending(Fight::new(&mawile, &mew).turn(Tackle))
    );
    assert_eq!(kind(Fight::new(&replaced, &mew).turn(Tackle).odds()), Some(Unsupported));
}

#[test]
fn booster_energy_is_kept_while_the_sun_is_up() {
    let moon = pokemon(Gen9, "Roaring Moon @ Booster Energy; Level: 30");
    let mew = pokemon(Gen9, "Mew");
    let sun = Fight::new(&moon, &mew).field(Field::new().weather(Weather::Sun)).turn(Acrobatics);
    assert_eq!(effects(sun.clone().weather_turns(1)).first(), Some(&"Booster Energy"));
    let top_roll = |fight: Fight<'_>| *fight.odds().unwrap().range().unwrap().end();
    assert!(3 * top_roll(sun) < 2 * top_roll(Fight::new(&moon, &mew).turn(Acrobatics)));
}

#[test]
fn only_what_changed_something_is_named() {
    let (blaze, wall) =
        (pokemon(Gen9, "Charizard @ Charcoal"), pokemon(Gen9, "Blissey @ Assault Vest"));
    let fight = Fight::new(&blaze, &wall).field(Field::new().weather(Weather::Sun).reflect(true));
    assert_eq!(effects(fight.clone().turn(Ember)), ["Assault Vest", "Charcoal", "sun"]);
    assert_eq!(effects(fight.turn(DoubleEdge)), ["recoil", "reflect"]);
}

#[test]
fn a_fight_in_which_nothing_else_acts_has_the_odds_of_a_knock_out() {
    let (garchomp, mew) = (pokemon(Gen9, "Garchomp"), pokemon(Gen9, "Mew @ Sitrus Berry"));
    for used in [Crunch, DracoMeteor, DualChop, KnockOff] {
        let fight = Fight::new(&garchomp, &mew).turn(used).repeat(5).odds().unwrap();
        let knock_out = Attack::new(&garchomp, &mew, used).knock_out(5).unwrap();
        assert!(fight.chances().eq(knock_out.chances()), "{used}");
    }
}
