//! What battles and catching both ask about a Pokémon.

use oddsmith_core::internal::keywords;

keywords! {
    /// A lasting status condition. A healthy Pokémon has none.
    #[non_exhaustive]
    pub enum Status("status") {
        /// Burned.
        Burn = "burn",
        /// Paralysed.
        Paralysis = "paralysis",
        /// Poisoned.
        Poison = "poison",
        /// Badly poisoned.
        Toxic = "toxic",
        /// Asleep.
        Sleep = "sleep",
        /// Frozen.
        Freeze = "freeze",
    }
}

keywords! {
    /// A Pokémon's gender.
    pub enum Gender("gender") {
        /// Male.
        Male = "male",
        /// Female.
        Female = "female",
        /// Neither, as Magnemite is.
        Genderless = "none",
    }
}
