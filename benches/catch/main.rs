//! Catching: exact chances and a plan beside plain `BigRational`, and throws beside a loop on
//! fastrand.

mod plan;

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use num_rational::BigRational;
use poke_mechanics::{Ball, Catch, Probability, Rules, Status};

const MAX_HP: u16 = 200;
/// Each with its multiplier in tenths, at night on the first turn.
const BALLS: [(Ball, u32); 5] =
    [(Ball::Poke, 10), (Ball::Great, 15), (Ball::Ultra, 20), (Ball::Dusk, 35), (Ball::Quick, 40)];
const STATUSES: [(Option<Status>, u32); 3] =
    [(None, 10), (Some(Status::Paralysis), 15), (Some(Status::Sleep), 20)];

struct Input {
    rate: u8,
    max_hp: u16,
    hp: u16,
    ball: (Ball, u32),
    status: (Option<Status>, u32),
}

fn inputs() -> Vec<Input> {
    let at = |hp, ball| STATUSES.map(|status| Input { rate: 45, max_hp: MAX_HP, hp, ball, status });
    (1..=MAX_HP).flat_map(|hp| BALLS.map(|ball| at(hp, ball))).flatten().collect()
}

/// The inputs are hidden from the compiler, so that neither side can share work between throws.
fn sweep<T>(inputs: &[Input], chance: impl Fn(&Input) -> T) {
    for input in black_box(inputs) {
        black_box(&chance(input));
    }
}

fn ours(input: &Input) -> Probability {
    let catch = Catch::new(Rules::Gen4, input.rate).max_hp(input.max_hp).hp(input.hp);
    catch.status(input.status.0).dark(true).throw(input.ball.0).unwrap().chance()
}

/// The game's integer steps on machine words, and only the chance on `BigRational`.
fn plain(input: &Input) -> BigRational {
    let (rate, max_hp, hp) = (u32::from(input.rate), u32::from(input.max_hp), u32::from(input.hp));
    let a = rate * input.ball.1 / 10 * (3 * max_hp - 2 * hp) / (3 * max_hp) * input.status.1 / 10;
    if a >= 255 {
        return BigRational::from_integer(1.into());
    }
    let b = 1_048_560 / (16_711_680 / a.max(1)).isqrt().isqrt();
    BigRational::new(b.into(), 65536.into()).pow(4)
}

fn chances(criterion: &mut Criterion) {
    let inputs = inputs();
    assert!(inputs.iter().all(|input| ours(input).to_string() == plain(input).to_string()));
    let mut group = criterion.benchmark_group("catch sweep");
    group.throughput(Throughput::Elements(inputs.len() as u64));
    group.bench_function("oddsmith", |bencher| bencher.iter(|| sweep(&inputs, ours)));
    group.bench_function("BigRational", |bencher| bencher.iter(|| sweep(&inputs, plain)));
}

/// Whether each 16-bit quarter of the word is below the bound, without a branch. A quarter that is
/// not carries into the gap above it.
fn shakes(word: u64, bound: u64) -> bool {
    let carried = |pair: u64| (pair & 0xffff_0000_ffff) + (65536 - bound) * 0x1_0000_0001;
    (carried(word) | carried(word >> 16)) & 0x1_0000_0001_0000 == 0
}

fn throws(criterion: &mut Criterion) {
    let throw = Catch::new(Rules::Gen4, 45).max_hp(150).hp(1).throw(Ball::Poke).unwrap();
    assert_eq!(throw.shake_threshold(), Some(43690));
    for trials in [100, 10_000, 10_000_000] {
        let mut group = criterion.benchmark_group(format!("throws/{trials}"));
        group.throughput(Throughput::Elements(trials));
        // A new seed each time, or the processor learns a short run's branches by heart.
        let mut seeds = 0..;
        group.bench_function("oddsmith", |bencher| {
            bencher.iter(|| throw.simulate(black_box(trials), seeds.next().unwrap()).unwrap());
        });
        group.bench_function("fastrand", |bencher| {
            bencher.iter(|| {
                let mut rng = fastrand::Rng::with_seed(seeds.next().unwrap());
                (0..black_box(trials)).filter(|_| shakes(rng.u64(..), 43690)).count()
            });
        });
    }
}

criterion_group!(benches, chances, throws, plan::best_order);
criterion_main!(benches);
