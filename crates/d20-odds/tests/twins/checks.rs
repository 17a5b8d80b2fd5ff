use d20_odds::{Contest, DeathSaves, Degree, DegreeCheck, Fate, Group, Mode, Table};
use proptest::{collection::vec, prelude::*};

use crate::plain::{Plain, PlainRoll, chance, exact, map, only, plus, rolls, then};

pub(crate) fn passing(roll: &PlainRoll, dc: i32, naturals: bool) -> Plain<bool> {
    map(&roll.outcomes(), |&(natural, total)| {
        naturals && natural == 20 || !(naturals && natural == 1) && total >= dc.into()
    })
}

fn fates(saves: &Plain<(i64, bool)>, successes: u8, failures: u8) -> Plain<Fate> {
    match (successes, failures) {
        (3, _) => only(Fate::Stable),
        (_, 3..) => only(Fate::Dead),
        _ => then(saves, |save| match save {
            (20, _) => only(Fate::Revived),
            (1, _) => fates(saves, successes, failures + 2),
            (_, true) => fates(saves, successes + 1, failures),
            (_, false) => fates(saves, successes, failures + 1),
        }),
    }
}

proptest! {
    #![proptest_config(crate::seeded(100))]

    #[test]
    fn totals_and_checks(roll in rolls(), dc in -8..40, naturals: bool) {
        let totals = exact(&roll.build().distribution().unwrap());
        prop_assert_eq!(totals, map(&roll.outcomes(), |&(_, total)| total));
        let ours = roll.build().against(dc).naturals(naturals).chance().unwrap();
        prop_assert_eq!(ours.as_fraction(), &chance(&passing(&roll, dc, naturals), |&pass| pass));
    }

    #[test]
    fn table_rows(roll in rolls(), target in 1..=20, naturals: bool) {
        let rows = Table::new(roll.build()).naturals(naturals).rows().unwrap();
        let [normal, up, down] = [Mode::Normal, Mode::Advantage, Mode::Disadvantage].map(|mode| {
            let roll = PlainRoll { modes: [&roll.modes[..], &[mode]].concat(), ..roll.clone() };
            chance(&passing(&roll, target, naturals), |&pass| pass)
        });
        let row = &rows[target as usize - 1];
        prop_assert_eq!(row.gain(), &up - &normal);
        let ours = [row.normal_chance(), row.advantage_chance(), row.disadvantage_chance()];
        prop_assert_eq!([normal, up, down], ours.map(Into::into));
    }

    #[test]
    fn degrees(roll in rolls(), dc in -15..45, shift in -2..3i32) {
        let plain = map(&roll.outcomes(), |&(natural, total)| {
            let steps = [-9, 0, 10].iter().filter(|&&from| total - i64::from(dc) >= from).count();
            let moved = steps as i32 + i32::from(natural == 20) - i32::from(natural == 1);
            Degree::ALL[(moved.clamp(0, 3) + shift).clamp(0, 3) as usize]
        });
        let ours = DegreeCheck::new(roll.build(), dc).shift(shift).distribution().unwrap();
        prop_assert_eq!(exact(&ours), plain);
    }

    #[test]
    fn contests(a in rolls(), b in rolls()) {
        let totals = |roll: &PlainRoll| map(&roll.outcomes(), |&(_, total)| total);
        let rival = totals(&b);
        let plain = then(&totals(&a), |ours| map(&rival, |theirs| ours.cmp(theirs)));
        prop_assert_eq!(exact(&Contest::new(a.build(), b.build()).distribution().unwrap()), plain);
    }

    #[test]
    fn groups(members in vec(rolls(), 1..6), dc in 5..25) {
        let passes = |roll| map(&passing(roll, dc, false), |&pass| i64::from(pass));
        let plain = members.iter().fold(only(0), |sum, roll| plus(&sum, &passes(roll)));
        let odds = Group::new(members.iter().map(|roll| roll.build().against(dc))).odds().unwrap();
        prop_assert_eq!(chance(&plain, |&n| 2 * n >= members.len() as i64), odds.chance().into());
        prop_assert_eq!(exact(odds.passes()), plain);
    }

    #[test]
    fn death_saves(roll in rolls(), successes in 0..3u8, failures in 0..3u8) {
        let telling = |natural| if natural == 1 || natural == 20 { natural } else { 10 };
        let saves = map(&roll.outcomes(), |&(natural, total)| (telling(natural), total >= 10));
        let ours = DeathSaves::new(roll.build()).successes(successes).failures(failures);
        prop_assert_eq!(exact(&ours.distribution().unwrap()), fates(&saves, successes, failures));
    }
}
