//! Experience.

mod curve;
mod formulas;
mod gain;

pub use curve::{Curve, Progress};
pub use gain::ExpGain;
