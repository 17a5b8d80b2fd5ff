//! The battlefield.

use oddsmith_core::internal::keywords;

keywords! {
    /// The weather.
    #[non_exhaustive]
    pub enum Weather("weather") {
        /// From gen 2.
        Sun = "sun",
        /// From gen 2.
        Rain = "rain",
        /// From gen 2.
        Sand = "sand",
        /// Gens 3 to 8.
        Hail = "hail",
        /// Gen 9.
        Snow = "snow",
        /// From gen 6: sun in which Water moves fail.
        HarshSun = "harsh_sun",
        /// From gen 6: rain in which Fire moves fail.
        HeavyRain = "heavy_rain",
        /// From gen 6: the Flying type has no weaknesses. For every other rule it is no weather.
        StrongWinds = "strong_winds",
    }
}

impl Weather {
    /// Whether only another such weather can replace it.
    pub(crate) const fn is_primal(self) -> bool {
        matches!(self, Self::HarshSun | Self::HeavyRain | Self::StrongWinds)
    }
}

keywords! {
    /// A terrain.
    #[non_exhaustive]
    pub enum Terrain("terrain") {
        /// From gen 6.
        Electric = "electric",
        /// From gen 6.
        Grassy = "grassy",
        /// From gen 6.
        Misty = "misty",
        /// From gen 7.
        Psychic = "psychic",
    }
}

/// What is on the field at the moment of a hit. The GVN guide takes only an empty one.
///
/// ```
/// use poke_mechanics::{Field, Weather};
///
/// let field = Field::new().weather(Weather::Rain).light_screen(true);
/// assert_eq!(field.get_weather(), Some(Weather::Rain));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[must_use]
pub struct Field {
    pub(crate) weather: Option<Weather>,
    pub(crate) terrain: Option<Terrain>,
    pub(crate) reflect: bool,
    pub(crate) light_screen: bool,
    pub(crate) aurora_veil: bool,
    pub(crate) doubles: bool,
    pub(crate) helping_hand: bool,
    pub(crate) charge: bool,
    pub(crate) gravity: bool,
    pub(crate) trick_room: bool,
    pub(crate) wonder_room: bool,
    pub(crate) magic_room: bool,
}

impl Field {
    /// An empty field in a single battle.
    pub fn new() -> Self {
        Self::default()
    }

    /// The weather, or `None`.
    pub fn weather(mut self, weather: impl Into<Option<Weather>>) -> Self {
        self.weather = weather.into();
        self
    }

    /// The terrain, or `None`.
    pub fn terrain(mut self, terrain: impl Into<Option<Terrain>>) -> Self {
        self.terrain = terrain.into();
        self
    }

    /// Reflect on the defender's side.
    pub fn reflect(mut self, up: bool) -> Self {
        self.reflect = up;
        self
    }

    /// Light Screen on the defender's side.
    pub fn light_screen(mut self, up: bool) -> Self {
        self.light_screen = up;
        self
    }

    /// Aurora Veil on the defender's side, from gen 7.
    pub fn aurora_veil(mut self, up: bool) -> Self {
        self.aurora_veil = up;
        self
    }

    /// Two Pokémon on each side, from gen 3.
    pub fn doubles(mut self, doubles: bool) -> Self {
        self.doubles = doubles;
        self
    }

    /// The attacker has had Helping Hand, from gen 3.
    pub fn helping_hand(mut self, helped: bool) -> Self {
        self.helping_hand = helped;
        self
    }

    /// The attacker has used Charge, from gen 3.
    pub fn charge(mut self, charged: bool) -> Self {
        self.charge = charged;
        self
    }

    /// Gravity, from gen 4.
    pub fn gravity(mut self, gravity: bool) -> Self {
        self.gravity = gravity;
        self
    }

    /// Trick Room, from gen 4: the slower Pokémon moves first. It changes no damage.
    pub fn trick_room(mut self, up: bool) -> Self {
        self.trick_room = up;
        self
    }

    /// Wonder Room, from gen 5: each Pokémon's Defense and Sp. Def change places.
    pub fn wonder_room(mut self, up: bool) -> Self {
        self.wonder_room = up;
        self
    }

    /// Magic Room, from gen 5: items are still held, but have no effect.
    pub fn magic_room(mut self, up: bool) -> Self {
        self.magic_room = up;
        self
    }
}

/// What it was given.
impl Field {
    /// What [`weather`](Self::weather) set.
    pub const fn get_weather(&self) -> Option<Weather> {
        self.weather
    }

    /// What [`terrain`](Self::terrain) set.
    pub const fn get_terrain(&self) -> Option<Terrain> {
        self.terrain
    }

    /// What [`reflect`](Self::reflect) set.
    pub const fn get_reflect(&self) -> bool {
        self.reflect
    }

    /// What [`light_screen`](Self::light_screen) set.
    pub const fn get_light_screen(&self) -> bool {
        self.light_screen
    }

    /// What [`aurora_veil`](Self::aurora_veil) set.
    pub const fn get_aurora_veil(&self) -> bool {
        self.aurora_veil
    }

    /// What [`doubles`](Self::doubles) set.
    pub const fn get_doubles(&self) -> bool {
        self.doubles
    }

    /// What [`helping_hand`](Self::helping_hand) set.
    pub const fn get_helping_hand(&self) -> bool {
        self.helping_hand
    }

    /// What [`charge`](Self::charge) set.
    pub const fn get_charge(&self) -> bool {
        self.charge
    }

    /// What [`gravity`](Self::gravity) set.
    pub const fn get_gravity(&self) -> bool {
        self.gravity
    }

    /// What [`trick_room`](Self::trick_room) set.
    pub const fn get_trick_room(&self) -> bool {
        self.trick_room
    }

    /// What [`wonder_room`](Self::wonder_room) set.
    pub const fn get_wonder_room(&self) -> bool {
        self.wonder_room
    }

    /// What [`magic_room`](Self::magic_room) set.
    pub const fn get_magic_room(&self) -> bool {
        self.magic_room
    }
}
