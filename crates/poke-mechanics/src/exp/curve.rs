use oddsmith_core::Result;

use crate::check::{not_champions, not_in};
use crate::{Curve, Level, Rules};

/// Where a total of experience stands on a [`Curve`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Progress {
    level: Level,
    to_next: u32,
}

impl Curve {
    /// Whether these rules have the curve.
    pub const fn exists_in(self, rules: Rules) -> bool {
        match rules {
            Rules::Champions => false,
            Rules::Gen1 | Rules::Gen2 => !matches!(self, Self::Erratic | Self::Fluctuating),
            _ => true,
        }
    }

    /// The total experience at a level.
    ///
    /// Only level 1 depends on the rules. On the medium slow curve it is −54 in the GVN guide,
    /// which gens 1 and 2 wrap to 16,777,162.
    ///
    /// # Errors
    /// [`UnknownName`](crate::ErrorKind::UnknownName) if the rules lack the curve;
    /// [`OutOfRange`](crate::ErrorKind::OutOfRange) unless the level is from 1 to 100.
    pub fn exp_at(self, rules: Rules, level: impl Into<u8>) -> Result<i32> {
        let level = Level::new(level.into())?;
        let total = self.check(rules)?.formula(level);
        Ok(match (rules, level) {
            (Rules::Guide, _) => total,
            (Rules::Gen1 | Rules::Gen2, _) => total.rem_euclid(1 << 24),
            (Rules::Gen3, Level::MIN) => 1,
            (_, Level::MIN) => 0,
            _ => total,
        })
    }

    /// The level that a total of experience gives, and what the next still needs.
    ///
    /// # Errors
    /// [`UnknownName`](crate::ErrorKind::UnknownName) if the rules lack the curve.
    pub fn level_at(self, rules: Rules, exp: u32) -> Result<Progress> {
        let curve = self.check(rules)?;
        let mut progress = Progress { level: Level::MIN, to_next: 0 };
        for level in Level::all().skip(1) {
            match curve.formula(level).unsigned_abs().saturating_sub(exp) {
                0 => progress.level = level,
                to_next => return Ok(Progress { to_next, ..progress }),
            }
        }
        Ok(progress)
    }

    fn check(self, rules: Rules) -> Result<Self> {
        not_champions(rules, "experience")?;
        if self.exists_in(rules) { Ok(self) } else { Err(not_in(rules, "curve", self)) }
    }

    /// Every `/` drops the remainder.
    fn formula(self, level: Level) -> i32 {
        let n = i32::from(level.get());
        let cube = n.pow(3);
        match (self, n) {
            (Self::MediumFast, _) => cube,
            (Self::Fast, _) => 4 * cube / 5,
            (Self::Slow, _) => 5 * cube / 4,
            (Self::MediumSlow, _) => 6 * cube / 5 - 15 * n * n + 100 * n - 140,
            (Self::Erratic, ..=50) => cube * (100 - n) / 50,
            (Self::Erratic, 51..=68) => cube * (150 - n) / 100,
            (Self::Erratic, 69..=98) => cube * ((1911 - 10 * n) / 3) / 500,
            (Self::Erratic, 99..) => cube * (160 - n) / 100,
            (Self::Fluctuating, ..=15) => cube * ((n + 1) / 3 + 24) / 50,
            (Self::Fluctuating, 16..=36) => cube * (n + 14) / 50,
            (Self::Fluctuating, 37..) => cube * (n / 2 + 32) / 50,
        }
    }
}

impl Progress {
    /// The level.
    pub const fn level(self) -> Level {
        self.level
    }

    /// The experience that the next level still needs; 0 at level 100.
    pub const fn to_next(self) -> u32 {
        self.to_next
    }
}
