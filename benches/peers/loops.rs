//! The peers of the simulators at their best: dice known at compile time, and four tallies used
//! in turn. compare.py fills in `main` from workloads.json.
#![allow(unused)]

use rand::{RngExt, SeedableRng};

/// Prints the name, the least CPU seconds for one trial, and the mean outcome.
#[inline(never)]
fn time(name: &str, mut trial: impl FnMut() -> u32) {
    const TRIALS: usize = 1 << 25;
    let (mut best, mut mean) = (f64::MAX, 0.0);
    for _ in 0..3 {
        let mut tally = [[0u64; 256]; 4];
        let start = cpu_time::ProcessTime::now();
        for i in 0..TRIALS {
            tally[i % 4][trial() as usize % 256] += 1;
        }
        best = best.min(start.elapsed().as_secs_f64());
        let sum: u64 = tally.iter().flat_map(|t| (0..).zip(t)).map(|(v, n)| v * n).sum();
        mean = sum as f64 / TRIALS as f64;
    }
    println!("[{name:?}, {}, {mean}]", best / TRIALS as f64);
}

fn main() {
    // CALLS
}
