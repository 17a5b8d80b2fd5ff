//! What can change in a battle, in small values that are cheap to copy, compare and hash.

mod allies;
mod battler;
mod effect;
mod field;
mod side;

pub(crate) use allies::Allies;
pub use battler::Battler;
pub(crate) use battler::Conditions;
pub use effect::Effect;
pub use field::{Field, Terrain, Weather};
pub(crate) use side::Side;

/// All that one hit can meet differently from another between the same two [`Battler`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct State {
    pub(crate) attacker: Side,
    pub(crate) defender: Side,
    pub(crate) field: Field,
}

impl State {
    /// The state that the caller described.
    #[inline]
    pub(crate) fn new(attacker: &Battler<'_>, defender: &Battler<'_>, field: Field) -> Self {
        Self { attacker: Side::new(attacker), defender: Side::new(defender), field }
    }
}
