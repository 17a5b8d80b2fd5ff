use oddsmith_core::internal::keywords;

use crate::check::not_in;
use crate::{Result, Rules};

keywords! {
    /// Games that differ from the rest of their generation in catching or in experience.
    #[non_exhaustive]
    pub enum Game("game") {
        /// In gen 3: bad poison gives no bonus.
        RubySapphire = "ruby_sapphire",
        /// In gen 7: a Heavy Ball can bring the catch rate down to 0, and some legendary Pokémon
        /// have other catch rates and base experience.
        SunMoon = "sun_moon",
        /// In gen 1: Dragonair and Dragonite are harder to catch.
        Yellow = "yellow",
        /// In gen 6: catch rates are still gen 5's, and three species give less experience.
        XY = "x_y",
    }
}

impl Game {
    /// The rules that it belongs to.
    pub const fn rules(self) -> Rules {
        match self {
            Self::Yellow => Rules::Gen1,
            Self::RubySapphire => Rules::Gen3,
            Self::XY => Rules::Gen6,
            Self::SunMoon => Rules::Gen7,
        }
    }

    /// The game, if it belongs to these rules.
    pub(crate) fn check(self, rules: Rules) -> Result<Self> {
        if self.rules() == rules { Ok(self) } else { Err(not_in(rules, "game", self)) }
    }
}
