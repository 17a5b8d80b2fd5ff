//! The dice ops.

pub(crate) mod built;
mod dist;
mod notation;
mod roll;
mod simulate;

pub use dist::{DistReply, DistRequest};
pub use notation::Notation;
pub use roll::{RollReply, RollRequest, RolledDie, RolledTerm};
pub use simulate::{SimulateReply, SimulateRequest};

pub(crate) fn visit_ops(visitor: &mut impl crate::request::Visitor) {
    visitor.op::<DistRequest>();
    visitor.op::<RollRequest>();
    visitor.op::<SimulateRequest>();
}
