//! Parsing and single rolls beside the caith crate, and exact distributions.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use dice_engine::Expr;
use rand::{SeedableRng, rngs::SmallRng};
use rand_08::SeedableRng as _;

/// caith keeps the text and parses it on every roll, so parsing and rolling is the fair comparison.
fn parse_and_roll(criterion: &mut Criterion) {
    for (ours, theirs) in [("1d20+5", "1d20+5"), ("4d6kh3", "4d6K3"), ("8d6+2d8+4", "8d6+2d8+4")] {
        let mut group = criterion.benchmark_group(format!("roll {ours}"));
        let (expr, mut rng): (Expr, _) = (ours.parse().unwrap(), SmallRng::seed_from_u64(1));
        // caith takes the same generator, from an older rand.
        let mut old_rng = rand_08::rngs::SmallRng::seed_from_u64(1);
        let parse = || black_box(ours).parse::<Expr>().unwrap();
        group.bench_function("parse", |bencher| bencher.iter(parse));
        group.bench_function("roll", |bencher| bencher.iter(|| expr.roll(&mut rng).unwrap()));
        group
            .bench_function("total", |bencher| bencher.iter(|| expr.roll_total(&mut rng).unwrap()));
        group.bench_function("parse and roll", |bencher| {
            bencher.iter(|| parse().roll(&mut rng).unwrap())
        });
        group.bench_function("caith parse and roll", |bencher| {
            bencher.iter(|| {
                caith::Roller::new(black_box(theirs)).unwrap().roll_with(&mut old_rng).unwrap()
            });
        });
        group.finish();
    }
}

fn distributions(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("dist");
    for text in "300d6 1000d6 50d100 100d10kh50 100d6dl1 40d20kh20 10d10!kh5 10d10!!kh5 (10d10)d10"
        .split(' ')
    {
        let expr: Expr = text.parse().unwrap();
        group.bench_function(text, |bencher| bencher.iter(|| expr.distribution().unwrap()));
    }
    group.finish();
}

criterion_group!(benches, parse_and_roll, distributions);
criterion_main!(benches);
