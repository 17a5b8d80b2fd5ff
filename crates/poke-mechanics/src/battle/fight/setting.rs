//! Where a fight takes place, and with how much luck.

use crate::battle::{Field, Hazards};

/// What is the same for every fight of a [`Matchup`](super::Matchup).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Setting {
    pub(super) field: Field,
    pub(super) hazards: Hazards,
    pub(super) weather_turns: Option<u8>,
    pub(super) terrain_turns: Option<u8>,
    pub(super) screen_turns: Option<u8>,
    pub(super) accuracy: bool,
    pub(super) crits: bool,
}

/// The methods of a builder that has a `setting`.
macro_rules! setting_methods {
    () => {
        /// The field before anyone comes in. Helping Hand, on every turn, and Charge are the first
        /// attacker's.
        pub fn field(mut self, field: Field) -> Self {
            self.setting.field = field;
            self
        }

        /// The hazards on the defender's side.
        pub fn hazards(mut self, hazards: Hazards) -> Self {
            self.setting.hazards = hazards;
            self
        }

        /// The turns, 1 to 8, that the field's weather has left, the first included. With `None`, the
        /// default, it does not end.
        pub fn weather_turns(mut self, turns: impl Into<Option<u8>>) -> Self {
            self.setting.weather_turns = turns.into();
            self
        }

        /// The same for the terrain.
        pub fn terrain_turns(mut self, turns: impl Into<Option<u8>>) -> Self {
            self.setting.terrain_turns = turns.into();
            self
        }

        /// The same for the screens.
        pub fn screen_turns(mut self, turns: impl Into<Option<u8>>) -> Self {
            self.setting.screen_turns = turns.into();
            self
        }

        /// Whether moves can miss. By default none does.
        pub fn accuracy(mut self, can_miss: bool) -> Self {
            self.setting.accuracy = can_miss;
            self
        }

        /// Whether hits can be critical by luck. By default none is.
        pub fn crits(mut self, by_luck: bool) -> Self {
            self.setting.crits = by_luck;
            self
        }

        /// What [`field`](Self::field) set.
        pub const fn get_field(&self) -> Field {
            self.setting.field
        }

        /// What [`hazards`](Self::hazards) set.
        pub const fn get_hazards(&self) -> Hazards {
            self.setting.hazards
        }

        /// What [`weather_turns`](Self::weather_turns) set.
        pub const fn get_weather_turns(&self) -> Option<u8> {
            self.setting.weather_turns
        }

        /// What [`terrain_turns`](Self::terrain_turns) set.
        pub const fn get_terrain_turns(&self) -> Option<u8> {
            self.setting.terrain_turns
        }

        /// What [`screen_turns`](Self::screen_turns) set.
        pub const fn get_screen_turns(&self) -> Option<u8> {
            self.setting.screen_turns
        }

        /// What [`accuracy`](Self::accuracy) set.
        pub const fn get_accuracy(&self) -> bool {
            self.setting.accuracy
        }

        /// What [`crits`](Self::crits) set.
        pub const fn get_crits(&self) -> bool {
            self.setting.crits
        }
    };
}
pub(super) use setting_methods;
