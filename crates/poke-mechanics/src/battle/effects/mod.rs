//! Steps from state to state, in the games' order.

mod after_hit;

pub(crate) use after_hit::{after_hit, pay_self_drop};
