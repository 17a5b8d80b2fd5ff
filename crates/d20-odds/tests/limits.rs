//! Numbers at and beyond each limit.

use d20_odds::ErrorKind::{Limit, OutOfRange};
use d20_odds::{
    Attack, Budget, Contest, Damage, DeathSaves, Defenses, Degree, DegreeCheck, Dice, ErrorKind,
    Group, Pmf, Probability, Result, Roll, Save, Seeded, Table, Turn, kill_chances,
    kill_chances_within,
};

fn kind<T>(result: Result<T>) -> Option<ErrorKind> {
    result.err().map(|error| error.kind())
}

fn sword() -> Attack {
    Attack::new(Roll::new(5), Dice::new(1, 8) + 3)
}

#[test]
fn every_32_bit_dc_and_modifier_works() -> Result<()> {
    for (modifier, dc, passes) in [
        (i32::MAX, i32::MIN, 20),
        (i32::MIN, i32::MAX, 0),
        (i32::MAX, i32::MAX, 20),
        (i32::MIN, i32::MIN + 11, 10),
    ] {
        for roll in [Roll::new(modifier), Roll::new(modifier).bonus_dice(Pmf::constant(0))] {
            assert_eq!(roll.clone().against(dc).chance()?, Probability::new(passes, 20)?);
            let turn = Turn::new([Attack::new(roll.clone(), Dice::flat(1))]);
            let hits = Probability::new(passes.clamp(1, 19), 20)?;
            assert_eq!(turn.odds(dc)?.any_hit_chance(), hits);
            assert_eq!(turn.sweep(dc..=dc)?[0].any_hit_chance(), hits);
            let degrees = DegreeCheck::new(roll, dc).shift(i32::MAX).distribution()?;
            assert_eq!(degrees.min(), Degree::CriticalSuccess);
        }
    }
    let contest = Contest::new(Roll::new(i32::MAX), Roll::new(i32::MIN));
    assert!(contest.distribution()?.min().is_gt());
    Ok(())
}

#[test]
fn numbers_outside_their_ranges_are_refused_even_where_they_would_not_matter() {
    let source = &mut Seeded::new(1);
    for roll in [
        Roll::new(0).min_roll(0),
        Roll::new(0).min_roll(21),
        Roll::new(0).penalty_dice(Dice::new(1, 0)),
    ] {
        assert_eq!(kind(roll.clone().against(5).chance()), Some(OutOfRange));
        assert_eq!(kind(roll.play(source)), Some(OutOfRange));
        assert_eq!(kind(DeathSaves::new(roll.clone()).play(source)), Some(OutOfRange));
        assert_eq!(kind(Table::new(roll).rows()), Some(OutOfRange));
    }
    let turns = [
        sword().count(0),
        sword().crit_on(1),
        sword().crit_on(21),
        sword().miss_damage(Dice::new(1, 0)),
    ];
    let unused_rider = Turn::new([sword().no_rider(true)]).rider(Dice::new(0, 0));
    for turn in
        turns.map(|attack| Turn::new([attack])).into_iter().chain([Turn::new([]), unused_rider])
    {
        let kinds = [kind(turn.odds(10)), kind(turn.sweep(1..=2)), kind(turn.play(10, source))];
        assert_eq!(kinds, [Some(OutOfRange); 3]);
    }
    let turn = Turn::new([sword()]);
    let sweep = |from, to| kind(turn.sweep(from..=to));
    assert_eq!([sweep(1, 101), sweep(2, 1), sweep(i32::MIN, i32::MAX)], [Some(OutOfRange); 3]);
    assert_eq!(sweep(i32::MAX - 99, i32::MAX), None);
    assert_eq!(kind(Group::new([]).odds()), Some(OutOfRange));
    assert_eq!(kind(DeathSaves::default().successes(3).distribution()), Some(OutOfRange));
    assert_eq!(kind(kill_chances(&Pmf::constant(1), 0, 1)), Some(OutOfRange));
    assert_eq!(kind(kill_chances(&Pmf::constant(1), 1, 0)), Some(OutOfRange));
}

#[test]
fn a_thousand_is_answered_and_one_more_is_refused() -> Result<()> {
    let punch = Attack::new(Roll::new(5), Dice::flat(1));
    let turn = |count| Turn::new([punch.clone().count(count), punch.clone()]).odds(15);
    assert_eq!(turn(999)?.damage().mean().to_string(), "550");
    assert_eq!([kind(turn(1000)), kind(turn(u32::MAX))], [Some(Limit); 2]);

    let group = |size| Group::new(vec![Roll::new(0).advantage().against(11); size]).odds();
    assert_eq!(group(1000)?.passes().mean().to_string(), "750");
    assert_eq!(kind(group(1001)), Some(Limit));

    let odds = Turn::new([sword()]).odds(15)?;
    assert!(kill_chances(odds.damage(), 30, 1000)?.is_sorted());
    assert_eq!(kind(kill_chances(odds.damage(), 30, 1001)), Some(Limit));

    let rows = Turn::new([sword().count(1000)]).rider(Dice::new(3, 6)).sweep(1..=100)?;
    assert_eq!(rows[99].mean().floor().to_i64(), Some(620));
    Ok(())
}

#[test]
fn a_huge_hp_costs_nothing() -> Result<()> {
    let odds = Turn::new([sword().count(8)]).odds(15)?;
    let chances = kill_chances_within(odds.damage(), u32::MAX, 1000, &mut Budget::new(1_000_000))?;
    assert_eq!(chances, vec![Probability::ZERO; 1000]);
    Ok(())
}

#[test]
fn huge_amounts_are_exact_or_refused() -> Result<()> {
    let turn = |flat| Turn::new([Attack::new(Roll::new(0), Dice::new(1, 2) + flat).count(2)]);
    let odds = turn(1_000_000_000i64).odds(11)?;
    assert_eq!(format!("{:?}", kill_chances(odds.damage(), 2_000_000_000, 2)?), "[1/4, 11/16]");
    assert_eq!(kind(turn(i64::MAX - 2).odds(11)), Some(Limit));
    assert_eq!(turn(i64::MIN).odds(11)?.damage().max(), 0);

    let doubled = Defenses::new().vulnerable_to_all(true);
    let save = Save::new(Roll::new(0).against(30), Dice::flat(i64::MAX)).defenses(doubled);
    assert_eq!([kind(save.odds()), kind(save.play(&mut Seeded::new(1)))], [Some(Limit); 2]);
    let lowest = Roll::new(0).penalty_dice(Pmf::constant(i64::MIN));
    assert_eq!([kind(lowest.mean()), kind(lowest.play(&mut Seeded::new(1)))], [Some(Limit); 2]);
    Ok(())
}

#[test]
fn too_much_work_is_refused() {
    for dice in [Dice::new(u32::MAX, 6), Dice::new(u32::MAX, u32::MAX)] {
        let turn =
            Turn::new([Attack::new(Roll::new(30), dice).miss_damage(Dice::new(u32::MAX, 2))]);
        assert_eq!(
            [kind(turn.odds(10)), kind(turn.play(10, &mut Seeded::new(1)))],
            [Some(Limit); 2]
        );
    }
    let big = Attack::new(Roll::new(5), Dice::new(20, 20)).count(1000);
    for turn in [Turn::new([big.clone()]), Turn::new([big]).rider(Dice::new(3, 6))] {
        let mut budget = Budget::default();
        assert_eq!(kind(turn.odds_within(15, &mut budget)), Some(Limit));
        assert!(budget.remaining() > budget.limit() / 100 * 99, "the work was started");
    }

    let many_types =
        (0..500).fold(Damage::default(), |sum, n| sum + Dice::flat(1).of_type(&n.to_string()));
    let turn = Turn::new(vec![sword(); 100]).rider(many_types);
    assert_eq!(kind(turn.sweep_within(1..=1, &mut Budget::new(50_000_000))), Some(Limit));
}
