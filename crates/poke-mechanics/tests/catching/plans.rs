//! Plans beside brute force on plain fractions.

use poke_mechanics::Ball::{self, *};
use poke_mechanics::{Bag, Budget, Catch, Curve, ErrorKind, ExpGain, Fraction, Probability};
use poke_mechanics::{HpBar, Rules, Status, WildHp};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use crate::{kind, known};

/// An order played one throw after another: its balls up to the cut, P, E and the chance of flight.
fn played(catch: Catch, bag: &Bag, order: &[Ball]) -> (Vec<Ball>, [Fraction; 3]) {
    let flee = bag.get_flee().as_fraction();
    let [mut caught, mut used, mut fled] = [Fraction::ZERO; 3];
    let (mut reached, mut thrown) = (Fraction::ONE, Vec::new());
    for (k, &ball) in order.iter().enumerate() {
        let mut now = catch.turn(catch.get_turn() + k as u16);
        if bag.get_status_turns().is_some_and(|turns| k as u32 >= turns) {
            now = now.status(None);
        }
        let p = now.throw(ball).unwrap().chance();
        let failed = &reached * p.complement().as_fraction();
        caught += &reached * p.as_fraction();
        used += &reached;
        fled += &failed * flee;
        reached = &failed - &failed * flee;
        thrown.push(ball);
        if reached == Fraction::ZERO {
            break;
        }
    }
    (thrown, [caught, used, fled])
}

fn permutations(balls: &[Ball]) -> Vec<Vec<Ball>> {
    let mut orders = vec![Vec::new()];
    for &ball in balls {
        let with = |order: &Vec<Ball>, at| [&order[..at], &[ball], &order[at..]].concat();
        orders =
            orders.iter().flat_map(|order| (0..=order.len()).map(|at| with(order, at))).collect();
        orders.sort();
        orders.dedup();
    }
    orders
}

prop_compose! {
    fn scenes()(
        rules in select(crate::WILD),
        rate in select(vec![30, 45, 120, 255]),
        (hp, turn) in (1..=120u16, select(vec![1, 1, 3, 9, 28])),
        status in select(vec![None, Some(Status::Sleep), Some(Status::Paralysis)]),
        status_turns in proptest::option::of(0..5u32),
        flee in select(vec!["0", "0", "1/3", "1"]),
        balls in proptest::collection::vec(
            select(vec![Poke, Premier, Great, Ultra, Quick, Timer, Timer, Dream, Level, Master]),
            0..5,
        ),
    ) -> (Catch, Bag, Vec<Ball>) {
        let mut balls: Vec<_> = balls.into_iter().filter(|ball| ball.exists_in(rules)).collect();
        balls.push(Ultra);
        let count = |&ball: &Ball| (ball, balls.iter().filter(|&&own| own == ball).count() as u32);
        let counts = Ball::ALL.iter().map(count).filter(|&(_, count)| count > 0);
        let mut bag = Bag::new(counts).flee(flee.parse().unwrap());
        if let Some(turns) = status_turns {
            bag = bag.status_turns(turns);
        }
        (known(rules, rate).hp(hp).turn(turn).status(status), bag, balls)
    }
}

fn in_order(bag: &Bag, balls: &[Ball]) -> Bag {
    let ordered = Bag::in_order(balls.iter().map(|&ball| (ball, 1))).flee(bag.get_flee().clone());
    ordered.status_turns(bag.get_status_turns().unwrap_or(999))
}

proptest! {
    #![proptest_config(Config {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn the_best_order_beats_every_permutation((catch, bag, balls) in scenes()) {
        let all = permutations(&balls).into_iter().map(|order| played(catch, &bag, &order));
        let best = all.min_by_key(|(order, [caught, used, _])| {
            let names: Vec<_> = order.iter().map(|ball| ball.name()).collect();
            (-caught, used.clone(), names)
        });
        let plan = catch.plan(&bag).unwrap();
        let order: Vec<_> = plan.by_throw().map(|(ball, _)| ball).collect();
        let figures = [plan.chance().as_fraction(), plan.mean_balls(), plan.fled().as_fraction()];
        prop_assert_eq!(Some((order, figures.map(Fraction::clone))), best);
    }

    #[test]
    fn a_range_is_the_plans_of_its_hps((catch, bag, balls) in scenes(), least in 1..90u8) {
        let rules = catch.get_rules();
        let catch = known(rules, catch.get_catch_rate()).turn(catch.get_turn()).status(catch.get_status());
        let hps = (1..=120).filter(|hp| (u16::from(least)..=u16::from(least) + 10).contains(&(hp * 100 / 120))
            && hp * 100 <= (u16::from(least) + 10) * 120);
        let chances: Vec<_> = hps.map(|hp| played(catch.hp(hp), &bag, &balls).1[0].clone()).collect();
        let sum = chances.iter().fold(Fraction::ZERO, |sum, chance| sum + chance);
        let range = catch.range(WildHp::new().percent(least..=least + 10), &in_order(&bag, &balls)).unwrap();
        prop_assert_eq!(range.pairs() as usize, chances.len());
        prop_assert_eq!(Some(range.least().as_fraction()), chances.iter().min());
        prop_assert_eq!(Some(range.greatest().as_fraction()), chances.iter().max());
        prop_assert_eq!(range.mean().as_fraction() * Fraction::from(range.pairs()), sum);
    }
}

#[test]
fn no_multiplier_changes_after_turn_31() {
    for &rules in crate::WILD {
        for ball in crate::balls(rules) {
            let on = |turn| known(rules, 45).turn(turn).throw(ball).unwrap();
            assert_eq!(on(31), on(9999), "{ball} in {rules}");
            assert_eq!(on(1) != on(31), ball.counts_turns(), "{ball} in {rules}");
        }
    }
}

#[test]
fn a_bag_is_checked() {
    let catch = known(Rules::Gen4, 45);
    let faults = [
        (Bag::new([]), ErrorKind::OutOfRange),
        (Bag::new([(Poke, 1000)]), ErrorKind::OutOfRange),
        (Bag::in_order([(Poke, 999), (Great, 1)]), ErrorKind::OutOfRange),
        (Bag::new([(Poke, 1)]).status_turns(1000), ErrorKind::OutOfRange),
        (Bag::new([(Poke, 1), (Poke, 0)]), ErrorKind::Syntax),
        (Bag::new([(Poke, 1), (Beast, 0)]), ErrorKind::UnknownName),
    ];
    for (bag, fault) in faults {
        assert_eq!(kind(catch.plan(&bag)), Some(fault), "{bag:?}");
    }
    assert!(catch.turn(9999).plan(&Bag::new([(Timer, 3)])).is_ok());
}

#[test]
fn too_large_a_plan_is_refused() {
    let asleep = known(Rules::Gen9, 3).status(Status::Sleep);
    let all_kinds = Bag::new(crate::balls(Rules::Gen9).map(|ball| (ball, 30))).status_turns(500);
    let budget = &mut Budget::new(50_000_000);
    assert_eq!(kind(asleep.plan_within(&all_kinds, budget)), Some(ErrorKind::Limit));

    let rarely: Probability = format!("1/{}", "7".repeat(990)).parse().unwrap();
    let endless = Bag::in_order([(Poke, 999)]).flee(rarely);
    assert_eq!(kind(asleep.plan(&endless)), Some(ErrorKind::Limit));
    assert_eq!(kind(asleep.range(WildHp::new().bar(HpBar::Red), &endless)), Some(ErrorKind::Limit));
}

#[test]
fn the_bar_changes_colour_where_each_game_says() {
    // The least green and the least yellow HP.
    let thresholds = [
        (Rules::Gen1, 96, [54, 20]),
        (Rules::Gen2, 96, [48, 20]),
        (Rules::Gen2, 303, [150, 63]),
        (Rules::Gen4, 303, [158, 64]),
        (Rules::Gen5, 100, [51, 21]),
    ];
    for (rules, max_hp, least) in thresholds {
        let first = |colour| (1..=max_hp).find(|&hp| HpBar::at(rules, hp, max_hp) == colour);
        assert_eq!([HpBar::Green, HpBar::Yellow].map(first), least.map(Some), "{rules}");
    }
}

#[test]
fn an_experience_plan_is_its_battles_one_by_one() {
    for (&rules, &curve) in crate::WILD.iter().zip(Curve::ALL[1..5].iter().cycle()) {
        for (base_exp, level, from, to) in [(60, 7, 0, 30), (255, 100, 9, 100), (90, 50, 5000, 3)] {
            let gain = ExpGain::new(rules, base_exp, level).trainer(true);
            let level_at = |exp| curve.level_at(rules, exp).unwrap().level();
            let most = curve.exp_at(rules, 100).unwrap() as u32;
            let (mut exp, mut defeats) = (from, 0);
            while level_at(exp).get() < to {
                exp = most.min(exp + gain.user_level(level_at(exp)).exp().unwrap());
                defeats += 1;
            }
            let plan = gain.plan_from_exp(curve, from, to).unwrap();
            assert_eq!((plan.defeats(), plan.exp(), plan.level()), (defeats, exp, level_at(exp)));
        }
    }
}
