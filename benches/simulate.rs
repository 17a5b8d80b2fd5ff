//! The simulator beside loops written for the one expression, on fastrand and on rand's `SmallRng`.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use dice_engine::Expr;
use rand::{RngExt, SeedableRng, rngs::SmallRng};

trait Dice {
    fn seeded(seed: u64) -> Self;
    fn d(&mut self, sides: u32) -> u32;

    #[inline(always)]
    fn sum(&mut self, count: u32, mut die: impl FnMut(&mut Self) -> u32) -> u32 {
        (0..count).map(|_| die(self)).sum()
    }

    #[inline(always)]
    fn exploding(&mut self, sides: u32) -> u32 {
        let mut total = 0;
        loop {
            let face = self.d(sides);
            total += face;
            if face < sides {
                return total;
            }
        }
    }
}

impl Dice for fastrand::Rng {
    fn seeded(seed: u64) -> Self {
        Self::with_seed(seed)
    }

    #[inline(always)]
    fn d(&mut self, sides: u32) -> u32 {
        self.u32(1..=sides)
    }
}

impl Dice for SmallRng {
    fn seeded(seed: u64) -> Self {
        Self::seed_from_u64(seed)
    }

    #[inline(always)]
    fn d(&mut self, sides: u32) -> u32 {
        self.random_range(1..=sides)
    }
}

/// The same job as `simulate`: seed, roll, and hand back the counts.
#[inline(always)]
fn tally<R: Dice>(trials: u64, trial: impl Fn(&mut R) -> u32) -> Vec<u64> {
    let (mut rng, mut counts) = (R::seeded(black_box(1)), vec![0; 64]);
    for _ in 0..black_box(trials) {
        counts[trial(&mut rng).min(63) as usize] += 1;
    }
    counts
}

macro_rules! compare {
    ($criterion:ident, $sizes:expr; $($text:literal => |$rng:ident| $trial:expr,)*) => {$(
        let expr: Expr = $text.parse().unwrap();
        let mut group = $criterion.benchmark_group(concat!("simulate ", $text));
        for trials in $sizes {
            group.throughput(Throughput::Elements(trials));
            group.bench_function(BenchmarkId::new("oddsmith", trials), |bencher| {
                bencher.iter(|| black_box(&expr).simulate(black_box(trials), black_box(1)).unwrap());
            });
            group.bench_function(BenchmarkId::new("fastrand", trials), |bencher| {
                bencher.iter(|| tally(trials, |$rng: &mut fastrand::Rng| $trial));
            });
            group.bench_function(BenchmarkId::new("rand", trials), |bencher| {
                bencher.iter(|| tally(trials, |$rng: &mut SmallRng| $trial));
            });
        }
        group.finish();
    )*};
}

fn sums_and_keeps(criterion: &mut Criterion) {
    compare! { criterion, [100, 10_000, 1_000_000];
        "1d6" => |rng| rng.d(6),
        "1d20" => |rng| rng.d(20),
        "3d6" => |rng| rng.sum(3, |rng| rng.d(6)),
        "4d6kh3" => |rng| {
            let dice = [rng.d(6), rng.d(6), rng.d(6), rng.d(6)];
            dice.iter().sum::<u32>() - dice[0].min(dice[1]).min(dice[2]).min(dice[3])
        },
        "8d6" => |rng| rng.sum(8, |rng| rng.d(6)),
        "2d20kh1+5" => |rng| rng.d(20).max(rng.d(20)) + 5,
    }
}

fn other_modifiers(criterion: &mut Criterion) {
    compare! { criterion, [1_000_000];
        "3d6!" => |rng| rng.sum(3, |rng| rng.exploding(6)),
        "10d10>=7" => |rng| rng.sum(10, |rng| u32::from(rng.d(10) >= 7)),
        "2d6ro<=2+1d8+4" => |rng| {
            let weapon = rng.sum(2, |rng| match rng.d(6) {
                1 | 2 => rng.d(6),
                face => face,
            });
            weapon + rng.d(8) + 4
        },
        "{1d8!,1d6!}kh1" => |rng| rng.exploding(8).max(rng.exploding(6)),
    }
}

criterion_group!(benches, sums_and_keeps, other_modifiers);
criterion_main!(benches);
