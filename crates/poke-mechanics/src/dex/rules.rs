use oddsmith_core::internal::keywords;

keywords! {
    /// Whose formulas and data to use. Every question takes one, and there is no default.
    ///
    /// ```
    /// use poke_mechanics::Rules;
    ///
    /// assert_eq!("gen4".parse(), Ok(Rules::Gen4));
    /// assert_eq!(Rules::Guide.generation(), 4);
    /// ```
    #[non_exhaustive]
    pub enum Rules("ruleset") {
        /// The GVN guide's formulas as written, on gen 4's data. They differ from every game's.
        Guide = "guide",
        /// Red, Blue and Yellow.
        Gen1 = "gen1",
        /// Gold, Silver and Crystal.
        Gen2 = "gen2",
        /// Ruby, Sapphire, Emerald, FireRed and LeafGreen.
        Gen3 = "gen3",
        /// Diamond, Pearl, Platinum, HeartGold and SoulSilver.
        Gen4 = "gen4",
        /// Black, White and their sequels.
        Gen5 = "gen5",
        /// X, Y, Omega Ruby and Alpha Sapphire.
        Gen6 = "gen6",
        /// Sun, Moon, Ultra Sun and Ultra Moon.
        Gen7 = "gen7",
        /// Sword and Shield.
        Gen8 = "gen8",
        /// Scarlet and Violet.
        Gen9 = "gen9",
        /// Pokémon Champions: gen 9 at level 50, with stat points in place of IVs and EVs, some
        /// changed moves, and no Terastallization, catching or experience.
        Champions = "champions",
    }
}

impl Rules {
    /// The generation whose species, moves and types these rules use: 4 for [`Guide`](Self::Guide),
    /// and 9 for [`Champions`](Self::Champions).
    #[inline]
    pub const fn generation(self) -> u8 {
        match self {
            Self::Champions => 9,
            _ => self.in_tables(),
        }
    }

    /// Where these rules stand in the tables: at their generation, but Champions at 10.
    #[inline]
    pub(crate) const fn in_tables(self) -> u8 {
        match self {
            Self::Guide => 4,
            game => game as u8,
        }
    }
}
