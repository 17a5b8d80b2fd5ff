//! Dice notation.
#![no_std]
