//! The Rust sides of library.py. The arguments are a side, its work and an expression. The first
//! line of input gets the answer, and each further line one round's CPU seconds a call.

use std::{hint::black_box, io::stdin};

use cpu_time::ProcessTime;
use dice_engine::Expr;
use rand::{SeedableRng, rngs::SmallRng};
use tyche::dice::roller::FastRand;

const ROUND_SECONDS: f64 = 0.05;
const ROLLS_CHECKED: usize = 200_000;

fn serve<T>(answer: Vec<f64>, mut call: impl FnMut() -> T) {
    let (mut lines, mut calls) = (stdin().lines(), 1);
    lines.next();
    println!("{answer:?}");
    for _ in lines {
        loop {
            let start = ProcessTime::now();
            for _ in 0..calls {
                black_box(&call());
            }
            let seconds = start.elapsed().as_secs_f64();
            if seconds >= ROUND_SECONDS {
                println!("{:?}", seconds / f64::from(calls));
                break;
            }
            calls *= 2;
        }
    }
}

fn serve_rolls(mut roll: impl FnMut() -> i64) {
    let sum: i64 = (0..ROLLS_CHECKED).map(|_| roll()).sum();
    serve(vec![sum as f64 / ROLLS_CHECKED as f64], roll);
}

fn oddsmith(work: &str, text: &str) {
    let parse = || black_box(text).parse::<Expr>().unwrap();
    let expr = parse();
    let mut rng = SmallRng::seed_from_u64(1);
    let mut roll = |expr: &Expr| black_box(&expr.roll(&mut rng).unwrap()).total();
    let solve = || black_box(&expr).distribution().unwrap();
    let read = || solve().iter().map(|(total, p)| (total, p.to_f64())).collect::<Vec<_>>();
    let table = || read().into_iter().flat_map(|(total, p)| [total as f64, p]).collect();
    match work {
        "roll" => serve_rolls(|| roll(black_box(&expr))),
        "parse-roll" => serve_rolls(|| roll(&parse())),
        "solve" => serve(table(), solve),
        "solve-read" => serve(table(), read),
        _ => panic!("unknown work: {work}"),
    }
}

fn tyche(work: &str, text: &str) {
    let parse = || black_box(text).parse::<tyche::Expr>().unwrap();
    let expr = parse();
    let mut rng = FastRand::with_seed(1);
    let mut roll = |expr: &tyche::Expr| black_box(&expr.eval(&mut rng).unwrap()).calc().unwrap();
    match work {
        "roll" => serve_rolls(|| roll(black_box(&expr)).into()),
        "parse-roll" => serve_rolls(|| roll(&parse()).into()),
        _ => panic!("unknown work: {work}"),
    }
}

fn xdy(work: &str, text: &str) {
    let evaluator = xdy::Evaluator::new(xdy::compile(text).unwrap());
    let solve = || {
        let plan = black_box(&evaluator).plan_distribution([]).unwrap();
        plan.build(xdy::Budget::UNLIMITED, &xdy::Unobserved).unwrap()
    };
    let read = || solve().to_f64();
    let table = read().into_iter().flat_map(|(total, p)| [total.into(), p]).collect();
    match work {
        "solve" => serve(table, solve),
        "solve-read" => serve(table, read),
        _ => panic!("unknown work: {work}"),
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [side, work, text] = &arguments[..] else { panic!("expected a side, its work and a text") };
    match side.as_str() {
        "oddsmith" => oddsmith(work, text),
        "tyche" => tyche(work, text),
        "xdy" => xdy(work, text),
        _ => panic!("unknown side: {side}"),
    }
}
