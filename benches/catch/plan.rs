//! The best order for 120 balls of six kinds.
//!
//! Both sides try the same balls from the same leftover bags, so only the arithmetic differs. The
//! plain side is handed each throw's chance, and works out no chance by throw.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hint::black_box;

use criterion::Criterion;
use num_rational::BigRational;
use poke_mechanics::{Bag, Ball, Catch, Rules, Species, Status};

/// In order of name.
const BAG: [(Ball, u32); 6] = [
    (Ball::Dusk, 15),
    (Ball::Great, 20),
    (Ball::Poke, 15),
    (Ball::Quick, 5),
    (Ball::Timer, 25),
    (Ball::Ultra, 40),
];
const BALLS: usize = 120;

/// The chance of a catch, and the balls used on average.
type Worth = (BigRational, BigRational);

struct Plain<'a> {
    /// By throw and ball.
    chances: &'a [[BigRational; 6]],
    known: HashMap<[u32; 6], Worth>,
}

impl Plain<'_> {
    fn worth(&mut self, left: [u32; 6]) -> Worth {
        let [zero, one] = [0, 1].map(|whole| BigRational::from_integer(whole.into()));
        let thrown = BALLS - left.iter().sum::<u32>() as usize;
        let Some(now) = self.chances.get(thrown) else { return (zero.clone(), zero) };
        if let Some(known) = self.known.get(&left) {
            return known.clone();
        }
        let last = &self.chances[BALLS - 1];
        let (steady, changing): (Vec<_>, Vec<_>) =
            (0..6).filter(|&ball| left[ball] > 0).partition(|&ball| now[ball] == last[ball]);
        let best_steady = steady.into_iter().min_by_key(|&ball| Reverse(&now[ball]));
        let tried = changing.into_iter().chain(best_steady).map(|ball| {
            let mut rest = left;
            rest[ball] -= 1;
            let ((caught, used), fails) = (self.worth(rest), &one - &now[ball]);
            (&now[ball] + &fails * caught, &one + fails * used)
        });
        let best = tried.max_by(|a, b| a.0.cmp(&b.0).then_with(|| b.1.cmp(&a.1))).unwrap();
        self.known.insert(left, best.clone());
        best
    }
}

pub(crate) fn best_order(criterion: &mut Criterion) {
    let lugia = Catch::wild(Species::named(Rules::Gen4, "Lugia").unwrap(), 70).unwrap();
    let lugia = lugia.hp(1).status(Status::Paralysis).dark(true);
    let chance = |turn, ball| lugia.turn(turn).throw(ball).unwrap().chance().to_string();
    let chances: Vec<_> = (1..=BALLS as u16)
        .map(|turn| BAG.map(|(ball, _)| chance(turn, ball).parse().unwrap()))
        .collect();
    let ours = || black_box(lugia).plan(&Bag::new(BAG)).unwrap();
    let plain = || {
        let mut plain = Plain { chances: black_box(&chances), known: HashMap::new() };
        plain.worth(BAG.map(|(_, count)| count))
    };
    let (plan, (caught, used)) = (ours(), plain());
    assert_eq!(plan.chance().to_string(), caught.to_string());
    assert_eq!(plan.mean_balls().to_string(), used.to_string());

    let mut group = criterion.benchmark_group("catch plan");
    group.sample_size(10);
    group.bench_function("oddsmith", |bencher| bencher.iter(ours));
    group.bench_function("BigRational", |bencher| bencher.iter(plain));
}
