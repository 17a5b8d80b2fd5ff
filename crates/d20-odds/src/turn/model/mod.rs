//! A routine as its author describes it. Nothing here is checked or worked out.

/// The setters and getters of a type that has a `gate`.
macro_rules! gate_methods {
    () => {
        /// Only when this flag is set. Each call adds a condition.
        #[must_use]
        pub fn when(mut self, flag: impl Into<super::Flag>) -> Self {
            self.gate.when.push(flag.into());
            self
        }

        /// Only when this flag is clear. Each call adds a condition.
        #[must_use]
        pub fn unless(mut self, flag: impl Into<super::Flag>) -> Self {
            self.gate.unless.push(flag.into());
            self
        }

        /// The flags that must be set.
        pub fn get_when(&self) -> impl ExactSizeIterator<Item = &super::Flag> {
            self.gate.when.iter()
        }

        /// The flags that must be clear.
        pub fn get_unless(&self) -> impl ExactSizeIterator<Item = &super::Flag> {
            self.gate.unless.iter()
        }
    };
}

/// The setter and getter of a type that has `at`.
macro_rules! at_methods {
    () => {
        /// Applies to the steps that have one of these names or kinds, and no longer to those
        /// it applied to. Each name must fit some step.
        #[must_use]
        pub fn at(mut self, steps: impl IntoIterator<Item: Into<super::StepName>>) -> Self {
            self.at = steps.into_iter().map(Into::into).collect();
            self
        }

        /// The names and kinds of the steps that it applies to.
        pub fn get_at(&self) -> impl ExactSizeIterator<Item = &super::StepName> {
            self.at.iter()
        }
    };
}

/// The setters and getters that every kind of step has.
macro_rules! step_methods {
    () => {
        /// A name by which changes, effects and resources find it. Steps may share one.
        #[must_use]
        pub fn name(mut self, name: impl Into<super::StepName>) -> Self {
            self.common.name = Some(name.into());
            self
        }

        /// Plays it so many times in a row, at least once. Each repeat is a step of its own.
        #[must_use]
        pub fn count(mut self, times: u32) -> Self {
            self.common.count = times;
            self
        }

        /// Only once some attack of this round has had this outcome: a hit, a critical hit or a
        /// miss.
        #[must_use]
        pub fn after(mut self, outcome: super::Outcome) -> Self {
            self.common.after = Some(outcome);
            self
        }

        /// Its name, if it has one.
        pub const fn get_name(&self) -> Option<&super::StepName> {
            self.common.name.as_ref()
        }

        /// How many times in a row it is played.
        pub const fn get_count(&self) -> u32 {
            self.common.count
        }

        /// The outcome that it waits for.
        pub const fn get_after(&self) -> Option<super::Outcome> {
            self.common.after
        }

        /// Its own damage.
        pub const fn get_damage(&self) -> &crate::Damage {
            &self.common.damage
        }

        gate_methods!();
    };
}

mod attack;
mod change;
mod names;
mod resource;
mod routine;
mod step;
mod target;

pub use attack::{AttackStep, Feature, Mastery};
pub use change::{Change, Effect, Outcome, Persistent};
pub(super) use names::Gate;
pub use names::{Flag, Lasts, StepKind, StepName};
pub use resource::{Resource, ResourceKind, Trigger};
pub use routine::Routine;
pub use step::{AutoStep, SaveStep, Step};
pub(super) use step::{Common, Dc};
pub use target::Target;
