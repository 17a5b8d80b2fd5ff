//! Every public item, used as a caller would, so that a break fails to compile. Seeded results are
//! pinned here too.

use std::collections::HashSet;
use std::ops::ControlFlow;

use dice_engine::{
    Budget, Dialect, Die, Error, ErrorKind, Expr, Fate, Fraction, Odds, Pmf, Probability,
    RandomSource, Result, Roll, Scripted, Seeded, Simulation, Tally, Term,
};

fn shareable<T: Clone + std::fmt::Debug + Send + Sync + Eq>() {}

#[test]
fn values_can_be_shared_between_threads() {
    shareable::<(Expr, Roll, Odds, Die, Fate, Dialect, Error)>();
}

#[test]
fn an_expression_tells_how_it_was_written() -> Result<()> {
    let expr = Expr::parse(" 1d20 +\t5  Roll for initiative\n", "Roll20".parse()?)?;
    assert_eq!(expr.to_string(), "1d20 + 5 Roll for initiative");
    assert_eq!((expr.dialect(), expr.comment()), (Dialect::Roll20, Some("Roll for initiative")));
    let names: Vec<_> = Dialect::ALL.iter().map(Dialect::to_string).collect();
    assert_eq!(names[..4], ["standard", "roll20", "foundry", "avrae"]);
    assert_eq!(
        Dialect::ALL[..4],
        [Dialect::default(), Dialect::Roll20, Dialect::Foundry, Dialect::Avrae]
    );
    assert_eq!(HashSet::from([expr.clone(), expr.clone().explode_depth(3)?, expr]).len(), 2);
    assert_eq!((Expr::SOLVING_DEPTH, Expr::ROLLING_DEPTH), (9, 100));
    Ok(())
}

#[test]
fn a_roll_shows_every_die() -> Result<()> {
    let expr: Expr = "(3d6r1!!kh2min4[cold] + 2d10>=8f1)[spell] # storm".parse()?;
    let roll: Roll = expr.replay_within([1, 6, 2, 3, 5, 9, 1], &mut Budget::default())?;
    assert_eq!((roll.total(), roll.expr(), roll.is_truncated()), (15, &expr, false));
    assert_eq!(
        roll.to_string(),
        "(3d6r1!!kh2min4[cold] + 2d10>=8f1)[spell] \
         (3d6r1!!kh2min4: 4 + 11!, dropped 2, rerolled 1; 2d10>=8f1: 9✓, 1✗) = 15 # storm"
    );
    let [cold, count]: [Term<'_>; 2] = roll.terms().collect::<Vec<_>>().try_into().unwrap();
    assert_eq!((cold.notation(), cold.label(), cold.total()), ("3d6r1!!kh2min4", Some("cold"), 15));
    assert_eq!((count.label(), count.to_string()), (Some("spell"), "9✓, 1✗".into()));
    let story = |die: Die| (die.face(), die.value(), die.fate(), die.exploded(), die.is_extra());
    let expected = [
        (1, 1, Fate::Rerolled, false, false),
        (3, 4, Fate::Kept, false, false),
        (6, 11, Fate::Kept, true, false),
        (5, 5, Fate::Compounded, false, true),
        (2, 2, Fate::Dropped, false, false),
    ];
    assert_eq!(cold.dice().map(story).collect::<Vec<_>>(), expected);
    assert_eq!(count.dice().map(|die| die.successes()).collect::<Vec<_>>(), [Some(1), Some(-1)]);
    assert_eq!(Fate::Dropped.to_string(), "dropped");
    Ok(())
}

#[test]
fn display_modifiers_and_groups_mark_dice() -> Result<()> {
    let roll = Expr::parse("3d20cs>19cf1sd", Dialect::Roll20)?.replay([1, 20, 7])?;
    let marks = |die: Die| (die.value(), die.is_critical_success(), die.is_critical_failure());
    let dice: Vec<_> = roll.terms().flat_map(|term| term.dice()).map(marks).collect();
    assert_eq!(dice, [(20, true, false), (7, false, false), (1, false, true)]);
    let roll = "{2d4,d6}kh1".parse::<Expr>()?.replay([1, 2, 5])?;
    assert_eq!(roll.to_string(), "{2d4,d6}kh1 (2d4: dropped 1, 2; d6: 5) = 5");
    assert!("d6!".parse::<Expr>()?.explode_depth(1)?.replay([6, 6])?.is_truncated());
    Ok(())
}

#[test]
fn any_source_can_roll() -> Result<()> {
    let expr: Expr = "2d6".parse()?;
    // 2^32 mod 6 is 4, so the four greatest words are drawn again.
    let mut words = Scripted::new([u32::MAX - 3, u32::MAX - 4, 13]);
    let source: &mut dyn RandomSource = &mut words;
    assert_eq!(expr.roll(source)?.faces().collect::<Vec<_>>(), [6, 2]);
    assert_eq!(expr.roll_total(&mut words).unwrap_err().kind(), ErrorKind::Randomness);
    assert!((2..=12).contains(&expr.roll_total(&mut rand::rng())?));
    #[cfg(feature = "system")]
    assert!((2..=12).contains(&expr.roll_total(&mut dice_engine::System::new())?));
    let refused = expr.roll_within(&mut Seeded::new(1), &mut Budget::new(10));
    assert_eq!(refused.unwrap_err().kind(), ErrorKind::Limit);
    Ok(())
}

#[cfg(feature = "rand-010")]
#[test]
fn an_expression_is_a_rand_distribution() -> Result<()> {
    use rand::distr::Distribution;
    let totals = "2d6".parse::<Expr>()?.sample_iter(rand::rng()).take(100);
    assert!(totals.collect::<Result<Vec<i64>>>()?.iter().all(|total| (2..=12).contains(total)));
    Ok(())
}

#[test]
fn a_common_total_allocates_nothing() -> Result<()> {
    for text in [
        "1d20+5",
        "100d6",
        "4d6kh3",
        "8d6/2",
        "2d6ro<=2+1d8+4",
        "3d6!",
        "10d10>=7",
        "{1d8!,1d6!}kh1",
    ] {
        let (expr, mut source) = (text.parse::<Expr>()?, Seeded::new(1));
        let used =
            allocation_counter::measure(|| (0..100).for_each(|_| _ = expr.roll_total(&mut source)));
        assert_eq!(used.count_total, 0, "{text}");
    }
    Ok(())
}

/// The faces come from a separate ChaCha8 in Python. They must never change.
#[test]
fn seeded_rolls_are_pinned() -> Result<()> {
    let pinned: [(&str, u64, &[i64]); 3] = [
        ("10d6", 1, &[2, 6, 5, 1, 3, 5, 3, 3, 5, 1]),
        ("4d1000000000", u64::MAX, &[577849544, 25045050, 693900733, 999971586]),
        ("d20+2dF+d[7,1..3]", 42, &[12, 1, 0, 7]),
    ];
    for (text, seed, faces) in pinned {
        assert_eq!(
            text.parse::<Expr>()?.roll(&mut Seeded::new(seed))?.faces().collect::<Vec<_>>(),
            faces
        );
    }
    Ok(())
}

#[test]
fn odds_answer_questions() -> Result<()> {
    let odds: Odds = "2d6".parse::<Expr>()?.distribution_within(&mut Budget::default())?;
    assert_eq!((odds.at_least(11), odds.mean()), (Probability::new(1, 12)?, Fraction::from(7)));
    assert_eq!(odds.beats(&*"d12".parse::<Expr>()?.distribution()?), Probability::new(1, 2)?);
    let (dice, flat) = "1 + 2d6 - 2*2".parse::<Expr>()?.split_flat()?;
    assert_eq!((&dice, flat, dice.is_truncated()), (&odds, -3, false));
    assert_eq!(Pmf::from(odds), Pmf::uniform(1..=6)?.repeat(2)?);
    let refused = "d6/2+0.5".parse::<Expr>()?.split_flat_within(&mut Budget::default());
    assert_eq!(refused.unwrap_err().kind(), ErrorKind::Unsupported);
    Ok(())
}

/// If these counts change, `SIMULATION_ALGORITHM` must go up.
#[test]
fn seeded_simulations_are_pinned() -> Result<()> {
    let checksum = |text: &str, trials| -> Result<i64> {
        let tally: Tally = text.parse::<Expr>()?.simulate(trials, 1)?;
        Ok(tally.iter().map(|(total, count)| total * total * count as i64).sum())
    };
    let checksums = [
        checksum("3d6", 3_000_000)?,
        checksum("4d6!kh3", 100)?,
        checksum("d20/d4", 10_000)?,
        checksum("{d6/d2,2}kh1", 10_000)?,
    ];
    assert_eq!(
        (Expr::SIMULATION_ALGORITHM, checksums),
        (2, [357_016_757, 17_490, 486_929, 103_456])
    );
    Ok(())
}

#[cfg(feature = "threads")]
#[test]
fn threads_change_no_count() -> Result<()> {
    for (text, trials) in [("4d6kh3", 20_000_000), ("3d6!/2", 5_000_000), ("{d6/2,d4}kh1", 400_000)]
    {
        let expr: Expr = text.parse()?;
        for threads in [0, 3] {
            assert_eq!(
                expr.simulate_with(Simulation::new(trials, 5).threads(threads))?,
                expr.simulate(trials, 5)?
            );
        }
    }
    Ok(())
}

#[test]
fn progress_can_cancel_a_run() -> Result<()> {
    let (mut seen, mut budget) = (Vec::new(), Budget::unlimited());
    let watch = |done| {
        seen.push(done);
        if seen.len() < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let endless = Simulation::new(1 << 50, 1).budget(&mut budget).on_progress(watch);
    assert_eq!(
        "d6".parse::<Expr>()?.simulate_with(endless).unwrap_err().kind(),
        ErrorKind::Cancelled
    );
    assert!(seen.len() == 3 && seen.is_sorted_by(|a, b| a < b));
    Ok(())
}

#[test]
fn memory_does_not_grow_with_the_trials() -> Result<()> {
    let expr: Expr = "3d6".parse()?;
    let peak = |trials| allocation_counter::measure(|| drop(expr.simulate(trials, 1))).bytes_max;
    // The first use of an expression builds its program.
    peak(1);
    assert_eq!(peak(50_000_000), peak(5_000_000));
    Ok(())
}

#[cfg(feature = "serde")]
#[test]
fn stored_forms_are_pinned_and_checked() -> Result<()> {
    let expr = Expr::parse("2d2x # boom", Dialect::Foundry)?.explode_depth(1)?;
    let values =
        (Dialect::Avrae, "d%".parse::<Expr>()?, expr.replay([2, 1, 1])?, expr.distribution()?);
    let stored = include_str!("fixtures/stored.json");
    assert_eq!(serde_json::from_str::<(Dialect, Expr, Roll, Odds)>(stored).unwrap(), values);
    assert_eq!(serde_json::to_value(values).unwrap(), stored.parse::<serde_json::Value>().unwrap());
    let faults = [
        ("avrae", "gurps"),
        ("d%", "d"),
        ("[2, 1, 1]", "[2, 1, 3]"),
        ("\"total\": 4", "\"total\": 5"),
        ("1/4", "1/5"),
        ("\"text\"", "\"note\": 1, \"text\""),
    ];
    for (right, wrong) in faults {
        assert!(
            serde_json::from_str::<(Dialect, Expr, Roll, Odds)>(&stored.replace(right, wrong))
                .is_err(),
            "{wrong}"
        );
    }
    Ok(())
}
