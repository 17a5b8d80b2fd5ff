/// One face that was drawn, and what became of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Die {
    pub(super) face: i64,
    pub(crate) value: i64,
    pub(crate) fate: Fate,
    pub(crate) exploded: bool,
    pub(super) extra: bool,
    pub(crate) counted: bool,
    pub(super) score: i32,
    pub(super) critical_success: bool,
    pub(super) critical_failure: bool,
}

/// Whether a die counts towards its term, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Fate {
    /// It counts.
    Kept,
    /// A keep or drop took it out, or took out the member of a group that it belongs to.
    Dropped,
    /// It was redrawn; the next die took its place.
    Rerolled,
    /// It was added into the exploded die before it, whose value includes it.
    Compounded,
}

impl Die {
    #[inline]
    pub(super) fn new(face: i64) -> Self {
        Self {
            face,
            value: face,
            fate: Fate::Kept,
            exploded: false,
            extra: false,
            counted: false,
            score: 0,
            critical_success: false,
            critical_failure: false,
        }
    }

    pub(super) fn discard(&mut self) {
        (self.fate, self.counted) = (Fate::Dropped, false);
    }

    pub(super) fn note_score(&mut self, score: i64) {
        (self.counted, self.score) = (true, score as i32);
    }

    /// The face as it was drawn.
    pub fn face(&self) -> i64 {
        self.face
    }

    /// What the die is worth after any clamp, penetration or compounding.
    pub fn value(&self) -> i64 {
        self.value
    }

    /// Whether it counts, and if not, why.
    pub fn fate(&self) -> Fate {
        self.fate
    }

    /// Whether its fate is [`Fate::Kept`].
    #[inline]
    pub fn is_kept(&self) -> bool {
        self.fate == Fate::Kept
    }

    /// Whether it brought in another die.
    pub fn exploded(&self) -> bool {
        self.exploded
    }

    /// Whether an explosion brought it in.
    pub fn is_extra(&self) -> bool {
        self.extra
    }

    /// For a kept die of a count, its successes less its failures.
    pub fn successes(&self) -> Option<i32> {
        self.counted.then_some(self.score)
    }

    /// Whether Roll20's `cs` marks it.
    pub fn is_critical_success(&self) -> bool {
        self.critical_success
    }

    /// Whether Roll20's `cf` marks it.
    pub fn is_critical_failure(&self) -> bool {
        self.critical_failure
    }
}

/// Prints `kept`, `dropped`, `rerolled` or `compounded`.
impl core::fmt::Display for Fate {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.pad(match self {
            Self::Kept => "kept",
            Self::Dropped => "dropped",
            Self::Rerolled => "rerolled",
            Self::Compounded => "compounded",
        })
    }
}
