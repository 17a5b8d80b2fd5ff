//! Shorthands. Each means exactly the flags, changes, effects and resources that it adds to a plan,
//! so the step function knows none of them.

pub(super) mod common;
pub(super) mod fifth;
pub(super) mod pathfinder;
