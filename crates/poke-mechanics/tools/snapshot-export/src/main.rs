//! Prints `snapshot.tsv`: the catch rate, growth curve, base experience and EV yield of every
//! form in the PokeAPI snapshot that `poke-data` embeds.

use std::error::Error;

use poke_data::{INCLUDED_DATA, data::unlinked::UnlinkedPokeData};

/// Ids up to this one are default forms, and equal the national number.
const LAST_SPECIES: u16 = 1025;

fn main() -> Result<(), Box<dyn Error>> {
    let data = UnlinkedPokeData::from_bytes(&zstd::decode_all(INCLUDED_DATA)?)?;
    let mut forms: Vec<_> = data.pokemon.values().collect();
    forms.sort_by_key(|form| form.id);

    println!("name\tnumber\tcatch_rate\tgrowth\tbase_exp\tev_yield");
    for form in forms {
        let species = &data.species[&form.species_id];
        // A default form goes by its species: `deoxys`, not `deoxys-normal`.
        let name = if form.id <= LAST_SPECIES { &species.identifier } else { &form.identifier };
        let growth = match data.growth_rates[&species.growth_rate_id].identifier.as_str() {
            "medium" => "medium_fast".to_owned(),
            "slow-then-very-fast" => "erratic".to_owned(),
            "fast-then-very-slow" => "fluctuating".to_owned(),
            other => other.replace('-', "_"),
        };
        let s = &form.base_stats;
        let stats = [s.hp, s.attack, s.defense, s.special_attack, s.special_defense, s.speed];
        let ev_yield = stats.map(|(_base, evs)| evs.to_string()).join(",");
        let (number, catch_rate) = (species.id, species.capture_rate.value());
        println!("{name}\t{number}\t{catch_rate}\t{growth}\t{}\t{ev_yield}", form.base_experience);
    }
    Ok(())
}
