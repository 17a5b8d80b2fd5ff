//! The grid of two teams.

use poke_mechanics::Rules::{Gen3, Gen7, Gen9};
use poke_mechanics::{ErrorKind, Fight, First, Hazards, Matchup, Move, Probability};

use crate::{kind, pokemon};

#[test]
fn the_best_move_is_the_one_that_whole_fights_rank_first() {
    let ours = [
        "Garchomp @ Life Orb; - Scale Shot; - Earthquake; - Swords Dance; - Fire Fang",
        "Talonflame; - Flare Blitz; - U-turn; - Brave Bird; - Overheat",
    ];
    let theirs = ["Skarmory @ Rocky Helmet", "Blissey @ Leftovers", "Rotom-Wash @ Sitrus Berry"];
    let (ours, theirs) = (ours.map(|it| pokemon(Gen9, it)), theirs.map(|it| pokemon(Gen9, it)));
    let grid = Matchup::new(&ours, &theirs).turns(6).hazards(Hazards::STEALTH_ROCK).grid().unwrap();
    assert_eq!(grid.pairings().len(), 6);
    for pairing in grid.pairings() {
        let (attacker, defender) = (&ours[pairing.attacker()], &theirs[pairing.defender()]);
        let best = pairing.odds().unwrap();
        let fight = Fight::new(attacker, defender).hazards(Hazards::STEALTH_ROCK);
        let by_turn = |used| -> Vec<Probability> {
            let odds = fight.clone().turn(used).repeat(6).odds().unwrap();
            odds.chances().take(best.chances().len()).collect()
        };
        assert_eq!(
            attacker.moves().map(by_turn).max().unwrap(),
            by_turn(pairing.best_move().unwrap())
        );
        assert!(best.chances().eq(by_turn(pairing.best_move().unwrap())));
    }
}

#[test]
fn a_refusal_spoils_only_its_own_part() {
    let ours = [pokemon(Gen9, "Tinkaton; - Future Sight; - Gigaton Hammer")];
    let theirs = [pokemon(Gen9, "Glalie; Ability: Moody"), pokemon(Gen9, "Slowbro")];
    let grid = Matchup::new(&ours, &theirs).turns(10).grid().unwrap();
    let [moody, slowbro] = [0, 1].map(|defender| grid.pairing(0, defender).unwrap());
    assert_eq!((moody.best_move(), moody.refused().len(), moody.order().is_ok()), (None, 2, false));
    assert_eq!(slowbro.best_move(), Some(Move::GigatonHammer));
    assert!(slowbro.refused().map(|(used, _)| used).eq([Move::FutureSight]));

    let old = [pokemon(Gen3, "Mew; - Tackle")];
    let rocks = Matchup::new(&old, &old).hazards(Hazards::STEALTH_ROCK);
    assert_eq!(kind(rocks.grid()), Some(ErrorKind::Unsupported));
}

#[test]
fn the_order_is_that_of_the_state_after_entry() {
    let first = |attacker: &str, defender: &str| {
        let (attacker, defender) = (pokemon(Gen7, attacker), pokemon(Gen7, defender));
        let grid = Matchup::new([&attacker], [&defender]).grid().unwrap();
        grid.pairing(0, 0).unwrap().order().unwrap().first()
    };
    assert_eq!(first("Beedrill; - Poison Jab", "Starmie"), First::B);
    assert_eq!(first("Beedrill @ Beedrillite; - Poison Jab", "Starmie"), First::A);
    assert_eq!(
        first("Politoed; Ability: Drizzle; - Surf", "Omastar; Ability: Swift Swim"),
        First::B
    );
    assert_eq!(first("Scizor; - Bullet Punch", "Starmie"), First::A);
}
