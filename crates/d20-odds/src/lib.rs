//! Exact odds for d20 rolls.
#![no_std]
