//! The builder of a [`Pokemon`].

use alloc::{boxed::Box, string::String, vec::Vec};

use super::{Nature, Pokemon, TeraType};
use crate::{Ability, Gender, Item, Move, PerStat, Result, Rules, Species, Status};
use crate::{Type, Types};

/// The description of a [`Pokemon`]. Nothing is checked until [`build`](Self::build).
///
/// What is left out is as competitive tools assume: level 100 (50 in Champions), perfect IVs or
/// DVs, no EVs or stat points, full stat experience, a neutral nature and full HP. It has
/// **no ability** until it is given one.
///
/// ```
/// use poke_mechanics::{Nature, Rules, Set, Stat};
///
/// let tyranitar = Set::from_base_stats(Rules::Guide, [100, 134, 110, 95, 100, 61])
///     .level(61)
///     .nature(Nature::Adamant)
///     .ev(Stat::Hp, 6)
///     .ev(Stat::Atk, 252)
///     .build()?;
/// assert_eq!((tyranitar.stats().hp, tyranitar.stats().atk), (212, 247));
/// # Ok::<(), poke_mechanics::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Set {
    pub(crate) rules: Rules,
    pub(crate) species: Option<Species>,
    pub(crate) base_stats: Option<PerStat<u8>>,
    pub(crate) level: u8,
    pub(crate) nature: Option<Nature>,
    pub(crate) ivs: Option<PerStat<u8>>,
    pub(crate) evs: Option<PerStat<u8>>,
    pub(crate) dvs: PerStat<Option<u8>>,
    pub(crate) stat_exp: Option<PerStat<u16>>,
    pub(crate) stats: PerStat<Option<u16>>,
    pub(crate) boosts: PerStat<i8>,
    pub(crate) types: Option<Types>,
    pub(crate) hp: Option<u16>,
    pub(crate) status: Option<Status>,
    pub(crate) item: Option<Item>,
    pub(crate) ability: Option<Ability>,
    pub(crate) ability_active: bool,
    pub(crate) ally_ability: Option<Ability>,
    pub(crate) gender: Option<Gender>,
    pub(crate) tera: Option<TeraType>,
    pub(crate) fainted_allies: u8,
    pub(crate) tera_type: Option<TeraType>,
    pub(crate) stat_points: Option<PerStat<u8>>,
    pub(crate) happiness: Option<u8>,
    pub(crate) hidden_power_type: Option<Type>,
    pub(crate) dynamax_level: Option<u8>,
    pub(crate) gigantamax: bool,
    pub(crate) weight_hg: Option<u16>,
    pub(crate) evolves: Option<bool>,
    /// Boxed, so that the many sets without one are cheap to move.
    pub(crate) listing: Option<Box<Listing>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Listing {
    pub(crate) nickname: Option<String>,
    pub(crate) moves: Vec<Move>,
}

pub(crate) const BEST_IV: u8 = 31;
pub(crate) const BEST_DV: u8 = 15;
pub(crate) const BEST_DYNAMAX_LEVEL: u8 = 10;
pub(crate) const CHAMPIONS_LEVEL: u8 = 50;

/// Where to start.
impl Set {
    /// A member of a species, under the rules that the species was looked up in.
    pub fn new(species: Species) -> Self {
        let base_stats = Some(species.base_stats());
        Self { species: Some(species), base_stats, ..Self::blank(species.rules()) }
    }

    /// [`new`](Self::new), from a species' name. One such as `Charizard-Gmax` also sets
    /// [`gigantamax`](Self::gigantamax).
    ///
    /// # Errors
    /// As [`Species::named`].
    #[cfg(feature = "dex")]
    pub fn named(rules: Rules, species: &str) -> Result<Self> {
        let (species, gigantamax) = Species::named_with_gmax(rules, species)?;
        Ok(Self { gigantamax, ..Self::new(species) })
    }

    /// A Pokémon of no species, from base stats of 1 to 255. To battle it needs
    /// [`types`](Self::types).
    pub fn from_base_stats(rules: Rules, base_stats: impl Into<PerStat<u8>>) -> Self {
        Self { base_stats: Some(base_stats.into()), ..Self::blank(rules) }
    }

    /// A Pokémon of no species, from finished stats of 1 to 999. To battle it needs
    /// [`types`](Self::types).
    pub fn from_stats(rules: Rules, stats: impl Into<PerStat<u16>>) -> Self {
        Self { stats: stats.into().map(Some), ..Self::blank(rules) }
    }

    pub(crate) fn blank(rules: Rules) -> Self {
        Self {
            rules,
            species: None,
            base_stats: None,
            level: if rules == Rules::Champions { CHAMPIONS_LEVEL } else { 100 },
            nature: None,
            ivs: None,
            evs: None,
            dvs: PerStat::splat(None),
            stat_exp: None,
            stats: PerStat::splat(None),
            boosts: PerStat::splat(0),
            types: None,
            hp: None,
            status: None,
            item: None,
            ability: None,
            ability_active: false,
            ally_ability: None,
            gender: None,
            tera: None,
            fainted_allies: 0,
            tera_type: None,
            stat_points: None,
            happiness: None,
            hidden_power_type: None,
            dynamax_level: None,
            gigantamax: false,
            weight_hg: None,
            evolves: None,
            listing: None,
        }
    }

    pub(crate) fn listing(&self) -> &Listing {
        static EMPTY: Listing = Listing { nickname: None, moves: Vec::new() };
        self.listing.as_deref().unwrap_or(&EMPTY)
    }

    pub(crate) fn listing_mut(&mut self) -> &mut Listing {
        self.listing.get_or_insert_default()
    }

    /// Checks everything and works the stats out. Whether the species could have this ability or
    /// these moves is not checked.
    ///
    /// # Errors
    /// - [`OutOfRange`](crate::ErrorKind::OutOfRange) for a number outside the range that its
    ///   setter gives.
    /// - [`Unsupported`](crate::ErrorKind::Unsupported) for something that the rules lack
    ///   altogether, such as a nature in gen 2.
    /// - [`UnknownName`](crate::ErrorKind::UnknownName) for a type, item, ability or move that came
    ///   after the rules.
    /// - [`Undefined`](crate::ErrorKind::Undefined) for Gigantamax without a G-Max move.
    pub fn build(self) -> Result<Pokemon> {
        super::build::build(self)
    }
}
