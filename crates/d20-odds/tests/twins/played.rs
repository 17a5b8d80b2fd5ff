//! Play goes down every path that the dice can take, and must give the exact odds.

use std::collections::BTreeMap;

use d20_odds::{
    Attack, AttackOutcome, DeathSaves, DegreeCheck, Dice, Fraction, Mode, Pmf, RandomSource,
    Result, Roll, Save, Seeded, Turn,
};
use proptest::prelude::*;
use statrs::distribution::{ChiSquared, ContinuousCDF};

use crate::plain::{Plain, PlainRoll, damage, damages, defenses, exact, map, rolls, turns};

/// Replays a list of draws with their bounds, and adds a 0 for each draw beyond it.
pub(crate) struct Path {
    draws: Vec<(u32, u32)>,
    used: usize,
}

impl RandomSource for Path {
    fn next_word(&mut self) -> Result<u32> {
        unreachable!("fair dice draw through `below`")
    }

    fn below(&mut self, bound: u32) -> Result<u32> {
        if self.used == self.draws.len() {
            self.draws.push((0, bound));
        }
        self.used += 1;
        Ok(self.draws[self.used - 1].0)
    }
}

pub(crate) fn every_path<T: Ord>(play: impl Fn(&mut Path) -> T) -> Plain<T> {
    let (mut path, mut counts) = (Path { draws: Vec::new(), used: 0 }, BTreeMap::new());
    loop {
        path.used = 0;
        let outcome = play(&mut path);
        let one_in: i128 = path.draws.iter().map(|&(_, bound)| i128::from(bound)).product();
        *counts.entry((outcome, one_in)).or_insert(0) += 1;
        while path.draws.pop_if(|(draw, bound)| *draw + 1 == *bound).is_some() {}
        let Some((draw, _)) = path.draws.last_mut() else { break };
        *draw += 1;
    }
    let mut plain = Plain::new();
    for ((outcome, one_in), count) in counts {
        let sum: &mut Fraction = plain.entry(outcome).or_default();
        *sum = &*sum + Fraction::new(count, one_in).unwrap();
    }
    plain
}

proptest! {
    #![proptest_config(crate::seeded(24))]

    #[test]
    fn rolls_and_checks(plain in rolls(), dc in 5..25) {
        let roll = plain.build();
        let played = every_path(|path| roll.play(path).map(|r| (r.natural().into(), r.total())).unwrap());
        prop_assert_eq!(played, plain.outcomes());

        let check = roll.clone().against(dc).naturals(true);
        let played = every_path(|path| check.play(path).unwrap().outcome());
        prop_assert_eq!(played, crate::checks::passing(&plain, dc, true));

        let check = DegreeCheck::new(roll, dc).shift(1);
        let played = every_path(|path| check.play(path).unwrap().outcome());
        prop_assert_eq!(played, exact(&check.distribution().unwrap()));
    }

    #[test]
    fn turns_of_two_attacks(mut plain in turns(2), ac in 12..22) {
        let count = 3 - plain.attacks.len() as u32;
        for attack in &mut plain.attacks {
            attack.roll = PlainRoll { modifier: attack.roll.modifier, ..PlainRoll::default() };
            attack.count = count;
        }
        let turn = plain.build();
        let played = every_path(|path| {
            let played = turn.play(ac, path).unwrap();
            assert_eq!(played.damage(), played.attacks().map(|attack| attack.damage()).sum());
            (played.damage(), played.attacks().map(|attack| attack.outcome() as u8).max().unwrap())
        });
        prop_assert_eq!(played, map(&plain.states(ac), |&(damage, best, _)| (damage, best)));
    }

    #[test]
    fn saves(parts in damages(), defenses in defenses(), evasion: bool) {
        let save = Save::new(Roll::new(2).against(14), damage(&parts));
        let save = save.evasion(evasion).defenses(defenses.build());
        let played = every_path(|path| save.play(path).unwrap().damage());
        prop_assert_eq!(played, exact(save.odds().unwrap().damage()));
    }
}

#[test]
fn death_saves() {
    let saves = DeathSaves::new(Roll::new(1)).successes(1).failures(1);
    assert_eq!(
        every_path(|path| saves.play(path).unwrap().fate()),
        exact(&saves.distribution().unwrap())
    );
}

#[test]
fn a_turn_of_given_distributions_fits_its_odds() {
    let loaded = Pmf::from_weights([(1, 1), (2, 5), (6, 2)]).unwrap();
    let roll = Roll::new(3).mode(Mode::BestOfThree).bonus_dice(loaded.clone());
    let turn =
        Turn::new([Attack::new(roll, Dice::from(loaded.clone()) + 1).count(2)]).rider(loaded);
    let (trials, mut source, mut counts) = (40_000, Seeded::new(1), BTreeMap::new());
    for _ in 0..trials {
        let played = turn.play(21, &mut source).unwrap();
        let first_hit = played.attacks().position(|a| a.outcome() != AttackOutcome::Miss);
        assert_eq!(played.attacks().position(|attack| attack.carried_rider()), first_hit);
        *counts.entry(played.damage().min(28)).or_insert(0.0) += 1.0;
    }
    let odds = turn.odds(21).unwrap().damage().map(|&damage| damage.min(28));
    assert!(counts.keys().copied().eq(odds.outcomes()));
    let expected = odds.iter().map(|(damage, p)| (counts[&damage], p.to_f64() * f64::from(trials)));
    let statistic: f64 = expected.map(|(seen, due)| (seen - due) * (seen - due) / due).sum();
    assert!(ChiSquared::new(counts.len() as f64 - 1.0).unwrap().sf(statistic) > 0.001);
}
