use alloc::collections::VecDeque;
use core::fmt;

/// The five latest rolls. It prints as text to copy or save: one line a roll, the newest first.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct History<R = crate::Roll>(VecDeque<R>);

impl<R> History<R> {
    const KEPT: usize = 5;

    /// A history with no rolls.
    pub const fn new() -> Self {
        Self(VecDeque::new())
    }

    /// Adds a roll, and forgets the oldest if there were five.
    pub fn push(&mut self, roll: R) {
        self.0.truncate(Self::KEPT - 1);
        self.0.push_front(roll);
    }

    /// The rolls, the newest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &R> + ExactSizeIterator {
        self.0.iter()
    }

    /// Whether there are no rolls.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<R> Default for History<R> {
    fn default() -> Self {
        Self::new()
    }
}

impl<R: fmt::Display> fmt::Display for History<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|roll| writeln!(f, "{roll}"))
    }
}
