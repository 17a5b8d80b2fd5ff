//! Simulated counts beside the exact odds, by Pearson's chi-square with fixed seeds.

use dice_engine::{Budget, Dialect, Expr, Pmf, Tally};
use proptest::prelude::*;
use statrs::distribution::{ChiSquared, ContinuousCDF};

/// The chance of a fit this bad or worse. Neighbours are pooled until 10 trials are expected.
fn p_value(tally: &Tally, exact: &Pmf) -> f64 {
    assert_eq!(
        exact.outcomes().map(|total| tally.count(total)).sum::<u64>(),
        tally.trials(),
        "an impossible total"
    );
    let mut cells = vec![(0.0, 0.0)];
    for (total, chance) in exact.iter() {
        if cells.last().is_some_and(|&(expected, _)| expected >= 10.0) {
            cells.push((0.0, 0.0));
        }
        let (expected, seen) = cells.last_mut().unwrap();
        *expected += chance.to_f64() * tally.trials() as f64;
        *seen += tally.count(total) as f64;
    }
    if let [.., before, last] = &mut cells[..]
        && last.0 < 10.0
    {
        *before = (before.0 + last.0, before.1 + last.1);
        cells.pop();
    }
    let statistic = cells.iter().map(|(expected, seen)| (seen - expected).powi(2) / expected).sum();
    ChiSquared::new(cells.len() as f64 - 1.0).map_or(1.0, |curve| curve.sf(statistic))
}

fn solved(text: &str, dialect: Dialect) -> (Expr, Pmf) {
    let expr = Expr::parse(text, dialect).unwrap().explode_depth(6).unwrap();
    let exact = expr.distribution().unwrap().into();
    (expr, exact)
}

#[test]
fn every_path_fits_the_exact_odds() {
    let standard = [
        // Three, two and one draws from a word; whole words; one lane at a time; listed faces.
        "3d6 2d10 1d20 1d40000 1d65536 1d100000 2d[-5,1,1,7..9] 4dF",
        // Totals counted by comparing, in a table, and by sorting; 32-bit lanes.
        "8d6 30d20 1d6*10000000+1d6 100d6*100",
        "4d6kh3 2d20kh1+5 2d20kl1 7d10kh3 9d6dl2dh3 5d6kh9 4d6kh3ro1kl2",
        "3d6! 2d4!p 3d6!!kh2 4d6!kl3 3d6!dh1 2d6!o 1d6!1!6 2d8r<3 2d6ro<=2+1d8+4 4d6min2max5",
        "10d10>=7 6d10!cs>=7cs10f1 {1d8!,1d6!}kh1 {2d6+3d8}k3 {3d20+5}>=21 (1d4)d6kh2 2d(1d6+1)!",
        // More chains than a lane counts at once; penetration and two tests before a keep.
        "130d2!o>1cs2 3d6!pkh2 4d6!1!6kl2 {1d6/2,1d4}kl1",
        "1d6*1d8-1d4 abs(1d6-1d8) max(1d6,1d8)-min(1d4,2) (1d6)>1d8",
        // Fractions over a scale, and division by dice.
        "8d6/2 1d6/2+1d8%3-1.5*1d4 {1d6/2,1d4/3,1}kh2 round((1d20-10)/1d4) ceil(1d20/-3) 1d20//-1d4",
        "(1d20-10)%(1d3+1) 1d6/4>1d4/3 floor(1d100/2)+floor(1d100/3)+1d100 1d1000*1d100/1d7",
        // Each lane's own sides; rerolls as dice without some faces; long chains.
        "1d(1d100) 3d(1d50)kh2 4d6r1r4kh3 3d[-100..100]r0 3d6min2r2 2d4!>1 3d4!>1kh4 2d40000!>9000cs>5",
        // Joint outcomes, worked out afterwards.
        "1d6/2+1d8%3-1d4/1d3 1d6*1000000000000",
        // One trial at a time.
        "{1d6/1d3,1d4}kh1 2d[1,5000000000] 1d4ro1min1ro1min1ro1min1ro1min1ro1min1ro1min1ro1",
    ];
    let others = [
        ("3d6!r1", Dialect::Roll20),
        ("6d10cs>=6df7", Dialect::Foundry),
        ("(1d4-2)d6", Dialect::Foundry),
        ("5d6k>2pl1", Dialect::Avrae),
        ("3d6rol1ra6", Dialect::Avrae),
        ("2d4e4roh2kh3", Dialect::Avrae),
        ("3d4k>2ral1kh2", Dialect::Avrae),
        ("4d6kh1kl1", Dialect::Avrae),
    ];
    let standard =
        standard.iter().flat_map(|line| line.split(' ')).map(|text| (text, Dialect::Standard));
    for (seed, (text, dialect)) in (0..).zip(standard.chain(others)) {
        let (expr, exact) = solved(text, dialect);
        let tally = expr.simulate(200_003, seed).unwrap();
        assert_eq!(tally.trials(), 200_003);
        assert!(p_value(&tally, &exact) > 1e-4, "{text}");
    }
}

#[test]
fn names_and_conditions_fit_the_exact_odds() {
    let texts = [
        "$d = 2d20kh1; if($d = 20, 2d8+3, $d > 1 and $d+5 >= 15, 1d8+3, 0)",
        "$r = 1d6/2; if($r > 2 or not $r > 1, $r/3, $r*1.5) * 6 + $r",
        "$hit = 4d6; $wounds = $hit cs6 + ($hit cs>=3f6)d6cs>=4; ($wounds)d6cs<3",
        "$a = d10; $p = $a + 2d4!; $p kh2 - $p kh2cs1 + $a",
        "$p = 5d6; $q = $p kh3; $q kl1 + 10 * $p dl1cs>2",
        "$p = {1d6, 1d8, 3}; $p kh2 - $p kl1",
        // One trial at a time.
        "$p = 5d6; largest_set($p) + $p cs>(1d4)",
    ];
    for (seed, text) in (0..).zip(texts) {
        let (expr, exact) = solved(text, Dialect::Standard);
        assert!(p_value(&expr.simulate(50_003, seed).unwrap(), &exact) > 1e-4, "{text}");
    }
}

#[test]
fn small_runs_fit_when_taken_together() {
    for text in ["1d6", "1d20", "4d6kh3", "3d6!"] {
        let ((expr, exact), mut tally) = (solved(text, Dialect::Standard), Tally::new());
        (0..2000).for_each(|seed| tally.merge(expr.simulate(100, seed).unwrap()).unwrap());
        assert!(p_value(&tally, &exact) > 1e-4, "{text}");
    }
}

#[test]
fn a_run_of_many_chunks_fits() {
    let (expr, exact) = solved("3d6", Dialect::Standard);
    assert!(p_value(&expr.simulate(20_000_000, 1).unwrap(), &exact) > 1e-4);
}

#[test]
fn the_check_sees_a_slightly_loaded_die() {
    let loaded = "1d[1..6,1..6,1..6,1..6,1..6,1..6,1..6,1..6,6]".parse::<Expr>().unwrap();
    assert!(p_value(&loaded.simulate(200_003, 1).unwrap(), &Pmf::uniform(1..=6).unwrap()) < 1e-9);
}

proptest! {
    #![proptest_config(crate::seeded(600))]

    #[test]
    fn generated_programs_fit(expr in crate::programs::expr(), seed: u64) {
        let exact = expr.joint_distribution_within(&mut Budget::new(20_000_000));
        prop_assume!(exact.is_ok());
        let (exact, joint) = (exact?, expr.simulate_joint(2000, seed)?);
        // Each combination stands as its place among those that can come up.
        let rows: Vec<_> = exact.numbered().outcomes().collect();
        let place = |row: &Vec<i64>| rows.binary_search(row).map_or(-1, |place| place as i64);
        let tally = Tally::from_counts(joint.numbered().iter().map(|(row, count)| (place(&row), count)))?;
        prop_assert!(p_value(&tally, &exact.numbered().map(place)) > 1e-6);
    }

    #[test]
    fn generated_expressions_fit(expr in crate::notation::expr(), seed: u64) {
        let exact = expr.distribution_within(&mut Budget::new(100_000_000));
        prop_assume!(exact.is_ok());
        prop_assert!(p_value(&expr.simulate(5000, seed)?, &*exact?) > 1e-6);
    }
}
