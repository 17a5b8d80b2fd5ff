//! Pastes as people really paste them.

use poke_mechanics::Rules::{Champions, Gen1, Gen2, Gen6, Gen7, Gen8, Gen9};
use poke_mechanics::{Ability, ErrorKind, Gender, Item, Move, Nature, Stat, Team, Type};

use crate::{named, only};

const PASTE: &str = include_str!("../fixtures/team.txt");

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
        ("EVs: 252 Spd / 4 Speed / 8 SpD", ErrorKind::Syntax),
        ("EVs: 252+ Atk", ErrorKind::Syntax),
        ("EVs: 252 Atk+ / 4 Def-", ErrorKind::Syntax),
        ("EVs: 252+ Atk / - SpA (Bold)", ErrorKind::Syntax),
        ("EVs: 252+ Atk / - SpA", ErrorKind::Syntax),
        ("IVs: 0- Atk", ErrorKind::Syntax),
        ("Happiness: 256", ErrorKind::OutOfRange),
        ("Dynamax Level: 11", ErrorKind::OutOfRange),
        ("Hidden Power: Fairy", ErrorKind::UnknownName),
        ("[Guts @ Leftovers", ErrorKind::Syntax),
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

#[test]
fn spd_is_speed_as_old_pastes_spell_it() {
    let evs = |line| <[u8; 6]>::from(only(Gen9, &format!("Mew\nEVs: {line}")).evs().unwrap());
    assert_eq!(evs("252 Atk / 252 Spd"), [0, 252, 0, 0, 0, 252]);
    assert_eq!(evs("252 Spd / 4 SpD"), [0, 0, 0, 0, 4, 252]);
    assert_eq!(evs("4 Spd / 252 Spe"), [0, 0, 0, 0, 4, 252]);
    assert_eq!(evs("4 spd / 8 Sp. Atk / 12 Defense"), [0, 0, 12, 8, 4, 0]);
}

#[test]
fn a_declared_hidden_power_beats_the_ivs() {
    for line in ["Hidden Power: Fire", "- Hidden Power [Fire]", "- HP Fire"] {
        let magnezone = only(Gen7, &format!("Magnezone\n{line}"));
        assert_eq!(magnezone.hidden_power().unwrap().kind(), Type::Fire, "{line}");
        assert_eq!(magnezone.ivs(), Some([31; 6].into()));
    }
}

#[test]
fn happiness_and_dynamax_are_read_where_the_rules_have_them() {
    let paste = "Charizard\nFriendship: 70\nDynamax Level: 3\nGigantamax: Yes";
    let charizard = named(Gen8, "Charizard-Gmax").happiness(70).dynamax_level(3);
    assert_eq!(only(Gen8, paste), charizard.build().unwrap());
    assert_eq!(only(Gen7, paste), named(Gen7, "Charizard").happiness(70).build().unwrap());
    assert_eq!(only(Gen1, paste), named(Gen1, "Charizard").build().unwrap());
    assert!(!only(Gen8, "Mew\nGigantamax: Yes").gigantamax());
}

#[test]
fn champions_reads_evs_as_stat_points() {
    let paste = "Charizard\nLevel: 100\nTera Type: Fire\nEVs: 20 HP / 32 SpA\nIVs: 0 Atk";
    let charizard =
        named(Champions, "Charizard").stat_point(Stat::Hp, 20).stat_point(Stat::Spa, 32);
    assert_eq!(only(Champions, paste), charizard.build().unwrap());
    let error = Team::parse(Champions, "Charizard\nEVs: 252 SpA").unwrap_err();
    assert_eq!(error.message(), "line 2: the stat points in a stat must be from 0 to 32, not 252");
}

#[test]
fn a_blank_line_inside_a_set_is_named_as_the_cause() {
    let error = Team::parse(Gen9, "Garchomp\n\nAbility: Rough Skin").unwrap_err();
    assert!(error.message().starts_with("line 3: a set starts with its species"), "{error}");
}
