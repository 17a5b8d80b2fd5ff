//! The `flags` columns of the tables, as bits.

pub(crate) type Flags = u64;

// Any table.
/// Its effect is not covered.
pub(crate) const REFUSED: Flags = 1 << 0;

// Moves.
pub(crate) const CONTACT: Flags = 1 << 1;
pub(crate) const PUNCH: Flags = 1 << 2;
pub(crate) const BITE: Flags = 1 << 3;
pub(crate) const PULSE: Flags = 1 << 4;
pub(crate) const SOUND: Flags = 1 << 5;
pub(crate) const BULLET: Flags = 1 << 6;
pub(crate) const SLICING: Flags = 1 << 7;
pub(crate) const WIND: Flags = 1 << 8;
pub(crate) const RECOIL: Flags = 1 << 9;
/// Has a side effect that Sheer Force trades for power.
pub(crate) const SECONDARY: Flags = 1 << 10;
pub(crate) const ALWAYS_CRIT: Flags = 1 << 11;
/// Ignores the defender's stages.
pub(crate) const IGNORES_STAGES: Flags = 1 << 12;
pub(crate) const IGNORES_ABILITY: Flags = 1 << 13;
pub(crate) const BREAKS_SCREENS: Flags = 1 << 14;
/// Special, but meets Defense.
pub(crate) const HITS_DEF: Flags = 1 << 15;
/// In doubles it hits both foes.
pub(crate) const HITS_FOES: Flags = 1 << 16;
/// In doubles it hits the partner too.
pub(crate) const HITS_ALL: Flags = 1 << 17;
/// Hidden Power, plain or typed.
pub(crate) const HIDDEN_POWER: Flags = 1 << 18;
/// Its type is ???, and the row's is a stand-in.
pub(crate) const TYPELESS: Flags = 1 << 19;
/// Its power depends on luck or history, and must be given.
pub(crate) const NEEDS_POWER: Flags = 1 << 20;
/// Its power doubles on a condition that the caller states.
pub(crate) const DOUBLES_IF: Flags = 1 << 21;
/// The same, but within the chain of modifiers.
pub(crate) const BOOST_IF: Flags = 1 << 22;
/// A second use would meet a state that is not followed.
pub(crate) const ONCE: Flags = 1 << 23;
/// Checks accuracy for each hit.
pub(crate) const MULTI_ACCURACY: Flags = 1 << 24;
/// Weather changes its accuracy.
pub(crate) const WEATHER_ACCURACY: Flags = 1 << 25;

// Abilities and items. The first five name what it changes, in a way that is not covered.
pub(crate) const SPEED: Flags = 1 << 26;
pub(crate) const WEIGHT: Flags = 1 << 27;
pub(crate) const PRIORITY: Flags = 1 << 28;
pub(crate) const ACCURACY: Flags = 1 << 29;
pub(crate) const CRIT: Flags = 1 << 30;
/// Answers a hit in a way that changes the next.
pub(crate) const REACTIVE: Flags = 1 << 31;
/// Mold Breaker does not switch it off.
pub(crate) const UNBREAKABLE: Flags = 1 << 32;

// Species.
/// Not the species' default form.
pub(crate) const FORM: Flags = 1 << 33;
pub(crate) const EVOLVES: Flags = 1 << 34;
/// A Mega Evolution.
pub(crate) const MEGA: Flags = 1 << 35;
pub(crate) const PRIMAL: Flags = 1 << 36;
/// Of a species or a move: Champions has it.
pub(crate) const IN_ROSTER: Flags = 1 << 37;

// Moves again.
pub(crate) const HEAL: Flags = 1 << 38;
pub(crate) const IGNORES_PROTECT: Flags = 1 << 39;
/// Parental Bond gives it no second hit.
pub(crate) const NO_BOND: Flags = 1 << 40;
/// Traps the target, and hurts it at the end of each turn.
pub(crate) const TRAPS: Flags = 1 << 41;
/// Its user loses the next turn.
pub(crate) const RECHARGE: Flags = 1 << 42;
/// Takes two turns.
pub(crate) const CHARGE: Flags = 1 << 43;
/// Gravity forbids it.
pub(crate) const GRAVITY: Flags = 1 << 44;
pub(crate) const DANCE: Flags = 1 << 45;
pub(crate) const CANT_USE_TWICE: Flags = 1 << 46;
/// Hurts its user if it misses.
pub(crate) const CRASH: Flags = 1 << 47;
/// Its user faints, hit or not.
pub(crate) const SELF_DESTRUCT: Flags = 1 << 48;
/// A status move that does nothing but change its user's stages.
pub(crate) const ONLY_STAGES: Flags = 1 << 49;

// Abilities and items again.
/// Mold Breaker switches it off.
pub(crate) const BREAKABLE: Flags = 1 << 50;
/// Nothing switches it off or replaces it.
pub(crate) const FIXED: Flags = 1 << 51;
pub(crate) const NO_SWAP: Flags = 1 << 52;
pub(crate) const NO_TRACE: Flags = 1 << 53;
pub(crate) const BERRY: Flags = 1 << 54;

// Where an ability or an item acts: the `acts` column of `classes.tsv`.
pub(crate) const ACTS_HIT: Flags = 1 << 55;
pub(crate) const ACTS_ORDER: Flags = 1 << 56;
pub(crate) const ACTS_ODDS: Flags = 1 << 57;
pub(crate) const ACTS_ON_ENTRY: Flags = 1 << 58;
pub(crate) const ACTS_ON_HIT: Flags = 1 << 59;
pub(crate) const ACTS_AT_END: Flags = 1 << 60;
