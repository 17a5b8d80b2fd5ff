//! Stored teams, in postcard and in JSON: whatever opens is stored again unchanged, and can fight.
#![no_main]

use poke_mechanics::{Budget, Matchup, Team};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let teams = [postcard::from_bytes::<Team>(bytes).ok(), serde_json::from_slice(bytes).ok()];
    for team in teams.into_iter().flatten() {
        let stored = postcard::to_allocvec(&(&team, 77u8)).unwrap();
        assert_eq!(postcard::from_bytes(&stored).ok(), Some((team.clone(), 77u8)));
        let stored = serde_json::to_string(&team).unwrap();
        assert_eq!(serde_json::from_str::<Team>(&stored).unwrap(), team);
        std::hint::black_box(team.to_string());
        let _ = Matchup::new(&team, &team).grid_within(&mut Budget::new(200_000));
    }
});
