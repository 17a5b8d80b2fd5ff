//! Every name in the tables is either worked out or refused.

use std::{fs, path::Path};

use poke_mechanics::{Ability, Attack, ErrorKind, Item, Move, Rules, Set};

use crate::{kind, named};

fn flagged<'a>(table: &'a str, flag: &'a str) -> impl Iterator<Item = (Rules, &'a str)> {
    table.lines().skip(1).filter_map(move |line| {
        let cells: Vec<_> = line.split('\t').collect();
        let listed = cells[cells.len() - 1].split(',').any(|listed| listed == flag);
        listed.then(|| (Rules::ALL[cells[2].parse::<usize>().unwrap()], cells[0]))
    })
}

const ABILITIES: &str = include_str!("../../data/abilities.tsv");
const ITEMS: &str = include_str!("../../data/items.tsv");
const MOVES: &str = include_str!("../../data/moves.tsv");

fn code_under(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| code_under(&entry.unwrap().path())).collect(),
        Err(_) => {
            let text = fs::read_to_string(path).unwrap();
            text.lines()
                .filter(|line| !line.trim().starts_with("//"))
                .collect::<Vec<_>>()
                .join("\n")
        }
    }
}

/// Flagging a name `own_rule` and forgetting its entry would make it silently do nothing.
#[test]
fn whatever_has_a_rule_of_its_own_is_named_in_the_code() {
    let code = code_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/damage")).to_lowercase();
    let words: Vec<_> = code.split(|letter: char| !letter.is_alphanumeric()).collect();
    for (_, name) in [ABILITIES, ITEMS, MOVES].into_iter().flat_map(|t| flagged(t, "own_rule")) {
        let variant = name.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
        assert!(words.contains(&variant.as_str()), "{name}");
    }
}

#[test]
fn whatever_is_flagged_refused_is_refused_on_either_side() {
    let refused = |holder: Set, used| {
        let holder = holder.build().unwrap();
        let mew = named(holder.rules(), "Mew").build().unwrap();
        let sides = [(&holder, &mew), (&mew, &holder)];
        sides.map(|(attacker, defender)| kind(Attack::new(attacker, defender, used).damage()))
            == [Some(ErrorKind::Unsupported); 2]
    };
    for (rules, name) in flagged(ABILITIES, "refused") {
        let ability: Ability = name.parse().unwrap();
        assert!(refused(named(rules, "Mew").ability(ability), Move::Surf), "{name}");
    }
    for (rules, name) in flagged(ITEMS, "refused") {
        let item: Item = name.parse().unwrap();
        assert!(refused(named(rules, "Mew").item(item), Move::Surf), "{name}");
    }
    for (rules, name) in flagged(MOVES, "refused") {
        assert!(refused(named(rules, "Mew"), name.parse().unwrap()), "{name}");
    }
}

#[test]
fn an_effect_is_refused_only_where_it_matters() {
    let mew = || named(Rules::Gen9, "Mew");
    let cases = [
        (mew().ability(Ability::SwiftSwim), Move::GyroBall),
        (mew().item(Item::FloatStone), Move::GrassKnot),
        (mew().ability(Ability::Stamina), Move::DoubleKick),
        (mew().item(Item::KeeBerry), Move::RockBlast),
    ];
    let attacker = mew().build().unwrap();
    for (defender, used) in cases {
        let defender = defender.build().unwrap();
        let answer = |used| kind(Attack::new(&attacker, &defender, used).damage());
        assert_eq!((answer(used), answer(Move::Surf)), (Some(ErrorKind::Unsupported), None));
    }
}

/// A move of power 0 that no rule claimed would come out as a hit for 2.
#[test]
fn every_move_without_a_power_has_a_formula_or_is_refused() {
    for &rules in &Rules::ALL[1..] {
        let attacker = named(rules, "Mew").hp(100).build().unwrap();
        let defender = named(rules, "Mew").build().unwrap();
        for &name in Move::ALL {
            if name.data(rules).is_ok_and(|data| data.power().is_none())
                && let Ok(damage) = Attack::new(&attacker, &defender, name).damage()
            {
                let fails = matches!(name, Move::Fling | Move::NaturalGift);
                assert!(fails || *damage.range().end() > 6, "{name} in {rules}");
            }
        }
    }
}
