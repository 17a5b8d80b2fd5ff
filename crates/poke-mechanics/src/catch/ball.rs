use oddsmith_core::internal::keywords;

use crate::Rules;

keywords! {
    /// A kind of Poké Ball.
    ///
    /// ```
    /// use poke_mechanics::{Ball, Rules};
    ///
    /// assert_eq!("Poké Ball".parse(), Ok(Ball::Poke));
    /// assert!(Ball::Dusk.exists_in(Rules::Gen4) && !Ball::Dusk.exists_in(Rules::Gen3));
    /// ```
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Ball("ball") {
        /// The ordinary ball.
        #[default]
        Poke = "poke" | "poke ball",
        /// ×1.5.
        Great = "great" | "great ball",
        /// ×2.
        Ultra = "ultra" | "ultra ball",
        /// Always catches.
        Master = "master" | "master ball",
        /// The Safari Zone's ball: gens 1, 3 and 4.
        Safari = "safari" | "safari ball",
        /// ×1.5 in gen 2's Bug-Catching Contest; always catches in gen 4's Pal Park.
        Park = "park" | "park ball",
        /// ×1.5 in gen 4's Bug-Catching Contest.
        Sport = "sport" | "sport ball",
        /// ×1.
        Premier = "premier" | "premier ball",
        /// ×1.
        Luxury = "luxury" | "luxury ball",
        /// ×1.
        Heal = "heal" | "heal ball",
        /// ×1.
        Cherish = "cherish" | "cherish ball",
        /// Better on a Water or Bug type.
        Net = "net" | "net ball",
        /// Better on a species that has been caught before.
        Repeat = "repeat" | "repeat ball",
        /// Better underwater and, from gen 4, when surfing or fishing.
        Dive = "dive" | "dive ball",
        /// Better at night and in caves.
        Dusk = "dusk" | "dusk ball",
        /// Better on a low level.
        Nest = "nest" | "nest ball",
        /// Better as the turns pass.
        Timer = "timer" | "timer ball",
        /// Better at the start of the battle.
        Quick = "quick" | "quick ball",
        /// ×5 on an Ultra Beast, and a tenth on anything else.
        Beast = "beast" | "beast ball",
        /// ×4 on a sleeping target.
        Dream = "dream" | "dream ball",
        /// ×1.
        Friend = "friend" | "friend ball",
        /// Better the further your level is above the target's.
        Level = "level" | "level ball",
        /// Better when fishing.
        Lure = "lure" | "lure ball",
        /// Better on some species that a Moon Stone evolves. It never works in gen 2.
        Moon = "moon" | "moon ball",
        /// Better on your own Pokémon's species, by gender.
        Love = "love" | "love ball",
        /// Better on a fast target; in gen 2, on three that flee.
        Fast = "fast" | "fast ball",
        /// Adds to the catch rate, or takes from it, by weight.
        Heavy = "heavy" | "heavy ball",
    }
}

impl Ball {
    /// Whether the turn of the battle matters to it: true of the Quick and Timer Balls.
    pub const fn counts_turns(self) -> bool {
        matches!(self, Self::Quick | Self::Timer)
    }

    /// Whether these rules have the ball.
    #[inline]
    pub const fn exists_in(self, rules: Rules) -> bool {
        let (generation, guide) = (rules.generation(), matches!(rules, Rules::Guide));
        match self {
            _ if matches!(rules, Rules::Champions) => false,
            Self::Poke | Self::Great | Self::Ultra | Self::Master => true,
            Self::Park => matches!(generation, 2 | 4),
            Self::Safari => matches!(generation, 1 | 3 | 4) && !guide,
            Self::Sport => generation == 4 && !guide,
            Self::Premier | Self::Luxury => generation >= 3,
            Self::Net | Self::Repeat | Self::Dive | Self::Nest | Self::Timer => generation >= 3,
            Self::Heal | Self::Dusk | Self::Quick => generation >= 4,
            Self::Cherish => generation >= 4 && !guide,
            Self::Beast => generation >= 7,
            Self::Dream => generation >= 8,
            Self::Friend
            | Self::Level
            | Self::Lure
            | Self::Moon
            | Self::Love
            | Self::Fast
            | Self::Heavy => matches!(generation, 2 | 4 | 7..) && !guide,
        }
    }
}
