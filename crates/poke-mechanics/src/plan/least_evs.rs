use super::{choices, spare_evs};
use crate::{Attack, Battler, Budget, Probability, Result, Stat, Uses};

/// The fewest EVs that secure a knock-out: the answer of [`Attack::least_evs`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LeastEvs {
    stat: Stat,
    evs: Option<u8>,
}

impl LeastEvs {
    /// The attacker's stat that the move uses: Defense for Body Press. A move that uses none, such
    /// as Foul Play or Seismic Toss, goes by its category.
    pub const fn stat(self) -> Stat {
        self.stat
    }

    /// The fewest EVs in that stat, or `None` if no number of them is enough.
    pub const fn evs(self) -> Option<u8> {
        self.evs
    }
}

impl Attack<'_> {
    /// The fewest attacking EVs with which the chance of a knock-out within so many uses reaches
    /// `chance`. They replace the attacker's own in that stat, and are a multiple of 4, at most 252
    /// and within the total of 510.
    ///
    /// ```
    /// # #[cfg(feature = "dex")] {
    /// use poke_mechanics::{Attack, Move, Probability, Rules, Set, Stat};
    ///
    /// let garchomp = Set::named(Rules::Gen9, "Garchomp")?.build()?;
    /// let gholdengo = Set::named(Rules::Gen9, "Gholdengo")?.build()?;
    /// let quake = Attack::new(&garchomp, &gholdengo, Move::Earthquake);
    /// let least = quake.least_evs(1, &Probability::ONE)?;
    /// assert_eq!((least.stat(), least.evs()), (Stat::Atk, Some(140)));
    /// # }
    /// # Ok::<(), poke_mechanics::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Unsupported`](crate::ErrorKind::Unsupported) in gens 1 and 2 and Champions, and as
    /// [`knock_out`](Self::knock_out).
    pub fn least_evs(&self, uses: impl Into<Uses>, chance: &Probability) -> Result<LeastEvs> {
        self.least_evs_within(uses, chance, &mut Budget::default())
    }

    /// [`least_evs`](Self::least_evs) under a budget of your own.
    ///
    /// # Errors
    /// As [`least_evs`](Self::least_evs).
    pub fn least_evs_within(
        &self,
        uses: impl Into<Uses>,
        chance: &Probability,
        budget: &mut Budget,
    ) -> Result<LeastEvs> {
        let (uses, stat) = (uses.into(), self.attacking_stat()?);
        let mut tried = None;
        // More damage can lower the chance, by waking a Sitrus Berry, so there is no bisecting.
        for evs in choices(spare_evs(self.attacker.pokemon, &[stat])?) {
            let attacker = self.attacker.pokemon.to_set().ev(stat, evs).build()?;
            if tried.replace(attacker.stats()[stat]) == Some(attacker.stats()[stat]) {
                continue;
            }
            let attack =
                Attack { attacker: Battler { pokemon: &attacker, ..self.attacker }, ..*self };
            if attack.knock_out_within(uses.clone(), budget)?.chance() >= *chance {
                return Ok(LeastEvs { stat, evs: Some(evs) });
            }
        }
        Ok(LeastEvs { stat, evs: None })
    }
}
