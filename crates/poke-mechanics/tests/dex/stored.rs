//! The serialized form of a team is kept for good.

use poke_mechanics::Rules::{Champions, Gen2, Gen8, Gen9};
use poke_mechanics::{Ability, Item, Pokemon, Set, Stat, Status, Team, TeraType, Type};
use serde_json::{Value, json};

use crate::named;

fn team() -> Team {
    let pasted = Team::parse(Gen9, include_str!("../fixtures/team.txt")).unwrap();
    let in_battle = Set::from_base_stats(Gen9, [80, 90, 100, 110, 120, 130])
        .types([Type::Fire, Type::Ghost])
        .stat(Stat::Spe, 400)
        .boost(Stat::Atk, -1)
        .hp(77)
        .status(Status::Toxic)
        .ability(Ability::FlashFire)
        .ability_active(true)
        .ally_ability(Ability::Battery)
        .terastallized(Type::Water)
        .tera_type(TeraType::Stellar)
        .fainted_allies(2);
    let game_boy =
        named(Gen2, "Marowak").dv(Stat::Atk, 13).stat_exp(Stat::Spa, 0).item(Item::ThickClub);
    let built =
        [in_battle, game_boy, Set::from_stats(Gen2, [9; 6])].map(|set| set.build().unwrap());
    pasted.into_iter().chain(built).collect()
}

#[test]
fn the_fixture_loads_and_is_what_is_written() {
    let fixture = include_str!("../fixtures/team.json");
    assert_eq!(serde_json::from_str::<Team>(fixture).unwrap(), team());
    assert_eq!(json!(team()), serde_json::from_str::<Value>(fixture).unwrap());
}

#[test]
fn loading_validates() {
    let load = |value| serde_json::from_value::<Pokemon>(value).map_err(|error| error.to_string());
    assert_eq!(
        load(json!({"rules": "gen9", "species": "mew"})),
        Ok(named(Gen9, "Mew").build().unwrap())
    );
    let uneven = json!({"hp": 15, "atk": 15, "def": 15, "spa": 15, "spd": 13, "spe": 15});
    let faults = [
        (json!({"rules": "gen9"}), "give `species`"),
        (json!({"rules": "gen1", "species": "Lugia"}), "no species"),
        (json!({"rules": "gen9", "species": "Mew", "level": 0}), "level must be"),
        (json!({"rules": "gen9", "species": "Mew", "hp": 999}), "current HP"),
        (json!({"rules": "gen2", "species": "Mew", "nature": "Bold"}), "natures"),
        (json!({"rules": "gen2", "species": "Mew", "dvs": uneven}), "share one DV"),
        (json!({"rules": "gen4", "species": "Mew", "moves": ["Scald"]}), "no move"),
        (json!({"rules": "gen9", "species": "Mew", "abilty": "Guts"}), "unknown field"),
    ];
    for (value, cause) in faults {
        assert!(load(value).unwrap_err().contains(cause), "{cause}");
    }
}

/// Sets with every later field, around one that has none.
fn later_team() -> Team {
    let particular = named(Gen8, "Gengar-Gmax").dynamax_level(4).happiness(70);
    let particular = particular.hidden_power_type(Type::Ice).weight_hg(77).evolves(true);
    let sets = [particular, named(Gen9, "Mew"), named(Champions, "Mew").stat_point(Stat::Spe, 32)];
    sets.map(|set| set.build().unwrap()).into_iter().collect()
}

#[test]
fn later_fields_are_pinned_in_each_format_and_end_where_they_should() {
    use bincode::{config::standard, serde as binary};

    let value = (later_team(), 0xABu8);
    let hex = |bytes: &[u8]| bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>();
    let json = serde_json::to_string(&value).unwrap();
    let postcard = postcard::to_allocvec(&value).unwrap();
    let bincode = binary::encode_to_vec(&value, standard()).unwrap();
    let written = [json.clone(), hex(&postcard), hex(&bincode)];
    assert_eq!(include_str!("../fixtures/later-fields.txt").lines().collect::<Vec<_>>(), written);

    assert_eq!(serde_json::from_str::<(Team, u8)>(&json).unwrap(), value);
    assert_eq!(postcard::take_from_bytes(&postcard).unwrap(), (value.clone(), &[][..]));
    assert_eq!(binary::decode_from_slice(&bincode, standard()).unwrap(), (value, bincode.len()));
}
