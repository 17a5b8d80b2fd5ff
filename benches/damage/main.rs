//! Damage rolls and knock-out odds.
//!
//! `requests.jsonl` is a mix of gens 1 to 9, with the rolls that @smogon/calc 0.12.0 gives. Its
//! lines have the form of the test cases, and `peers/time_calc_library.js` times the calculator on
//! them in the same two ways: on values built beforehand, and from a parsed request.

mod request;

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use poke_mechanics::{Attack, Bulk, Field, Move, Rules, Set, Stat, Uses};
use serde_json::Value;

fn rolls(criterion: &mut Criterion) {
    let lines = include_str!("requests.jsonl").lines();
    let cases: Vec<Value> = lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    let sides = |case: &Value| {
        let rules = request::parsed(&case["request"]["rules"]);
        ["attacker", "defender"].map(|side| request::pokemon(rules, &case["request"][side]))
    };
    let pairs: Vec<_> = cases.iter().map(sides).collect();
    let mut attacks = Vec::new();
    for (case, [attacker, defender]) in cases.iter().zip(&pairs) {
        let attack = request::attack(attacker, defender, &case["request"]);
        assert_eq!(Value::from(attack.damage().unwrap().rolls()), case["expect"]["rolls"]);
        attacks.push(attack);
    }

    let mut group = criterion.benchmark_group("damage");
    group.throughput(Throughput::Elements(attacks.len() as u64));
    group.bench_function("mixed rolls", |bencher| {
        bencher.iter(|| {
            for attack in &attacks {
                black_box(&black_box(attack).damage());
            }
        });
    });
    group.bench_function("mixed rolls with set-up", |bencher| {
        bencher.iter(|| {
            for case in &cases {
                let [attacker, defender] = sides(black_box(case));
                black_box(&request::attack(&attacker, &defender, &case["request"]).damage());
            }
        });
    });
}

fn odds(criterion: &mut Criterion) {
    let build = |name| Set::named(Rules::Gen9, name).unwrap().build().unwrap();
    let (garchomp, blissey, skarmory) = (build("Garchomp"), build("Blissey"), build("Skarmory"));
    let mut group = criterion.benchmark_group("knock-out");

    let claw = Attack::new(&garchomp, &skarmory, Move::StoneEdge);
    let four_uses = Uses::new(4).auto_accuracy().auto_crit_chance().hp_per_turn(16);
    group.bench_function("4 uses, accuracy and critical hits", |bencher| {
        bencher.iter(|| black_box(claw).knock_out(four_uses.clone()).unwrap());
    });
    let blast = Attack::new(&blissey, &garchomp, Move::BulletSeed);
    group.bench_function("10 uses of 2 to 5 hits", |bencher| {
        bencher.iter(|| black_box(blast).knock_out(Uses::new(10).auto_crit_chance()).unwrap());
    });
    let bulk = Bulk::new(&blissey, Stat::Def, 508);
    group.bench_function("best bulk against 2 uses", |bencher| {
        bencher.iter(|| {
            black_box(bulk).against(&garchomp, Move::Earthquake, Field::new(), 2).unwrap()
        });
    });
}

criterion_group!(benches, rolls, odds);
criterion_main!(benches);
