//! Experience.

mod curve;
mod formulas;
mod gain;
mod getters;
mod plan;

pub use curve::Progress;
pub use gain::ExpGain;
pub use plan::{ExpPlan, ExpStep};
