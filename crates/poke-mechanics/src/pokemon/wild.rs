//! What to assume of a wild Pokémon whose genes are not known.

use super::formula::HP_DV_BITS;
use super::set::{BEST_DV, BEST_IV};
use crate::{Pokemon, Result, Set, Species, Stat};

impl Species {
    /// A wild one of middling genes and no training: IVs of 16, or an HP DV of 8.
    ///
    /// # Errors
    /// [`OutOfRange`](crate::ErrorKind::OutOfRange) unless the level is from 1 to 100.
    pub fn typical_wild(self, level: impl Into<u8>) -> Result<Pokemon> {
        self.wild(level.into(), self.best_hp_gene().div_ceil(2))
    }

    /// The greatest HP IV, or HP DV.
    pub(crate) fn best_hp_gene(self) -> u8 {
        if self.rules().generation() <= 2 { BEST_DV } else { BEST_IV }
    }

    /// An untrained one with this HP IV or HP DV, whose other genes are middling.
    pub(crate) fn wild(self, level: u8, hp_gene: u8) -> Result<Pokemon> {
        let mut set = Set::new(self).level(level);
        if self.rules().generation() > 2 {
            return set.ivs([16; 6]).iv(Stat::Hp, hp_gene).build();
        }
        for (bit, stat) in HP_DV_BITS.into_iter().rev().enumerate() {
            set = set.dv(stat, 8 + (hp_gene >> bit & 1)).stat_exp(stat, 0);
        }
        set.stat_exp(Stat::Hp, 0).build()
    }
}
