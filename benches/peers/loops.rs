//! The peers of the simulators at their best: dice known at compile time, small tallies used four in
//! turn, and a throw's four shakes cut from one word and tested without a branch.
//!
//! compare.py fills in `main` from workloads.json. The program takes a workload's name, and prints a
//! line for each generator: the CPU seconds of one trial, and the mean outcome.
#![allow(unused)]

use std::hint::black_box;

use cpu_time::ProcessTime;
use rand::{RngExt, SeedableRng};

const TRIALS: usize = 1 << 24;

fn report(start: ProcessTime, sum: u64) {
    let trials = TRIALS as f64;
    println!("[{}, {}]", start.elapsed().as_secs_f64() / trials, sum as f64 / trials);
}

/// Counts each total, which must be below `SIZE`.
#[inline(never)]
fn tally<const TALLIES: usize, const SIZE: usize>(mut trial: impl FnMut() -> u32) {
    let mut tallies = [[0u32; SIZE]; TALLIES];
    let start = ProcessTime::now();
    for _ in 0..TRIALS / TALLIES {
        for tally in &mut tallies {
            tally[trial() as usize] += 1;
        }
    }
    let counts = tallies.iter().flat_map(|tally| (0..).zip(tally));
    report(start, black_box(counts.map(|(total, &count)| total * u64::from(count)).sum()));
}

/// Counts the trials that give 1.
#[inline(never)]
fn count(mut trial: impl FnMut() -> u32) {
    let start = ProcessTime::now();
    let sum = (0..TRIALS).map(|_| u64::from(trial())).sum();
    report(start, black_box(sum));
}

/// 1 if each 16-bit quarter of the word is below the bound. A quarter that is not carries into the
/// gap above it.
fn shakes(word: u64, bound: u64) -> u32 {
    let carried = |pair: u64| (pair & 0xffff_0000_ffff) + (65536 - bound) * 0x1_0000_0001;
    u32::from((carried(word) | carried(word >> 16)) & 0x1_0000_0001_0000 == 0)
}

/// Puts a face among the highest so far, without a branch.
fn rank<const KEPT: usize>(top: &mut [u32; KEPT], mut face: u32) {
    for kept in top {
        (*kept, face) = (face.max(*kept), face.min(*kept));
    }
}

fn main() {
    let name = std::env::args().nth(1).expect("the name of a workload");
    // CALLS
}
