//! Experience.

mod curve;
mod formulas;
mod gain;

pub use curve::Progress;
pub use gain::ExpGain;
