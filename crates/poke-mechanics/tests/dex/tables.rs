//! The dex against its source tables and against published figures.

use poke_mechanics::{Ability, Curve, ErrorKind, Game, Item, Move, PerStat, Rules, Species, Type};

/// Each row of a source table, once for each game that it holds in.
fn rows(table: &str) -> impl Iterator<Item = (Rules, Vec<&str>)> {
    table.lines().skip(1).flat_map(|line| {
        let cells: Vec<_> = line.split('\t').collect();
        let generations = cells[1].parse::<usize>().unwrap()..=cells[2].parse().unwrap();
        generations.map(move |generation| (Rules::ALL[generation], cells.clone()))
    })
}

fn species(rules: Rules, name: &str) -> Species {
    Species::named(rules, name).unwrap()
}

#[test]
fn every_species_row_is_found_by_name() {
    for (rules, cells) in rows(include_str!("../../data/species.tsv")) {
        let found = species(rules, &cells[0].to_uppercase());
        assert_eq!(found.name(), cells[0]);
        assert_eq!(found.number(), species(rules, cells[3]).number());
        assert_eq!(found.types().to_string(), cells[4].replace(',', "/"));
        let stats: [u8; 6] = found.base_stats().into();
        assert_eq!(stats.map(|stat| stat.to_string()), cells[5..11]);
        assert_eq!(found.weight_hg().to_string(), cells[11]);
        assert_eq!(found.gender().map_or("-", |gender| gender.name()), cells[12]);
        assert_eq!(found.evolves(), cells[13] == "1");
    }
}

#[test]
fn every_ability_item_and_move_is_found_by_name() {
    for (rules, cells) in rows(include_str!("../../data/abilities.tsv")) {
        assert_eq!(Ability::named(rules, &cells[0].to_lowercase()).unwrap().name(), cells[0]);
    }
    for (rules, cells) in rows(include_str!("../../data/items.tsv")) {
        assert_eq!(Item::named(rules, &cells[0].to_lowercase()).unwrap().name(), cells[0]);
    }
    for (rules, cells) in rows(include_str!("../../data/moves.tsv")) {
        assert_eq!(Move::named(rules, &cells[0].to_lowercase()).unwrap().name(), cells[0]);
    }
}

#[test]
fn the_chart_is_the_tables() {
    for (rules, cells) in rows(include_str!("../../data/types.tsv")) {
        let attacking: Type = cells[0].parse().unwrap();
        for &defending in Type::ALL.iter().filter(|kind| kind.exists_in(rules)) {
            let listed = |column: usize| cells[column].split(',').any(|n| n == defending.name());
            let factors = [(3, "2"), (4, "1/2"), (5, "0")];
            let expected = factors.iter().find(|f| listed(f.0)).map_or("1", |f| f.1);
            assert_eq!(attacking.against(rules, defending).unwrap().name(), expected);
        }
    }
}

#[test]
fn each_generation_has_its_national_dex() {
    // Let's Go and Legends are not covered: their new species count from the next generation.
    let sizes = [493, 151, 251, 386, 493, 649, 721, 807, 898, 1025, 1025];
    for (&rules, size) in Rules::ALL.iter().zip(sizes) {
        let defaults = Species::all(rules).filter(|species| !species.is_alternate_form());
        let mut numbers: Vec<_> = defaults.map(Species::number).collect();
        numbers.sort_unstable();
        assert_eq!(numbers, (1..=size).collect::<Vec<_>>(), "{rules}");
    }
}

#[test]
fn names_match_as_people_type_them() {
    let typed = [
        ("flabebe", "Flabébé"),
        ("FLABE\u{301}BE\u{301}", "Flabébé"),
        ("MR MIME", "Mr. Mime"),
        ("Farfetch'd", "Farfetch’d"),
        ("Farfetch\u{2BC}d", "Farfetch’d"),
        ("Nidoran♀", "Nidoran-F"),
        ("nidoran ♂\u{FE0F}", "Nidoran-M"),
        ("Ｍｅｗ", "Mew"),
        ("Pịkàchū", "Pikachu"),
    ];
    for (typed, name) in typed {
        assert_eq!(species(Rules::Gen9, typed).name(), name);
    }
    for typed in ["", "Mewツー", &"Mew".repeat(1000)] {
        assert_eq!(Species::named(Rules::Gen9, typed).unwrap_err().kind(), ErrorKind::UnknownName);
    }
}

#[test]
fn a_miss_offers_a_name_that_the_rules_have() {
    let message = |rules, name| Species::named(rules, name).unwrap_err().to_string();
    assert!(message(Rules::Gen4, "Pikachoo").ends_with("did you mean `Pikachu`?"));
    assert!(!message(Rules::Gen1, "Tyranitor").contains("Tyranitar"));
    assert_eq!(message(Rules::Gen1, "lugia"), "there is no species `Lugia` in gen1");
}

#[test]
fn corrections_end_with_their_generation() {
    let rates = |name| [2, 3, 5, 6].map(|g| Species::named(Rules::ALL[g], name).ok());
    let rates = |name| rates(name).map(|found| found.map_or(0, Species::catch_rate));
    assert_eq!(rates("Raticate"), [90, 127, 127, 127]);
    assert_eq!(rates("Kyogre"), [0, 5, 5, 3]);
    assert_eq!(rates("Rayquaza"), [0, 3, 3, 45]);
    assert_eq!(rates("Zekrom"), [0, 0, 45, 3]);

    let hp = |hp| Some(PerStat { hp, ..PerStat::splat(0) });
    assert_eq!(species(Rules::Gen2, "Blissey").ev_yield(), None);
    assert_eq!(species(Rules::Gen3, "Blissey").ev_yield(), hp(2));
    assert_eq!(species(Rules::Guide, "Blissey").ev_yield(), hp(3));
}

#[test]
fn forms_have_their_own_yields_or_their_species() {
    assert_eq!(species(Rules::Gen4, "Deoxys-Speed").ev_yield().unwrap().spe, 3);
    assert_eq!(species(Rules::Gen9, "Necrozma-Dusk-Mane").ev_yield().unwrap().atk, 3);
    assert_eq!(species(Rules::Gen9, "Arceus-Fire").curve(), Curve::Slow);
    assert_eq!(species(Rules::Gen8, "Eevee").base_exp(), Some(65));
    assert_eq!(species(Rules::Gen7, "Eevee").base_exp(), Some(65));
    assert_eq!(species(Rules::Gen4, "Eevee").base_exp(), None);
}

#[test]
fn every_alias_finds_its_name() {
    for line in include_str!("../../data/aliases.tsv").lines().skip(1) {
        let [table, alias, name] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let found = match table {
            "species" => species(Rules::Gen9, alias).name(),
            "moves" => alias.parse::<Move>().unwrap().name(),
            "items" => alias.parse::<Item>().unwrap().name(),
            _ => alias.parse::<Ability>().unwrap().name(),
        };
        assert_eq!(found, name);
    }
}

#[test]
fn forms_go_by_the_words_that_players_use() {
    for (typed, name) in [
        ("Mega Mewtwo X", "Mewtwo-Mega-X"),
        ("primal kyogre", "Kyogre-Primal"),
        ("Galarian Mr. Mime", "Mr. Mime-Galar"),
        ("Galarian Darmanitan Zen", "Darmanitan-Galar-Zen"),
        ("Paldean Tauros Aqua", "Tauros-Paldea-Aqua"),
        ("Meganium", "Meganium"),
        ("Mega Meganium", "Meganium-Mega"),
        ("Urshifu-Rapid-Strike-Gmax", "Urshifu-Rapid-Strike"),
    ] {
        assert_eq!(species(Rules::Gen9, typed).name(), name);
    }
    for (rules, typed) in
        [(Rules::Gen9, "Mega Mew"), (Rules::Gen8, "Mew-Gmax"), (Rules::Gen5, "Zard X")]
    {
        assert_eq!(Species::named(rules, typed).unwrap_err().kind(), ErrorKind::UnknownName);
    }
    let far = Species::named(Rules::Gen9, "Qwertyuiop").unwrap_err();
    assert!(!far.message().contains("did you mean"), "{far}");
}

#[test]
fn an_item_gives_its_form_in_its_generations() {
    for (rules, cells) in rows(include_str!("../../data/item-forms.tsv")) {
        let (holder, item) = cells[0].split_once(" @ ").unwrap();
        let form = species(rules, holder).holding(Item::named(rules, item).unwrap());
        assert_eq!((form.name(), form.base()), (cells[3], species(rules, holder).base()));
    }
    assert_eq!(species(Rules::Gen9, "Giratina").holding(Item::GriseousOrb).name(), "Giratina");
    assert_eq!(
        species(Rules::Gen9, "Slowbro-Galar").holding(Item::Slowbronite).name(),
        "Slowbro-Galar"
    );
    let megas = |rules| Species::all(rules).filter(|form| form.is_mega()).count();
    assert_eq!([Rules::Gen5, Rules::Gen8, Rules::Gen9].map(megas), [0, 48, 48 + 49]);
}

#[test]
fn names_are_listed_in_order_though_new_ones_are_numbered_last() {
    assert!(Item::ALL.is_sorted_by_key(|item| item.name()));
    assert!(Ability::ALL.is_sorted_by_key(|ability| ability.name()));
    assert!(Move::ALL.is_sorted_by_key(|known| known.name()));
    assert!(Item::AbsoliteZ as u16 > Item::ZoomLens as u16);
}

#[test]
fn a_game_has_its_own_figures_and_so_do_forms_that_shared_them() {
    let rate = |rules, name, game| species(rules, name).catch_rate_in(game).unwrap();
    assert_eq!(rate(Rules::Gen1, "Dragonite", Game::Yellow), 9);
    assert_eq!(rate(Rules::Gen6, "Kyogre-Primal", Game::XY), 5);
    assert_eq!(rate(Rules::Gen7, "Pikachu", Game::SunMoon), 190);
    assert!(species(Rules::Gen4, "Dialga").catch_rate_in(Game::XY).is_err());

    let wurmple = species(Rules::Gen6, "Wurmple");
    assert_eq!((wurmple.base_exp(), wurmple.base_exp_in(Game::XY)), (Some(56), Ok(Some(39))));
    let base_exp = |name| species(Rules::Gen8, name).base_exp().unwrap();
    assert_eq!(["Beedrill", "Beedrill-Mega", "Arceus-Fire"].map(base_exp), [198, 223, 360]);
    assert_eq!(
        ["Ursaluna", "Ursaluna-Bloodmoon"].map(|name| species(Rules::Gen9, name).catch_rate()),
        [20, 5]
    );
    for rules in [Rules::Gen1, Rules::Gen5, Rules::Gen6, Rules::Gen7, Rules::Gen8, Rules::Gen9] {
        assert!(Species::all(rules).all(|form| form.base_exp() > Some(0)), "{rules}");
    }
}

#[test]
fn the_notice_has_pokeapis_own_words() {
    let notice = include_str!("../../NOTICE.md");
    assert!(notice.contains("Copyright (c) © 2013–2023 Paul Hallett and PokéAPI contributors ("));
    assert!(notice.contains("are trademarks of Nintendo.\n\nAll rights reserved."));
}
