//! What a routine remembers from one step to the next.

use alloc::vec::Vec;
use core::ops::{BitAnd, BitOr, BitOrAssign};

/// A set of flags, changes or resources, by their places in a plan. The limits on a routine keep
/// each of those under 128, shorthands included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Set(u128);

impl Set {
    pub(crate) const EMPTY: Self = Self(0);

    pub(crate) const fn of(place: usize) -> Self {
        Self(1 << place)
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) const fn contains(self, place: usize) -> bool {
        self.meets(Self::of(place))
    }

    /// Whether the two have a member in common.
    pub(crate) const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(crate) const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The members that come after this place.
    pub(crate) const fn after(self, place: usize) -> Self {
        Self(self.0 & (u128::MAX << 1 << place))
    }

    /// The members, in increasing order.
    pub(crate) fn iter(mut self) -> impl Iterator<Item = usize> {
        core::iter::from_fn(move || {
            let first = self.0.trailing_zeros() as usize;
            if self.is_empty() {
                return None;
            }
            self = self.after(first);
            Some(first)
        })
    }
}

impl BitOr for Set {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Set {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Set {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl FromIterator<usize> for Set {
    fn from_iter<I: IntoIterator<Item = usize>>(places: I) -> Self {
        places.into_iter().map(Self::of).fold(Self::EMPTY, BitOr::bitor)
    }
}

/// Open when all the flags of `when` are set, and none of `unless`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Gate {
    pub(crate) when: Set,
    pub(crate) unless: Set,
}

impl Gate {
    pub(crate) const OPEN: Self = Self::when(Set::EMPTY);

    pub(crate) const fn when(flags: Set) -> Self {
        Self { when: flags, unless: Set::EMPTY }
    }

    pub(crate) const fn is_open(self, state: &State) -> bool {
        self.when.without(state.flags).is_empty() && !self.unless.meets(state.flags)
    }
}

/// Which flags outlast the round in which they are set.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Durations {
    pub(crate) next_round: Set,
    pub(crate) fight: Set,
}

/// A resource's uses: its limits, or what is left of them. `None` is no limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Uses {
    pub(crate) round: Option<u16>,
    pub(crate) fight: Option<u16>,
}

/// The flags that are set, the time left on each, and the uses left.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    flags: Set,
    /// The flags that were set in this round, and last through the next.
    fresh: Set,
    /// By resource.
    uses: Vec<Uses>,
}

impl State {
    pub(crate) fn new(limits: impl Iterator<Item = Uses>) -> Self {
        Self { flags: Set::EMPTY, fresh: Set::EMPTY, uses: limits.collect() }
    }

    pub(crate) const fn flags(&self) -> Set {
        self.flags
    }

    pub(crate) fn set(&mut self, flags: Set, durations: Durations) {
        self.flags |= flags;
        self.fresh |= flags & durations.next_round;
    }

    pub(crate) const fn clear(&mut self, flags: Set) {
        self.flags = self.flags.without(flags);
        self.fresh = self.fresh.without(flags);
    }

    pub(crate) fn has_use_of(&self, resource: usize) -> bool {
        let left = self.uses[resource];
        left.round != Some(0) && left.fight != Some(0)
    }

    pub(crate) fn spend(&mut self, resource: usize) {
        let left = &mut self.uses[resource];
        left.round = left.round.map(|uses| uses - 1);
        left.fight = left.fight.map(|uses| uses - 1);
    }

    /// Lets flags run out, and gives back the uses that are limited by round.
    pub(crate) fn end_round(&mut self, limits: impl Iterator<Item = Uses>, durations: Durations) {
        self.flags = (self.flags & durations.fight) | self.fresh;
        self.fresh = Set::EMPTY;
        for (left, limit) in self.uses.iter_mut().zip(limits) {
            left.round = limit.round;
        }
    }
}
