//! What changes from turn to turn, without working the stats out again.

use super::build::{check_hp, check_stages};
use crate::{PerStat, Pokemon, Result, Stat, Status};

impl Pokemon {
    /// Changes the current HP.
    ///
    /// ```
    /// use poke_mechanics::{Rules, Set, Stat, Status};
    ///
    /// let mut mew = Set::from_base_stats(Rules::Gen9, [100; 6]).build()?;
    /// mew.set_hp(mew.hp() - 41)?;
    /// mew.set_boost(Stat::Atk, 2)?;
    /// mew.set_status(Status::Burn);
    /// assert_eq!((mew.hp(), mew.boosted().atk), (300, 472));
    /// assert!(mew.set_hp(0).is_err());
    /// # Ok::<(), poke_mechanics::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`OutOfRange`](crate::ErrorKind::OutOfRange), and no change, unless it is from 1 to its
    /// maximum.
    pub fn set_hp(&mut self, hp: u16) -> Result<()> {
        self.set.hp = Some(check_hp(hp, self.stats().hp)?);
        Ok(())
    }

    /// Changes the stage of one stat.
    ///
    /// # Errors
    /// As [`set_boosts`](Self::set_boosts).
    pub fn set_boost(&mut self, stat: Stat, stage: i8) -> Result<()> {
        let mut stages = self.set.boosts;
        stages[stat] = stage;
        self.set_boosts(stages)
    }

    /// Changes all the stages.
    ///
    /// # Errors
    /// [`OutOfRange`](crate::ErrorKind::OutOfRange), and no change, unless each is from −6 to 6 and
    /// that of HP is 0.
    pub fn set_boosts(&mut self, stages: impl Into<PerStat<i8>>) -> Result<()> {
        let stages = stages.into();
        check_stages(stages)?;
        self.set.boosts = stages;
        Ok(())
    }

    /// Gives it a status condition, or cures it with `None`.
    pub fn set_status(&mut self, status: impl Into<Option<Status>>) {
        self.set.status = status.into();
    }
}
