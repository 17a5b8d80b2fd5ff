//! One Pokémon: its description, its stats, and the IVs that fit what was seen of it.

mod build;
mod change;
mod formula;
mod getters;
mod hidden_power;
mod iv_search;
mod nature;
#[cfg(feature = "dex")]
mod paste;
mod set;
mod setters;
#[cfg(feature = "serde")]
mod stored;
mod tera;
mod wild;

pub(crate) use build::EV_TOTAL;
pub(crate) use formula::staged;
pub use hidden_power::HiddenPower;
pub use iv_search::{IvSearch, Observation};
pub use nature::Nature;
#[cfg(feature = "dex")]
pub use paste::Team;
pub use set::Set;
pub use tera::TeraType;

use oddsmith_core::{Ratio, Scale};

use crate::{Ability, Gender, Item, Level, Move, PerStat, Rules, Species, Stat, Status};
use crate::{Type, Types};
use formula::Training;

/// A checked [`Set`] with its stats worked out, ready for any number of [`Attack`](crate::Attack)s.
///
/// Its [HP](Self::set_hp), [stages](Self::set_boost) and [status](Self::set_status) change in
/// place. For anything else, start again from [`to_set`](Self::to_set).
///
/// ```
/// use poke_mechanics::{Ratio, Rules, Set, Stat};
///
/// let kingdra = Set::from_base_stats(Rules::Guide, [75, 95, 95, 95, 95, 85]).build()?;
/// assert_eq!(kingdra.stats().spe, 206);
///
/// // One Agility doubles Speed, and Swift Swim doubles it again.
/// let agile = kingdra.to_set().boost(Stat::Spe, 2).build()?;
/// assert_eq!(agile.boosted().spe, 2 * 206);
/// assert_eq!(agile.multiplied(Stat::Spe, Ratio::of::<2, 1>()), 4 * 206);
/// # Ok::<(), poke_mechanics::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pokemon {
    pub(crate) set: Set,
    level: Level,
    training: Training,
    pub(crate) stats: PerStat<u16>,
}

/// What is worked out.
impl Pokemon {
    /// The stats before stages. `hp` is the maximum.
    pub const fn stats(&self) -> PerStat<u16> {
        self.stats
    }

    /// The stats that it has in another form. Stats and base stats that the caller gave stay.
    pub(crate) fn stats_as(&self, form: Species) -> PerStat<u16> {
        if self.set.base_stats != self.set.species.map(Species::base_stats) {
            return self.stats;
        }
        let base = form.base_stats();
        let grown = |stat| self.training.stat(stat, base[stat], self.set.level);
        PerStat::from_fn(|stat| self.replaced_stat(stat).unwrap_or_else(|| grown(stat)))
    }

    /// A stat that the caller gave, unless it only repeats what the set works out to.
    pub(crate) fn replaced_stat(&self, stat: Stat) -> Option<u16> {
        self.set.stats[stat].filter(|&given| given != self.set.grow(&self.training, stat))
    }

    /// The stats after stages.
    pub fn boosted(&self) -> PerStat<u16> {
        // At most four times 999.
        PerStat::from_fn(|stat| self.multiplied(stat, Ratio::of::<1, 1>()) as u16)
    }

    /// One stat after its stage and then the multiplier of an ability or item, which stands apart
    /// from the stages. The remainder is dropped at each step, and the result is at least 1.
    ///
    /// This is the GVN guide's rule. An [`Attack`](crate::Attack) applies each game's own.
    pub fn multiplied(&self, stat: Stat, multiplier: Ratio) -> u32 {
        let stage = self.set.boosts[stat];
        let value = staged(self.rules().generation(), self.stats[stat].into(), stage);
        value.scale_down(multiplier).max(1)
    }

    /// Its Hidden Power, under the rules whose games have the move: the guide and gens 2 to 7.
    /// A [type that was given](Set::hidden_power_type), or that of a typed Hidden Power among its
    /// moves, replaces the one that its IVs or DVs give.
    pub fn hidden_power(&self) -> Option<HiddenPower> {
        (2..=7).contains(&self.rules().generation()).then(|| self.hidden_power_in_battle())
    }

    /// The move stays in the tables after the games dropped it.
    pub(crate) fn hidden_power_in_battle(&self) -> HiddenPower {
        let by_genes = HiddenPower::of(self.rules().generation(), &self.training);
        let declared = self.set.hidden_power_type.or_else(|| self.set.typed_hidden_power());
        declared.map_or(by_genes, |kind| by_genes.with_kind(kind))
    }

    /// A builder that starts from this Pokémon.
    pub fn to_set(&self) -> Set {
        self.set.clone()
    }
}

/// What it was built from, with the defaults filled in.
impl Pokemon {
    /// The rules that it was checked against.
    pub const fn rules(&self) -> Rules {
        self.set.rules
    }

    /// The species, unless it was made from raw numbers.
    pub const fn species(&self) -> Option<Species> {
        self.set.species
    }

    /// The base stats, unless it was made from finished stats.
    pub const fn base_stats(&self) -> Option<PerStat<u8>> {
        self.set.base_stats
    }

    /// The level.
    pub const fn level(&self) -> Level {
        self.level
    }

    /// The nature, from gen 3.
    pub const fn nature(&self) -> Option<Nature> {
        self.set.nature
    }

    /// The IVs, in gens 3 to 9.
    pub const fn ivs(&self) -> Option<PerStat<u8>> {
        self.set.ivs
    }

    /// The EVs, in gens 3 to 9.
    pub const fn evs(&self) -> Option<PerStat<u8>> {
        self.set.evs
    }

    /// The stat points, in Champions.
    pub const fn stat_points(&self) -> Option<PerStat<u8>> {
        self.set.stat_points
    }

    /// The DVs in gens 1 and 2, that of HP included. `spa` and `spd` are both the Special DV.
    pub const fn dvs(&self) -> Option<PerStat<u8>> {
        match self.training {
            Training::GameBoy { dvs, .. } => Some(dvs),
            Training::Modern { .. } | Training::Points { .. } => None,
        }
    }

    /// The stat experience in gens 1 and 2. `spa` and `spd` are both that of Special.
    pub const fn stat_exp(&self) -> Option<PerStat<u16>> {
        self.set.stat_exp
    }

    /// The stages.
    pub const fn boosts(&self) -> PerStat<i8> {
        self.set.boosts
    }

    /// The types before any Terastallization: those that were given, or else the species'.
    #[inline]
    pub fn types(&self) -> Option<Types> {
        self.set.types.or_else(|| self.species().map(Species::types))
    }

    /// The current HP.
    #[inline]
    pub fn hp(&self) -> u16 {
        self.set.hp.unwrap_or(self.stats.hp)
    }

    /// The status condition.
    pub const fn status(&self) -> Option<Status> {
        self.set.status
    }

    /// The held item.
    pub const fn item(&self) -> Option<Item> {
        self.set.item
    }

    /// The ability.
    pub const fn ability(&self) -> Option<Ability> {
        self.set.ability
    }

    /// The gender, if one was given. Otherwise a battle goes by [`Species::gender`].
    pub const fn gender(&self) -> Option<Gender> {
        self.set.gender
    }

    /// The type that it has Terastallized into.
    pub const fn terastallized(&self) -> Option<TeraType> {
        self.set.tera
    }

    /// Whether its ability's [own trigger](Set::ability_active) was said to hold.
    pub const fn ability_active(&self) -> bool {
        self.set.ability_active
    }

    /// The partner's ability.
    pub const fn ally_ability(&self) -> Option<Ability> {
        self.set.ally_ability
    }

    /// How many of its team have fainted.
    pub const fn fainted_allies(&self) -> u8 {
        self.set.fainted_allies
    }

    /// The happiness, if it was given.
    pub const fn happiness(&self) -> Option<u8> {
        self.set.happiness
    }

    /// The type of its Hidden Power, if it was [given](Set::hidden_power_type).
    pub const fn hidden_power_type(&self) -> Option<Type> {
        self.set.hidden_power_type
    }

    /// The Dynamax level.
    pub fn dynamax_level(&self) -> u8 {
        self.set.dynamax_level.unwrap_or(set::BEST_DYNAMAX_LEVEL)
    }

    /// Whether it would Gigantamax.
    pub const fn gigantamax(&self) -> bool {
        self.set.gigantamax
    }

    /// The weight in tenths of a kilogram: that which was given, or else the species'.
    #[inline]
    pub fn weight_hg(&self) -> Option<u16> {
        self.set.weight_hg.or_else(|| self.species().map(Species::weight_hg))
    }

    /// Whether it can still evolve: as was given, or else as its species can.
    #[inline]
    pub fn evolves(&self) -> bool {
        self.set.evolves.unwrap_or_else(|| self.species().is_some_and(Species::evolves))
    }

    /// The nickname. From a paste, it is a stranger's text.
    pub fn nickname(&self) -> Option<&str> {
        self.set.listing().nickname.as_deref()
    }

    /// The moves that it knows.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator + Clone {
        self.set.listing().moves.iter().copied()
    }

    /// The type that it would Terastallize into.
    pub const fn tera_type(&self) -> Option<TeraType> {
        self.set.tera_type
    }
}
