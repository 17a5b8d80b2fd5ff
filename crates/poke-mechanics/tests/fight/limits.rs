//! What the default budget admits, and what it refuses.

use poke_mechanics::Rules::Gen9;
use poke_mechanics::{Budget, ErrorKind, Field, Fight, Hazards, Move, Probability, Weather};

use crate::{kind, pokemon};

#[test]
fn ten_turns_of_one_hit_or_four_of_several_fit_with_all_their_luck() {
    let attacker = pokemon(Gen9, "Mew @ Life Orb; Level: 60");
    for wall in
        ["Blissey @ Sitrus Berry; Ability: Harvest", "Mudsdale @ Rocky Helmet; Ability: Stamina"]
    {
        let wall = pokemon(Gen9, &format!("{wall}; EVs: 252 HP / 252 Def"));
        let fight = Fight::new(&attacker, &wall).accuracy(true).crits(true);
        let fight = fight.hazards(Hazards::STEALTH_ROCK).field(Field::new().weather(Weather::Sand));
        for (used, turns) in [(Move::FireSpin, 10), (Move::PlayRough, 10), (Move::TailSlap, 4)] {
            let odds = fight.clone().turn(used).repeat(turns).odds().unwrap();
            assert!(odds.chances().is_sorted() && odds.chance() < Probability::ONE, "{odds}");
        }
    }
}

#[test]
fn a_fight_that_is_too_big_says_what_to_try() {
    let (attacker, wall) =
        (pokemon(Gen9, "Blissey; Level: 60"), pokemon(Gen9, "Blissey @ Leftovers"));
    let fight = Fight::new(&attacker, &wall).turn(Move::LightOfRuin).repeat(10).crits(true);
    let error = fight.odds_within(&mut Budget::new(1_000_000)).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit);
    assert!(error.message().contains("fewer turns"), "{error}");
}

#[test]
fn a_long_list_of_turns_is_refused_before_any_is_played() {
    let mew = pokemon(Gen9, "Mew");
    let fight =
        std::iter::repeat_n(Move::Tackle, 100_000).fold(Fight::new(&mew, &mew), Fight::turn);
    assert_eq!(
        kind(fight.repeat(255).odds_within(&mut Budget::new(0))),
        Some(ErrorKind::OutOfRange)
    );
}
