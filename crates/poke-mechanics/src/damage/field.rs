//! The battlefield.

use crate::check::{only_in, unsupported};
use crate::{Result, Rules};

keywords! {
    /// The weather. Only its effect on a hit counts, not what it does at the end of a turn.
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
        /// Gens 6 and 7: sun in which Water moves fail.
        HarshSun = "harsh_sun",
        /// Gens 6 and 7: rain in which Fire moves fail.
        HeavyRain = "heavy_rain",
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
/// assert_ne!(field, Field::default());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Field {
    pub(super) weather: Option<Weather>,
    pub(super) terrain: Option<Terrain>,
    pub(super) reflect: bool,
    pub(super) light_screen: bool,
    pub(super) aurora_veil: bool,
    pub(super) doubles: bool,
    pub(super) helping_hand: bool,
    pub(super) charge: bool,
    pub(super) gravity: bool,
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

    #[inline(always)]
    pub(super) fn check(&self, rules: Rules) -> Result<()> {
        if *self == Self::new() {
            return Ok(());
        }
        if rules == Rules::Guide {
            return Err(unsupported("the guide gives no numbers for anything on the field"));
        }
        if let Some(weather) = self.weather {
            let generations = match weather {
                Weather::Sun | Weather::Rain | Weather::Sand => 2..=9,
                Weather::Hail => 3..=8,
                Weather::Snow => 9..=9,
                Weather::HarshSun | Weather::HeavyRain => 6..=7,
            };
            only_in(rules, generations, format_args!("the weather `{weather}`"), true)?;
        }
        if rules.generation() >= 7 {
            return Ok(());
        }
        only_in(rules, 7..=9, "Psychic Terrain", self.terrain == Some(Terrain::Psychic))?;
        only_in(rules, 6..=9, "terrain", self.terrain.is_some())?;
        only_in(rules, 7..=9, "Aurora Veil", self.aurora_veil)?;
        only_in(rules, 3..=9, "double battles", self.doubles)?;
        only_in(rules, 3..=9, "Helping Hand", self.helping_hand)?;
        only_in(rules, 3..=9, "Charge", self.charge)?;
        only_in(rules, 4..=9, "Gravity", self.gravity)
    }
}
