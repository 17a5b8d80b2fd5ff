//! What to assume of a wild Pokémon whose genes are not known.

use crate::{Pokemon, Result, Set, Species, Stat};

impl Species {
    /// A wild one of middling genes and no training: IVs of 16, or an HP DV of 8.
    ///
    /// # Errors
    /// [`OutOfRange`](crate::ErrorKind::OutOfRange) unless the level is from 1 to 100.
    pub fn typical_wild(self, level: impl Into<u8>) -> Result<Pokemon> {
        let set = Set::new(self).level(level);
        if self.rules().generation() > 2 {
            return set.ivs([16; 6]).build();
        }
        // The HP DV is made of the others' lowest bits, with Attack's first.
        let genes = [(Stat::Atk, 9), (Stat::Def, 8), (Stat::Spe, 8), (Stat::Spa, 8)];
        let untrained = |set: Set, (stat, dv)| set.dv(stat, dv).stat_exp(stat, 0);
        genes.into_iter().fold(set.stat_exp(Stat::Hp, 0), untrained).build()
    }
}
