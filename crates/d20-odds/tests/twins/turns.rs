use d20_odds::{Fraction, OnSuccess, Save, kill_chances};
use proptest::{prelude::*, sample::select};

use crate::checks::passing;
use crate::plain::{
    amounts, chance, damage, damages, defenses, exact, map, only, plus, rolls, then, turns,
};

proptest! {
    #![proptest_config(crate::seeded(100))]

    #[test]
    fn turns_with_damage_types(turn in turns(3), ac in 0..30) {
        let (odds, states) = (turn.build().odds(ac).unwrap(), turn.states(ac));
        prop_assert_eq!(exact(odds.damage()), map(&states, |state| state.0));
        prop_assert_eq!(chance(&states, |state| state.1 >= 1), odds.any_hit_chance().into());
        prop_assert_eq!(chance(&states, |state| state.1 == 2), odds.any_crit_chance().into());
        for (attack, (hit, crit)) in turn.attacks.iter().zip(odds.hit_chances().zip(odds.crit_chances())) {
            let outcomes = attack.outcomes(ac);
            prop_assert_eq!(chance(&outcomes, |&outcome| outcome >= 1), hit.into());
            prop_assert_eq!(chance(&outcomes, |&outcome| outcome == 2), crit.into());
        }
    }

    #[test]
    fn sweeps(turn in turns(2), from in 0..30) {
        let rows = turn.build().sweep(from..=from + 1).unwrap();
        prop_assert_eq!(rows.iter().map(|row| row.ac()).collect::<Vec<_>>(), [from, from + 1]);
        for row in rows {
            let states = turn.states(row.ac());
            let mean = states.iter().map(|(state, chance)| Fraction::from(state.0) * chance).sum();
            prop_assert_eq!(row.mean(), mean);
            prop_assert_eq!(chance(&states, |state| state.1 >= 1), row.any_hit_chance().into());
            prop_assert_eq!(chance(&states, |state| state.1 == 2), row.any_crit_chance().into());
        }
    }

    #[test]
    fn saves_and_kills(
        (roll, dc, parts, defenses) in (rolls(), 5..25, damages(), defenses()),
        on_success in select(OnSuccess::ALL),
        evasion: bool,
        hp in 1..20u32,
    ) {
        let taken = |halved| defenses.taken(amounts(&parts, "plain", None), halved);
        let (failed, passed) = match (on_success, evasion) {
            (OnSuccess::Half, false) => (taken(false), taken(true)),
            (OnSuccess::Half, true) => (taken(true), only(0)),
            _ => (taken(false), only(0)),
        };
        let plain = then(&passing(&roll, dc, false), |&pass| if pass { &passed } else { &failed }.clone());
        let save = Save::new(roll.build().against(dc), damage(&parts)).defenses(defenses.build());
        let odds = save.on_success(on_success).evasion(evasion).odds().unwrap();
        prop_assert_eq!(&exact(odds.damage()), &plain);

        let mut so_far = only(0);
        for ours in kill_chances(odds.damage(), hp, 4).unwrap() {
            so_far = plus(&so_far, &plain);
            prop_assert_eq!(chance(&so_far, |&sum| sum >= hp.into()), ours.into());
        }
    }
}
