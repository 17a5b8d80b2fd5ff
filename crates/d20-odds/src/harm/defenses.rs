//! What a target does about each type of damage.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;

use oddsmith_core::Result;
use oddsmith_core::internal::in_range;

use super::Share;
use super::damage::fold;
use crate::exact::{MOST_NUMBER, narrow};
use crate::rules::Rules;

/// A target's resistances, vulnerabilities and immunities. A name that no damage has is harmless.
///
/// Each type of each hit, miss or save is raised to 0 if negative and halved for a save. If any is
/// left, its [`weakness`](Self::weakness) is added and its [`resistance`](Self::resistance) taken
/// off. It is then halved if the target is [`resistant`](Self::resistant), and doubled if it is
/// [`vulnerable`](Self::vulnerable). Halving rounds down.
///
/// ```
/// use d20_odds::{Defenses, Dice, Roll, Save};
///
/// let troll = Defenses::new().weakness("fire", 10);
/// let torch = Save::new(Roll::new(0).against(30), Dice::flat(3).of_type("Fire"));
/// assert_eq!(torch.defenses(troll).odds()?.damage().max(), 13);
/// # Ok::<(), d20_odds::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Defenses {
    resistant: Cover,
    vulnerable: Cover,
    immune: Cover,
    resistances: Points,
    weaknesses: Points,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct Cover {
    all: bool,
    names: BTreeSet<String>,
}

impl Cover {
    fn covers(&self, name: Option<&str>) -> bool {
        self.all || name.is_some_and(|name| self.names.contains(name))
    }
}

/// A number for each type. A type gets the greater of its own and that for all.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct Points {
    all: u32,
    by_name: BTreeMap<String, u32>,
}

impl Points {
    fn of(&self, name: Option<&str>) -> u32 {
        let own = name.and_then(|name| self.by_name.get(name));
        own.map_or(self.all, |&own| own.max(self.all))
    }

    fn raise(&mut self, name: &str, points: u32) {
        let own = self.by_name.entry(fold(name)).or_default();
        *own = points.max(*own);
    }

    fn check(&self, what: &str) -> Result<()> {
        let greatest = self.by_name.values().copied().fold(self.all, u32::max);
        in_range(what, greatest, 0..=MOST_NUMBER).map(drop)
    }
}

impl Defenses {
    /// None at all.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds resistance to a type.
    #[must_use]
    pub fn resistant(mut self, name: &str) -> Self {
        self.resistant.names.insert(fold(name));
        self
    }

    /// Adds vulnerability to a type.
    #[must_use]
    pub fn vulnerable(mut self, name: &str) -> Self {
        self.vulnerable.names.insert(fold(name));
        self
    }

    /// Adds immunity to a type.
    #[must_use]
    pub fn immune(mut self, name: &str) -> Self {
        self.immune.names.insert(fold(name));
        self
    }

    /// Resistance to all damage, that of no named type included.
    #[must_use]
    pub fn resistant_to_all(mut self, resistant: bool) -> Self {
        self.resistant.all = resistant;
        self
    }

    /// Vulnerability to all damage, that of no named type included.
    #[must_use]
    pub fn vulnerable_to_all(mut self, vulnerable: bool) -> Self {
        self.vulnerable.all = vulnerable;
        self
    }

    /// Immunity to all damage, that of no named type included.
    #[must_use]
    pub fn immune_to_all(mut self, immune: bool) -> Self {
        self.immune.all = immune;
        self
    }

    /// Takes so many points off a type, as Pathfinder's resistance does. Of several that cover
    /// one type, only the greatest counts.
    #[must_use]
    pub fn resistance(mut self, name: &str, points: u32) -> Self {
        self.resistances.raise(name, points);
        self
    }

    /// Adds so many points to a type, as Pathfinder's weakness does. Of several that cover one
    /// type, only the greatest counts.
    #[must_use]
    pub fn weakness(mut self, name: &str, points: u32) -> Self {
        self.weaknesses.raise(name, points);
        self
    }

    /// A [`resistance`](Self::resistance) to each type, that of no name included.
    #[must_use]
    pub fn resistance_to_all(mut self, points: u32) -> Self {
        self.resistances.all = points;
        self
    }

    /// A [`weakness`](Self::weakness) to each type, that of no name included.
    #[must_use]
    pub fn weakness_to_all(mut self, points: u32) -> Self {
        self.weaknesses.all = points;
        self
    }

    pub(crate) fn check(&self) -> Result<()> {
        self.resistances.check("a resistance")?;
        self.weaknesses.check("a weakness")
    }

    /// What stands against one type, whose name is folded already.
    pub(crate) fn against(&self, name: Option<&str>) -> Guard {
        Guard {
            immune: self.immune.covers(name),
            resistant: self.resistant.covers(name),
            vulnerable: self.vulnerable.covers(name),
            resistance: self.resistances.of(name),
            weakness: self.weaknesses.of(name),
        }
    }

    fn against_typed(&self, name: Option<&str>) -> Guard {
        self.against(name.map(fold).as_deref())
    }
}

/// Reading back what was given. `None` stands for damage of no named type.
impl Defenses {
    /// Whether this type is halved.
    pub fn is_resistant(&self, name: Option<&str>) -> bool {
        self.against_typed(name).resistant
    }

    /// Whether this type is doubled.
    pub fn is_vulnerable(&self, name: Option<&str>) -> bool {
        self.against_typed(name).vulnerable
    }

    /// Whether this type does nothing.
    pub fn is_immune(&self, name: Option<&str>) -> bool {
        self.against_typed(name).immune
    }

    /// The points that are taken off this type.
    pub fn get_resistance(&self, name: Option<&str>) -> u32 {
        self.against_typed(name).resistance
    }

    /// The points that are added to this type.
    pub fn get_weakness(&self, name: Option<&str>) -> u32 {
        self.against_typed(name).weakness
    }

    /// Whether damage of one type fares as that of another does.
    pub fn treats_alike(&self, one: Option<&str>, other: Option<&str>) -> bool {
        let (one, other) = (self.against_typed(one), self.against_typed(other));
        one == other || (one.immune && other.immune)
    }
}

/// A target's defenses against one type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Guard {
    immune: bool,
    resistant: bool,
    vulnerable: bool,
    resistance: u32,
    weakness: u32,
}

impl Guard {
    pub(crate) const fn is_immune(self) -> bool {
        self.immune
    }

    /// From an amount of the type to the damage taken.
    pub(crate) fn taken(self, amount: i128, share: Share, rules: Rules) -> Result<i64> {
        if self.immune {
            return Ok(0);
        }
        let mut amount = share.of(narrow(amount.max(0))?.into(), rules);
        if amount > 0 {
            amount = (amount + i128::from(self.weakness) - i128::from(self.resistance)).max(0);
        }
        if self.resistant {
            amount /= 2; // rounds down
        }
        if self.vulnerable {
            amount *= 2;
        }
        narrow(amount)
    }
}
