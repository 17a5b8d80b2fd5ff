//! Damage types, and what a target does about them.

use alloc::collections::BTreeSet;
use alloc::{string::String, vec, vec::Vec};
use core::ops::Add;

use oddsmith_core::{Pmf, Ratio, Result, Scale};

use crate::Dice;
use crate::exact::narrow;

const HALF: Ratio = Ratio::of::<1, 2>();

/// Damage of one or more types. Plain [`Dice`] are damage too, of no named type.
///
/// Add a flat number before naming the type. What is added afterwards has no type, so a resistance
/// to the named one does not reach it.
///
/// ```
/// use d20_odds::{Attack, Defenses, Dice, Roll, Turn};
///
/// let flame_tongue = (Dice::new(1, 8) + 4).of_type("slashing") + Dice::new(2, 6).of_type("fire");
/// let turn = Turn::new([Attack::new(Roll::new(7), flame_tongue)]);
/// let on_a_devil = turn.defenses(Defenses::new().immune("fire").resistant("slashing"));
/// assert_eq!(on_a_devil.odds(15)?.damage().max(), 10);
/// # Ok::<(), d20_odds::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Damage {
    /// Each with its type's folded name. A type may have several parts.
    pub(crate) parts: Vec<(Option<String>, Dice)>,
}

impl Damage {
    pub(crate) fn typed(name: &str, dice: Dice) -> Self {
        Self { parts: vec![(Some(fold(name)), dice)] }
    }

    pub(crate) fn check(&self) -> Result<()> {
        self.parts.iter().try_for_each(|(_, dice)| dice.check())
    }
}

/// Going through upper case makes ß match SS, and both small sigmas match each other.
fn fold(name: &str) -> String {
    let letters = name.trim().chars().flat_map(char::to_lowercase);
    letters.flat_map(char::to_uppercase).flat_map(char::to_lowercase).collect()
}

impl From<Dice> for Damage {
    fn from(dice: Dice) -> Self {
        Self { parts: vec![(None, dice)] }
    }
}

/// Dice with this distribution, of no named type.
impl From<Pmf> for Damage {
    fn from(dice: Pmf) -> Self {
        Dice::from(dice).into()
    }
}

/// Dice with this distribution and a flat number, of no named type.
impl<P: Into<Pmf>> From<(P, i64)> for Damage {
    fn from(parts: (P, i64)) -> Self {
        Dice::from(parts).into()
    }
}

/// Each side keeps its own type, or its lack of one.
impl<T: Into<Damage>> Add<T> for Damage {
    type Output = Self;

    fn add(mut self, other: T) -> Self {
        self.parts.extend(other.into().parts);
        self
    }
}

/// A target's resistances, vulnerabilities and immunities. A name that no damage has is harmless.
///
/// Each type of each hit, miss or save is raised to 0 if negative, halved for a save, halved for
/// resistance and then doubled for vulnerability. Halving rounds down.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Defenses {
    resistant: Cover,
    vulnerable: Cover,
    immune: Cover,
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

    /// From an amount of one type to the damage taken; `None` if the target is immune.
    pub(crate) fn taken(
        &self,
        name: Option<&str>,
        saved: bool,
    ) -> Option<impl Fn(i128) -> Result<i64> + use<>> {
        let halvings = u8::from(saved) + u8::from(self.resistant.covers(name));
        let factor = if self.vulnerable.covers(name) { 2 } else { 1 };
        (!self.immune.covers(name)).then_some(move |amount: i128| {
            let halved = (0..halvings).fold(narrow(amount.max(0))?, |x, _| x.scale_down(HALF));
            narrow(i128::from(halved) * factor)
        })
    }
}
