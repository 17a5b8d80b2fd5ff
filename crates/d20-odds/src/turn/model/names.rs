//! Flags, and the names of steps.

use alloc::{borrow::Cow, string::String, vec::Vec};
use core::fmt;

use oddsmith_core::internal::keywords;

macro_rules! name_type {
    ($(#[$attribute:meta])* $type:ident) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $type(Cow<'static, str>);

        impl $type {
            /// One of this name. Names are matched exactly.
            pub const fn new(name: &'static str) -> Self {
                Self(Cow::Borrowed(name))
            }

            /// The name.
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl From<String> for $type {
            fn from(name: String) -> Self {
                Self(name.into())
            }
        }

        impl From<&str> for $type {
            fn from(name: &str) -> Self {
                String::from(name).into()
            }
        }

        impl From<&$type> for $type {
            fn from(name: &$type) -> Self {
                name.clone()
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(&self.0)
            }
        }
    };
}

name_type! {
    /// Something that is so or not, such as a condition on the target. Make it a constant, declare
    /// it with [`Routine::flag`](super::Routine::flag), and the compiler checks its spelling.
    Flag
}

impl Flag {
    /// Brought by [`Mastery::Vex`](super::Mastery::Vex).
    pub const VEXED: Self = Self::new("vexed");
    /// Brought by [`Mastery::Topple`](super::Mastery::Topple).
    pub const PRONE: Self = Self::new("prone");
    /// Brought by [`Feature::StudiedAttacks`](super::Feature::StudiedAttacks).
    pub const STUDIED: Self = Self::new("studied");
}

name_type! {
    /// The name of some steps, or of a kind of step.
    StepName
}

impl StepName {
    /// Every [`AttackStep`](super::AttackStep).
    pub const ATTACK: Self = Self::new("attack");
    /// Every [`SaveStep`](super::SaveStep), those that follow an attack included.
    pub const SAVE: Self = Self::new("save");
    /// Every [`AutoStep`](super::AutoStep).
    pub const AUTO: Self = Self::new("auto");
}

keywords! {
    /// What a step of a routine does.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum StepKind("kind of step") {
        /// An attack roll.
        #[default]
        Attack = "attack",
        /// A saving throw by the target.
        Save = "save",
        /// Damage without a roll.
        Auto = "auto",
    }
}

impl From<StepKind> for StepName {
    fn from(kind: StepKind) -> Self {
        Self::new(kind.name())
    }
}

keywords! {
    /// How long a [`Flag`] stays set. Setting it again renews it.
    #[non_exhaustive]
    pub enum Lasts("duration") {
        /// To the end of this round.
        Round = "round",
        /// To the end of the next round.
        NextRound = "next_round",
        /// Until something clears it.
        Fight = "fight",
    }
}

/// Open when all of `when` are set and all of `unless` are clear.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Gate {
    pub(crate) when: Vec<Flag>,
    pub(crate) unless: Vec<Flag>,
}
