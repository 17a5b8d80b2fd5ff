//! The builder of a [`Pokemon`].

use alloc::{boxed::Box, string::String, vec::Vec};

use super::{Nature, Pokemon, TeraType};
use crate::{Ability, Gender, Item, Move, PerStat, Result, Rules, Species, Stat, Status, Types};

/// The description of a [`Pokemon`]. Nothing is checked until [`build`](Self::build).
///
/// What is left out is as competitive tools assume: level 100, perfect IVs or DVs, no EVs, full
/// stat experience, a neutral nature and full HP. It has **no ability** until it is given one.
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

/// Where to start.
impl Set {
    /// A member of a species, under the rules that the species was looked up in.
    pub fn new(species: Species) -> Self {
        let base_stats = Some(species.base_stats());
        Self { species: Some(species), base_stats, ..Self::blank(species.rules()) }
    }

    /// [`new`](Self::new), from a species' name.
    ///
    /// # Errors
    /// As [`Species::named`].
    #[cfg(feature = "dex")]
    pub fn named(rules: Rules, species: &str) -> Result<Self> {
        Species::named(rules, species).map(Self::new)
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
            level: 100,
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
    pub fn build(self) -> Result<Pokemon> {
        super::build::build(self)
    }
}

/// What decides its stats.
impl Set {
    /// The level, 1 to 100, as a number or a [`Level`](crate::Level).
    #[inline]
    pub fn level(mut self, level: impl Into<u8>) -> Self {
        self.level = level.into();
        self
    }

    /// The nature, from gen 3.
    #[inline]
    pub fn nature(mut self, nature: Nature) -> Self {
        self.nature = Some(nature);
        self
    }

    /// One IV, 0 to 31, from gen 3.
    #[inline]
    pub fn iv(mut self, stat: Stat, iv: u8) -> Self {
        self.ivs.get_or_insert(PerStat::splat(BEST_IV))[stat] = iv;
        self
    }

    /// All six IVs.
    #[inline]
    pub fn ivs(mut self, ivs: impl Into<PerStat<u8>>) -> Self {
        self.ivs = Some(ivs.into());
        self
    }

    /// The EVs in one stat, from gen 3: at most 255, or 252 from gen 6, and 510 in all.
    #[inline]
    pub fn ev(mut self, stat: Stat, evs: u8) -> Self {
        self.evs.get_or_insert_default()[stat] = evs;
        self
    }

    /// The EVs in all six stats.
    #[inline]
    pub fn evs(mut self, evs: impl Into<PerStat<u8>>) -> Self {
        self.evs = Some(evs.into());
        self
    }

    /// One DV, 0 to 15, in gens 1 and 2. Either special stat sets the one Special DV. The HP DV
    /// follows from the other four, so if it is given it must agree with them.
    #[inline]
    pub fn dv(mut self, stat: Stat, dv: u8) -> Self {
        self.dvs.set_with_special(stat, Some(dv));
        self
    }

    /// The stat experience in one stat, in gens 1 and 2. Either special stat sets both.
    #[inline]
    pub fn stat_exp(mut self, stat: Stat, stat_exp: u16) -> Self {
        self.stat_exp.get_or_insert(PerStat::splat(u16::MAX)).set_with_special(stat, stat_exp);
        self
    }

    /// A finished stat, 1 to 999, in place of the one that would be worked out.
    #[inline]
    pub fn stat(mut self, stat: Stat, value: u16) -> Self {
        self.stats[stat] = Some(value);
        self
    }
}

/// Its state at the moment of a hit. What happens on entering battle, such as Intimidate, is never
/// added: it must already show here.
impl Set {
    /// The stage of one stat other than HP, −6 to 6. In gen 1 give the Special stage as
    /// [`Spa`](Stat::Spa) for attacking and as [`Spd`](Stat::Spd) for defending.
    #[inline]
    pub fn boost(mut self, stat: Stat, stage: i8) -> Self {
        self.boosts[stat] = stage;
        self
    }

    /// The stages of all stats. That of HP must be 0.
    #[inline]
    pub fn boosts(mut self, stages: impl Into<PerStat<i8>>) -> Self {
        self.boosts = stages.into();
        self
    }

    /// One or two types, in place of the species'.
    #[inline]
    pub fn types(mut self, types: impl Into<Types>) -> Self {
        self.types = Some(types.into());
        self
    }

    /// The current HP, from 1 to its maximum, or `None` for full.
    #[inline]
    pub fn hp(mut self, hp: impl Into<Option<u16>>) -> Self {
        self.hp = hp.into();
        self
    }

    /// The status condition, or `None`.
    #[inline]
    pub fn status(mut self, status: impl Into<Option<Status>>) -> Self {
        self.status = status.into();
        self
    }

    /// The held item, from gen 2, or `None`.
    #[inline]
    pub fn item(mut self, item: impl Into<Option<Item>>) -> Self {
        self.item = item.into();
        self
    }

    /// The ability, from gen 3, or `None`.
    #[inline]
    pub fn ability(mut self, ability: impl Into<Option<Ability>>) -> Self {
        self.ability = ability.into();
        self
    }

    /// Whether the ability's own trigger holds: Flash Fire is lit, Slow Start is running, Analytic
    /// moves last, Stakeout's target just came in, Protosynthesis or Quark Drive is on.
    #[inline]
    pub fn ability_active(mut self, active: bool) -> Self {
        self.ability_active = active;
        self
    }

    /// The partner's ability in a double battle, or `None`. Covered are Plus, Minus, Flower Gift,
    /// Friend Guard, Battery, Power Spot and the four "of Ruin".
    #[inline]
    pub fn ally_ability(mut self, ability: impl Into<Option<Ability>>) -> Self {
        self.ally_ability = ability.into();
        self
    }

    /// The gender, which only Rivalry reads. A species of one gender needs none.
    #[inline]
    pub fn gender(mut self, gender: Gender) -> Self {
        self.gender = Some(gender);
        self
    }

    /// Terastallizes it into this type, in gen 9.
    #[inline]
    pub fn terastallized(mut self, kind: impl Into<TeraType>) -> Self {
        self.tera = Some(kind.into());
        self
    }

    /// How many of its team have fainted, 0 to 5, for Supreme Overlord.
    #[inline]
    pub fn fainted_allies(mut self, count: u8) -> Self {
        self.fainted_allies = count;
        self
    }
}

/// What a team lists and no formula reads.
impl Set {
    /// The nickname.
    #[inline]
    pub fn nickname(mut self, nickname: impl Into<String>) -> Self {
        self.listing_mut().nickname = Some(nickname.into());
        self
    }

    /// The moves that it knows, at most four. An [`Attack`](crate::Attack) may use any other.
    #[inline]
    pub fn moves(mut self, moves: impl IntoIterator<Item = Move>) -> Self {
        // One too many is enough for `build` to refuse.
        self.listing_mut().moves = moves.into_iter().take(super::build::MOST_MOVES + 1).collect();
        self
    }

    /// The type that it would Terastallize into, in gen 9. Only
    /// [`terastallized`](Self::terastallized) makes it so.
    #[inline]
    pub fn tera_type(mut self, kind: impl Into<TeraType>) -> Self {
        self.tera_type = Some(kind.into());
        self
    }
}
