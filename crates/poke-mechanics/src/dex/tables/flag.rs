//! The `flags` columns of the tables, as bits.

pub(crate) type Flags = u64;

// Moves.
pub(crate) const CONTACT: Flags = 1 << 0;
pub(crate) const PUNCH: Flags = 1 << 1;
pub(crate) const BITE: Flags = 1 << 2;
pub(crate) const PULSE: Flags = 1 << 3;
pub(crate) const SOUND: Flags = 1 << 4;
pub(crate) const BULLET: Flags = 1 << 5;
pub(crate) const SLICING: Flags = 1 << 6;
pub(crate) const WIND: Flags = 1 << 7;
pub(crate) const RECOIL: Flags = 1 << 8;
/// Has a side effect that Sheer Force trades for power.
pub(crate) const SECONDARY: Flags = 1 << 9;
pub(crate) const ALWAYS_CRIT: Flags = 1 << 10;
/// Ignores the defender's stages.
pub(crate) const IGNORES_STAGES: Flags = 1 << 11;
pub(crate) const IGNORES_ABILITY: Flags = 1 << 12;
pub(crate) const BREAKS_SCREENS: Flags = 1 << 13;
/// Special, but meets Defense.
pub(crate) const HITS_DEF: Flags = 1 << 14;
/// In doubles it hits both foes.
pub(crate) const HITS_FOES: Flags = 1 << 15;
/// In doubles it hits the partner too.
pub(crate) const HITS_ALL: Flags = 1 << 16;
/// Hidden Power, plain or typed.
pub(crate) const HIDDEN_POWER: Flags = 1 << 17;
/// Its type is ???, and the row's is a stand-in.
pub(crate) const TYPELESS: Flags = 1 << 18;
/// Its power depends on luck or history, and must be given.
pub(crate) const NEEDS_POWER: Flags = 1 << 19;
/// Its power doubles on a condition that the caller states.
pub(crate) const DOUBLES_IF: Flags = 1 << 20;
/// The same, but within the chain of modifiers.
pub(crate) const BOOST_IF: Flags = 1 << 21;
/// A second use would meet a state that is not followed.
pub(crate) const ONCE: Flags = 1 << 22;
/// Checks accuracy for each hit.
pub(crate) const MULTI_ACCURACY: Flags = 1 << 23;
/// Weather changes its accuracy.
pub(crate) const WEATHER_ACCURACY: Flags = 1 << 24;

// Species.
/// Not the species' default form.
pub(crate) const FORM: Flags = 1 << 25;
pub(crate) const EVOLVES: Flags = 1 << 26;
/// A Mega Evolution.
pub(crate) const MEGA: Flags = 1 << 27;
pub(crate) const PRIMAL: Flags = 1 << 28;
/// Of a species or a move: Champions has it.
pub(crate) const IN_ROSTER: Flags = 1 << 29;

// Moves again.
pub(crate) const HEAL: Flags = 1 << 30;
pub(crate) const IGNORES_PROTECT: Flags = 1 << 31;
/// Parental Bond gives it no second hit.
pub(crate) const NO_BOND: Flags = 1 << 32;
/// Traps the target, and hurts it at the end of each turn.
pub(crate) const TRAPS: Flags = 1 << 33;
/// Its user loses the next turn.
pub(crate) const RECHARGE: Flags = 1 << 34;
/// Takes two turns.
pub(crate) const CHARGE: Flags = 1 << 35;
/// Gravity forbids it.
pub(crate) const GRAVITY: Flags = 1 << 36;
pub(crate) const DANCE: Flags = 1 << 37;
pub(crate) const CANT_USE_TWICE: Flags = 1 << 38;
/// Hurts its user if it misses.
pub(crate) const CRASH: Flags = 1 << 39;
/// Its user faints, hit or not.
pub(crate) const SELF_DESTRUCT: Flags = 1 << 40;
/// A status move that does nothing but change its user's stages.
pub(crate) const ONLY_STAGES: Flags = 1 << 41;

// Abilities and items.
/// Mold Breaker switches it off.
pub(crate) const BREAKABLE: Flags = 1 << 42;
/// Nothing switches it off or replaces it.
pub(crate) const FIXED: Flags = 1 << 43;
pub(crate) const NO_SWAP: Flags = 1 << 44;
pub(crate) const NO_TRACE: Flags = 1 << 45;
pub(crate) const BERRY: Flags = 1 << 46;

// Where an ability or an item acts: the `acts` column of `classes.tsv`.
pub(crate) const ACTS_HIT: Flags = 1 << 47;
pub(crate) const ACTS_ON_ENTRY: Flags = 1 << 48;
pub(crate) const ACTS_ON_HIT: Flags = 1 << 49;
pub(crate) const ACTS_AT_END: Flags = 1 << 50;
