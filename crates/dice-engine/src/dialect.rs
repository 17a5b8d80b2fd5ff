use core::{fmt, str::FromStr};

use oddsmith_core::{Error, Result};

/// Whose notation a text is written in. Dialects differ only in how text is read.
///
/// ```
/// use dice_engine::{Dialect, Expr};
///
/// // Roll20 reads `>` in a test as "at least".
/// let roll20 = Expr::parse("3d6>4", Dialect::Roll20)?;
/// assert_eq!(roll20.replay([4, 5, 1])?.total(), 2);
/// assert_eq!("3d6>4".parse::<Expr>()?.replay([4, 5, 1])?.total(), 1);
/// # Ok::<(), dice_engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Dialect {
    /// The notation that most rollers share, with the most modifiers.
    #[default]
    Standard,
    /// Roll20's.
    Roll20,
    /// Foundry Virtual Tabletop's.
    Foundry,
    /// That of Avrae and its `d20` library.
    Avrae,
}

impl Dialect {
    /// Every dialect.
    pub const ALL: &'static [Self] = &[Self::Standard, Self::Roll20, Self::Foundry, Self::Avrae];

    const fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Roll20 => "roll20",
            Self::Foundry => "foundry",
            Self::Avrae => "avrae",
        }
    }
}

impl fmt::Display for Dialect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads `standard`, `roll20`, `foundry` or `avrae`, in any letter case.
impl FromStr for Dialect {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let all = Self::ALL.iter().copied();
        let found = all.clone().find(|dialect| dialect.name().eq_ignore_ascii_case(name.trim()));
        found.ok_or_else(|| Error::unknown_name("dialect", name, all.map(Self::name)))
    }
}
