//! The dex.

use core::fmt;

use crate::dex::tables::{flag, species_row::SpeciesRow};
use crate::{Curve, Gender, PerStat, Rules, Types};

/// A species or form, as one ruleset has it.
///
/// Only the `dex` feature can make one. Without it, give each formula its raw numbers.
///
/// ```
/// # #[cfg(feature = "dex")] {
/// use poke_mechanics::{Curve, Rules, Species};
///
/// let dialga = Species::named(Rules::Gen4, "dialga")?;
/// assert_eq!((dialga.number(), dialga.catch_rate(), dialga.curve()), (483, 30, Curve::Slow));
/// assert_eq!(Species::named(Rules::Gen6, "Dialga")?.catch_rate(), 3);
/// assert!(Species::named(Rules::Gen3, "Dialga").is_err());
/// # }
/// # Ok::<(), poke_mechanics::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Species {
    row: &'static SpeciesRow,
    /// The number of its name.
    entry: u16,
    rules: Rules,
}

#[cfg(feature = "dex")]
mod look_up {
    use super::Species;
    use crate::dex::tables::row_of;
    use crate::dex::tables::species::{FIRST_ROW, NAMES, ROWS};
    use crate::{Error, Result, Rules, check::not_in};

    impl Species {
        /// Looks a name up. Case, accents, spaces and punctuation are ignored, and forms go by
        /// Showdown's names: `Rotom-Wash`, `Charizard-Mega-X`.
        ///
        /// # Errors
        /// [`UnknownName`](crate::ErrorKind::UnknownName) if the species came after these rules,
        /// or, with the nearest name, if there is none such.
        pub fn named(rules: Rules, name: &str) -> Result<Self> {
            let Some(entry) = NAMES.find(name) else {
                return Err(Error::unknown_name("species", name, Self::all(rules).map(Self::name)));
            };
            Self::at(rules, entry).ok_or_else(|| not_in(rules, "species", NAMES.name(entry)))
        }

        /// Every species and form of these rules, by name. Those that a game dropped still count.
        pub fn all(rules: Rules) -> impl DoubleEndedIterator<Item = Self> + Clone {
            (0..FIRST_ROW.len() - 1).filter_map(move |entry| Self::at(rules, entry))
        }

        fn at(rules: Rules, entry: usize) -> Option<Self> {
            let row = row_of(&ROWS, &FIRST_ROW, entry, rules)?;
            Some(Self { row, entry: entry as u16, rules })
        }
    }
}

impl Species {
    /// The name as Showdown spells it.
    pub fn name(self) -> &'static str {
        #[cfg(feature = "dex")]
        return crate::dex::tables::species::NAMES.name(self.entry.into());
        #[cfg(not(feature = "dex"))]
        unreachable!("only the dex makes a species")
    }

    /// The rules that it was looked up under.
    pub const fn rules(self) -> Rules {
        self.rules
    }

    /// The national number, which all forms of a species share.
    pub const fn number(self) -> u16 {
        self.row.number
    }

    /// Whether it is other than the species' default form, as `Rotom-Wash` is.
    pub const fn is_alternate_form(self) -> bool {
        self.row.flags & flag::FORM != 0
    }

    /// Its one or two types.
    pub const fn types(self) -> Types {
        self.row.types
    }

    /// The base stats. In gen 1, `spa` and `spd` are both the Special.
    pub fn base_stats(self) -> PerStat<u8> {
        self.row.base_stats.into()
    }

    /// The weight in tenths of a kilogram.
    pub const fn weight_hg(self) -> u16 {
        self.row.weight_hg
    }

    /// The gender, if every member has the same.
    pub const fn gender(self) -> Option<Gender> {
        self.row.gender
    }

    /// Whether it can still evolve, which is what Eviolite asks.
    pub const fn evolves(self) -> bool {
        self.row.flags & flag::EVOLVES != 0
    }

    /// The catch rate, from 1 to 255. Checked against one game of each of gens 1 to 5; gens 6 to 9
    /// share one recent value, which is unverified for gens 8 and 9.
    pub const fn catch_rate(self) -> u8 {
        self.row.catch_rate
    }

    /// The growth curve.
    pub const fn curve(self) -> Curve {
        self.row.curve
    }

    /// The EVs that defeating it gives. `None` in gens 1 and 2, which have no EVs.
    pub fn ev_yield(self) -> Option<PerStat<u8>> {
        (self.rules.generation() >= 3).then(|| self.row.ev_yield.into())
    }

    /// The base experience, as one recent snapshot of PokeAPI has it. `None` before gen 8: the
    /// games have rescaled it more than once, and the older figures are not in the dex.
    pub fn base_exp(self) -> Option<u16> {
        (self.rules.generation() >= 8).then_some(self.row.base_exp)
    }
}

/// What the balls ask of a species.
impl Species {
    /// On gen 2's Fast Ball list: Magnemite, Grimer and Tangela.
    pub(crate) const fn flees(self) -> bool {
        matches!(self.number(), 81 | 88 | 114)
    }

    /// On this generation's Moon Ball list.
    pub(crate) const fn moon_stone(self) -> bool {
        match self.rules.generation() {
            // The whole families of both Nidoran, Clefairy, Jigglypuff and Skitty.
            4 => matches!(self.number(), 29..=36 | 39 | 40 | 173 | 174 | 300 | 301),
            // Nidorina, Nidorino, Clefairy, Jigglypuff, Skitty and Munna.
            7.. => matches!(self.number(), 30 | 33 | 35 | 39 | 300 | 517),
            _ => false,
        }
    }

    pub(crate) const fn ultra_beast(self) -> bool {
        matches!(self.number(), 793..=799 | 803..=806)
    }

    /// The weight that a Heavy Ball sees. Crystal misreads those of Kadabra, Tauros and Sunflora.
    pub(crate) const fn heavy_ball_weight_hg(self) -> u16 {
        match (self.rules, self.number()) {
            (Rules::Gen2, 64 | 128 | 192) => 4096,
            _ => self.weight_hg(),
        }
    }
}

impl fmt::Debug for Species {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Species").field(&self.rules).field(&self.name()).finish()
    }
}

impl fmt::Display for Species {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
