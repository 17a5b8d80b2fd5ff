//! What is known about a wild Pokémon and the battle.

use oddsmith_core::internal::keywords;

use crate::{Game, Gender, Result, Rules, Species, Status, Types};

keywords! {
    /// How the wild Pokémon was met.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Encounter("encounter") {
        /// On foot.
        #[default]
        Land = "land",
        /// On the water.
        Surf = "surf",
        /// With a rod.
        Fish = "fish",
        /// While diving.
        Underwater = "underwater",
        /// In gen 5's dark grass, where catching is harder until the Pokédex fills.
        DarkGrass = "dark_grass",
    }
}

/// A wild Pokémon and the state of the battle: all that a thrown ball can depend on.
///
/// A fact about the battle may be given under any rules, and is ignored where they do not use it.
/// One without a default is needed only if the formula reads it, as nearly all do
/// [`max_hp`](Self::max_hp). Setting an option that is marked with generations is an error under
/// other rules. Every fault is reported by [`throw`](Self::throw).
///
/// ```
/// use poke_mechanics::{Ball, Catch, Rules, Status};
///
/// let legendary = Catch::new(Rules::Gen4, 3).max_hp(200).hp(1).status(Status::Sleep);
/// let ultra = legendary.throw(Ball::Ultra)?;
/// assert_eq!(ultra.chance().percent(2).to_string(), "4.37%");
/// assert_eq!(ultra.throws_for(&"0.95".parse()?)?, 68);
/// # Ok::<(), poke_mechanics::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Catch {
    pub(super) rules: Rules,
    pub(super) catch_rate: u8,
    /// Its species' catch rate in the one game of these rules where that differs.
    pub(super) rate_in_game: Option<(Game, u8)>,
    pub(super) max_hp: Option<u16>,
    pub(super) hp: Option<u16>,
    pub(super) status: Option<Status>,
    pub(super) level: Option<u8>,
    pub(super) user_level: Option<u8>,
    pub(super) turn: u16,
    pub(super) encounter: Encounter,
    pub(super) dark: bool,
    pub(super) registered: bool,
    pub(super) types: Option<Types>,
    pub(super) weight_hg: Option<u16>,
    pub(super) base_speed: Option<u8>,
    pub(super) moon_stone: bool,
    pub(super) flees: bool,
    pub(super) ultra_beast: bool,
    pub(super) same_species: bool,
    pub(super) gender: Option<Gender>,
    pub(super) user_gender: Option<Gender>,
    pub(super) dex_caught: u16,
    pub(super) badges: u8,
    pub(super) options: GenerationOptions,
}

/// The options that only some generations have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct GenerationOptions {
    pub(super) game: Option<Game>,
    pub(super) safari_factor: Option<u8>,
    pub(super) safari_stage: Option<i8>,
    pub(super) capture_power: Option<u8>,
    pub(super) catching_charm: Option<bool>,
    pub(super) off_guard: Option<bool>,
}

impl GenerationOptions {
    pub(super) const NONE: Self = Self {
        game: None,
        safari_factor: None,
        safari_stage: None,
        capture_power: None,
        catching_charm: None,
        off_guard: None,
    };
}

impl Catch {
    /// A healthy target with this catch rate, from 1 to 255, met on land on the first turn.
    #[inline]
    pub const fn new(rules: Rules, catch_rate: u8) -> Self {
        Self {
            rules,
            catch_rate,
            rate_in_game: None,
            max_hp: None,
            hp: None,
            status: None,
            level: None,
            user_level: None,
            turn: 1,
            encounter: Encounter::Land,
            dark: false,
            registered: false,
            types: None,
            weight_hg: None,
            base_speed: None,
            moon_stone: false,
            flees: false,
            ultra_beast: false,
            same_species: false,
            gender: None,
            user_gender: None,
            dex_caught: 0,
            badges: 8,
            options: GenerationOptions::NONE,
        }
    }

    /// A species under the rules that it was looked up with. This fills in the catch rate, types,
    /// weight and base Speed, and whether it is on the lists of the Moon, Fast and Beast Balls.
    ///
    /// It leaves the level and HP to you; [`wild`](Self::wild) fills those in too.
    pub fn from_species(species: Species) -> Self {
        let own = species.own_game_row().filter(|own| own.catch_rate != species.catch_rate());
        let rate_in_game = own.map(|own| (own.game, own.catch_rate));
        Self { rate_in_game, ..Self::new(species.rules(), species.catch_rate()) }
            .types(species.types())
            .weight_hg(species.heavy_ball_weight_hg().clamp(1, 9999))
            .base_speed(species.base_stats().spe)
            .moon_stone(species.moon_stone())
            .flees(species.flees())
            .ultra_beast(species.ultra_beast())
    }

    /// [`from_species`](Self::from_species), with the level and HP of a
    /// [typical wild](Species::typical_wild) one.
    ///
    /// # Errors
    /// [`OutOfRange`](crate::ErrorKind::OutOfRange) unless the level is from 1 to 100.
    pub fn wild(species: Species, level: impl Into<u8>) -> Result<Self> {
        let wild = species.typical_wild(level)?;
        Ok(Self::from_species(species).level(wild.level()).max_hp(wild.stats().hp))
    }

    /// The catch rate, from 1 to 255. In gen 1's Safari Zone, give it as bait and rocks left it.
    #[inline]
    #[must_use]
    pub const fn catch_rate(mut self, rate: u8) -> Self {
        self.catch_rate = rate;
        self.rate_in_game = None;
        self
    }

    /// The target's greatest HP, from 1 to 999.
    #[inline]
    #[must_use]
    pub const fn max_hp(mut self, hp: u16) -> Self {
        self.max_hp = Some(hp);
        self
    }

    /// The HP that it has left, from 1 to its greatest, which is the default.
    #[inline]
    #[must_use]
    pub const fn hp(mut self, hp: u16) -> Self {
        self.hp = Some(hp);
        self
    }

    /// Its status, or `None`.
    #[inline]
    #[must_use]
    pub fn status(mut self, status: impl Into<Option<Status>>) -> Self {
        self.status = status.into();
        self
    }

    /// Its level, for the Nest and Level Balls. Gens 8 and 9 always need it.
    #[inline]
    #[must_use]
    pub fn level(mut self, level: impl Into<u8>) -> Self {
        self.level = Some(level.into());
        self
    }

    /// The level of your active Pokémon, for the Level Ball and for gen 8 without all badges.
    #[inline]
    #[must_use]
    pub fn user_level(mut self, level: impl Into<u8>) -> Self {
        self.user_level = Some(level.into());
        self
    }

    /// The turn of the battle, from 1, the default, to 9,999.
    #[inline]
    #[must_use]
    pub const fn turn(mut self, turn: u16) -> Self {
        self.turn = turn;
        self
    }

    /// How it was met.
    #[inline]
    #[must_use]
    pub const fn encounter(mut self, encounter: Encounter) -> Self {
        self.encounter = encounter;
        self
    }

    /// It is night, or the battle is in a cave.
    #[inline]
    #[must_use]
    pub const fn dark(mut self, dark: bool) -> Self {
        self.dark = dark;
        self
    }

    /// Its species has been caught before.
    #[inline]
    #[must_use]
    pub const fn registered(mut self, registered: bool) -> Self {
        self.registered = registered;
        self
    }

    /// Its types, for the Net Ball.
    #[inline]
    #[must_use]
    pub fn types(mut self, types: impl Into<Types>) -> Self {
        self.types = Some(types.into());
        self
    }

    /// Its weight in tenths of a kilogram, from 1 to 9,999, for the Heavy Ball.
    #[inline]
    #[must_use]
    pub const fn weight_hg(mut self, weight: u16) -> Self {
        self.weight_hg = Some(weight);
        self
    }

    /// Its base Speed, from 1 to 255, for the Fast Ball from gen 4.
    #[inline]
    #[must_use]
    pub const fn base_speed(mut self, speed: u8) -> Self {
        self.base_speed = Some(speed);
        self
    }

    /// It is on this generation's Moon Ball list.
    #[inline]
    #[must_use]
    pub const fn moon_stone(mut self, listed: bool) -> Self {
        self.moon_stone = listed;
        self
    }

    /// It is on gen 2's Fast Ball list.
    #[inline]
    #[must_use]
    pub const fn flees(mut self, listed: bool) -> Self {
        self.flees = listed;
        self
    }

    /// It is an Ultra Beast.
    #[inline]
    #[must_use]
    pub const fn ultra_beast(mut self, ultra_beast: bool) -> Self {
        self.ultra_beast = ultra_beast;
        self
    }

    /// It is of your active Pokémon's species. The Love Ball then needs both genders.
    #[inline]
    #[must_use]
    pub const fn same_species(mut self, same: bool) -> Self {
        self.same_species = same;
        self
    }

    /// Its gender.
    #[inline]
    #[must_use]
    pub const fn gender(mut self, gender: Gender) -> Self {
        self.gender = Some(gender);
        self
    }

    /// The gender of your active Pokémon.
    #[inline]
    #[must_use]
    pub const fn user_gender(mut self, gender: Gender) -> Self {
        self.user_gender = Some(gender);
        self
    }

    /// How many species you have caught, from 0, the default, to 9,999.
    #[inline]
    #[must_use]
    pub const fn dex_caught(mut self, species: u16) -> Self {
        self.dex_caught = species;
        self
    }

    /// How many badges you have, from 0 to 8, the default.
    #[inline]
    #[must_use]
    pub const fn badges(mut self, badges: u8) -> Self {
        self.badges = badges;
        self
    }

    /// Gens 1, 3, 6 and 7: a game that differs from Red, FireRed, Omega Ruby or Ultra Sun. A catch
    /// rate that came from a species becomes that game's.
    #[inline]
    #[must_use]
    pub const fn game(mut self, game: Game) -> Self {
        self.options.game = Some(game);
        if let Some((own, rate)) = self.rate_in_game
            && own as u8 == game as u8
        {
            self.catch_rate = rate;
        }
        self
    }

    /// Gen 3: the Safari Zone's catch factor after bait and rocks, from 0 to 20.
    #[inline]
    #[must_use]
    pub const fn safari_factor(mut self, factor: u8) -> Self {
        self.options.safari_factor = Some(factor);
        self
    }

    /// Gen 4: the Safari Zone's stage after bait and mud, from −6 to 6.
    #[inline]
    #[must_use]
    pub const fn safari_stage(mut self, stage: i8) -> Self {
        self.options.safari_stage = Some(stage);
        self
    }

    /// Gens 5, 6, 7 and 9: the level of a power that helps catching, from 0 to 3.
    #[inline]
    #[must_use]
    pub const fn capture_power(mut self, power: u8) -> Self {
        self.options.capture_power = Some(power);
        self
    }

    /// Gens 8 and 9: you have the Catching Charm.
    #[inline]
    #[must_use]
    pub const fn catching_charm(mut self, charm: bool) -> Self {
        self.options.catching_charm = Some(charm);
        self
    }

    /// Gen 9: the target was caught off guard.
    #[inline]
    #[must_use]
    pub const fn off_guard(mut self, off_guard: bool) -> Self {
        self.options.off_guard = Some(off_guard);
        self
    }
}
