//! What a player can see of a wild Pokémon's HP.

use alloc::{format, vec, vec::Vec};
use core::ops::RangeInclusive;

use oddsmith_core::internal::{Sort, keywords};
use oddsmith_core::{Error, ErrorKind, Result};

use super::{Catch, needed};
use crate::check::in_range;
use crate::{Rules, Species};

keywords! {
    /// The colour of an HP bar.
    pub enum HpBar("HP bar") {
        /// Above about a half.
        Green = "green",
        /// Above about a fifth.
        Yellow = "yellow",
        /// The rest.
        Red = "red",
    }
}

impl HpBar {
    /// The colour that the games show. To gen 4 it is that of their own code; for later games the
    /// thresholds of a half and a fifth are not confirmed by any.
    ///
    /// ```
    /// use poke_mechanics::{HpBar, Rules};
    ///
    /// assert_eq!(HpBar::at(Rules::Gen1, 55, 100), HpBar::Yellow);
    /// assert_eq!(HpBar::at(Rules::Gen5, 55, 100), HpBar::Green);
    /// ```
    pub fn at(rules: Rules, hp: u16, max_hp: u16) -> Self {
        let (hp, max_hp) = (u32::from(hp), u32::from(max_hp).max(1));
        let pixels = match rules.generation() {
            // The Game Boy divides by one byte.
            1 | 2 if max_hp > 255 => 12 * hp / (max_hp / 4),
            _ => 48 * hp / max_hp,
        };
        let (green, yellow) = match rules.generation() {
            1 => (pixels >= 27, pixels >= 10),
            2 => (pixels >= 24, pixels >= 10),
            3 | 4 => (pixels >= 25, pixels >= 10),
            _ => (2 * hp > max_hp, 5 * hp > max_hp),
        };
        match (green, yellow) {
            (true, _) => Self::Green,
            (false, true) => Self::Yellow,
            (false, false) => Self::Red,
        }
    }
}

/// What is known of a target's HP, for [`Catch::range`].
///
/// Its HP is full unless one of three things says otherwise: [`bar`](Self::bar),
/// [`percent`](Self::percent), or the [`hp`](Catch::hp) of the `Catch`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct WildHp {
    species: Option<Species>,
    bar: Option<HpBar>,
    percent: Option<[u8; 2]>,
}

impl WildHp {
    /// For a target whose [`max_hp`](Catch::max_hp) is known.
    pub const fn new() -> Self {
        Self { species: None, bar: None, percent: None }
    }

    /// For a member of a species whose HP IV, or HP DV, is not known. Each value gives a greatest
    /// HP at the target's [`level`](Catch::level), in place of its `max_hp`.
    pub const fn of(species: Species) -> Self {
        Self { species: Some(species), ..Self::new() }
    }

    /// The bar has this colour.
    pub const fn bar(mut self, colour: HpBar) -> Self {
        self.bar = Some(colour);
        self
    }

    /// The HP is within these percentages of the greatest, from 0 to 100.
    pub const fn percent(mut self, percent: RangeInclusive<u8>) -> Self {
        self.percent = Some([*percent.start(), *percent.end()]);
        self
    }

    /// The species, if its genes are what is unknown.
    pub const fn get_species(&self) -> Option<Species> {
        self.species
    }

    /// What [`bar`](Self::bar) set.
    pub const fn get_bar(&self) -> Option<HpBar> {
        self.bar
    }

    /// What [`percent`](Self::percent) set.
    pub fn get_percent(&self) -> Option<RangeInclusive<u8>> {
        self.percent.map(|[least, most]| least..=most)
    }

    /// The target once for each pair of a hidden value and an HP that fits, of which
    /// there is at least one.
    pub(super) fn targets(&self, catch: &Catch) -> Result<Vec<Catch>> {
        let clues = [catch.hp.is_some(), self.bar.is_some(), self.percent.is_some()];
        if clues.into_iter().filter(|&given| given).count() > 1 {
            let message = "give at most one of `hp`, `hp_percent` and `hp_bar`";
            return Err(Error::new(ErrorKind::Syntax, message));
        }
        if let Some([least, most]) = self.percent {
            in_range("the greater percentage of HP", most, 0..=100)?;
            in_range("the lesser percentage of HP", least, 0..=most)?;
        }
        let maxima = self.maxima(catch)?;
        catch.max_hp(maxima[maxima.len() - 1]).check()?;

        let mut targets = Vec::new();
        for max_hp in maxima {
            let fitting = (1..=max_hp).filter(|&hp| self.fits(catch, hp, max_hp));
            targets.extend(fitting.map(|hp| catch.max_hp(max_hp).hp(hp)));
        }
        if targets.is_empty() {
            let message = "no HP of this target fits what was seen";
            return Err(Error::new(ErrorKind::Undefined, message));
        }
        Ok(targets)
    }

    /// The greatest HP for each hidden value, from the least.
    fn maxima(&self, catch: &Catch) -> Result<Vec<u16>> {
        let Some(species) = self.species else { return Ok(vec![needed("max_hp", catch.max_hp)?]) };
        if species.rules() != catch.rules {
            let message =
                format!("the species is of {}, but the catch of {}", species.rules(), catch.rules);
            return Err(Error::new(ErrorKind::Syntax, message));
        }
        let level = needed("level", catch.level)?;
        (0..=species.best_hp_gene()).map(|gene| Ok(species.wild(level, gene)?.stats().hp)).collect()
    }

    fn fits(&self, catch: &Catch, hp: u16, max_hp: u16) -> bool {
        match (self.bar, self.percent) {
            (Some(colour), _) => HpBar::at(catch.rules, hp, max_hp) == colour,
            (_, Some(percent)) => {
                let [least, most] = percent.map(|part| u32::from(part) * u32::from(max_hp));
                (least..=most).contains(&(100 * u32::from(hp)))
            }
            (None, None) => hp == catch.hp.unwrap_or(max_hp),
        }
    }
}

impl Catch {
    /// The target at one HP that stands for all that fit: the median by share of its greatest. It is
    /// the one to [`plan`](Self::plan) an order for, when the HP is not known.
    ///
    /// ```
    /// use poke_mechanics::{Catch, HpBar, Rules, WildHp};
    ///
    /// let in_the_red = Catch::new(Rules::Gen5, 3).max_hp(200).middling(WildHp::new().bar(HpBar::Red))?;
    /// assert_eq!(in_the_red.get_hp(), Some(21));
    /// # Ok::<(), poke_mechanics::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`range`](Self::range), but for those of a bag.
    pub fn middling(&self, hp: WildHp) -> Result<Self> {
        let mut targets = hp.targets(self)?;
        let health = |target: &Self| target.health().unwrap_or((1, 1));
        targets.order_by(|a, b| {
            let ((a_max, a_hp), (b_max, b_hp)) = (health(a), health(b));
            (a_hp * b_max).cmp(&(b_hp * a_max))
        });
        Ok(targets[targets.len() / 2])
    }
}
