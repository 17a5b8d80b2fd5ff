//! Played and simulated throws fit the exact odds under every ruleset.

use poke_mechanics::{Ball, Catch, Pmf, Probability, Rules, Scripted, Seeded, Status, Throw};
use statrs::distribution::{ChiSquared, ContinuousCDF};

use crate::known;

/// Hard, middling and easy catches. From gen 5, the last two can be critical.
fn throws(rules: Rules) -> [Throw; 3] {
    let middling = known(rules, 45).hp(30).status(Status::Burn).dex_caught(200);
    let easy = known(rules, 90).hp(70).status(Status::Sleep).dex_caught(700);
    [(known(rules, 9), Ball::Ultra), (middling, Ball::Great), (easy, Ball::Poke)]
        .map(|(catch, ball)| catch.throw(ball).unwrap())
}

#[track_caller]
fn assert_fits<T: Ord + Clone>(odds: &Pmf<T>, trials: u64, seen: impl Fn(T) -> u64) {
    assert_eq!(odds.outcomes().map(&seen).sum::<u64>(), trials, "an impossible outcome came up");
    let cells = odds.iter().map(|(outcome, p)| (seen(outcome) as f64, p.to_f64() * trials as f64));
    let statistic: f64 = cells.map(|(seen, due)| (seen - due) * (seen - due) / due).sum();
    if let Ok(chi_squared) = ChiSquared::new(odds.outcomes().len() as f64 - 1.0) {
        assert!(chi_squared.sf(statistic) > 1e-4, "chi-square is {statistic}");
    }
}

#[test]
fn played_throws_fit_the_odds() {
    const TRIALS: u64 = 100_000;
    let mut source = Seeded::new(1);
    for throw in crate::WILD.iter().flat_map(|&rules| throws(rules)) {
        let thrown: Vec<_> = (0..TRIALS).map(|_| throw.play(&mut source).unwrap()).collect();
        let count = |holds: &dyn Fn(poke_mechanics::Thrown) -> bool| {
            thrown.iter().filter(|&&thrown| holds(thrown)).count() as u64
        };
        assert_fits(&Pmf::from(&throw.chance()), TRIALS, |caught| count(&|t| t.caught() == caught));
        let critical = throw.critical_chance().unwrap_or(Probability::ZERO);
        assert_fits(&Pmf::from(&critical), TRIALS, |is| count(&|t| t.critical() == is));
        if let Some(shakes) = throw.shakes() {
            assert_eq!(shakes.chance(4), throw.chance());
            assert_fits(&shakes, TRIALS, |shakes| count(&|t| t.shakes() == shakes));
        }
    }
}

#[test]
fn simulated_throws_fit_the_odds() {
    let all = crate::WILD.iter().flat_map(|&rules| throws(rules));
    for (seed, throw) in (0..).zip(all) {
        let tally = throw.simulate(5_000_001, seed).unwrap();
        assert_fits(&Pmf::from(&throw.chance()), 5_000_001, |caught| tally.count(caught));
    }
}

#[test]
fn certain_and_hopeless_throws_simulate_exactly() {
    let caught =
        |catch: Catch, ball| catch.throw(ball).unwrap().simulate(9999, 1).unwrap().count(true);
    for &rules in crate::WILD {
        let easiest = known(rules, 255).hp(1).status(Status::Sleep);
        assert_eq!(
            [caught(easiest, Ball::Ultra), caught(known(rules, 3), Ball::Master)],
            [9999; 2]
        );
    }
    let too_light = known(Rules::Gen7, 3).weight_hg(1).game(poke_mechanics::Game::SunMoon);
    assert_eq!(caught(too_light, Ball::Heavy), 0);
}

#[test]
fn every_pair_of_draws_in_gen_1_gives_the_exact_chance() {
    for (throw, bound) in throws(Rules::Gen1).into_iter().zip([151, 201, 256]) {
        let pairs = (0..bound).flat_map(|first| (0..256).map(move |second| [first, second]));
        let caught = pairs.filter(|&pair| throw.play(&mut Scripted::new(pair)).unwrap().caught());
        assert_eq!(
            Probability::new(caught.count() as u128, (bound * 256).into()),
            Ok(throw.chance())
        );
    }
}

#[test]
fn a_draw_equal_to_b_passes_only_in_the_guide() {
    for (rules, shakes) in [(Rules::Guide, 3), (Rules::Gen3, 2), (Rules::Gen4, 2)] {
        let throw = throws(rules)[1];
        let b = throw.shake_threshold().unwrap();
        let mut draws = Scripted::new([0, b - 1, b, b + 1]);
        assert_eq!(throw.play(&mut draws).unwrap().shakes(), shakes);
        assert_eq!(draws.remaining(), 3 - usize::from(shakes));
    }
}

#[test]
fn a_critical_capture_makes_one_check() {
    let throw = throws(Rules::Gen6)[2];
    for (draw, caught) in [(0, true), (65535, false)] {
        let thrown = throw.play(&mut Scripted::new([0, draw])).unwrap();
        assert_eq!((thrown.critical(), thrown.caught()), (true, caught));
    }
}

#[test]
fn seeded_throws_are_pinned() {
    let pinned = [Rules::Gen1, Rules::Gen2, Rules::Gen4, Rules::Gen9].map(|rules| {
        let (throw, mut source) = (throws(rules)[1], Seeded::new(7));
        let shakes: String =
            (0..12).map(|_| throw.play(&mut source).unwrap().shakes().to_string()).collect();
        format!("{shakes} {}", throw.simulate(5_000_000, 7).unwrap().count(true))
    });
    // The counts may change only along with this number.
    assert_eq!(Throw::SIMULATION_ALGORITHM, 2);
    assert_eq!(
        pinned,
        [
            "411414111111 1441760",
            "313042001403 1093053",
            "400121314040 1684241",
            "311024034340 2283772"
        ]
    );
}

#[cfg(feature = "threads")]
#[test]
fn threads_do_not_change_the_counts() {
    let throw = throws(Rules::Gen5)[1];
    let threaded = poke_mechanics::Simulation::new(20_000_000, 3).threads(3);
    assert_eq!(throw.simulate_with(threaded), throw.simulate(20_000_000, 3));
}
