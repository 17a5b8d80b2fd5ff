//! Many trials at once: the generator that they draw from, and the run that shares them out.

mod lanes;
mod simulation;

pub use lanes::Lanes;
pub use simulation::Simulation;
