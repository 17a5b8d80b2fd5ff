//! What the Oddsmith crates share.
#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod error;
mod near_name;
mod scale;

pub use error::{Error, ErrorKind, Result};
pub use scale::{Ratio, Rounding, Scale};
