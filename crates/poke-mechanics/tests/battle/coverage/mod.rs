//! Nothing is silently ignored: each ability, item, move and flag does what the tables claim.
//!
//! `classes.tsv` says of each ability and item where it acts. A search through seeded battles must
//! find each such claim to change an answer, or to be refused by name; and must find nothing for
//! one that is classed as inert.

mod scene;

use poke_mechanics::{
    Ability, Attack, Category, ErrorKind, Item, Move, MoveFlag, MoveUse, Result, Rules, Set,
    Species,
};

use crate::named;
use scene::{Draw, Scene};

const CLASSES: &str = include_str!("../../../data/classes.tsv");
const MOVES: &str = include_str!("../../../data/moves.tsv");

/// The rarest claim, Clear Amulet's, needs four things to meet.
const MOST_SCENES: usize = 500_000;

#[derive(Clone, Copy, Debug)]
enum Held {
    Ability(Ability),
    Item(Item),
}

struct Line {
    held: Held,
    name: &'static str,
    class: &'static str,
    acts: Vec<&'static str>,
}

fn lines() -> impl Iterator<Item = Line> {
    CLASSES.lines().skip(1).map(|line| {
        let [table, name, class, acts, _] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}");
        };
        let held = match table {
            "ability" => Held::Ability(name.parse().unwrap()),
            _ => Held::Item(name.parse().unwrap()),
        };
        Line { held, name, class, acts: acts.split(',').filter(|&act| act != "-").collect() }
    })
}

impl Held {
    fn rules(self) -> Rules {
        match self {
            Self::Item(item) if !item.exists_in(Rules::Gen9) => Rules::Gen2,
            _ => Rules::Gen9,
        }
    }

    fn give(self, set: Set) -> Set {
        match self {
            Self::Ability(ability) => set.ability(ability),
            Self::Item(item) => set.item(item),
        }
    }

    /// The scene without it and with it: on the attacker, the defender, or an ally of either.
    fn pair(self, scene: Scene, place: usize) -> [Scene; 2] {
        let side = place % 2;
        let without = match self {
            Self::Ability(ability) if place % 4 >= 2 => {
                let [mut without, mut with] = [scene.clone(), scene];
                (without.allies[side], with.allies[side]) = (None, Some(ability));
                return [without, with];
            }
            Self::Ability(_) => scene.with(side, |set| set.ability(None)),
            // Merely holding something counts for Acrobatics, Knock Off and Poltergeist.
            Self::Item(_) => scene.with(side, |set| set.item(Item::PokeBall)),
        };
        [without, scene.with(side, |set| self.give(set))]
    }

    /// Some pairs of scenes, but none with a move that reads any item's own row.
    fn pairs(self, count: usize) -> impl Iterator<Item = [Scene; 2]> {
        let mut draw = Draw::new();
        let fair = move |scene: &Scene| match scene.used.name() {
            Some(Move::Fling | Move::NaturalGift) => false,
            // It cannot take every item.
            name => name != Some(Move::KnockOff) || matches!(self, Self::Ability(_)),
        };
        let scenes = (0..count).map(move |_| draw.scene(self.rules())).filter(fair);
        scenes.enumerate().map(move |(place, scene)| self.pair(scene, place))
    }
}

fn differs<T: PartialEq>([without, with]: &[Scene; 2], ask: fn(&Scene) -> Result<T>) -> bool {
    ask(without).is_ok_and(|before| match ask(with) {
        Ok(after) => after != before,
        // Eevium Z makes a status move of Last Resort.
        Err(error) => error.to_string().contains("is a status move"),
    })
}

#[test]
fn whatever_has_a_rule_changes_an_answer() {
    let mut idle = Vec::new();
    for line in lines().filter(|line| line.class == "rule") {
        for &act in &line.acts {
            let mut pairs = line.held.pairs(MOST_SCENES);
            let shown = match act {
                "hit" => pairs.any(|pair| differs(&pair, Scene::damage)),
                "order" => pairs.any(|pair| differs(&pair, Scene::order)),
                "odds" => {
                    pairs.any(|pair| !differs(&pair, Scene::damage) && differs(&pair, Scene::odds))
                }
                _ => continue,
            };
            if !shown {
                idle.push((line.name, act));
            }
        }
    }
    assert_eq!(idle, []);
}

#[test]
fn whatever_is_classed_as_refused_is_refused_by_name() {
    for line in lines().filter(|line| line.class == "refused") {
        let refused = line.held.pairs(MOST_SCENES / 25).any(|[_, with]| {
            with.odds().is_err_and(|error| {
                error.kind() == ErrorKind::Unsupported && error.to_string().contains(line.name)
            })
        });
        assert!(refused, "{}", line.name);
    }
}

#[test]
fn just_what_acts_between_moves_is_named_as_not_counted() {
    for line in lines() {
        let rules = line.held.rules();
        let names = |holder: Set| {
            let holder = line.held.give(holder).build().unwrap();
            let mut named = Attack::new(&holder, &holder, Move::Tackle).not_counted();
            named.any(|effect| effect.name() == line.name)
        };
        let between = line.acts.iter().any(|act| ["entry", "on_hit", "end_of_turn"].contains(act));
        assert_eq!(names(named(rules, "Mew")), between, "{}", line.name);
        if let Held::Item(item) = line.held {
            let mut holders = [Rules::Gen8, Rules::Gen9].into_iter().flat_map(Species::all);
            let holder = holders.find(|&species| species.holding(item) != species);
            let changes_form = holder.is_some_and(|species| names(Set::new(species)));
            assert_eq!(changes_form, line.acts.contains(&"form"), "{}", line.name);
        }
    }
}

#[test]
fn whatever_is_inert_changes_nothing_and_is_never_refused() {
    for line in lines().filter(|line| line.class == "inert") {
        for (number, [without, with]) in line.held.pairs(400).enumerate() {
            assert_eq!(with.damage(), without.damage(), "{}", line.name);
            assert_eq!(with.order(), without.order(), "{}", line.name);
            if number < 24 {
                assert_eq!(with.odds(), without.odds(), "{}", line.name);
            }
        }
    }
}

#[test]
fn each_flag_of_a_move_changes_an_answer() {
    for &flag in MoveFlag::ALL {
        let mut draw = Draw::new();
        let shown = Ability::ALL.iter().cycle().take(MOST_SCENES / 10).any(|&ability| {
            let scene = draw.scene(Rules::Gen9);
            let scene =
                scene.with(0, |set| set.ability(ability)).with(1, |set| set.ability(ability));
            let pair = [&[][..], &[flag]]
                .map(|flags| Scene { used: scene.used.flags(flags.to_vec()), ..scene.clone() });
            differs(&pair, Scene::damage) || differs(&pair, Scene::order)
        });
        assert!(shown, "{flag}");
    }
}

/// Each is compared with a made-up move that has all of its row and none of its rules.
#[test]
fn each_move_that_is_flagged_with_a_rule_differs_from_its_plain_twin() {
    const SHOWN_IN_ONE_USE: [&str; 6] = [
        "own_rule",
        "always_crit",
        "ignores_stages",
        "ignores_ability",
        "hits_def",
        "breaks_screens",
    ];

    let mut idle = Vec::new();
    for line in MOVES.lines().skip(1) {
        let cells: Vec<_> = line.split('\t').collect();
        let (name, last) = (cells[0].parse::<Move>().unwrap(), cells[2].parse::<u8>().unwrap());
        let flagged = line.split(['\t', ',']).any(|word| SHOWN_IN_ONE_USE.contains(&word));
        if !flagged || last < 9 || cells[1] == "10" {
            continue;
        }
        let data = name.data(Rules::Gen9).unwrap();
        let twin = MoveUse::custom(data.kind().unwrap(), data.power().unwrap_or(1))
            .category(data.category())
            .flags(data.flags())
            .hits(*data.hits().end());
        let real = match name {
            Move::BeatUp => MoveUse::new(name).party(Species::named(Rules::Gen9, "Mew")),
            Move::Bide
            | Move::Counter
            | Move::MirrorCoat
            | Move::MetalBurst
            | Move::Comeuppance => MoveUse::new(name).damage_taken(50),
            _ => MoveUse::new(name),
        };
        let mut draw = Draw::new();
        let shown = (0..20_000).any(|number| {
            let scene = draw.scene(Rules::Gen9);
            let items = [Item::FlamePlate, Item::BurnDrive, Item::FireMemory, Item::ChilanBerry];
            let foes = [Ability::Damp, Ability::FurCoat, Ability::IceScales, Ability::Dazzling];
            // Neither spread, Protect nor Parental Bond may set the two apart.
            let scene = Scene { field: scene.field.doubles(false), protected: false, ..scene }
                .with(0, |set| set.ability(None).item(items.get(number % 5).copied()))
                .with(1, |set| set.ability(foes[number % 4]));
            let uses = poke_mechanics::Uses::new(2);
            let pair = [twin, real].map(|used| Scene { used, uses: uses.clone(), ..scene.clone() });
            differs(&pair, Scene::damage) || (number < 200 && differs(&pair, Scene::odds))
        });
        if !shown {
            idle.push(name);
        }
    }
    assert_eq!(idle, []);
}

/// A move of power 0 that no rule claimed would come out as a hit for 2.
#[test]
fn every_move_without_a_power_has_a_formula_or_is_refused() {
    for &rules in &Rules::ALL[1..] {
        let attacker = named(rules, "Mew").hp(100).build().unwrap();
        let defender = named(rules, "Mew").weight_hg(999).build().unwrap();
        for &name in Move::ALL {
            let Ok(data) = name.data(rules) else { continue };
            if data.power().is_some() || data.category() == Category::Status {
                continue;
            }
            match Attack::new(&attacker, &defender, name).damage() {
                Ok(damage) if matches!(name, Move::Fling | Move::NaturalGift) => {
                    assert_eq!(damage.rolls(), [0], "{name} in {rules}");
                }
                Ok(damage) => assert!(*damage.range().end() > 6, "{name} in {rules}"),
                Err(error) => assert!(error.to_string().contains(name.name()), "{error}"),
            }
        }
    }
}
