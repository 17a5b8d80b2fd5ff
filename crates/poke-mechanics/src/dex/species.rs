//! The dex.

use core::{cmp::Ordering, fmt};

use crate::dex::tables::{
    flag,
    power_move::PowerMove,
    species_row::{GameRow, SpeciesRow},
};
use crate::{Ability, Curve, Game, Gender, Item, PerStat, Result, Rules, Types};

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
    pub(super) row: &'static SpeciesRow,
    /// The number of its name.
    pub(super) entry: u16,
    pub(super) rules: Rules,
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

    /// The number of its name, which [`with_entry`](Self::with_entry) takes.
    pub(crate) const fn entry(self) -> u16 {
        self.entry
    }

    /// Another form by its name, if the same rules have it.
    pub(crate) fn form_named(self, name: &str) -> Option<Self> {
        #[cfg(feature = "dex")]
        return Self::named(self.rules, name).ok();
        #[cfg(not(feature = "dex"))]
        unreachable!("only the dex makes a species, or {name}")
    }

    /// The species that it is a form of, which may be itself.
    pub fn base(self) -> Self {
        self.with_entry(self.row.base)
    }

    /// Whether it is a Mega Evolution.
    pub const fn is_mega(self) -> bool {
        self.row.flags & flag::MEGA != 0
    }

    /// Whether it is the Primal form of Kyogre or Groudon.
    pub const fn is_primal(self) -> bool {
        self.row.flags & flag::PRIMAL != 0
    }

    /// The form that holding this item gives it, or else itself: a Mega, Primal, Crowned, Origin or
    /// Ultra form, or that of a plate, Z-Crystal, memory, drive or mask.
    ///
    /// ```
    /// # #[cfg(feature = "dex")] {
    /// use poke_mechanics::{Item, Rules, Species};
    ///
    /// let charizard = Species::named(Rules::Gen6, "Charizard")?;
    /// assert_eq!(charizard.holding(Item::CharizarditeY).name(), "Charizard-Mega-Y");
    /// assert_eq!(charizard.holding(Item::Leftovers), charizard);
    /// # }
    /// # Ok::<(), poke_mechanics::Error>(())
    /// ```
    #[must_use]
    pub fn holding(self, item: Item) -> Self {
        self.item_form(item).map_or(self, |form| self.with_entry(form))
    }

    /// Its one or two ordinary abilities; none before gen 3.
    pub fn abilities(self) -> impl DoubleEndedIterator<Item = Ability> + Clone {
        let [first, second, _] = self.row.abilities;
        first.into_iter().chain(second)
    }

    /// Its hidden ability, from gen 5.
    pub const fn hidden_ability(self) -> Option<Ability> {
        self.row.abilities[2]
    }

    /// Whether it has a G-Max move: only in gens 8 and 9.
    pub fn can_gigantamax(self) -> bool {
        self.gmax_move().is_some()
    }

    pub(crate) fn gmax_move(self) -> Option<&'static PowerMove> {
        let dynamax = matches!(self.rules, Rules::Gen8 | Rules::Gen9);
        self.row.gmax_move.filter(|_| dynamax).map(PowerMove::gmax_move)
    }

    /// Whether Pokémon Champions has it. [`Rules::Champions`] takes every species all the same.
    pub const fn in_champions_roster(self) -> bool {
        self.row.flags & flag::IN_ROSTER != 0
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

    /// The catch rate, from 1 to 255. In gens 1, 6 and 7 it is that of Red, Omega Ruby and Ultra
    /// Sun; for another game see [`catch_rate_in`](Self::catch_rate_in).
    pub const fn catch_rate(self) -> u8 {
        self.row.catch_rate
    }

    /// The catch rate in one game of its rules.
    ///
    /// # Errors
    /// [`UnknownName`](crate::ErrorKind::UnknownName) for a game of other rules.
    pub fn catch_rate_in(self, game: Game) -> Result<u8> {
        Ok(self.in_game(game)?.map_or(self.catch_rate(), |own| own.catch_rate))
    }

    /// The growth curve.
    pub const fn curve(self) -> Curve {
        self.row.curve
    }

    /// The EVs that defeating it gives. `None` in gens 1 and 2 and Champions, which have no EVs.
    pub fn ev_yield(self) -> Option<PerStat<u8>> {
        matches!(self.rules.in_tables(), 3..=9).then(|| self.row.ev_yield.into())
    }

    /// The base experience: in gens 1, 5, 6 and 7 that of Red, Black, Omega Ruby and Ultra Sun. Gen
    /// 9 repeats gen 8's, which is unverified. `None` in gens 2 to 4 and the guide, for which the
    /// dex has no table, and in Champions.
    pub fn base_exp(self) -> Option<u16> {
        let [gen1, gen5, gen6, gen7, since] = self.row.base_exp;
        match self.rules {
            Rules::Gen1 => Some(gen1),
            Rules::Gen5 => Some(gen5),
            Rules::Gen6 => Some(gen6),
            Rules::Gen7 => Some(gen7),
            Rules::Gen8 | Rules::Gen9 => Some(since),
            _ => None,
        }
    }

    /// The [base experience](Self::base_exp) in one game of its rules.
    ///
    /// # Errors
    /// [`UnknownName`](crate::ErrorKind::UnknownName) for a game of other rules.
    pub fn base_exp_in(self, game: Game) -> Result<Option<u16>> {
        Ok(self.in_game(game)?.map(|own| own.base_exp).or(self.base_exp()))
    }

    fn in_game(self, game: Game) -> Result<Option<&'static GameRow>> {
        game.check(self.rules)?;
        Ok(self.own_game_row().filter(|own| own.game == game))
    }
}

/// Without the table there is no species to ask.
#[cfg(not(feature = "dex"))]
impl Species {
    pub(crate) fn with_entry(self, _: u16) -> Self {
        self
    }

    fn item_form(self, _: Item) -> Option<u16> {
        None
    }

    pub(crate) fn own_game_row(self) -> Option<&'static GameRow> {
        None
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

/// By name, then by rules.
impl Ord for Species {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.entry, self.rules).cmp(&(other.entry, other.rules))
    }
}

impl PartialOrd for Species {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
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
