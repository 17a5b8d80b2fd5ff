//! Pastes as people really paste them.

use poke_mechanics::Rules::{self, Gen1, Gen2, Gen6, Gen7, Gen8, Gen9};
use poke_mechanics::{Ability, ErrorKind, Gender, Item, Move, Nature, Pokemon, Team, Type};

use crate::named;

const PASTE: &str = include_str!("../fixtures/team.txt");

fn only(rules: Rules, paste: &str) -> Pokemon {
    let [pokemon] = &*Team::parse(rules, paste).unwrap() else { panic!("not one set: {paste}") };
    pokemon.clone()
}

#[test]
fn a_paste_gives_what_the_builder_would() {
    let garchomp = named(Gen9, "Garchomp")
        .nickname("Chomp")
        .gender(Gender::Female)
        .item(Item::ChoiceScarf)
        .ability(Ability::RoughSkin)
        .level(50)
        .tera_type(Type::Steel)
        .evs([0, 252, 0, 0, 4, 252])
        .nature(Nature::Jolly)
        .moves([Move::Earthquake, Move::UTurn]);
    let team = Team::parse(Gen9, PASTE).unwrap();
    assert_eq!((team.len(), &team[0]), (2, &garchomp.build().unwrap()));
}

#[test]
fn line_ends_case_accents_and_spaces_change_nothing() {
    let variants = [
        PASTE.replace('\n', "\r\n"),
        PASTE.replace('\n', "\r"),
        PASTE.replace('\n', "  \n\t"),
        PASTE.replace("\n\n", "\n \u{200B}\n\n"),
        PASTE.replace(' ', "\u{A0}"),
        PASTE.replace(' ', "   "),
        PASTE.replace(" @ ", "@").replace(" / ", "/").replace(": ", ":").replace("\n- ", "\n~"),
        PASTE.replace(':', " :").replace("SpD", "SDef").replace("Ability", "Trait"),
        PASTE.replace('é', "e\u{301}"),
        PASTE.to_uppercase().replace("CHOMP (", "Chomp ("),
        PASTE.to_lowercase().replace("chomp (g", "Chomp (g"),
        format!("\u{FEFF}{}", PASTE.trim()),
    ];
    for variant in variants {
        assert_eq!(Team::parse(Gen9, &variant), Team::parse(Gen9, PASTE), "{variant:?}");
    }
    assert!(Team::parse(Gen9, " \n\n").unwrap().is_empty());
}

#[test]
fn a_nickname_may_look_like_anything() {
    for nickname in ["a@b", "(M)", "Pikachu", ":) (x)", "- Surf", "Level: 5", "ピカ"] {
        let pokemon = only(Gen9, &format!("{nickname} (Mew) @ Leftovers"));
        assert_eq!((pokemon.nickname(), pokemon.item()), (Some(nickname), Some(Item::Leftovers)));
        assert_eq!(only(Gen9, &format!("{nickname} (Mew)")).nickname(), Some(nickname));
    }
}

#[test]
fn a_typed_hidden_power_sets_ivs_that_give_its_type() {
    for &name in Move::ALL.iter().filter(|name| name.name().starts_with("Hidden Power ")) {
        let kind = name.data(Gen6).unwrap().kind().unwrap();
        for (rules, level) in [(Gen2, 100), (Gen6, 100), (Gen7, 50)] {
            let pokemon = only(rules, &format!("Mew\n- Hidden Power [{kind}]\nLevel: {level}"));
            assert_eq!(
                (pokemon.moves().collect(), pokemon.hidden_power().unwrap().kind()),
                (vec![name], kind)
            );
        }
    }
    for rules in [Gen7, Gen8] {
        assert_eq!(only(rules, "Mew\n- Hidden Power Fire").ivs(), Some([31; 6].into()));
    }
}

#[test]
fn gen1_skips_what_showdown_writes_anyway() {
    let paste =
        "Mew @ Leftovers\nAbility: No Ability\nTera Type: Fire\nBold Nature\nEVs: 255 SpA / 9 SpD";
    assert_eq!(only(Gen1, paste).stat_exp(), Some([0, 0, 0, 65025, 65025, 0].into()));
}

#[test]
fn a_fault_names_its_line() {
    let faults = [
        ("Level: 101", ErrorKind::OutOfRange),
        ("Level: 99999999999999999999999999", ErrorKind::OutOfRange),
        ("Level: fifty", ErrorKind::Syntax),
        ("EVs: 253 HP", ErrorKind::OutOfRange),
        ("EVs: 252 HP / 252 Atk / 8 Spe", ErrorKind::OutOfRange),
        ("EVs: 252 HP, 4 Atk", ErrorKind::Syntax),
        ("EVs: 252 Spd / 4 SpD", ErrorKind::Syntax),
        ("IVs: -1 Atk", ErrorKind::OutOfRange),
        ("Modest Nature", ErrorKind::Syntax),
        ("Grumpy Nature", ErrorKind::UnknownName),
        ("Tera Type: Sound", ErrorKind::UnknownName),
        ("Pikachu @ Light Ball", ErrorKind::Syntax),
    ];
    for (line, kind) in faults {
        let error =
            Team::parse(Gen9, &format!("Flabébé\r\nBold Nature\r\n  {line} \r\n")).unwrap_err();
        assert!(error.message().starts_with("line 3: "), "{error}");
        assert_eq!((error.kind(), error.span()), (kind, Some(24..24 + line.len())), "{line}");
    }
}
