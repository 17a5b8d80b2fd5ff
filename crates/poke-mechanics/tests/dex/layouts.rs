//! Every layout of a team gives the same sets, and a team reads its own paste back.

use poke_mechanics::Rules::{self, Gen2, Gen8, Gen9};
use poke_mechanics::{Ability, ErrorKind, Item, Move, Nature, Species, Team, TeraType};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{only, seeded};

const EXPORTED: &str = "\
Chomp (Garchomp) (F) @ Life Orb
Ability: Rough Skin
Level: 50
Happiness: 70
Tera Type: Steel
EVs: 252 Atk / 4 SpD / 252 Spe
Jolly Nature
IVs: 0 SpA
- Earthquake
- Hidden Power [Fire]

Rotom-Wash
Ability: Levitate
";

#[test]
fn each_layout_gives_the_same_team() {
    let new_layout = "Chomp (Garchomp) (F)\n[Rough Skin] @ Life Orb\n- Earthquake\n\
        - Hidden Power [Fire]\n- \n- \nEVs: 252 Atk / - SpA / 4 SpD / 252+ Spe (Jolly)\nIVs: 0 SpA\n\
        Level: 50\nShiny\nHappiness: 70\nTera Type: Steel\n\nRotom-Wash\n[Levitate] @ (no item)\n- \n";
    let packed = "Chomp|Garchomp|LifeOrb|H|Earthquake,HiddenPowerFire|Jolly|,252,,,4,252|F|,,,0,,|S|50|\
        70,,,,,Steel]Rotom-Wash|||||||||||";
    let json = r#"[
        {"name": "Chomp", "species": "Garchomp", "item": "Life Orb", "ability": "Rough Skin",
         "moves": ["Earthquake", "Hidden Power Fire"], "nature": "Jolly", "gender": "F", "level": 50,
         "evs": {"hp": 0, "atk": 252, "spd": 4, "spe": 252}, "ivs": {"spa": 0}, "shiny": true,
         "happiness": 70, "teraType": "Steel", "gigantamax": false, "hpType": ""},
        {"name": "Rotom-Wash", "species": "Rotom-Wash", "item": "", "ability": "levitate"}]"#;
    let team = Team::parse(Gen9, EXPORTED).unwrap();
    assert_eq!(team.to_string(), EXPORTED);
    for layout in [
        new_layout.to_owned(),
        packed.to_owned(),
        format!("gen9ou]My team|{packed}\r\n"),
        json.to_owned(),
        format!("\u{FEFF}{}\r\n", json.replace('\n', "\r\n")),
        format!("```\n=== [gen9ou] My team ===\n\n{}```", EXPORTED.replace("\n\n", "\n---\n")),
        EXPORTED.replace("\n- ", "\n– ").replace("Happiness", "Friendship"),
    ] {
        assert_eq!(Team::parse(Gen9, &layout).as_ref(), Ok(&team), "{layout}");
    }
}

#[test]
fn a_packed_ability_may_be_a_slot() {
    let ability = |species, slot| only(Gen9, &format!("{species}|||{slot}||||||||")).ability();
    let slots = ["", "0", "1", "H", "-", "guts"].map(|slot| ability("Pidgey", slot));
    let [first, second, hidden] =
        [Ability::KeenEye, Ability::TangledFeet, Ability::BigPecks].map(Some);
    assert_eq!(slots, [first, first, second, hidden, None, Some(Ability::Guts)]);
    assert_eq!(ability("Greninja", "S"), Some(Ability::BattleBond));
    assert_eq!(only(Gen2, "Pidgey|||H||||||||").ability(), None);
    assert!(only(Gen8, "Gengar|||||||||||,,,G,,").gigantamax());
}

#[test]
fn a_fault_in_any_layout_names_its_line_and_cause() {
    let faults = [
        ("\nMew||leftovers", "line 2: each set of a packed team has 12 fields"),
        ("Mew|||||||||||]Mew|||H||||||||", "line 1: set 2: Mew has no ability in slot H"),
        ("Mew||||||4,4|||||", "line 1: set 1: packed EVs and IVs are six numbers"),
        (
            "[{\"species\": \"Mew\"},\n {\"species\": \"Mew\", \"evz\": 1}]",
            "line 2: set 2: a set has no field `evz`",
        ),
        ("[{\"species\": \"Mew\",\n\n \"level\": }]", "line 3: this is not a team in JSON"),
        (
            "{\"species\": \"Mew\", \"level\": 50.5}",
            "line 1: set 1: the level must be a whole number",
        ),
        ("[{\"moves\": [[[[[[[[", "line 1: this is not a team in JSON"),
    ];
    for (paste, message) in faults {
        let error = Team::parse(Gen9, paste).unwrap_err();
        assert!(error.message().starts_with(message), "{error}");
        assert_eq!(error.kind(), ErrorKind::Syntax);
    }
}

#[test]
fn a_nickname_is_not_taken_for_another_layout() {
    for nickname in ["a|b", "[{", "{\"", "[]", "---", "```"] {
        assert_eq!(only(Gen9, &format!("{nickname} (Mew)")).nickname(), Some(nickname));
    }
}

fn pick<T: Copy>(at: Index, all: &[T], exists: impl Fn(T) -> bool) -> Option<T> {
    let known: Vec<_> = all.iter().copied().filter(|&one| exists(one)).collect();
    (!known.is_empty()).then(|| *at.get(&known))
}

prop_compose! {
    /// In JSON, which can say the most.
    fn sets()(
        rules in select(Rules::ALL),
        [species, item, ability, attack] in any::<[Index; 4]>(),
        name in prop_oneof!["[ =()@|MF:a\n-]{0,6}", "={3}a"],
        gender in select(vec!["", "M", "F", "N"]),
        (nature, level) in (select(Nature::ALL), select(vec![5, 50, 100])),
        evs in proptest::option::of(proptest::array::uniform6(select(vec![0, 0, 11]))),
        ivs in proptest::option::of(proptest::array::uniform6(select(vec![31, 31, 31, 30, 0]))),
        (typed, gigantamax, happiness) in any::<(bool, bool, Option<u8>)>(),
    ) -> (Rules, String) {
        let spread = |values: Option<[u8; 6]>| values.map(|[hp, atk, def, spa, spd, spe]| {
            serde_json::json!({"hp": hp, "atk": atk, "def": def, "spa": spa, "spd": spd, "spe": spe})
        });
        let attack = pick(attack, Move::ALL, |known| known.exists_in(rules)).map(Move::name);
        let set = serde_json::json!([{
            "name": name,
            "species": species.get(&Species::all(rules).collect::<Vec<_>>()).name(),
            "item": pick(item, Item::ALL, |known| known.exists_in(rules)).map(Item::name),
            "ability": pick(ability, Ability::ALL, |known| known.exists_in(rules)).map(Ability::name),
            "moves": [attack, (typed && rules != Rules::Gen1).then_some("Hidden Power Ice")],
            "gender": gender, "nature": nature.name(), "level": level, "happiness": happiness,
            "evs": spread(evs), "ivs": spread(ivs), "gigantamax": gigantamax,
            "hpType": gigantamax.then_some("Fire"), "dynamaxLevel": level / 10,
            "teraType": TeraType::Stellar.name(),
        }]);
        (rules, set.to_string())
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_team_reads_its_own_paste_back((rules, json) in sets()) {
        let team = Team::parse(rules, &json).unwrap();
        prop_assert_eq!(Team::parse(rules, &team.to_string()), Ok(team));
    }
}
