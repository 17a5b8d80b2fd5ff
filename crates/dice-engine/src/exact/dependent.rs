//! Programs that are not plain.

use oddsmith_core::{Budget, Result};

use super::{Odds, Solver};
use crate::program::Program;

pub(super) fn solve(program: &Program, depth: u32, budget: &mut Budget) -> Result<Odds> {
    let solver = Solver::new(depth);
    let values = solver.values(&program.root, budget)?;
    solver.finish(values, program.rounding, budget)
}
