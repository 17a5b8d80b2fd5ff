use oddsmith_core::internal::keywords;

keywords! {
    /// How much experience each level takes.
    ///
    /// ```
    /// use poke_mechanics::{Curve, Rules};
    ///
    /// assert_eq!(Curve::Slow.exp_at(Rules::Gen4, 50)?, 156_250);
    /// let progress = Curve::Slow.level_at(Rules::Gen4, 156_000)?;
    /// assert_eq!((progress.level().get(), progress.to_next()), (49, 250));
    /// # Ok::<(), poke_mechanics::Error>(())
    /// ```
    pub enum Curve("curve") {
        /// 600,000 at level 100. From gen 3.
        Erratic = "erratic",
        /// 800,000 at level 100.
        Fast = "fast",
        /// 1,000,000 at level 100.
        MediumFast = "medium_fast" | "medium" | "cubic",
        /// 1,059,860 at level 100.
        MediumSlow = "medium_slow" | "parabolic",
        /// 1,250,000 at level 100.
        Slow = "slow",
        /// 1,640,000 at level 100. From gen 3.
        Fluctuating = "fluctuating",
    }
}
