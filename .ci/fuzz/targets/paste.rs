//! Pastes in every layout, under a ruleset that the length picks.
#![no_main]

use poke_mechanics::{Rules, Team};

libfuzzer_sys::fuzz_target!(|paste: &str| {
    let rules = Rules::ALL[paste.len() % Rules::ALL.len()];
    match Team::parse(rules, paste) {
        Ok(team) => {
            for pokemon in &team {
                std::hint::black_box(pokemon.stats());
                assert!(pokemon.moves().len() <= 4);
            }
            assert_eq!(Team::parse(rules, &team.to_string()), Ok(team));
        }
        Err(error) => {
            assert!(!error.message().contains(char::is_control), "{error:?}");
            if let Some(span) = error.span() {
                assert!(span.start <= span.end && span.end <= paste.chars().count());
            }
        }
    }
});
