//! Routines beside brute force, beside their own play, and beside the turn's shorter way.

use d20_odds::routine::{
    Area, AreaTarget, AttackStep, Duel, Resource, Routine, Rules, SaveStep, Target, Trigger,
};
use d20_odds::{Dice, Fraction, Mode, Probability, Roll};
use proptest::prelude::*;

use crate::plain::{
    Plain, chance, damage, damages, defenses, exact, map, only, rolls, then, turns,
};
use crate::played::every_path;
use crate::routine_brute::Brute;
use crate::routine_model::{FLAGS, GOAL, routines, triggers};

fn mean(plain: &Plain) -> Fraction {
    plain.iter().map(|(&damage, chance)| Fraction::from(damage) * chance).sum()
}

proptest! {
    #![proptest_config(crate::seeded(120))]

    #[test]
    fn odds_and_sweeps(plain in routines()) {
        let odds = plain.build().odds(plain.target()).unwrap();
        let rounds = Brute::new(&plain).rounds();
        prop_assert_eq!(odds.rounds().len(), rounds.len());
        let mut used_before = vec![Fraction::ZERO; plain.resources.len()];
        for (ours, brute) in odds.rounds().zip(&rounds) {
            let damage = map(brute, |end| end.1);
            prop_assert_eq!(&exact(ours.damage()), &damage);
            prop_assert_eq!(ours.mean(), mean(&damage));
            prop_assert_eq!(chance(brute, |end| end.2 >= plain.hp), ours.kill_chance().unwrap().into());
            for (place, flag) in FLAGS.iter().enumerate() {
                let set = chance(brute, |end| end.0.flags[place] > 0);
                prop_assert_eq!(set, ours.flag_chance(flag).unwrap().into());
            }
            for (place, uses) in ours.spent().enumerate() {
                let used = chance(brute, |end| end.0.used[place]);
                prop_assert_eq!(&uses + &used_before[place], used.clone());
                if !plain.resources[place].per_round {
                    used_before[place] = used;
                }
            }
        }
        let ac = GOAL as i32;
        let row = plain.build().sweep(plain.target(), ac - 1..=ac).unwrap().remove(1);
        prop_assert_eq!((row.ac(), row.total()), (ac, odds.total()));
        prop_assert!(row.kill_chances().eq(odds.kill_chances()));
    }

    #[test]
    fn no_fixed_triggers_beat_the_best(mut plain in routines()) {
        let mut total = |choices: u32| {
            for (place, resource) in (0..).zip(&mut plain.resources) {
                resource.trigger = triggers(resource.kind)[(choices / 3u32.pow(place) % 3) as usize];
                if resource.kind.name() == "reroll_die" {
                    resource.trigger = triggers(resource.kind)[0];
                }
            }
            plain.build().odds(plain.target()).unwrap().total()
        };
        let best = total(26);
        prop_assert!((0..26).all(|choices| total(choices) <= best));
    }

    #[test]
    fn a_turn_is_a_routine(plain in turns(3), ac in 0..30) {
        let turn = plain.build();
        let odds = turn.to_routine().odds(Target::from(ac).defenses(turn.get_defenses().clone()));
        prop_assert_eq!(exact(odds.unwrap().round(1).unwrap().damage()), map(&plain.states(ac), |s| s.0));
    }
}

proptest! {
    #![proptest_config(crate::seeded(30))]

    #[test]
    fn play_goes_down_the_paths_that_the_odds_count(mut plain in routines()) {
        // One step of one round, so that the paths are few enough.
        plain.rounds = 1;
        plain.steps.truncate(1);
        plain.resources.truncate(2);
        (plain.steps[0].count, plain.steps[0].sides, plain.steps[0].gate) = (1, 2, None);
        let (routine, target) = (plain.build(), plain.target());
        let ready = d20_odds::routine::Encounter::new(&routine, &target).unwrap();
        let played = every_path(|path| {
            let round = ready.clone().play_round(path).unwrap();
            (round.damage(), FLAGS.each_ref().map(|flag| round.flags().any(|set| set == flag)))
        });
        let brute = map(&Brute::new(&plain).rounds()[0], |end| (end.1, end.0.flags.map(|left| left > 0)));
        prop_assert_eq!(played, brute);
    }

    #[test]
    fn one_target_of_an_area_is_a_save(
        (roll, parts, defenses) in (rolls(), damages(), defenses()),
        (pathfinder, evasion, hp) in (any::<bool>(), any::<bool>(), 1..6u32),
    ) {
        let rules = if pathfinder { Rules::Pathfinder } else { Rules::Fifth };
        let target = AreaTarget::new(roll.build(), hp).evasion(evasion).defenses(defenses.build());
        let area = Area::new(rules, damage(&parts), 14).target(target.count(3)).odds().unwrap();
        let save = SaveStep::new(roll.build(), 14).damage(damage(&parts)).evasion(evasion);
        let alone = Routine::new(rules).step(save).odds(Target::new().hp(hp).defenses(defenses.build())).unwrap();
        prop_assert!(area.drop_chances().eq(alone.kill_chances()));
        prop_assert_eq!(area.total(), alone.total() * Fraction::from(3));
    }

    #[test]
    fn duels(a in routines(), mut b in routines(), first in 0..=4u128) {
        b.rounds = a.rounds;
        // The round in which a side finishes; one too many if it does not.
        let finishes = |side: &crate::routine_model::PlainRoutine| -> Plain<usize> {
            let rounds = Brute::new(side).rounds();
            let by_round = rounds.iter().map(|round| chance(round, |end| end.2 >= side.hp));
            let by_round: Vec<_> = [Fraction::ZERO].into_iter().chain(by_round).chain([Fraction::ONE]).collect();
            by_round.windows(2).map(|pair| &pair[1] - &pair[0]).enumerate().collect()
        };
        let (theirs, first) = (finishes(&b), Probability::new(first, 4).unwrap());
        let leads = Plain::from([(true, first.clone().into()), (false, first.complement().into())]);
        let a_wins = then(&finishes(&a), |&ours| then(&theirs, |&theirs| match ours.min(theirs) {
            never if never == a.rounds => only(None),
            _ => map(&leads, |&leads| Some(ours < theirs || (ours == theirs && leads))),
        }));
        let duel = Duel::new((a.build(), a.target()), (b.build(), b.target()), a.rounds as u32);
        let odds = duel.a_first(first).odds().unwrap();
        prop_assert_eq!(chance(&a_wins, |&won| won == Some(true)), odds.a_wins().into());
        prop_assert_eq!(chance(&a_wins, |&won| won == Some(false)), odds.b_wins().into());
        prop_assert_eq!(chance(&a_wins, Option::is_none), odds.neither().into());
    }

    /// One smite over four attacks. A fixed policy says, for each, on which hits to spend it.
    #[test]
    fn the_best_smite_is_the_best_of_every_fixed_policy(modifier in -3..14i64, crit_on in 17..=20i64) {
        let attack = AttackStep::new(Roll::new(modifier as i32), 0).crit_on(crit_on as u8).count(2);
        let smite = Resource::rider(Dice::new(1, 3) + 1).per_fight(1).trigger(Trigger::Best);
        let odds = Routine::new(Rules::Fifth).step(attack).resource(smite).rounds(2).odds(15).unwrap();

        let in_twenty = |faces: i64| Fraction::new(faces.into(), 20).unwrap();
        let (hit, crit) = (in_twenty((crit_on - (15 - modifier).max(2)).max(0)), in_twenty(21 - crit_on));
        let worth = |policy: u32| {
            let (mut kept, mut damage) = (Fraction::ONE, Fraction::ZERO);
            for attack in 0..4 {
                let [on_hit, on_crit] = [0, 1].map(|bit| Fraction::from(policy >> (2 * attack + bit) & 1));
                let (hit, crit) = (&hit * &on_hit, &crit * &on_crit);
                damage += &kept * &(&hit * &Fraction::from(3) + &crit * &Fraction::from(5));
                kept *= Fraction::ONE - hit - crit;
            }
            damage
        };
        prop_assert_eq!(Some(odds.total()), (0..256).map(worth).max());
    }
}

/// Lucky acts before the reroll, and with disadvantage both faces still matter afterwards.
#[test]
fn a_reroll_of_lucky_dice_plays_as_its_odds_say() {
    for mode in [Mode::Advantage, Mode::Disadvantage] {
        let attack = AttackStep::new(Roll::new(2).mode(mode).reroll_one(true).min_roll(3), 1);
        let routine = Routine::new(Rules::Fifth).step(attack).resource(Resource::reroll());
        let played = every_path(|path| routine.play(14, path).unwrap()[0].damage());
        assert_eq!(played, exact(routine.odds(14).unwrap().round(1).unwrap().damage()));
    }
}

/// Choices in a later round and at a later step find the policy's own.
#[test]
fn play_follows_the_best_policy_through_the_rounds() {
    let attack = AttackStep::new(Roll::new(10), 1).crit_on(11);
    let smite = Resource::rider(Dice::new(1, 1)).per_fight(1).trigger(Trigger::Best);
    let routine = Routine::new(Rules::Fifth).step(attack).resource(smite).rounds(3);
    let played = every_path(|path| {
        routine.play(15, path).unwrap().iter().map(|round| round.damage()).collect::<Vec<_>>()
    });
    for (number, round) in routine.odds(15).unwrap().rounds().enumerate() {
        assert_eq!(map(&played, |damages| damages[number]), exact(round.damage()));
    }
}

#[test]
fn targets_of_an_area_share_the_roll() {
    let targets = AreaTarget::new(Roll::new(0), 2).count(2);
    let odds = Area::new(Rules::Fifth, Dice::new(1, 2), 11).target(targets).odds().unwrap();
    // A 1 drops nobody. A 2 drops each target that fails, half the time.
    assert_eq!(format!("{:?}", odds.dropped()), "{0: 5/8, 1: 1/4, 2: 1/8}");
}
