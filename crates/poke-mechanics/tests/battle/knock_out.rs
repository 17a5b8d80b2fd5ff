//! Knock-out odds against a twin that plays every roll out with plain fractions.

use std::collections::HashMap;

use poke_mechanics::Rules::{Gen1, Gen2, Gen3, Gen4, Gen5, Gen6, Gen9, Guide};
use poke_mechanics::{
    Ability, Attack, Category, ErrorKind, Field, Fraction, Item, Move, MoveUse, Pokemon,
    Probability, RawAttack, Rules, Set, Stat, Type, Uses, Weather,
};
use proptest::{prelude::*, sample::select};

use crate::{kind, named, seeded};

/// The attacker and the defender, or `None` once the defender has fainted.
type State = Option<(Pokemon, Pokemon)>;
type Odds = HashMap<State, Fraction>;

fn fraction(numerator: i128, denominator: usize) -> Fraction {
    Fraction::new(numerator, denominator as i128).unwrap()
}

fn add(odds: &mut Odds, state: State, chance: Fraction) {
    let sum = odds.entry(state).or_default();
    *sum = &*sum + chance;
}

/// The defender at some HP, after any Sitrus Berry.
fn settle(defender: &Pokemon, hp: i32, item: Option<Item>) -> Option<Pokemon> {
    let max = i32::from(defender.stats().hp);
    let eats =
        item == Some(Item::SitrusBerry) && defender.rules().generation() >= 4 && 2 * hp <= max;
    let (left, item) = if eats { (hp + max / 4, None) } else { (hp.min(max), item) };
    (hp > 0).then(|| defender.to_set().hp(left as u16).item(item).build().unwrap())
}

fn take_hit(defender: &Pokemon, name: Move, damage: u16) -> Option<Pokemon> {
    let (mut hp, mut item) = (i32::from(defender.hp()) - i32::from(damage), defender.item());
    let full = defender.hp() == defender.stats().hp;
    let sturdy = defender.ability() == Some(Ability::Sturdy) && defender.rules().generation() >= 5;
    if hp <= 0 && ((name == Move::FalseSwipe && defender.rules() != Guide) || (full && sturdy)) {
        hp = 1;
    } else if hp <= 0 && full && item == Some(Item::FocusSash) {
        (hp, item) = (1, None);
    }
    let normal = name.data(defender.rules()).unwrap().kind() == Some(Type::Normal);
    if name == Move::KnockOff || (normal && item == Some(Item::ChilanBerry)) {
        item = None;
    }
    settle(defender, hp, item)
}

fn one_hit(odds: &Odds, name: Move, crit: &Fraction) -> Odds {
    let mut next = Odds::new();
    for (state, chance) in odds {
        let Some((attacker, defender)) = state else {
            add(&mut next, None, chance.clone());
            continue;
        };
        for (critical, luck) in [(false, Fraction::ONE - crit), (true, crit.clone())] {
            if luck == Fraction::ZERO {
                continue;
            }
            let used = MoveUse::new(name).crit(critical);
            let damage = Attack::new(attacker, defender, used).damage().unwrap();
            let each = chance * luck * fraction(1, damage.rolls().len());
            for &roll in damage.rolls() {
                let after = take_hit(defender, name, roll);
                add(&mut next, after.map(|defender| (attacker.clone(), defender)), each.clone());
            }
        }
    }
    next
}

/// The attacker after a use that did damage.
fn tire(attacker: &Pokemon, name: Move) -> Pokemon {
    let normal = name.data(attacker.rules()).unwrap().kind() == Some(Type::Normal);
    let item = attacker.item().filter(|&item| !(normal && item == Item::NormalGem));
    let step = match (name, attacker.ability()) {
        (Move::Overheat, Some(Ability::Contrary)) => 2,
        (Move::Overheat, Some(Ability::Simple)) if attacker.rules().generation() >= 5 => -4,
        (Move::Overheat, _) if attacker.rules() != Guide => -2,
        _ => 0,
    };
    let stage = (attacker.boosts().spa + step).clamp(-6, 6);
    attacker.to_set().item(item).boost(Stat::Spa, stage).build().unwrap()
}

fn twin(
    start: State,
    name: Move,
    uses: u8,
    [accuracy, crit]: [Fraction; 2],
    per_turn: i16,
) -> Vec<Fraction> {
    let rules = start.as_ref().unwrap().0.rules();
    let weights: &[i128] = match name {
        Move::DoubleKick => &[0, 1],
        Move::FurySwipes if rules.generation() <= 4 => &[0, 3, 3, 1, 1],
        Move::FurySwipes => &[0, 7, 7, 3, 3],
        _ => &[1],
    };
    let mut odds = Odds::from([(start, Fraction::ONE)]);
    let use_once = |_| {
        let mut next = Odds::new();
        let mut end = |odds: &Odds, share: Fraction, landed| {
            for (state, chance) in odds {
                let state = state.as_ref().and_then(|(attacker, defender)| {
                    let hp = i32::from(defender.hp()) + i32::from(per_turn);
                    let attacker = if landed { tire(attacker, name) } else { attacker.clone() };
                    Some((attacker, settle(defender, hp, defender.item())?))
                });
                add(&mut next, state, chance * &share);
            }
        };
        end(&odds, Fraction::ONE - &accuracy, false);
        for &weight in weights {
            odds = one_hit(&odds, name, &crit);
            end(&odds, &accuracy * fraction(weight, weights.iter().sum::<i128>() as usize), true);
        }
        odds = next;
        odds.get(&None).cloned().unwrap_or_default()
    };
    (0..uses).map(use_once).collect()
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn odds_equal_playing_every_roll_out(
        rules in select(&[Guide, Gen2, Gen3, Gen4, Gen5, Gen6, Gen9][..]),
        name in select(&[
            Move::Tackle, Move::FurySwipes, Move::DoubleKick, Move::Overheat, Move::KnockOff,
            Move::Brine, Move::SuperFang, Move::FalseSwipe, Move::CrushGrip,
        ][..]),
        attacker_item in select(&[None, Some(Item::NormalGem)][..]),
        attacker_ability in select(&[None, Some(Ability::Contrary), Some(Ability::Simple)][..]),
        item in select(&[None, Some(Item::SitrusBerry), Some(Item::FocusSash), Some(Item::ChilanBerry)][..]),
        ability in select(&[None, Some(Ability::Sturdy), Some(Ability::Multiscale)][..]),
        (level, hp, missing) in (15..60u8, 20..60u16, select(&[0, 0, 7][..])),
        (uses, accuracy, crit, per_turn) in (1..=4u8, 5..=10i128, 0..=2i128, select(&[0, 0, 5, -4][..])),
    ) {
        let equipped = |set: Set, item: Option<Item>, ability: Option<Ability>| {
            let item = item.filter(|item| rules != Guide && item.exists_in(rules));
            let ability = ability.filter(|ability| rules != Guide && ability.exists_in(rules));
            set.item(item).ability(ability).build().unwrap()
        };
        let attacker = equipped(named(rules, "Mew").level(level), attacker_item, attacker_ability);
        let defender = named(rules, "Pikachu").level(30).stat(Stat::Hp, hp).hp(hp - missing);
        let defender = equipped(defender, item, ability);
        let chances = [fraction(accuracy, 10), fraction(if rules == Guide { 0 } else { crit }, 7)];
        let options = Uses::new(uses).hp_per_turn(per_turn).accuracy(chances[0].clone().try_into()?);
        let options = match rules {
            Guide => options,
            _ => options.crit_chance(chances[1].clone().try_into()?),
        };
        let answer = Attack::new(&attacker, &defender, name).knock_out(options);
        prop_assume!(answer.is_ok(), "the rules lack the move, or refuse it here");
        let ours: Vec<_> = answer?.chances().map(Fraction::from).collect();
        prop_assert_eq!(ours, twin(Some((attacker, defender)), name, uses, chances, per_turn));
    }
}

fn chances(attacker: Set, defender: Set, name: Move, uses: Uses) -> Vec<String> {
    let (attacker, defender) = (attacker.build().unwrap(), defender.build().unwrap());
    let odds = Attack::new(&attacker, &defender, name).knock_out(uses).unwrap();
    odds.chances().map(|chance| chance.to_string()).collect()
}

#[test]
fn gen1_hits_share_one_roll() {
    let attacker = named(Gen1, "Hitmonlee").build().unwrap();
    let defender = |hp| named(Gen1, "Snorlax").hp(hp).build().unwrap();
    let damage = Attack::new(&attacker, &defender(1), Move::DoubleKick).damage().unwrap();
    let target = defender(2 * damage.rolls()[30]);
    let enough = damage.rolls().iter().filter(|&&roll| 2 * roll >= target.hp()).count();
    let odds = Attack::new(&attacker, &target, Move::DoubleKick).knock_out(1).unwrap();
    assert_eq!(odds.chance(), Probability::new(enough as u128, 39).unwrap());
}

#[test]
fn table_accuracy_has_the_game_boys_quirks() {
    let hit = |rules, name| {
        let frail = named(rules, "Pikachu").hp(1);
        chances(named(rules, "Mew"), frail, name, Uses::new(1).auto_accuracy()).remove(0)
    };
    assert_eq!([Gen1, Gen2, Gen3].map(|rules| hit(rules, Move::Surf)), ["255/256", "1", "1"]);
    assert_eq!(
        [Gen1, Gen2, Gen3].map(|rules| hit(rules, Move::Slam)),
        ["191/256", "191/256", "3/4"]
    );
    assert_eq!(hit(Gen1, Move::Swift), "1");
}

#[test]
fn table_critical_chances_follow_each_generation() {
    // Its HP is one more than the best ordinary hit, which every critical hit beats.
    let crit = |attacker: Set, name| {
        let rules = attacker.clone().build().unwrap().rules();
        let hp = crate::top_roll(attacker.clone(), named(rules, "Mew"), name) + 1;
        chances(attacker, named(rules, "Mew").hp(hp), name, Uses::new(1).auto_crit_chance())
            .remove(0)
    };
    let persian = |rules| named(rules, "Persian");
    let plain = [Gen1, Gen2, Gen3, Gen6, Gen9].map(|rules| crit(persian(rules), Move::Strength));
    assert_eq!(plain, ["57/256", "17/256", "1/16", "1/16", "1/24"]);
    let slash = [Gen1, Gen2, Gen3, Gen9].map(|rules| crit(persian(rules), Move::Slash));
    assert_eq!(slash, ["255/256", "1/4", "1/8", "1/8"]);
    let lucky = |rules| persian(rules).ability(Ability::SuperLuck).item(Item::ScopeLens);
    assert_eq!([Gen5, Gen6].map(|rules| crit(lucky(rules), Move::Slash)), ["1/3", "1"]);
}

#[test]
fn skill_link_and_loaded_dice_change_the_number_of_hits() {
    // At level 1 every hit does exactly 1 through Steel's resistance.
    let five_hits = |attacker: Set| {
        chances(attacker.level(1), named(Gen9, "Skarmory").hp(5), Move::FurySwipes, 1.into())
            .remove(0)
    };
    assert_eq!(five_hits(named(Gen9, "Mew")), "3/20");
    assert_eq!(five_hits(named(Gen9, "Mew").item(Item::LoadedDice)), "1/2");
    assert_eq!(
        five_hits(named(Gen9, "Mew").item(Item::LoadedDice).ability(Ability::SkillLink)),
        "1"
    );
}

#[test]
fn long_fractions_stay_exact() {
    let accuracy: Probability = format!("0.{}", "123456789".repeat(12)).parse().unwrap();
    let sure_kill = RawAttack::new(Gen9, 100, 100, 100, 100).max_hp(1);
    let uses = Uses::new(7).accuracy(accuracy.clone()).crit_chance(accuracy.clone());
    assert_eq!(sure_kill.knock_out(uses).unwrap().chance(), accuracy.at_least_once_in(7).unwrap());
}

#[test]
fn state_that_is_not_followed_is_refused() {
    let mew = |rules: Rules| named(rules, "Mew");
    let (once, twice, auto) = (Uses::new(1), Uses::new(2), Uses::new(1).auto_accuracy());
    let cases = [
        (mew(Gen9), mew(Gen9), Move::Explosion, &twice),
        (mew(Gen9).item(Item::Metronome), mew(Gen9), Move::Surf, &twice),
        (mew(Gen9).item(Item::WhiteHerb), mew(Gen9), Move::Overheat, &twice),
        (mew(Gen9), mew(Gen9).ability(Ability::Mummy), Move::Tackle, &twice),
        (mew(Gen4), mew(Gen4).item(Item::SitrusBerry), Move::RockBlast, &once),
        (mew(Gen4), mew(Gen4).item(Item::FocusSash), Move::RockBlast, &once),
        (mew(Gen9), mew(Gen9).item(Item::FocusBand), Move::Surf, &once),
        (mew(Gen9).item(Item::LoadedDice), mew(Gen9), Move::TripleAxel, &once),
        (mew(Gen9), mew(Gen9), Move::TripleAxel, &auto),
        (mew(Gen9), mew(Gen9).item(Item::BrightPowder), Move::Surf, &auto),
        (mew(Gen9).item(Item::Leek), mew(Gen9), Move::Surf, &Uses::new(1).auto_crit_chance()),
        (mew(Guide), mew(Guide), Move::Surf, &Uses::new(1).crit_chance(Probability::ZERO)),
    ];
    for (attacker, defender, name, uses) in cases {
        let (attacker, defender) = (attacker.build().unwrap(), defender.build().unwrap());
        let attack = Attack::new(&attacker, &defender, name);
        assert_eq!(kind(attack.damage()), None, "{name}");
        assert_eq!(kind(attack.knock_out(uses.clone())), Some(ErrorKind::Unsupported), "{name}");
    }
    let mew = mew(Gen9).build().unwrap();
    for field in [Field::new().gravity(true), Field::new().weather(Weather::Rain)] {
        let thunder = Attack::new(&mew, &mew, Move::Thunder).field(field);
        assert_eq!(kind(thunder.knock_out(auto.clone())), Some(ErrorKind::Unsupported));
    }
}

#[test]
fn the_line_never_rounds_to_certain_or_impossible() {
    let mew = Set::from_stats(Gen9, [100; 6]).types(Type::Psychic).build().unwrap();
    let line = |power, uses: Uses| {
        let used = MoveUse::custom(Type::Normal, power).category(Category::Physical);
        Attack::new(&mew, &mew, used).knock_out(uses).unwrap().to_string()
    };
    let aim = |chance: &str| Uses::new(1).accuracy(chance.parse().unwrap());
    // 42 × 200 ÷ 50 + 2 = 170, and 85% of it is 144.
    assert_eq!(line(200, 3.into()), "144-170 (144.0 - 170.0%) -- guaranteed OHKO");
    assert!(line(200, aim("0.9999")).ends_with("-- over 99.9% chance to OHKO"));
    assert!(line(200, aim("0.0001")).ends_with("-- under 0.1% chance to OHKO"));
    assert!(line(200, aim("1/3")).ends_with("-- 33.3% chance to OHKO"));
    assert_eq!(line(50, 2.into()), "37-44 (37.0 - 44.0%) -- no KO in 2 uses");
    assert!(line(50, 1.into()).ends_with("-- no OHKO"));
    assert!(line(50, 9.into()).ends_with("-- guaranteed 3HKO"));
}

#[test]
fn confusion_equals_listing_every_turn() {
    let pokemon = named(Guide, "Machamp").level(12).boost(Stat::Atk, 1).build().unwrap();
    let rolls = pokemon.self_hit(Field::new()).unwrap().rolls().to_vec();
    let mut spell = HashMap::from([((0, 0), Fraction::ONE)]);
    let (mut hits, mut damage) = (HashMap::new(), HashMap::new());
    for _turn in 1..=4 {
        let mut next = HashMap::<(i64, i64), Fraction>::new();
        for (&(count, total), chance) in &spell {
            for outcome in
                rolls.iter().flat_map(|&r| [(count, total), (count + 1, total + i64::from(r))])
            {
                let sum = next.entry(outcome).or_default();
                *sum = &*sum + chance * fraction(1, 2 * rolls.len());
            }
        }
        spell = next;
        for (&(count, total), chance) in &spell {
            for (odds, key) in [(&mut hits, count), (&mut damage, total)] {
                let sum: &mut Fraction = odds.entry(key).or_default();
                *sum = &*sum + chance * fraction(1, 4);
            }
        }
    }
    let confusion = pokemon.confusion().unwrap();
    for (ours, expected) in [(confusion.hits(), hits), (confusion.damage(), damage)] {
        let ours: HashMap<_, _> =
            ours.iter().map(|(value, chance)| (value, chance.into())).collect();
        assert_eq!(ours, expected);
    }
    assert_eq!(
        kind(named(Gen4, "Machamp").build().unwrap().confusion()),
        Some(ErrorKind::Unsupported)
    );
}
