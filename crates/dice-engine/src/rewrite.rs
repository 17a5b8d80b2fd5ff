use oddsmith_core::internal::keywords;

keywords! {
    /// How the first plain `1d20` of an expression is rolled.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Mode("mode") {
        /// As it is written.
        #[default]
        Normal = "normal",
        /// Twice, keeping the higher.
        Advantage = "advantage" | "adv",
        /// Twice, keeping the lower.
        Disadvantage = "disadvantage" | "dis",
    }
}

impl Mode {
    /// The mode that a word in a text stands for.
    pub(crate) fn of_word(word: &str) -> Option<Self> {
        match word {
            "adv" => Some(Self::Advantage),
            "dis" => Some(Self::Disadvantage),
            _ => None,
        }
    }
}

/// Changes to an expression that leave its text alone: advantage, a critical hit and the maximum,
/// which apply in that order.
///
/// ```
/// use dice_engine::{Expr, Mode, Rewrite};
///
/// let attack = "1d20+5".parse::<Expr>()?.rewrite(Mode::Advantage)?;
/// assert_eq!(attack.replay([4, 17])?.total(), 22);
///
/// let damage = "2d6+4".parse::<Expr>()?.rewrite(Rewrite::new().critical(true))?;
/// assert_eq!(damage.distribution()?.mean().to_string(), "18");
/// # Ok::<(), dice_engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rewrite {
    mode: Mode,
    critical: bool,
    maximize: bool,
}

impl Rewrite {
    /// The rewrite that changes nothing.
    pub const fn new() -> Self {
        Self { mode: Mode::Normal, critical: false, maximize: false }
    }

    /// Gives a second die to the first `1d20` that has no keep, drop or explosion, and keeps one of
    /// the two after its other modifiers. If there is none, the expression has a
    /// [`NoD20`](crate::WarningCode::NoD20) warning.
    #[must_use]
    pub const fn mode(self, mode: Mode) -> Self {
        Self { mode, ..self }
    }

    /// Rolls each dice term twice and adds the two, leaving the numbers as they are.
    #[must_use]
    pub const fn critical(self, critical: bool) -> Self {
        Self { critical, ..self }
    }

    /// Makes every die show its highest face, a subtracted one too. Nothing is drawn, rerolled or
    /// exploded.
    #[must_use]
    pub const fn maximize(self, maximize: bool) -> Self {
        Self { maximize, ..self }
    }

    /// What [`mode`](Self::mode) was given.
    pub const fn get_mode(self) -> Mode {
        self.mode
    }

    /// What [`critical`](Self::critical) was given.
    pub const fn is_critical(self) -> bool {
        self.critical
    }

    /// What [`maximize`](Self::maximize) was given.
    pub const fn is_maximized(self) -> bool {
        self.maximize
    }
}

impl From<Mode> for Rewrite {
    fn from(mode: Mode) -> Self {
        Self::new().mode(mode)
    }
}
