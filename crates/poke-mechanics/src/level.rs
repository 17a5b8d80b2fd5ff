use core::fmt;

use oddsmith_core::{Error, Result};

use crate::check::in_range;

/// A level from 1 to 100.
///
/// ```
/// use poke_mechanics::Level;
///
/// assert_eq!(Level::new(50)?, Level::of::<50>());
/// assert!(Level::new(101).is_err());
/// # Ok::<(), poke_mechanics::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "u8", into = "u8"))]
pub struct Level(u8);

impl Level {
    /// Level 1.
    pub const MIN: Self = Self(1);
    /// Level 100.
    pub const MAX: Self = Self(100);

    /// Checks a level.
    ///
    /// # Errors
    /// [`OutOfRange`](crate::ErrorKind::OutOfRange) unless it is from 1 to 100.
    #[inline]
    pub fn new(level: u8) -> Result<Self> {
        in_range("level", level, Self::MIN.0..=Self::MAX.0).map(Self)
    }

    /// A literal level. One outside 1 to 100 does not compile.
    pub const fn of<const LEVEL: u8>() -> Self {
        const { assert!(Self::MIN.0 <= LEVEL && LEVEL <= Self::MAX.0, "a level is 1 to 100") };
        Self(LEVEL)
    }

    /// The number.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0
    }

    /// Every level, from 1 up.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (Self::MIN.0..=Self::MAX.0).map(Self)
    }
}

impl TryFrom<u8> for Level {
    type Error = Error;

    fn try_from(level: u8) -> Result<Self> {
        Self::new(level)
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
