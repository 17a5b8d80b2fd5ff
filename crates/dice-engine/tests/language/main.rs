//! Variables, names, results, rewrites, warnings and chat, as a Rust caller meets them.

mod bounds;
mod cookbook;
mod sheets;
#[cfg(feature = "serde")]
mod stored;
mod sums;
mod taking_apart;
