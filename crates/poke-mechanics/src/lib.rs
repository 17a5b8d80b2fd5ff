//! Pokémon mechanics.
#![no_std]
