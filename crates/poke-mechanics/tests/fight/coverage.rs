//! No ability, item or move is silently ignored in a fight.
//!
//! Those that act in a single hit are walked by the tests of `Attack`. For each of the others, a
//! search through seeded fights must find one that it changes, or in which it is refused by name;
//! unless it is known to do nothing, and then the search must find none.

use poke_mechanics::{
    Ability, Category, ErrorKind, Fight, Item, Move, PlayedFight, Result, Rules, Seeded, Set, Slot,
    Species,
};

use crate::pokemon;
use crate::scene::{Draw, Scene};

const CLASSES: &str = include_str!("../../data/classes.tsv");
const MOST_SCENES: usize = 60_000;
const SCENES_FOR_THE_IDLE: usize = 100;

/// These need luck, a switch, a move of the defender's, or a next foe. The last three only keep
/// a form as it is.
const IDLE_ABILITIES: &str = "Anticipation, Arena Trap, Ball Fetch, Beast Boost, Chilling Neigh, \
    Cursed Body, Cute Charm, Early Bird, Effect Spore, Electromorphosis, Emergency Exit, Flame Body, \
    Forewarn, Frisk, Grim Neigh, Healer, Honey Gather, Illusion, Magic Bounce, Magma Armor, \
    Magnet Pull, Moxie, Natural Cure, Poison Point, Poison Puppeteer, Poison Touch, Pressure, \
    Regenerator, Run Away, Shadow Tag, Static, Steadfast, Stench, Suction Cups, Sweet Veil, \
    Toxic Chain, Toxic Debris, Wimp Out, Wind Power, Wonder Skin, Zero to Hero, Multitype, \
    RKS System";

/// These act too rarely for the search. `request` has a fight for each.
const TESTED_APART: &str = "Hunger Switch, Power Construct, Propeller Tail, Stalwart, Tera Shift";

/// Of the items that do nothing to a single hit, those that act in a fight.
const ACTIVE_ITEMS: &str = "Adrenaline Orb, Big Root, Binding Band, Blunder Policy, Cheri Berry, \
    Chesto Berry, Covert Cloak, Damp Rock, Grip Claw, Heat Rock, Heavy-Duty Boots, Ice Berry, \
    Icy Rock, Lum Berry, Mental Herb, Mint Berry, Miracle Berry, Mirror Herb, PRZ Cure Berry, \
    PSN Cure Berry, Pecha Berry, Power Herb, Rawst Berry, Safety Goggles, Smooth Rock, \
    Terrain Extender";

fn lists(list: &str, name: &str) -> bool {
    list.split(", ").any(|listed| listed == name)
}

/// The names of a table that no single hit reads, and whether they do nothing to one at all.
fn beyond_a_hit(table: &str) -> impl Iterator<Item = (&'static str, bool)> {
    CLASSES.lines().filter_map(move |line| {
        let cells: Vec<&str> = line.split('\t').collect();
        let acts = |kinds: &[&str]| cells[3].split(',').any(|act| kinds.contains(&act));
        let over_time = acts(&["entry", "on_hit", "end_of_turn", "form"]);
        let is_left = over_time || !acts(&["hit", "order", "odds"]);
        (cells[0] == table && is_left && !acts(&["hit"])).then_some((cells[1], !over_time))
    })
}

/// All that a play leaves behind.
fn ending(played: &PlayedFight) -> impl PartialEq + use<> {
    [Slot::Attacker, Slot::Partner, Slot::Defender]
        .map(|who| (played.hp(who), played.boosts(who), played.status(who)))
}

/// Whether some fight goes otherwise with `give` than with `take`, or is refused by `name`.
fn acts(
    name: &str,
    (rules, scenes): (Rules, usize),
    holders: &[Species],
    [take, give]: [&dyn Fn(Set) -> Set; 2],
) -> bool {
    let mut draw = Draw::new(3);
    (0..scenes).any(|round| {
        let paired = rules.generation() >= 3 && round % 5 == 4;
        let mut scene: Scene = draw.scene(rules, if round % 7 == 0 { 8 } else { 3 }, paired);
        let place = draw.below(scene.sets.len());
        if !holders.is_empty() && round % 2 == 0 {
            scene.sets[place] = Set::new(draw.pick(holders)).level(50);
        }
        let play = |change: &dyn Fn(Set) -> Set| -> Result<PlayedFight> {
            let mut scene = scene.clone();
            scene.sets[place] = change(scene.sets[place].clone());
            scene.ask(|fight| fight.play(&mut Seeded::new(round as u64)))
        };
        match (play(take), play(give)) {
            (Ok(without), Ok(with)) => ending(&without) != ending(&with),
            (Ok(_), Err(error)) => {
                error.kind() == ErrorKind::Unsupported && error.message().contains(name)
            }
            // It stops what would be refused, as Telepathy does a hit on the partner.
            (Err(_), Ok(_)) => true,
            (Err(_), Err(_)) => false,
        }
    })
}

fn scenes(is_idle: bool) -> usize {
    if is_idle { SCENES_FOR_THE_IDLE } else { MOST_SCENES }
}

#[test]
fn every_ability_acts_is_refused_or_is_known_to_do_nothing() {
    let mut wrong = Vec::new();
    for (name, _) in beyond_a_hit("ability").filter(|(name, _)| !lists(TESTED_APART, name)) {
        let ability: Ability = name.parse().unwrap();
        let has_it =
            |it: &Species| it.abilities().chain(it.hidden_ability()).any(|own| own == ability);
        let is_idle = lists(IDLE_ABILITIES, name);
        let holders = Species::all(Rules::Gen9).filter(has_it).filter(|it| !it.is_mega());
        let holders: Vec<Species> = holders.filter(|_| !is_idle).collect();
        let (take, give) =
            (|set: Set| set.ability(Ability::RunAway), |set: Set| set.ability(ability));
        if acts(name, (Rules::Gen9, scenes(is_idle)), &holders, [&take, &give]) == is_idle {
            wrong.push(name);
        }
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn every_item_acts_is_refused_or_is_known_to_do_nothing() {
    let mut wrong = Vec::new();
    for (name, is_inert_in_a_hit) in beyond_a_hit("item") {
        let item: Item = name.parse().unwrap();
        let rules = if item.exists_in(Rules::Gen9) { Rules::Gen9 } else { Rules::Gen2 };
        let holders: Vec<Species> =
            Species::all(rules).filter(|it| it.holding(item) != *it).collect();
        let is_idle = is_inert_in_a_hit && !lists(ACTIVE_ITEMS, name);
        // Moves that take an item treat these two as they do the item in question.
        let blank = match rules {
            Rules::Gen9 if name.ends_with(" Berry") => Item::RazzBerry,
            _ => Item::KingsRock,
        };
        let (take, give) = (|set: Set| set.item(blank), |set: Set| set.item(item));
        let found = acts(name, (rules, scenes(is_idle)), &holders, [&take, &give]);
        if found == is_idle {
            wrong.push(name);
        }
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn every_move_hits_changes_a_stage_or_is_refused_by_name() {
    let mew = pokemon(Rules::Gen9, "Mew; Ability: Pressure");
    for &name in Move::ALL.iter().filter(|name| name.exists_in(Rules::Gen9)) {
        let is_status = name.data(Rules::Gen9).unwrap().category() == Category::Status;
        match Fight::new(&mew, &mew).turn(name).turn(Move::Splash).odds() {
            Ok(odds) if is_status => {
                assert_eq!(odds.effects().len(), usize::from(name != Move::Splash), "{name}");
            }
            Ok(odds) => assert!(odds.rolls().is_some(), "{name}"),
            Err(error) => assert!(error.message().contains(name.name()), "{name}: {error}"),
        }
    }
}
