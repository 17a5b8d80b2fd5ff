//! Damage: dice, damage types, a target's defenses, and the one formula that joins them.

mod amounts;
mod blow;
mod damage;
mod defenses;
mod dice;
mod kill;
mod weapon;

pub use amounts::RolledDie;
pub(crate) use amounts::{Amounts, Player};
pub use blow::CritRule;
pub(crate) use blow::{Blow, Force, RolledWeapon, Share};
pub use damage::Damage;
pub(crate) use damage::DamageType;
pub use defenses::Defenses;
pub use dice::Dice;
pub use kill::{kill_chances, kill_chances_within};
pub(crate) use weapon::WeaponRoll;
