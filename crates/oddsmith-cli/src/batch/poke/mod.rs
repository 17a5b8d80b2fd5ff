//! The Pokémon ops.

pub(crate) mod catch;
pub(crate) mod damage;
pub(crate) mod exp;
pub(super) mod plan;
mod pokemon;
pub(crate) mod stats;
