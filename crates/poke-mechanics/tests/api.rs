//! Uses each public item for stats and damage as a user would, so that a break fails to compile.
//! Only the last test needs the dex.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::str::FromStr;

use poke_mechanics::{
    Ability, Attack, Budget, Bulk, Category, Confusion, Damage, Effectiveness, Error, ErrorKind,
    Field, Fraction, Gender, HiddenPower, Item, IvSearch, KnockOut, LeastEvs, Level, Move,
    MoveData, MoveUse, Nature, Observation, PerStat, Pmf, Pokemon, Probability, Ratio, RawAttack,
    Result, Rounding, Rules, Scale, Set, Species, Spread, Stat, Status, TeraType, Terrain, Type,
    Types, Uses, Weather,
};

fn is_value<T: Clone + Debug + Eq + Hash + Send + Sync>() {}

fn round_trips<T: Copy + Debug + Display + Eq + Hash + FromStr<Err = Error> + Send + Sync>(
    all: &[T],
) {
    for &value in all {
        assert_eq!(value.to_string().parse(), Ok(value));
    }
    assert_eq!("?!x".parse::<T>().unwrap_err().kind(), ErrorKind::UnknownName);
}

/// Every stat is 236, and the HP 341.
fn mew(rules: Rules) -> Set {
    Set::from_base_stats(rules, [100; 6]).types(Type::Psychic)
}

#[test]
fn types_have_the_common_traits() {
    is_value::<(Set, Pokemon, Species, IvSearch, Observation, HiddenPower, Level, PerStat<u8>)>();
    is_value::<(Attack, RawAttack, MoveUse, MoveData, Field, Damage, Uses, KnockOut)>();
    is_value::<(Bulk, Spread<Fraction>, Spread<Probability>, LeastEvs)>();
}

#[test]
fn names_print_and_parse() {
    round_trips(Rules::ALL);
    round_trips(Stat::ALL);
    round_trips(Nature::ALL);
    round_trips(Type::ALL);
    round_trips(Effectiveness::ALL);
    round_trips(Category::ALL);
    round_trips(Status::ALL);
    round_trips(Gender::ALL);
    round_trips(Weather::ALL);
    round_trips(Terrain::ALL);
    round_trips(Ability::ALL);
    round_trips(Item::ALL);
    round_trips(Move::ALL);
    round_trips(&[TeraType::Stellar, TeraType::Type(Type::Ice)]);
    round_trips(&[Types::from(Type::Ice), [Type::Ice, Type::Bug].into()]);
    assert_eq!((Weather::HarshSun.name(), TeraType::Stellar.name()), ("harsh_sun", "Stellar"));
}

#[test]
fn tables_answer_by_ruleset() -> Result<()> {
    assert_eq!(Ability::named(Rules::Gen3, "guts")?.name(), "Guts");
    assert_eq!(Item::named(Rules::Gen2, "kings rock")?, Item::KingsRock);
    assert_eq!(Move::named(Rules::Gen4, "uturn")?, Move::UTurn);
    assert!(!Move::Scald.exists_in(Rules::Guide) && !Type::Fairy.exists_in(Rules::Gen5));

    let blast = Move::RockBlast.data(Rules::Gen4)?;
    assert_eq!((blast.kind(), blast.category()), (Some(Type::Rock), Category::Physical));
    assert_eq!((blast.power(), blast.accuracy(), blast.hits()), (Some(25), Some(80), 2..=5));
    assert_eq!(Move::Curse.data(Rules::Gen4)?.kind(), None);

    let types = Types::from([Type::Fire, Type::Flying]);
    assert_eq!((types.first(), types.second()), (Type::Fire, Some(Type::Flying)));
    assert!(types.iter().all(|kind| types.contains(kind)));
    assert_eq!(Type::Rock.against(Rules::Gen1, types)?.ratio(), Ratio::of::<4, 1>());
    assert_eq!(5u16.scale(Effectiveness::Half.ratio(), Rounding::HalfUp), 3);
    assert_eq!((Rules::Guide.generation(), Rules::Gen9.generation()), (4, 9));
    assert_eq!((Nature::Bold.raises(), Nature::Bold.lowers()), (Some(Stat::Def), Some(Stat::Atk)));
    Ok(())
}

#[test]
fn levels_and_per_stat_values() -> Result<()> {
    assert_eq!(Level::try_from(50)?, Level::of::<50>());
    assert_eq!((Level::new(1)?, Level::all().last()), (Level::MIN, Some(Level::MAX)));
    assert_eq!((Level::MAX.get(), u8::from(Level::MIN)), (100, 1));

    let mut values = PerStat::from_fn(|stat| u8::from(stat == Stat::Spe));
    values[Stat::Hp] = 4;
    assert_eq!((values.total(), values.iter().count()), (5, 6));
    assert_eq!(
        <[bool; 6]>::from(values.map(|value| value > 0)),
        [true, false, false, false, false, true]
    );
    assert_eq!(PerStat::splat(0), PerStat { hp: 0, spe: 0, ..values });
    Ok(())
}

#[test]
fn a_pokemon_remembers_its_set() -> Result<()> {
    let set = mew(Rules::Gen9).level(Level::of::<50>()).nature(Nature::Timid).gender(Gender::Male);
    let set = set.ivs([30; 6]).iv(Stat::Atk, 0).evs([4; 6]).ev(Stat::Spe, 252).stat(Stat::Hp, 99);
    let set =
        set.boosts([0; 6]).boost(Stat::Spe, 2).hp(9).status(Status::Burn).terastallized(Type::Ice);
    let set =
        set.item(Item::Leftovers).ability(Ability::Guts).ability_active(true).ally_ability(None);
    let set = set.fainted_allies(1).nickname("M").moves([Move::Surf]).tera_type(TeraType::Stellar);
    let mew = set.build()?;

    assert_eq!((mew.rules(), mew.species(), mew.level().get()), (Rules::Gen9, None, 50));
    assert_eq!((mew.base_stats(), mew.nature()), (Some([100; 6].into()), Some(Nature::Timid)));
    assert_eq!((mew.ivs().map(|ivs| ivs.atk), mew.evs().map(|evs| evs.spe)), (Some(0), Some(252)));
    assert_eq!((mew.stats().spe, mew.boosts().spe, mew.boosted().spe), (166, 2, 332));
    assert_eq!(mew.multiplied(Stat::Spe, Ratio::of::<3, 2>()), 498);
    assert_eq!((mew.hp(), mew.status(), mew.gender()), (9, Some(Status::Burn), Some(Gender::Male)));
    assert_eq!((mew.item(), mew.ability()), (Some(Item::Leftovers), Some(Ability::Guts)));
    assert_eq!(
        (mew.types(), mew.terastallized()),
        (Some(Type::Psychic.into()), Some(Type::Ice.into()))
    );
    assert_eq!((mew.nickname(), mew.moves().collect()), (Some("M"), vec![Move::Surf]));
    assert_eq!(mew.tera_type(), Some(TeraType::Stellar));
    assert_eq!(mew.to_set().build()?, mew);
    Ok(())
}

#[test]
fn game_boy_pokemon_and_their_dvs() -> Result<()> {
    let mew = mew(Rules::Gen2).dv(Stat::Def, 12).stat_exp(Stat::Def, 0).build()?;
    assert_eq!(
        (mew.dvs().map(|dvs| dvs.hp), mew.stat_exp().map(|exp| exp.def)),
        (Some(11), Some(0))
    );
    let hidden = mew.hidden_power().map(|hidden| (hidden.kind(), hidden.power()));
    assert_eq!(hidden, Some((Type::Psychic, 70)));

    let seen = Observation::new(100).stats(mew.stats()).stat_exp(Stat::Def, 0);
    assert_eq!(
        IvSearch::from_base_stats(Rules::Gen2, [100; 6]).observation(seen).solve()?.def,
        [12]
    );
    let seen = Observation::new(100).stat(Stat::Atk, 226).evs([0; 6]).ev(Stat::Atk, 4);
    let search = IvSearch::from_base_stats(Rules::Gen3, [100; 6]).nature(Nature::Hardy);
    assert_eq!(search.observation(seen).solve()?.atk, [20]);
    Ok(())
}

#[test]
fn damage_and_odds_from_raw_numbers() -> Result<()> {
    let mew = mew(Rules::Gen9).build()?;
    let field =
        Field::new().weather(Weather::Sand).terrain(Terrain::Misty).gravity(true).doubles(true);
    let field =
        field.reflect(false).light_screen(true).aurora_veil(false).helping_hand(false).charge(true);
    let used = MoveUse::new(Move::RockBlast).power(50).hits(3).crit(false).doubled(false).streak(0);
    let damage: Damage = Attack::new(&mew, &mew, used.single_target(true)).field(field).damage()?;
    let range: RangeInclusive<u32> = damage.range();
    assert_eq!((range, damage.rolls().len(), damage.hit_rolls().len()), (111..=132, 16, 3));
    assert_eq!((damage.is_multi_hit(), damage.max_hp()), (true, Some(341)));

    let attack =
        Attack::new(&mew, &mew, MoveUse::custom(Type::Fire, 999).category(Category::Special));
    let half = Probability::new(1, 2)?;
    let uses = Uses::new(2).auto_accuracy().accuracy(half.clone()).hp_per_turn(0);
    let odds: KnockOut = attack.knock_out(uses.auto_crit_chance().crit_chance(half.clone()))?;
    assert_eq!((odds.chances().next(), odds.chance()), (Some(half), Probability::new(3, 4)?));
    assert_eq!(odds.damage(), &attack.damage()?);

    let raw = RawAttack::new(Rules::Gen9, 100, 999, 236, 236).stab(false).crit(false).max_hp(341);
    assert_eq!(raw.effectiveness(Effectiveness::default()).damage()?, attack.damage()?);
    assert_eq!(raw.knock_out(1)?, attack.knock_out_within(1, &mut Budget::default())?);
    assert_eq!(raw.knock_out_within(1, &mut Budget::default())?.chance(), Probability::ONE);
    Ok(())
}

#[test]
fn confusion_and_planning_from_raw_numbers() -> Result<()> {
    let mew = Set::from_stats(Rules::Guide, [100; 6]).types(Type::Psychic).build()?;
    assert_eq!(mew.self_hit(Field::default())?.to_string(), "29-35 (29.0 - 35.0%)");
    let confusion: Confusion = mew.confusion()?;
    let [hits, damage]: [&Pmf; 2] = [confusion.hits(), confusion.damage()];
    assert_eq!(hits.at_least(1), damage.at_least(29));

    let (mew, budget) = (self::mew(Rules::Gen4).build()?, &mut Budget::default());
    let bulk = Bulk::new(&mew, Stat::Def, 8);
    let best = bulk.by_measure(1, Effectiveness::Neutral, false)?;
    assert_eq!(
        (best.hp_evs(), best.defense_evs(), best.score()),
        (0, 8, Fraction::from(338 * 238))
    );
    assert_eq!(best.pokemon().stats().def, 238);
    let safe = bulk.against(&mew, Move::Tackle, Field::new(), 1)?;
    assert_eq!((safe.chance(), safe.defense_evs()), (Probability::ZERO, 0));
    assert_eq!(bulk.against_within(&mew, Move::Tackle, Field::new(), 1, budget)?, safe);

    let tackle = Attack::new(&mew, &mew, Move::Tackle);
    let least = tackle.least_evs(1, &Probability::ONE)?;
    assert_eq!((least.stat(), least.evs()), (Stat::Atk, None));
    assert_eq!(tackle.least_evs_within(1, &Probability::ONE, budget)?, least);
    Ok(())
}

#[test]
#[cfg(feature = "dex")]
fn species_and_teams() -> Result<()> {
    use poke_mechanics::{Curve, Team};

    let eevee = Species::named(Rules::Gen9, "eevee")?;
    assert_eq!(
        (eevee.name(), eevee.to_string(), eevee.rules()),
        ("Eevee", "Eevee".into(), Rules::Gen9)
    );
    assert_eq!((eevee.number(), eevee.weight_hg(), eevee.types()), (133, 65, Type::Normal.into()));
    assert_eq!((eevee.evolves(), eevee.is_alternate_form(), eevee.gender()), (true, false, None));
    assert_eq!(
        (eevee.catch_rate(), eevee.curve(), eevee.base_exp()),
        (45, Curve::MediumFast, Some(65))
    );
    assert_eq!((eevee.base_stats().total(), eevee.ev_yield().map(|evs| evs.spd)), (325, Some(1)));
    assert!(Species::all(Rules::Gen9).any(|species| species == eevee));
    assert_eq!(eevee.typical_wild(5)?, Set::new(eevee).level(5).ivs([16; 6]).build()?);
    assert!(IvSearch::new(eevee).solve().is_err());

    is_value::<Team>();
    let team = Team::parse(Rules::Gen9, "Eevee")?;
    assert_eq!((&team).into_iter().next(), Some(&Set::new(eevee).build()?));
    assert_eq!(team.clone().into_iter().collect::<Team>(), team);
    assert_eq!(team[0], Set::named(Rules::Gen9, "Eevee")?.build()?);
    Ok(())
}
