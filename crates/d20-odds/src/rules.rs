//! The two games.

use oddsmith_core::internal::keywords;

keywords! {
    /// The game whose rules a routine or an area follows.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Rules("rules") {
        /// D&D's fifth edition, of 2014 or 2024.
        #[default]
        Fifth = "5e",
        /// Pathfinder's second edition.
        Pathfinder = "pf2e",
    }
}

impl Rules {
    /// Refuses `what` unless these are the rules that have it.
    pub(crate) fn require(self, owner: Self, what: &str) -> crate::Result<()> {
        if self == owner {
            return Ok(());
        }
        let message = alloc::format!("`{what}` belongs to the {owner} rules, and these are {self}");
        Err(crate::Error::new(crate::ErrorKind::Unsupported, message))
    }
}
