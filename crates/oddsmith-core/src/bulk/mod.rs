//! Many trials at once: the generator that they draw from, and the run that shares them out.

mod lanes;
mod rule;
mod simulation;
mod streams;

pub use lanes::{Lanes, Placing};
pub use simulation::{Chunk, Chunking, Simulation};
pub use streams::Stream;
