//! The Pokémon ops.

pub(super) mod damage;
pub(super) mod plan;
mod pokemon;
pub(super) mod stats;
