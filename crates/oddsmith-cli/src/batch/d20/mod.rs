//! The d20 ops.

pub(crate) mod checks;
pub(crate) mod combat;
mod reader;

pub(crate) use reader::Reader;
