//! What the first hit of a use settles for the others. The rolls are @pkmn/sim 0.10.11's, and
//! @smogon/calc 0.12.0's too.

use poke_mechanics::Rules::{Champions, Gen9};
use poke_mechanics::{Ability, Attack, Battler, Damage, Move};

use crate::named;

fn top_rolls(damage: &Damage) -> Vec<u16> {
    damage.hit_rolls().map(|rolls| rolls[rolls.len() - 1]).collect()
}

#[test]
fn a_use_that_pierces_protect_goes_on_after_mummy_takes_the_ability() {
    let attacker = named(Gen9, "Clefable").ability(Ability::PiercingDrill).build().unwrap();
    let defender = named(Gen9, "Clefable").ability(Ability::Mummy).build().unwrap();
    let protected = Battler::new(&defender).protected(true);
    let damage = Attack::between(&attacker, protected, Move::TripleAxel).damage().unwrap();
    assert_eq!(top_rolls(&damage), [4, 8, 12]);
}

#[test]
fn a_use_that_hits_a_ghost_goes_on_after_scrappy_is_swapped_away() {
    let attacker = named(Champions, "Clefable").ability(Ability::Scrappy).build().unwrap();
    let defender = named(Champions, "Mimikyu").ability(Ability::WanderingSpirit).build().unwrap();
    let damage = Attack::new(&attacker, &defender, Move::TailSlap).damage().unwrap();
    assert_eq!(top_rolls(&damage), [11; 5]);
}
