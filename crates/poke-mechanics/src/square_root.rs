//! The fixed-point square root that catching and experience use from gen 5.

/// √x, where both are in 4096ths and x is below 2^32.
#[inline]
pub(crate) fn in_4096ths(x: u64) -> u64 {
    ((x << 32).isqrt() + 512) / 1024
}
