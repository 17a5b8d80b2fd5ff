//! Experience.

mod curve;

pub use curve::Curve;
