//! The Pokémon ops.

pub(crate) mod catch;
pub(super) mod damage;
pub(crate) mod exp;
pub(super) mod plan;
mod pokemon;
pub(super) mod stats;
